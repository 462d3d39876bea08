//! The search of `correct`, with its two rules passed in.
//!
//! A mistake in the board or the rules has no loop of its own. It replaces `landing` or
//! `is_taken`, and runs here.

use super::run::{Place, Run, Watcher};
use crate::game::Square::{Finish, Start};
use crate::game::{self, Roll, Square};

/// The two questions that a search asks. `P` is how a piece's place is written down.
pub struct Rules<P> {
    /// Where does a piece land with this roll?
    pub landing: fn(from: P, roll: Roll) -> P,
    /// Is the place taken, for the piece that wants to move there?
    pub is_taken: fn(pieces: &[P; 4], piece: usize, to: P) -> bool,
}

pub const RIGHT_RULES: Rules<Square> =
    Rules { landing: game::landing, is_taken: |pieces, _, to| game::is_taken(pieces, to) };

pub fn search<P: Place>(
    run: &mut Run<impl Watcher>,
    rules: &Rules<P>,
    turn: usize,
    pieces: &mut [P; 4],
    score: u32,
) {
    if turn == run.rolls.len() {
        run.keep_if_best(score);
        return;
    }
    let roll = run.rolls[turn];
    for piece in 0..4 {
        run.trace_try(turn, piece, pieces);
        if piece > 0 && pieces[piece - 1].square() == Start {
            continue;
        }
        let from = pieces[piece];
        if from.square() == Finish {
            continue;
        }
        let to = (rules.landing)(from, roll);
        if (rules.is_taken)(pieces, piece, to) {
            continue;
        }
        pieces[piece] = to;
        run.trace_move(turn, piece, pieces, score + to.square().points());
        search(run, rules, turn + 1, pieces, score + to.square().points());
        pieces[piece] = from;
    }
}
