use pretty_assertions::assert_eq;
use rstest::rstest;

use super::*;

fn gist(
    compare: fn(&Answer, &str, &str) -> Comparison,
    answer: &str,
    output: &str,
) -> &'static str {
    let answer = Answer::from_output(answer).unwrap();
    match compare(&answer, &answer.text.load().unwrap(), output) {
        Comparison { has_the_answer: false, .. } => "wrong",
        Comparison { has_two_answers: true, .. } => "two answers",
        Comparison { extra_line: Some(_), .. } => "extra",
        Comparison { decorated: Some(_), .. } => "decorated",
        Comparison { variation: Some(Variation::Spacing), .. } => "spacing",
        Comparison { variation: Some(Variation::Order), .. } => "order",
        Comparison { variation: Some(Variation::LetterCase), .. } => "letter case",
        _ => "right",
    }
}

#[rstest]
#[case::saved_on_windows("1 2\n2 1", "1 2 \r\n2 1\r\n\r\n", "right")]
#[case::nothing("", "\n", "right")]
#[case::something_for_nothing("", "1", "wrong")]
#[case::beyond_64_bits("99999999999999999999", "99999999999999999998", "wrong")]
#[case::one_item_too_many("1 2\n2 1", "1 1\n1 2\n2 1", "wrong")]
#[case::one_number_too_many("2\n3", "1\n2\n3", "wrong")]
#[case::one_item_too_few("1 2\n2 1", "2 1", "wrong")]
#[case::debug_print_in_a_list("1 2\n2 1", "1 2\n[2]\n2 1", "extra")]
#[case::debug_print("7", "[3]\n7", "extra")]
#[case::no_return_after_the_answer("NO", "YES\nNO", "two answers")]
#[case::indented_numbers("1\n2", " 1\n\n2", "spacing")]
#[case::indent(" *\n***", "*\n***", "spacing")]
#[case::float("#1 5", "#1 5.0", "decorated")]
#[case::letter_case("YES", "Yes", "letter case")]
#[case::order("1 2\n2 1", "2 1\n1 2", "order")]
#[case::order_within_a_line("1 2", "2 1", "wrong")]
#[case::other_repeats("a\na\nb", "a\nb\nb", "wrong")]
#[case::rounded("0.3333333333", "0.333333", "right")]
#[case::at_the_limit("0.000002", "0.000003", "right")]
#[case::past_the_limit("0.500000", "0.500002", "wrong")]
#[case::large_and_past_it("1000000.5", "1000000.6", "wrong")]
#[case::beyond_a_double("1000000000000000.125", "1000000000000000.25", "right")]
#[case::whole_for_a_decimal("2.0 -0.0", "2 0.00", "right")]
#[case::exponent("1e-07", "0.000000", "right")]
#[case::in_a_list("#1 [0.5, 0.25]", "#1 [0.5000001, 0.250]", "right")]
#[case::whole_beside_a_decimal("3 0.5", "3.0000001 0.5", "wrong")]
#[case::not_a_number("0.5", "nan", "wrong")]
#[case::an_address("1.2.3.4", "1.20.3.4", "wrong")]
#[case::rounded_after_a_debug_print("0.5", "[1]\n0.5000001", "extra")]
fn any_text_can_be_an_answer(#[case] answer: &str, #[case] output: &str, #[case] wanted: &str) {
    assert_eq!(gist(line_by_line, answer, output), wanted);
}

#[rstest]
#[case::reversed("1 2\n2 1\n", "2 1 \r\n1 2", "right")]
#[case::a_repeat_too_many("a\nb", "b\na\na", "wrong")]
#[case::a_repeat_too_few("a\na\nb", "b\na", "wrong")]
#[case::one_more_for_a_single_line("1", "2\n1", "wrong")]
#[case::within_a_line("1 2", "2 1", "wrong")]
#[case::debug_print("1\n2", "2\n[2]\n1", "extra")]
#[case::the_empty_subset_comes_last("\n1\n2\n", "2\n1\n\n", "right")]
#[case::it_came_last("2\n1\n\n", "\n1\n2\n", "right")]
#[case::it_is_missing("\n1\n2\n", "2\n1\n", "wrong")]
#[case::rounding_changes_the_sorting("10.0\n5.5\n1.0", "0.9999999\n9.9999999\n5.5", "right")]
#[case::letter_case("YES\nb", "b\nyes", "letter case")]
#[case::one_partner_for_two("0.5\n0.5", "0.5000001\n0.7", "wrong")]
fn lines_can_come_in_any_order(#[case] answer: &str, #[case] output: &str, #[case] wanted: &str) {
    assert_eq!(gist(in_any_order, answer, output), wanted);
}

#[test]
fn the_unmatched_lines_are_those_that_a_count_gives() {
    let mut rng = fastrand::Rng::with_seed(0);
    for _ in 0..2000 {
        let texts: [String; 2] = std::array::from_fn(|_| {
            (0..rng.usize(..7)).flat_map(|_| [rng.char('a'..='d'), '\n']).collect()
        });
        let answer = Answer::from_output(&texts[0]).unwrap();
        let found = unmatched(&answer, &texts[0], &texts[1]);
        for (letter, side) in ["a", "b", "c", "d"].into_iter().flat_map(|one| [(one, 0), (one, 1)])
        {
            let [here, there] = [side, 1 - side].map(|side| texts[side].matches(letter).count());
            let left = found[side].iter().filter(|line| *line == letter).count();
            assert_eq!(left, here.saturating_sub(there), "{texts:?}");
        }
    }
}
