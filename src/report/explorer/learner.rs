//! What the rules say along the play of a learner's wrong step.

use super::{Frame, Happening, Timeline};
use crate::game::{Move, START_POSITION, Square, is_taken};

/// The legal moves before the step, and then what the rules make of the piece of `step`.
pub fn beside_the_rules(earlier: &[Move], step: Option<Move>) -> Timeline {
    let (mut pieces, mut score, mut calls) = (START_POSITION, 0, vec![(0, 0)]);
    let frame = |happening, pieces, calls: &[(usize, usize)]| Frame {
        happening,
        mark: None,
        pieces,
        best: None,
        calls: calls.to_vec(),
        lists: vec![pieces],
    };
    let mut frames = vec![frame(Happening::Begins, pieces, &calls)];
    for made in earlier.iter().chain(&step) {
        let step = Move::new(&pieces, made.piece, made.roll);
        let happening = if step.from == Square::Finish || is_taken(&pieces, step.to) {
            Happening::Blocked(step)
        } else {
            (pieces[step.piece], score) = (step.to, score + step.points);
            calls.push((frames.len(), 0));
            Happening::Moves { step, score }
        };
        frames.push(frame(happening, pieces, &calls));
    }
    Timeline { frames }
}
