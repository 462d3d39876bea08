//! What follows the verdict on Yut: the step, causes outside the game, and the name.

use std::cmp::Reverse;

use anyhow::Result;

use super::naming::{clues, diagnose};
use super::runs::{case_of, game_of, input_of};
use super::step::{Finding, NoStep, Step, StepFinder, StepResult};
use super::{Cause, Counterexample, GameNote, Observation, games};
use crate::check::judge::{Case, Judging, Note, Origin, Ruling, Run, Verdict, decorated_number};
use crate::check::program::{Source, regex};
use crate::game::{Game, best_score};

/// How many failing games are probed, in search of one that leaves a single reading.
const MOST_PROBED: usize = 4;
/// How many of the simple games are probed, in search of a clear and early step.
const MOST_SIMPLE_PROBED: usize = 3;
/// A step within these turns is easy to follow by hand.
const EARLY_TURNS: usize = 4;
/// Ten turns of 40.
const HIGHEST_POSSIBLE: i64 = 400;
/// A command that prints less than this for a sample is hardly adding up ten squares.
const LOWEST_LIKELY: i64 = 20;
/// Nearly any way to write the board down has most of these.
const BOARD_NUMBERS: [&str; 6] = ["13", "19", "25", "27", "35", "40"];

pub struct Inquiry<'a> {
    judging: Judging<'a>,
    cause: Cause,
}

impl<'a> Inquiry<'a> {
    pub fn new(mut judging: Judging<'a>) -> Inquiry<'a> {
        let note = match judging.notes.pop_if(|note| matches!(note, Note::Accepted { .. })) {
            Some(Note::Accepted { inputs, is_thorough }) => {
                Some(GameNote::RightOnAll { games: inputs, is_thorough })
            }
            _ => judging.shown().and_then(impossible_score),
        };
        Inquiry { judging, cause: Cause { note, ..Cause::default() } }
    }

    pub fn ruling(&self) -> Result<Ruling> {
        let mut ruling = self.judging.ruling()?;
        // A step shows that the program has read the rolls.
        if self.cause.step().is_some() {
            ruling.side_notes.retain(|note| !matches!(note, Note::SameNumber { .. }));
        }
        Ok(ruling)
    }

    pub fn cause(&self) -> Cause {
        Cause { counterexample: self.judging.shown().map(Counterexample::of), ..self.cause.clone() }
    }

    /// Whether nothing shows that it plays this game: no right answer, no step, and no board.
    pub fn knows_no_yut(&self) -> bool {
        let Judging { program, runs, .. } = &self.judging;
        let has_a_board = match program.source() {
            Some(source) => has_a_board(source),
            None => runs[0]
                .number
                .is_some_and(|number| (LOWEST_LIKELY..=HIGHEST_POSSIBLE).contains(&number)),
        };
        !has_a_board
            && self.cause.step().is_none()
            && self.cause.note != Some(GameNote::ReadsACount)
            && runs.iter().all(|run| !run.output.has_the_answer)
    }

    /// Probes the first failure, and then others while the step is in doubt or comes late.
    pub fn find_the_step(&mut self) -> Result<()> {
        let Some(first) = self.judging.shown().filter(|run| has_wrong_answer(run)) else {
            return Ok(());
        };
        if self.may_ignore_its_input(first)? {
            self.cause.step_result = Some(Err(NoStep::AnswersAlike));
            return Ok(());
        }
        let mut finder = StepFinder::new(self.judging.program, self.judging.limits);
        let step_result = finder.find(first)?;
        self.cause.step_result = Some(step_result);
        for _ in 1..MOST_PROBED {
            let is_in_doubt = match &self.cause.step_result {
                Some(Ok(step)) => !step.is_clear(),
                // An answer of 0 says little about which value is the score.
                Some(Err(NoStep::NoScoreFound)) => {
                    self.judging.shown().is_some_and(|run| run.number == Some(0))
                }
                other => matches!(other, Some(Err(NoStep::NoMoveFound))),
            };
            if !is_in_doubt || !self.probe_one_of(&games::chosen(), &mut finder)? {
                break;
            }
        }
        for _ in 0..MOST_SIMPLE_PROBED {
            let could_be_better = |step: &Step| step.turn >= EARLY_TURNS || !step.is_clear();
            if !self.cause.step().is_some_and(could_be_better)
                || !finder.is_quick()?
                || !self.probe_one_of(&games::simple(), &mut finder)?
            {
                break;
            }
        }
        self.cause.note = self.judging.shown().and_then(impossible_score);
        Ok(())
    }

    /// With a sample's rolls typed into it, each of its moves would look like a wrong landing.
    fn may_ignore_its_input(&self, failed: &Run) -> Result<bool> {
        let is_a_score =
            failed.number.is_some_and(|number| (1..=HIGHEST_POSSIBLE).contains(&number));
        if !is_a_score || self.judging.runs.iter().any(|run| run.number != failed.number) {
            return Ok(false);
        }
        // The last sample has the smallest search.
        let other = Game::samples().into_iter().rfind(|game| *game != game_of(failed));
        Ok(self.judging.run_again(&case_of(&other.expect("there are four samples")))?.number
            == failed.number)
    }

    /// Probes the first new game that fails, and shows it if its step is a better one to show.
    /// Returns whether there was such a game.
    fn probe_one_of(&mut self, games: &[Game], finder: &mut StepFinder) -> Result<bool> {
        // A learner who brings an input wants to see that one.
        let is_theirs = self.judging.shown().is_some_and(|run| run.case.origin != Origin::BuiltIn);
        if is_theirs || self.judging.is_cut_off() {
            return Ok(false);
        }
        let Some(next) = self.judging.until_failure(&cases_of(games))? else { return Ok(false) };
        let run = &self.judging.runs[next];
        if self.judging.shown().is_some_and(|shown| shown.verdict == run.verdict)
            && has_wrong_answer(run)
        {
            let step_result = finder.find(run)?;
            if merit(&step_result) > self.cause.step_result.as_ref().and_then(merit) {
                (self.judging.failure, self.cause.step_result) = (Some(next), Some(step_result));
            }
        }
        Ok(true)
    }

    /// A few more runs, unless a clear step has already explained the failure.
    pub fn look_outside_the_game(&mut self) -> Result<()> {
        let Some(run) = self.judging.shown().filter(|run| run.failed()) else {
            return Ok(());
        };
        let is_explained = self.cause.step().is_some_and(Step::is_clear);
        let may_be_misled = self.cause.step().is_some_and(Step::could_come_from_a_bad_index);
        if !is_explained && self.reads_a_count()? {
            // Such a program is not playing the game that it was given.
            self.cause = Cause { note: Some(GameNote::ReadsACount), ..Cause::default() };
        } else if run.verdict == Verdict::RuntimeError
            || (self.cause.step_result.is_some() && !is_explained)
            || may_be_misled
        {
            self.judging.notes.extend(self.judging.instability(run)?);
        }
        if may_be_misled
            && self.judging.notes.iter().any(|note| matches!(note, Note::Sanitized(..)))
        {
            self.cause.step_result = Some(Err(NoStep::Undefined));
        }
        Ok(())
    }

    /// Whether it gives two answers, and a right one, when two samples follow the count 2.
    fn reads_a_count(&self) -> Result<bool> {
        let Judging { program, limits, runs, .. } = &self.judging;
        if !runs[0].failed() || self.judging.is_cut_off() {
            return Ok(false);
        }
        let [first, _, second, _] = Game::samples();
        let finished =
            program.run(&format!("2\n{first}\n{second}\n").as_str().into(), *limits, &|| false)?;
        let numbers: Vec<i64> = finished.stdout.tail.lines().filter_map(decorated_number).collect();
        let is_right = |(number, game): (&i64, Game)| i64::from(best_score(&game)) == *number;
        Ok(numbers.len() == 2 && numbers.iter().zip([first, second]).any(is_right))
    }

    /// Whether its answers are wrong, and can be trusted to say how.
    fn is_worth_naming(&self) -> bool {
        let is_erratic = |note: &Note| {
            matches!(note, Note::Unsteady { .. } | Note::SetOrder(_) | Note::Sanitized(..))
        };
        self.judging.runs.iter().any(|run| !run.output.has_the_answer)
            && !self.judging.is_cut_off()
            && self.cause.note != Some(GameNote::ReadsACount)
            && !self.judging.notes.iter().any(is_erratic)
    }

    pub fn name_the_mistake(&mut self) -> Result<()> {
        if !self.is_worth_naming() {
            return Ok(());
        }
        let (judging, cause) = (&mut self.judging, &mut self.cause);
        if judging.run_all(&cases_of(&not_yet_run(judging, &Game::samples())))?.is_none()
            || judging.always_crashes_alike()
        {
            return Ok(());
        }
        let observed = |runs: &[Run]| runs.iter().map(Observation::of).collect::<Vec<_>>();
        let (mut seen, due) = (observed(&judging.runs), not_yet_run(judging, &games::chosen()));
        let naming = diagnose(&mut seen, &due, &mut |games| {
            Ok(judging.run_all(&cases_of(games))?.map(observed))
        })?;
        // Answers alone can fit the wrong mistake. What was seen comes first.
        let kind = cause.step().and_then(Step::seen_kind);
        cause.naming = naming.filter(|naming| kind.is_none_or(|kind| naming.can_cause(kind)));
        let reads_its_input = seen.iter().any(|one| one.number != seen[0].number);
        if cause.naming.is_none() && cause.step().is_none() && reads_its_input {
            cause.clue = clues::from_answers(&seen);
        }
        Ok(())
    }
}

fn cases_of(games: &[Game]) -> Vec<Case> {
    games.iter().map(case_of).collect()
}

fn not_yet_run(judging: &Judging, games: &[Game]) -> Vec<Game> {
    games.iter().filter(|game| !judging.has_run(&input_of(game))).copied().collect()
}

pub fn has_a_board(source: &Source) -> bool {
    let is_in_it = |number: &&&str| regex(&format!(r"\b{number}\b")).is_match(&source.text);
    BOARD_NUMBERS.iter().filter(is_in_it).count() >= BOARD_NUMBERS.len() / 2
}

/// A clear step is best. Then one that shows a cause, as a missed move may not, then an early one.
fn merit(step_result: &StepResult) -> Option<(bool, bool, bool, Reverse<usize>)> {
    let step = step_result.as_ref().ok()?;
    let shows_a_cause = !matches!(step.finding, Finding::Missed);
    Some((step.is_clear(), step.kind().is_some(), shows_a_cause, Reverse(step.turn)))
}

fn has_wrong_answer(run: &Run) -> bool {
    !run.output.has_the_answer && (run.number.is_some() || run.verdict == Verdict::RuntimeError)
}

fn impossible_score(run: &Run) -> Option<GameNote> {
    let number =
        run.number.filter(|_| run.finished.succeeded() && run.output.decorated.is_none())?;
    (!(0..=HIGHEST_POSSIBLE).contains(&number)).then_some(GameNote::ImpossibleScore(number))
}
