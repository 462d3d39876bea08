//! Counts an attempt by table, with moves learnt from its own search.

use super::Tally;
use crate::attempts::run::{Codes, Event};
use crate::attempts::{Attempt, DependsOn};
use crate::game::{Roll, sorted};
use crate::table::{Blocks, Moves, right_answers};

/// A one-roll game from any position shows every move that the attempt makes there.
impl Moves for Attempt {
    fn each(&self, position: Codes, roll: Roll, mut found: impl FnMut(Codes, i16)) {
        let keeps_order = self.depends_on == DependsOn::PieceOrder;
        self.trace(&[roll], position, &mut |event| {
            if let Event::Moved { codes, score, .. } = event {
                found(if keeps_order { codes } else { sorted(codes) }, score as i16);
            }
        });
    }
}

pub fn tally(attempt: &Attempt, length: usize) -> Tally {
    let mut tally = Tally::default();
    Blocks::new(length, attempt).differences(right_answers(length), |difference| {
        tally.count(difference.ours, difference.theirs);
        tally.first.get_or_insert_with(|| difference.game());
    });
    tally
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use pretty_assertions::assert_eq;

    /// A wrong `depends_on` in the catalogue would make the census count some other program.
    #[test]
    fn learnt_moves_give_the_answers_of_direct_runs() {
        for attempt in crate::attempts::all() {
            if matches!(attempt.depends_on, DependsOn::Position | DependsOn::PieceOrder) {
                let table = Blocks::new(7, attempt);
                for index in (0..Game::count(7)).rev().step_by(97) {
                    let game = Game::from_index(7, index);
                    assert_eq!(
                        table.answer(&game),
                        attempt.solve(&game),
                        "{} on {game}",
                        attempt.name()
                    );
                }
            }
        }
    }
}
