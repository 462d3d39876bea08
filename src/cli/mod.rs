//! The command line. Nothing outside this folder prints or exits.

mod args;
mod census;
mod check;
mod each_line;
mod explain;
mod fix;
mod inputs;
mod kata;
mod list;
mod output;
mod progress;
mod read;
mod solve;
mod suite;
mod trace;
mod values;
mod walk;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

use crate::check::judge::Verdict;
use crate::check::program::Interrupted;
use crate::report::sources;
use args::{Cli, Command};

/// How a command that ran to its end went. An `Err` is exit code 2 as well.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Failure = 1,
    NotJudged = 2,
}

impl Status {
    fn of(verdict: Verdict) -> Status {
        if verdict == Verdict::Accepted { Status::Success } else { Status::Failure }
    }
}

const INTERRUPTED: u8 = 130;

fn exit_interrupted() -> ! {
    std::process::exit(INTERRUPTED.into())
}

/// The whole of `yut`. This is the binary's entry point, not a part of the library's API.
pub fn run() -> ExitCode {
    #[cfg(target_os = "linux")]
    if crate::check::program::janitor::serve() {
        return ExitCode::SUCCESS;
    }
    match dispatch(Cli::parse().command) {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) if error.is::<Interrupted>() => ExitCode::from(INTERRUPTED),
        Err(error) => {
            output::note(&match error.downcast_ref() {
                Some(failure) => sources::helper_failed(failure).to_string(),
                None => format!("error: {error:#}"),
            });
            ExitCode::from(2)
        }
    }
}

fn dispatch(command: Command) -> Result<Status> {
    match command {
        Command::List { problems: true, json } => list::problems(json),
        Command::List { json, .. } => list::run(json),
        Command::Solve(args) if args.problem.statement.is_some() => solve::by_its_statement(&args),
        Command::Solve(args) if args.each_line => each_line::run(args.with),
        Command::Solve(args) => solve::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Read { name, unfold } => read::run(name.as_deref(), unfold),
        Command::Census(args) => census::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Trace(args) => trace::run(&args),
        Command::Fix(args) => fix::run(&args),
        Command::Inputs(args) => inputs::run(&args),
        Command::Kata(args) => kata::run(args),
        Command::Completions { shell } => {
            // The generator panics on a closed pipe, so it writes to memory first.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "yut", &mut script);
            io::stdout().write_all(&script)?;
            Ok(Status::Success)
        }
    }
}
