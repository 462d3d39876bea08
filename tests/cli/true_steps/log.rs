//! A program's own log of its moves, and whether it bears out a step. It uses only the public rules.

use std::fs;
use std::process::Command;

use serde_json::Value;
use yut_kata::game::{Roll, Square, landing};

use super::Right;
use crate::learner::program;
use crate::steps::numbers;
use crate::support::{run, tool};

/// In order, as some programs keep their pieces so. `None` is a code that is no square.
type Position = [Option<Square>; 4];

struct Logged {
    turn: usize,
    totals: [i64; 2],
    before: Position,
    after: Position,
}

impl Logged {
    fn points(&self) -> i64 {
        self.totals[1] - self.totals[0]
    }

    /// Whether it is `before` with one piece gone from one square to the other.
    fn goes(&self, from: Square, to: Square) -> bool {
        let mut moved = self.before;
        let Some(piece) = moved.iter_mut().find(|piece| **piece == Some(from)) else {
            return false;
        };
        *piece = Some(to);
        moved.sort();
        moved == self.after
    }

    fn is_legal(&self, roll: Roll) -> bool {
        self.before.into_iter().flatten().any(|from| {
            let to = landing(from, roll);
            may_go(&self.before, from, roll)
                && self.goes(from, to)
                && self.points() == i64::from(to.points())
        })
    }
}

fn may_go(position: &Position, from: Square, roll: Roll) -> bool {
    let to = landing(from, roll);
    position.contains(&Some(from))
        && from != Square::Finish
        && (to == Square::Finish || !position.contains(&Some(to)))
}

pub struct Log {
    moves: Vec<Logged>,
    has_changed_state: bool,
}

/// `broken` with the code that logs, at the lines where the right program would have it.
fn with_logs(right: &Right, broken: &str) -> String {
    let original = program(&right.program, &[]);
    let is_python = right.program.ends_with(".py");
    let mut lines: Vec<String> = broken.lines().map(String::from).collect();
    for (anchor, code) in &right.logs {
        let line = &mut lines[original[..original.find(anchor).unwrap()].matches('\n').count()];
        *line = format!("{}{code}\n{line}", &line[..line.len() - line.trim_start().len()]);
    }
    match lines.join("\n") {
        text if is_python => program("logs/log.py", &[]) + &text,
        text if right.program.ends_with(".java") => text + "\n" + &program("logs/Log.java", &[]),
        text => program("logs/log.h", &[]) + &text,
    }
}

impl Log {
    /// The moves along the step's play. `None` if the program that logs gives another answer.
    pub fn of(right: &Right, broken: &str, step: &Value, answer: Option<i64>) -> Option<Log> {
        let folder = tempfile::tempdir().unwrap();
        let extension = right.program.rsplit('.').next().unwrap();
        let (source, binary) =
            (folder.path().join(format!("Main.{extension}")), folder.path().join("a.exe"));
        fs::write(&source, with_logs(right, broken)).unwrap();
        let mut command = match extension {
            "py" | "java" => Command::new(tool(if extension == "py" { "python3" } else { "java" })),
            _ => {
                let mut compiler = Command::new(if extension == "c" { "gcc" } else { "g++" });
                assert_eq!(
                    run(compiler.arg("-O2").arg(&source).arg("-o").arg(&binary), b"").code,
                    0
                );
                Command::new(binary)
            }
        };
        let points = numbers(&step["points"]);
        let totals: Vec<String> =
            (0..=points.len()).map(|turn| points[..turn].iter().sum::<i64>().to_string()).collect();
        let rolls: Vec<String> = numbers(&step["rolls"]).iter().map(i64::to_string).collect();
        let output = run(
            command.arg(source).env("LOG_TOTALS", totals.join(" ")),
            rolls.join(" ").as_bytes(),
        );
        if output.stdout.trim().parse().ok() != answer {
            return None;
        }

        let codes = right.squares.clone().unwrap_or((0..33).collect());
        // In a program with lanes, a blue square also has a code on the outer lane.
        let index = |code: i64| {
            codes
                .iter()
                .position(|&own| own == code)
                .or([5, 10, 15].contains(&code).then_some(code as usize))
        };
        let position = |four: &[i64]| {
            let mut position = [0, 1, 2, 3].map(|piece| Some(Square::ALL[index(four[piece])?]));
            position.sort();
            position
        };
        let logged = |line: &str| {
            let words: Vec<i64> =
                line.strip_prefix("move ")?.split(' ').map(|word| word.parse().unwrap()).collect();
            let (before, after) = (position(&words[2..6]), position(&words[7..]));
            Some(Logged { turn: words[0] as usize, totals: [words[1], words[6]], before, after })
        };
        let moves = output.stderr.lines().filter_map(logged).collect();
        Some(Log { moves, has_changed_state: output.stderr.lines().any(|line| line == "changed") })
    }

    pub fn bears_out(&self, step: &Value) -> bool {
        let (points, turn) =
            (numbers(&step["points"]), step["turn"].as_u64().unwrap() as usize - 1);
        let rolls: Vec<Roll> =
            numbers(&step["rolls"]).iter().map(|&roll| Roll::new(roll as usize).unwrap()).collect();
        let on = |turn: usize| self.moves.iter().filter(move |one| one.turn == turn);
        // The positions that the program reached by legal moves with the points that are shown.
        let mut reached: Vec<Position> = vec![[Some(Square::Start); 4]];
        for turn in 0..turn {
            let is_it = |one: &&Logged| {
                reached.contains(&one.before)
                    && one.points() == points[turn]
                    && one.is_legal(rolls[turn])
            };
            reached = on(turn).filter(is_it).map(|one| one.after).collect();
        }
        let made = || {
            on(turn).filter(|one| {
                reached.contains(&one.before) && Some(&one.points()) == points.get(turn)
            })
        };
        let square = |end: &str| {
            Square::ALL.into_iter().find(|square| step["move"][end] == square.to_string())
        };
        let claimed = square("from").zip(square("to"));
        let is_right_landing = claimed.is_some_and(|(from, to)| landing(from, rolls[turn]) == to);
        match (step["kind"].as_str().unwrap(), claimed) {
            ("occupied", Some((from, to))) => {
                is_right_landing
                    && made().any(|one| one.goes(from, to) && one.before.contains(&Some(to)))
            }
            ("idle-roll", _) => made().any(|one| one.before == one.after && one.points() == 0),
            ("wrong-landing", Some((from, to))) => {
                !is_right_landing && made().any(|one| one.goes(from, to))
            }
            ("wrong-score", Some((from, to))) => {
                is_right_landing
                    && made()
                        .any(|one| one.goes(from, to) && one.points() != i64::from(to.points()))
            }
            // The score was off before the move: it had changed, or it never began at 0.
            ("wrong-score", None) => {
                self.has_changed_state || (turn == 0 && on(0).next().is_none())
            }
            ("missed-move", Some((from, to))) => reached.iter().any(|position| {
                let was_made = on(turn).any(|one| one.before == *position && one.goes(from, to));
                is_right_landing && may_go(position, from, rolls[turn]) && !was_made
            }),
            ("not-restored", _) => self.has_changed_state,
            ("unexplained", _) => {
                (0..=turn).all(|turn| on(turn).any(|one| one.points() == points[turn]))
            }
            _ => false,
        }
    }
}
