use pretty_assertions::assert_eq;

use super::record::Recorder;
use super::*;
use crate::attempts::run::Event;
use crate::game::Square::*;
use crate::game::{FaultKind, START_POSITION};

/// The fault in a hand-made search of the one roll 1, which moves the first piece.
fn fault_in_one_move(pieces: Pieces, score: u32) -> Option<Fault> {
    let game: Game = "1".parse().unwrap();
    let mut recorder = Recorder::new(1);
    recorder.hear(Event::Tried { list: 0, turn: 0, piece: 0, pieces: START_POSITION });
    recorder.hear(Event::Moved { list: 0, turn: 0, piece: 0, pieces, codes: [0; 4], score });
    let tree = recorder.tree(Some(score)).unwrap();
    referee::wrong_step(&tree, &game, &best_play(&game), Some(score)).map(|wrong| wrong.fault)
}

#[test]
fn a_wrong_score_and_a_second_moved_piece_are_caught() {
    let (moved, both) = ([Outer2, Start, Start, Start], [Outer2, Outer4, Start, Start]);
    assert_eq!(fault_in_one_move(moved, 2), None);
    assert_eq!(fault_in_one_move(moved, 3), Some(Fault::WrongScore { counted: 3, due: 2 }));
    assert_eq!(fault_in_one_move(moved, 1), Some(Fault::WrongScore { counted: 1, due: 2 }));
    assert_eq!(fault_in_one_move(both, 2), Some(Fault::MovedOthers { after: both }));
}

#[test]
fn events_that_are_no_search_make_no_tree() {
    let pieces = START_POSITION;
    let tried = |turn, piece| Event::Tried { list: 0, turn, piece, pieces };
    let moved =
        |turn, piece| Event::Moved { list: 0, turn, piece, pieces, codes: [0; 4], score: 2 };
    for events in [
        vec![],
        vec![Event::Counted],
        vec![tried(0, 0)],
        vec![moved(0, 0)],
        vec![tried(0, 0), moved(0, 1)],
        vec![tried(0, 4), moved(0, 4)],
        vec![tried(0, 0), moved(0, 0), moved(0, 0)],
        vec![tried(0, 0), moved(0, 0), tried(1, 0)],
    ] {
        let mut recorder = Recorder::new(1);
        events.into_iter().for_each(|event| recorder.hear(event));
        assert!(recorder.tree(Some(2)).is_none());
    }
}

#[test]
fn each_mistake_makes_the_kind_of_step_that_its_lesson_names() {
    for attempt in crate::attempts::all() {
        let is_mistake = attempt.kind() == crate::attempts::Kind::Mistake;
        assert_eq!(
            attempt.lesson.is_some(),
            is_mistake,
            "each mistake, and no other, has a lesson"
        );
        let Some(lesson) = &attempt.lesson else { continue };
        let explanation = explain(attempt, &attempt.smallest_example().unwrap());
        let leaks = explanation.leak.as_ref().map(|_| FaultKind::NotRestored);
        let found = explanation.wrong_step.map(|wrong| wrong.fault.kind()).or(leaks);
        assert_eq!(found, Some(lesson.fault), "{}", attempt.name());
        if let Some(leak) = explanation.leak {
            assert!(leak.impossible.is_some(), "{} shows no impossible move", attempt.name());
        }
    }
}

#[test]
fn the_impossible_move_is_in_the_play_behind_an_answer_that_is_too_high() {
    let (attempt, mut shown) = (crate::attempts::find("hoisted-snapshot").unwrap(), 0);
    for game in Game::up_to(5).step_by(7) {
        let explanation = explain(attempt, &game);
        let impossible = explanation.leak.as_ref().and_then(|leak| leak.impossible.as_ref());
        if let Some(found) =
            impossible.filter(|_| explanation.actual > Some(explanation.expected()))
        {
            assert_eq!(
                explanation.own_best_play().moves()[found.path.len() - 1],
                found.step,
                "{game}"
            );
            shown += 1;
        }
    }
    assert!(shown > 20, "{shown}");
}
