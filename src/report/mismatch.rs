//! What a check says of a failing case.

use super::Text;
use super::notes::Remark;
use super::text::visible;
use super::words::{counted, thousands};
use crate::check::judge::{Checker, Difference, Mismatch, Origin, Sample};
use crate::check::judge::{Verdict, Witness, first_difference};

/// A longer text is cut on the screen.
const MOST_LINES: usize = 20;
/// Shown above the place where a long output differs.
const LINES_BEFORE: usize = 3;
const WIDEST_LINE: usize = 120;

/// The part of a line that begins at `from`, with `...` for what is left out.
fn part_of(line: &str, from: usize) -> String {
    let part: String = line.chars().skip(from).take(WIDEST_LINE).collect();
    let dots = |is_cut| if is_cut { "..." } else { "" };
    visible(&format!("{}{part}{}", dots(from > 0), dots(line.chars().count() > from + WIDEST_LINE)))
}

pub fn beginning_of(title: &str, text: &str) -> Remark {
    lines_from(0, title, text)
}

fn lines_from(first: usize, title: &str, text: &str) -> Remark {
    let mut quoted =
        Vec::from_iter((first > 0).then(|| format!("... (from line {})", thousands(first + 1))));
    quoted.extend(text.lines().skip(first).take(MOST_LINES).map(|line| part_of(line, 0)));
    match text.lines().count() {
        0 => quoted.push("(nothing)".into()),
        count if count <= first + MOST_LINES => {}
        count => quoted.push(format!("... ({} lines in all)", thousands(count))),
    }
    Remark { sentence: title.into(), quoted }
}

pub fn texts(mismatch: &Mismatch, verdict: Verdict) -> Vec<Remark> {
    let Mismatch { input, expected, actual, case, .. } = mismatch;
    let line =
        difference_in(mismatch, verdict).map(|place| place.line).filter(|&line| line >= MOST_LINES);
    let first = line.map_or(0, |line| line - LINES_BEFORE);
    let before = [beginning_of("input", input), lines_from(first, "expected", expected)];
    // The answer comes at the end of an output that has debug prints.
    let actual = match case.checker {
        Checker::Numbers if !actual.is_empty() => Remark::quoting("actual", actual),
        _ => lines_from(first, "actual", actual),
    };
    before.into_iter().chain(witnesses(&case.witnesses)).chain([actual]).collect()
}

/// Many inputs begin with a number of test cases. That is only a guess, and is worded as one.
fn its_test_case(Mismatch { input, expected, .. }: &Mismatch, line: usize) -> Option<Remark> {
    let cases: usize = input.lines().next()?.trim().parse().ok().filter(|&cases| cases > 1)?;
    let each = |lines: usize| (lines > 0 && lines.is_multiple_of(cases)).then(|| lines / cases);
    let (length, place) =
        (each(input.lines().count() - 1)?, line / each(expected.lines().count())?);
    let first = 1 + place * length;
    let title = format!(
        "If the input is {} of {} each, that is in case {}:",
        counted(cases, "test case"),
        counted(length, "line"),
        thousands(place + 1)
    );
    let lines = input.lines().skip(first).take(length.min(MOST_LINES)).map(|line| part_of(line, 0));
    let quoted = lines.chain((length > MOST_LINES).then(|| "...".into())).collect();
    (place < cases && first + length > MOST_LINES).then_some(Remark { sentence: title, quoted })
}

/// Where the outputs first differ, and where the input came from.
pub fn on_the_input(mismatch: &Mismatch, verdict: Verdict) -> Vec<Remark> {
    let Some(origin) = origin(&mismatch.case.origin) else { return Vec::new() };
    let mut remarks = Vec::new();
    if let Some(place) = difference_in(mismatch, verdict) {
        remarks.push(at_the_difference(mismatch, &place));
        remarks.extend(its_test_case(mismatch, place.line));
    }
    remarks.push(Remark::new(format!("The input is {origin}.")));
    remarks
}

fn origin(of_the_input: &Origin) -> Option<String> {
    Some(match of_the_input {
        Origin::BuiltIn => return None,
        Origin::CommandLine => "from --case".into(),
        Origin::File(name) => visible(name),
        Origin::Generated { generator, arguments } => format!(
            "from {}, with seed {} and size {}",
            visible(generator),
            arguments.seed,
            arguments.size
        ),
        Origin::Shrunk(first) => {
            format!("a simpler form of the first that failed, which is {}", origin(first)?)
        }
    })
}

fn difference_in(
    Mismatch { expected, actual, case, .. }: &Mismatch,
    verdict: Verdict,
) -> Option<Difference> {
    // There, debug prints are passed over, and only the end of a long output is kept.
    let is_out_of_step = matches!(case.checker, Checker::Numbers)
        && expected.lines().count() < actual.lines().count();
    let is_by_line = verdict == Verdict::WrongAnswer && case.is_ordered() && !is_out_of_step;
    first_difference(expected.lines(), actual.lines()).filter(|_| is_by_line)
}

fn at_the_difference(Mismatch { expected, actual, .. }: &Mismatch, place: &Difference) -> Remark {
    let is_near_the_start = place.offsets[0] < WIDEST_LINE / 2;
    let shown = |text: &str, offset: usize| {
        let Some(line) = text.lines().nth(place.line) else { return "(no such line)".into() };
        let before = line[..offset].chars().count().saturating_sub(WIDEST_LINE / 4);
        format!("\"{}\"", part_of(line, if is_near_the_start { 0 } else { before }))
    };
    let is_plain_to_see = is_near_the_start && !expected.contains('\n') && !actual.contains('\n');
    let both = [
        format!("expected  {}", shown(expected, place.offsets[0])),
        format!("actual    {}", shown(actual, place.offsets[1])),
    ];
    Remark {
        sentence: format!("The outputs first differ on line {}.", thousands(place.line + 1)),
        quoted: if is_plain_to_see { Vec::new() } else { both.into() },
    }
}

pub fn unmatched([missing, extra]: &[Sample; 2]) -> Remark {
    let mut quoted = Vec::new();
    for (label, Sample { first, count }) in [("missing", missing), ("extra  ", extra)] {
        quoted.extend(first.iter().map(|line| format!("{label}  \"{}\"", part_of(line, 0))));
        quoted.extend(
            (*count > first.len()).then(|| format!("{label}  ... ({} in all)", thousands(*count))),
        );
    }
    Remark {
        sentence: "These lines have no partner in the other output. Repeats count.".into(),
        quoted,
    }
}

/// How each line of the answer is reached.
pub fn witnesses(all: &[Witness]) -> Option<Remark> {
    let quoted = all.iter().flat_map(|witness| witness.lines.clone()).collect();
    Some(Remark { sentence: all.first()?.caption.into(), quoted })
}

/// For `yut solve --show`.
pub fn best_choice(all: &[Witness]) -> Text {
    Text::default().remarks(witnesses(all)).done()
}
