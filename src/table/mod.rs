//! The answer to every game at once.
//!
//! Games share their endings. From a position with `n` rolls left, keep a *row*: the best
//! score for each of the 5^n ways that the game can go on. A row is made from the rows one
//! move later by adding the move's points and taking the maximum, lane by lane, which the
//! processor does eight lanes at a time.
//!
//! With one roll left and all pieces waiting, the row is `[2, 4, 6, 8, 10]`.

pub(crate) mod census;
mod turn;

use std::sync::OnceLock;

use crate::attempts::run::{Codes, Place};
use crate::game::{Answer, Game, Roll, Square, legal_move, sorted};
use turn::Turn;
pub(crate) use turn::{Moves, NO_ANSWER};

/// Rows for the first turns would be huge and read once, so those turns are played forward.
const OPENING_TURNS: usize = 3;

pub(crate) const ALL_GAMES: usize = Game::count(Game::FULL_LENGTH);

/// The right answers to all games of `length` rolls, computed when first needed.
pub(crate) fn right_answers(length: usize) -> &'static Blocks {
    static TABLES: [OnceLock<Blocks>; Game::FULL_LENGTH] = [const { OnceLock::new() }; _];
    TABLES[length - 1].get_or_init(|| Blocks::right(length))
}

pub(crate) fn right_answer(game: &Game) -> Answer {
    right_answers(game.rolls().len()).answer(game)
}

/// One solver's answers to all games of one length, in blocks that share their first rolls.
pub(crate) struct Blocks {
    length: usize,
    /// For each opening: the (row, score so far) of each way to play it.
    openings: Vec<Vec<(usize, i16)>>,
    rows: Vec<i16>,
    width: usize,
}

impl Blocks {
    /// `moves` gives the next position and the points of every move that the solver makes.
    pub fn new(length: usize, moves: &impl Moves) -> Blocks {
        let opening_turns = OPENING_TURNS.min(length - 1);
        let mut positions = vec![Codes::default()];
        let mut openings = vec![vec![(0, 0)]];
        for _ in 0..opening_turns {
            let turn = Turn::from(&positions, moves);
            let longer =
                openings.iter().flat_map(|plays| Roll::ALL.map(|roll| turn.extend(plays, roll)));
            openings = longer.collect();
            positions = turn.reached;
        }
        let rolls_left = length - opening_turns;
        let rows = rows(&positions, rolls_left, moves);
        let width = Game::count(rolls_left);
        Blocks { length, openings, rows, width }
    }

    /// The right answers.
    pub fn right(length: usize) -> Blocks {
        Blocks::new(length, &RightMoves)
    }

    pub fn answer(&self, game: &Game) -> Answer {
        let (opening, lane) = (game.index() / self.width, game.index() % self.width);
        let plays = self.openings[opening].iter();
        let scores = plays.map(|&(row, score)| score + self.rows[row * self.width + lane]);
        u32::try_from(scores.max()?).ok()
    }

    fn fill(&self, opening: usize, block: &mut [i16]) {
        block.fill(NO_ANSWER);
        for &(row, score) in &self.openings[opening] {
            add_and_max(block, score, &self.rows[row * self.width..][..self.width]);
        }
    }

    /// Calls `found` with (game, our answer, their answer) where the two differ, in
    /// dictionary order.
    pub fn differences(&self, other: &Blocks, mut found: impl FnMut(Difference)) {
        let (mut ours, mut theirs) = (vec![0; self.width], vec![0; self.width]);
        for opening in 0..self.openings.len() {
            self.fill(opening, &mut ours);
            other.fill(opening, &mut theirs);
            if ours == theirs {
                continue;
            }
            for (lane, (&ours, &theirs)) in ours.iter().zip(&theirs).enumerate() {
                let (ours, theirs) = (u32::try_from(ours).ok(), u32::try_from(theirs).ok());
                if ours != theirs {
                    let (length, index) = (self.length, opening * self.width + lane);
                    found(Difference { length, index, ours, theirs });
                }
            }
        }
    }
}

/// A game on which two solvers disagree.
#[derive(Clone, Copy)]
pub(crate) struct Difference {
    length: usize,
    pub index: usize,
    pub ours: Answer,
    pub theirs: Answer,
}

impl Difference {
    pub fn game(&self) -> Game {
        Game::from_index(self.length, self.index)
    }
}

/// The rows of `positions`, one after another. A negative lane means no complete play.
fn rows(positions: &[Codes], rolls_left: usize, moves: &impl Moves) -> Vec<i16> {
    let mut rows_now = vec![NO_ANSWER; positions.len() * Game::count(rolls_left)];
    if rolls_left == 1 {
        for (row, &position) in rows_now.chunks_mut(5).zip(positions) {
            for (lane, roll) in row.iter_mut().zip(Roll::ALL) {
                moves.each(position, roll, |_, points| *lane = points.max(*lane));
            }
        }
        return rows_now;
    }
    let turn = Turn::from(positions, moves);
    let later = rows(&turn.reached, rolls_left - 1, moves);
    let width = Game::count(rolls_left - 1);
    for (part, edges) in rows_now.chunks_mut(width).zip(turn.edges_in_order()) {
        for edge in edges {
            add_and_max(part, edge.points, &later[edge.to as usize * width..][..width]);
        }
    }
    rows_now
}

#[inline]
fn add_and_max(best: &mut [i16], points: i16, later: &[i16]) {
    for (best, later) in best.iter_mut().zip(later) {
        // Nothing here can overflow. Saying "wrapping" lets a debug build vectorise too.
        *best = (*best).max(later.wrapping_add(points));
    }
}

struct RightMoves;

impl Moves for RightMoves {
    #[inline]
    fn each(&self, position: Codes, roll: Roll, mut found: impl FnMut(Codes, i16)) {
        let pieces = position.map(Square::from_code);
        for piece in 0..4 {
            if let Some(step) = legal_move(&pieces, piece, roll) {
                let mut moved = position;
                moved[piece] = step.to.code();
                found(sorted(moved), step.points as i16);
            }
            if pieces[piece] == Square::Start {
                break;
            }
        }
    }
}

/// The right answer to each of the 9,765,625 ten-roll games.
pub struct AnswerTable(Vec<i16>);

impl AnswerTable {
    /// Computes them all, on one core.
    pub fn compute() -> AnswerTable {
        let blocks = Blocks::right(Game::FULL_LENGTH);
        let mut answers = vec![0; Game::count(Game::FULL_LENGTH)];
        for (opening, block) in answers.chunks_mut(blocks.width).enumerate() {
            blocks.fill(opening, block);
        }
        AnswerTable(answers)
    }

    /// The answer to `game`, unless it has fewer than ten rolls.
    pub fn get(&self, game: &Game) -> Option<u32> {
        (game.rolls().len() == Game::FULL_LENGTH).then(|| self.0[game.index()] as u32)
    }

    /// Every answer, in the dictionary order of the games.
    pub fn answers(&self) -> impl Iterator<Item = u32> {
        self.0.iter().map(|&answer| answer as u32)
    }
}
