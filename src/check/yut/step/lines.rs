//! Picks the lines that decided a step, from the statements that ran for that very move.

use super::decode::Stage;
use super::finding::{Part, Reading};
use super::inside::{Inside, Pass, Ran, inner_passes, outside_inner_loops, passes};
use crate::check::syntax::{Access, Place, Role, Snapshot, Value, Variables, Word, shown_fields};
use crate::explain::fault::Fault;
use crate::game::{START_POSITION, Square, landing};

/// A list of four pairs, and a little more.
const MOST_VALUES_SHOWN: usize = 16;
const MOST_VARIABLES: usize = 6;
const PIECES: usize = START_POSITION.len();

pub struct Quote<'a> {
    pub line: usize,
    pub part: Part,
    /// What the line saw, if it ran on this move.
    pub seen: Option<&'a Snapshot<'a>>,
}

impl<'a> Quote<'a> {
    pub fn at(line: usize, part: Part) -> Quote<'a> {
        Quote { line, part, seen: None }
    }

    pub fn of(one: &'a Snapshot<'a>, part: Part) -> Quote<'a> {
        Quote {
            line: one.site.line,
            part,
            seen: Some(one).filter(|one| !one.site.role.is_recorded()),
        }
    }

    /// The small values that it read. Of a large table, only the entries.
    pub fn variables(&self) -> Vec<(Place, Value)> {
        let Some(Snapshot { site, variables, .. }) = self.seen else { return Vec::new() };
        let mut places: Vec<Place> = Vec::new();
        for access in site.reads.iter().filter_map(|read| read.access(variables)) {
            places.extend(Some(access.place().clone()).filter(|place| !places.contains(place)));
        }
        let is_small = |place: &Place| {
            let value = place.value(variables).filter(|value| !value.is_null());
            value.is_some_and(|value| (1..=MOST_VALUES_SHOWN).contains(&size(value)))
        };
        let is_whole =
            |place: &Place| !place.keys.is_empty() || !site.cut_short.contains(&place.name);
        places.retain(|place| is_small(place) && is_whole(place));
        let is_new = |place: &&Place| place.outer().is_none_or(|outer| !places.contains(&outer));
        let shown = places.iter().filter(is_new).take(MOST_VARIABLES);
        shown.filter_map(|place| Some((place.clone(), place.value(variables)?.clone()))).collect()
    }
}

fn size(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(size).sum::<usize>(),
        Value::Object(fields) => shown_fields(fields).map(|(_, field)| size(field)).sum(),
        Value::String(text) => text.len(),
        _ => 1,
    }
}

/// An `if`, or a helper's `return` of something that it works out from two things or more.
fn is_a_test(one: &Snapshot, search: Option<usize>) -> bool {
    let answers = one.site.role == Role::Jump(Word::Return)
        && one.site.function != search
        && one.site.names.len() > 1;
    answers || matches!(one.site.role, Role::Test { .. })
}

pub fn last_test(ran: &[&Snapshot]) -> Option<usize> {
    ran.iter().rposition(|one| is_a_test(one, ran[0].site.function))
}

/// The last test, or if that only looks at a flag, the one that set the flag.
pub fn deciding_test(ran: &[&Snapshot]) -> Option<usize> {
    let last = last_test(ran)?;
    let site = ran[last].site;
    let sets_it = |one: &&Snapshot| {
        one.site.writes.iter().any(|write| write.is_whole && site.names.contains(&write.name))
    };
    let set = ran[..last]
        .iter()
        .rposition(sets_it)
        .filter(|_| site.role == Role::Test { is_a_flag: true });
    let Some(set) = set else { return Some(last) };
    let is_in_a_helper = |one: &&&Snapshot| one.site.function != ran[set].site.function;
    let helper = ran[set + 1..last].iter().take_while(is_in_a_helper).count();
    match ran[set].site.writes.iter().any(|write| write.is_a_mark) {
        // A flag that was set before a loop, and stayed so, was decided by that loop's last test.
        true if ran[set].site.guard.is_none() => {
            last_test(&ran[..last]).filter(|&test| test > set).or(Some(last))
        }
        true => last_test(&ran[..set]).or(Some(last)),
        false if helper > 0 => {
            last_test(&ran[..=set + helper]).filter(|&test| test > set).or(Some(last))
        }
        false => Some(last),
    }
}

/// The last test that has the square's number typed in it. Smaller numbers may be anything.
fn naming_the_square(ran: &[&Snapshot], square: Square) -> Option<usize> {
    let number = i64::from(square.points());
    let names_it = |one: &&Snapshot| {
        is_a_test(one, ran[0].site.function) && one.site.numbers.contains(&number)
    };
    ran.iter().rposition(names_it).filter(|_| number >= i64::from(Square::Outer10.points()))
}

impl<'a> Inside<'a> {
    /// For a move that a check should have stopped.
    pub fn let_through(
        &self,
        ran: &Ran<'a>,
        before: &Variables,
        reading: &Reading,
    ) -> Vec<Quote<'a>> {
        let quote = |index: Option<usize>, part| index.map(|index| Quote::of(ran[index], part));
        let picked = outside_inner_loops(ran).find(|&index| self.reads_a_piece(ran[index], before));
        let picked = picked
            .or(ran.iter().position(|one| matches!(one.site.role, Role::Choice | Role::Pass)));
        let went_on = ran.iter().rposition(|one| {
            matches!(one.site.role, Role::Call | Role::Push(_) | Role::Jump(Word::Continue))
        });
        let went_on = went_on.filter(|&index| {
            last_test(ran).is_none_or(|test| test < index)
                && ran[index].site.function == ran[0].site.function
        });
        let moved = self.storing(ran);
        let quotes = match reading.fault {
            Fault::LandedOnPiece => {
                let blocker = reading.pieces().iter().position(|&square| square == reading.step.to);
                let test = self.collision_test(ran, before, blocker);
                let is_own = |one: &&Snapshot| {
                    matches!(one.site.role, Role::Test { .. })
                        && one.site.function == ran[0].site.function
                };
                let outer = ran.iter().rposition(is_own);
                match (self.short_loop(ran, before, blocker), test) {
                    (Some(index), _) => [
                        Some(Quote::at(ran[index].site.line, Part::LeavesOutAPiece)),
                        quote(outer, Part::WasTheLastTest),
                        None,
                    ],
                    (None, Some(test)) => {
                        let named = naming_the_square(&ran[..=test], reading.step.to);
                        [
                            quote(Some(test), Part::DidNotStopIt),
                            quote(named, Part::DidNotStopIt),
                            quote(outer, Part::WasTheLastTest),
                        ]
                    }
                    (None, None) => [
                        quote(moved, Part::MovedThePiece),
                        quote(outer, Part::WasTheLastTest),
                        quote(went_on, Part::WentOn),
                    ],
                }
            }
            Fault::FinishedPieceChosen => {
                // A branch of its own for finished pieces is where the roll is given away.
                let writes = || ran.iter().flat_map(|one| &one.site.writes);
                let has_own_branch = moved.is_none()
                    && writes().all(|write| write.is_whole)
                    && !self.roster.columns.is_empty()
                    && went_on.is_some_and(|index| ran[index].site.guard.is_some());
                let [picked, test] = [
                    quote(picked, Part::PickedThePiece),
                    quote(last_test(ran), Part::WasTheLastTest),
                ];
                match has_own_branch {
                    true => [test, quote(went_on, Part::WentOn), picked],
                    false => [picked, test, quote(went_on, Part::WentOn)],
                }
            }
            _ => [
                quote(last_test(ran), Part::WasTheLastTest),
                quote(went_on, Part::WentOn),
                quote(deciding_test(ran), Part::DidNotStopIt),
            ],
        };
        quotes.into_iter().flatten().collect()
    }

    /// The last statement that wrote to the pieces.
    pub fn storing(&self, ran: &Ran) -> Option<usize> {
        let is_a_piece =
            |name: &String| self.roster.columns.iter().any(|column| column.list.name == *name);
        ran.iter().rposition(|one| one.site.writes.iter().any(|write| is_a_piece(&write.name)))
    }

    /// The store, if the piece that it moved got the landing of the piece that was read first.
    pub fn stored_for_another(
        &self,
        ran: &Ran<'a>,
        before: &Variables,
        reading: &Reading,
    ) -> Option<Quote<'a>> {
        let read = self.piece_picked(ran, before)?;
        let its_landing = landing(reading.pieces()[read], reading.step.roll);
        let is_mixed_up = read != reading.step.piece
            && reading.fault == Fault::WrongSquare { landed: its_landing };
        let store = self.storing(ran).filter(|_| is_mixed_up)?;
        Some(Quote::of(ran[store], Part::MovedThePiece))
    }

    /// An inner loop that tested some pieces, and made too few passes to come to `blocker`.
    fn short_loop(
        &self,
        ran: &Ran<'a>,
        before: &Variables,
        blocker: Option<usize>,
    ) -> Option<usize> {
        let read = |snapshots: &[&Snapshot]| -> Vec<usize> {
            let tests = snapshots.iter().filter(|one| is_a_test(one, ran[0].site.function));
            tests.flat_map(|one| self.pieces_read(one, before)).collect()
        };
        if read(ran).contains(&blocker?) {
            return None;
        }
        let passes = passes(ran);
        // From one pass to the next, it looks at another piece.
        let second = passes.iter().rfind(|second| {
            let first = passes.iter().find(|first| first.range.end == second.range.start);
            let has_gone_on =
                |first: &Pass| read(&ran[first.range.clone()]) != read(&ran[second.range.clone()]);
            second.number == 1 && first.is_some_and(has_gone_on)
        })?;
        let site = ran[second.range.start].site;
        let count = ran.iter().filter(|one| std::ptr::eq(one.site, site)).count();
        (count < PIECES && !read(&ran[second.range.clone()]).is_empty())
            .then_some(second.range.start)
    }

    /// The last test in the pass that looked at `blocker`, or else the last that looked at the board.
    fn collision_test(
        &self,
        ran: &Ran<'a>,
        before: &Variables,
        blocker: Option<usize>,
    ) -> Option<usize> {
        let reads =
            |one: &Snapshot| self.pieces_read(one, before).any(|piece| Some(piece) == blocker);
        let mut its_pass = inner_passes(ran).into_iter().filter(|pass| {
            let in_the_pass = &ran[pass.range.clone()];
            let is_its_turn = self.goes_through_the_pieces(in_the_pass[0], before)
                && Some(pass.number) == blocker;
            (is_its_turn || in_the_pass.iter().any(|one| reads(one)))
                && in_the_pass.iter().any(|one| is_a_test(one, ran[0].site.function))
        });
        if let Some(pass) = its_pass.next_back() {
            return last_test(&ran[..pass.range.end]);
        }
        let looks_at_the_board = |one: &&Snapshot| {
            let accesses: Vec<Access> =
                one.site.reads.iter().filter_map(|read| read.access(&one.variables)).collect();
            let is_the_board = |access: &Access| {
                let place = access.place();
                let is_marked = |other: &&Snapshot| {
                    other
                        .site
                        .writes
                        .iter()
                        .any(|write| write.name == place.name && !write.is_whole)
                };
                let table = place.outer().and_then(|table| table.value(&one.variables));
                let is_a_clear_mark = before.contains_key(&place.name)
                    && table.is_none_or(could_be_marks)
                    && access
                        .value(&one.variables)
                        .is_some_and(|value| value == false || value == 0);
                let is_all_pieces = self.holds_the_pieces(place, &one.variables, before);
                match is_all_pieces {
                    true => {
                        reads(one)
                            || accesses
                                .iter()
                                .all(|other| other.place().outer().as_ref() != Some(place))
                    }
                    false => {
                        !place.keys.is_empty()
                            && self.pieces_read(one, before).next().is_none()
                            && (is_a_clear_mark || ran.iter().any(is_marked))
                    }
                }
            };
            is_a_test(one, ran[0].site.function) && accesses.iter().any(is_the_board)
        };
        let looks_at_two_pieces = |one: &&Snapshot| {
            is_a_test(one, ran[0].site.function) && self.pieces_read(one, before).count() > 1
        };
        ran.iter()
            .rposition(looks_at_the_board)
            .or_else(|| ran.iter().rposition(looks_at_two_pieces))
    }

    /// For a move that was not made, from what ran when its piece was tried.
    pub fn turned_away(&self, ran: &Ran<'a>, to: Square) -> Vec<Quote<'a>> {
        let is_own_jump = |one: &&&Snapshot| {
            matches!(one.site.role, Role::Jump(_)) && one.site.function == ran[0].site.function
        };
        let acted = ran.last().filter(is_own_jump).map(|one| Quote::of(one, Part::ActedOnThat));
        let part = if acted.is_some() { Part::TurnedItAway } else { Part::LedToNoMove };
        let deciding = deciding_test(ran).map(|index| Quote::of(ran[index], part));
        let named =
            naming_the_square(ran, to).map(|index| Quote::of(ran[index], Part::RanForTheMove));
        deciding.into_iter().chain(named).chain(acted).collect()
    }

    /// For a move whose piece was never tried.
    pub fn never_tried(&self, stage: &Stage, knows_the_pieces: bool) -> Vec<Quote<'a>> {
        let (work, tries) = (self.work(stage), self.tries(stage));
        let Some(&first) = work.first() else { return Vec::new() };
        let mut tried = tries.iter().flat_map(|one| &one.ran);
        let may_be_another_piece = self.roster.keys.is_empty()
            || tried.any(|one| self.reads_a_piece(one, &first.variables));
        if self.has_one_try_a_turn() && may_be_another_piece && work.len() > 1 {
            return Vec::new();
        }
        let last_try = tries.last().filter(|_| !self.has_one_try_a_turn());
        let ran = last_try.map_or(&work, |attempt| &attempt.ran);
        let jump = ran
            .iter()
            .rposition(|one| one.site.function == first.site.function)
            .map(|index| (index, ran[index].site.role));
        let condition = |index: usize, part| {
            let test = ran[..index].iter().rfind(|one| {
                matches!(one.site.role, Role::Test { .. })
                    && Some(one.site.line) == ran[index].site.guard
            });
            test.map(|test| Quote::of(test, part))
        };
        let has_looped = work.iter().any(|one| matches!(one.site.role, Role::Choice));
        let quotes = match (jump, last_try) {
            (Some((index, Role::Jump(word))), Some(_))
                if word != Word::Continue && ends_its_loop(ran, index) =>
            {
                [
                    Some(Quote::of(ran[index], Part::EndedTheLoop(word))),
                    condition(index, Part::IsItsCondition),
                ]
            }
            (_, Some(attempt))
                if knows_the_pieces && tries.iter().all(|one| one.piece.is_some()) =>
            {
                [Some(Quote::at(attempt.ran[0].site.line, Part::LoopsTooLittle)), None]
            }
            (Some((index, Role::Jump(word))), None) if !has_looped => [
                condition(index, Part::GaveUpTheTurn),
                Some(Quote::of(ran[index], Part::EndedTheTurn(word))),
            ],
            _ if matches!(first.site.role, Role::PassComplete(_)) && work.len() == 1 => {
                [Some(Quote::at(first.site.line, Part::LoopsTooLittle)), None]
            }
            _ => [
                last_test(&work)
                    .filter(|_| !has_looped)
                    .map(|test| Quote::of(work[test], Part::WasTheLastTest)),
                None,
            ],
        };
        quotes.into_iter().flatten().collect()
    }
}

/// Marks are flags, counts or the numbers of pieces. A table of squares has larger numbers.
fn could_be_marks(table: &Value) -> bool {
    let is_small = |item: &Value| item.as_u64().is_none_or(|number| number <= PIECES as u64);
    table.as_array().is_none_or(|items| items.iter().all(is_small))
}

/// A `break` may have ended only a loop within the pass.
fn ends_its_loop(ran: &[&Snapshot], jump: usize) -> bool {
    ran[jump].site.role != Role::Jump(Word::Break)
        || ran[jump].site.own_loop == Some(ran[0].site.span.start)
}
