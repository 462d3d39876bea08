//! Runs a suspect: one game at a time, or all at once through the table.

use super::board::Board;
use super::{Guard, Mistake, Suspect};
use crate::attempts::run::Codes;
use crate::game::{Answer, Game, Roll, Square, sorted};
use crate::table::Moves;

const START: u8 = Square::Start as u8;
const FINISH: u8 = Square::Finish as u8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Undo {
    PutBack,
    Never,
    RebindToSaved,
}

enum Choice {
    Skip,
    EndLoop,
    /// Use the roll: the piece's new cell, and the points.
    Go(u8, i16),
}

pub struct Model {
    board: Board,
    guard: Guard,
    undo: Undo,
    blocks_itself: bool,
    scores_dead_ends: bool,
    blocked_ends_loop: bool,
    blocked_plays: bool,
    finished_plays: bool,
    keeps_stale_marks: bool,
}

impl Model {
    pub fn new(suspect: &Suspect) -> Model {
        let undo = match () {
            () if suspect.has(Mistake::NoRestore) => Undo::Never,
            () if suspect.has(Mistake::HoistedSnapshot) => Undo::RebindToSaved,
            () => Undo::PutBack,
        };
        Model {
            board: Board::new(suspect),
            guard: suspect.guard,
            undo,
            blocks_itself: suspect.blocks_itself,
            scores_dead_ends: suspect.scores_dead_ends,
            blocked_ends_loop: suspect.has(Mistake::EarlyReturn),
            blocked_plays: suspect.has(Mistake::BlockedSkipsRoll),
            finished_plays: suspect.has(Mistake::FinishedPiecePlays),
            keeps_stale_marks: suspect.has(Mistake::StaleOccupied),
        }
    }

    pub fn answer(&self, game: &Game) -> Answer {
        let mut best = -1;
        self.search(game.rolls(), true, &mut [START; 4], 0, 0, &mut best);
        u32::try_from(best).ok()
    }

    /// `visited` has a bit for each cell landed on so far in this play.
    fn search(
        &self,
        rolls: &[Roll],
        is_first: bool,
        pieces: &mut Codes,
        visited: u64,
        score: i16,
        best: &mut i16,
    ) {
        if rolls.is_empty() || self.scores_dead_ends {
            *best = score.max(*best);
        }
        let Some((&roll, later)) = rolls.split_first() else {
            return;
        };
        // Skipping a hopeless branch is sound only if the branch would leave nothing behind.
        if self.undo == Undo::PutBack && score + 40 * rolls.len() as i16 <= *best {
            return;
        }
        let mut saved = *pieces;
        let mut pieces = pieces;
        for piece in 0..4 {
            let is_guarded = match self.guard {
                Guard::Full => piece > 0 && pieces[piece - 1] == START,
                Guard::Half => piece > 1 && pieces[piece - 1] == START,
                Guard::FirstRoll => piece > 0 && is_first,
                Guard::Absent => false,
            };
            if is_guarded {
                continue;
            }
            let (to, points) = match self.choose(pieces, piece, roll, visited) {
                Choice::Skip => continue,
                Choice::EndLoop => return,
                Choice::Go(to, points) => (to, points),
            };
            let from = std::mem::replace(&mut pieces[piece], to);
            self.search(later, false, pieces, visited | 1 << to, score + points, best);
            match self.undo {
                Undo::PutBack => pieces[piece] = from,
                Undo::Never => {}
                Undo::RebindToSaved => pieces = &mut saved,
            }
        }
    }

    #[inline(always)]
    fn choose(&self, pieces: &Codes, piece: usize, roll: Roll, visited: u64) -> Choice {
        let from = pieces[piece];
        let pass_if = |may_pass| {
            if may_pass { Choice::Go(from, 0) } else { Choice::Skip }
        };
        if self.board.finishes >> from & 1 == 1 {
            return pass_if(self.finished_plays);
        }
        let to = self.board.landings[roll.steps() - 1][usize::from(from)];
        let mut taken = if self.keeps_stale_marks { visited } else { 0 };
        for (other, &cell) in pieces.iter().enumerate() {
            taken |= u64::from(other != piece || self.blocks_itself) << cell;
        }
        match taken & self.board.blockers[usize::from(to)] {
            0 => Choice::Go(to, self.board.points[usize::from(to)].into()),
            _ if self.blocked_ends_loop => Choice::EndLoop,
            _ => pass_if(self.blocked_plays),
        }
    }
}

impl Moves for Model {
    #[inline]
    fn each(&self, position: Codes, roll: Roll, mut found: impl FnMut(Codes, i16)) {
        let mut is_stuck = true;
        for piece in 0..4 {
            if let Choice::Go(to, points) = self.choose(&position, piece, roll, 0) {
                let mut moved = position;
                moved[piece] = to;
                found(sorted(moved), points);
                is_stuck = false;
            }
            if position[piece] == START {
                break;
            }
        }
        if is_stuck && self.scores_dead_ends {
            // With every piece finished, the play stays stuck and scores no more.
            found([FINISH; 4], 0);
        }
    }
}
