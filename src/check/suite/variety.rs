//! How varied the generated inputs and their answers were.

use std::collections::HashSet;

use super::Suite;
use crate::check::judge::{Answer, Case, Judging, Origin, SourceNote};
use crate::check::program::SpooledText;

/// Different inputs are counted up to this many, so that memory does not grow.
const MANY_INPUTS: usize = 1000;
/// Fewer inputs than these can be alike by chance.
const ENOUGH_INPUTS: usize = 10;

#[derive(Default)]
pub struct Variety {
    pub inputs: usize,
    different: HashSet<u64>,
    answered: usize,
    first_answer: Option<Answer>,
    answers_differ: bool,
}

impl Variety {
    pub fn see_input(&mut self, input: &SpooledText) {
        self.inputs += 1;
        if self.different.len() < MANY_INPUTS {
            self.different.insert(input.digest());
        }
    }

    pub fn see(&mut self, Case { input, answer, origin, .. }: &Case) {
        if matches!(origin, Origin::Generated { .. }) {
            self.see_input(input);
            self.answered += 1;
            self.answers_differ |=
                self.first_answer.get_or_insert_with(|| answer.clone()) != answer;
        }
    }

    pub fn notes(&self, suite: &Suite, judging: &Judging) -> Vec<SourceNote> {
        let (Some(generator), mut notes) = (&suite.generator, Vec::new()) else {
            return Vec::new();
        };
        let Variety { inputs, answered, .. } = *self;
        let (name, different) = (generator.helper.name.clone(), self.different.len());
        let failure = judging.shown().filter(|run| run.failed());
        // A failure may come so soon that few inputs say little, unless they are all one.
        let are_few = failure.is_none() && different < ENOUGH_INPUTS && inputs >= 10 * different;
        if are_few || (different == 1 && inputs > 1) {
            notes.push(SourceNote::FewDifferentInputs { generator: name.clone(), different });
        }
        if let (Some(by), Some(answer)) = (suite.problem.oracle_name(), &self.first_answer)
            && !self.answers_differ
            && different > 1
            && answered >= ENOUGH_INPUTS
        {
            let answer = answer.text.beginning().into();
            notes.push(SourceNote::OneAnswer { by, answer, inputs: answered });
        }
        if let Some(Case { input, origin: Origin::Generated { arguments, .. }, .. }) =
            failure.map(|run| &run.case)
            && generator.input(*arguments, &|| false).is_ok_and(|(again, _)| again != *input)
        {
            notes.push(SourceNote::IgnoresItsSeed(name));
        }
        notes
    }
}
