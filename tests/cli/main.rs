//! The `yut` command, run as a user runs it.

#[path = "../support/mod.rs"]
mod support;

mod basics;
mod each_line;
mod reading;
