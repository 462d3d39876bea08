//! The test for `src/attempts/yours.rs`:
//!
//! ```text
//! cargo test --test practice -- --ignored
//! ```

mod support;

use pretty_assertions::assert_eq;
use yut_kata::explain::explain;
use yut_kata::game::{Game, best_play};

#[test]
#[ignore = "your own slot: cargo test --test practice -- --ignored"]
fn yours() {
    let yours = support::attempt("yours");
    let mut games: Vec<Game> = support::cases().iter().map(|case| case.game).collect();
    // The shortest failing game is the easiest one to follow.
    games.sort();
    games.extend(support::yut("inputs").stdout.lines().map(support::game));
    for game in games {
        let (actual, expected) = (yours.solve(&game), Some(best_play(&game).score()));
        assert_eq!(
            actual,
            expected,
            "\n\n{}\n\nleft is yours, right is expected",
            explain(yours, &game)
        );
    }
}
