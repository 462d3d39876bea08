//! The right answer to one input.

use anyhow::Result;

use crate::check::program::SpooledText;

/// What a right program prints.
#[derive(Clone, PartialEq)]
pub struct Answer {
    /// As [`tidy`] leaves it.
    pub text: SpooledText,
    /// `None` unless each line is one whole number.
    pub last_number: Option<i64>,
}

/// Without what no judge minds: spaces at the end of a line, and blank lines at the end.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len() + 1);
    tidied.extend(tidy_lines(text).flat_map(|line| [line, "\n"]));
    tidied.pop();
    tidied
}

pub fn tidy_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.trim_end().lines().map(str::trim_end)
}

impl Answer {
    pub fn number(number: i64) -> Answer {
        Answer { text: number.to_string().as_str().into(), last_number: Some(number) }
    }

    /// `output` is what a right program printed, or what a file holds.
    pub fn from_output(output: &str) -> Result<Answer> {
        let text = tidy(output);
        let last_number = text.lines().try_fold(None, |_, line| plain_number(line).map(Some));
        Ok(Answer { text: SpooledText::new(&text)?, last_number: last_number.flatten() })
    }
}

/// A judge compares text, so `+190` and `0190` are not the number alone.
pub fn plain_number(line: &str) -> Option<i64> {
    line.parse().ok().filter(|number: &i64| number.to_string() == line)
}
