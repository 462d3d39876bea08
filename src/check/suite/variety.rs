//! How varied the generated inputs and their answers were.

use std::collections::HashSet;

use super::Suite;
use crate::check::judge::{Case, Judging, Origin, SourceNote};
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
    first: Option<Case>,
    answers_differ: bool,
}

impl Variety {
    pub fn see_input(&mut self, input: &SpooledText) {
        self.inputs += 1;
        if self.different.len() < MANY_INPUTS {
            self.different.insert(input.digest());
        }
    }

    pub fn see(&mut self, case: &Case) {
        if matches!(case.origin, Origin::Generated { .. }) {
            self.see_input(&case.input);
            self.answered += 1;
            self.answers_differ |=
                self.first.get_or_insert_with(|| case.clone()).answer != case.answer;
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
        if let (Some(by), Some(first)) = (suite.problem.oracle_name(), &self.first)
            && !self.answers_differ
            && different > 1
            && answered >= ENOUGH_INPUTS
        {
            let may_ignore_stdin = suite.problem.right_program().is_some_and(|right| {
                let finished = right.program.run(&first.input, right.limits, &|| false);
                finished.is_ok_and(|finished| right.program.may_have_ignored_stdin(&finished))
            });
            let answer = first.answer.text.beginning().into();
            notes.push(SourceNote::OneAnswer { by, answer, inputs: answered, may_ignore_stdin });
        }
        if let Some(Case { input, origin: Origin::Generated { arguments, .. }, .. }) =
            failure.map(|run| &run.case)
            && generator
                .input_for(&suite.problem, *arguments, &|| false)
                .is_ok_and(|(again, _)| again != *input)
        {
            notes.push(SourceNote::IgnoresItsSeed(name));
        }
        notes
    }
}
