//! `yut trace`

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::{Status, args, output, solve};
use crate::check::judge::{Note, Origin, as_shown};
use crate::check::problems::{Problem, recognise};
use crate::check::program::{self, Built, Ending, Limits, Source, SpooledText};
use crate::check::trace::{Recording, Tracer};
use crate::report::calls::{self, Outcome};
use crate::report::{check, explorer};

/// The copy of a program that was stopped gets no longer than this.
const TIME_AFTER_A_STOP: Duration = Duration::from_secs(3);

pub fn run(args: &args::Trace) -> Result<Status> {
    let _supervision = program::supervise(super::exit_interrupted)?;
    args.html.as_deref().map(output::check_page_path).transpose()?;
    let mut source = Source::read(&args.file)?;
    recognise(&mut source, args.problem)?;
    let signature = source.function.as_ref().map(|function| function.signature.clone().into());
    let problem = Problem { signature, ..Problem::default() };
    let input = input(args, &problem)?;
    let shown_input = as_shown(&input, problem.signature.as_deref())?;

    let program = match program::build(source)? {
        Built::Ready(program) => program,
        not_built => {
            Note::on_the_build(&not_built)
                .iter()
                .for_each(|note| output::note(&check::in_full(note).to_string()));
            return Ok(Status::NotJudged);
        }
    };
    let limits = args.limits.limits();
    let plain = program.run(&input, limits, &|| false)?;
    let time = if matches!(plain.ending, Ending::Exited(_)) {
        limits.time
    } else {
        limits.time.min(TIME_AFTER_A_STOP)
    };
    let trace = match Tracer::build(&program)? {
        Ok(tracer) => tracer.run(&input, Limits { time, ..limits }, Recording::ALL)?,
        Err(reason) => Err(reason),
    };
    let traced = trace.and_then(|trace| trace.explained(&plain, None));
    let caught = program.caught(&plain).map(|found| Note::on_undefined(found, limits));
    let outcome = match (Note::on_the_ending(&plain, &program, limits), &problem.signature) {
        (Some(note), _) => Outcome::Failed([note].into_iter().chain(caught).collect()),
        (None, Some(_)) if plain.stdout.bytes == 0 => Outcome::Failed(vec![Note::DidNotReturn]),
        (None, Some(_)) => Outcome::Returned(plain.stdout.head),
        (None, None) => Outcome::Printed(plain.stdout.head),
    };
    output::even_if_closed(match args.json {
        true => output::json(&calls::as_json(&traced, &outcome)),
        false => output::report(&calls::of_a_trace(&traced, (&shown_input, &outcome), args.all)),
    })?;
    if let Some(path) = &args.html {
        output::write_story(
            path,
            traced.ok().and_then(|shown| explorer::of_a_search(&shown, &shown_input)),
            "tree of calls",
        )?;
    }
    Ok(Status::Success)
}

fn input(args: &args::Trace, problem: &Problem) -> Result<SpooledText> {
    let (text, origin) = match &args.case {
        Some(text) => (text.clone(), Origin::CommandLine),
        None => {
            ensure!(
                !io::stdin().is_terminal(),
                "give the input with --case TEXT, or on standard input: yut trace FILE < INPUT"
            );
            (solve::text_of(io::stdin(), "standard input")?, Origin::File("standard input".into()))
        }
    };
    let text = text.replace("\r\n", "\n");
    let ended = if text.ends_with('\n') { text } else { text + "\n" };
    problem.read_input(SpooledText::new(&ended)?, &origin)
}
