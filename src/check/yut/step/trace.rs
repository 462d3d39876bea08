//! Runs the probed copy, and reads what its probes wrote.
//!
//! Three files lie beside it. With an empty `yut_stops.txt`, it writes `yut_trace.bin`: one
//! 32-bit record a probe, the site in the low twelve bits and a number above. Otherwise each line
//! of that file holds a record's index and some variables' names, and at that record the program
//! adds a line to `yut_values.txt`: the site, and the values. Tabs separate the fields.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;

use anyhow::Result;

use crate::check::program::{Finished, Limits, Program};
use crate::check::syntax::{Plan, Shown};
use crate::decode::decode;
use crate::game::Game;

/// The runtimes stop writing here.
const MOST_RECORDS: u64 = 1 << 27;
const NO_NUMBER: i32 = -(1 << 19);

#[derive(Clone, Copy)]
pub struct Record {
    pub at: Moment,
    pub value: Option<i32>,
}

/// One record's place in the trace, and in the source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    pub index: u32,
    pub site: usize,
}

/// The learner's variables at one moment.
pub type Values = Vec<(Shown, String)>;

pub struct Traced {
    pub program: Program,
    pub plan: Plan,
}

impl Traced {
    fn file(&self, name: &str) -> PathBuf {
        self.program.folder().unwrap_or(".".as_ref()).join(name)
    }

    fn run_with(&self, stops: &str, game: &Game, limits: Limits) -> Result<Finished> {
        fs::write(self.file("yut_stops.txt"), stops)?;
        fs::write(self.file("yut_values.txt"), "")?;
        fs::write(self.file("yut_trace.bin"), "")?;
        self.program.run(&format!("{game}\n"), limits, &|| false)
    }

    pub fn run(&self, game: &Game, limits: Limits) -> Result<Finished> {
        self.run_with("", game, limits)
    }

    pub fn is_cut_short(&self) -> Result<bool> {
        Ok(fs::metadata(self.file("yut_trace.bin"))?.len() / 4 >= MOST_RECORDS)
    }

    /// Hands over the last run's records, for as long as `take` returns true.
    pub fn read(&self, mut take: impl FnMut(Record) -> bool) -> Result<()> {
        let mut file = BufReader::with_capacity(1 << 16, File::open(self.file("yut_trace.bin"))?);
        let mut index = 0;
        loop {
            let (words, _) = file.fill_buf()?.as_chunks();
            for &word in words {
                let word = i32::from_le_bytes(word);
                let (site, value) = ((word & 0xFFF) as usize, word >> 12);
                let value = (value != NO_NUMBER).then_some(value);
                if site >= self.plan.sites.len()
                    || !take(Record { at: Moment { index, site }, value })
                {
                    return Ok(());
                }
                index += 1;
            }
            match 4 * words.len() {
                0 => return Ok(()),
                used => file.consume(used),
            }
        }
    }

    /// Runs the game again, to see the variables at these moments. The trace is lost by it.
    pub fn values_at(
        &self,
        mut moments: Vec<Moment>,
        game: &Game,
        limits: Limits,
    ) -> Result<BTreeMap<Moment, Values>> {
        let shown = |moment: &Moment| &self.plan.sites[moment.site].shown;
        moments.retain(|moment| !shown(moment).is_empty());
        moments.sort();
        moments.dedup();
        if moments.is_empty() {
            return Ok(BTreeMap::new());
        }
        let stop = |moment: &Moment| {
            let names: Vec<&str> = shown(moment).iter().map(|one| one.name.as_str()).collect();
            format!("{}\t{}\n", moment.index, names.join("\t"))
        };
        self.run_with(&moments.iter().map(stop).collect::<String>(), game, limits)?;
        let bytes = fs::read(self.file("yut_values.txt"))?;
        let read = |(moment, line): (Moment, &str)| {
            let mut fields = line.split('\t');
            // Another site means that this run did not repeat the first.
            fields.next().filter(|site| site.parse() == Ok(moment.site))?;
            let values = shown(&moment).iter().cloned().zip(fields.map(String::from));
            Some((moment, values.filter(|(_, value)| !value.contains('?')).collect()))
        };
        Ok(moments.into_iter().zip(decode(&bytes).lines()).map_while(read).collect())
    }
}
