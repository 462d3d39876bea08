//! The wrong step of a learner's own program, in words.

use serde_json::{Value, json};

use super::notes::Remark;
use super::text::visible;
use super::{Text, Tone, board};
use crate::check::yut::step::{Finding, Part, Pointer, Reading, Step, Unwatched, Word};
use crate::explain::fault::Fault;
use crate::game::{Move, Square, piece_name};

fn reading(Reading { step: Move { from, to, points, .. }, fault, .. }: &Reading) -> String {
    match fault {
        Fault::FinishedPieceChosen => "it spent the roll on a piece that had finished".to_string(),
        Fault::BlockedPieceChosen => {
            format!("it spent the roll on the piece on {from}, which was blocked and stayed put")
        }
        Fault::WrongSquare { landed } => {
            format!("it moved a piece from {from} to {landed}, but the roll leads to {to}")
        }
        Fault::WrongScore { .. } => {
            format!("it moved a piece from {from} to {to}, which scores {points}")
        }
        _ => format!("it moved a piece from {from} to {to}, where another stood"),
    }
}

/// What happened, with no word of the program's lines or names.
pub fn sentence(step: &Step) -> String {
    let (turn, roll, points) =
        (step.turn + 1, step.game.rolls()[step.turn], step.points.get(step.turn).unwrap_or(&0));
    let scored = format!("On turn {turn} (roll {roll}) your program scored {points}");
    match &step.finding {
        Finding::Forbidden(readings) => match readings.as_slice() {
            [] => format!("{scored}. No legal move does that here, and no single broken rule explains it."),
            [only] => format!("{scored}: {}.", reading(only)),
            several => {
                let dated = |one: &Reading| match one.earlier.len() {
                    own if own == step.turn => reading(one),
                    own => format!("on turn {} {}", own + 1, reading(one)),
                };
                let readings: Vec<String> = several.iter().map(dated).collect();
                format!("{scored}, against the rules. Either {}.", readings.join("; or "))
            }
        },
        Finding::ScoreCarried { step: Move { from, to, points, .. }, carried } => format!(
            "{scored}: a move from {from} to {to} scores {points}, but the score was already off by {carried:+}, left over from another play."
        ),
        Finding::Missed => {
            let Move { from, to, .. } = step.moves[step.turn];
            format!("On turn {turn} (roll {roll}) a best play moves a piece from {from} to {to}. Your program got that far, and never made that move.")
        }
        Finding::NotRestored { .. } => format!(
            "On turn {turn} (roll {roll}) your program did not put the pieces back. It tried one piece, and went on to the next from a position that had changed."
        ),
        Finding::NotKept => "Your program made this best play, and none that scored more, yet it printed something else. Check how the best score is kept and printed.".to_string(),
    }
}

/// The play, turn by turn, with the step marked.
pub fn play(step: &Step) -> Text {
    let mut text = Text::default();
    text.paragraph("turn  roll  piece  from      to        points  score");
    let is_legal = matches!(step.finding, Finding::Missed | Finding::NotKept);
    let mut score = 0_i64;
    for (turn, (points, roll)) in step.points.iter().zip(step.game.rolls()).enumerate() {
        score += i64::from(*points);
        let known = step.moves.get(turn).copied().filter(|_| is_legal || turn < step.turn);
        let made = match known.or(made(step).filter(|_| turn == step.turn)) {
            Some(Move { piece, from, to, .. }) => {
                format!("{:<5}  {from:<8}  {to:<8}", piece_name(piece))
            }
            None => String::new(),
        };
        let (tone, mark) = match step.finding {
            Finding::NotKept => (Tone::Plain, ""),
            _ if turn != step.turn => (Tone::Plain, ""),
            Finding::Missed => (Tone::Wrong, "  <== never made"),
            Finding::NotRestored { .. } => (Tone::Wrong, "  <== not put back"),
            _ => (Tone::Wrong, "  <== against the rules"),
        };
        let row =
            format!("  {:>4}  {roll:>4}  {made:<25}  {points:>6}  {score:>5}{mark}", turn + 1);
        text.lines.push((tone, row));
    }
    text
}

/// The step as the program made it, or should have, if there is one reading.
pub fn made(step: &Step) -> Option<Move> {
    match &step.finding {
        Finding::Forbidden(readings) => {
            let [Reading { step, fault, .. }] = readings.as_slice() else { return None };
            Some(match *fault {
                Fault::WrongSquare { landed } => Move { to: landed, ..*step },
                Fault::BlockedPieceChosen => Move { to: step.from, ..*step },
                _ => *step,
            })
        }
        Finding::ScoreCarried { step, .. } => Some(*step),
        Finding::Missed => Some(step.moves[step.turn]),
        Finding::NotRestored { .. } | Finding::NotKept => None,
    }
}

pub fn the_board(step: &Step) -> Text {
    let Some(made) = made(step).filter(|made| made.from != Square::Finish) else {
        return Text::default();
    };
    let marked = crate::game::landing(made.from, made.roll);
    Text::default().line("").append(board::with_legend(&step.pieces(), Some(marked))).done()
}

pub fn part(part: Part) -> String {
    let word = |word| match word {
        Word::Return => "`return`",
        Word::Break => "`break`",
        Word::Continue => "`continue`",
        Word::Goto => "`goto`",
    };
    match part {
        Part::EndedTheLoop(jump) => {
            format!("{} ended the loop before that piece was tried.", word(jump))
        }
        Part::TurnedItAway(jump) => format!("{} turned that move away.", word(jump)),
        Part::EndedTheCall => "`return` ended the call before any piece was tried.".into(),
        Part::MadeTheMove => "went on to the next roll.".into(),
        Part::AddedThePoints => "added the points.".into(),
        Part::LetItThrough => "let the move through.".into(),
        Part::BelongsToTheCheck => "is part of that check.".into(),
        Part::WorksItOut => "helps to work out the move.".into(),
        Part::IsATable => "begins a table that the move is read from.".into(),
        Part::Decided => "is the condition for that.".into(),
        Part::MayHaveTurnedItAway => "may have turned that move away.".into(),
        Part::LoopsTooLittle => "is a loop that ended before it got there.".into(),
        Part::LeftThemChanged => "is the call that left them changed.".into(),
        Part::RebindsAName => "only points the name at another list.".into(),
    }
}

pub fn variables(step: &Step) -> Vec<String> {
    match &step.finding {
        Finding::NotRestored { name, before, after } => {
            vec![
                format!("before the call: {name} = {before}"),
                format!("after the call:  {name} = {after}"),
            ]
        }
        _ => step.variables.iter().map(|(name, value)| format!("{name} = {value}")).collect(),
    }
    .iter()
    .map(|line| visible(line))
    .collect()
}

pub fn in_the_code(step: &Step) -> Text {
    let mut text = Text::default();
    text.remarks(
        step.pointers.iter().map(|Pointer { line, part: own }| Remark::at(line, &part(*own))),
    );
    let variables = variables(step);
    if matches!(step.finding, Finding::NotRestored { .. }) {
        text.paragraph(&variables.join("\n"));
    } else if !variables.is_empty() {
        // Lines break between variables, never inside one.
        let unbroken: Vec<String> =
            variables.iter().map(|one| one.replace(' ', "\u{A0}")).collect();
        let mut list = Text::default();
        list.hang(Tone::Plain, "  At that step: ", "    ", &unbroken.join(", "));
        text.lines
            .extend(list.lines.into_iter().map(|(tone, line)| (tone, line.replace('\u{A0}', " "))));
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

pub fn unwatched(reason: Unwatched) -> Option<Remark> {
    let why = match reason {
        // The crash is the finding, and it has its own note.
        Unwatched::CrashedInTheSearch => return None,
        Unwatched::NoProbes => {
            "only Python, C, C++ and Java files of ordinary size are watched by themselves"
        }
        Unwatched::ProbesDoNotBuild => "a copy with probes in it did not compile",
        Unwatched::AnswersDifferently => "it answered differently when it was watched",
        Unwatched::TooLong => "its search was too long to record",
        Unwatched::NoScoreFound => "no running score was found that leads to its answer",
    };
    Some(Remark::new(format!(
        "Its wrong step cannot be shown: {why}. To see the step, print `yut TURN SCORE` on standard error after each move, with turns from 1 and the total so far."
    )))
}

pub fn as_json(step: &Step) -> Value {
    json!({
        "rolls": step.game,
        "turn": step.turn + 1,
        "points": step.points,
        "lines": step.pointers.iter().map(|pointer| pointer.line.number).collect::<Vec<_>>(),
        "kind": step.kind().map_or("unexplained", |kind| kind.name()),
    })
}
