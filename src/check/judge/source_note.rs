//! What a learner should know of the inputs and answers that they gave.

/// All that `accepted` means here.
pub struct Agreed {
    pub tests: usize,
    pub generated: usize,
    /// `None` if only the tests had answers.
    pub with: Option<String>,
}

/// What a learner should know of the inputs and answers that they gave.
pub enum SourceNote {
    /// These files of the tests are not one of a pair.
    Unpaired(Vec<String>),
    FewDifferentInputs {
        generator: String,
        different: usize,
    },
    /// The same seed gave another input.
    IgnoresItsSeed(String),
    OneAnswer {
        by: String,
        answer: String,
        inputs: usize,
    },
    /// It happened in the search for a shorter input, so the verdict stands.
    HelperFailedLater(String),
}
