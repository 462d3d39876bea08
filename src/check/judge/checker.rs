//! Decides whether an output is right for a case.

use std::sync::Arc;

use anyhow::Result;

use super::compare::{self, Comparison};
use super::{Answer, Case, Helper};
use crate::check::program::SpooledText;

#[derive(Clone)]
pub enum Checker {
    /// One whole number on each line, in a problem that says how many there are.
    Numbers,
    Text,
    AnyOrder,
    /// For the result of a function. `free` is how deep its order does not matter: 1 for the list,
    /// and 2 for the lists in that too.
    Values {
        free: usize,
    },
    /// It is run as testlib's are.
    Program(Arc<Helper>),
}

impl Case {
    pub fn check(&self, output: &SpooledText) -> Result<Comparison> {
        let compare: &(dyn Fn(&Answer, &str, &str) -> Comparison + Sync) = match &self.checker {
            Checker::Numbers => &compare::numbers,
            Checker::Text => &compare::line_by_line,
            Checker::AnyOrder => &compare::in_any_order,
            &Checker::Values { free } => {
                &move |answer, expected, output| compare::values(free, answer, expected, output)
            }
            Checker::Program(checker) => return self.ask(checker, output),
        };
        output.with(|output| self.answer.text.with(|text| Ok(compare(&self.answer, text, output))))
    }

    /// Whether a right output has the answer's lines in their order.
    pub fn is_ordered(&self) -> bool {
        matches!(self.checker, Checker::Numbers | Checker::Text)
    }

    pub fn has_a_tolerance(&self) -> bool {
        self.answer.has_decimals && !matches!(self.checker, Checker::Program(_))
    }

    pub fn ask(&self, checker: &Helper, output: &SpooledText) -> Result<Comparison> {
        let answer = self.answer.as_printed()?;
        let files = [("input", &self.input), ("output", output), ("answer", &answer)];
        let (_folder, paths) = checker.program.files_to_read(&files)?;
        let when = format!("on {}", self.origin.in_a_sentence());
        // A checker that was cancelled would look like one that hangs.
        let finished = checker.run(&paths, &self.input, &when, 0..=2, &|| false)?;
        if finished.succeeded() {
            return Ok(Comparison::right());
        }
        let said = [finished.stdout.tail.trim(), finished.stderr.tail.trim()].join("\n");
        let rejection = Some(checker.program.as_learner_sees(said.trim()));
        Ok(Comparison { rejection, ..Comparison::default() })
    }
}
