//! A learner's search beside the same search with a fix, in step until they first differ.

use std::ops::Range;

use super::banner::Banner;
use super::fix::Excerpt;
use super::listing::Listing;
use super::quoted;
use super::search::{MOST_OUTER_CALLS, frames, is_worth_a_frame, window};
use super::story::{Listings, Side, Story, WAITING};
use crate::check::repair::{Effect, Outcome};
use crate::check::trace::{CallTree, Difference, Trace};
use crate::practice::diff::{Pair, faulty};
use crate::report::fix::effect::{Parting, parting};
use crate::report::notes::on_one_line;

/// A step of each side. One that has none waits.
type Row = [Option<usize>; 2];

/// `None` unless both have made a call by the time that they differ.
pub fn of_a_fix(outcome: &Outcome) -> Option<Story> {
    let Some(Effect::Differs(contrast)) = &outcome.effect else { return None };
    let (traces, Parting { before, after, .. }) = (&contrast.traces, parting(contrast)?);
    let trees = traces.each_ref().map(|trace| &trace.tree);
    let (all, parts_at) = rows(trees, contrast.difference.as_ref()?);
    let Range { start, end } = window(parts_at, all.len());
    let first_step = all[start..].iter().find_map(|row| row[0])?;
    let outer = trees[0].ancestry(trees[0].steps[first_step].call).take(MOST_OUTER_CALLS);
    let outer = Vec::from_iter(outer.map(|call| Some(trees[0].calls[call].steps[0])));
    let mut rows = Vec::from_iter(all[..start].iter().filter(|row| outer.contains(&row[0])));
    let parts_at = rows.len() + parts_at - start;
    rows.extend(&all[start..end]);
    rows.first()?.iter().try_for_each(|step| step.map(drop))?;

    let steps = [0, 1].map(|side| Vec::from_iter(rows.iter().map(|row| row[side])));
    let [wrong, right] = listings(traces, &steps);
    let side = |side: usize, title: &str, code: &Listing| Side {
        title: title.into(),
        answer: String::new(),
        waiting: WAITING,
        frames: frames(&traces[side], &steps[side], code, &[]),
    };
    let [old, new] = traces.each_ref().map(|trace| trace.source.text.replace('\t', "    ") + "\n");
    let is_whole = start == 0 && end == all.len() && trees.iter().all(|tree| tree.is_whole);
    let first =
        contrast.earlier.iter().map(|input| format!("{}, and then on ", on_one_line(input)));
    Some(Story {
        name: traces[0].source.name.clone(),
        group: None,
        summary: format!(
            "Your search on {}{}",
            String::from_iter(first),
            on_one_line(&contrast.input)
        ),
        rolls: None,
        opening: "Each step shows the variables just before the marked line runs.".into(),
        ending: if is_whole {
            "Both searches are over."
        } else {
            "This page holds only a part of the run."
        }
        .into(),
        first: Some(Banner {
            step: parts_at,
            title: "The first difference.",
            words: format!(
                "As it is, {before}. With the edit, {after}. From here on, each goes its own way."
            ),
            earlier: None,
        }),
        costly: None,
        asks_at: None,
        wrong: side(0, "As it is", &wrong),
        right: side(1, "With the edit", &right),
        code: vec![Listings {
            wrong,
            right,
            excerpts: vec![Excerpt {
                title: String::new(),
                lines: Pair { wrong: old, right: new }.fix(),
            }],
        }],
    })
}

/// The two begin and end each call on one row. Also gives the row at which they differ.
fn rows(trees: [&CallTree; 2], difference: &Difference) -> (Vec<Row>, usize) {
    let mut steps = trees.map(|tree| {
        (0..tree.steps.len()).filter(move |&step| is_worth_a_frame(tree, step)).peekable()
    });
    let side_by_side = |[ours, theirs]: [Vec<usize>; 2]| {
        (0..ours.len().max(theirs.len()))
            .map(move |at| [ours.get(at).copied(), theirs.get(at).copied()])
    };
    let mut rows = Vec::new();
    for place in 0..difference.events[0].len() {
        let ends = [0, 1].map(|side| difference.events[side][place].step(trees[side]));
        rows.extend(side_by_side([0, 1].map(|side| {
            Vec::from_iter(std::iter::from_fn(|| steps[side].next_if(|&it| Some(it) < ends[side])))
        })));
        let row = [0, 1].map(|side| steps[side].next_if(|&it| Some(it) == ends[side]));
        rows.extend((row != [None; 2]).then_some(row));
    }
    let parts_at = rows.len().saturating_sub(1);
    rows.extend(side_by_side(steps.map(Vec::from_iter)));
    (rows, parts_at)
}

fn listings(traces: &[Trace; 2], steps: &[Vec<Option<usize>>; 2]) -> [Listing; 2] {
    let texts = traces.each_ref().map(|trace| Vec::from_iter(trace.source.text.lines()));
    [0, 1].map(|side| {
        let Trace { source, tree, .. } = &traces[side];
        let lines = Vec::from_iter(steps[side].iter().flatten().map(|&step| tree.site(step).line));
        let mut listing = quoted::around(source, &[], &lines);
        for place in faulty(&texts[side], &texts[1 - side]) {
            let shown = place
                .lines
                .filter_map(|line| listing.numbers.iter().position(|it| *it == line + 1));
            match (side, place.is_gap) {
                (0, true) => listing.gaps.extend(shown),
                (0, false) => listing.faulty.extend(shown),
                (_, false) => listing.fixed.extend(shown),
                (_, true) => {}
            }
        }
        listing
    })
}
