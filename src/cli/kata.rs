//! `yut kata`

use std::path::Path;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result};

use super::args::{Kata, KataCommand, LAST_HINT};
use super::check::{findings, headline, judge_with_progress, status};
use super::{Status, output};
use crate::game::best_play;
use crate::judge::{Options, Report, Verdict};
use crate::kata::{CacheEntry, Exercise, Folder, Track, hint};
use crate::program::{self, Interrupted, Limits, Source, check_interrupt};
use crate::text::{indent, wrap};

const WATCH_PAUSE: Duration = Duration::from_millis(150);

pub fn run(args: Kata) -> Result<Status> {
    if let Some(KataCommand::Init { dir, lang }) = &args.command {
        return init(dir, *lang);
    }
    program::take_charge()?;
    let folder = Folder::find(&env::current_dir().context("cannot tell which folder this is")?)?;
    let track = folder.track;
    let practice = Practice { folder, limits: args.limits.limits() };
    let exercise = |number| Exercise::numbered(track, number);
    match args.command {
        Some(KataCommand::Check { number, watch: false }) => {
            return practice.check(&exercise(number)?);
        }
        Some(KataCommand::Check { number, watch: true }) => practice.watch(&exercise(number)?)?,
        Some(KataCommand::Hint { number, level }) => practice.hint(&exercise(number)?, level)?,
        Some(KataCommand::Solution { number, full: true }) => {
            output::plain(exercise(number)?.solution().trim_end())?
        }
        Some(KataCommand::Solution { number, full: false }) => {
            output::diff(&hint::fix(&exercise(number)?))?
        }
        Some(KataCommand::Reset { number }) => practice.reset(&exercise(number)?)?,
        Some(KataCommand::Init { .. }) | None => practice.progress()?,
    }
    Ok(Status::Success)
}

fn init(dir: &Path, track: Track) -> Result<Status> {
    let kept = Folder::init(dir, track)?;
    output::plain(&format!(
        "{} exercises are in {}.",
        Exercise::all(track).count(),
        dir.display()
    ))?;
    if !kept.is_empty() {
        output::plain(&wrap(&format!(
            "Already there, and left as they were: {}.",
            kept.join(", ")
        )))?;
    }
    output::report("Next: go to that folder, and run yut kata")?;
    Ok(Status::Success)
}

struct Practice {
    folder: Folder,
    limits: Limits,
}

impl Practice {
    /// Judges without naming the mistake: finding it is the exercise.
    fn judge(&self, source: Source) -> Result<Report> {
        let entry = CacheEntry::new(&self.folder, &source, self.limits);
        let options = Options { limits: self.limits, thorough: false, diagnoses: false };
        let report = judge_with_progress(program::build(source)?, options, &mut |_, _| Ok(()))?;
        entry.put(report.verdict);
        Ok(report)
    }

    fn progress(&self) -> Result<()> {
        let exercises: Vec<Exercise> = Exercise::all(self.folder.track).collect();
        let mut open: Vec<&Exercise> = Vec::new();
        for exercise in &exercises {
            let (is_solved, state) = match self.folder.read(exercise) {
                Err(error) => (false, format!("{error:#}")),
                Ok(source) if source.text == exercise.shipped() => {
                    (false, "not started".to_string())
                }
                Ok(source) => {
                    let known = CacheEntry::new(&self.folder, &source, self.limits).get();
                    match known
                        .map_or_else(|| self.judge(source).map(|report| report.verdict), Ok)?
                    {
                        Verdict::Accepted => (true, "solved".to_string()),
                        verdict => (false, verdict.to_string()),
                    }
                }
            };
            let mark = if is_solved { 'x' } else { ' ' };
            output::plain(&format!("[{mark}] {}  {state}", exercise.file_name()))?;
            open.extend((!is_solved).then_some(exercise));
        }
        let next = match open.first() {
            Some(next) => format!("yut kata check {}, and mend {}", next.number, next.file_name()),
            None => "read docs/checklist.md before your interview".to_string(),
        };
        output::report(&format!(
            "\n{} of {} solved.\nNext: {next}",
            exercises.len() - open.len(),
            exercises.len()
        ))
    }

    fn check(&self, exercise: &Exercise) -> Result<Status> {
        let report = self.judge(self.folder.read(exercise)?)?;
        let (name, number) = (exercise.file_name(), exercise.number);
        let rest = match report.verdict {
            Verdict::Accepted => format!("\n{name} is solved.\nNext: yut kata"),
            Verdict::CompileError => format!(
                "{}\nNext: finish and save {name}, or yut kata reset {number}",
                findings(&report)
            ),
            _ => format!("{}\nNext: mend {name}, or yut kata hint {number}", findings(&report)),
        };
        let headline = headline(report.verdict, report.counterexample);
        output::even_if_closed(output::report(&format!("{headline}\n{rest}")))?;
        Ok(status(&report))
    }

    fn watch(&self, exercise: &Exercise) -> Result<()> {
        let content = || fs::read(self.folder.path_of(exercise)).ok();
        loop {
            let judged = content();
            match self.check(exercise) {
                Err(error) if error.is::<Interrupted>() => {
                    return Err(error);
                }
                Err(error) => output::note(&format!("error: {error:#}")),
                Ok(_) => {}
            }
            output::plain(&format!(
                "\nWatching {}. Press Ctrl-C to stop.\n",
                exercise.file_name()
            ))?;
            // An editor may save in several steps, so wait until a change has settled.
            let mut last = judged.clone();
            loop {
                thread::sleep(WATCH_PAUSE);
                check_interrupt()?;
                let now = content();
                if now != judged && now == last {
                    break;
                }
                last = now;
            }
        }
    }

    fn hint(&self, exercise: &Exercise, level: u8) -> Result<()> {
        let source = self.folder.read(exercise)?;
        let text = source.text.clone();
        let report = self.judge(source)?;
        if report.verdict == Verdict::Accepted {
            return output::report(&format!(
                "{} is already solved.\nNext: yut kata",
                exercise.file_name()
            ));
        }
        let (title, body) = match (level, report.counterexample) {
            (3, _) => ("the kind of mistake", hint::kind_of_mistake(exercise, &text)),
            (LAST_HINT, _) => ("the line", hint::the_line(exercise, &text)),
            (_, None) => ("it has to compile first", findings(&report).trim().to_string()),
            (1, failure) => (
                "a failing input",
                format!("{}\n{}", headline(report.verdict, failure), direction(&report)),
            ),
            (_, Some(failure)) => (
                "a best play",
                indent(&format!("For {}:\n{}", failure.rolls, best_play(&failure.rolls))),
            ),
        };
        let next = match level {
            LAST_HINT => format!("yut kata solution {}", exercise.number),
            _ => format!("yut kata hint {} {}", exercise.number, level + 1),
        };
        output::report(&format!("Hint {level} of {LAST_HINT}: {title}\n{body}\n\nNext: {next}"))
    }

    fn reset(&self, exercise: &Exercise) -> Result<()> {
        let kept = self
            .folder
            .reset(exercise)?
            .map_or(String::new(), |backup| format!(" Your version is in {backup}."));
        output::plain(&format!("{} is as it came.{kept}", exercise.file_name()))?;
        output::report(&format!("Next: yut kata check {}", exercise.number))
    }
}

fn direction(report: &Report) -> &'static str {
    let compared = report
        .counterexample
        .and_then(|failure| Some(failure.actual?.cmp(&failure.expected.into())));
    match compared {
        Some(std::cmp::Ordering::Greater) => "  Too high: it counts a play that the rules forbid.",
        Some(std::cmp::Ordering::Less) => "  Too low: it misses a legal play.",
        _ => "  Run the program on this input, and read what it prints.",
    }
}
