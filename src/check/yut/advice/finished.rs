//! The test for a piece that has finished, in the shapes that it can take.

use std::cmp::Reverse;

use crate::check::fix::code::{
    Code, body_of, changed_by, distinct, head_of, index_of, number, only_jumps, replace,
};
use crate::check::fix::{Kind, Repair, returns_of};
use crate::check::program::regex;
use crate::check::syntax::Node;
use crate::check::syntax::forms::*;

/// Any numbering of the board gives the finish a number from here up, or else -1.
const LOWEST_FINISH: i64 = 20;
const MOST_FINISHES: usize = 3;

/// What the program may call the finish: the large constants that it compares with, most used first.
pub fn finishes<'a>(code: &Code<'a>) -> Vec<&'a str> {
    let is_named_so = regex("(?i)^(finish|end|goal|done|arriv|dest)\\w*$");
    let is_a_getter = regex("(?i)^get_?(finish|end|goal|dest)");
    let could_be = |side: &Node| match number(*side) {
        Some(value) => value == -1 || (value >= LOWEST_FINISH && ![25, 30].contains(&value)),
        None if side.is(CALLS) => is_a_getter.is_match(called_name(*side)),
        None => side.is(&["identifier"]) && is_named_so.is_match(side.text()),
    };
    let sides =
        code.comparisons(code.survey.root).into_iter().flat_map(|one| [one.left, one.right]);
    let all: Vec<&str> = sides.filter(could_be).map(Node::text).collect();
    let mut finishes = distinct(all.iter().copied());
    // 20 and 40 are squares too.
    finishes.sort_by_key(|finish| {
        (
            ["20", "40"].contains(finish),
            Reverse(all.iter().filter(|other| *other == finish).count()),
        )
    });
    let named = code.definitions().map(Node::text).filter(|name| {
        is_named_so.is_match(name) && name.chars().all(|letter| !letter.is_lowercase())
    });
    distinct(named.chain(finishes)).into_iter().take(MOST_FINISHES).collect()
}

/// Where a turn first reads where its piece stands, and leaves that turn if the piece has finished.
pub fn guards(code: &Code, finishes: &[&str]) -> Vec<Repair> {
    let is_a_flag = regex("(?i)^(is_?)?(finish|end|goal|done|arriv)\\w*$");
    let fields = code.all_of(FIELDS).filter_map(|field| field.parts().last()).map(Node::text);
    let flags = distinct(fields.filter(|name| is_a_flag.is_match(name)));
    let lists = code.definitions().map(Node::text).filter(|name| code.is_a_collection(name));
    let flag_lists = distinct(lists.filter(|name| is_a_flag.is_match(name)));
    // A piece that goes past the finish may keep whatever number it has reached.
    let past = code.comparisons(code.survey.root).into_iter();
    let past =
        past.filter(|it| it.operator.starts_with('>') && finishes.contains(&it.right.text()));
    let past = distinct(past.map(|it| format!("{} {}", it.operator, it.right.text())));
    let tests_of = |square: &str| {
        let by_a_flag = flags.iter().map(|flag| format!("{square}.{flag}"));
        let at = finishes.iter().map(|finish| format!("{square} == {finish}"));
        Vec::from_iter(
            by_a_flag.chain(at).chain(past.iter().map(|test| format!("{square} {test}"))),
        )
    };
    let mut ranked = Vec::new();
    for (top, square) in pieces_of_a_loop(code) {
        let skip =
            |test: &String| code.before(top, &code.guard(test, &code.statement("continue"), top));
        ranked.extend(tests_of(square).iter().map(|test| Kind::Guard.by(skip(test))).enumerate());
    }
    for (doubt, statement, place) in first_readings(code) {
        let copy = statement
            .all()
            .flat_map(assignments)
            .find(|one| one.value == place && statement_of(one.node) == Some(statement));
        let square = copy.map_or(place, |one| one.target).text();
        let piece = index_of(place).map_or("", Node::text);
        let tests =
            flag_lists.iter().map(|list| format!("{list}[{piece}]")).chain(tests_of(square));
        let own_jump = jump_at_the_finish(statement, square, finishes);
        for (rank, test) in tests.enumerate() {
            for (later, jump) in jumps_at(code, statement, place).iter().enumerate() {
                let guard = code.guard(&test, jump, statement);
                let edits = match (own_jump, copy) {
                    (Some(existing), _) => vec![replace(existing, jump)],
                    (None, Some(_)) => code.after(statement, &guard),
                    (None, None) => code.before(statement, &guard),
                };
                ranked.push((doubt + rank + later, Kind::Guard.by(edits)));
            }
        }
    }
    ranked.sort_by_key(|(doubt, _)| *doubt);
    ranked.into_iter().map(|(_, repair)| repair).collect()
}

/// Where a search loops over the pieces themselves: the loop's first statement, with the piece, and
/// with each field of it.
fn pieces_of_a_loop<'a>(code: &Code<'a>) -> Vec<(Node<'a>, &'a str)> {
    let mut found = Vec::new();
    for pass in code.all_of(LOOPS).filter(|&it| code.is_in_a_search(it) && code.calls_a_search(it))
    {
        let is_over_items =
            pass.part(&["right", "value"]).is_some_and(|it| called_name(it) != "range");
        let head = pass.part(&["left", "name", "declarator"]).filter(|_| is_over_items);
        let piece = head.and_then(|head| head.all().rfind(|it| it.is(&["identifier"])));
        let Some((piece, &top)) = piece.zip(body_of(pass).first()) else { continue };
        let parts = pass.all().filter(|&it| base(it).is_some_and(|it| it.text() == piece.text()));
        let squares = parts.filter(|it| it.field() != "function").chain([piece]).map(Node::text);
        found.extend(distinct(squares).into_iter().map(|square| (top, square)));
    }
    found
}

/// The jump of a test for the finish that is there already. A person would change it, not add another.
fn jump_at_the_finish<'a>(reading: Node<'a>, square: &str, finishes: &[&str]) -> Option<Node<'a>> {
    let is_for_the_finish = |test: Node| {
        let has = |text: &str| test.all().any(|part| part.text() == text);
        has(square) && finishes.iter().any(|finish| has(finish))
    };
    let mut close_by =
        reading.parent()?.parts().skip_while(|statement| *statement != reading).take(2);
    let test = close_by.find(|&statement| {
        only_jumps(statement) && condition_of(statement).is_some_and(is_for_the_finish)
    })?;
    body_of(test).pop()
}

/// In each loop and function, the first statement that reads an entry of each list that moves
/// change. Each comes with how doubtful it is that this list holds the four pieces.
fn first_readings<'a>(code: &Code<'a>) -> Vec<(usize, Node<'a>, Node<'a>)> {
    let by_reference = code.assignments().filter(|one| {
        one.target.parent().is_some_and(|parent| parent.is(&["reference_declarator"]))
    });
    let written = changed_by(code.survey.root).into_iter().chain(by_reference.map(|one| one.value));
    let lists = distinct(
        written
            .filter(|entry| index_of(*entry).is_some_and(|index| number(index).is_none()))
            .map(|entry| root_of(entry).text()),
    );
    let has_four = regex(r"\b[45]\b|(\b0\s*,\s*){3}0\b");
    let mut readings = Vec::new();
    for turn in code.nodes().filter(|node| node.is(LOOPS) || node.is(FUNCTIONS)) {
        let mut seen = Vec::new();
        for statement in body_of(turn).into_iter().flat_map(|outer| opened(outer)) {
            let is_read = |entry: &Node| {
                entry.is(SUBSCRIPTS)
                    && base(*entry).is_some_and(|list| code.is_a_variable(list.text()))
                    && !changed_by(statement).contains(entry)
                    && index_of(*entry).is_some_and(|index| {
                        (index.is(&["identifier"]) || index.is(SUBSCRIPTS))
                            && index.all().all(|name| {
                                !code.is_a_variable(name.text())
                                    || code.is_known_at(name.text(), statement)
                            })
                    })
            };
            for place in statement.all().filter(is_read) {
                let list = root_of(place).text();
                let is_a_parameter = code.parameters_at(place).contains(&list);
                if seen.contains(&place.text()) || !(lists.contains(&list) || is_a_parameter) {
                    continue;
                }
                seen.push(place.text());
                let made = code.definitions_of(list).iter().filter_map(|name| name.parent());
                let mut made = made.chain(
                    code.assignments().filter(|one| one.target.text() == list).map(|one| one.node),
                );
                let has_four = is_a_parameter
                    || made.any(|definition| {
                        has_four.is_match(definition.text()) && definition.text().len() < 80
                    });
                let is_a_turn =
                    code.calls_a_search(turn) || turn.all().any(|node| node.operator() == "+=");
                let is_inner = turn.is(LOOPS)
                    && !code.calls_a_search(turn)
                    && turn.around().any(|outer| outer.is(LOOPS) && code.calls_a_search(outer));
                readings.push((
                    4 * usize::from(!has_four)
                        + 2 * usize::from(!is_a_turn)
                        + 4 * usize::from(is_inner),
                    statement,
                    place,
                ));
            }
        }
    }
    readings
}

/// An `if` whose `else` holds the rest of a function stands for the statements in that `else`.
fn opened(statement: Node<'_>) -> Vec<Node<'_>> {
    let rest =
        statement.part(&["alternative"]).and_then(|node| node.all().find(|node| node.is(ROWS)));
    let ends_early = body_of(statement).last().is_some_and(|last| last.is(JUMPS));
    rest.filter(|_| ends_early).map_or(vec![statement], |rest| rest.parts().collect())
}

/// The ways to give up a move there. In a loop over the pieces, that is to try the next one.
fn jumps_at(code: &Code, statement: Node, place: Node) -> Vec<String> {
    let counts_the_pieces = |pass: Node| {
        head_of(pass).zip(index_of(place)).is_some_and(|(head, piece)| mentions(head, piece.text()))
    };
    match statement.around().find(|outer| outer.is(LOOPS)) {
        Some(pass) if code.calls_a_search(pass) || counts_the_pieces(pass) => {
            vec![code.statement("continue")]
        }
        Some(pass) => {
            let returns = pass
                .all()
                .filter(|node| node.is(&["return_statement"]))
                .map(|node| node.text().to_string());
            distinct(returns.chain(["break", "continue"].map(|word| code.statement(word))))
        }
        None => returns_of(code, statement),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::check::program::{Language, Source};

    /// The guards for a loop whose body begins with these lines.
    fn guarded(head: &str, lines: &str) -> Vec<String> {
        let text = format!(
            "at = [0] * 4\n{head}:\n{lines}\n    at[i] = min(here + 1, 32)\n    done = here == 32\n"
        );
        let source = Source {
            name: "a".into(),
            folder: "".into(),
            language: Language::Python,
            text,
            function: None,
        };
        let repairs = Code::read(&source, |code| guards(code, &finishes(code))).unwrap();
        repairs.iter().filter_map(|repair| repair.applied_to(&source.text)).collect()
    }

    #[rstest]
    #[case::over_the_pieces("for i in range(4)", false)]
    #[case::over_the_turns("for turn in range(10)", true)]
    fn only_a_loop_over_the_turns_is_left(#[case] head: &str, #[case] may_break: bool) {
        let all = guarded(&format!("i = 0\n{head}"), "    here = at[i]");
        assert!(all.iter().any(|text| text.contains("continue")));
        assert_eq!(all.iter().any(|text| text.contains("break")), may_break);
    }

    #[rstest]
    #[case::past_the_finish(
        "for i in range(4)",
        "    here = at[i]\n    out = here > 31",
        "if here > 31:"
    )]
    #[case::a_list_of_flags(
        "ended = [0] * 4\nfor i in range(4)",
        "    here = at[i]\n    ended[i] = 1",
        "if ended[i]:"
    )]
    #[case::over_the_pieces_themselves(
        "def go():\n  for i, here in enumerate(at)",
        "    go()",
        "if here == 32:"
    )]
    fn the_test_takes_the_programs_own_shape(
        #[case] head: &str,
        #[case] lines: &str,
        #[case] test: &str,
    ) {
        assert!(guarded(head, lines).iter().any(|text| text.contains(test)));
    }

    #[test]
    fn a_test_for_the_finish_is_changed_and_not_said_twice() {
        let lines = "    here = at[i]\n    if here == 32:\n        continue";
        let first = &guarded("i = 0\nfor turn in range(10)", lines)[0];
        assert!(first.contains("break") && !first.contains("continue"), "{first}");
    }
}
