//! Legal moves, and the play behind a game's answer.

use std::fmt;

use super::{Game, Pieces, Roll, START_POSITION, Square, is_taken, landing};

/// One piece going from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// 0 to 3, shown as A to D.
    pub piece: usize,
    /// The roll that the move uses.
    pub roll: Roll,
    /// Where the piece stood.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// What the move scores.
    pub points: u32,
}

impl Move {
    /// Where the board takes `piece`, whether or not it may go.
    #[inline]
    pub(crate) fn new(pieces: &Pieces, piece: usize, roll: Roll) -> Move {
        let from = pieces[piece];
        let to = landing(from, roll);
        Move { piece, roll, from, to, points: to.points() }
    }
}

/// One move for each roll of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Play {
    moves: Vec<Move>,
}

impl Play {
    pub(crate) fn new(moves: Vec<Move>) -> Play {
        Play { moves }
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The sum of the squares landed on.
    pub fn score(&self) -> u32 {
        self.moves.iter().map(|step| step.points).sum()
    }
}

/// A table with a line for each move.
impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "turn  roll  piece  from      to        score")?;
        let mut score = 0;
        for (turn, step) in (1..).zip(&self.moves) {
            let Move { roll, from, to, .. } = step;
            let piece = piece_name(step.piece);
            score += step.points;
            write!(f, "\n{turn:>4}  {roll:>4}  {piece:<5}  {from:<8}  {to:<8}  {score:>5}")?;
        }
        Ok(())
    }
}

pub(crate) fn piece_name(piece: usize) -> char {
    ['A', 'B', 'C', 'D'][piece]
}

/// The position without the pieces' names: swapping two pieces changes nothing.
/// Waiting pieces come last, as the symmetry guard expects.
#[inline]
pub(crate) fn sorted<T: Ord + Copy>([a, b, c, d]: [T; 4]) -> [T; 4] {
    // A sorting network has no branches, and the table sorts millions of positions.
    let ordered = |x: T, y: T| (x.max(y), x.min(y));
    let ((a, b), (c, d)) = (ordered(a, b), ordered(c, d));
    let ((a, c), (b, d)) = (ordered(a, c), ordered(b, d));
    let (b, c) = ordered(b, c);
    [a, b, c, d]
}

/// The move that `piece` makes with `roll`, if the rules allow it.
#[inline]
pub(crate) fn legal_move(pieces: &Pieces, piece: usize, roll: Roll) -> Option<Move> {
    let step = Move::new(pieces, piece, roll);
    (step.from != Square::Finish && !is_taken(pieces, step.to)).then_some(step)
}

/// The position after `step`.
#[inline]
pub(crate) fn after(mut pieces: Pieces, step: &Move) -> Pieces {
    pieces[step.piece] = step.to;
    pieces
}

/// The legal moves, with the waiting pieces counted as one.
#[inline]
pub(crate) fn legal_moves(pieces: Pieces, roll: Roll) -> impl Iterator<Item = Move> {
    let distinct = (0..4).filter(move |&piece| !pieces[..piece].contains(&pieces[piece]));
    distinct.filter_map(move |piece| legal_move(&pieces, piece, roll))
}

/// The right answer. The tools take it from here, so editing an attempt cannot change a verdict.
pub(crate) fn best_score(game: &Game) -> u32 {
    most(START_POSITION, game.rolls())
}

/// The most that `rolls` can still score from `pieces`.
fn most(pieces: Pieces, rolls: &[Roll]) -> u32 {
    fn search(pieces: Pieces, rolls: &[Roll], score: u32, best: &mut u32) {
        match rolls.split_first() {
            _ if score + Square::Forty.points() * rolls.len() as u32 <= *best => {}
            None => *best = score,
            Some((&roll, later)) => {
                for step in legal_moves(pieces, roll) {
                    search(after(pieces, &step), later, score + step.points, best);
                }
            }
        }
    }
    let mut best = 0;
    search(pieces, rolls, 0, &mut best);
    best
}

/// The moves with the first of `rolls` that lose nothing.
pub(crate) fn best_moves(pieces: Pieces, rolls: &[Roll]) -> Vec<Move> {
    let Some((&roll, later)) = rolls.split_first() else { return Vec::new() };
    let worth = |step: Move| (step, step.points + most(after(pieces, &step), later));
    let moves: Vec<(Move, u32)> = legal_moves(pieces, roll).map(worth).collect();
    let best = moves.iter().map(|&(_, worth)| worth).max();
    moves.into_iter().filter(|&(_, worth)| Some(worth) == best).map(|(step, _)| step).collect()
}

/// `moves`, and then a best way to use the rest of `game`.
pub(crate) fn played_out(game: &Game, mut moves: Vec<Move>) -> Vec<Move> {
    let mut pieces = moves.iter().fold(START_POSITION, after);
    while let Some(&step) = best_moves(pieces, &game.rolls()[moves.len()..]).first() {
        pieces = after(pieces, &step);
        moves.push(step);
    }
    moves
}

/// A legal play with the highest score. Among equals, the one that moves earlier pieces first.
pub fn best_play(game: &Game) -> Play {
    Play::new(played_out(game, Vec::new()))
}
