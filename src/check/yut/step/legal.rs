//! Follows the legal plays through a program's tree: which it made, and where the best one leaves.

use rustc_hash::{FxHashMap, FxHashSet};

use super::plays::{NodeId, Plays, ROOT};
pub(super) use crate::game::after;
use crate::game::{
    Game, Move, Pieces, Roll, START_POSITION, Square, best_moves, is_taken, played_out, sorted,
};

pub fn legal_moves(pieces: &Pieces, roll: Roll) -> Vec<Move> {
    crate::game::legal_moves(*pieces, roll).collect()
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
}

impl<'a> BestPlays<'a> {
    pub fn departure(
        plays: &'a Plays,
        rolls: &'a [Roll],
        conduct: &'a Conduct,
        may_cache: bool,
    ) -> Departure {
        let best = BestPlays { plays, rolls, conduct, may_cache };
        best.furthest(ROOT, START_POSITION, Vec::new())
    }

    fn furthest(&self, mut node: NodeId, pieces: Pieces, play: Vec<Move>) -> Departure {
        let turn = play.len();
        if self.may_cache && self.plays.is_leaf(node) {
            node = self.conduct.searched.get(&(turn, sorted(pieces))).copied().unwrap_or(node);
        }
        let mut furthest: Option<Departure> = None;
        for step in best_moves(pieces, &self.rolls[turn..]) {
            if let Some(child) = self.plays.child_scoring(node, step.points) {
                let found =
                    self.furthest(child, after(pieces, &step), [&play[..], &[step]].concat());
                furthest = furthest.filter(|known| known.turn >= found.turn).or(Some(found));
            }
        }
        furthest.unwrap_or_else(|| {
            let game = Game::new(self.rolls).expect("the rolls are a game");
            Departure { node, play: played_out(&game, play), turn }
        })
    }
}
