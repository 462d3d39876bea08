//! What happened in the calls along one play.

use super::score::{Beat, Scored};
use super::trace::Moment;

/// More than any one call of a search needs.
const MOST_BEATS: usize = 200;

/// One pass of the loop over the pieces, or what came before the first.
#[derive(Clone, Default)]
pub struct Pass {
    pub began: Option<Moment>,
    pub jumps: Vec<Moment>,
    pub moved: Option<Scored>,
}

/// One call, as a list of passes. The first is what came before its loop.
pub type Scene = Vec<Pass>;

/// Gathers the scene of each turn of the play with these totals.
pub struct Gatherer<'a> {
    totals: &'a [i32],
    /// The move that ends the play, if it matters which of several alike it is.
    last_move: Option<Moment>,
    /// Each play is a run of a loop, so the choices of one turn are spread over many plays.
    is_spread: bool,
    open: Vec<Scene>,
    matched: usize,
    scenes: Option<Vec<Scene>>,
    is_inside: bool,
}

impl<'a> Gatherer<'a> {
    pub fn new(totals: &'a [i32], last_move: Option<Moment>, is_spread: bool) -> Gatherer<'a> {
        let open = vec![vec![Pass::default()]];
        let scenes = totals.is_empty().then(|| open.clone());
        Gatherer {
            totals,
            last_move,
            is_spread,
            open,
            matched: 0,
            is_inside: scenes.is_some(),
            scenes,
        }
    }

    pub fn is_done(&self) -> bool {
        self.scenes.is_some() && (self.last_move.is_some() || !(self.is_inside || self.is_spread))
    }

    pub fn scenes(self) -> Vec<Scene> {
        self.scenes.unwrap_or_default()
    }

    pub fn hear(&mut self, beat: Beat) {
        let (Beat::Pass { turn, .. } | Beat::Jump { turn, .. } | Beat::Moved(Scored { turn, .. })) =
            beat
        else {
            return;
        };
        if turn > self.matched {
            return;
        }
        (self.matched, self.is_inside) = (turn, self.is_inside && turn == self.totals.len());
        self.open.truncate(turn + 1);
        if self.is_spread && matches!(beat, Beat::Pass { .. }) {
            self.open[turn].truncate(1);
        }
        add(&mut self.open[turn], beat);
        if let Some(own) =
            self.scenes.as_mut().and_then(|scenes| scenes.last_mut()).filter(|_| self.is_inside)
        {
            let pass = self.open[turn]
                .last()
                .filter(|pass| pass.moved.is_some_and(|scored| scored.is_abandoned));
            let sites = |pass: &Pass| pass.jumps.iter().map(|jump| jump.site).collect::<Vec<_>>();
            match pass {
                _ if !self.is_spread => add(own, beat),
                Some(pass) if own.iter().all(|known| sites(known) != sites(pass)) => {
                    own.push(pass.clone())
                }
                _ => {}
            }
        }
        if let Beat::Moved(scored) = beat
            && self.totals.get(turn) == Some(&scored.total)
            && (!scored.is_abandoned || self.last_move == Some(scored.at))
        {
            self.matched += 1;
            self.open.push(vec![Pass::default()]);
            if self.matched == self.totals.len() && self.last_move.is_none_or(|at| at == scored.at)
            {
                self.is_inside = self.scenes.is_none() || self.is_spread;
                self.scenes.get_or_insert_with(|| self.open.clone());
            }
        }
    }
}

fn add(scene: &mut Scene, beat: Beat) {
    let has_room = scene.len() < MOST_BEATS;
    let Some(pass) = scene.last_mut().filter(|_| has_room) else { return };
    match beat {
        Beat::Pass { at, .. } => scene.push(Pass { began: Some(at), ..Pass::default() }),
        Beat::Jump { at, .. } if pass.jumps.len() < MOST_BEATS => pass.jumps.push(at),
        Beat::Moved(scored) => pass.moved = Some(scored),
        _ => {}
    }
}
