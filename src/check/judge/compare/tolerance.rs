//! Compares lines, and allows a rounding error where the answer has a decimal number.

use std::iter;

const TOLERANCE: f64 = 1e-6;
/// A very large `double` has no sixth decimal.
const RELATIVE_TOLERANCE: f64 = 1e-13;

/// Where an output first departs from the answer.
pub struct Difference {
    /// From 0.
    pub line: usize,
    /// The bytes before that place in the answer's line, and in the output's.
    pub offsets: [usize; 2],
}

/// Words and numbers, and each character between them. So `1.2.3.4` is one, and no number.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let is_a_separator = |symbol: char| !symbol.is_alphanumeric() && !".+-".contains(symbol);
    iter::from_fn(move || {
        let first = text.chars().next()?.len_utf8();
        let token;
        (token, text) = text.split_at(text.find(is_a_separator).unwrap_or(text.len()).max(first));
        Some(token)
    })
}

/// Python writes a small one as `1e-07`.
fn decimal(token: &str) -> Option<f64> {
    let has_a_fraction = (token.contains('.') && !token.ends_with('.')) || token.contains("e-");
    has_a_fraction.then(|| token.parse().ok()).flatten()
}

pub fn has_decimals(answer: &str) -> bool {
    (answer.contains('.') || answer.contains("e-"))
        && tokens(answer).any(|token| decimal(token).is_some())
}

fn is_near(expected: &str, actual: &str) -> bool {
    decimal(expected).zip(actual.parse().ok()).is_some_and(|(expected, actual): (f64, f64)| {
        let allowed = TOLERANCE + RELATIVE_TOLERANCE * expected.abs();
        expected.is_finite() && (expected - actual).abs() <= allowed
    })
}

fn departure(expected: &str, actual: &str) -> Option<[usize; 2]> {
    if expected == actual {
        return None;
    }
    let mut offsets = [0, 0];
    let mut pairs = padded(tokens(expected), tokens(actual));
    pairs.find_map(|pair| {
        let [ours, theirs] = pair.map(Option::unwrap_or_default);
        if ours == theirs || is_near(ours, theirs) {
            offsets = [offsets[0] + ours.len(), offsets[1] + theirs.len()];
            return None;
        }
        let alike = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b);
        let bytes: usize = alike.map(|(symbol, _)| symbol.len_utf8()).sum();
        Some(offsets.map(|offset| offset + bytes))
    })
}

pub fn agrees(expected: &str, actual: &str) -> bool {
    departure(expected, actual).is_none()
}

/// The parts are lines, or words.
pub fn first_difference<'a>(
    expected: impl Iterator<Item = &'a str>,
    actual: impl Iterator<Item = &'a str>,
) -> Option<Difference> {
    padded(expected, actual).enumerate().find_map(|(line, pair)| {
        let offsets = match pair {
            [Some(ours), Some(theirs)] => departure(ours, theirs)?,
            _ => [0, 0],
        };
        Some(Difference { line, offsets })
    })
}

/// A `zip` that goes on to the end of the longer one.
pub fn padded<T>(
    mut first: impl Iterator<Item = T>,
    mut second: impl Iterator<Item = T>,
) -> impl Iterator<Item = [Option<T>; 2]> {
    iter::repeat_with(move || [first.next(), second.next()])
        .take_while(|pair| pair.iter().any(Option::is_some))
}
