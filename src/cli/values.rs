//! Reads the values that flags and arguments take.

use std::convert::Infallible;
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;

use crate::attempts::{self, Attempt, SmallAttempt};
use crate::check::problems::{self, Problem};
use crate::check::program::Language;
use crate::practice::Track;
use crate::report::pages;

#[derive(Clone)]
pub struct ProblemName;

impl TypedValueParser for ProblemName {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let given = value.to_string_lossy();
        problems::find(&given).ok_or_else(|| {
            let message = format!(
                "no problem is called {given:?}. Did you mean `{}`?\n`yut list --problems` shows them all.\n",
                nearest(&given, problems::all().map(|problem| problem.name))
            );
            clap::Error::raw(ErrorKind::InvalidValue, message)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(problems::all().map(|problem| PossibleValue::new(problem.name))))
    }
}

impl ValueEnum for Track {
    fn value_variants<'a>() -> &'a [Track] {
        &Track::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let alias = match self {
            Track::Python => Some("py"),
            Track::Cpp => Some("c++"),
            Track::Java => None,
            Track::Rust => Some("rs"),
        };
        Some(PossibleValue::new(self.name()).aliases(alias))
    }
}

/// `3`, or that exercise's file name.
pub fn exercise_number(text: &str) -> Result<usize, &'static str> {
    let stem = Path::new(text).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let number = stem.strip_prefix("exercise").map_or(text, |rest| rest.trim_start_matches('_'));
    number
        .parse()
        .map_err(|_| "give the number of an exercise. For a program of your own: yut check FILE")
}

/// Some shells cannot put a line break into an argument.
pub fn typed_text(text: &str) -> Result<String, Infallible> {
    Ok(if text.contains('\n') { text.into() } else { text.replace(r"\n", "\n") })
}

pub fn count(text: &str) -> Result<usize, &'static str> {
    let count = text.parse().ok().filter(|count| (1..=1_000_000).contains(count));
    count.ok_or("give a whole number from 1 to 1000000")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0);
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("give a number of seconds above 0, such as 2.5")
}

#[derive(Clone, Copy)]
pub enum AnyAttempt {
    OnYut(&'static Attempt),
    Small(&'static SmallAttempt),
}

/// Offers the names to shell completion, and the nearest one to someone who mistyped.
#[derive(Clone)]
pub struct AnyAttemptName;

fn attempt_names() -> impl Iterator<Item = &'static str> {
    attempts::all()
        .iter()
        .map(Attempt::name)
        .chain(attempts::small().iter().map(SmallAttempt::name))
}

fn no_such_attempt(given: &str) -> clap::Error {
    let message = if Language::of(given.as_ref()).is_some() {
        format!(
            "{given:?} is a program, not an attempt. To see its wrong step: yut check {given}\n"
        )
    } else if pages::markdown(given).is_some() {
        format!("no attempt is called {given:?}, but there is a page: yut read {given}\n")
    } else {
        format!(
            "no attempt is called {given:?}. Did you mean `{}`?\n`yut list` shows those for Yut, and `yut read mistakes` every mistake.\n",
            nearest(given, attempt_names())
        )
    };
    clap::Error::raw(ErrorKind::InvalidValue, message)
}

impl TypedValueParser for AnyAttemptName {
    type Value = AnyAttempt;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let given = value.to_string_lossy();
        let small = attempts::find_small(&given).map(AnyAttempt::Small);
        let found = attempts::find(&given).map(AnyAttempt::OnYut).or(small);
        found.ok_or_else(|| no_such_attempt(&given))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(attempt_names().map(PossibleValue::new)))
    }
}

/// The same, for a command that needs an attempt at Yut.
#[derive(Clone)]
pub struct AttemptName;

impl TypedValueParser for AttemptName {
    type Value = &'static Attempt;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        match AnyAttemptName.parse_ref(command, arg, value)? {
            AnyAttempt::OnYut(attempt) => Ok(attempt),
            AnyAttempt::Small(attempt) => {
                let name = attempt.name();
                let message = format!("{name} does not play Yut. To see it: yut explain {name}\n");
                Err(clap::Error::raw(ErrorKind::InvalidValue, message))
            }
        }
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(attempts::all().iter().map(|attempt| PossibleValue::new(attempt.name()))))
    }
}

pub fn nearest(given: &str, names: impl Iterator<Item = &'static str>) -> &'static str {
    let given = &given.to_lowercase();
    let likeness = |name: &str| strsim::jaro_winkler(given, name) + f64::from(name.contains(given));
    names.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap_or_default()
}
