//! Each decoder, on records that are written out by hand.

use pretty_assertions::assert_eq;

use super::*;
use crate::check::syntax::Role::*;
use crate::check::syntax::{Site, Variable};

type Script = Vec<(Role, i32)>;

/// The stages of each play that is reached, and the status at the end.
fn decode(script: &Script, form: Form, holds: Holds, turns: Turns) -> (Vec<Vec<Stage>>, Status) {
    let site =
        |&(role, _): &(Role, i32)| Site { role, function: Some(0), span: 0..1, ..Site::default() };
    let owner = (form != Form::Assigned).then_some(0);
    let variables = vec![Variable { name: "score".into(), owner, form }];
    let plan = Plan { sites: script.iter().map(site).collect(), variables, has_unread_code: false };
    let (mut decoder, mut plays) = (Guess { variable: 0, holds, turns }.decoder(&plan), Vec::new());
    for (site, &(_, value)) in script.iter().enumerate() {
        decoder.read(Record { at: site as Moment, site, value: Some(value) }, &mut |event| {
            if let Event::Reached(play) = event {
                plays.push(play.to_vec());
            }
        });
    }
    (plays, decoder.status())
}

fn totals(script: &Script, form: Form, holds: Holds, turns: Turns) -> Vec<Vec<i32>> {
    let (plays, status) = decode(script, form, holds, turns);
    assert!(!status.is_broken);
    plays.iter().map(|play| play.iter().map(|stage| stage.total).collect()).collect()
}

fn call(total: i32, inside: &[Script]) -> Script {
    [vec![(Enter, 0), (Set(0), total), (Ready, 0)], inside.concat(), vec![(Exit, 0)]].concat()
}

fn bare_call(inside: &[Script]) -> Script {
    [vec![(Enter, 0), (Ready, 0)], inside.concat(), vec![(Exit, 0)]].concat()
}

fn add(old: i32, new: i32) -> Script {
    vec![(Old(0), old), (Set(0), new)]
}

fn only(role: Role) -> Script {
    vec![(role, 0)]
}

const CALLS: Turns = Turns::Calls(0, First::Nothing);

#[test]
fn a_parameter_is_followed_down_and_back() {
    let script = call(0, &[call(2, &[call(6, &[]), call(8, &[])])]);
    let expected = [vec![0], vec![0, 2], vec![0, 2, 6], vec![0, 2, 8]];
    assert_eq!(totals(&script, Form::Parameter, Holds::Total, CALLS), expected);
}

#[test]
fn the_first_level_may_be_a_move_or_no_turn_at_all() {
    let with =
        |script, first| totals(&script, Form::Parameter, Holds::Total, Turns::Calls(0, first));
    assert_eq!(with(call(2, &[call(6, &[])]), First::OneMove), [vec![0, 2], vec![0, 2, 6]]);
    assert_eq!(with(call(0, &[call(0, &[call(2, &[])])]), First::IdleLevel), [vec![0], vec![0, 2]]);
    assert!(decode(&call(2, &[]), Form::Parameter, Holds::Total, CALLS).1.is_broken);
}

#[test]
fn points_that_are_not_taken_off_are_carried() {
    let script = bare_call(&[
        only(Choice),
        add(0, 2),
        bare_call(&[]),
        only(Choice),
        add(2, 6),
        bare_call(&[]),
    ]);
    let (plays, _) = decode(&script, Form::Assigned, Holds::Total, CALLS);
    assert_eq!([1, 2].map(|play| (plays[play][1].total, plays[play][1].carried)), [(2, 0), (6, 2)]);
}

#[test]
fn subtotals_add_up() {
    let inner = bare_call(&[
        only(Choice),
        add(0, 4),
        bare_call(&[]),
        only(Choice),
        add(2, 8),
        bare_call(&[]),
    ]);
    let script = bare_call(&[only(Choice), add(0, 2), inner]);
    assert_eq!(
        totals(&script, Form::Assigned, Holds::Subtotal, CALLS)[2..],
        [[0, 2, 6], [0, 2, 8]]
    );
}

#[test]
fn a_call_that_a_cache_answers_is_still_a_move() {
    let go = |points| vec![(Choice, 0), (Set(0), points), (Call, 0)];
    let script = bare_call(&[go(2), bare_call(&[go(4)]), go(6)]);
    let expected = [vec![0], vec![0, 2], vec![0, 2, 6], vec![0, 6]];
    assert_eq!(totals(&script, Form::Summand, Holds::Points, CALLS), expected);
}

#[test]
fn a_last_move_needs_no_call_and_an_eleventh_is_no_play() {
    let nested =
        |levels, inside| (0..levels).rev().fold(inside, |inside, total| call(total, &[inside]));
    let (plays, status) =
        decode(&nested(10, vec![(Keep, 49)]), Form::Parameter, Holds::Total, CALLS);
    assert_eq!(
        (plays[10][10].total, status.hides_the_last_turn, status.has_ended),
        (49, true, true)
    );
    assert!(decode(&nested(12, Vec::new()), Form::Parameter, Holds::Total, CALLS).1.is_broken);
}

#[test]
fn a_pass_that_is_left_half_way_counts_only_if_it_is_kept() {
    let play = |kept| {
        [only(LoopStart(7)), add(0, 2), only(PassComplete(7)), add(2, 6), vec![(Keep, kept)]]
            .concat()
    };
    let with =
        |kept| totals(&play(kept), Form::Assigned, Holds::Total, Turns::Replay(7, First::Nothing));
    assert_eq!(with(0), [vec![0], vec![0, 2]]);
    assert_eq!(with(6), [vec![0], vec![0, 2], vec![0, 2, 6]]);
}

#[test]
fn a_stack_and_a_queue_give_their_states_back_in_their_own_order() {
    let push = |total| vec![(Set(0), total), (Push(7), 0)];
    let script = [only(Pop(7)), push(2), push(4), only(Pop(7)), push(9), only(Pop(7))].concat();
    let with = |is_a_stack| {
        totals(&script, Form::Pushed, Holds::FreshTotal, Turns::Worklist { list: 7, is_a_stack })
    };
    assert_eq!(with(false), [vec![0], vec![0, 2], vec![0, 4]]);
    assert_eq!(with(true), [vec![0], vec![0, 4], vec![0, 4, 9]]);
}

#[test]
fn prints_are_read_among_other_lines_and_may_skip_no_turn() {
    let mut last = Vec::new();
    let mut keep_last = |event: Event| {
        if let Event::Reached(play) = event {
            last = play.iter().map(|stage| stage.total).collect();
        }
    };
    let status =
        printed::decode(&b"yut 1 2\nhello\nyut 2 6\r\nyut 2 8\n"[..], &mut keep_last).unwrap();
    assert_eq!((last, status.is_broken), (vec![0, 2, 8], false));
    assert!(printed::decode(&b"yut 1 2\nyut 3 6\n"[..], &mut |_| {}).unwrap().is_broken);
}

#[test]
fn prints_from_a_queue_or_a_stack_are_not_read_as_plays() {
    let is_broken = |lines: &[(usize, i32)]| {
        let text: String =
            lines.iter().map(|(turn, total)| format!("yut {turn} {total}\n")).collect();
        printed::decode(text.as_bytes(), &mut |_| {}).unwrap().is_broken
    };
    assert!(!is_broken(&[(0, 0), (1, 2), (2, 8), (3, 20), (2, 6), (3, 14)]));
    assert!(is_broken(&[(1, 2), (2, 8), (2, 6), (3, 20), (3, 14)]));
    // With equal rolls there is only one way to begin.
    let layer = [20, 22, 24, 26, 28, 30].map(|total| (4, total));
    assert!(is_broken(&[&[(1, 2), (2, 6), (3, 12), (3, 8)], &layer[..]].concat()));
}
