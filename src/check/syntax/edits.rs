//! Changes to a copy of a text.

use std::cmp::Reverse;
use std::ops::Range;

/// Bytes of the source.
pub type Span = Range<usize>;

/// Puts `text` in place of `span`. With an empty span, it inserts.
#[derive(Clone)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

/// Text to put before and after a span.
pub struct Wrap(pub Span, pub String, pub String);

/// Edits must not overlap. Those at one place are made in the order given.
pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_cached_key(|edit| edit.span.start);
    let (mut edited, mut copied) = (String::new(), 0);
    for edit in edits {
        edited += &text[copied..edit.span.start];
        edited += &edit.text;
        copied = edit.span.end;
    }
    edited + &text[copied..]
}

/// Wraps nest. Of two around the same span, the earlier one is outside.
pub fn nested(mut wraps: Vec<Wrap>) -> Vec<Edit> {
    wraps.sort_by_key(|Wrap(span, ..)| (span.start, Reverse(span.end)));
    let insert = |at: usize, text: &String| Edit { span: at..at, text: text.clone() };
    let closings = wraps.iter().rev().map(|Wrap(span, _, after)| insert(span.end, after));
    closings.chain(wraps.iter().map(|Wrap(span, before, _)| insert(span.start, before))).collect()
}
