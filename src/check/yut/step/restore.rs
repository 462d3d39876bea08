//! Finds state that one try left changed, and that a later move was seen to depend on.
//!
//! A change alone is no finding: logs, scratch lists and saved bests all come back changed.

use super::decode::Stage;
use super::finding::{Leftover, Part};
use super::inside::{Inside, Ran};
use super::lines::{Quote, deciding_test, last_test};
use super::pieces::Mover;
use crate::check::syntax::{Access, Moment, Place, Role, Site, Snapshot, Value, Variables, Word};

/// As in `state.pieces[i].lane`. A cache's table has more.
const MOST_KEYS: usize = 3;
/// A square is a small number or a pair. A cache's key is larger.
const LARGEST_SQUARE: i64 = 500;

pub struct Unrestored<'a> {
    pub turn: usize,
    pub leftover: Leftover,
    pub quotes: Vec<Quote<'a>>,
}

/// What went wrong on the step, as far as a square's mark could explain it.
#[derive(Clone, Copy)]
pub enum Cause<'a, 'b> {
    /// The move may have landed on a piece.
    Collided,
    /// This ran for a piece, and no move followed.
    Refused(&'b Ran<'a>),
    Unknown,
}

/// Two moments at which the state should be the same.
struct Gap<'a> {
    turn: usize,
    first: &'a Snapshot<'a>,
    later: &'a Snapshot<'a>,
}

pub struct Restoring<'a> {
    pub inside: &'a Inside<'a>,
    pub play: &'a [Stage],
    /// When the first play of the run began.
    pub first_start: Option<Moment>,
    /// The name of the variable that holds the score.
    pub score: Option<&'a String>,
}

impl<'a> Restoring<'a> {
    /// Looks at each move of the play, and then at a try that was refused. `step` is the turn that
    /// went wrong.
    pub fn first_unrestored(&self, step: usize, cause: Cause<'a, '_>) -> Option<Unrestored<'a>> {
        let (inside, mut gaps) = (self.inside, Vec::from_iter(self.between_plays()));
        let observed = inside.observe(self.play);
        for turn in 0..=step {
            let (ran, mover) = match (self.play.get(turn + 1), cause) {
                (Some(after), _) => {
                    (inside.behind(&self.play[turn], after, None), observed.get(turn)?.mover)
                }
                (None, Cause::Refused(ran)) => (ran.clone(), Mover::Unknown),
                (None, _) => return None,
            };
            let end = self
                .play
                .get(turn + 1)
                .map(|after| after.made)
                .or(ran.first().map(|first| first.at + 1))?;
            gaps.extend(self.between_choices(turn, end));
            let has_moved_several = mover == Mover::Several
                || (turn == 0 && inside.is_a_replay() && mover != Mover::Reordered);
            let of_the_pieces = gaps
                .last()
                .filter(|gap| has_moved_several && gap.turn == turn)
                .and_then(|gap| self.in_the_pieces(gap));
            let cause = if turn == step { cause } else { Cause::Unknown };
            if let Some(found) =
                of_the_pieces.or_else(|| self.in_what_was_read(&ran, &gaps, turn, cause))
            {
                return Some(found);
            }
        }
        None
    }

    fn between_plays(&self) -> Option<Gap<'a>> {
        let at = |moment| self.inside.closeup.at(moment);
        let (first, later) = (at(self.first_start)?, at(self.play[0].shown)?);
        self.inside.is_a_replay().then_some(Gap { turn: 0, first, later })
    }

    /// The first choice of this turn, and the last one before `end`.
    fn between_choices(&self, turn: usize, end: Moment) -> Option<Gap<'a>> {
        let work = self.inside.work(&self.play[turn]);
        let role = if self.inside.moves_before_choosing { Role::Call } else { Role::Choice };
        let later = *work.iter().rfind(|one| one.site.role == role && one.at < end)?;
        let first = *work.iter().find(|one| {
            std::ptr::eq(one.site, later.site) || (role == Role::Call && one.site.role == role)
        })?;
        (first.at < later.at).then_some(Gap { turn, first, later })
    }

    fn in_the_pieces(&self, gap: &Gap<'a>) -> Option<Unrestored<'a>> {
        let (first, later) = (&gap.first.variables, &gap.later.variables);
        let next = self.inside.closeup.variables(self.play.get(gap.turn + 1)?.shown)?;
        // The change must last into the next turn: some programs put things back just before a move.
        let column = self.inside.roster.columns.iter().find(|column| {
            let (left, moved) = (
                column.changes(first, later).unwrap_or_default(),
                column.changes(later, next).unwrap_or_default(),
            );
            column.newcomers(first, later) > 0 && left.iter().any(|key| !moved.contains(key))
        })?;
        let [before, after] = [first, later].map(|variables| column.list.value(variables).cloned());
        Some(self.found(gap, column.list.clone(), before?, after?, None))
    }

    /// An entry that `ran` reads, and that has stood as it is since some try left it so.
    fn in_what_was_read(
        &self,
        ran: &Ran<'a>,
        gaps: &[Gap<'a>],
        turn: usize,
        cause: Cause,
    ) -> Option<Unrestored<'a>> {
        let accesses = ran.iter().enumerate().flat_map(|(index, one)| {
            one.site
                .reads
                .iter()
                .filter_map(move |read| Some((index, read.access(&one.variables)?)))
        });
        accesses.into_iter().find_map(|(index, access)| {
            let value = access
                .value(&ran[index].variables)
                .filter(|value| value.is_boolean() || value.is_i64())?;
            let name = &access.place().name;
            let could_be_the_mark = match cause {
                Cause::Collided => value == false || value.as_i64().is_some_and(|mark| mark <= 0),
                Cause::Refused(_) => has_decided(ran, index),
                Cause::Unknown => false,
            };
            if !self.is_part_of_the_position(&access, &ran[index].variables, could_be_the_mark)
                || !self.steers_the_search(ran[index].site, name)
                || self.is_a_bound(&ran[..=index])
                || is_rebuilt(name, &ran[..index])
            {
                return None;
            }
            let gap = gaps.iter().find(|gap| {
                let since = self.play[gap.turn + 1..=turn]
                    .iter()
                    .filter_map(|stage| self.inside.closeup.at(stage.shown));
                let has_stood = since
                    .chain([gap.later])
                    .all(|one| access.value(&one.variables).as_ref() == Some(&value));
                has_stood && access.value(&gap.first.variables).is_some_and(|first| first != value)
            })?;
            let place = access.place().clone();
            let [before, after] =
                [gap.first, gap.later].map(|one| place.value(&one.variables).cloned());
            Some(self.found(gap, place, before?, after?, Some(ran[index])))
        })
    }

    /// Whether the last of `ran` is a test of the score. What it is held against is meant to last.
    fn is_a_bound(&self, ran: &[&Snapshot]) -> bool {
        let Some((last, earlier)) = ran.split_last() else { return false };
        let mut scores = Vec::from_iter(self.score);
        let reads_one =
            |site: &Site, scores: &[&String]| site.names.iter().any(|name| scores.contains(&name));
        for one in earlier {
            if reads_one(one.site, &scores) {
                scores.extend(
                    one.site.writes.iter().filter(|write| write.is_whole).map(|write| &write.name),
                );
            }
        }
        matches!(last.site.role, Role::Test { .. }) && reads_one(last.site, &scores)
    }

    /// Whether what `site` reads from `name` can go anywhere but into a print or back into `name`.
    fn steers_the_search(&self, site: &Site, name: &str) -> bool {
        let acts = |other: &Site| {
            matches!(other.role, Role::Jump(_) | Role::Call | Role::Push(_))
                || other.writes.iter().any(|write| write.name != name)
        };
        let all =
            || self.inside.closeup.sites.iter().filter(|other| other.function == site.function);
        let is_within =
            |outer: &Site| all().any(|other| outer.span.contains(&other.span.start) && acts(other));
        match site.role {
            Role::Test { .. } => all()
                .filter(|other| other.guard == Some(site.line))
                .any(|other| matches!(other.role, Role::Test { .. }) || is_within(other)),
            _ => is_within(site),
        }
    }

    /// One of the pieces, or else a square's mark that would explain the step.
    fn is_part_of_the_position(
        &self,
        access: &Access,
        variables: &Variables,
        could_be_the_mark: bool,
    ) -> bool {
        let (place, roster) = (access.place(), self.inside.roster);
        let writes: Vec<_> = self
            .sites_of_the_play()
            .into_iter()
            .flat_map(|site| &site.writes)
            .filter(|write| write.name == place.name)
            .collect();
        let lists = std::iter::successors(place.outer(), Place::outer);
        let is_a_piece = |list: Place| {
            let main = roster.columns.first().map(|column| {
                self.inside
                    .closeup
                    .variables(self.play[0].shown)
                    .map(|start| column.list.parts(start).len())
            });
            roster.columns.iter().any(|column| column.list == list)
                || (!writes.is_empty()
                    && main.flatten() == Some(list.parts(variables).len())
                    && roster.keys.contains(&place.keys[list.keys.len()]))
        };
        let is_a_square = |item: &Value| match item {
            Value::Array(pair) => pair.len() == 2,
            _ => item.as_i64().is_some_and(|number| number < LARGEST_SQUARE),
        };
        // A piece that moves on clears one mark and sets another. A record of visits is only added to.
        let could_be_the_mark =
            could_be_the_mark && writes.iter().any(|&write| !std::ptr::eq(write, writes[0]));
        match access {
            Access::Entry(_) if place.keys.is_empty() || place.keys.len() > MOST_KEYS => false,
            Access::Entry(_) if lists.into_iter().any(is_a_piece) => true,
            Access::Entry(_) => could_be_the_mark && writes.iter().any(|write| write.is_a_mark),
            Access::Membership(_, item) => could_be_the_mark && is_a_square(item),
        }
    }

    /// Those that ran in it. For a play that ended at once, all in its loop.
    fn sites_of_the_play(&self) -> Vec<&'a Site> {
        if let Some(gap) = self.between_plays().filter(|_| self.play.len() == 1) {
            let is_inside = |site: &&Site| gap.later.site.span.contains(&site.span.start);
            return self.inside.closeup.sites.iter().filter(is_inside).collect();
        }
        self.play.iter().flat_map(|stage| self.inside.work(stage)).map(|one| one.site).collect()
    }

    /// The one line that gives the whole variable a value, if there is just one.
    fn only_making(&self, name: &str) -> Option<Quote<'a>> {
        let makes_it =
            |site: &&Site| site.writes.iter().any(|write| write.is_whole && write.name == name);
        match Vec::from_iter(self.inside.closeup.sites.iter().filter(makes_it))[..] {
            [only] => Some(Quote::at(only.line, Part::Makes(name.into()))),
            _ => None,
        }
    }

    fn found(
        &self,
        gap: &Gap<'a>,
        place: Place,
        before: Value,
        after: Value,
        reader: Option<&'a Snapshot<'a>>,
    ) -> Unrestored<'a> {
        let is_between_plays = self.inside.is_a_replay();
        let mut between: Ran = match is_between_plays {
            true => self.play.iter().flat_map(|stage| self.inside.work(stage)).collect(),
            false => self.inside.work(&self.play[gap.turn]),
        };
        between.retain(|one| is_between_plays || (gap.first.at..gap.later.at).contains(&one.at));
        let call = between.iter().rposition(|one| one.site.role == Role::Call);
        let write = between
            .iter()
            .rposition(|one| one.site.writes.iter().any(|write| write.name == place.name));
        // What ran last is nearest to where the undo belongs.
        let mut last = [(call, Part::IsTheCall), (write, Part::WroteTo(place.name.clone()))];
        if write > call {
            last.reverse();
        }
        let last = last
            .into_iter()
            .filter_map(|(index, part)| Some(Quote::at(between[index?].site.line, part)));
        let start = is_between_plays.then(|| Quote::at(gap.later.site.line, Part::BeginsAPlay));
        let making =
            self.only_making(&place.name).filter(|_| is_between_plays && self.play.len() == 1);
        let read = reader.map(|one| Quote::at(one.site.line, Part::ReadsTheLeftover));
        let [first, later] =
            [gap.first, gap.later].map(|one| self.inside.roster.position(&one.variables));
        let positions = first.zip(later).map(Into::into);
        Unrestored {
            turn: (gap.turn + usize::from(self.inside.moves_before_choosing))
                .min(self.play.len() - 1),
            quotes: making.into_iter().chain(start).chain(last).chain(read).collect(),
            leftover: Leftover { place, before, after, is_between_plays, positions },
        }
    }
}

/// Whether `ran[index]` is the test that refused a move, or gives that test a value.
fn has_decided(ran: &Ran, index: usize) -> bool {
    let feeds = |test: &Site| {
        ran[index].site.role == Role::Jump(Word::Return)
            || ran[index].site.writes.iter().any(|write| test.names.contains(&write.name))
    };
    let mut tests = [last_test(ran), deciding_test(ran)].into_iter().flatten();
    tests.any(|test| test == index || feeds(ran[test].site))
}

/// Whether `earlier` may have filled this variable afresh. Clearing one mark does not.
fn is_rebuilt(name: &str, earlier: &[&Snapshot]) -> bool {
    let writes = earlier.iter().flat_map(|one| &one.site.writes).filter(|write| write.name == name);
    let marks: Vec<bool> = writes.map(|write| write.is_a_mark && !write.is_whole).collect();
    let is_lent = |one: &&Snapshot| {
        one.site.role == Role::Statement
            && one.site.writes.is_empty()
            && one.site.names.iter().any(|used| used == name)
    };
    marks.len() > 1 || marks.contains(&false) || earlier.iter().any(is_lent)
}
