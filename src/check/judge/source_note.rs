//! What a learner should know of the inputs and answers that they gave.

#[derive(Clone, Debug)]
pub enum SourceNote {
    /// These files of the tests are not one of a pair.
    Unpaired(Vec<String>),
    FewDifferentInputs {
        generator: String,
        different: usize,
    },
    /// At one size, it printed far more for a high seed than for a low one.
    GrowsWithItsSeed {
        generator: String,
        seeds: [usize; 2],
        lengths: [usize; 2],
    },
    PrintsItsSeed(String),
    /// The same seed gave another input.
    IgnoresItsSeed(String),
    OneAnswer {
        by: String,
        answer: String,
        inputs: usize,
        may_ignore_stdin: bool,
    },
    /// The right program printed nothing for the input that is shown.
    Silent(String),
    /// The checker does not accept the answer itself, for the input that is shown.
    RejectsTheAnswer(String),
    /// It happened in the search for a shorter input, so the verdict stands.
    HelperFailedLater(String),
}
