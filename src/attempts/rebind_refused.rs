//! With a plain reference, Rust refuses `rebind_restore`: the copy dies at the end of each
//! pass, so the next pass may not use it (E0597, "`saved` does not live long enough").
//!
//! ```compile_fail,E0597
//! fn search(mut pieces: &mut [u8; 4]) {
//!     for piece in 0..4 {
//!         let mut saved = *pieces;
//!         pieces[piece] += 1;
//!         pieces = &mut saved;
//!     }
//! }
//! ```
//!
//! Its twin compiles. Only the last line differs, so that line is what Rust refuses.
//!
//! ```
//! fn search(mut pieces: &mut [u8; 4]) {
//!     for piece in 0..4 {
//!         let mut saved = *pieces;
//!         pieces[piece] += 1;
//!         *pieces = saved;
//!     }
//! }
//! ```
