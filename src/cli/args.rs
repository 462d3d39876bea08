//! The commands and their flags. The doc comments here are the text of `--help`.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, Parser, Subcommand};

use crate::attempts::{self, Attempt};

/// Learn why backtracking code goes wrong, on the Yut board game (Baekjoon 17825).
#[derive(Parser)]
#[command(
    name = "yut",
    version,
    after_help = "Start with: yut explain early-return"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the attempts, right and wrong
    List {
        /// Print an array of objects
        #[arg(long)]
        json: bool,
    },
    /// Print the answer to a game
    Solve(Solve),
    /// Show the step at which an attempt goes wrong
    Explain {
        /// An attempt from `yut list`
        #[arg(value_parser = AttemptName, hide_possible_values = true)]
        name: &'static Attempt,
        /// 1 to 10 rolls [default: the attempt's smallest example]
        #[arg(allow_negative_numbers = true)]
        rolls: Vec<String>,
    },
    /// Count the games that each attempt gets wrong
    Census(Census),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Solve {
    /// 1 to 10 rolls, each 1 to 5 [default: read standard input]
    #[arg(allow_negative_numbers = true)]
    pub rolls: Vec<String>,
    /// Use this attempt from `yut list`
    #[arg(long, value_name = "NAME", value_parser = AttemptName, hide_possible_values = true)]
    pub with: Option<&'static Attempt>,
    /// Show the best play too, move by move
    #[arg(long)]
    pub show: bool,
    /// Answer one game for each line of standard input
    #[arg(long, conflicts_with_all = ["rolls", "show"])]
    pub each_line: bool,
}

#[derive(Args)]
pub struct Census {
    /// Attempts from `yut list` [default: all]
    #[arg(value_name = "NAME", value_parser = AttemptName, hide_possible_values = true)]
    pub names: Vec<&'static Attempt>,
    /// Print an array of objects
    #[arg(long)]
    pub json: bool,
    /// Never sample, though an exact count may take minutes
    #[arg(long)]
    pub exhaustive: bool,
}

/// Offers the names to shell completion, and the nearest one to someone who mistyped.
#[derive(Clone)]
struct AttemptName;

impl TypedValueParser for AttemptName {
    type Value = &'static Attempt;

    fn parse_ref(
        &self,
        _: &clap::Command,
        _: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        let given = value.to_string_lossy();
        attempts::find(&given).ok_or_else(|| {
            let message = format!(
                "no attempt is called {given:?}. Did you mean `{}`?\n`yut list` shows them all.\n",
                nearest_name(&given.to_lowercase())
            );
            clap::Error::raw(ErrorKind::InvalidValue, message)
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(
            attempts::all()
                .iter()
                .map(|attempt| PossibleValue::new(attempt.name())),
        ))
    }
}

fn nearest_name(given: &str) -> &'static str {
    let likeness = |name: &str| strsim::jaro_winkler(given, name) + f64::from(name.contains(given));
    let names = attempts::all().iter().map(Attempt::name);
    names
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
        .unwrap_or("correct")
}
