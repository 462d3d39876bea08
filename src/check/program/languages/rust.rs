//! Rust.

use super::{Recipe, STACK_BYTES, Source, stack_for_the_gnu_linker, words};

pub fn recipe(source: &Source) -> Recipe {
    let for_msvc = cfg!(target_env = "msvc").then(|| format!("/STACK:{STACK_BYTES}"));
    let stack = for_msvc.or(stack_for_the_gnu_linker());
    let stack = stack.map_or(String::new(), |flag| format!(" -Clink-arg={flag}"));
    let args_for = |edition| {
        words(&format!("-O -A warnings --edition {edition} -o solution.exe solution.rs{stack}"))
    };
    let recipe = Recipe::new(&["rustc"], "Rust, with rustup", "solution.rs", source.text.clone());
    Recipe { compiler_args: vec![args_for(2021), args_for(2024)], ..recipe }
}
