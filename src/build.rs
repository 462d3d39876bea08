//! Lists the pages of `docs`, so that an installed `yut read` has them all.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=docs");
    let mut pages = Vec::new();
    for entry in fs::read_dir("docs")?.chain(fs::read_dir("docs/mistakes")?) {
        let path = std::path::absolute(entry?.path())?;
        if path.extension().is_some_and(|extension| extension == "md") {
            let name = path.file_stem().unwrap_or_default();
            pages.push(format!("({name:?}, include_str!({path:?}))"));
        }
    }
    pages.sort();
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("pages.rs"), format!("&[{}]", pages.join(",")))
}
