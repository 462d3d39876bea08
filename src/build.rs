//! rstest lists `fixtures/cases` at compile time, so a new case must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=fixtures/cases");
}
