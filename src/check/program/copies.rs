//! Builds many edited copies of one program. A compiler that starts once does them far sooner.

use std::io::Read;

use anyhow::Result;

use super::build::{build_by, compile, lay_out};
use super::languages::{Batch, Recipe};
use super::scratch::bytes_in;
use super::{Built, Program, Source, regex};
use crate::decode::decode;

/// A compiler may stop before it has found every copy that is wrong.
const MOST_BUILDS: usize = 6;
/// A larger program holds a large table, which each copy would bring again. On Windows, it may hold
/// the C++ library too.
const LARGEST_BUILD: u64 = if cfg!(windows) { 4 << 20 } else { 1 << 20 };
const SIZE_OF_THE_SANITIZERS: u64 = 8 << 20;

impl Program {
    /// The same file with another text, built as this one was. `None` if that does not compile.
    pub fn with_text(&self, text: &str) -> Result<Option<Program>> {
        let built = self.rebuilt(text, |recipe| recipe)?;
        Ok(built.map(|built| Program { host: self.host.clone(), ..built }))
    }

    /// The same, for a text whose probes need more files. It keeps this one's hash seeds.
    pub fn with_probes(&self, text: &str, beside: &[(&str, String)]) -> Result<Option<Program>> {
        let built = self.rebuilt(text, |mut recipe| {
            // To optimise the probes takes seconds, and the sanitizers leave it no effect to keep.
            let flag = self.is_sanitized.then_some("-O0");
            recipe.compiler_args.iter_mut().for_each(|args| args.extend(flag.map(Into::into)));
            recipe.with_files(beside)
        })?;
        Ok(built.map(|built| Program { hash_seed: self.hash_seed, ..built }))
    }

    fn rebuilt(&self, text: &str, adapt: impl Fn(Recipe) -> Recipe) -> Result<Option<Program>> {
        let Some(source) = self.edited(text) else { return Ok(None) };
        let mut recipe = adapt(Recipe::for_source(&source));
        recipe.compiler_args =
            recipe.compiler_args.into_iter().skip(self.args_index).take(1).collect();
        Ok(match build_by(recipe, source)? {
            Built::Ready(built) => Some(Program { args_index: self.args_index, ..built }),
            _ => None,
        })
    }

    /// One program for each text that compiles. `None` if they cannot be built together, as when
    /// the first text does not compile that way.
    pub fn with_texts(
        &self,
        texts: &[&str],
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Vec<Option<Program>>>> {
        let largest = LARGEST_BUILD + if self.is_sanitized { SIZE_OF_THE_SANITIZERS } else { 0 };
        if self.folder().is_some_and(|folder| bytes_in(folder) > largest) {
            return Ok(None);
        }
        let sources = texts.iter().filter_map(|text| self.edited(text));
        let mut copies: Vec<(usize, Source)> = sources.enumerate().collect();
        let mut is_lean =
            self.source().is_some_and(|source| source.text.contains("<bits/stdc++.h>"));
        for _ in 0..MOST_BUILDS {
            let is_first_there = copies.first().is_some_and(|&(number, _)| number == 0);
            let batch = is_first_there.then(|| Batch::of(&copies, is_lean)).flatten();
            let Some(Batch { recipe, last_arguments }) = batch else { break };
            let scratch = lay_out(&recipe)?;
            let args_index = &recipe.compiler_args[self.args_index];
            let (finished, said) = compile(&recipe, args_index, scratch.path(), is_cancelled)?;
            if finished.succeeded() {
                let mut programs = vec![None; texts.len()];
                for ((number, source), last) in copies.into_iter().zip(last_arguments) {
                    let argv = [(recipe.command)(&scratch, &finished), vec![last.into()]].concat();
                    let env = (recipe.env)(&source, &scratch);
                    let built_from =
                        Some((source.into(), recipe.file_name.clone(), scratch.clone()));
                    programs[number] =
                        Some(Program { argv, env, built_from, drivers: None, ..self.clone() });
                }
                return Ok(Some(programs));
            }
            let mut bytes = Vec::new();
            said.map(|mut said| said.read_to_end(&mut bytes)).transpose()?;
            let blamed = blamed(&decode(&bytes));
            if is_lean && (blamed.is_empty() || blamed.contains(&0)) {
                is_lean = false;
                continue;
            }
            if blamed.is_empty() {
                break;
            }
            copies.retain(|(number, _)| !blamed.contains(number));
        }
        Ok(None)
    }

    fn edited(&self, text: &str) -> Option<Source> {
        Some(Source { text: text.into(), ..self.source()?.clone() })
    }
}

/// The numbers of the copies that a compiler's errors are in. A note may point into any copy.
fn blamed(said: &str) -> Vec<usize> {
    let place = regex(r"^(?:\.[/\\])?copy(\d+)\S*:\d+:");
    let errors = said.lines().filter(|line| !line.contains("note:"));
    errors.filter_map(|line| place.captures(line)?[1].parse().ok()).collect()
}
