//! Set cover by local search: few games, such that every set of exposers holds one of them.
//!
//! Drop a game, then swap until all sets are met again. A set that stays unmet grows in
//! weight, which pulls the search toward the games that are hard to do without.

use crate::table::ALL_GAMES;

const SWAPS: usize = 20_000;
/// How many of a set's games are considered for one swap.
const CANDIDATES: usize = 20_000;

/// The games that expose one suspect, by index.
pub struct Exposers {
    bits: Vec<u64>,
    count: usize,
    /// All of them, or an even sample of a large set.
    some: Vec<u32>,
}

impl Exposers {
    /// `None` if there are no games.
    pub fn new(games: &[u32]) -> Option<Exposers> {
        let mut bits = vec![0; ALL_GAMES.div_ceil(64)];
        games.iter().for_each(|&game| bits[game as usize / 64] |= 1 << (game % 64));
        let some = games.iter().copied().step_by(games.len() / (5 * CANDIDATES) + 1).collect();
        (!games.is_empty()).then_some(Exposers { bits, count: games.len(), some })
    }

    fn holds(&self, game: u32) -> bool {
        self.bits[game as usize / 64] >> (game % 64) & 1 == 1
    }

    /// Whether any game that meets this set meets `other` too.
    fn implies(&self, other: &Exposers) -> bool {
        self.count <= other.count
            && self.some.iter().all(|&game| other.holds(game))
            && self.bits.iter().zip(&other.bits).all(|(ours, theirs)| ours & !theirs == 0)
    }

    /// Joins `sets`, keeping only those that no other implies.
    pub fn join(self, sets: &mut Vec<Exposers>) {
        if !sets.iter().any(|known| known.implies(&self)) {
            sets.retain(|known| !self.implies(known));
            sets.push(self);
        }
    }
}

/// `start` is a cover of some of the sets.
pub fn smallest_cover(sets: &[Exposers], start: Vec<u32>) -> Vec<u32> {
    let mut search = SetCover {
        sets,
        weights: vec![1; sets.len()],
        times_met: vec![0; sets.len()],
        chosen: Vec::new(),
        rng: fastrand::Rng::with_seed(0),
    };
    start.into_iter().for_each(|game| search.add(game));
    while let Some(game) = search.best_game(None) {
        search.add(game);
    }
    let mut best = search.games();
    for _ in 0..SWAPS {
        while search.unmet().is_empty() && !search.chosen.is_empty() {
            best = search.games();
            search.drop_least_needed(0);
        }
        // The newest game stays, and the dropped one may not come straight back.
        let Some(dropped) = search.drop_least_needed(1) else {
            break;
        };
        let game = search.best_game(Some(dropped));
        search.add(game.unwrap_or(dropped));
        search.unmet().into_iter().for_each(|set| search.weights[set] += 1);
    }
    best
}

struct SetCover<'a> {
    sets: &'a [Exposers],
    weights: Vec<u32>,
    times_met: Vec<u32>,
    /// Each chosen game with the sets that it meets, oldest first.
    chosen: Vec<(u32, Vec<usize>)>,
    rng: fastrand::Rng,
}

impl SetCover<'_> {
    fn games(&self) -> Vec<u32> {
        self.chosen.iter().map(|(game, _)| *game).collect()
    }

    fn unmet(&self) -> Vec<usize> {
        (0..self.sets.len()).filter(|&set| self.times_met[set] == 0).collect()
    }

    fn add(&mut self, game: u32) {
        let met: Vec<usize> =
            (0..self.sets.len()).filter(|&set| self.sets[set].holds(game)).collect();
        met.iter().for_each(|&set| self.times_met[set] += 1);
        self.chosen.push((game, met));
    }

    fn drop_least_needed(&mut self, newest_kept: usize) -> Option<u32> {
        let loss = |&index: &usize| -> u32 {
            let met_only_here =
                self.chosen[index].1.iter().filter(|&&set| self.times_met[set] == 1);
            met_only_here.map(|&set| self.weights[set]).sum()
        };
        let index = (0..self.chosen.len().saturating_sub(newest_kept)).min_by_key(loss)?;
        let (game, met) = self.chosen.remove(index);
        met.into_iter().for_each(|set| self.times_met[set] -= 1);
        Some(game)
    }

    /// Of the games that meet one unmet set, the one that meets the most unmet weight.
    fn best_game(&mut self, barred: Option<u32>) -> Option<u32> {
        let unmet = self.unmet();
        let target = &self.sets[*unmet.get(self.rng.u32(..unmet.len().max(1) as u32) as usize)?];
        let stride = target.some.len().div_ceil(CANDIDATES);
        let games = target.some.iter().skip(self.rng.u32(..stride as u32) as usize).step_by(stride);
        // The low bits break ties at random, and the weights go above them.
        let mut gains: Vec<(u64, u32)> = games
            .filter(|&&game| Some(game) != barred)
            .map(|&game| (self.rng.u16(..).into(), game))
            .collect();
        for set in unmet {
            let weight = u64::from(self.weights[set]) << 16;
            for (gain, game) in &mut gains {
                *gain += weight * u64::from(self.sets[set].holds(*game));
            }
        }
        gains.into_iter().max().map(|(_, game)| game)
    }
}
