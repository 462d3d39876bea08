//! For a wrong landing or score, finds the entry of a table that it came from.

use super::finding::{Forbidden, Part, Reading};
use super::inside::{Inside, Ran};
use super::lines::Quote;
use super::readings::Observed;
use crate::check::program::Source;
use crate::check::syntax::{
    Access, Expression, Place, Plan, Role, Snapshot, Value, Variables, Word, line_of_entry,
};
use crate::explain::fault::Fault;
use crate::game::{Move, Square, first_step, next};

/// An entry that a statement read.
struct Lookup<'a> {
    by: &'a Snapshot<'a>,
    entry: Place,
    /// Those that come from variables.
    indexes: Vec<Value>,
    value: i64,
}

pub struct Tables<'a> {
    pub inside: &'a Inside<'a>,
    pub source: &'a Source,
    pub plan: &'a Plan,
    /// The variable that holds the score.
    pub score: usize,
    /// What ran for the move, and the variables before it.
    pub ran: Ran<'a>,
    pub before: &'a Variables,
}

impl<'a> Tables<'a> {
    pub fn quotes(&self, forbidden: &Forbidden, seen: &Observed) -> Vec<Quote<'a>> {
        let adding = self.adding();
        let points = adding.and_then(|adding| self.source_of_the_points(adding, seen.points));
        let added = adding.map(|index| Quote::of(self.ran[index], Part::AddedThePoints));
        let may_be_the_score =
            |reading: &Reading| matches!(reading.fault, Fault::WrongScore { .. });
        let quotes = match forbidden.agreed() {
            Some(reading @ Reading { fault: Fault::WrongSquare { .. }, .. }) => {
                let end = seen.code.as_ref().and_then(|code| code[0].as_i64());
                let link = end.and_then(|_| self.wrong_link(&reading.step, end));
                let [first, second] = self.working_out();
                // Only in a table of routes do the points also say where a piece is. A 0 may be anything.
                let has_routes = self.inside.roster.columns.len() != 1;
                let points = points.filter(|points| points.value != 0 && has_routes);
                match (link, points.and_then(|points| self.entry(&points, None))) {
                    (Some([entry, by]), _) => [entry, by, None],
                    (None, Some(entry)) => [first, Some(entry), second],
                    (None, None) => {
                        let condition = first.as_ref().and_then(|first| self.condition_of(first));
                        [first, condition, second]
                    }
                }
            }
            Some(reading) => [
                points.and_then(|points| self.entry(&points, Some(reading.step.points.into()))),
                added,
                None,
            ],
            None => {
                let [first, _] = self.working_out();
                let entry = points.and_then(|points| self.entry(&points, None));
                match forbidden.readings.iter().any(may_be_the_score) {
                    true => [entry, first, added],
                    false => [first, entry, added],
                }
            }
        };
        quotes.into_iter().flatten().collect()
    }

    /// The last statement that gave the score a value.
    pub fn adding(&self) -> Option<usize> {
        let sets = self.plan.sites.iter().filter(|site| site.role == Role::Set(self.score));
        // A pass spans its whole loop, and so what did not run in it too.
        let is_within = |one: &Snapshot, start| {
            !one.site.role.is_recorded()
                && one.site.role != Role::Pass
                && one.site.span.contains(&start)
        };
        let adds = |one: &&Snapshot| sets.clone().any(|set| is_within(one, set.span.start));
        self.ran.iter().rposition(adds).or_else(|| {
            let call = self.ran.last().filter(|last| last.site.role == Role::Call)?;
            self.ran.iter().rposition(|one| is_within(one, call.site.span.start))
        })
    }

    fn lookups(&self, by: &'a Snapshot<'a>) -> Vec<Lookup<'a>> {
        let lookup = |read: &Expression| {
            let Access::Entry(entry) = read.access(&by.variables)? else { return None };
            let mut lists = std::iter::successors(entry.outer(), Place::outer).peekable();
            let is_a_table = lists.peek().is_some()
                && !lists
                    .any(|list| self.inside.holds_the_pieces(&list, &by.variables, self.before));
            let value = entry.value(&by.variables)?.as_i64().filter(|_| is_a_table)?;
            Some(Lookup { by, entry, indexes: read.varying_indexes(&by.variables), value })
        };
        by.site.reads.iter().filter_map(lookup).collect()
    }

    /// It is read by the addition, or by what gave a value to a name in the addition.
    fn source_of_the_points(&self, adding: usize, points: i32) -> Option<Lookup<'a>> {
        let names = &self.ran[adding].site.names;
        let feeds_it = |one: &&&Snapshot| {
            one.site.role == Role::Jump(Word::Return)
                || one.site.writes.iter().any(|write| write.is_whole && names.contains(&write.name))
        };
        let feeding = self.ran.iter().rev().filter(feeds_it);
        let mut all =
            [&self.ran[adding]].into_iter().chain(feeding).flat_map(|one| self.lookups(one));
        all.find(|lookup| lookup.value == i64::from(points))
    }

    /// Where a piece's code is one number, each lookup leads from one code to the next. This finds
    /// the first that leads to the wrong square. `end` is the code that the piece got, if it moved.
    pub fn wrong_link(&self, step: &Move, end: Option<i64>) -> Option<[Option<Quote<'a>>; 2]> {
        let roster = self.inside.roster;
        let mut code = roster.code(self.before, step.piece).first()?.as_i64()?;
        let mut chain = Vec::new();
        let statements = self.ran.iter().filter(|one| !matches!(one.site.role, Role::Test { .. }));
        for one in statements {
            let mut onward = self.lookups(one);
            onward.retain(|lookup| {
                lookup.indexes.contains(&code.into())
                    && (lookup.value != 0 || lookup.entry.keys.len() == 2)
            });
            onward.dedup_by_key(|lookup| lookup.value);
            match onward.pop() {
                _ if Some(code) == end && !chain.is_empty() => break,
                Some(link) if onward.is_empty() => {
                    code = link.value;
                    chain.push(link);
                }
                Some(_) => return None,
                None => {}
            }
        }
        let code_of = |square: Square| {
            let mut codes = roster
                .labels
                .iter()
                .filter(|&&(_, labelled)| labelled == square)
                .map(|(code, _)| code[0].as_i64());
            let first = codes.next()?;
            first.filter(|_| codes.all(|other| other == first))
        };
        let squares_of = |code: i64| {
            roster
                .labels
                .iter()
                .filter(move |(label, _)| label[0] == code)
                .map(|&(_, square)| square)
        };
        let route =
            std::iter::successors(Some(first_step(step.from)), |&square| Some(next(square)));
        let due: Vec<Square> = match chain.len() {
            _ if end.is_some_and(|end| code != end) => return None,
            length
                if length == step.roll.steps()
                    || (length > 1 && squares_of(code).any(|square| square == Square::Finish)) =>
            {
                route.take(length).collect()
            }
            1 if chain[0].entry.keys.len() == 2 => vec![step.to],
            _ => return None,
        };
        let chain_is_one_table =
            chain.len() > 1 && chain[0].entry.outer() == chain[1].entry.outer();
        // The link before it must be known to be right, or the fault could be there.
        let (link, due) = chain
            .into_iter()
            .zip(due)
            .find(|(link, due)| !squares_of(link.value).any(|square| square == *due))?;
        let is_wrong = Some(link.value) == end || squares_of(link.value).next().is_some();
        // The table of plain steps is not to blame for a shortcut that was not taken.
        let is_wrong = is_wrong
            && !(chain_is_one_table && step.from.is_blue() && due == first_step(step.from));
        is_wrong
            .then(|| [self.entry(&link, code_of(due)), Some(Quote::of(link.by, Part::WorksItOut))])
    }

    fn condition_of(&self, quote: &Quote) -> Option<Quote<'a>> {
        let guard = quote.seen?.site.guard?;
        let is_it =
            |one: &&&Snapshot| matches!(one.site.role, Role::Test { .. }) && one.site.line == guard;
        Some(Quote::of(self.ran.iter().rfind(is_it)?, Part::IsItsCondition))
    }

    fn entry(&self, lookup: &Lookup<'a>, right: Option<i64>) -> Option<Quote<'a>> {
        let line = line_of_entry(self.source, &lookup.entry, lookup.value)?;
        Some(Quote::at(
            line,
            Part::HoldsTheEntry { entry: lookup.entry.clone(), value: lookup.value, right },
        ))
    }

    /// The statements that changed a value on the way to the landing. The last come first, and
    /// before them any that ran only under a condition.
    fn working_out(&self) -> [Option<Quote<'a>>; 2] {
        let is_a_piece = |name: &String| {
            self.inside.roster.columns.iter().any(|column| column.list.name == *name)
        };
        let stored = self.inside.storing(&self.ran);
        let end = stored.map_or(self.ran.len(), |stored| stored + 1);
        let mut wanted: Vec<&String> =
            self.ran[..end].last().iter().flat_map(|last| &last.site.names).collect();
        let mut steps: Vec<&Snapshot> = Vec::new();
        let adding = self.adding().filter(|&adding| Some(adding) != stored);
        for (index, &one) in self.ran[..end].iter().enumerate().rev() {
            let is_wanted = |one: &Snapshot| {
                one.site.writes.iter().any(|write| {
                    (wanted.contains(&&write.name) && (write.is_whole || !write.is_a_mark))
                        || is_a_piece(&write.name)
                })
            };
            // What a helper returns to an `if` is no landing.
            let is_a_result = one.site.role == Role::Jump(Word::Return)
                && !one.site.names.is_empty()
                && self.caller_of(index).is_some_and(|caller| {
                    is_wanted(caller) || caller.site.role == Role::Jump(Word::Return)
                });
            if Some(index) != adding && (is_a_result || is_wanted(one)) {
                wanted.extend(&one.site.names);
                let only_copies =
                    matches!(one.site.reads[..], [Expression::Name(_)]) && one.site.guard.is_none();
                if !only_copies && steps.iter().all(|known| known.site.line != one.site.line) {
                    steps.push(one);
                }
            }
        }
        let stored_line = stored.map(|stored| self.ran[stored].site.line);
        steps.sort_by_key(|one| (Some(one.site.line) == stored_line, one.site.guard.is_none()));
        // With no store to go back from, it is not known what they led to.
        let part = if stored.is_some() { Part::WorksItOut } else { Part::RanForTheMove };
        let mut quotes = steps.into_iter().map(|one| Quote::of(one, part.clone()));
        std::array::from_fn(|_| quotes.next())
    }

    /// The last statement before `index` of a function that began to run earlier.
    fn caller_of(&self, index: usize) -> Option<&'a Snapshot<'a>> {
        let began = |snapshot: &Snapshot| {
            self.ran.iter().position(|one| one.site.function == snapshot.site.function)
        };
        self.ran[..index].iter().copied().rfind(|one| began(one) < began(self.ran[index]))
    }
}
