//! `trace!` is a debug print that is kept, so that a search can be drawn as a tree.
//!
//! Whatever is traced after it, up to the end of its block, goes under it in that tree.

use std::cell::{Cell, RefCell};

#[derive(PartialEq)]
pub struct Row {
    pub depth: usize,
    pub text: String,
}

thread_local! {
    static ROWS: RefCell<Vec<Row>> = const { RefCell::new(Vec::new()) };
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

/// Lives until the end of the block in which a row was traced.
pub struct OpenRow;

pub fn open_row(text: String) -> OpenRow {
    let depth = DEPTH.replace(DEPTH.get() + 1);
    ROWS.with_borrow_mut(|rows| rows.push(Row { depth, text }));
    OpenRow
}

impl Drop for OpenRow {
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get() - 1);
    }
}

/// What has been traced since the last time.
pub fn take_rows() -> Vec<Row> {
    ROWS.take()
}

macro_rules! trace {
    ($text:literal) => {
        let _row = super::trace::open_row(format!($text));
    };
}

pub(super) use trace;
