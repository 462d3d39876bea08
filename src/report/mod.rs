//! Puts findings into words and pictures. Everything else hands over values.

pub mod board;
mod call;
pub mod calls;
pub mod census;
pub mod check;
mod explain;
mod explain_small;
pub mod explorer;
mod fault;
pub mod fix;
pub mod group;
pub mod hints;
pub mod inputs;
pub mod markdown;
pub mod mismatch;
mod naming;
mod notes;
pub mod pages;
pub mod pictures;
pub mod practice;
pub mod sources;
mod step;
pub mod svg;
mod text;
mod tree;
pub mod words;

pub use text::{Text, Tone};
