//! The commands and their flags. The doc comments here are the text of `--help`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};

use super::values::{
    AnyAttempt, AnyAttemptName, AttemptName, ProblemName, count, exercise_number, seconds,
    typed_text,
};
use crate::attempts::Attempt;
use crate::check::problems::Problem;
use crate::check::program::Limits;
use crate::practice::{LAST_HINT, Track};

/// Learn why backtracking code goes wrong, on LeetCode's classics and the Yut board game.
#[derive(Parser)]
#[command(name = "yut", version, after_help = "Start with: yut read guide")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Judge your own function or program on any problem, and show where it goes wrong
    #[command(
        override_usage = "yut check [OPTIONS] FILE...\n       yut check [OPTIONS] -- COMMAND..."
    )]
    Check(Check),
    /// Show the tree of calls that your search makes on one input
    Trace(Trace),
    /// Find a small edit that makes your program pass, on any problem
    Fix(Fix),
    /// Practise on fix-the-bug exercises; alone, show progress
    Kata(Kata),
    /// Print a page of the docs; alone, list them
    Read {
        /// A name from a report, or a page such as `checklist`
        name: Option<String>,
        /// Also show the folded text, such as the answers to the interview questions
        #[arg(long)]
        unfold: bool,
    },
    /// Show the step at which one of our wrong solvers goes wrong
    Explain(Explain),
    /// List our own Yut solvers (the "attempts"), right and wrong
    List {
        /// List our problems instead
        #[arg(long)]
        problems: bool,
        /// Print an array of objects
        #[arg(long)]
        json: bool,
    },
    /// Print the answer to an input of Yut, or of another of our problems
    Solve(Solve),
    /// Count the Yut inputs that each attempt gets wrong
    Census(Census),
    /// Print the inputs that `yut check` uses
    Inputs(Inputs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Explain {
    /// A mistake from `yut read mistakes`, or an attempt from `yut list`
    #[arg(value_parser = AnyAttemptName, hide_possible_values = true)]
    pub name: AnyAttempt,
    /// On Yut: 1 to 10 rolls [default: the attempt's smallest example]
    #[arg(allow_negative_numbers = true)]
    pub rolls: Vec<String>,
    /// On Yut: also write the pictures into this folder
    #[arg(long, value_name = "FOLDER")]
    pub svg: Option<PathBuf>,
    /// On Yut: also write a page that steps through it beside a right search
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub struct Solve {
    /// 1 to 10 rolls, each 1 to 5, or a file that holds them [default: read standard input]
    #[arg(allow_negative_numbers = true)]
    pub rolls: Vec<String>,
    /// The problem. For any but Yut, give a file or use standard input
    #[arg(long, value_name = "NAME", default_value = "yut", value_parser = ProblemName, hide_possible_values = true)]
    pub problem: &'static Problem,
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

#[derive(Args)]
pub struct Check {
    /// Source in Python, C, C++, Java, Rust or JavaScript; several files, or a folder, get a table
    #[arg(value_name = "FILE", required_unless_present = "command", conflicts_with = "command")]
    pub files: Vec<PathBuf>,
    /// Any command that reads an input and prints the answer
    #[arg(last = true)]
    pub command: Vec<OsString>,
    #[command(flatten)]
    pub sources: Sources,
    /// Store the failing input and its answer in this folder, as a test
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    /// Print one object for each program
    #[arg(long)]
    pub json: bool,
    /// Also write a page that steps through the calls, or on Yut to the wrong step
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    /// Print the tree of calls whole, however large it is
    #[arg(long)]
    pub all: bool,
    /// Stop at the wrong step, without naming the mistake
    #[arg(long)]
    pub quick: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args)]
pub struct Trace {
    /// A function or a program, in Python, C, C++ or Java
    pub file: PathBuf,
    /// The input. `\n` in a text of one line is a line break [default: read standard input]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = typed_text)]
    pub case: Option<String>,
    /// Chooses the function, if the file has several
    #[arg(long, value_name = "NAME", value_parser = ProblemName, hide_possible_values = true)]
    pub problem: Option<&'static Problem>,
    /// Print the tree whole, however large it is
    #[arg(long)]
    pub all: bool,
    /// Also write a page that steps through the calls
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    /// Print one object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Args)]
pub struct Fix {
    /// Source in Python, C, C++ or Java. It is never changed
    pub file: PathBuf,
    #[command(flatten)]
    pub sources: Sources,
    /// Write the edited copy to this file, which must be new
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write a page that steps through the search with and without the edit
    #[arg(long, value_name = "OUT")]
    pub html: Option<PathBuf>,
    /// Give up the search after this long [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub budget: Option<Duration>,
    /// Print one object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub limits: LimitFlags,
}

/// Where the inputs and their answers come from.
#[derive(Args)]
pub struct Sources {
    /// A name or number from `yut list --problems` [default: by the function's name, or else yut]
    #[arg(long, value_name = "NAME", value_parser = ProblemName, hide_possible_values = true)]
    pub problem: Option<&'static Problem>,
    /// For any other problem: a right program to compare with
    #[arg(long, value_name = "FILE", conflicts_with = "problem")]
    pub against: Option<PathBuf>,
    /// A program that prints one input. It is run as `GENERATOR SEED SIZE`, with SIZE from 1 to 5
    #[arg(long, value_name = "GENERATOR")]
    pub inputs: Option<PathBuf>,
    /// How many inputs to generate [default: 300]
    #[arg(long, value_name = "N", requires = "inputs", value_parser = count)]
    pub count: Option<usize>,
    /// A folder of tests: NAME.in with NAME.out, or the files of Polygon, USACO, Kattis or CPH
    #[arg(long, value_name = "DIR")]
    pub tests: Option<PathBuf>,
    /// One input, with no file. `\n` in a text of one line is a line break
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, value_parser = typed_text)]
    pub case: Option<String>,
    /// The right output for --case
    #[arg(long, value_name = "TEXT", requires = "case", allow_hyphen_values = true, value_parser = typed_text)]
    pub expect: Option<String>,
    /// Accept the lines of the answer in any order
    #[arg(long)]
    pub any_order: bool,
    /// For a problem with several right answers. It is run as `PROGRAM INPUT OUTPUT ANSWER`
    #[arg(long, value_name = "PROGRAM", conflicts_with = "any_order")]
    pub checker: Option<PathBuf>,
    /// Run about ten times as many inputs, which can take minutes
    #[arg(long, conflicts_with = "count")]
    pub thorough: bool,
}

#[derive(Args)]
pub struct Inputs {
    /// Those of this problem, each followed by a blank line [default: Yut's, one on each line]
    #[arg(long, value_name = "NAME", value_parser = ProblemName, hide_possible_values = true, conflicts_with_all = ["regenerate", "prove", "thorough"])]
    pub problem: Option<&'static Problem>,
    /// Print the games that `yut check --thorough` adds instead
    #[arg(long)]
    pub thorough: bool,
    /// Choose them again, which takes minutes
    #[arg(long)]
    pub regenerate: bool,
    /// Run every wrong program that we know on them, and count those that pass
    #[arg(long)]
    pub prove: bool,
}

#[derive(Args)]
pub struct Kata {
    #[command(subcommand)]
    pub command: Option<KataCommand>,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Subcommand)]
pub enum KataCommand {
    /// Write the exercises into a folder, never overwriting a file
    Init {
        /// The folder, which is made if it is missing
        dir: PathBuf,
        /// The language to practise in
        #[arg(long, ignore_case = true)]
        lang: Track,
    },
    /// Judge one exercise. Its mistake is named only once you have fixed it
    Check {
        /// The exercise's number, or its file
        #[arg(value_name = "N", value_parser = exercise_number)]
        number: usize,
        /// Judge it again on every save
        #[arg(long)]
        watch: bool,
    },
    /// Give a hint
    Hint {
        /// The exercise's number, or its file
        #[arg(value_name = "N", value_parser = exercise_number)]
        number: usize,
        /// Each level tells more: 1 and 2 help you to look, 3 names the mistake, 4 gives the line
        #[arg(default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=i64::from(LAST_HINT)))]
        level: u8,
    },
    /// Show the fix as a diff
    Solution {
        /// The exercise's number, or its file
        #[arg(value_name = "N", value_parser = exercise_number)]
        number: usize,
        /// Print only the whole fixed program
        #[arg(long)]
        full: bool,
    },
    /// Put an exercise back as it came, keeping your version in a backup
    Reset {
        /// The exercise's number, or its file
        #[arg(value_name = "N", value_parser = exercise_number)]
        number: usize,
    },
}

#[derive(Args)]
pub struct LimitFlags {
    /// The time allowed for one run
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, global = true)]
    time_limit: Duration,
    /// The memory allowed for one run, on Linux or in Java; 0 for no limit
    #[arg(long, value_name = "MIB", default_value_t = 2048, global = true)]
    memory_limit: u32,
}

impl LimitFlags {
    pub fn limits(&self) -> Limits {
        Limits {
            time: self.time_limit,
            memory_bytes: (self.memory_limit > 0).then_some(u64::from(self.memory_limit) << 20),
        }
    }
}
