//! Three mistakes that do not compile. `cargo test --doc` shows that this is so.
//!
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
//!
//! It refuses `missing_copy` too. The list belongs to the caller, so `found` cannot take it
//! (E0507, "cannot move out of `*path`"). With `path.clone()`, as in `not_sorted`, it compiles.
//!
//! ```compile_fail,E0507
//! fn search(path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
//!     found.push(*path);
//! }
//! ```
//!
//! And it refuses the global that `left_from_last_case` would have in another language, unless
//! you ask for that with more words (E0133, "use of mutable static is unsafe").
//!
//! ```compile_fail,E0133
//! static mut SUMS: Vec<i32> = Vec::new();
//!
//! fn search(total: i32) {
//!     SUMS.push(total);
//! }
//! ```
