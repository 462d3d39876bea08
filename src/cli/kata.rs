//! `yut kata`

use std::path::Path;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result};

use super::args::{Kata, KataCommand};
use super::{Status, output, progress};
use crate::check::judge::Verdict;
use crate::check::problems::InputSet;
use crate::check::program::{self, Interrupted, Limits, Source, check_interrupt};
use crate::check::suite::Suite;
use crate::check::{Depth, Findings, Options, inspect};
use crate::game::START_POSITION;
use crate::practice::{CacheEntry, Exercise, Folder, State, Track};
use crate::report::{board, hints, practice as words};

const WATCH_PAUSE: Duration = Duration::from_millis(150);

pub fn run(args: Kata) -> Result<Status> {
    if let Some(KataCommand::Init { dir, lang }) = &args.command {
        return init(dir, *lang);
    }
    let _supervision = program::supervise(super::exit_interrupted)?;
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
            output::report(&words::solution(&exercise(number)?))?
        }
        Some(KataCommand::Reset { number }) => practice.reset(&exercise(number)?)?,
        Some(KataCommand::Init { .. }) | None => practice.progress()?,
    }
    Ok(Status::Success)
}

fn init(dir: &Path, track: Track) -> Result<Status> {
    let kept = Folder::init(dir, track, &board::draw(&START_POSITION, None))?;
    output::report(&words::initialised(dir, Exercise::all(track).count(), &kept))?;
    Ok(Status::Success)
}

struct Practice {
    folder: Folder,
    limits: Limits,
}

/// What an exercise is judged for. Each takes longer than the one before.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Progress,
    Report,
    Tree,
}

impl Practice {
    /// Judges without naming the mistake: finding it is the exercise.
    fn judge(&self, exercise: &Exercise, source: Source, purpose: Purpose) -> Result<Findings> {
        let entry = CacheEntry::new(&self.folder, &source, self.limits);
        let suite = Suite::built_in(exercise.problem, InputSet::Standard);
        // The search for the step may choose another input, and a check must show the hints' one.
        let depth = if purpose == Purpose::Progress { Depth::Verdict } else { Depth::Step };
        let (built, options) =
            (program::build(source)?, Options { suite: &suite, limits: self.limits, depth });
        let mut findings = progress::check(&built, options, &|_| Ok(()))?;
        entry.put(&findings.ruling);
        if purpose == Purpose::Tree && findings.ruling.mismatch.is_some() {
            findings.inspection = inspect(&built, options, &findings.ruling, true)?;
        }
        Ok(findings)
    }

    fn state(&self, exercise: &Exercise) -> Result<State> {
        Ok(match self.folder.read(exercise) {
            Err(_) if self.folder.lacks(exercise) => State::Available,
            Err(error) => State::Unreadable(error),
            Ok(source) if source.text == exercise.shipped() => State::NotStarted,
            Ok(source) => match CacheEntry::new(&self.folder, &source, self.limits).get() {
                Some(verdict) => State::Judged(verdict),
                None => {
                    State::Judged(self.judge(exercise, source, Purpose::Progress)?.ruling.verdict)
                }
            },
        })
    }

    fn progress(&self) -> Result<()> {
        let exercises: Vec<Exercise> = Exercise::all(self.folder.track).collect();
        let mut open = Vec::new();
        for exercise in &exercises {
            let state = self.state(exercise)?;
            output::report(&words::progress_row(exercise, &state))?;
            if !matches!(state, State::Judged(Verdict::Accepted)) {
                open.push(exercise);
            }
        }
        let lacks_some = exercises.iter().any(|exercise| self.folder.lacks(exercise));
        let (total, next) = (exercises.len(), open.first().copied());
        output::report(&words::progress_summary(total - open.len(), total, next, lacks_some))
    }

    fn check(&self, exercise: &Exercise) -> Result<Status> {
        let findings = self.judge(exercise, self.folder.read(exercise)?, Purpose::Report)?;
        output::even_if_closed(output::report(&words::checked(exercise, &findings)))?;
        Ok(Status::of(findings.ruling.verdict))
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
            output::report(&words::watching(exercise))?;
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
        let shows_a_tree = level == 1 && exercise.is_a_classic();
        let purpose = if shows_a_tree { Purpose::Tree } else { Purpose::Report };
        let findings = self.judge(exercise, source.clone(), purpose)?;
        output::report(&hints::hint(exercise, level, &source, &findings))
    }

    fn reset(&self, exercise: &Exercise) -> Result<()> {
        output::report(&words::was_reset(exercise, self.folder.reset(exercise)?.as_deref()))
    }
}
