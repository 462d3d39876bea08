//! How many calls a search makes, and what else the counts show.

use super::rows::short;
use crate::check::trace::inspection::{Rung, Work};
use crate::check::trace::{Commonest, Copying, Counts};
use crate::report::Text;
use crate::report::notes::Remark;
use crate::report::words::{counted, thousands};

/// With fewer calls than this, no waste is worth a word.
const NOTABLE_CALLS: usize = 100;
/// An answer that is reached this often is.
const OFTEN: usize = 10;

fn calls(count: usize, is_exact: bool) -> String {
    format!("{}{}", if is_exact { "" } else { "at least " }, thousands(count))
}

pub fn add(text: &mut Text, Work { counts, rung, ladder }: &Work) {
    if let Some((caption, rungs)) = ladder {
        text.paragraph(&format!("On {caption}:"));
        text.verbatim("  ", &format!("{:>4}{:>20}{:>16}", "n", "your calls", "our solver's"));
        for rung in rungs {
            let (yours, ours) = (calls(rung.calls, rung.is_exact), thousands(rung.ours));
            text.verbatim("  ", &format!("{:>4}{yours:>20}{ours:>16}", rung.size));
        }
    }
    text.paragraph(&match rung {
        Some(Rung { size, calls: yours, is_exact, ours }) if rung.is_some_and(|it| it.is_wasteful()) => {
            format!("At n = {size}, it makes {} times as many calls as ours. A judge may find that too slow.", calls(yours / ours.max(&1), *is_exact))
        }
        Some(Rung { size, .. }) => format!("At n = {size}, it makes {} calls.", calls(counts.calls, counts.is_exact)),
        None if counts.is_exact => format!("It made {}.", counted(counts.calls, "call")),
        None => format!("It made {} calls.", calls(counts.calls, false)),
    });
    text.remarks(findings(counts).into_iter().map(|(sentence, _)| Remark::new(sentence)));
}

/// The commands that print a remedy.
pub fn pages(work: &Work) -> Vec<String> {
    let mut pages = Vec::from_iter(findings(&work.counts).into_iter().map(|(_, page)| page));
    if pages.is_empty()
        && (work.rung.is_some() || (!work.counts.is_exact && work.counts.keyed >= NOTABLE_CALLS))
    {
        pages.push("cut-early");
    }
    pages.iter().map(|page| format!("yut read {page}")).collect()
}

/// Each sentence, with the page of its remedy.
fn findings(counts: &Counts) -> Vec<(String, &'static str)> {
    let Counts { keyed, repeats, commonest, copying, .. } = counts;
    let these = |number: usize| match number == counts.calls && counts.is_exact {
        true => format!("its {} calls", thousands(number)),
        false => format!("its first {} calls", thousands(number)),
    };
    let mut found = Vec::new();
    if let Some(Commonest { item, line, times }) = commonest.as_ref().filter(|it| it.times >= OFTEN)
    {
        let sentence = format!(
            "In {}, line {line} saved the same answer, {}, {} times. That is waste if it is wanted only once.",
            these(*keyed),
            short(item),
            thousands(*times)
        );
        found.push((sentence, "skip-equal-choices"));
    }
    if 2 * repeats > *keyed {
        let sentence = format!(
            "Of {}, {} ({}%) repeat an earlier call, with the same state.",
            these(*keyed),
            thousands(*repeats),
            100 * repeats / keyed
        );
        found.push((sentence, "memo"));
    }
    if let Some(Copying { name, line, is_an_argument, size, times, calls }) = copying {
        let how = match is_an_argument {
            true => format!("Line {line} takes `{name}` by value, so each call gets a copy"),
            false => format!(
                "In {}, line {line} copied `{name}` {} times",
                these(*calls),
                thousands(*times)
            ),
        };
        found
            .push((format!("{how}. It holds up to {} values.", thousands(*size)), "undo-not-copy"));
    }
    found.retain(|_| counts.calls >= NOTABLE_CALLS);
    found
}
