//! What a check says of the inputs, answers and helpers that a learner gave.

use super::Text;
use super::mismatch::beginning_of;
use super::notes::{Remark, remark};
use super::text::visible;
use super::words::{counted, thousands};
use crate::check::judge::{HelperFailed, SourceNote};

const MOST_FILES_NAMED: usize = 8;

pub fn agreed(tests: usize, generated: usize, with: Option<&str>) -> Remark {
    let kinds = [(tests, "test"), (generated, "generated input")];
    let inputs = kinds.into_iter().filter(|(count, _)| *count > 0);
    let inputs = Vec::from_iter(inputs.map(|(count, kind)| counted(count, kind))).join(" and ");
    let with = with.map_or("the stored answers".into(), visible);
    Remark::new(format!("It agreed with {with} on {inputs}. That is no proof."))
}

pub fn on_a_source(note: &SourceNote) -> Remark {
    match note {
        SourceNote::Unpaired(files) => {
            let mut quoted =
                Vec::from_iter(files.iter().take(MOST_FILES_NAMED).map(|file| visible(file)));
            quoted.extend(
                (files.len() > MOST_FILES_NAMED).then(|| format!("... ({} in all)", files.len())),
            );
            Remark {
                sentence:
                    "These files are not one of a pair, or lead nowhere, so they were left out:"
                        .into(),
                quoted,
            }
        }
        SourceNote::FewDifferentInputs { generator, different: 1 } => Remark::new(format!(
            "{} printed the same input every time. Its two arguments are a seed and a size: use them to vary it.",
            visible(generator)
        )),
        SourceNote::FewDifferentInputs { generator, different } => Remark::new(format!(
            "{} printed only {different} different inputs.",
            visible(generator)
        )),
        SourceNote::GrowsWithItsSeed { generator, seeds, lengths } => Remark::new(format!(
            "{} seems to take its first argument for a size: it printed {} for {}, and {} for {}. The first argument is a seed, and the size is the second.",
            visible(generator),
            counted(lengths[0], "byte"),
            seeds[0],
            thousands(lengths[1]),
            seeds[1]
        )),
        SourceNote::PrintsItsSeed(generator) => Remark::new(format!(
            "{} prints its first argument. That is a seed, which rises with every input. If you want a size, use the second argument.",
            visible(generator)
        )),
        SourceNote::IgnoresItsSeed(generator) => Remark::new(format!(
            "{} prints another input when it gets that seed again. To keep this one, use --save DIR.",
            visible(generator)
        )),
        SourceNote::OneAnswer { by, answer, inputs, may_ignore_stdin } => beginning_of(
            &format!(
                "{} gave the same answer to all {} inputs. Check {}that the inputs are not too easy:",
                visible(by),
                thousands(*inputs),
                if *may_ignore_stdin { "that it reads standard input, and " } else { "" }
            ),
            answer,
        ),
        SourceNote::Silent(right) => Remark::new(format!(
            "{} printed nothing for this input. If that is not the answer, make it print its result.",
            visible(right)
        )),
        SourceNote::RejectsTheAnswer(checker) => Remark::new(format!(
            "{} rejects the expected output too, so the fault may be in the checker.",
            visible(checker)
        )),
        SourceNote::HelperFailedLater(what) => Remark::new(format!(
            "The search for a shorter input ended early: {}.",
            what.replace(char::is_control, " ")
        )),
    }
}

pub fn helper_failed(HelperFailed { what, quotes, stderr, notes }: &HelperFailed) -> Text {
    let said = (!stderr.is_empty()).then(|| Remark::quoting("Its standard error said:", stderr));
    Text::default()
        .line(&format!("error: {}.", what.replace(char::is_control, " ")))
        .remarks(quotes.iter().map(|(title, quote)| beginning_of(title, quote)).chain(said))
        .remarks(notes.iter().map(remark))
        .line("This is no verdict on your own program.")
        .done()
}
