//! Holds the explorer's frames to what really ran. These are unit tests of `report::explorer`.

mod tracers;

use std::collections::BTreeMap;

use pretty_assertions::assert_eq;

use super::compare::{Comparison, compare};
use super::frames::role;
use super::listing::{Listing, with_its_search};
use super::story::of_an_attempt;
use super::timeline::{Frame, Happening};
use crate::attempts::{self, Attempt, Kind};
use crate::game::{Game, Square};
use crate::generated::tools::has;
use crate::practice::Track;
use tracers::{Job, Ran, State};

/// Each attempt of the explorer on its own example, and on seeded games of these lengths.
fn comparisons(lengths: &[usize]) -> Vec<Comparison> {
    let mut random = fastrand::Rng::with_seed(0);
    let is_shown = |attempt: &&Attempt| matches!(attempt.kind(), Kind::Mistake | Kind::Draft);
    let mut all = Vec::new();
    for attempt in attempts::all().iter().filter(is_shown) {
        let mut games = vec![attempt.smallest_example().unwrap_or("1 5 4".parse().unwrap())];
        for &length in lengths {
            let rolls: String = (0..length).map(|_| format!("{} ", random.u8(1..=5))).collect();
            games.push(rolls.parse().unwrap());
        }
        all.extend(games.iter().map(|game| compare(attempt, game).unwrap()));
    }
    all
}

/// What one call of a traced search did.
#[derive(Default)]
struct Call<'a> {
    /// The line that made it.
    made_by: Option<usize>,
    before_the_loop: Vec<&'a Ran>,
    passes: BTreeMap<usize, Vec<&'a Ran>>,
}

/// The calls, each under the pieces that were chosen on the way to it.
fn calls(trace: &[Ran]) -> BTreeMap<Vec<usize>, Call<'_>> {
    let (mut calls, mut path) = (BTreeMap::<_, Call>::new(), Vec::new());
    for (index, ran) in trace.iter().enumerate() {
        let caller = trace[..index].last().filter(|before| before.turn < ran.turn);
        path.extend(caller.map(|caller| caller.piece.unwrap()));
        path.truncate(ran.turn);
        let call = calls.entry(path.clone()).or_default();
        call.made_by = call.made_by.or(caller.map(|caller| caller.line));
        match ran.piece {
            Some(piece) => call.passes.entry(piece).or_default().push(ran),
            None if call.passes.is_empty() => call.before_the_loop.push(ran),
            None => {}
        }
    }
    calls
}

/// The line that made `frame` happen, and a moment with the state that it must show.
fn what_ran<'a>(
    frame: &Frame,
    calls: &'a BTreeMap<Vec<usize>, Call<'a>>,
    program: &str,
) -> Option<(usize, &'a Ran)> {
    let call = &calls[&frame.place[..frame.calls.len().checked_sub(1)?]];
    let begins_with =
        |ran: &Ran, word| program.lines().nth(ran.line - 1).unwrap().trim().starts_with(word);
    let last_test = |lines: &[&'a Ran]| *lines.iter().rfind(|ran| begins_with(ran, "if ")).unwrap();
    let piece = || frame.place[frame.calls.len() - 1];
    let at = |ran: &'a Ran| Some((ran.line, ran));
    match frame.happening {
        Happening::Moves(_) | Happening::MovesFolded(..) => {
            Some((call.made_by.unwrap(), call.before_the_loop[0]))
        }
        Happening::HasFinished(_)
        | Happening::Waits(_)
        | Happening::Blocked(_)
        | Happening::Refuses(_) => {
            assert!(!calls.contains_key(&frame.place), "that piece did move");
            at(last_test(&call.passes[&piece()]))
        }
        Happening::IsBack { .. } => {
            Some((call.passes[&piece()].last()?.line, call.passes[&(piece() + 1)][0]))
        }
        Happening::Counts { .. } => {
            let [_test, counting, returning] = call.before_the_loop[..] else { panic!("no count") };
            Some((counting.line, returning))
        }
        Happening::GivesUp | Happening::GoesOn => {
            assert_eq!(call.passes.is_empty(), frame.happening == Happening::GivesUp);
            at(last_test(&call.before_the_loop))
        }
        Happening::LeavesTheLoop => {
            let (&last, pass) = call.passes.last_key_value()?;
            assert!(last < piece());
            at(pass.last()?)
        }
        Happening::BranchesFolded { .. } => {
            Some((call.before_the_loop.last()?.line, call.passes[&piece()][0]))
        }
        Happening::Begins | Happening::Ends(_) => None,
    }
}

fn assert_frames_ran(
    comparison: &Comparison,
    side: usize,
    listing: &Listing,
    program: &str,
    trace: &[Ran],
) {
    let calls = calls(trace);
    let frames = || comparison.steps.iter().filter_map(|pair| pair[side].as_ref());
    let name =
        format!("{} on {}, side {side}", comparison.wrong.attempt.name(), comparison.wrong.game);
    for (&number, line) in
        listing.numbers.iter().zip(&listing.lines).filter(|(number, _)| **number > 0)
    {
        assert_eq!(program.lines().nth(number - 1), Some(&**line), "{name}");
    }
    for frame in frames() {
        let Some((line, ran)) = what_ran(frame, &calls, program) else { continue };
        let name = format!("{name}, {:?} at {:?}", frame.happening, frame.place);
        assert_eq!(listing.numbers[listing.roles[&role(frame).unwrap()]], line, "{name}");
        if frame.begins_a_call() {
            assert_eq!(frame.score, ran.score, "{name}");
        }
        let lists = frame.lists.iter().map(|list| list.map(Square::points)).collect();
        let shown = State { calls: frame.calls.clone(), lists, best: frame.best.unwrap_or(0) };
        assert!(
            ran.state.as_ref().is_none_or(|state| *state == shown),
            "{name}: {shown:?}, {:?}",
            ran.state
        );
    }
    if !comparison.is_folded {
        assert_eq!(
            frames().filter(|frame| frame.begins_a_call()).count() + 1,
            calls.len(),
            "{name}"
        );
    }
}

fn assert_listings_ran(
    language: &str,
    programs: fn(&Comparison) -> Option<[String; 2]>,
    tracer: fn(&[Job]) -> Vec<Vec<Ran>>,
) -> usize {
    let mut all = comparisons(&[3, 4, 5, 6]);
    all.retain(|one| programs(one).is_some());
    let both = |one: &Comparison| programs(one).unwrap().map(|program| (program, one.wrong.game));
    let jobs: Vec<Job> = all.iter().flat_map(both).collect();
    let traces = tracer(&jobs);
    assert_eq!(traces.len(), jobs.len());
    for (index, (trace, (program, _))) in traces.iter().zip(&jobs).enumerate() {
        let (comparison, side) = (&all[index / 2], index % 2);
        let story = of_an_attempt(comparison);
        let code = story.code.iter().find(|code| code.wrong.language == language).unwrap();
        assert_frames_ran(comparison, side, [&code.wrong, &code.right][side], program, trace);
    }
    all.len()
}

#[test]
fn each_frame_is_what_the_python_did() {
    let programs = |one: &Comparison| {
        let pair = Track::Python.with_and_without(one.wrong.attempt.name())?;
        Some([pair.wrong, pair.right])
    };
    if has("python3") {
        assert!(assert_listings_ran("Python", programs, tracers::python) >= 18 * 5);
    }
}

#[test]
fn each_frame_is_what_the_rust_did() {
    let programs = |one: &Comparison| {
        Some([one.wrong.attempt.source(), one.right.source].map(with_its_search))
    };
    assert!(assert_listings_ran("Rust", programs, tracers::rust) >= 21 * 5);
}

#[test]
fn the_banners_speak_of_their_own_steps() {
    for comparison in comparisons(&[2, 3, 4, 5, 6, 7, 8, 10]) {
        let (story, wrong) = (of_an_attempt(&comparison), &comparison.wrong);
        let name = format!("{} on {}", story.name, story.rolls.unwrap());
        assert_eq!(comparison.right.answer, Some(wrong.expected()), "{name}");
        let is_wrong = wrong.actual() != Some(wrong.expected());
        assert_eq!(comparison.costly.is_some(), is_wrong, "{name}");

        let sides = story.wrong.frames.iter().zip(&story.right.frames);
        // A right search with another guard differs without a fault.
        let never = if comparison.right.is_the_fix { usize::MAX } else { 0 };
        let agreed = story.first.as_ref().map_or(never, |first| first.step);
        for (ours, theirs) in sides.take(agreed) {
            assert_eq!(serde_json::json!(ours), serde_json::json!(theirs), "{name}");
        }
        assert!(comparison.costly.as_ref().is_none_or(|costly| costly.step >= agreed), "{name}");
        for banner in story.first.iter().chain(&story.costly) {
            let turn = story.wrong.frames[banner.step].as_ref().expect(&name).turn;
            let when = format!("On turn {turn} (roll {})", story.rolls.unwrap().rolls()[turn - 1]);
            assert!(banner.words.starts_with(&when), "{name}: {}", banner.words);
        }
    }
}

#[test]
fn a_bound_and_a_memo_show_what_they_went_by() {
    let story = |name, rolls: &str| {
        let game: Game = rolls.parse().unwrap();
        of_an_attempt(&compare(attempts::find(name).unwrap(), &game).unwrap())
    };
    // 33 + 35 is not above 68, and 33 + 40 is.
    let bound = story("unsound-bound", "2 5 3 4").first.unwrap().words;
    assert!(bound.contains("33 with 1 roll left, and the best so far is 68"), "{bound}");

    for rolls in ["1 2 1 2 5", "1 2 1 2 5 1 1"] {
        let memo = story("memo-forgets-score", rolls);
        let banner = memo.first.as_ref().unwrap();
        let [then, now] = [banner.earlier.unwrap(), banner.step].map(|step| {
            let frame = memo.wrong.frames[step].as_ref().unwrap();
            (frame.calls.len(), crate::game::sorted(frame.pieces.unwrap()))
        });
        assert_eq!(then, now);
    }
}

#[test]
fn some_row_shows_the_score_that_a_search_ends_on() {
    for comparison in comparisons(&[7]) {
        let story = of_an_attempt(&comparison);
        for side in [&story.wrong, &story.right].into_iter().filter(|side| side.answer != "none") {
            let mut rows = side.frames.iter().flatten().filter_map(|frame| frame.row.as_ref());
            let is_shown = rows.any(|row| row.ends_with(&format!(" {}", side.answer)));
            assert!(is_shown, "{} on {}", story.name, comparison.wrong.game);
        }
    }
}
