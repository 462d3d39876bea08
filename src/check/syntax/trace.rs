//! Runs the probed copy, and reads what its probes wrote.
//!
//! With an empty `yut_stretches.txt` beside it, the copy writes `yut_records.bin`: 32 bits for each
//! record, with the site in the low twelve and a number above. Otherwise each line of that file
//! holds a stretch, and the copy writes `yut_snapshots.txt`: a JSON array on each line, with the
//! latest record's index, the site, and the values of the site's variables.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::PathBuf;

use anyhow::Result;

use super::plan::{Plan, Site};
use super::probes::copy_of;
use super::value::{Value, Variables};
use crate::check::program::{
    Built, Finished, Limits, Program, Source, SpooledText, build_beside, check_interrupt,
};

/// The runtimes stop writing here.
const MOST_RECORDS: u64 = 1 << 27;
/// Room for those records, and as much again for snapshots and the program's own files.
const QUOTA: u64 = 2 * 4 * MOST_RECORDS;
const SITE_BITS: u32 = 12;
const NO_NUMBER: i32 = i32::MIN >> SITE_BITS;

/// The index of a record in its run.
pub type Moment = u32;
/// All that happens from one record to another.
pub type Stretch = RangeInclusive<Moment>;

#[derive(Clone, Copy)]
pub struct Record {
    pub at: Moment,
    pub site: usize,
    /// It is [`wrapped`].
    pub value: Option<i32>,
}

/// A number as a record holds it: its low 20 bits.
pub fn wrapped(number: i64) -> i32 {
    (number as i32) << SITE_BITS >> SITE_BITS
}

#[derive(Clone)]
pub struct Snapshot<'a> {
    /// Its own record, or else the last one before it.
    pub at: Moment,
    pub site: &'a Site,
    pub variables: Variables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotProbed {
    /// Its language has no probes, or it is too large.
    Unsupported,
    DoesNotBuild,
}

pub struct Probed {
    program: Program,
    pub plan: Plan,
}

impl Probed {
    pub fn build(source: &Source) -> Result<Result<Probed, NotProbed>> {
        for shows_variables in [true, false] {
            let Some(copy) = copy_of(source, shows_variables) else {
                return Ok(Err(NotProbed::Unsupported));
            };
            let source = Source { text: copy.text, ..source.clone() };
            if let Built::Ready(program) = build_beside(source, &copy.beside)? {
                return Ok(Ok(Probed { program, plan: copy.plan }));
            }
        }
        Ok(Err(NotProbed::DoesNotBuild))
    }

    fn file(&self, name: &str) -> PathBuf {
        self.program.folder().unwrap_or(".".as_ref()).join(name)
    }

    /// Runs it, to make the records that `read` gives.
    pub fn record(&self, input: &SpooledText, limits: Limits) -> Result<Finished> {
        fs::write(self.file("yut_stretches.txt"), "")?;
        fs::write(self.file("yut_records.bin"), "")?;
        self.program.run_where_it_was_built(input, limits, QUOTA)
    }

    /// How many records the last run made, unless they were too many to keep.
    pub fn records(&self) -> Result<Option<u64>> {
        let records = fs::metadata(self.file("yut_records.bin"))?.len() / 4;
        Ok((records < MOST_RECORDS).then_some(records))
    }

    /// Hands over the records from `at` on.
    pub fn read(
        &self,
        mut at: Moment,
        mut take: impl FnMut(Record) -> ControlFlow<()>,
    ) -> Result<()> {
        let mut file = BufReader::with_capacity(1 << 16, File::open(self.file("yut_records.bin"))?);
        file.seek_relative(4 * i64::from(at))?;
        loop {
            check_interrupt()?;
            let (words, _) = file.fill_buf()?.as_chunks();
            for &word in words {
                let word = i32::from_le_bytes(word);
                let (site, value) = (word as usize % (1 << SITE_BITS), word >> SITE_BITS);
                let record = Record { at, site, value: (value != NO_NUMBER).then_some(value) };
                if site >= self.plan.sites.len() || take(record).is_break() {
                    return Ok(());
                }
                at += 1;
            }
            match 4 * words.len() {
                0 => return Ok(()),
                used => file.consume(used),
            }
        }
    }

    /// Runs the recorded input again, for the snapshots in these stretches. There are none if that
    /// run goes another way.
    pub fn look(
        &self,
        stretches: Vec<Stretch>,
        input: &SpooledText,
        limits: Limits,
    ) -> Result<Vec<Snapshot<'_>>> {
        if stretches.is_empty() {
            return Ok(Vec::new());
        }
        let line = |stretch: &Stretch| format!("{} {}\n", stretch.start(), stretch.end());
        fs::write(
            self.file("yut_stretches.txt"),
            merged(stretches).iter().map(line).collect::<String>(),
        )?;
        fs::write(self.file("yut_snapshots.txt"), "")?;
        self.program.run_where_it_was_built(input, limits, QUOTA)?;
        let bytes = fs::read(self.file("yut_snapshots.txt"))?;
        let lines = bytes.split(|&byte| byte == b'\n').map_while(|line| self.snapshot(line));
        let (snapshots, sites): (Vec<Snapshot>, Vec<usize>) = lines.unzip();

        let recorded = snapshots.iter().zip(sites).filter(|(one, _)| one.site.role.is_recorded());
        let mut due = recorded.map(|(one, site)| (one.at, site)).peekable();
        self.read(0, |record| {
            due.next_if_eq(&(record.at, record.site));
            if due.peek().is_some() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(if due.peek().is_none() { snapshots } else { Vec::new() })
    }

    fn snapshot(&self, line: &[u8]) -> Option<(Snapshot<'_>, usize)> {
        let mut values = serde_json::from_slice::<Vec<Value>>(line).ok()?.into_iter();
        let (at, index) = (values.next()?.as_u64()? as Moment, values.next()?.as_u64()? as usize);
        let site = self.plan.sites.get(index)?;
        let seen = site.names.iter().cloned().zip(values).filter(|(_, value)| !value.is_null());
        Some((Snapshot { at, site, variables: seen.collect() }, index))
    }
}

/// In order, and with no two that overlap.
fn merged(mut stretches: Vec<Stretch>) -> Vec<Stretch> {
    stretches.sort_by_key(|stretch| *stretch.start());
    stretches.dedup_by(|later, earlier| {
        let overlaps = later.start() <= earlier.end();
        if overlaps {
            *earlier = *earlier.start()..=*later.end().max(earlier.end());
        }
        overlaps
    });
    stretches
}
