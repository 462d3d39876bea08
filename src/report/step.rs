//! The wrong step of a learner's own program, in words.
//!
//! What was seen is stated as a fact. What was inferred begins with "Most likely" or "It may be".

use serde_json::{Value, json};

use super::fault::fault;
use super::notes::Remark;
use super::text::visible;
use super::words::{a_list, either};
use super::{Text, Tone, board};
use crate::check::syntax::{Word, as_written};
use crate::check::yut::step::{
    Finding, Forbidden, Leftover, NoStep, Part, Pointer, Reading, Step, Support,
};
use crate::game::{Move, Square, landing, piece_name};

/// Beyond these, a list of readings helps nobody.
const MOST_READINGS: usize = 3;

fn on_turn(step: &Step, turn: usize) -> String {
    format!("turn {} (roll {})", turn + 1, step.game.rolls()[turn])
}

fn forbidden(step: &Step, found: &Forbidden) -> String {
    let sight =
        found.sight.as_ref().filter(|sight| sight.turn == found.turn || found.agreed().is_none());
    let turn = sight.map_or(found.turn, |sight| sight.turn);
    let mut words =
        format!("On {} your program scored {}.", on_turn(step, turn), step.points[turn]);
    match sight.map(|sight| &sight.allowed) {
        Some(allowed) if allowed.is_empty() => words += " The rules allow no move there.",
        Some(allowed) => words += &format!(" The rules allow only {} there.", either(allowed)),
        None => {}
    }
    let dated = |reading: &Reading| {
        let what = fault(reading.fault, &reading.step, &reading.pieces());
        match reading.earlier.len() {
            other_turn if other_turn == turn => what,
            other_turn => format!("on {}, {what}", on_turn(step, other_turn)),
        }
    };
    let readings: Vec<String> = found.readings.iter().map(dated).collect();
    words
        + &match (&readings[..], found.support) {
            ([only], Support::Seen) => format!(" Its variables show that {only}."),
            ([only], Support::Foretold) => format!(" Most likely {only}."),
            (several, _) if (1..=MOST_READINGS).contains(&several.len()) => {
                format!(" It may be that {}.", several.join("; or that "))
            }
            (_, _) if found.agreed().is_some() => {
                " Most likely it used up the roll with no move.".into()
            }
            _ => " The run does not show which rule was broken.".into(),
        }
}

fn what_was_left(step: &Step) -> String {
    match step.pieces_left() {
        Some(left) if left == step.pieces() => {
            " The pieces themselves were back on their squares.".into()
        }
        Some(left) => {
            format!(" The pieces were on {}, and not on {}.", a_list(&left), a_list(&step.pieces()))
        }
        None => String::new(),
    }
}

/// What happened, with no word of the program's lines or names.
pub fn sentence(step: &Step) -> String {
    let when = on_turn(step, step.turn);
    match &step.finding {
        Finding::Forbidden(found) => forbidden(step, found),
        Finding::ScoreCarried(carried) => format!(
            "On {when} your program's score was off by {carried:+} before the move. Check where it starts, and whether it still holds points of another play."
        ),
        Finding::Missed => {
            let Move { from, to, .. } = step.moves[step.turn];
            format!("On {when} a best play moves a piece from {from} to {to}. Your program got that far, and never made that move.")
        }
        Finding::NotRestored(Leftover { is_between_plays: true, .. }) => format!(
            "Your program did not put the position back between two plays. A later play used what an earlier one had left.{}",
            what_was_left(step)
        ),
        Finding::NotRestored(_) => format!(
            "On {when} your program did not put the position back. It tried one piece, and a later move used what that try had left.{}",
            what_was_left(step)
        ),
        Finding::NotKept => "Your program made this best play, and none that scored more, yet it printed something else. Check how the best score is kept and printed.".into(),
    }
}

/// The word on the step's own turn. A best play that was not kept has no wrong turn.
pub fn mark(step: &Step) -> Option<&'static str> {
    match step.finding {
        Finding::NotKept => None,
        Finding::Missed => Some("never made"),
        Finding::NotRestored(_) => Some("not put back"),
        _ => Some("against the rules"),
    }
}

/// The play, turn by turn, with the step marked.
pub fn play(step: &Step) -> Text {
    let mut text = Text::default();
    text.paragraph("turn  roll  piece  from      to        points  score");
    let mut score = 0_i64;
    for (turn, roll) in
        step.game.rolls().iter().enumerate().take(step.points.len().max(step.turn + 1))
    {
        let made = step.moves.get(turn).copied().or(step.made().filter(|_| turn == step.turn));
        let made = made.map_or(String::new(), |Move { piece, from, to, .. }| {
            format!("{:<5}  {from:<8}  {to:<8}", piece_name(piece))
        });
        let scored = step.points.get(turn).map_or(String::new(), |&points| {
            score += i64::from(points);
            format!("{points:>6}  {score:>5}")
        });
        let (tone, mark) = match mark(step).filter(|_| turn == step.turn) {
            Some(mark) => (Tone::Wrong, format!("  <== {mark}")),
            None => (Tone::Plain, String::new()),
        };
        text.lines
            .push((tone, format!("  {:>4}  {roll:>4}  {made:<25}  {scored:<13}{mark}", turn + 1)));
    }
    text
}

pub fn the_board(step: &Step) -> Text {
    let Some(made) = step.made().filter(|made| made.from != Square::Finish) else {
        return Text::default();
    };
    let marked = landing(made.from, made.roll);
    Text::default().line("").append(board::with_legend(&step.pieces(), Some(marked))).done()
}

pub fn part(part: &Part) -> String {
    let word = |word: &Word| match word {
        Word::Return => "`return`",
        Word::Break => "`break`",
        Word::Continue => "`continue`",
        Word::Goto => "`goto`",
    };
    match part {
        Part::PickedThePiece => "picks the piece.".into(),
        Part::MovedThePiece => "moves the piece.".into(),
        Part::WentOn => "goes on to the next roll.".into(),
        Part::AddedThePoints => "adds to the score.".into(),
        Part::DidNotStopIt => "ran for this move, and did not stop it.".into(),
        Part::WasTheLastTest => "is the last test that ran before it went on.".into(),
        Part::WorksItOut => "helps to work out the landing.".into(),
        Part::HoldsTheEntry { entry, value, right: Some(right) } => {
            format!("sets `{entry}`. It is {value}, but this move needs {right}.")
        }
        Part::HoldsTheEntry { entry, value, right: None } => {
            format!("sets `{entry}`. It is {value}, and this move used it.")
        }
        Part::EndedTheLoop(jump) => {
            format!("{} ended the loop before that piece was tried.", word(jump))
        }
        Part::EndedTheTurn(jump) => {
            format!("{} ended the turn before any piece was tried.", word(jump))
        }
        Part::GaveUpTheTurn => "is the test that ended the turn before any piece was tried.".into(),
        Part::IsItsCondition => "is the test that led there.".into(),
        Part::TurnedItAway => "is the test that refused the move.".into(),
        Part::LedToNoMove => "ran for that piece, and no move followed.".into(),
        Part::RanForTheMove => "ran for that move.".into(),
        Part::ActedOnThat => "then left the move out.".into(),
        Part::LoopsTooLittle => "is a loop that never got there.".into(),
        Part::LeavesOutAPiece => "is a loop that did not look at every piece.".into(),
        Part::BeginsAPlay => "begins each play.".into(),
        Part::Makes(name) => format!("is where `{name}` is made."),
        Part::WroteTo(name) => format!("is the last line here that wrote to `{name}`."),
        Part::IsTheCall => "is the call that came before.".into(),
        Part::ReadsTheLeftover => "read what was left.".into(),
        Part::RebindsAName => "only points the name at another list.".into(),
        Part::KeepsTheBest => "keeps a result.".into(),
    }
}

/// A line for each.
pub fn variables(step: &Step) -> Vec<String> {
    let Some(language) = step.language else { return Vec::new() };
    let shown = |place, value| visible(&format!("{place} = {}", as_written(value, language)));
    match &step.finding {
        Finding::NotRestored(Leftover { place, before, after, .. }) => vec![
            format!("at first:  {}", shown(place, before)),
            format!("later on:  {}", shown(place, after)),
        ],
        _ => step
            .variables
            .iter()
            .flat_map(|(_, all)| all)
            .map(|(place, value)| shown(place, value))
            .collect(),
    }
}

pub fn saw(line: usize) -> String {
    format!("Line {line} saw:")
}

pub fn in_the_code(step: &Step) -> Text {
    let mut text = Text::default();
    text.remarks(
        step.pointers.iter().map(|Pointer { line, part: role }| Remark::at(line, &part(role))),
    );
    if let Some((line, _)) = step.variables {
        text.paragraph(&saw(line));
    }
    for variable in variables(step) {
        text.hang(Tone::Plain, "    ", "      ", &variable);
    }
    text
}

/// Adds what the program did, where, and the play.
pub fn add(text: &mut Text, step: &Step) {
    text.heading("What your program did").paragraph(&sentence(step));
    let code = in_the_code(step);
    if !code.lines.is_empty() {
        text.line("").append(code);
    }
    text.heading("The play").append(play(step)).append(the_board(step));
}

pub fn none_shown(reason: NoStep) -> Option<Remark> {
    let why = match reason {
        // That is the finding, and it has its own note.
        NoStep::CrashedInTheSearch | NoStep::Undefined => return None,
        NoStep::NoMoveFound => {
            return Some(Remark::new(
                "Its wrong step cannot be shown: its score was followed, but no one move was seen to be the wrong one.",
            ));
        }
        NoStep::PrintsOutOfOrder => {
            return Some(Remark::new(
                "Its wrong step cannot be shown: its `yut TURN SCORE` lines must count turns from 1 and follow one play at a time, and they do not. In Python, C, C++ or Java, try again without them.",
            ));
        }
        NoStep::AnswersAlike => {
            return Some(Remark::new(
                "Its wrong step cannot be shown: it gave the same answer for very different rolls. Check that it plays the rolls that it reads, and not ones that are typed into it. Also check where its best score starts.",
            ));
        }
        NoStep::NoProbes => "only Python, C, C++ and Java files of ordinary size can be probed",
        NoStep::ProbesDoNotBuild => "a copy with probes in it did not compile",
        NoStep::AnswersDifferently => {
            "it answered differently when it was run again to find the step"
        }
        NoStep::TooLong => "its search was too long to record",
        NoStep::NoScoreFound => "no running score was found that leads to its answer",
    };
    Some(Remark::new(format!(
        "Its wrong step cannot be shown: {why}. If it follows one play at a time, print `yut TURN SCORE` on standard error after each move, with turns from 1 and the total so far."
    )))
}

pub fn as_json(step: &Step) -> Value {
    let squares = |made: Move| json!({ "from": made.from.to_string(), "to": made.to.to_string() });
    json!({
        "rolls": step.game,
        "turn": step.turn + 1,
        "points": step.points,
        "lines": step.pointers.iter().map(|pointer| pointer.line.number).collect::<Vec<_>>(),
        "kind": step.kind().map_or("unexplained", |kind| kind.name()),
        "move": step.made().map(squares),
    })
}
