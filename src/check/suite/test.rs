//! An input that was given, perhaps with its answer.

use anyhow::Result;

use super::test_file::TestFile;
use crate::check::judge::{
    Answer, Case, HelperFailed, IsCancelled, Note, Origin, Run, Variation, Verdict, tidy,
};
use crate::check::problems::Problem;
use crate::check::program::{Limits, Program, SpooledText};

pub struct Test {
    pub origin: Origin,
    pub input: Content,
    pub answer: Option<Content>,
}

pub enum Content {
    File(TestFile),
    Text(SpooledText),
}

impl Content {
    fn with<T: Send>(&self, work: impl FnOnce(&str) -> Result<T> + Send) -> Result<T> {
        match self {
            Content::File(file) => file.with_text(work),
            Content::Text(text) => text.with(work),
        }
    }
}

impl Test {
    pub fn built_in(inputs: &[String]) -> Vec<Test> {
        let test = |input: &String| Test {
            origin: Origin::BuiltIn,
            input: Content::Text(input.as_str().into()),
            answer: None,
        };
        inputs.iter().map(test).collect()
    }

    /// From texts that are at hand.
    pub fn given(origin: Origin, input: &str, answer: Option<&str>) -> Result<Test> {
        let content = |text: &str| SpooledText::new(&text.replace("\r\n", "\n")).map(Content::Text);
        Ok(Test { origin, input: content(input)?, answer: answer.map(content).transpose()? })
    }

    pub fn ensure_unchanged(&self) -> Result<()> {
        self.answer.iter().chain([&self.input]).try_for_each(|content| match content {
            Content::File(file) => file.ensure_unchanged(),
            Content::Text(_) => Ok(()),
        })
    }

    /// A blank last line or a last space can be a part of an input. So a program fails only if it
    /// fails on the tidied input, and on the file as it was saved.
    pub fn run(
        &self,
        problem: &Problem,
        (program, limits): (&Program, Limits),
        is_cancelled: IsCancelled,
    ) -> Result<Run> {
        let run_on = |input| {
            Run::of(program, &self.case(problem, input, is_cancelled)?, limits, is_cancelled)
        };
        let (tidied, as_saved) = self.inputs(problem)?;
        let first = run_on(tidied);
        let is_settled = first.as_ref().is_ok_and(|run| !run.failed() || run.hit_a_limit());
        let Some(as_saved) = as_saved.filter(|_| !is_settled) else { return first };
        match (first, run_on(as_saved)) {
            (Ok(first), Ok(second)) if second.verdict == Verdict::RuntimeError => Ok(first),
            (first, second) => second.or(first),
        }
    }

    /// In the form in which a check would judge this program on it.
    pub fn case_for(
        &self,
        problem: &Problem,
        program: (&Program, Limits),
        is_cancelled: IsCancelled,
    ) -> Result<Case> {
        match self.inputs(problem)? {
            (only, None) => self.case(problem, only, is_cancelled),
            _ => Ok(self.run(problem, program, is_cancelled)?.case),
        }
    }

    pub fn has_an_answer(&self, problem: &Problem, is_cancelled: IsCancelled) -> Result<bool> {
        if self.stored_answer(problem)?.is_some_and(|stored| !stored.text.is_empty()) {
            return Ok(true);
        }
        let (tidied, as_saved) = self.inputs(problem)?;
        let is_answered =
            |input| Ok(!self.case(problem, input, is_cancelled)?.answer.text.is_empty());
        is_answered(tidied).or_else(|error| as_saved.map_or(Err(error), is_answered))
    }

    /// Without stray spaces and blank lines, and then as it was saved, if that is another text.
    fn inputs(&self, problem: &Problem) -> Result<(SpooledText, Option<SpooledText>)> {
        if problem.signature.is_some() {
            return Ok((
                problem.read_input(self.input.with(SpooledText::new)?, &self.origin)?,
                None,
            ));
        }
        self.input.with(|saved| {
            let tidied = tidy(saved) + "\n";
            let differs = saved.strip_suffix('\n').unwrap_or(saved) != tidied.trim_end();
            Ok((SpooledText::new(&tidied)?, differs.then(|| SpooledText::new(saved)).transpose()?))
        })
    }

    fn stored_answer(&self, problem: &Problem) -> Result<Option<Answer>> {
        self.answer
            .as_ref()
            .map(|answer| answer.with(|text| problem.read_answer(text, &self.origin)))
            .transpose()
    }

    /// A stored answer counts, but one that the oracle disputes can judge nobody.
    fn case(
        &self,
        problem: &Problem,
        input: SpooledText,
        is_cancelled: IsCancelled,
    ) -> Result<Case> {
        let origin = self.origin.clone();
        let Some(stored) = self.stored_answer(problem)? else {
            return problem.case(input, origin, is_cancelled);
        };
        let Some(oracle) = problem.oracle_name() else {
            return Ok(problem.answered(input, stored, origin));
        };
        let case = match problem.case(input.clone(), origin.clone(), is_cancelled) {
            // LeetCode changes its limits now and then, and a stored answer needs no solver.
            Err(_) if problem.number.is_some() && problem.right_program().is_none() => {
                return Ok(problem.answered(input, stored, origin));
            }
            case => case?,
        };
        let stored = Case { answer: stored, ..case.clone() };
        let comparison = stored.check(&case.answer.as_printed()?)?;
        if comparison.verdict() == Verdict::Accepted
            || comparison.variation == Some(Variation::Spacing)
        {
            return Ok(case);
        }
        let place = self.origin.in_a_sentence();
        let words = format!("{oracle} does not give the answer that is stored for {place}");
        let notes =
            [comparison.variation.map(Note::Varied), comparison.rejection.map(Note::Rejected)];
        Err(HelperFailed {
            notes: notes.into_iter().flatten().collect(),
            ..HelperFailed::new(words)
        }
        .on(&case.input)?
        .quoting("The stored answer:", stored.answer.text.load()?)
        .quoting("Its answer:", case.answer.text.load()?)
        .into())
    }
}
