//! A roll, a game of rolls, and the answer to one.

use std::fmt;

use serde::{Serialize, Serializer};

/// A solver's result. `None` is "no answer": it found no complete play.
pub type Answer = Option<u32>;

pub(crate) fn show_answer(answer: Answer) -> String {
    answer.map_or("no answer".to_string(), |score| score.to_string())
}

/// A number of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each name is its number")]
pub enum Roll {
    One = 1,
    Two,
    Three,
    Four,
    Five,
}

impl Roll {
    /// The five rolls, smallest first.
    pub const ALL: [Roll; 5] = [Roll::One, Roll::Two, Roll::Three, Roll::Four, Roll::Five];

    /// The roll of that many steps, if there is one.
    pub fn new(steps: usize) -> Option<Roll> {
        Roll::ALL.get(steps.checked_sub(1)?).copied()
    }

    /// 1 to 5.
    pub const fn steps(self) -> usize {
        self as usize
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.steps().fmt(f)
    }
}

/// One input: 1 to 10 rolls. Read one with `"1 5 4".parse()`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Game {
    length: u8,
    rolls: [Roll; Game::FULL_LENGTH],
}

impl Game {
    /// The number of rolls that a judge always gives.
    pub const FULL_LENGTH: usize = 10;

    /// The game of these rolls, unless there are none or more than ten.
    pub fn new(given: &[Roll]) -> Option<Game> {
        let mut rolls = [Roll::One; Game::FULL_LENGTH];
        rolls.get_mut(..given.len())?.copy_from_slice(given);
        let length = given.len() as u8;
        (length > 0).then_some(Game { length, rolls })
    }

    /// The rolls, in the order that they are played.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls[..usize::from(self.length)]
    }

    /// The problem's four official samples.
    pub fn samples() -> [Game; 4] {
        ["1234123412", "1111111111", "5123455324", "5555555555"]
            .map(|rolls| rolls.parse().expect("the samples are games"))
    }

    /// How many games have `length` rolls.
    pub(crate) const fn count(length: usize) -> usize {
        5_usize.pow(length as u32)
    }

    /// The game's place in dictionary order, among the games of its length.
    pub(crate) fn index(&self) -> usize {
        let rolls = self.rolls().iter();
        rolls.fold(0, |index, roll| index * 5 + roll.steps() - 1)
    }

    pub(crate) fn from_index(length: usize, mut index: usize) -> Game {
        let mut rolls = [Roll::One; Game::FULL_LENGTH];
        for roll in rolls[..length].iter_mut().rev() {
            *roll = Roll::ALL[index % 5];
            index /= 5;
        }
        let length = length as u8;
        Game { length, rolls }
    }

    /// Every game of 1 to `longest` rolls: shortest first, then in dictionary order.
    pub(crate) fn up_to(longest: usize) -> impl Iterator<Item = Game> {
        (1..=longest).flat_map(|length| {
            (0..Game::count(length)).map(move |index| Game::from_index(length, index))
        })
    }

    /// Endless ten-roll games, the same ones for the same seed.
    pub(crate) fn random(seed: u64) -> impl Iterator<Item = Game> {
        let mut rng = fastrand::Rng::with_seed(seed);
        let games = Game::count(Game::FULL_LENGTH) as u32;
        std::iter::repeat_with(move || {
            Game::from_index(Game::FULL_LENGTH, rng.u32(..games) as usize)
        })
    }
}

/// The rolls with spaces between, as a judge gives them.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rolls: Vec<String> = self.rolls().iter().map(Roll::to_string).collect();
        f.pad(&rolls.join(" "))
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Game({self})")
    }
}

/// An array of numbers.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rolls().iter().map(|roll| roll.steps()))
    }
}
