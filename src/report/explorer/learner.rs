//! A learner's wrong step as a story. Its left side holds nothing but what the report says.

use super::banner::Banner;
use super::frames::{self, ArrowKind, Drawn, arrow, left_behind, squares};
use super::listing::{self, Listing};
use super::quoted;
use super::story::{Listings, Side, Story};
use super::timeline::{Frame, Happening};
use crate::check::program::{Language, Source};
use crate::check::yut::Counterexample;
use crate::check::yut::step::{Finding, Leftover, Step};
use crate::explain::fault::Fault;
use crate::game::{Move, START_POSITION, Square, after, is_taken, legal_moves};
use crate::practice::Track;
use crate::report::step;
use crate::report::words::a_move;

pub fn of_a_learner(found: &Step, failure: &Counterexample, source: Option<&Source>) -> Story {
    // A best play that was made but not kept has no wrong move in it.
    let turns =
        if matches!(found.finding, Finding::NotKept) { found.moves.len() } else { found.turn };
    let earlier = &found.moves[..turns.min(found.moves.len())];
    let mut by_the_rules = along(earlier);
    let reached = by_the_rules[earlier.len()].clone();
    let ending = if earlier.len() == turns { at_the_step(found, &reached) } else { Vec::new() };
    let last = turns + ending.len().max(1);
    by_the_rules.extend(ending);
    let right = frames::drawn((0..=last).map(|step| by_the_rules.get(step)));

    // The run shows the points of these moves, but not their lines or lists.
    let bare = |frame: &Drawn| Drawn { role: None, lists: Vec::new(), ..frame.clone() };
    let mut wrong: Vec<Option<Drawn>> =
        right[..=earlier.len()].iter().flatten().map(bare).map(Some).collect();
    wrong.extend((earlier.len()..turns).map(|turn| Some(points_only(found, turn))));
    if let Finding::NotRestored(leftover) = &found.finding {
        wrong.resize(last, Some(an_earlier_try(found, leftover)));
    }
    let code = source.map_or_else(quoted::no_source, |source| quoted::listing(found, source));
    // The variables stand beside the current line, so it must be the one that saw them.
    let saw = found.variables.as_ref().map(|(line, _)| *line);
    wrong.push(Some(Drawn {
        line: saw.and_then(|line| code.numbers.iter().position(|&number| number == line)),
        variables: Some(Vec::from_iter(
            saw.map(step::saw).into_iter().chain(step::variables(found)),
        )),
        calls: (0..=turns).map(|began| (began, 0)).collect(),
        turn: turns + 1,
        ..the_wrong_step(found, failure)
    }));

    let name = source.map_or("your program", |source| &source.name).to_string();
    let answer = failure.actual.map_or("no number".into(), |number| number.to_string());
    let banner = Banner {
        step: last,
        title: "What your program did.",
        words: step::sentence(found),
        earlier: None,
    };
    Story {
        name: name.clone(),
        group: None,
        summary: "Your own program, as far as its run shows it".into(),
        rolls: Some(found.game),
        opening: "This is the one play that the report shows. All other branches are left out."
            .into(),
        ending: String::new(),
        first: Some(banner),
        costly: None,
        asks_at: None,
        wrong: Side { title: name, answer, waiting: "", frames: wrong },
        right: Side {
            title: "A right search".into(),
            answer: failure.expected.to_string(),
            waiting: "Your program's move is not known, so there is no right move to put beside it.",
            frames: right,
        },
        code: vec![Listings {
            wrong: code,
            right: a_right_search(source),
            excerpts: quoted::excerpts(found),
        }],
    }
}

/// In the learner's language, if we have that. It has no symmetry guard, which their play may break.
fn a_right_search(source: Option<&Source>) -> Listing {
    let (track, language) = match source.and_then(|source| Track::of(source.language)) {
        Some(Track::Cpp) => (Track::Cpp, Language::Cpp),
        Some(Track::Java) => (Track::Java, Language::Java),
        _ => (Track::Python, Language::Python),
    };
    listing::of_one(quoted::name_of(language), &track.unpruned())
}

/// A right search that makes these moves.
fn along(moves: &[Move]) -> Vec<Frame> {
    let mut frames = vec![Frame {
        place: Vec::new(),
        happening: Happening::Begins,
        slip: None,
        pieces: START_POSITION,
        score: 0,
        best: None,
        calls: vec![0],
        lists: vec![START_POSITION],
    }];
    for step in moves {
        frames.push(trying(&frames[frames.len() - 1], step));
    }
    frames
}

/// What the rules make of the piece of `made`.
fn trying(call: &Frame, made: &Move) -> Frame {
    let step = Move::new(&call.pieces, made.piece, made.roll);
    if step.from == Square::Finish {
        return Frame { happening: Happening::HasFinished(step.piece), ..call.clone() };
    }
    if is_taken(&call.pieces, step.to) {
        return Frame { happening: Happening::Blocked(step), ..call.clone() };
    }
    let pieces = after(call.pieces, &step);
    Frame {
        happening: Happening::Moves(step),
        pieces,
        score: call.score + step.points,
        calls: vec![0; call.calls.len() + 1],
        lists: vec![pieces],
        ..call.clone()
    }
}

/// What a right search does in the call in which the learner's went wrong.
fn at_the_step(found: &Step, call: &Frame) -> Vec<Frame> {
    let then = |happening| Frame { happening, ..call.clone() };
    match found.finding {
        Finding::NotKept => vec![then(Happening::Counts { rolls_left: 0 })],
        Finding::NotRestored(_) => {
            let first = legal_moves(call.pieces, found.game.rolls()[found.turn]).next();
            let and_back = |step| {
                let back = Happening::IsBack { step, before: call.pieces, has_own_list: false };
                vec![trying(call, &step), then(back)]
            };
            first.map(and_back).unwrap_or_default()
        }
        _ => Vec::from_iter(found.made().map(|made| trying(call, &made))),
    }
}

/// A turn on which the run does not show which piece moved.
fn points_only(found: &Step, turn: usize) -> Drawn {
    let (roll, points) = (found.game.rolls()[turn], found.points[turn]);
    Drawn {
        say: format!("Turn {}, roll {roll}: your program scores {points}.", turn + 1),
        turn: turn + 1,
        calls: (0..=turn + 1).map(|began| (began, 0)).collect(),
        row: Some(format!("scores {points}")),
        ..Drawn::default()
    }
}

/// The try that left something behind.
fn an_earlier_try(found: &Step, leftover: &Leftover) -> Drawn {
    let (turn, roll) = (found.turn + 1, found.game.rolls()[found.turn]);
    let (say, row) = match leftover.is_between_plays {
        true => ("Your program makes a play.".into(), "an earlier play"),
        false => {
            (format!("Turn {turn}, roll {roll}: your program tries one piece."), "tries one piece")
        }
    };
    let calls = (0..turn).map(|began| (began, 0)).collect();
    Drawn { say, turn, calls, row: Some(row.into()), ..Drawn::default() }
}

fn the_wrong_step(found: &Step, failure: &Counterexample) -> Drawn {
    let when = format!("Turn {}, roll {}:", found.turn + 1, found.game.rolls()[found.turn]);
    let before = (found.moves.len() >= found.turn).then(|| found.pieces());
    let mut drawn = Drawn { mark: step::mark(found).map(str::to_uppercase), ..Drawn::default() };
    let pieces = match (&found.finding, found.made()) {
        (Finding::NotKept, _) => {
            drawn.say = format!(
                "Every roll is used, with {}. Your program prints something else.",
                failure.expected
            );
            Some(found.moves.iter().fold(START_POSITION, after))
        }
        (Finding::NotRestored(Leftover { is_between_plays, .. }), _) => {
            let left = found.pieces_left();
            let (say, row) = match is_between_plays {
                true => ("A play is over, and the next one begins.".into(), "the next play begins"),
                false => (
                    format!("{when} one try is over, and a later one begins."),
                    "a later try begins",
                ),
            };
            (drawn.say, drawn.row) = (say, Some(row.into()));
            drawn.rings = left.map(|left| left_behind(&found.pieces(), &left)).unwrap_or_default();
            left
        }
        (Finding::Missed, Some(missed)) => {
            drawn.say = format!("{when} the move {} is never made.", a_move(&missed));
            (drawn.row, drawn.arrow) =
                (Some(a_move(&missed)), Some(arrow(&missed, ArrowKind::Missed)));
            before
        }
        (finding, Some(made)) => {
            let is_only_the_score = matches!(finding, Finding::Forbidden(forbidden) if matches!(forbidden.readings[0].fault, Fault::WrongScore { .. }));
            let kind = if is_only_the_score { ArrowKind::Moved } else { ArrowKind::Illegal };
            let hedge = if found.seen_kind().is_some() { "" } else { "most likely " };
            drawn.say = format!(
                "{when} your program scores {}, {hedge}with {}.",
                found.points[found.turn],
                a_move(&made)
            );
            (drawn.row, drawn.arrow) = (Some(a_move(&made)), Some(arrow(&made, kind)));
            before.map(|pieces| after(pieces, &made))
        }
        (_, None) => {
            let points = found.points[found.turn];
            drawn.say = format!(
                "{when} your program scores {points}. The run does not show with which move, so the board is as it was before."
            );
            drawn.row = Some(format!("scores {points}"));
            before
        }
    };
    Drawn { pieces: pieces.as_ref().map(squares), ..drawn }
}
