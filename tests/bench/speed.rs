//! `cargo bench`: times the four right solvers of `docs/speed.md`, then holds the project to its speed targets.
//!
//! Most targets are ratios against another process, which is why this is a plain program.
//! It needs a C and a C++ compiler, and exits 1 if a target is missed.

mod functions;
mod large_tests;
mod own_problem;

use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use yut_kata::game::{Game, Roll};
use yut_kata::{AnswerTable, attempts};

const YUT: &str = env!("CARGO_BIN_EXE_yut");
const ALL_GAMES: f64 = 9_765_625.0;

fn median(runs: usize, measure: impl FnMut() -> f64) -> f64 {
    let mut figures: Vec<f64> = std::iter::repeat_with(measure).take(runs).collect();
    figures.sort_by(f64::total_cmp);
    figures[runs / 2]
}

fn cores() -> f64 {
    std::thread::available_parallelism().map_or(1, usize::from) as f64
}

fn median_seconds(runs: usize, mut work: impl FnMut()) -> f64 {
    median(runs, || {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64()
    })
}

fn time_process(runs: usize, program: impl AsRef<Path>, args: &[&str], input: &Path) -> f64 {
    median_seconds(runs, || {
        let mut command = Command::new(program.as_ref());
        command.args(args).stdin(File::open(input).unwrap()).stdout(Stdio::null());
        let code = command.status().unwrap().code();
        assert!(matches!(code, Some(0 | 1)), "{command:?} failed");
    })
}

fn time_search(name: &str, games: &[Game]) -> f64 {
    let attempt = attempts::find(name).unwrap();
    let solve_all = || {
        for game in games {
            black_box(attempt.solve(game));
        }
    };
    median_seconds(3, solve_all) / games.len() as f64
}

fn compile(source: &Path, program: &Path) {
    let status = Command::new("cc").arg("-O3").arg(source).arg("-o").arg(program).status();
    assert!(status.expect("the benchmark needs `cc`").success());
}

/// The process's peak memory so far, where the system reports it.
fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1000.0)
}

/// The peak memory of one run of `yut`.
fn peak_of(args: &[&str]) -> Option<f64> {
    let mut yut = Command::new(YUT).args(args).stdout(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while yut.try_wait().unwrap().is_none() {
        peak = peak_megabytes(yut.id()).or(peak);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    peak
}

#[derive(Default)]
struct Targets {
    missed: usize,
}

impl Targets {
    fn hold(
        &mut self,
        what: &str,
        measured: f64,
        target: impl std::ops::RangeBounds<f64> + std::fmt::Debug,
    ) {
        let is_met = target.contains(&measured);
        self.missed += usize::from(!is_met);
        let verdict = if is_met { "met" } else { "MISSED" };
        println!("{what:<56}{measured:>10.2}   target {target:?}  {verdict}");
    }
}

/// Each program here fails the first sample, so `--quick` is one plain run and the search for
/// the wrong step.
fn wrong_step(targets: &mut Targets, scratch: &Path, sample: &Path) {
    let wrong = |name: &str, edits: &[(&str, &str)]| {
        let text = fs::read_to_string(format!("fixtures/programs/{name}")).unwrap();
        let text = edits.iter().fold(text, |text, (old, new)| text.replace(old, new));
        fs::write(scratch.join(name), text).unwrap();
        scratch.join(name).to_str().unwrap().to_string()
    };
    let quick = |path: &str| time_process(3, YUT, &["check", "--quick", path], sample);
    let half_a_guard = ("0 in pos[:i]", "0 in pos[1:i]");
    let python = wrong("tally.py", &[half_a_guard, ("x in pos:", "x > 5 and x in pos:")]);
    let (plain, checked) = (time_process(5, "python3", &[&python], sample), quick(&python));
    println!("A plain run of the Python search: {plain:.2} s");
    targets.hold("the step of that Python search on screen, seconds", checked, ..=3.0);
    targets.hold(
        "finding that step against a plain run, times slower",
        checked / plain - 1.0,
        ..=10.0,
    );
    let cpp = wrong("bitmask.cpp", &[("if (used[cur])", "if (cur > 5 && used[cur])")]);
    targets.hold("the step of a C++ loop over 4^10, with two builds, seconds", quick(&cpp), ..=5.0);

    if let Some(megabytes) = peak_of(&["check", &cpp]) {
        targets.hold("peak memory of `yut` in that whole check, MB", megabytes, ..100.0);
    }
}

/// A source file against a command, which is not confined. Only the games that `--thorough` adds
/// count, and so not the build. The difference is small, so each check's fastest time is taken.
fn confinement(targets: &mut Targets, search: &Path, sample: &Path) {
    let (source, command) = ("tests/bench/search.c", search.to_str().unwrap());
    let checks: [&[&str]; 4] = [
        &["check", "--thorough", source],
        &["check", source],
        &["check", "--thorough", "--", command],
        &["check", "--", command],
    ];
    let mut fastest = [f64::INFINITY; 4];
    for place in (0..4).cycle().take(4 * 21) {
        fastest[place] = fastest[place].min(time_process(1, YUT, checks[place], sample));
    }
    let added = (fastest[0] - fastest[1]) - (fastest[2] - fastest[3]);
    let runs = include_str!("../../fixtures/thorough-inputs.txt").lines().count() as f64;
    targets.hold("confinement on one core, ms a run", added * cores() / runs * 1e3, ..=0.5);
}

fn main() -> ExitCode {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut game = || Game::new(&[(); 10].map(|()| Roll::ALL[rng.usize(..5)])).unwrap();
    let games: Vec<Game> = (0..100_000).map(|_| game()).collect();

    println!("One random game, on average:");
    for name in ["unpruned", "final-draft", "correct", "memoised"] {
        println!("  {name:<14}{:>8.1} us", time_search(name, &games[..1000]) * 1e6);
    }
    let table = median_seconds(11, || drop(black_box(AnswerTable::compute())));
    println!("The table of all games: {:.1} ms\n", table * 1e3);

    let scratch = tempfile::tempdir().unwrap();
    let file = |name: &str, text: &str| {
        fs::write(scratch.path().join(name), text).unwrap();
        scratch.path().join(name)
    };
    let lines = |games: &[Game]| games.iter().map(|game| format!("{game}\n")).collect::<String>();
    let many = file("many.txt", &lines(&games));
    let one = file("one.txt", "1 2 3 4 1 2 3 4 1 2\n");
    let (search, empty) = (scratch.path().join("search"), scratch.path().join("empty"));
    compile(Path::new("tests/bench/search.c"), &search);
    compile(&file("empty.c", "int main(void) { return 0; }"), &empty);

    let mut targets = Targets::default();
    let correct = time_search("correct", &games[..10_000]);
    targets.hold(
        "table against `correct` on every game, times faster",
        correct * ALL_GAMES / table,
        10_000.0..,
    );
    if let Some(megabytes) = peak_megabytes(std::process::id()) {
        targets.hold("peak memory with the table, MB", megabytes, ..150.0);
    }
    // The two take turns, so that a busy machine slows both alike.
    let few = file("few.txt", &lines(&games[..2000]));
    let with_correct = ["solve", "--each-line", "--with", "correct"];
    let share = median(31, || {
        time_process(1, YUT, &with_correct, &few) / time_process(1, &search, &[], &few)
    });
    targets.hold("`correct` against C, share of the time", share, ..=1.0);
    let nothing = time_process(501, &empty, &[], &one);
    let ratio = time_process(501, YUT, &["solve"], &one) / nothing;
    targets.hold("`yut solve` against an empty process, times slower", ratio, ..=3.0);
    let in_c = time_process(3, &search, &[], &many);
    let each_line = time_process(11, YUT, &["solve", "--each-line"], &many);
    targets.hold("`--each-line` against C, times faster", in_c / each_line, 50.0..);
    targets.hold("`yut census`, seconds", time_process(1, YUT, &["census"], &one), ..=30.0);

    let runs = include_str!("../../fixtures/judge-inputs.txt").lines().count() as f64;
    let judged = time_process(11, YUT, &["check", "--", search.to_str().unwrap()], &one);
    targets.hold(
        "`yut check` overhead on one core, ms a run",
        (judged * cores() / runs - time_process(101, &search, &[], &one)) * 1e3,
        ..2.0,
    );
    confinement(&mut targets, &search, &one);
    let right = include_str!("../../fixtures/programs/move_table.cpp");
    for (fault, old, new) in [
        ("early-return", "> 0) continue", "> 0) return"),
        ("finished-piece-plays", "if (now == GOAL) continue;", ""),
        ("score-typo", "{27, 32,", "{29, 32,"),
        ("unrecognised", "i < 4", "i < 2"),
    ] {
        let source = file("wrong.cpp", &right.replace(old, new));
        let seconds = time_process(3, YUT, &["check", source.to_str().unwrap()], &one);
        targets.hold(&format!("`yut check` on C++, {fault}, seconds"), seconds, ..=3.0);
    }
    wrong_step(&mut targets, scratch.path(), &one);
    own_problem::measure(&mut targets, scratch.path(), &one);
    functions::measure(&mut targets, &one);
    functions::measure_the_tree(&mut targets, scratch.path(), &one);
    functions::measure_a_fix(&mut targets, scratch.path(), &one);
    large_tests::measure(&mut targets, scratch.path());
    ExitCode::from(u8::from(targets.missed > 0))
}
