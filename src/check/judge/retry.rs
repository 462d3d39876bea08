//! A few more runs of a failing program, for causes that have nothing to do with the game.

use anyhow::Result;

use super::runs::decorated_number;
use super::{Judged, Judging, Note, Verdict};
use crate::check::program::{self, sanitize};
use crate::game::{Game, best_play};

impl Judging<'_> {
    /// Whether it gives two answers, and a right one, when two samples follow the count 2.
    pub fn reads_a_count(&self) -> Result<bool> {
        let [first, _, second, _] = Game::samples();
        let input = format!("2\n{first}\n{second}\n");
        let finished = program::run(self.program.command(), &input, self.limits, &|| false)?;
        let numbers: Vec<i64> = finished.stdout.tail.lines().filter_map(decorated_number).collect();
        let is_right =
            |(number, game): (&i64, Game)| i64::from(best_play(&game).score()) == *number;
        Ok(numbers.len() == 2 && numbers.iter().zip([first, second]).any(is_right))
    }

    /// Looks for an answer that changes, and for undefined behaviour in C or C++.
    pub fn instability(&self, run: &Judged) -> Result<Vec<Note>> {
        let (input, mut notes) = (format!("{}\n", run.game), Vec::new());
        if let Some(first) = run.number.filter(|_| run.verdict == Verdict::WrongAnswer) {
            let again = program::run(self.program.command(), &input, self.limits, &|| false)?;
            let second = Judged::new(run.game, again).number.filter(|&second| second != first);
            notes.extend(second.map(|second| Note::Varies { first, second }));
        }
        if let Some(source) = self.program.source() {
            notes.extend(
                sanitize(source, &input, self.limits)?
                    .map(|found| Note::on_undefined(found, self.limits)),
            );
        }
        Ok(notes)
    }
}
