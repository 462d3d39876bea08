//! Reads `fixtures/exercises/manifest.toml`, which says what each field means.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Manifest {
    pub exercises: Vec<Entry>,
    pub prepared_by: HashMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub number: usize,
    pub problem: Option<String>,
    pub program: String,
    #[serde(default)]
    pub mistakes: Vec<String>,
    pub summary: Option<String>,
    pub blank: Option<String>,
    pub outline: Option<String>,
    pub experiment: Option<String>,
}

pub static MANIFEST: LazyLock<Manifest> = LazyLock::new(|| {
    toml::from_str(include_str!("../../fixtures/exercises/manifest.toml"))
        .expect("the manifest is valid")
});
