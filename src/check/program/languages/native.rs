//! C and C++.

use std::ffi::OsString;

use super::stand_ins::{PRECOMPILED, stand_ins, working_copy};
use super::{Language, Recipe, Source, stack_for_the_gnu_linker, words};

pub const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";

#[derive(Clone, Copy)]
pub enum Checks {
    Sanitizers,
    WarningsOnly,
}

/// A build that reports a bad index or a missing `return`.
pub fn checked_recipe(source: &Source, checks: Checks) -> Recipe {
    let flags = match checks {
        Checks::Sanitizers => &format!("-g -Wreturn-type {SANITIZERS}"),
        Checks::WarningsOnly => "-Wreturn-type",
    };
    recipe(source, flags)
}

pub fn recipe(source: &Source, flags: &str) -> Recipe {
    let (text, stood_in_for) = working_copy(source);
    let (recipe, standard) = match source.language {
        Language::C => {
            let what = "gcc or clang (on Windows, MinGW-w64; Visual Studio's compiler is not used)";
            (Recipe::new(&["gcc", "cc", "clang"], what, "solution.c", text), "gnu11")
        }
        _ => {
            let what =
                "g++ or clang++ (on Windows, MinGW-w64; Visual Studio's compiler is not used)";
            (Recipe::new(&["g++", "c++", "clang++"], what, "solution.cpp", text), "gnu++17")
        }
    };
    let mut beside = stand_ins(source.language);
    let mut more = Vec::from_iter(stack_for_the_gnu_linker().map(OsString::from));
    if cfg!(target_os = "linux") && source.mentions(r"thread|\b(async|tmpfile)\b") {
        beside.push(("yut_linux.c".into(), include_str!("yut_linux.c").into()));
        more.extend(words("yut_linux.c -pthread"));
    }
    if source.language == Language::Cpp && source.mentions(r"\b__(gcd|lg)\b") {
        more.extend(words("-include yut_gnu.h"));
    }
    let args_for = |standard: &str, stand_ins: &str| {
        let mut args = words(&format!(
            "{flags} -std={standard} -include yut_lenient.h -DONLINE_JUDGE -DYUT_FREOPEN_S(f,n,m,s)=(!(*(f)=freopen(n,m,s))) \
             -DYUT_FOPEN_S(f,n,m)=(!(*(f)=fopen(n,m))) -o solution.exe {} -lm",
            recipe.file_name
        ));
        // The learner's own headers come before our stand-ins, but never before the standard ones.
        let folder = || OsString::from(&source.folder);
        args.extend(["-iquote".into(), folder(), "-idirafter".into(), folder()]);
        [args, more.clone(), words(&format!("-iquote {stand_ins} -idirafter spare"))].concat()
    };
    // A small `pch.h` first: every header at once can clash with a global called `next` or `map`.
    let mut compiler_args = vec![args_for(standard, "small")];
    if PRECOMPILED.iter().any(|header| stood_in_for.contains(header)) {
        compiler_args.push(args_for(standard, "large"));
    }
    // Older compilers know the newer standards only by these names. Up to GCC 12, `bool` is no
    // keyword of C, and most headers of C++ bring `uint64_t` with them.
    let newer: &[&str] = match source.language {
        Language::C => &["gnu2x -include stdbool.h"],
        _ => &["gnu++2a -include stdint.h", "gnu++2b -include stdint.h"],
    };
    compiler_args.extend(newer.iter().map(|standard| args_for(standard, "large")));
    Recipe { compiler_args, beside, stood_in_for, ..recipe }
}
