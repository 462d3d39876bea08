//! Where an input came from.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    File(String),
    /// With the generator's name.
    Generated(String, Arguments),
}

impl Origin {
    pub fn in_a_sentence(&self) -> String {
        match self {
            Origin::File(name) => name.clone(),
            Origin::Generated(generator, arguments) => {
                format!("the input of `{generator} {arguments}`")
            }
        }
    }
}

/// A generator's two arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arguments {
    pub seed: usize,
    pub size: usize,
}

impl fmt::Display for Arguments {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.seed, self.size)
    }
}
