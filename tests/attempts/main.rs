//! The attempts, held against the fixtures, the snapshots and an independent oracle.

#[path = "../support/mod.rs"]
mod support;

mod complete;
mod fixtures;
mod oracle;
mod referee;
mod small;
mod snapshots;
