//! The solvers, right and wrong.
//!
//! Start with `correct.rs`. Each mistake on Yut is that search with one thing changed, on the
//! lines marked `// BUG:`. The catalogue below lists them, and everything else starts from it.
//!
//! A mistake that Yut cannot show, such as `not_sorted.rs`, has a small problem of its own. Its
//! file holds `wrong` and `right`, and `small_catalogue.rs` lists it.

#![allow(clippy::needless_range_loop, reason = "a candidate would write these loops with an index")]

// What the solvers share.
pub(crate) mod attempt;
pub(crate) mod fixed;
pub(crate) mod listing;
#[cfg(doctest)]
mod refused;
mod routes;
pub(crate) mod run;
mod shared_list;
pub(crate) mod small_attempt;
pub(crate) mod small_catalogue;
pub(crate) mod trace;
mod with_rules;

// On Yut.
mod blocked_skips_roll;
mod blue_collision;
mod centre_thirty_blue;
mod correct;
mod early_return;
mod final_draft;
mod finish_collision;
mod finished_piece_plays;
mod first_draft;
mod hoisted_snapshot;
mod leaky_score;
mod memo_forgets_score;
mod memoised;
mod no_restore;
mod pass_copy;
mod passing_thirty_turns;
mod rebind_restore;
mod restore_in_place;
mod same_score_collision;
mod second_draft;
mod skipped_forty;
mod stale_occupied;
mod stops_early;
mod unpruned;
mod unshared_tail;
mod unsound_bound;
mod yours;

// On small problems.
mod best_starts_at_zero;
mod duplicates_not_skipped;
mod left_from_last_case;
mod missing_copy;
mod no_answer_case;
mod not_sorted;
mod position_for_item;
mod result_ignored;
mod return_skips_undo;
mod shallow_copy;
mod size_typed_in;
mod skips_too_much;
mod undo_clears_too_much;
mod wrong_start_index;

use crate::game::FaultKind;
pub use attempt::{Attempt, Kind};
use attempt::{Code, Lesson, code, traced};
pub(crate) use attempt::{DependsOn, Scope};
pub use small_attempt::SmallAttempt;

/// Every attempt at Yut, in the order that they are taught.
pub fn all() -> &'static [Attempt] {
    CATALOGUE
}

/// The attempt called `name`, such as `"early-return"`.
pub fn find(name: &str) -> Option<&'static Attempt> {
    all().iter().find(|attempt| attempt.name == name)
}

/// The solver that the others are held against.
pub fn correct() -> &'static Attempt {
    find("correct").expect("`correct` is in the catalogue")
}

/// Every mistake that Yut cannot show, in the order that they are taught.
pub fn small() -> &'static [SmallAttempt] {
    small_catalogue::CATALOGUE
}

/// The one of those that is called `name`, such as `"not-sorted"`.
pub fn find_small(name: &str) -> Option<&'static SmallAttempt> {
    small().iter().find(|attempt| attempt.name == name)
}

static CATALOGUE: &[Attempt] = &[
    Attempt {
        name: "early-return",
        kind: Kind::Mistake,
        summary: "`return`, not `continue`, at a blocked piece",
        example: Some("1 5 4"),
        depends_on: DependsOn::PieceOrder,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::MissedMove,
            look_for: "a `return` or `break` inside the loop over the pieces",
            in_korean: "막힌 말에서 `continue` 대신 `return`을 써서 뒤의 말을 보지 않는다.",
        }),
        code: code!(early_return),
    },
    Attempt {
        name: "finish-collision",
        kind: Kind::Mistake,
        summary: "The finish counts as taken once a piece is on it",
        example: Some("5 5 5 5 5 5 5"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::MissedMove,
            look_for: "a collision check that does not leave out the finish",
            in_korean: "도착 칸에도 겹침 검사를 한다.",
        }),
        code: code!(finish_collision),
    },
    Attempt {
        name: "no-restore",
        kind: Kind::Mistake,
        summary: "The piece is not put back after the call",
        example: Some("1 2"),
        depends_on: DependsOn::History,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::NotRestored,
            look_for: "a change before the recursive call with no undo after it",
            in_korean: "재귀 호출 뒤에 말을 되돌리지 않는다.",
        }),
        code: code!(no_restore),
    },
    Attempt {
        name: "rebind-restore",
        kind: Kind::Mistake,
        summary: "`pieces = saved` moves a name and restores nothing",
        example: Some("1"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::NotRestored,
            look_for: "an assignment to a parameter after the recursive call",
            in_korean: "`pos = temp`는 이름만 바꾼다. 답은 맞지만 원본은 복구되지 않는다.",
        }),
        code: code!(rebind_restore),
    },
    Attempt {
        name: "hoisted-snapshot",
        kind: Kind::Mistake,
        summary: "The one saved copy becomes the list being changed",
        example: Some("1 3 2"),
        depends_on: DependsOn::History,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::NotRestored,
            look_for: "a copy that is made once and then assigned, not written back",
            in_korean: "반복문 밖에서 만든 복사본을 대입해, 복사본까지 바뀐다.",
        }),
        code: code!(hoisted_snapshot),
    },
    Attempt {
        name: "leaky-score",
        kind: Kind::Mistake,
        summary: "`score += points` in the loop is never taken off",
        example: Some("1 2"),
        depends_on: DependsOn::History,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::WrongScore,
            look_for: "a `+=` on the score before the call, with no `-=` after it",
            in_korean: "반복문 안에서 더한 점수를 되돌리지 않아 다음 말이 물려받는다.",
        }),
        code: code!(leaky_score),
    },
    Attempt {
        name: "stops-early",
        kind: Kind::Mistake,
        summary: "The base case comes one turn too soon",
        example: Some("1"),
        depends_on: DependsOn::History,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::MissedMove,
            look_for: "a base case that compares the turn with the last index",
            in_korean: "종료 조건이 한 차례 빨라 마지막 주사위를 쓰지 않는다.",
        }),
        code: code!(stops_early),
    },
    Attempt {
        name: "unsound-bound",
        kind: Kind::Mistake,
        summary: "A bound that is too low cuts off the best play",
        example: Some("2 5 3 4"),
        depends_on: DependsOn::History,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::MissedMove,
            look_for: "a `return` that assumes less than 40 points a turn",
            in_korean: "남은 점수의 상한을 낮게 잡아 최선의 경우를 잘라 낸다.",
        }),
        code: code!(unsound_bound),
    },
    Attempt {
        name: "memo-forgets-score",
        kind: Kind::Mistake,
        summary: "A seen position is skipped, whatever its score",
        example: Some("1 2 1 2 5"),
        depends_on: DependsOn::History,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::MissedMove,
            look_for: "a visited set whose key leaves out the score",
            in_korean: "이미 본 배치라면 점수가 더 높아도 건너뛴다.",
        }),
        code: code!(memo_forgets_score),
    },
    Attempt {
        name: "stale-occupied",
        kind: Kind::Mistake,
        summary: "A square stays taken after its piece has left",
        example: Some("5 5 5"),
        depends_on: DependsOn::History,
        lesson: Some(Lesson {
            scope: Scope::AnySearch,
            fault: FaultKind::MissedMove,
            look_for: "a move that marks its landing square but does not free its old one",
            in_korean: "말이 떠난 칸의 방문 표시를 지우지 않는다.",
        }),
        code: code!(stale_occupied),
    },
    Attempt {
        name: "skipped-forty",
        kind: Kind::Mistake,
        summary: "The outer 38 leads straight to the finish",
        example: Some("1 5 5 5 4"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::ThisBoard,
            fault: FaultKind::WrongLanding,
            look_for: "what follows the outer 38, and `>=` in the test for the finish",
            in_korean: "바깥 38에서 40을 건너뛰고 도착한다.",
        }),
        code: code!(skipped_forty),
    },
    Attempt {
        name: "blue-collision",
        kind: Kind::Mistake,
        summary: "A blue square never counts as taken",
        example: Some("5 5 3 3"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::ThisBoard,
            fault: FaultKind::Occupied,
            look_for: "a piece that changes route after the collision check",
            in_korean: "파란 칸에서 겹침을 놓친다.",
        }),
        code: code!(blue_collision),
    },
    Attempt {
        name: "finished-piece-plays",
        kind: Kind::Mistake,
        summary: "A finished piece may use up a roll",
        example: Some("5 5 5 5 5 3 3"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::ThisBoard,
            fault: FaultKind::IdleRoll,
            look_for: "a missing check that the chosen piece has finished",
            in_korean: "이미 도착한 말을 골라 주사위를 버린다.",
        }),
        code: code!(finished_piece_plays),
    },
    Attempt {
        name: "unshared-tail",
        kind: Kind::Mistake,
        summary: "Each route has its own 25, 30, 35 and 40",
        example: Some("1 5 4 4 5 5"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::ThisBoard,
            fault: FaultKind::Occupied,
            look_for: "a collision check that compares routes as well as squares",
            in_korean: "25, 30, 35, 40을 경로마다 다른 칸으로 본다.",
        }),
        code: code!(unshared_tail),
    },
    Attempt {
        name: "same-score-collision",
        kind: Kind::Mistake,
        summary: "Two squares with the same number count as one",
        example: Some("5 2 4 4 5"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::ThisBoard,
            fault: FaultKind::MissedMove,
            look_for: "a collision check that compares scores",
            in_korean: "점수가 같으면 같은 칸으로 본다.",
        }),
        code: code!(same_score_collision),
    },
    Attempt {
        name: "blocked-skips-roll",
        kind: Kind::Mistake,
        summary: "A blocked piece may use up a roll",
        example: Some("1 1 4 5"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::ThisBoard,
            fault: FaultKind::IdleRoll,
            look_for: "a way on to the next roll after a piece was blocked",
            in_korean: "막힌 말을 골라 차례를 넘긴다.",
        }),
        code: code!(blocked_skips_roll),
    },
    Attempt {
        name: "centre-thirty-blue",
        kind: Kind::Mistake,
        summary: "The inner 30 is treated as blue",
        example: Some("5 5 1"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::ThisBoard,
            fault: FaultKind::WrongLanding,
            look_for: "a test for blue squares that goes by their number",
            in_korean: "25 다음의 30도 파란 칸으로 본다.",
        }),
        code: code!(centre_thirty_blue),
    },
    Attempt {
        name: "passing-thirty-turns",
        kind: Kind::Mistake,
        summary: "Passing over the outer 30 takes its shortcut",
        example: Some("1 5 5 5"),
        depends_on: DependsOn::Position,
        lesson: Some(Lesson {
            scope: Scope::ThisBoard,
            fault: FaultKind::WrongLanding,
            look_for: "what follows the outer 30 for a piece that is already moving",
            in_korean: "바깥 30을 지나가기만 해도 지름길로 꺾는다.",
        }),
        code: code!(passing_thirty_turns),
    },
    Attempt {
        name: "first-draft",
        kind: Kind::Draft,
        summary: "Routes and pairs, with no-restore and blue-collision",
        example: Some("1 1 1"),
        depends_on: DependsOn::History,
        lesson: None,
        code: code!(first_draft),
    },
    Attempt {
        name: "second-draft",
        kind: Kind::Draft,
        summary: "A flat board, with four mistakes at once",
        example: Some("1 1 5 3 2"),
        depends_on: DependsOn::PieceOrder,
        lesson: None,
        code: code!(second_draft),
    },
    Attempt {
        name: "final-draft",
        kind: Kind::Draft,
        summary: "Right, with half a symmetry guard",
        example: None,
        depends_on: DependsOn::Position,
        lesson: None,
        code: code!(final_draft),
    },
    Attempt {
        name: "correct",
        kind: Kind::Right,
        summary: "Undoes its one change after the call",
        example: None,
        depends_on: DependsOn::Position,
        lesson: None,
        code: code!(correct),
    },
    Attempt {
        name: "pass-copy",
        kind: Kind::Right,
        summary: "Gives each branch its own copy",
        example: None,
        depends_on: DependsOn::Position,
        lesson: None,
        code: code!(pass_copy),
    },
    Attempt {
        name: "restore-in-place",
        kind: Kind::Right,
        summary: "Writes a saved copy back in place",
        example: None,
        depends_on: DependsOn::Position,
        lesson: None,
        code: code!(restore_in_place),
    },
    Attempt {
        name: "unpruned",
        kind: Kind::Right,
        summary: "Has no symmetry guard",
        example: None,
        depends_on: DependsOn::Position,
        lesson: None,
        code: code!(unpruned),
    },
    Attempt {
        name: "memoised",
        kind: Kind::Right,
        summary: "Remembers each sorted position",
        example: None,
        depends_on: DependsOn::Cache,
        lesson: None,
        code: code!(memoised),
    },
    Attempt {
        name: "yours",
        kind: Kind::Yours,
        summary: "Your own slot: src/attempts/yours.rs",
        example: None,
        depends_on: DependsOn::History,
        lesson: None,
        code: code!(yours),
    },
];
