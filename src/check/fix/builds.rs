//! Turns edited texts into programs, many in one build where that can be trusted.

use anyhow::Result;
use rayon::prelude::*;

use crate::check::judge::Run;
use crate::check::program::{Language, Limits, Program};

#[derive(Clone)]
pub enum Build {
    /// `None` if it does not compile.
    Batched(Option<Program>),
    /// It is built by itself, when its turn comes.
    Alone(String),
}

impl Build {
    /// A function gets one process for all its calls, which ends when this is dropped.
    pub fn program(&self, base: &Program) -> Result<Option<Program>> {
        let built = match self {
            Build::Batched(built) => built.clone(),
            Build::Alone(text) => base.with_text(text)?,
        };
        Ok(built.map(|program| program.in_lasting_processes().terse()))
    }

    /// In C++, a copy among others is compiled in another way than the learner's file would be.
    /// That can hide a bad index, unless the sanitizers are on, as they are for a function.
    pub fn is_a_stand_in(&self) -> bool {
        matches!(self, Build::Batched(Some(built))
            if built.language() == Some(Language::Cpp) && !built.is_sanitized())
    }
}

/// Each build holds `base` unedited too, which must do on `sample` what `base` did.
pub fn build_all(
    base: &Program,
    (sample, limits): (&Run, Limits),
    (texts, batch_size): (&[String], usize),
    is_late: &(dyn Fn() -> bool + Sync),
) -> Result<Vec<Build>> {
    let unedited = base.source().map_or("", |source| &source.text);
    let batch = |texts: &[String]| {
        let all: Vec<&str> =
            [unedited].into_iter().chain(texts.iter().map(String::as_str)).collect();
        let mut copies =
            base.with_texts(&all, is_late)?.unwrap_or_default().into_iter().map(Build::Batched);
        let is_faithful = match copies.next() {
            Some(ref control @ Build::Batched(Some(ref program)))
                if control.is_a_stand_in() && !sample.hit_a_limit() =>
            {
                Run::of(program, &sample.case, limits, is_late)?.verdict == sample.verdict
            }
            control => control.is_some(),
        };
        Ok(if is_faithful {
            copies.collect()
        } else {
            texts.iter().cloned().map(Build::Alone).collect()
        })
    };
    let batches: Vec<Vec<Build>> =
        texts.par_chunks(batch_size).map(batch).collect::<Result<_>>()?;
    Ok(batches.into_iter().flatten().collect())
}
