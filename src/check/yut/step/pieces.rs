//! Finds where a program keeps its pieces, by what changes when it makes a move.
//!
//! A *column* is one number for each piece, such as `pos[i]` or `horses[i].lane`. A piece's *code*
//! is its number in each column. No variable is trusted for its name or its size.

use std::collections::{BTreeMap, BTreeSet};

use super::legal::{Example, Tally};
use super::visits::Closeup;
use crate::check::syntax::{ADDRESS, Place, Value, Variables};
use crate::game::{Move, Pieces, Square};

/// A list of four pieces may be declared with room to spare.
const LIST_LENGTHS: std::ops::RangeInclusive<usize> = 4..=12;
/// A piece takes a few numbers to describe. A longer list is a row of some table.
const LONGEST_CODE: usize = 5;
/// As in `state.pieces[i]`, and in `pieces[i].at.lane`.
const DEEPEST: usize = 2;
/// No search has had to undo anything before it has made so many moves that score.
const CLEAN_MOVES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mover {
    Unknown,
    Nobody,
    Piece(usize),
    /// The same codes as after one move, but in another order.
    Reordered,
    Several,
}

pub type Encoding = Vec<Value>;

#[derive(Clone)]
pub struct Column {
    pub list: Place,
    inner_keys: Vec<String>,
}

impl Column {
    fn entries<'a>(&self, variables: &'a Variables) -> BTreeMap<String, &'a Value> {
        let entry = |mut item: Place| {
            let key = item.keys.last()?.clone();
            item.keys.extend(self.inner_keys.iter().cloned());
            Some((key, item.value(variables)?))
        };
        self.list
            .parts(variables)
            .into_iter()
            .filter(|item| !item.is_an_address())
            .filter_map(entry)
            .collect()
    }

    /// The keys of the entries that differ. `None` if it cannot be seen in both.
    pub fn changes(&self, before: &Variables, after: &Variables) -> Option<Vec<String>> {
        let (before, after) = (self.entries(before), self.entries(after));
        let differs = |key: &&String| before.get(*key) != after.get(*key);
        let is_seen = before.len() >= 4 && before.keys().eq(after.keys());
        is_seen.then(|| before.keys().filter(differs).cloned().collect())
    }

    /// How many of its numbers are new, wherever they stand.
    pub fn newcomers(&self, before: &Variables, after: &Variables) -> usize {
        let mut new: Vec<&Value> = self.entries(after).into_values().collect();
        for old in self.entries(before).into_values() {
            new.iter().position(|&value| value == old).map(|place| new.remove(place));
        }
        new.len()
    }
}

/// `place` and its parts, down to `depth` levels.
fn places_in(place: Place, variables: &Variables, depth: usize) -> Vec<Place> {
    let parts = place.parts(variables).into_iter().filter(|_| depth > 0);
    let parts =
        parts.take(*LIST_LENGTHS.end()).flat_map(|part| places_in(part, variables, depth - 1));
    [place].into_iter().chain(parts).collect()
}

fn columns_in(variables: &Variables) -> Vec<Column> {
    let mut columns = Vec::new();
    for list in variables.keys().flat_map(|name| places_in(Place::of(name), variables, DEEPEST)) {
        let items = list.parts(variables);
        let Some(item) = items.get(1).filter(|_| LIST_LENGTHS.contains(&items.len())) else {
            continue;
        };
        if item
            .value(variables)
            .and_then(Value::as_array)
            .is_some_and(|row| row.len() > LONGEST_CODE)
        {
            continue;
        }
        for leaf in places_in(item.clone(), variables, DEEPEST) {
            if leaf.value(variables).is_some_and(|value| !value.is_array() && !value.is_object()) {
                columns.push(Column {
                    list: list.clone(),
                    inner_keys: leaf.keys[item.keys.len()..].to_vec(),
                });
            }
        }
    }
    columns
}

/// Empty if the pieces were not found.
#[derive(Default)]
pub struct Roster {
    /// The first changes with nearly every move.
    pub columns: Vec<Column>,
    /// The index or key of each piece.
    pub keys: Vec<String>,
    /// The codes that pieces had when they stood on these squares, going by their points.
    pub labels: Vec<(Encoding, Square)>,
    /// The squares whose labels a later move bore out. Points alone cannot tell two 22s apart.
    pub confirmed: Vec<Square>,
}

/// An example, with the variables from before and after its move.
#[derive(Clone, Copy)]
struct Moved<'a> {
    step: Move,
    before: &'a Variables,
    after: &'a Variables,
}

impl Column {
    fn changes_in(&self, moved: &Moved) -> Vec<String> {
        self.changes(moved.before, moved.after).unwrap_or_default()
    }

    /// What most entries hold before any move, or after one.
    fn waiting<'a>(&self, early: &'a Variables) -> Option<&'a Value> {
        let entries: Vec<&Value> = self.entries(early).into_values().collect();
        entries
            .iter()
            .copied()
            .max_by_key(|&value| entries.iter().filter(|&&other| other == value).count())
    }

    /// Whether a move changes one entry at most, which begins as a waiting piece's and then goes on
    /// from there. A log's entries never go on, and a scratch list's change together.
    fn acts_like_pieces(&self, first_moves: &[Moved], all: &[Moved]) -> bool {
        let waiting = self.waiting(first_moves[0].before);
        let was_waiting =
            |moved: &Moved, key: &String| self.entries(moved.before).get(key).copied() == waiting;
        let fits = |moved: &Moved| match self.changes(moved.before, moved.after).as_deref() {
            Some([]) => true,
            Some([key]) => moved.step.from != Square::Start || was_waiting(moved, key),
            _ => false,
        };
        let goes_on = |moved: &Moved| matches!(&self.changes_in(moved)[..], [key] if !was_waiting(moved, key));
        // State that is not put back spoils the later examples, so only the earliest must all fit.
        let fitting = first_moves.iter().take_while(|moved| fits(moved)).count();
        fitting >= first_moves.len().clamp(2, CLEAN_MOVES) && all.iter().any(goes_on)
    }

    /// A table that is filled as the search goes has many rows, and one may change with a piece by chance.
    fn is_a_row_of_a_table(&self, variables: &Variables) -> bool {
        let table = self.list.outer().and_then(|table| table.value(variables)?.as_array());
        table.is_some_and(|rows| rows.len() > *LIST_LENGTHS.start())
    }

    /// Whether it holds addresses, and the pieces that wait share one.
    fn points_at_squares(&self, early: &Variables) -> bool {
        let waiting = self.waiting(early);
        let sharing = self.entries(early).into_values().filter(|&value| Some(value) == waiting);
        self.inner_keys.last().is_some_and(|key| key == ADDRESS) && sharing.count() > 1
    }

    /// Whether it is a part of the objects whose addresses `pointer` holds.
    fn is_beside(&self, pointer: &Column) -> bool {
        let object = &pointer.inner_keys[..pointer.inner_keys.len() - 1];
        self.list == pointer.list
            && self.inner_keys != pointer.inner_keys
            && self.inner_keys.starts_with(object)
    }

    /// Whether it changes, and only ever for the piece that `main` says has moved.
    fn goes_with(&self, main: &Column, all: &[Moved]) -> bool {
        let mut has_changed = false;
        let is_never_off = all.iter().all(|moved| {
            let (Some(ours), Some(theirs)) =
                (self.changes(moved.before, moved.after), main.changes(moved.before, moved.after))
            else {
                return main.changes(moved.before, moved.after).is_none();
            };
            has_changed |= theirs.len() <= 1 && ours.len() == 1;
            theirs.len() > 1
                || ours.is_empty()
                || ours == theirs
                || (theirs.is_empty() && ours.len() == 1)
        });
        is_never_off && has_changed
    }
}

impl Roster {
    pub fn find(closeup: &Closeup, tally: &Tally) -> Option<Roster> {
        let moved = |&Example { step, before, after }: &Example| {
            Some(Moved {
                step,
                before: closeup.variables(Some(before))?,
                after: closeup.variables(Some(after))?,
            })
        };
        let first_moves: Vec<Moved> = tally.first_moves.iter().filter_map(moved).collect();
        let all: Vec<Moved> =
            tally.first_moves.iter().chain(&tally.landings).filter_map(moved).collect();
        let &Moved { before: early, after: sample, .. } = first_moves.first()?;
        let keys_of = |column: &Column| {
            let changed = all.iter().flat_map(|moved| column.changes_in(moved)).collect();
            four_keys(column.entries(sample).into_keys().collect(), changed)
        };
        let mut columns = columns_in(sample);
        let candidates = columns
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, column)| column.acts_like_pieces(&first_moves, &all));
        let hits = |column: &Column| {
            all.iter().filter(|moved| column.changes_in(moved).len() == 1).count()
        };
        let candidates =
            candidates.filter_map(|(index, column)| Some((hits(column), index, keys_of(column)?)));
        let (_, main, keys) = candidates.max_by_key(|&(hits, ..)| hits)?;
        let main = columns.remove(main);
        // A saved best can change with a piece by chance, but the search never reads it.
        let is_used = |name: &String| *name == main.list.name || closeup.search_reads(name);
        columns.retain(|column| {
            !column.is_a_row_of_a_table(sample)
                && column.goes_with(&main, &all)
                && is_used(&column.list.name)
        });
        // Where pieces point at squares, a square's own flags are no part of a piece.
        let pointer =
            [&main].into_iter().chain(&columns).find(|column| column.points_at_squares(early));
        if let Some(pointer) = pointer.cloned() {
            columns.retain(|column| !column.is_beside(&pointer));
        }
        let waiting = [&main]
            .into_iter()
            .chain(&columns)
            .map(|column| column.waiting(early).cloned().unwrap_or_default());
        let labels = vec![(waiting.collect(), Square::Start)];
        columns.insert(0, main);
        let mut roster = Roster { columns, keys, labels, confirmed: Vec::new() };
        let coded = |&Moved { step, before, after }: &Moved| {
            let Mover::Piece(piece) = roster.mover(Some(before), Some(after)) else { return None };
            Some((roster.code(before, piece), step, roster.code(after, piece)))
        };
        let moves: Vec<(Encoding, Move, Encoding)> = all.iter().filter_map(coded).collect();
        // A wrong move can score what another piece's move would. Then it began on another square.
        for (old, step, new) in moves {
            let squares = roster.squares_of(&old);
            if squares.is_empty() || squares.contains(&step.from) {
                roster.labels.push((new, step.to));
                // Both 22s lead to a 24.
                roster.confirmed.extend((step.to.points() != 24).then_some(step.from));
            }
        }
        Some(roster)
    }

    pub fn mover(&self, before: Option<&Variables>, after: Option<&Variables>) -> Mover {
        let (Some(main), Some(before), Some(after)) = (self.columns.first(), before, after) else {
            return Mover::Unknown;
        };
        let changes = self.columns.iter().filter_map(|column| column.changes(before, after));
        let changes: Vec<String> = changes.flatten().collect::<BTreeSet<_>>().into_iter().collect();
        match &changes[..] {
            _ if main.changes(before, after).is_none() => Mover::Unknown,
            [] => Mover::Nobody,
            [key] => {
                self.keys.iter().position(|other| other == key).map_or(Mover::Several, Mover::Piece)
            }
            _ if self.columns.iter().all(|column| column.newcomers(before, after) <= 1)
                && main.changes(before, after).is_some_and(|changes| changes.len() > 1) =>
            {
                Mover::Reordered
            }
            _ => Mover::Several,
        }
    }

    /// The pieces that are not on the start.
    pub fn pieces_out(&self, variables: Option<&Variables>) -> impl Iterator<Item = usize> {
        let is_out = move |&piece: &usize| {
            let code = variables
                .map(|all| self.code(all, piece))
                .filter(|code| !code.contains(&Value::Null));
            code.is_some_and(|code| !self.squares_of(&code).contains(&Square::Start))
        };
        (0..self.keys.len()).filter(is_out)
    }

    /// The piece that made the first move, if that was made before the search began.
    pub fn only_one_out(&self, variables: Option<&Variables>) -> Mover {
        match self.pieces_out(variables).collect::<Vec<_>>()[..] {
            [] => Mover::Unknown,
            [piece] => Mover::Piece(piece),
            _ => Mover::Several,
        }
    }

    pub fn code(&self, variables: &Variables, piece: usize) -> Encoding {
        let entry =
            |column: &Column| column.entries(variables).get(&self.keys[piece]).copied().cloned();
        self.columns.iter().map(|column| entry(column).unwrap_or_default()).collect()
    }

    pub fn squares_of(&self, code: &Encoding) -> Vec<Square> {
        self.labels.iter().filter(|(label, _)| label == code).map(|&(_, square)| square).collect()
    }

    /// `None` unless each piece's code can stand for one square only.
    pub fn position(&self, variables: &Variables) -> Option<Pieces> {
        let square = |piece| {
            let squares = self.squares_of(&self.code(variables, piece));
            let is_sure = |square: &Square| {
                squares.iter().all(|other| other == square)
                    && (square.points() != 22 || self.confirmed.contains(square))
            };
            squares.first().copied().filter(is_sure)
        };
        (0..self.keys.len()).map(square).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    pub fn has_label_for(&self, square: Square) -> bool {
        self.labels.iter().any(|&(_, labelled)| labelled == square)
    }
}

/// The four keys in a row that hold all that `moved`. A list may count its pieces from 1.
fn four_keys(mut keys: Vec<String>, moved: BTreeSet<String>) -> Option<Vec<String>> {
    keys.sort_by_key(|key| key.parse::<usize>().ok());
    let first =
        keys.iter().position(|key| moved.contains(key))?.min(1).min(keys.len().checked_sub(4)?);
    let four = keys[first..first + 4].to_vec();
    moved.iter().all(|key| four.contains(key)).then_some(four)
}
