//! What the snapshots say of each move of a play, and of each try that made no move.

use std::ops::Range;

use super::decode::{Stage, Turns};
use super::pieces::{Mover, Roster};
use super::readings::Observed;
use super::visits::{Closeup, Visit};
use crate::check::syntax::{
    Access, Expression, Items, Place, Role, Snapshot, Value, Variables, Word,
};
use crate::game::Square;

/// Snapshots in the order in which they were taken.
pub type Ran<'a> = Vec<&'a Snapshot<'a>>;

/// What ran while one piece was considered.
pub struct Try<'a> {
    pub piece: Option<usize>,
    pub ran: Ran<'a>,
}

pub struct Inside<'a> {
    pub closeup: &'a Closeup<'a>,
    pub roster: &'a Roster,
    /// `None` if the plays come from prints.
    turns: Option<Turns>,
    /// Each call makes one move before its loop, which then chooses the next call's piece.
    pub moves_before_choosing: bool,
}

impl<'a> Inside<'a> {
    pub fn new(
        closeup: &'a Closeup<'a>,
        roster: &'a Roster,
        turns: Option<Turns>,
        visits: &[Visit],
    ) -> Inside<'a> {
        let mut inside = Inside { closeup, roster, turns, moves_before_choosing: false };
        let stages = || visits.iter().flat_map(|visit| &visit.play);
        inside.moves_before_choosing = matches!(turns, Some(Turns::Calls(..)))
            && stages().any(|stage| inside.only_chooses(stage));
        inside
    }

    /// Whether this call looked at a piece, and then made several calls with nothing between them.
    fn only_chooses(&self, stage: &Stage) -> bool {
        let work = self.closeup.work(stage);
        let (before, after) =
            work.split_at(work.iter().position(|one| begins_to_choose(one)).unwrap_or(0));
        let calls: Vec<usize> =
            (0..after.len()).filter(|&index| after[index].site.role == Role::Call).collect();
        let is_bare = |one: &&Snapshot| {
            one.site.function == work[0].site.function
                && one.site.writes.is_empty()
                && !matches!(one.site.role, Role::Test { .. })
        };
        let has_read =
            before.iter().any(|one| self.pieces_read(one, &work[0].variables).next().is_some());
        has_read && calls.len() > 1 && after[..calls[0]].iter().all(is_bare)
    }

    pub fn observe(&self, play: &[Stage]) -> Vec<Observed> {
        let one = |pair: &[Stage]| {
            let [before, after] = [0, 1].map(|side| self.closeup.variables(pair[side].shown));
            let points = pair[1].total - pair[0].total;
            let mover = match self.roster.mover(before, after) {
                Mover::Unknown if pair[0] == play[0] && before.is_none() => {
                    self.roster.only_one_out(after)
                }
                // A piece that does not begin on the start spoils every reading.
                _ if pair[0] == play[0] && self.roster.pieces_out(before).count() > 0 => {
                    Mover::Several
                }
                // It moved in a way that the columns do not show.
                Mover::Nobody if points != 0 || !self.roster.has_label_for(Square::Finish) => {
                    Mover::Unknown
                }
                mover => mover,
            };
            let code = match (mover, after) {
                (Mover::Piece(piece), Some(after)) => Some(self.roster.code(after, piece)),
                _ => None,
            };
            let is_own = |one: &Try| one.ran.first().is_some_and(|first| first.at < pair[1].made);
            let tried = (mover == Mover::Nobody)
                .then(|| self.tries(&pair[0]).into_iter().rfind(is_own)?.piece);
            Observed { points, mover, code, tried: tried.flatten() }
        };
        let mut observed: Vec<Observed> = play.windows(2).map(one).collect();
        // Pieces that are kept in order of their squares have no lasting index.
        if observed.iter().any(|seen| seen.mover == Mover::Reordered) {
            observed.iter_mut().for_each(|seen| seen.mover = Mover::Unknown);
        }
        observed
    }

    /// What ran on the turn after `stage`, and nothing else.
    pub fn work(&self, stage: &Stage) -> Ran<'a> {
        let mut work = self.closeup.work(stage);
        let Some(&first) = work.first() else { return work };
        let begins_again = |one: &&Snapshot| {
            one.site.role == Role::Pass && one.site.span.contains(&first.site.span.start)
        };
        let end = match (self.turns, work.iter().position(begins_again)) {
            (Some(Turns::Replay(..)), Some(1)) => extent(&work, 1).end,
            (Some(Turns::Replay(..)), _) => 1,
            (Some(Turns::Worklist { .. }), Some(next)) => next,
            _ => work.len(),
        };
        work.truncate(end);
        work
    }

    pub fn is_a_replay(&self) -> bool {
        matches!(self.turns, Some(Turns::Replay(..)))
    }

    pub fn has_one_try_a_turn(&self) -> bool {
        self.moves_before_choosing || self.is_a_replay()
    }

    pub fn tries(&self, stage: &Stage) -> Vec<Try<'a>> {
        let mut work = self.work(stage);
        let Some(before) = self.closeup.variables(stage.shown) else { return Vec::new() };
        if self.has_one_try_a_turn() {
            work.truncate(work.iter().position(|one| begins_to_choose(one)).unwrap_or(work.len()));
            let piece = self.piece_picked(&work, before);
            return vec![Try { piece, ran: work }];
        }
        if work.iter().all(|one| one.site.role != Role::Choice) {
            // With no loop, a try is what leads up to a move.
            let each =
                work.split_inclusive(|one| matches!(one.site.role, Role::Call | Role::Push(_)));
            let made = each.filter(|ran| {
                ran.last().is_some_and(|last| matches!(last.site.role, Role::Call | Role::Push(_)))
            });
            let tries: Vec<Try> = made.map(|ran| Try { piece: None, ran: ran.to_vec() }).collect();
            if !tries.is_empty() {
                return tries;
            }
        }
        let (mut tries, mut are_gathered) = (Vec::new(), false);
        for Pass { range, number } in outer_passes(&work) {
            let ran = work[range].to_vec();
            let is_a_choice = ran[0].site.role == Role::Choice;
            let inner: Vec<Pass> = passes(&ran).into_iter().skip(1).collect();
            let outside =
                (0..ran.len()).filter(|index| inner.iter().all(|pass| !pass.range.contains(index)));
            let read = outside.flat_map(|index| self.pieces_read(ran[index], before)).next();
            let only_counts = matches!(ran[0].site.items, Items::Numbers);
            let is_counted = number < 4
                && (self.goes_through_the_pieces(ran[0], before)
                    || (is_a_choice && only_counts && !are_gathered));
            let piece =
                read.or(is_counted.then_some(number)).or_else(|| self.piece_drawn(&ran, before));
            let has_a_test = ran.iter().any(|one| matches!(one.site.role, Role::Test { .. }));
            are_gathered |= !is_a_choice && has_a_test && piece.is_some();
            if is_a_choice || has_a_test {
                tries.push(Try { piece, ran });
            }
        }
        tries
    }

    /// The first piece that stands where this pass's item says. In a loop over a set of the pieces,
    /// the number of a pass says nothing.
    fn piece_drawn(&self, ran: &Ran<'a>, before: &Variables) -> Option<usize> {
        let Items::Drawn { name, list } = &ran[0].site.items else { return None };
        let list = list.access(before)?;
        let mut in_the_search = ran.iter().filter(|one| one.site.function == ran[0].site.function);
        let item = in_the_search.find_map(|one| one.variables.get(name))?;
        let holds_it = |key: &String| list.place().at(key).value(before) == Some(item);
        let piece = self.roster.keys.iter().position(holds_it);
        piece.filter(|_| self.holds_the_pieces(list.place(), before, before))
    }

    /// What ran to make the move that leads from `before` to `after`.
    pub fn behind(&self, before: &Stage, after: &Stage, piece: Option<usize>) -> Ran<'a> {
        let mut tries = self.tries(before);
        tries.retain(|one| one.ran.first().is_some_and(|first| first.at < after.made));
        let Some(last_try) = tries.pop() else { return Vec::new() };
        let is_gathering = |one: &Try| {
            one.ran[0].site.role != Role::Choice && piece.is_some() && one.piece == piece
        };
        let all = tries.into_iter().filter(is_gathering).chain([last_try]).flat_map(|one| one.ran);
        all.filter(|one| {
            one.at < after.made || (one.at == after.made && one.site.role.is_recorded())
        })
        .collect()
    }

    /// What ran in a try that made no move, up to where its move would have been made. Nothing
    /// after that can have stopped it.
    pub fn before_the_move(&self, ran: &Ran<'a>) -> Ran<'a> {
        let function = ran.first().and_then(|first| first.site.function);
        let moves = self.closeup.sites.iter().filter(|site| {
            site.function == function && matches!(site.role, Role::Call | Role::Push(_))
        });
        let end = moves.map(|site| site.span.end).max().unwrap_or(usize::MAX);
        let is_before =
            |one: &&Snapshot| one.site.function != function || one.site.span.start < end;
        ran.iter().copied().take_while(is_before).collect()
    }

    /// Whether `place` holds the pieces, by its own name or as a helper's parameter.
    pub fn holds_the_pieces(
        &self,
        place: &Place,
        variables: &Variables,
        before: &Variables,
    ) -> bool {
        self.roster.columns.iter().any(|column| {
            match (place.value(variables), column.list.value(before)) {
                _ if *place == column.list => true,
                (Some(Value::Array(items)), Some(Value::Array(known))) => {
                    items.len() == known.len()
                        && items.iter().zip(known).filter(|(items, known)| items != known).count()
                            <= 1
                }
                _ => false,
            }
        })
    }

    /// The piece that a try is about, if its index can be worked out.
    pub fn piece_picked(&self, ran: &Ran<'a>, before: &Variables) -> Option<usize> {
        outside_inner_loops(ran).find_map(|index| self.pieces_read(ran[index], before).next())
    }

    /// Whether it reads the entry of some piece, even one whose index is not known.
    pub fn reads_a_piece(&self, one: &Snapshot, before: &Variables) -> bool {
        one.site.reads.iter().any(|read| {
            let Expression::Item(list, _) = read else { return false };
            let list = list.access(&one.variables).filter(|_| !read.has_an_offset());
            list.is_some_and(|list| self.holds_the_pieces(list.place(), &one.variables, before))
        })
    }

    /// The pieces whose entries it reads. A neighbour, as in `pos[i - 1]`, is left out.
    pub fn pieces_read(
        &self,
        one: &Snapshot,
        before: &Variables,
    ) -> impl Iterator<Item = usize> + use<> {
        let piece = |read: &Expression| {
            let Access::Entry(place) = read.access(&one.variables)? else { return None };
            let is_a_piece = self.holds_the_pieces(&place.outer()?, &one.variables, before)
                && !read.has_an_offset();
            self.roster.keys.iter().position(|key| is_a_piece && Some(key) == place.keys.last())
        };
        one.site.reads.iter().filter_map(piece).collect::<Vec<_>>().into_iter()
    }

    pub fn goes_through_the_pieces(&self, pass: &Snapshot, before: &Variables) -> bool {
        let list = pass.site.reads.first().and_then(|list| list.access(before));
        list.is_some_and(|list| self.holds_the_pieces(list.place(), before, before))
    }
}

fn begins_to_choose(one: &Snapshot) -> bool {
    matches!(one.site.role, Role::Choice | Role::Call)
}

/// One pass of a loop, as a part of some snapshots.
pub struct Pass {
    pub range: Range<usize>,
    /// From 0.
    pub number: usize,
}

/// The pass that begins at `start`, with the helpers that it calls.
fn extent(ran: &[&Snapshot], start: usize) -> Range<usize> {
    let first_site = ran[start].site;
    let is_a_caller =
        |function| ran[..start].first().is_some_and(|first| first.site.function == function);
    for (index, one) in ran.iter().enumerate().skip(start + 1) {
        let is_here = one.site.function == first_site.function;
        if std::ptr::eq(one.site, first_site)
            || (is_here && !first_site.span.contains(&one.site.span.start))
            || (!is_here && is_a_caller(one.site.function))
        {
            return start..index;
        }
        if is_here && one.site.role == Role::Jump(Word::Return) {
            return start..index + 1;
        }
    }
    start..ran.len()
}

pub fn passes(ran: &[&Snapshot]) -> Vec<Pass> {
    let mut passes: Vec<Pass> = Vec::new();
    for start in
        (0..ran.len()).filter(|&index| matches!(ran[index].site.role, Role::Pass | Role::Choice))
    {
        let follows = |pass: &&Pass| {
            pass.range.end == start && std::ptr::eq(ran[pass.range.start].site, ran[start].site)
        };
        let number = passes.iter().rev().find(follows).map_or(0, |pass| pass.number + 1);
        passes.push(Pass { range: extent(ran, start), number });
    }
    passes
}

/// The passes of the loops within a try. The try's own pass is one of its first two snapshots.
pub fn inner_passes(ran: &[&Snapshot]) -> Vec<Pass> {
    let mut passes = passes(ran);
    passes.retain(|pass| ran[pass.range.start].site.role == Role::Pass && pass.range.start > 1);
    passes
}

/// An inner loop may go through the other pieces, so what it reads does not say whose try it is.
pub fn outside_inner_loops(ran: &[&Snapshot]) -> impl Iterator<Item = usize> + use<> {
    let inner = inner_passes(ran);
    (0..ran.len()).filter(move |index| inner.iter().all(|pass| !pass.range.contains(index)))
}

fn outer_passes(ran: &[&Snapshot]) -> Vec<Pass> {
    let mut passes = passes(ran);
    passes.dedup_by(|later, earlier| earlier.range.contains(&later.range.start));
    passes
}
