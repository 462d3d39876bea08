//! What a check shows of the program's own search: its tree on the failing input, or its work.

use std::collections::HashMap;
use std::time::Duration;

use anyhow::Result;

use super::judge::{Checker, ListDifference, Mismatch, Note, Ruling, Verdict, lines_of};
use super::problems::{Ladder, Problem};
use super::program::{Limits, Program, SpooledText};
use super::trace::inspection::{FEW_CALLS, Inspection, MANY_TIMES, Rung, Shown, Work};
use super::trace::{Answers, Counts, MOST_KEYED, Recording, Trace, Tracer, Untraced, Value};

/// A traced run of a check ends at either of these.
const MOST_CALLS: usize = 250_000;
const MOST_TIME: Duration = Duration::from_secs(2);
/// A longer output is not compared line by line.
const LONGEST_OUTPUT: usize = 8 << 10;

pub struct Inspector<'a> {
    pub program: &'a Program,
    pub problem: &'a Problem,
    pub limits: Limits,
    pub wants_a_tree: bool,
    /// Whether the problem's own inputs were run. A learner's case says nothing of the others.
    pub climbs: bool,
}

impl Inspector<'_> {
    pub fn inspect(&self, ruling: &Ruling) -> Result<Inspection> {
        // Alone, such a call is right.
        let needs_another_call =
            |note: &Note| matches!(note, Note::LeftFromLastCall(_) | Note::FailsOnlyAfter(_));
        let is_worth_it = match ruling.verdict {
            Verdict::Accepted => self.climbs && !self.problem.ladders.is_empty(),
            Verdict::TimeLimit => true,
            Verdict::ExtraOutput | Verdict::CompileError => false,
            _ => {
                self.wants_a_tree
                    && !ruling
                        .notes
                        .iter()
                        .any(|note| needs_another_call(note) || note.is_only_a_variation())
            }
        };
        if !is_worth_it {
            return Ok(Inspection::default());
        }
        let tracer = match (Tracer::build(self.program)?, &ruling.mismatch) {
            (Ok(tracer), _) => tracer,
            (Err(reason), failure) => {
                return Ok(Inspection { tree: failure.as_ref().map(|_| Err(reason)), work: None });
            }
        };
        let Some(failure) = &ruling.mismatch else {
            let work = self.climb(&tracer, false)?;
            return Ok(Inspection { tree: None, work });
        };
        let is_slow = ruling.verdict == Verdict::TimeLimit;
        match self.tree(&tracer, failure, is_slow)? {
            Ok(Shown { trace: Trace { counts, .. }, evidence })
                if is_slow && evidence.is_empty() && counts.calls > FEW_CALLS =>
            {
                let work =
                    self.climb(&tracer, true)?.unwrap_or(Work { counts, rung: None, ladder: None });
                Ok(Inspection { tree: None, work: Some(work) })
            }
            shown => Ok(Inspection { tree: Some(shown), work: None }),
        }
    }

    pub fn tree(
        &self,
        tracer: &Tracer,
        failure: &Mismatch,
        has_keys: bool,
    ) -> Result<Result<Shown, Untraced>> {
        let recording = Recording { has_steps: true, has_keys, most_calls: MOST_CALLS };
        let trace = tracer.run(&failure.case.input, self.limits(), recording)?;
        Ok(trace.and_then(|trace| trace.explained(&failure.finished, Some(&answers(failure)))))
    }

    pub fn limits(&self) -> Limits {
        Limits { time: self.limits.time.min(MOST_TIME), ..self.limits }
    }

    pub fn counts(&self, tracer: &Tracer, input: &str, is_detailed: bool) -> Result<Counts> {
        let recording =
            Recording { has_steps: is_detailed, has_keys: is_detailed, most_calls: MOST_CALLS };
        let trace = tracer.run(&SpooledText::new(input)?, self.limits(), recording)?;
        Ok(trace.map(|trace| trace.counts).unwrap_or_default())
    }

    /// Counts on the ladder where it does worst. Unless `is_slow`, only if that is wasteful.
    pub fn climb(&self, tracer: &Tracer, is_slow: bool) -> Result<Option<Work>> {
        let rung = |ladder: &Ladder, (size, ours): (usize, usize)| -> Result<Rung> {
            let Counts { calls, is_exact, .. } =
                self.counts(tracer, &(ladder.input)(size), false)?;
            Ok(Rung { size, calls, is_exact, ours })
        };
        let mut tops = Vec::new();
        for ladder in self.problem.ladders {
            let sizes = ladder
                .sizes
                .iter()
                .map(|&size| (size, self.problem.calls_for(&(ladder.input)(size))));
            let mut sizes =
                Vec::from_iter(sizes.take_while(|(_, ours)| MANY_TIMES * ours < MOST_CALLS));
            if let Some(top) = sizes.pop() {
                tops.push((ladder, sizes, rung(ladder, top)?));
            }
        }
        let worst = tops
            .into_iter()
            .max_by_key(|(.., top)| (top.is_wasteful(), top.calls / top.ours.max(1)));
        let Some((ladder, lower, top)) =
            worst.filter(|(.., top)| top.is_wasteful() || (is_slow && top.calls > 0))
        else {
            return Ok(None);
        };
        let mut rungs = Vec::new();
        for size in lower {
            rungs.push(rung(ladder, size)?);
        }
        rungs.push(top);
        // The largest one whose calls can all be compared.
        let wasteful = || rungs.iter().copied().filter(Rung::is_wasteful);
        let telling =
            wasteful().rfind(|rung| rung.calls <= MOST_KEYED).or(wasteful().next()).unwrap_or(top);
        let counts = self.counts(tracer, &(ladder.input)(telling.size), true)?;
        let counts = Counts { calls: telling.calls, is_exact: telling.is_exact, ..counts };
        Ok(Some(Work { counts, rung: Some(telling), ladder: Some((ladder.caption, rungs)) }))
    }
}

fn answers(Mismatch { lists, case, expected, actual, .. }: &Mismatch) -> Answers {
    if let Some(ListDifference { missing, extra, twice }) = lists.as_deref() {
        let [missing, extra, twice] = [missing, extra, twice]
            .map(|items| items.iter().take(100).map(|item| Value::read(item)).collect());
        let is_unordered = matches!(case.checker, Checker::Values { free: 2.. });
        return Answers { missing, extra, twice, is_unordered };
    }
    let is_a_list = matches!(case.checker, Checker::Text | Checker::AnyOrder)
        && lines_of(expected).nth(1).is_some()
        && !case.has_a_tolerance()
        && expected.len().max(actual.len()) < LONGEST_OUTPUT;
    if is_a_list { printed_answers(expected, actual) } else { Answers::default() }
}

fn printed_answers(expected: &str, actual: &str) -> Answers {
    let lines = |text| {
        Vec::from_iter(lines_of(text).map(|line| Vec::from_iter(line.split_whitespace()).join(" ")))
    };
    let (expected, actual) = (lines(expected), lines(actual));
    let mut times: HashMap<&str, [usize; 2]> = HashMap::new();
    for (side, lines) in [&expected, &actual].into_iter().enumerate() {
        lines.iter().for_each(|line| times.entry(line).or_default()[side] += 1);
    }
    let those = |lines: &[String], is_one: fn([usize; 2]) -> bool| {
        Vec::from_iter(
            lines.iter().filter(|line| is_one(times[line.as_str()])).cloned().map(Value::Text),
        )
    };
    Answers {
        missing: those(&expected, |[_, printed]| printed == 0),
        extra: those(&actual, |[due, _]| due == 0),
        twice: those(&actual, |[due, printed]| due == 1 && printed > 1),
        is_unordered: false,
    }
}
