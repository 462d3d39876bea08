//! Runs the programs behind the explorer's listings, and says which lines of their searches ran.

use std::fs;
use std::process::Command;

use serde::Deserialize;

use crate::game::Game;
use crate::generated::tools::{run, tool};

/// One line, as it was about to run.
#[derive(Deserialize)]
pub struct Ran {
    pub line: usize,
    pub turn: usize,
    pub piece: Option<usize>,
    pub score: u32,
    /// Only Python gives it. The lists in the frames are the Rust's own.
    pub state: Option<State>,
}

/// As in a frame, but with the points of each square.
#[derive(Debug, Deserialize, PartialEq)]
pub struct State {
    pub calls: Vec<usize>,
    pub lists: Vec<[u32; 4]>,
    pub best: u32,
}

/// A program, and the game to run it on.
pub type Job = (String, Game);

fn traces(command: &mut Command, input: &[u8]) -> Vec<Vec<Ran>> {
    let output = run(command, input);
    assert_eq!(output.code, 0, "{}", output.stderr);
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn python(jobs: &[Job]) -> Vec<Vec<Ran>> {
    let jobs: Vec<_> = jobs.iter().map(|(program, game)| (program, game.to_string())).collect();
    let mut tracer = Command::new(tool("python3"));
    traces(tracer.arg("tests/explorer/tracer.py"), &serde_json::to_vec(&jobs).unwrap())
}

/// What the attempts need of the project, and the probe.
const SURROUNDINGS: &str = r#"
mod game {
    pub use crate::board::*;
    pub use crate::Roll;
    pub type Answer = Option<u32>;
    pub fn sorted(mut pieces: Pieces) -> Pieces { pieces.sort(); pieces }
}
#[derive(Clone, Copy)]
pub struct Roll(usize);
impl Roll { pub const fn steps(self) -> usize { self.0 } }
static RAN: std::sync::Mutex<Vec<String>> = std::sync::Mutex::new(Vec::new());
fn probe(line: usize, turn: usize, piece: Option<usize>, score: u32) {
    let piece = piece.map_or("null".into(), |piece| piece.to_string());
    let ran = format!("{{\"line\":{line},\"turn\":{turn},\"piece\":{piece},\"score\":{score}}}");
    RAN.lock().unwrap().push(ran);
}
fn report() { println!("[{}]", std::mem::take(&mut *RAN.lock().unwrap()).join(",")); }
"#;

/// Puts a probe before each statement of the search.
fn probed(program: &str) -> String {
    let (mut is_in_the_search, mut piece, mut text) = (false, "None", String::new());
    for (number, line) in (1..).zip(program.lines()) {
        let code = line.trim();
        if !code.starts_with(['}', ')']) && !line.starts_with(' ') {
            is_in_the_search = line.contains("fn search") || line.contains("fn make_move");
            piece = if line.contains("fn make_move") { "Some(piece)" } else { "None" };
        }
        let is_a_statement = line.starts_with(' ')
            && !code.ends_with(',')
            && !["}", "//", "run.trace_"].iter().any(|start| code.starts_with(start));
        if is_in_the_search && is_a_statement {
            text += &format!("crate::probe({number}, turn, {piece}, score);");
        }
        if code.starts_with("for piece") {
            piece = "Some(piece)";
        }
        text += &format!("{line}\n");
    }
    text
}

pub fn rust(jobs: &[Job]) -> Vec<Vec<Ran>> {
    let module = |name: &str, path: &str| {
        format!("#[path = {:?}] mod {name};\n", fs::canonicalize(path).unwrap())
    };
    let mut text = SURROUNDINGS.to_string() + &module("board", "src/game/board.rs");
    for name in ["run", "routes", "with_rules", "skipped_forty"] {
        text += &module(name, &format!("src/attempts/{name}.rs"));
    }
    let mut main = String::new();
    for (index, (program, game)) in jobs.iter().enumerate() {
        let first = jobs.iter().position(|(other, _)| other == program).unwrap();
        if first == index {
            let program = probed(program);
            // The shared search, if it has one, begins with its own module doc.
            let at = program.find("//! The search of `correct`").unwrap_or(program.len());
            let (own, shared) = program.split_at(at);
            text += &format!(
                "mod job{index} {{ use crate::{{run, routes, skipped_forty}};
                pub mod own {{\n{own}}} mod with_rules {{\n{shared}}} }}\n"
            );
        }
        let rolls: String = game.rolls().iter().map(|roll| format!("Roll({roll}),")).collect();
        main += &format!("run::start(job{first}::own::solve, &[{rolls}], [0; 4], ()); report();\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let (source, program) = (folder.path().join("traced.rs"), folder.path().join("traced.exe"));
    fs::write(&source, format!("{text}fn main() {{\n{main}}}")).unwrap();
    let mut rustc = Command::new("rustc");
    traces(rustc.args(["--edition=2024", "-Awarnings", "-o"]).args([&program, &source]), b"");
    traces(&mut Command::new(program), b"")
}
