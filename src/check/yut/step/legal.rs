//! Follows the legal plays through a program's tree: which it made, and where the best one leaves.

use rustc_hash::{FxHashMap, FxHashSet};

use super::plays::{NodeId, Plays, ROOT};
use crate::game::{Move, Pieces, Roll, START_POSITION, Square, is_taken, legal_move, sorted};

/// The legal moves, with the waiting pieces counted as one.
pub fn legal_moves(pieces: &Pieces, roll: Roll) -> Vec<Move> {
    let distinct = (0..4).filter(|&piece| !pieces[..piece].contains(&pieces[piece]));
    distinct.filter_map(|piece| legal_move(pieces, piece, roll)).collect()
}

pub fn after(mut pieces: Pieces, step: &Move) -> Pieces {
    pieces[step.piece] = step.to;
    pieces
}

/// What the program did in all the positions that legal plays lead to.
#[derive(Default)]
pub struct Conduct {
    pub deepest: usize,
    pub made: usize,
    pub missing: usize,
    pub extra: usize,
    /// Moves that it was seen to make rightly, and squares that it was seen to score rightly.
    pub sound_moves: FxHashSet<(Square, Roll)>,
    pub sound_squares: FxHashSet<Square>,
    /// It was seen not to spend a roll on a finished piece, or on a blocked one.
    pub skips_finished: bool,
    pub skips_blocked: bool,
    /// For each turn and sorted position, the call with the highest total that searched on.
    searched: FxHashMap<(usize, Pieces), NodeId>,
}

impl Conduct {
    pub fn of(plays: &Plays, rolls: &[Roll]) -> Conduct {
        let mut conduct = Conduct::default();
        conduct.visit(plays, rolls, ROOT, START_POSITION, 0);
        conduct
    }

    fn visit(&mut self, plays: &Plays, rolls: &[Roll], node: NodeId, pieces: Pieces, turn: usize) {
        self.deepest = self.deepest.max(turn);
        let Some(&roll) = rolls.get(turn).filter(|_| !plays.is_leaf(node)) else { return };
        let best = self.searched.entry((turn, sorted(pieces))).or_insert(node);
        if plays.total(node) > plays.total(*best) {
            *best = node;
        }
        let moves = legal_moves(&pieces, roll);
        let sharing = |points| moves.iter().filter(|step| step.points as i32 == points).count();
        self.extra +=
            plays.children(node).filter(|&child| sharing(plays.points(child)) == 0).count();
        if plays.child_scoring(node, 0).is_none() {
            let is_blocked = |piece| is_taken(&pieces, Move::new(&pieces, piece, roll).to);
            self.skips_finished |= pieces.contains(&Square::Finish);
            self.skips_blocked |= (0..4).any(is_blocked);
        }
        for step in &moves {
            let Some(child) = plays.child_scoring(node, step.points) else {
                self.missing += 1;
                continue;
            };
            self.made += 1;
            if sharing(step.points as i32) == 1 {
                self.sound_moves.insert((step.from, roll));
                self.sound_squares.insert(step.to);
            }
            self.visit(plays, rolls, child, after(pieces, step), turn + 1);
        }
    }
}

/// Where the best play that goes furthest leaves the program's tree.
pub struct Departure {
    pub node: NodeId,
    /// The whole of that play. The program made its first `turn` moves.
    pub play: Vec<Move>,
    pub turn: usize,
}

pub struct BestPlays<'a> {
    plays: &'a Plays,
    rolls: &'a [Roll],
    conduct: &'a Conduct,
    /// The program's calls return what is still to be won, so it may cache that.
    may_cache: bool,
    still_to_win: FxHashMap<(usize, Pieces), u32>,
}

impl<'a> BestPlays<'a> {
    pub fn departure(
        plays: &'a Plays,
        rolls: &'a [Roll],
        conduct: &'a Conduct,
        may_cache: bool,
    ) -> Departure {
        let mut best =
            BestPlays { plays, rolls, conduct, may_cache, still_to_win: FxHashMap::default() };
        best.furthest(ROOT, START_POSITION, Vec::new())
    }

    fn furthest(&mut self, mut node: NodeId, pieces: Pieces, mut play: Vec<Move>) -> Departure {
        let turn = play.len();
        if self.may_cache && self.plays.is_leaf(node) {
            node = self.conduct.searched.get(&(turn, sorted(pieces))).copied().unwrap_or(node);
        }
        let mut furthest: Option<Departure> = None;
        for step in self.best_moves(pieces, turn) {
            if let Some(child) = self.plays.child_scoring(node, step.points) {
                let found =
                    self.furthest(child, after(pieces, &step), [&play[..], &[step]].concat());
                furthest = furthest.filter(|known| known.turn >= found.turn).or(Some(found));
            }
        }
        furthest.unwrap_or_else(|| {
            let mut later = pieces;
            while let Some(step) = self.best_moves(later, play.len()).first() {
                later = after(later, step);
                play.push(*step);
            }
            Departure { node, play, turn }
        })
    }

    fn best_moves(&mut self, pieces: Pieces, turn: usize) -> Vec<Move> {
        let Some(&roll) = self.rolls.get(turn) else { return Vec::new() };
        let (mut moves, most) = (legal_moves(&pieces, roll), self.most(pieces, turn));
        moves.retain(|step| step.points + self.most(after(pieces, step), turn + 1) == most);
        moves
    }

    fn most(&mut self, pieces: Pieces, turn: usize) -> u32 {
        let Some(&roll) = self.rolls.get(turn) else { return 0 };
        if let Some(&known) = self.still_to_win.get(&(turn, sorted(pieces))) {
            return known;
        }
        let moves = legal_moves(&pieces, roll);
        let totals =
            moves.iter().map(|step| step.points + self.most(after(pieces, step), turn + 1));
        let most = totals.max().unwrap_or(0);
        self.still_to_win.insert((turn, sorted(pieces)), most);
        most
    }
}
