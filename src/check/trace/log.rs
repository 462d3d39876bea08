//! Reads the log that a traced copy writes, one line at a time.
//!
//! A run has up to three phases. While *stepping*, every probe writes. While *keying*, only the
//! entries of calls do, and the sites that use or save a value. After that, calls are only counted.
//!
//! | Line | Meaning |
//! |---|---|
//! | `v VARIABLE JSON` | It has this value from now on. `-` means that it has none. |
//! | `o BYTES` | Standard output is this long now. |
//! | `e SITE CALL` | The call has reached a site. Calls count from 0, and an entry names the caller, or -1. |
//! | `i SITE CALL JSON` | It saves or yields this item. |
//! | `x CALL` | It has ended, perhaps with no exit's site. |
//! | `k`, `z` | The end of stepping, and of keying. |
//! | `n CALLS`, `d CALLS` | The count so far, and when the program is done. |

use std::io::BufRead;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;

use super::counts::{Counter, Counts};
use super::plan::{Plan, RESULT};
use super::tree::{CallTree, Snapshot};
use super::value::Value;
use crate::check::program::check_interrupt;

struct Reader<'a> {
    tree: CallTree,
    counter: Counter,
    values: Vec<Option<Rc<Value>>>,
    /// The start of standard output, and how much of it has been handed out.
    output: (&'a str, usize),
    is_stepping: bool,
}

/// `None` if it makes no sense, as after threads have written into each other's lines.
pub fn read(
    log: impl BufRead,
    plan: Arc<Plan>,
    output: &str,
) -> Result<Option<(CallTree, Counts)>> {
    let mut reader = Reader {
        values: vec![None; plan.variables.len()],
        counter: Counter::default(),
        tree: CallTree::new(plan),
        output: (output, 0),
        is_stepping: true,
    };
    let mut lines = log.split(b'\n').peekable();
    while let Some(line) = lines.next() {
        check_interrupt()?;
        // A run that is stopped may leave half a line.
        if reader.take(&String::from_utf8_lossy(&line?)).is_none() && lines.peek().is_some() {
            return Ok(None);
        }
    }
    let Reader { mut tree, counter, is_stepping, .. } = reader;
    tree.finish(is_stepping);
    let counts = counter.finish(&tree);
    Ok(Some((tree, counts)))
}

impl Reader<'_> {
    fn take(&mut self, line: &str) -> Option<()> {
        let mut words = line.splitn(3, ' ');
        let (kind, number) = (words.next()?, words.next().and_then(|word| word.parse().ok()));
        let (plan, rest) = (self.tree.plan.clone(), words.next().unwrap_or_default());
        match kind {
            "v" => *self.values.get_mut(number?)? = (rest != "-").then(|| Value::read(rest).into()),
            "o" => {
                let (output, start) = self.output;
                self.output.1 = number?;
                self.tree.printed(output.get(start..number?).unwrap_or_default());
            }
            "e" => {
                let (site, call) = (plan.sites.get(number?)?, rest.parse::<isize>().ok()?);
                let value = |&variable: &usize| Some((variable, self.values[variable].clone()?));
                let snapshot = Snapshot(site.variables.iter().filter_map(value).collect());
                self.counter.event(&plan, site, call.try_into().ok(), &snapshot)?;
                if self.is_stepping {
                    self.tree.event(
                        number?,
                        call.try_into().ok(),
                        snapshot,
                        &self.values[RESULT],
                    )?;
                }
            }
            "i" => {
                let (call, item) = rest.split_once(' ')?;
                let (site, item) = (plan.sites.get(number?)?, Value::read(item));
                self.counter.item(site, call.parse().ok()?, &item);
                if self.is_stepping {
                    self.tree.item(site, call.parse().ok()?, item)?;
                }
            }
            "x" => self.tree.calls.get_mut(number?)?.has_ended = true,
            "k" => self.is_stepping = false,
            "z" => self.counter.stop_keying(),
            "n" | "d" => self.counter.counted(number?, kind == "d"),
            _ => return None,
        }
        Some(())
    }
}
