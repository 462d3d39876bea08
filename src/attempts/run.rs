//! What every search is handed: the rolls, the best score so far, and a watcher.
//!
//! `run` plays the part of the global variables in a typical contest solution. The two
//! `run.trace_...` lines in each search only tell the watcher what is happening.

use crate::game::{Answer, Pieces, Roll, Square};

/// One run of a search over one game.
pub struct Run<'a, W> {
    pub rolls: &'a [Roll],
    pub best: Answer,
    pub watcher: W,
}

impl<W: Watcher> Run<'_, W> {
    /// Call this when a play is complete.
    pub fn keep_if_best(&mut self, score: u32) {
        self.best = Some(score.max(self.best.unwrap_or(0)));
        self.watcher.counted();
    }

    /// The first line of the loop: the search is about to consider `piece`.
    pub fn trace_try(&mut self, turn: usize, piece: usize, pieces: &[impl Place; 4]) {
        self.watcher.tried(turn, piece, pieces);
    }

    /// The line after the move: `score` includes the square just landed on.
    pub fn trace_move(&mut self, turn: usize, piece: usize, pieces: &[impl Place; 4], score: u32) {
        self.watcher.moved(turn, piece, pieces, score);
    }
}

/// Listens to the two trace lines.
pub trait Watcher {
    fn tried(&mut self, _turn: usize, _piece: usize, _pieces: &[impl Place; 4]) {}
    fn moved(&mut self, _turn: usize, _piece: usize, _pieces: &[impl Place; 4], _score: u32) {}
    fn counted(&mut self) {}
}

/// The watcher that does nothing, and so costs nothing.
impl Watcher for () {}

/// One trace line, in real squares whatever board the attempt uses.
pub enum Event {
    Tried {
        turn: usize,
        piece: usize,
        pieces: Pieces,
        list: ListId,
    },
    Moved {
        turn: usize,
        piece: usize,
        pieces: Pieces,
        list: ListId,
        codes: Codes,
        score: u32,
    },
    /// A play was taken for complete.
    Counted,
}

/// Which list the name `pieces` points at: its address, like `id(pieces)` in Python.
pub type ListId = usize;

/// A position as the attempt itself writes it: the [`Place::code`] of each piece.
pub type Codes = [u8; 4];

/// The watcher that passes everything on.
impl Watcher for &mut dyn FnMut(Event) {
    fn tried(&mut self, turn: usize, piece: usize, pieces: &[impl Place; 4]) {
        let (list, pieces) = (pieces.as_ptr().addr(), pieces.map(Place::square));
        self(Event::Tried { turn, piece, pieces, list });
    }

    fn moved(&mut self, turn: usize, piece: usize, pieces: &[impl Place; 4], score: u32) {
        let list = pieces.as_ptr().addr();
        let (pieces, codes) = (pieces.map(Place::square), pieces.map(Place::code));
        self(Event::Moved { turn, piece, pieces, list, codes, score });
    }

    fn counted(&mut self) {
        self(Event::Counted);
    }
}

/// How an attempt writes down where one piece is.
pub trait Place: Copy {
    /// The real square that this stands for.
    fn square(self) -> Square;
    /// The same place as one byte, with 0 for the start.
    fn code(self) -> u8;
    fn from_code(code: u8) -> Self;
}

impl Place for Square {
    fn square(self) -> Square {
        self
    }

    fn code(self) -> u8 {
        self as u8
    }

    fn from_code(code: u8) -> Square {
        Square::ALL[usize::from(code)]
    }
}

/// A search's answer, and the pieces as it left them.
pub struct Returned {
    pub answer: Answer,
    pub pieces: Pieces,
    pub codes: Codes,
}

/// Runs one attempt's `solve`. The pieces are ours, so we see how it leaves them.
pub fn start<W: Watcher, P: Place>(
    solve: impl Fn(&mut Run<W>, &mut [P; 4]),
    rolls: &[Roll],
    from: Codes,
    watcher: W,
) -> Returned {
    let mut run = Run { rolls, best: None, watcher };
    let mut pieces = from.map(P::from_code);
    solve(&mut run, &mut pieces);
    Returned { answer: run.best, pieces: pieces.map(Place::square), codes: pieces.map(Place::code) }
}
