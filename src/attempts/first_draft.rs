//! The case study's first draft: routes and pairs, with `no_restore` and `blue_collision`.
//!
//! The caller only checks a move and the callee makes it, so neither feels that undoing it is
//! its job. There is no symmetry guard, but the first roll always moves the first piece.
//!
//! On `1 1 1`, pieces stay where earlier branches left them: 19, not 12.

use super::routes::Pair;
use super::run::{Place, Run, Watcher};
use crate::game::Square::Finish;

/// The pairs in each list are one square: the 25, the inner 30, the 35 and the 40.
const SAME_SQUARE: [&[Pair]; 4] = [
    &[Pair(1, 9), Pair(2, 13), Pair(3, 19)],
    &[Pair(1, 10), Pair(2, 14), Pair(3, 20)],
    &[Pair(1, 11), Pair(2, 15), Pair(3, 21)],
    &[Pair(0, 20), Pair(1, 12), Pair(2, 16), Pair(3, 22)],
];

pub fn solve(run: &mut Run<impl Watcher>, pieces: &mut [Pair; 4]) {
    run.trace_try(0, 0, pieces);
    make_move(run, 0, 0, pieces, 0);
}

fn make_move(
    run: &mut Run<impl Watcher>,
    turn: usize,
    piece: usize,
    pieces: &mut [Pair; 4],
    score: u32,
) {
    let from = pieces[piece];
    pieces[piece] = from.advanced(run.rolls[turn]).turned();
    let score = score + pieces[piece].square().points();
    run.trace_move(turn, piece, pieces, score);
    // BUG: nothing puts the piece back after this call.
    // FIX: search(run, turn + 1, pieces, score);
    // FIX: pieces[piece] = from;
    search(run, turn + 1, pieces, score);
}

fn search(run: &mut Run<impl Watcher>, turn: usize, pieces: &mut [Pair; 4], score: u32) {
    if turn == run.rolls.len() {
        run.keep_if_best(score);
        return;
    }
    for piece in 0..4 {
        run.trace_try(turn, piece, pieces);
        if pieces[piece].square() == Finish {
            continue;
        }
        // BUG: a blue square is looked up under the old route, but stored under the new one.
        // FIX: let to = pieces[piece].advanced(run.rolls[turn]).turned();
        let to = pieces[piece].advanced(run.rolls[turn]);
        if is_taken(pieces, to) {
            continue;
        }
        make_move(run, turn, piece, pieces, score);
    }
}

fn is_taken(pieces: &[Pair; 4], to: Pair) -> bool {
    if to.square() == Finish {
        return false;
    }
    match SAME_SQUARE.iter().find(|names| names.contains(&to)) {
        Some(names) => pieces.iter().any(|other| names.contains(other)),
        None => pieces.contains(&to),
    }
}
