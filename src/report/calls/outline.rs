//! Lays a tree of calls out as lines, folded around the calls that the evidence names.

use std::collections::{BTreeSet, HashSet, VecDeque};

use textwrap::core::display_width;

use super::evidence::{label, labelled};
use super::rows::Rows;
use crate::check::trace::inspection::Shown;
use crate::check::trace::{CallTree, Evidence, Refusal, Refused};
use crate::report::call::cut;
use crate::report::text::WIDTH;
use crate::report::words::counted;

/// A tree of up to this many lines is not folded, and a folded one has no more.
const MOST_LINES: usize = 26;
/// Of a longer way down to a call, only the two ends are shown.
const DEEPEST: usize = 9;
/// An unfolded tree is indented no further.
const MOST_INDENT: usize = 90;
const MOST_REFUSALS: usize = 4;
const FIRST_OF_ENDLESS: usize = 5;
const NOTES_BEGIN_BY: usize = 46;

pub struct Drawn {
    pub lines: Vec<String>,
    pub calls: usize,
}

struct Outline<'a> {
    shown: &'a Shown,
    tree: &'a CallTree,
    rows: Rows<'a>,
    /// The calls that the evidence names.
    labelled: Vec<usize>,
    focus: Vec<usize>,
    /// `None` if all are.
    visible: Option<BTreeSet<usize>>,
    /// The calls on the way to the focus that are passed over.
    elided: HashSet<usize>,
    /// For each call, how many are under it, with itself.
    sizes: Vec<usize>,
}

struct Line {
    text: String,
    notes: Vec<String>,
    /// What a line of its notes begins with.
    below: String,
}

/// A thing that is still to be drawn.
enum Item<'a> {
    Call(usize),
    Refusals(Vec<&'a Refused>),
    Folded(String),
}

pub fn draw(shown: &Shown, is_unfolded: bool) -> Drawn {
    let tree = &shown.trace.tree;
    let (rows, focus) = (Rows::new(&shown.trace), labelled(shown));
    let mut sizes = vec![1; tree.calls.len()];
    for (call, found) in tree.calls.iter().enumerate().rev() {
        found.parent.into_iter().for_each(|parent| sizes[parent] += sizes[call]);
    }
    let mut outline = Outline {
        labelled: focus.clone(),
        sizes,
        shown,
        tree,
        rows,
        focus,
        visible: None,
        elided: HashSet::new(),
    };
    if is_unfolded || tree.calls.len() <= MOST_LINES {
        let lines = outline.lines();
        if is_unfolded || lines.len() <= MOST_LINES {
            return Drawn { lines, calls: tree.calls.len() };
        }
    }
    if outline.focus.is_empty() {
        outline.focus.extend(first_to_leave_a_change(tree));
    }
    let mut visible = outline.needed();
    outline.visible = Some(visible.clone());
    let is_endless = matches!(shown.evidence[..], [Evidence::Endless { .. }]);
    for call in outline.by_nearness().into_iter().filter(|_| !is_endless) {
        outline.visible.get_or_insert_default().insert(call);
        if outline.lines().len() > MOST_LINES && !visible.is_empty() {
            break;
        }
        visible.insert(call);
    }
    let calls = visible.len();
    outline.visible = Some(visible);
    Drawn { lines: outline.lines(), calls }
}

/// With no evidence, this is the likeliest place to begin reading.
fn first_to_leave_a_change(tree: &CallTree) -> Option<usize> {
    let matters =
        |variable: usize| tree.plan.variables[variable].steers && !tree.collects(variable);
    let leaves = |&call: &usize| tree.changed(call).iter().any(|(variable, ..)| matters(*variable));
    (0..tree.calls.len()).filter(leaves).min_by_key(|&call| tree.calls[call].exit)
}

impl<'a> Outline<'a> {
    /// The calls on the way to the focus.
    fn needed(&mut self) -> BTreeSet<usize> {
        let tree = self.tree;
        if let [Evidence::Endless { innermost, .. }] = self.shown.evidence[..] {
            return tree
                .ancestry(innermost)
                .filter(|&call| tree.calls[call].depth < FIRST_OF_ENDLESS)
                .collect();
        }
        let mut needed = BTreeSet::new();
        for &call in &self.focus {
            let (way, depth) = (tree.ancestry(call).enumerate(), tree.calls[call].depth);
            needed.extend(
                way.filter(|&(up, _)| depth <= DEEPEST || up <= DEEPEST / 2 || up + 2 > depth)
                    .map(|(_, call)| call),
            );
        }
        let all = self.focus.iter().flat_map(|&call| tree.ancestry(call));
        self.elided = all.filter(|call| !needed.contains(call)).collect();
        needed
    }

    /// More calls to show, the most useful first. Each comes after its caller.
    fn by_nearness(&self) -> Vec<usize> {
        let tree = self.tree;
        if self.focus.is_empty() {
            let shallow = (0..tree.calls.len()).filter(|&call| tree.calls[call].depth <= DEEPEST);
            return shallow.take(MOST_LINES).collect();
        }
        let mut waiting = VecDeque::from_iter(self.focus.iter().copied());
        let (mut seen, mut found) = (HashSet::<usize>::from_iter(waiting.clone()), Vec::new());
        while let Some(call) = waiting.pop_front().filter(|_| found.len() < 3 * MOST_LINES) {
            found.push(call);
            let around = tree.calls[call].children.iter().copied().chain(tree.calls[call].parent);
            waiting.extend(around.filter(|call| !self.elided.contains(call) && seen.insert(*call)));
        }
        found
    }

    fn is_visible(&self, call: usize) -> bool {
        self.visible.as_ref().is_none_or(|visible| visible.contains(&call))
    }

    /// What goes under a call, or at the top, in the order in which it happened.
    fn items(&self, parent: Option<usize>) -> Vec<Item<'a>> {
        let tree = self.tree;
        let (children, refusals) = match parent {
            Some(call) => (tree.calls[call].children.clone(), &tree.calls[call].refusals[..]),
            None => (
                (0..tree.calls.len()).filter(|&call| tree.calls[call].parent.is_none()).collect(),
                &[][..],
            ),
        };
        let mut events =
            Vec::from_iter(children.into_iter().map(|call| (tree.calls[call].steps[0], Ok(call))));
        let is_a_focus = parent.is_some_and(|call| self.focus.contains(&call));
        let is_told = |refused: &&Refused| match refused.kind {
            Refusal::EndsTheCall => true,
            _ => is_a_focus || self.visible.is_none() || self.focus.is_empty(),
        };
        events.extend(refusals.iter().filter(is_told).map(|refused| (refused.step, Err(refused))));
        events.sort_by_key(|(step, _)| *step);
        let most = if self.visible.is_none() {
            usize::MAX
        } else {
            MOST_REFUSALS << usize::from(is_a_focus)
        };
        let (mut items, mut hidden, mut groups) = (Vec::new(), 0, 0);
        for (_, event) in events {
            match (event, items.last_mut()) {
                (Ok(call), _) if !self.is_visible(call) && !self.elided.contains(&call) => {
                    hidden += self.sizes[call]
                }
                (Err(_), _) if hidden > 0 && !is_a_focus => {}
                (Err(refused), Some(Item::Refusals(group)))
                    if hidden == 0 && self.are_alike(group[0], refused) =>
                {
                    group.push(refused)
                }
                (Err(_), _) if groups >= most => {
                    items.extend((groups == most).then(|| Item::Folded("... more tests".into())));
                    groups += 1;
                }
                _ => {
                    items.extend((hidden > 0).then(|| folded(std::mem::take(&mut hidden))));
                    groups += usize::from(event.is_err());
                    items.push(
                        event.map_or_else(|refused| Item::Refusals(vec![refused]), Item::Call),
                    );
                }
            }
        }
        items.extend((hidden > 0).then(|| folded(hidden)));
        items
    }

    fn are_alike(&self, first: &Refused, other: &Refused) -> bool {
        self.tree.steps[first.step].site == self.tree.steps[other.step].site
            && first.kind == other.kind
    }

    fn lines(&self) -> Vec<String> {
        let (mut lines, mut quoted) = (Vec::new(), HashSet::new());
        let mut waiting = Vec::from_iter(
            self.items(None).into_iter().rev().map(|item| (item, String::new(), String::new())),
        );
        while let Some((item, first, later)) = waiting.pop() {
            let plain = |text: String| Line { text, notes: Vec::new(), below: String::new() };
            let call = match item {
                Item::Call(call) => call,
                Item::Folded(words) => {
                    lines.push(plain(format!("{first}{words}")));
                    continue;
                }
                Item::Refusals(group) => {
                    lines.push(plain(format!("{first}{}", self.rows.refusals(&group))));
                    let line = self.tree.plan.gates[group[0].gate].line;
                    if quoted.insert(line) {
                        let room = WIDTH.saturating_sub(first.len() + 10).max(40);
                        lines.push(plain(format!(
                            "{first}   | {}",
                            cut(&self.shown.trace.source.line(line).text, room)
                        )));
                    }
                    continue;
                }
            };
            let mut items = if self.elided.contains(&call) {
                self.below_the_elided(call)
            } else {
                self.items(Some(call))
            };
            let is_drawn = |item: &Item| !matches!(item, Item::Refusals(_));
            let last = items.iter().rposition(is_drawn);
            let below = format!("{later}{}", if last.is_some() { "|    " } else { "     " });
            let mut line = Line { below, ..self.line(call, &first) };
            // Once its test has been quoted, a base case needs no row of its own.
            if let [Item::Refusals(group)] = &items[..]
                && group[0].kind == Refusal::EndsTheCall
                && quoted.contains(&self.tree.plan.gates[group[0].gate].line)
            {
                line.notes.push(self.rows.refusals(group));
                items.clear();
            }
            lines.push(line);
            let later = if later.len() > MOST_INDENT { later[..MOST_INDENT].into() } else { later };
            waiting.extend(items.into_iter().enumerate().rev().map(|(place, item)| {
                let goes_on = if last.is_some_and(|last| place < last) { "|  " } else { "   " };
                let branch = if !is_drawn(&item) {
                    goes_on
                } else if Some(place) == last {
                    "`- "
                } else {
                    "|- "
                };
                (item, format!("{later}{branch}"), format!("{later}{goes_on}"))
            }));
        }
        with_their_notes(lines)
    }

    fn line(&self, call: usize, indent: &str) -> Line {
        let (tree, below) = (self.tree, String::new());
        if self.elided.contains(&call) {
            return Line { text: format!("{indent}... more levels"), notes: Vec::new(), below };
        }
        let said = Vec::from_iter(
            tree.calls[call].children.iter().copied().filter(|&it| self.is_visible(it)),
        );
        let depth = if indent.len() > MOST_INDENT {
            format!("depth {}: ", tree.calls[call].depth)
        } else {
            String::new()
        };
        let label =
            label(&self.labelled, call).map_or(String::new(), |label| format!("  <- {label}"));
        Line {
            text: format!("{indent}{depth}{}{label}", self.rows.heading(call)),
            notes: self.rows.notes(call, &said),
            below,
        }
    }

    /// The first visible calls under one that is passed over.
    fn below_the_elided(&self, call: usize) -> Vec<Item<'a>> {
        let is_next = |&inner: &usize| {
            let mut above =
                self.tree.ancestry(inner).skip(1).take_while(|outer| self.elided.contains(outer));
            above.any(|outer| outer == call)
        };
        self.visible.iter().flatten().copied().filter(is_next).map(Item::Call).collect()
    }
}

fn folded<'a>(calls: usize) -> Item<'a> {
    Item::Folded(format!("... {}", counted(calls, "folded call")))
}

/// The notes stand in one column where they fit, and otherwise under their call.
fn with_their_notes(lines: Vec<Line>) -> Vec<String> {
    let widths = lines
        .iter()
        .filter(|line| !line.notes.is_empty())
        .map(|line| display_width(&line.text) + 3);
    let column = widths.filter(|&width| width <= NOTES_BEGIN_BY).max().unwrap_or(0);
    let mut laid_out = Vec::new();
    for Line { text, notes, below } in lines {
        let (width, joined) = (display_width(&text), notes.join("; "));
        let gap = column.saturating_sub(width).max(3);
        if notes.is_empty() || 2 + width + gap + display_width(&joined) <= WIDTH {
            laid_out.push(format!("{text}{}{joined}", " ".repeat(gap)));
        } else {
            let room = WIDTH.saturating_sub(2 + below.len()).max(WIDTH / 2);
            laid_out.push(text);
            laid_out
                .extend(textwrap::wrap(&joined, room).iter().map(|part| format!("{below}{part}")));
        }
    }
    laid_out
}
