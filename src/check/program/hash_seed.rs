//! Python's hash seed, which decides the order of a set of strings.
//!
//! A judge has a new one for each run. Ours varies with the input: a program that depends on it is
//! caught, and two runs on one input still go the same way.

use super::{Language, Program, Source, SpooledText};

/// There are few, because each needs hosts of its own.
pub const HASH_SEEDS: u64 = 8;

#[derive(Clone, Copy, Default)]
pub enum HashSeed {
    /// The program has no set, or is a function, whose calls share one process.
    #[default]
    Unused,
    ByInput,
    Fixed(u64),
}

impl HashSeed {
    pub fn of(source: &Source) -> HashSeed {
        let sets =
            r"\b(set|frozenset|hash)\b|\{|\.(keys|items)\(\) *[-&|^]|[-&|^] *\w+\.(keys|items)\(";
        let has_a_set = source.language == Language::Python
            && source.function.is_none()
            && source.mentions(sets);
        if has_a_set { HashSeed::ByInput } else { HashSeed::Unused }
    }
}

impl Program {
    pub fn hash_seed_for(&self, input: &SpooledText) -> u64 {
        match self.hash_seed {
            HashSeed::Unused => 0,
            HashSeed::ByInput => input.digest() % HASH_SEEDS,
            HashSeed::Fixed(seed) => seed,
        }
    }

    /// `None` if the seed can make no difference to it.
    pub fn with_hash_seed(&self, seed: u64) -> Option<Program> {
        let hash_seed = HashSeed::Fixed(seed % HASH_SEEDS);
        (!matches!(self.hash_seed, HashSeed::Unused)).then(|| Program { hash_seed, ..self.clone() })
    }
}
