//! Why a small attempt gave its answer: the first row in which its search is not the right one.

use serde_json::Value;

use crate::attempts::SmallAttempt;
use crate::attempts::small_attempt::{SmallCase, SmallRun};
use crate::attempts::trace::Row;

/// A small attempt on the cases of its fixture. It displays as the report of `yut explain`.
pub struct SmallExplanation {
    pub(crate) attempt: &'static SmallAttempt,
    /// The first is the one that is explained.
    pub(crate) trials: Vec<Trial>,
}

/// Both solvers on one case.
pub(crate) struct Trial {
    pub case: SmallCase,
    pub wrong: SmallRun,
    pub right: SmallRun,
}

pub(crate) enum Departure<'a> {
    Differs { wrong: &'a Row, right: &'a Row },
    Extra(&'a Row),
    Missing(&'a Row),
}

/// Runs `attempt`, and its right version, on each case of its fixture.
pub fn explain_small(attempt: &'static SmallAttempt) -> SmallExplanation {
    let trial = |case| {
        let [wrong, right] = attempt.run(&case);
        Trial { case, wrong, right }
    };
    SmallExplanation { attempt, trials: attempt.cases().into_iter().map(trial).collect() }
}

impl SmallExplanation {
    /// For each case, whether the wrong solver passes it, and whether the right one does.
    pub fn passes(&self) -> Vec<(bool, bool)> {
        let both = |trial: &Trial| (trial.passes(&trial.wrong), trial.passes(&trial.right));
        self.trials.iter().map(both).collect()
    }
}

impl Trial {
    pub fn passes(&self, run: &SmallRun) -> bool {
        in_order(&run.answer) == in_order(&self.case.expected)
    }

    /// How many rows the two searches share before they differ.
    pub fn rows_in_common(&self) -> usize {
        self.wrong.rows.iter().zip(&self.right.rows).take_while(|(a, b)| a == b).count()
    }

    /// `None` if the two searches are the same.
    pub fn departure(&self) -> Option<Departure<'_>> {
        let at = self.rows_in_common();
        Some(match (self.wrong.rows.get(at), self.right.rows.get(at)) {
            (None, None) => return None,
            (Some(wrong), Some(right)) if wrong.depth == right.depth => {
                Departure::Differs { wrong, right }
            }
            (Some(wrong), Some(right)) if wrong.depth < right.depth => Departure::Missing(right),
            (None, Some(right)) => Departure::Missing(right),
            (Some(wrong), _) => Departure::Extra(wrong),
        })
    }
}

/// Subsets may come in any order, and so may the numbers within each.
fn in_order(answer: &Value) -> Value {
    let Ok(mut subsets) = serde_json::from_value::<Vec<Vec<i32>>>(answer.clone()) else {
        return answer.clone();
    };
    subsets.iter_mut().for_each(|subset| subset.sort());
    subsets.sort();
    subsets.into()
}
