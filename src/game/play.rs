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

/// A legal play with the highest score. Among equals, the one that moves earlier pieces first.
pub fn best_play(game: &Game) -> Play {
    let mut best = Play::default();
    extend(game.rolls(), START_POSITION, &mut Play::default(), &mut best);
    best
}

fn extend(rolls: &[Roll], pieces: Pieces, play: &mut Play, best: &mut Play) {
    let Some((&roll, later)) = rolls.split_first() else {
        if play.score() > best.score() {
            best.clone_from(play);
        }
        return;
    };
    for step in (0..4).filter_map(|piece| legal_move(&pieces, piece, roll)) {
        if pieces[..step.piece].contains(&step.from) {
            continue;
        }
        let mut moved = pieces;
        moved[step.piece] = step.to;
        play.moves.push(step);
        extend(later, moved, play, best);
        play.moves.pop();
    }
}
