//! Seeded properties, against an oracle that shares no search or board code with `src`.

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use yut_kata::attempts::Kind;
use yut_kata::explain::{Outcome, explain};
use yut_kata::game::{Game, Roll, best_play};

use crate::support::{attempt, of_kind};

/// A piece is the list of squares still ahead of it. Inner squares are negative.
const OUTER: &[i32] = &[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40];
const FROM_10: &[i32] = &[-13, -16, -19, -25, -30, -35, 40];
const FROM_20: &[i32] = &[-22, -24, -25, -30, -35, 40];
const FROM_30: &[i32] = &[-28, -27, -26, -25, -30, -35, 40];

/// No recursion, no pruning and no undo: replay every way to hand out the rolls.
pub fn oracle(rolls: &[usize]) -> Option<u32> {
    let replay = |choices: usize| {
        let (mut ahead, mut at, mut score) = ([Some(OUTER); 4], [0; 4], 0);
        for (turn, &roll) in rolls.iter().enumerate() {
            let piece = choices >> (2 * turn) & 3;
            let square = ahead[piece]?.get(roll - 1).copied().unwrap_or(0);
            if square != 0 && at.contains(&square) {
                return None;
            }
            ahead[piece] = match square {
                0 => None,
                10 => Some(FROM_10),
                20 => Some(FROM_20),
                30 => Some(FROM_30),
                _ => Some(&ahead[piece]?[roll..]),
            };
            at[piece] = square;
            score += square.unsigned_abs();
        }
        Some(score)
    };
    (0..1 << (2 * rolls.len())).filter_map(replay).max()
}

fn game_of(rolls: &[usize]) -> Game {
    Game::new(&rolls.iter().map(|&steps| Roll::new(steps).unwrap()).collect::<Vec<_>>()).unwrap()
}

#[test]
fn the_oracle_knows_the_samples() {
    assert_eq!(oracle(&[5, 1, 2, 3, 4, 5, 5, 3, 2, 4]), Some(214));
    assert_eq!(oracle(&[5; 10]), Some(130));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(17_825),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn right_solvers_agree_with_the_oracle(rolls in prop::collection::vec(1..=5_usize, 1..=10)) {
        let (game, expected) = (game_of(&rolls), oracle(&rolls));
        prop_assert_eq!(Some(best_play(&game).score()), expected);
        for solver in of_kind(&[Kind::Right]).into_iter().chain(["final-draft", "rebind-restore"].map(attempt)) {
            prop_assert_eq!(solver.solve(&game), expected, "{}", solver.name());
        }
    }

    #[test]
    fn every_wrong_answer_is_traced_to_a_step(rolls in prop::collection::vec(1..=5_usize, 1..=9)) {
        for attempt in of_kind(&[Kind::Mistake, Kind::Draft]) {
            let explanation = explain(attempt, &game_of(&rolls));
            prop_assert_eq!(explanation.actual(), attempt.solve(&game_of(&rolls)));
            let report = explanation.to_string();
            let marks = match explanation.outcome() {
                Outcome::Right => 0..=0,
                // A piece that was left on the finish makes no move to mark.
                Outcome::LeaksState => 0..=1,
                _ => 1..=1,
            };
            prop_assert!(marks.contains(&report.matches("<==").count()), "{}", report);
            prop_assert!(report.lines().all(|line| line.len() <= 80), "{}", report);
        }
    }
}
