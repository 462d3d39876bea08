//! Goes back to chosen plays, to see their variables and the statements that ran.

use std::collections::HashMap;
use std::ops::ControlFlow;

use anyhow::Result;

use super::decode::{Event, Guess, Stage, Turns};
use super::gate::decode;
use super::plays::{NodeId, Plays, points_of};
use crate::check::program::{Limits, SpooledText};
use crate::check::syntax::{Moment, Probed, Role, Site, Snapshot, Stretch, Variables};

/// One visit to a position tries each piece, and one in two may have the right points by chance.
const MOST_VISITS: usize = 12;
/// In a loop over sequences, one visit tries only one piece of the four.
const MOST_REPLAYS: usize = 40;
/// The last pass of a run has no record to end it.
const LONGEST_PASS: Moment = 400;

/// One time that the program made a play so far, and the moves that it made from there.
#[derive(Clone)]
pub struct Visit {
    pub play: Vec<Stage>,
    pub onward: Vec<Stage>,
}

impl Visit {
    /// All visits to `node` as one, for when there is nothing to see of them but their points.
    pub fn from_points(plays: &Plays, points: &[i32], node: NodeId) -> Visit {
        let stage = |total| Stage { total, ..Stage::default() };
        let play = (0..=points.len()).map(|turn| stage(points[..turn].iter().sum())).collect();
        let onward = plays
            .children(node)
            .map(|child| stage(points.iter().sum::<i32>() + plays.points(child)));
        Visit { play, onward: onward.collect() }
    }
}

/// A fair sample of the times that the program scored `points`, in the order of the run.
pub fn visits_to(probed: &Probed, guess: Guess, points: &[i32]) -> Result<Vec<Visit>> {
    let most = if matches!(guess.turns, Turns::Replay(..)) { MOST_REPLAYS } else { MOST_VISITS };
    let (mut found, mut met, mut random) = (Vec::<Visit>::new(), 0, fastrand::Rng::with_seed(0));
    let (turn, total) = (points.len(), points.iter().sum::<i32>());
    decode(probed, guess, &mut |event| {
        let Event::Reached(play) = event else { return };
        if play.len() > turn + 2 || play.get(turn).is_none_or(|stage| stage.total != total) {
            return;
        }
        if let Some(&onward) = play.get(turn + 1) {
            let same_move = found.iter_mut().find(|visit| visit.play[turn].made == play[turn].made);
            same_move.into_iter().for_each(|visit| visit.onward.push(onward));
        } else if points_of(play) == points {
            let visit = Visit { play: play.to_vec(), onward: Vec::new() };
            met += 1;
            // The first is always kept, as the least has happened before it.
            match random.usize(1..=met) {
                _ if found.len() < most => found.push(visit),
                place if place < most => found[place] = visit,
                _ => {}
            }
        }
    })?;
    found.sort_by_key(|visit| visit.play[turn].made);
    Ok(found)
}

/// Snapshots, and which of them belong to the work on each stage.
#[derive(Default)]
pub struct Closeup<'a> {
    /// All of the program's, whether they ran or not.
    pub sites: &'a [Site],
    snapshots: Vec<Snapshot<'a>>,
    work: HashMap<Moment, Vec<Stretch>>,
}

impl<'a> Closeup<'a> {
    /// Sees the variables at `moments` and all along `visits`. It sees every statement of the first
    /// visit, and of the others' last turn.
    pub fn take(
        probed: &'a Probed,
        turns: Turns,
        visits: &[Visit],
        moments: Vec<Moment>,
        (input, limits): (&SpooledText, Limits),
    ) -> Result<Closeup<'a>> {
        let onward = visits.iter().flat_map(|visit| &visit.onward).filter_map(|stage| stage.shown);
        let mut wanted: Vec<Stretch> = onward.chain(moments).map(|at| at..=at).collect();
        let mut work = HashMap::new();
        for (index, Visit { play, .. }) in visits.iter().enumerate() {
            for (turn, shown) in
                play.iter().enumerate().filter_map(|(turn, stage)| Some((turn, stage.shown?)))
            {
                if work.contains_key(&shown) {
                    continue;
                }
                let (stretches, choices) = work_from(probed, turns, shown)?;
                match index == 0 || turn + 1 == play.len() {
                    true => wanted.extend(stretches.iter().cloned()),
                    false => wanted.extend(choices.into_iter().chain([shown]).map(|at| at..=at)),
                }
                work.insert(shown, stretches);
            }
        }
        Ok(Closeup {
            sites: &probed.plan.sites,
            snapshots: probed.look(wanted, input, limits)?,
            work,
        })
    }

    pub fn at(&self, moment: Option<Moment>) -> Option<&Snapshot<'a>> {
        let first = self.snapshots.partition_point(|one| Some(one.at) < moment);
        self.snapshots
            .get(first)
            .filter(|one| Some(one.at) == moment && one.site.role.is_recorded())
    }

    pub fn variables(&self, moment: Option<Moment>) -> Option<&Variables> {
        self.at(moment).map(|snapshot| &snapshot.variables)
    }

    /// Whether some statement reads `name`, in a function that the search was seen to run.
    pub fn search_reads(&self, name: &String) -> bool {
        let mut readers =
            self.sites.iter().filter(|site| !site.role.is_recorded() && site.names.contains(name));
        readers.any(|site| self.snapshots.iter().any(|one| one.site.function == site.function))
    }

    /// What ran on the turn after `stage`, without the later turns.
    pub fn work(&self, stage: &Stage) -> Vec<&Snapshot<'a>> {
        let stretches = stage.shown.and_then(|shown| self.work.get(&shown));
        let in_stretch = |stretch: &Stretch| {
            let (first, last) = (*stretch.start(), *stretch.end());
            let later = &self.snapshots[self.snapshots.partition_point(|one| one.at < first)..];
            later.iter().take_while(move |one| {
                one.at < last || (one.at == last && one.site.role.is_recorded())
            })
        };
        stretches.into_iter().flatten().flat_map(in_stretch).collect()
    }
}

/// The stretches of one turn's work, and the moments in them at which a choice or a call begins.
fn work_from(probed: &Probed, turns: Turns, shown: Moment) -> Result<(Vec<Stretch>, Vec<Moment>)> {
    let (mut stretches, mut choices, mut from, mut depth) = (Vec::new(), Vec::new(), shown, 0);
    let mut end = None;
    probed.read(shown + 1, |record| {
        let site = &probed.plan.sites[record.site];
        let is_the_end = match (turns, site.role) {
            (Turns::Calls(search, _), Role::Enter) if site.function == Some(search) => {
                stretches.extend((depth == 0).then_some(from..=record.at));
                depth += 1;
                false
            }
            (Turns::Calls(search, _), Role::Exit) if site.function == Some(search) => {
                depth -= 1;
                from = if depth == 0 { record.at } else { from };
                depth < 0
            }
            (Turns::Replay(replay_loop, _), Role::LoopStart(id) | Role::PassComplete(id)) => {
                id == replay_loop
            }
            (Turns::Worklist { list, .. }, Role::Pop(id)) => id == list,
            (_, role) => {
                choices.extend(
                    (matches!(role, Role::Choice | Role::Call) && depth == 0).then_some(record.at),
                );
                false
            }
        };
        end = is_the_end.then_some(record.at);
        if is_the_end { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })?;
    stretches.push(from..=end.unwrap_or(from + LONGEST_PASS));
    Ok((stretches, choices))
}
