//! All that a check knows of the Yut game.

pub mod games;
pub mod naming;
pub mod step;
pub mod suspects;
