//! The right answer to one input.

use anyhow::Result;

use super::compare::has_decimals;
use crate::check::program::{SpooledText, regex};

/// What a right program prints.
#[derive(Clone, PartialEq)]
pub struct Answer {
    /// As [`tidy`] leaves it.
    pub text: SpooledText,
    /// `None` unless each line is one whole number.
    pub last_number: Option<i64>,
    pub has_decimals: bool,
    /// In any order, one of these may be an item, such as the empty subset.
    pub final_blanks: usize,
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
        let text = number.to_string().as_str().into();
        Answer { text, last_number: Some(number), has_decimals: false, final_blanks: 0 }
    }

    /// `output` is what a right program printed, or what a file holds.
    pub fn from_output(output: &str) -> Result<Answer> {
        let text = tidy(output);
        let last_number = text.lines().try_fold(None, |_, line| plain_number(line).map(Some));
        Ok(Answer {
            text: SpooledText::new(&text)?,
            last_number: last_number.flatten(),
            has_decimals: has_decimals(&text),
            final_blanks: final_blanks(output),
        })
    }

    /// From compact JSON.
    pub fn from_value(json: &str) -> Result<Answer> {
        let has_decimals =
            has_decimals(json) && has_decimals(&regex(r#""(\\.|[^"\\])*""#).replace_all(json, ""));
        Ok(Answer {
            text: SpooledText::new(json)?,
            last_number: None,
            has_decimals,
            final_blanks: 0,
        })
    }

    /// What followed its text.
    pub fn ending(&self) -> String {
        "\n".repeat(usize::from(!self.text.is_empty()) + self.final_blanks)
    }

    pub fn as_printed(&self) -> Result<SpooledText> {
        self.text.map(|text| text.to_owned() + &self.ending())
    }
}

/// A judge compares text, so `+190` and `0190` are not the number alone.
pub fn plain_number(line: &str) -> Option<i64> {
    line.parse().ok().filter(|number: &i64| number.to_string() == line)
}

/// How many blank lines [`tidy`] takes from the end.
pub fn final_blanks(text: &str) -> usize {
    let (kept, rest) = text.split_at(text.trim_end().len());
    rest.matches('\n').count().saturating_sub(usize::from(!kept.is_empty()))
}
