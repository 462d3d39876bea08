//! What a count of wrong answers says about testing at random.

use super::Census;

impl Census {
    pub fn rate(&self) -> f64 {
        self.tally.wrong as f64 / self.games as f64
    }

    /// The Wilson 95% interval for a sampled rate.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (rate, games) = (self.rate(), self.games as f64);
        let centre = rate + Z * Z / (2.0 * games);
        let spread = Z * (rate * (1.0 - rate) / games + (Z / (2.0 * games)).powi(2)).sqrt();
        let scale = 1.0 + Z * Z / games;
        let low = if self.tally.wrong == 0 { 0.0 } else { (centre - spread) / scale };
        (low, ((centre + spread) / scale).min(1.0))
    }
}

/// How many random games give a 95% chance of meeting at least one that fails.
pub fn tests_to_see(rate: f64) -> Option<usize> {
    (rate > 0.0).then(|| (0.05_f64.ln() / (-rate).ln_1p()).ceil().max(1.0) as usize)
}

#[cfg(test)]
mod tests {
    use super::super::{Method, Tally};
    use super::*;

    #[test]
    fn five_coin_flips_pass_95_percent_and_four_do_not() {
        assert_eq!([0.0, 0.5, 1.0].map(tests_to_see), [None, Some(5), Some(1)]);
    }

    #[test]
    fn half_of_a_hundred_has_the_textbook_interval() {
        let census = Census {
            attempt: "",
            method: Method::Sampled,
            games: 100,
            tally: Tally { wrong: 50, ..Tally::default() },
            shortest: None,
            caught_by_samples: Vec::new(),
        };
        let (low, high) = census.interval();
        assert_eq!(format!("{low:.3} {high:.3}"), "0.404 0.596");
    }
}
