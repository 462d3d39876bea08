//! The one list of attempts. The command line, the tests and the docs all start from it.

use super::attempt::{Attempt, Code, DependsOn, Kind};
use super::run::start;

/// The source and the two compiled forms of one module's `solve`.
macro_rules! code {
    ($module:ident) => {
        Code {
            module: stringify!($module),
            source: include_str!(concat!(stringify!($module), ".rs")),
            quiet: |rolls| {
                start(|run, pieces| super::$module::solve(run, pieces), rolls, [0; 4], ()).0
            },
            traced: |rolls, from, watcher| {
                start(|run, pieces| super::$module::solve(run, pieces), rolls, from, watcher)
            },
        }
    };
}

pub static CATALOGUE: &[Attempt] = &[
    Attempt {
        name: "early-return",
        kind: Kind::Mistake,
        summary: "A blocked piece ends the loop: `return` for `continue`",
        example: Some("1 5 4"),
        depends_on: DependsOn::PieceOrder,
        code: code!(early_return),
    },
    Attempt {
        name: "finish-collision",
        kind: Kind::Mistake,
        summary: "The finish counts as taken once a piece is on it",
        example: Some("5 5 5 5 5 5 5"),
        depends_on: DependsOn::Position,
        code: code!(finish_collision),
    },
    Attempt {
        name: "no-restore",
        kind: Kind::Mistake,
        summary: "The piece is not put back after the call",
        example: Some("1 2"),
        depends_on: DependsOn::History,
        code: code!(no_restore),
    },
    Attempt {
        name: "rebind-restore",
        kind: Kind::Mistake,
        summary: "`pieces = saved` moves a name and restores nothing",
        example: Some("1"),
        depends_on: DependsOn::Position,
        code: code!(rebind_restore),
    },
    Attempt {
        name: "hoisted-snapshot",
        kind: Kind::Mistake,
        summary: "The one saved copy becomes the list being changed",
        example: Some("1 3 2"),
        depends_on: DependsOn::History,
        code: code!(hoisted_snapshot),
    },
    Attempt {
        name: "skipped-forty",
        kind: Kind::Mistake,
        summary: "The outer 38 leads straight to the finish",
        example: Some("1 5 5 5 4"),
        depends_on: DependsOn::Position,
        code: code!(skipped_forty),
    },
    Attempt {
        name: "blue-collision",
        kind: Kind::Mistake,
        summary: "A blue square never counts as taken",
        example: Some("5 5 3 3"),
        depends_on: DependsOn::Position,
        code: code!(blue_collision),
    },
    Attempt {
        name: "finished-piece-plays",
        kind: Kind::Mistake,
        summary: "A finished piece may use up a roll",
        example: Some("5 5 5 5 5 3 3"),
        depends_on: DependsOn::Position,
        code: code!(finished_piece_plays),
    },
    Attempt {
        name: "unshared-tail",
        kind: Kind::Mistake,
        summary: "Each route has its own 25, 30, 35 and 40",
        example: Some("1 5 4 4 5 5"),
        depends_on: DependsOn::Position,
        code: code!(unshared_tail),
    },
    Attempt {
        name: "same-score-collision",
        kind: Kind::Mistake,
        summary: "Two squares with the same number count as one",
        example: Some("5 2 4 4 5"),
        depends_on: DependsOn::Position,
        code: code!(same_score_collision),
    },
    Attempt {
        name: "blocked-skips-roll",
        kind: Kind::Mistake,
        summary: "A blocked piece may use up a roll",
        example: Some("1 1 4 5"),
        depends_on: DependsOn::Position,
        code: code!(blocked_skips_roll),
    },
    Attempt {
        name: "centre-thirty-blue",
        kind: Kind::Mistake,
        summary: "The inner 30 is treated as blue",
        example: Some("5 5 1"),
        depends_on: DependsOn::Position,
        code: code!(centre_thirty_blue),
    },
    Attempt {
        name: "passing-thirty-turns",
        kind: Kind::Mistake,
        summary: "Passing over the outer 30 takes its shortcut",
        example: Some("1 5 5 5"),
        depends_on: DependsOn::Position,
        code: code!(passing_thirty_turns),
    },
    Attempt {
        name: "stale-occupied",
        kind: Kind::Mistake,
        summary: "A square stays taken after its piece has left",
        example: Some("5 5 5"),
        depends_on: DependsOn::History,
        code: code!(stale_occupied),
    },
    Attempt {
        name: "first-draft",
        kind: Kind::Draft,
        summary: "Routes and pairs, with no-restore and blue-collision",
        example: Some("1 1 1"),
        depends_on: DependsOn::History,
        code: code!(first_draft),
    },
    Attempt {
        name: "second-draft",
        kind: Kind::Draft,
        summary: "A flat board, with four mistakes at once",
        example: Some("1 1 5 3 2"),
        depends_on: DependsOn::PieceOrder,
        code: code!(second_draft),
    },
    Attempt {
        name: "final-draft",
        kind: Kind::Draft,
        summary: "Right, with half a symmetry guard",
        example: None,
        depends_on: DependsOn::Position,
        code: code!(final_draft),
    },
    Attempt {
        name: "correct",
        kind: Kind::Right,
        summary: "Undoes its one change after the call",
        example: None,
        depends_on: DependsOn::Position,
        code: code!(correct),
    },
    Attempt {
        name: "pass-copy",
        kind: Kind::Right,
        summary: "Gives each branch its own copy",
        example: None,
        depends_on: DependsOn::Position,
        code: code!(pass_copy),
    },
    Attempt {
        name: "restore-in-place",
        kind: Kind::Right,
        summary: "Writes a saved copy back in place",
        example: None,
        depends_on: DependsOn::Position,
        code: code!(restore_in_place),
    },
    Attempt {
        name: "unpruned",
        kind: Kind::Right,
        summary: "Has no symmetry guard",
        example: None,
        depends_on: DependsOn::Position,
        code: code!(unpruned),
    },
    Attempt {
        name: "memoised",
        kind: Kind::Right,
        summary: "Remembers each sorted position",
        example: None,
        depends_on: DependsOn::Cache,
        code: code!(memoised),
    },
    Attempt {
        name: "yours",
        kind: Kind::Yours,
        summary: "Your own slot: src/attempts/yours.rs",
        example: None,
        depends_on: DependsOn::History,
        code: code!(yours),
    },
];
