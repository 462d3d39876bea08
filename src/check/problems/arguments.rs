//! Reads a function's case, in any form in which people have it, as one JSON value a line.

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Captures;
use serde_json::{Deserializer, Value};

use crate::check::program::{Parameter, Signature, Type, clipped, regex};

/// The headings that follow the input, on LeetCode's page of a result or of a problem.
const AFTER_THE_INPUT: &str =
    r"(?m)^[ \t]*(Output|Stdout|Expected|Explanation|Use Testcase)\b[ \t]*(:|$)";

pub fn read(text: &str, signature: &Signature) -> Result<String> {
    let text = text.trim_start_matches('\u{feff}');
    let given = values(text).or_else(|_| values(&as_json(input_in(text))))?;
    let (parameters, count) = (&signature.parameters, given.len());
    let place_of =
        |name: &Option<String>| parameters.iter().position(|one| Some(&one.name) == name.as_ref());
    // People rename parameters, so names count only if all are known.
    let is_by_name = given.iter().all(|(name, _)| place_of(name).is_some());
    let mut input = String::new();
    for (place, Parameter { name, kind, .. }) in parameters.iter().enumerate() {
        let found = if is_by_name {
            given.iter().find(|(name, _)| place_of(name) == Some(place))
        } else {
            given.get(place)
        };
        let (_, value) = found.with_context(|| format!("`{name}` is missing"))?;
        ensure_it_fits(name, value, kind)?;
        input += &format!("{value}\n");
    }
    let names = Vec::from_iter(parameters.iter().map(|one| format!("`{}`", one.name))).join(", ");
    ensure!(
        count == parameters.len(),
        "it has {count} values, and `{}` takes only {names}",
        signature.name
    );
    Ok(input)
}

/// One value, as compact JSON.
pub fn read_result(text: &str) -> Result<String> {
    // A `Value` would round these.
    if has_a_huge_number(text) && !text.contains('"') && serde_json::from_str::<Value>(text).is_ok()
    {
        return Ok(text.split_whitespace().collect());
    }
    let value =
        serde_json::from_str::<Value>(text).or_else(|_| serde_json::from_str(&as_json(text)));
    Ok(value
        .ok()
        .with_context(|| {
            format!("`{}` is not a value such as 3, true, \"ab\" or [1,2]", start_of(text))
        })?
        .to_string())
}

fn has_a_huge_number(text: &str) -> bool {
    let is_huge = |word: &str| {
        word.len() > 18 && regex(r"^-?\d+$").is_match(word) && word.parse::<i64>().is_err()
    };
    text.split(['[', ']', ',', ' ', '=', '\r', '\n']).any(is_huge)
}

/// What LeetCode expected, if its page of a result was copied that far.
pub fn expected_in(text: &str) -> Option<&str> {
    let rest = text[regex(r"(?m)^[ \t]*Expected\b[ \t]*(:|$)").find(text)?.end()..].trim();
    // The page goes on after it.
    let mut stream = Deserializer::from_str(rest).into_iter::<Value>();
    Some(if matches!(stream.next(), Some(Ok(_))) { &rest[..stream.byte_offset()] } else { rest })
}

fn input_in(text: &str) -> &str {
    let heading = regex(r"(?m)^[ \t]*(Last Executed )?Input\b[ \t]*(:|$)");
    let text = heading.find(text).map_or(text, |found| &text[found.end()..]);
    let text = regex(r"^\s*Use Testcase").find(text).map_or(text, |found| &text[found.end()..]);
    regex(AFTER_THE_INPUT).find(text).map_or(text, |found| &text[..found.start()])
}

/// From what Python prints.
fn as_json(text: &str) -> String {
    let token = regex(r#""(?:\\.|[^"\\])*"|'((?:\\.|[^'\\])*)'|\b(?:True|False|None)\b"#);
    let converted = |found: &Captures| match (&found[0], found.get(1)) {
        (_, Some(inside)) => {
            format!("\"{}\"", inside.as_str().replace("\\'", "'").replace('"', "\\\""))
        }
        ("None", _) => "null".into(),
        (word @ ("True" | "False"), _) => word.to_lowercase(),
        (text, _) => text.replace('\n', "\\n"),
    };
    token.replace_all(text, converted).into()
}

/// Each with its name, if it has one.
fn values(mut rest: &str) -> Result<Vec<(Option<String>, Value)>> {
    let mut all = Vec::new();
    loop {
        rest = rest.trim_start_matches(|symbol: char| symbol.is_whitespace() || symbol == ',');
        if rest.is_empty() {
            return Ok(all);
        }
        let (word, after) = rest.split_at(
            rest.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
                .unwrap_or(rest.len()),
        );
        let named = after.trim_start().strip_prefix('=');
        let (name, text) = (named.map(|_| word.to_string()), named.unwrap_or(rest).trim_start());
        let mut stream = Deserializer::from_str(text).into_iter();
        let Some(Ok(value)) = stream.next() else {
            let what = name.map_or(format!("value {}", all.len() + 1), |name| format!("`{name}`"));
            bail!(
                "{what} cannot be read: `{}`. Write it as 3, true, \"ab\" or [1,2]",
                start_of(text)
            );
        };
        let read = &text[..stream.byte_offset()];
        ensure!(
            read.contains('"') || !has_a_huge_number(read),
            "`{}` has a number of over 64 bits",
            start_of(read)
        );
        all.push((name, value));
        rest = &text[stream.byte_offset()..];
    }
}

fn start_of(text: &str) -> &str {
    clipped(text.trim().lines().next().unwrap_or_default(), 40)
}

fn ensure_it_fits(name: &str, value: &Value, kind: &Type) -> Result<()> {
    let (fits, wanted) = match (kind, value) {
        (Type::List(item), Value::Array(items)) => {
            let mut each = items.iter().enumerate();
            return each.try_for_each(|(place, value)| {
                ensure_it_fits(&format!("{name}[{place}]"), value, item)
            });
        }
        (Type::List(_), _) => (false, "a list"),
        (Type::Bool, _) => (value.is_boolean(), "true or false"),
        (Type::Int, _) => (
            value.as_i64().is_some_and(|number| i32::try_from(number).is_ok()),
            "a whole number of 32 bits",
        ),
        (Type::Long, _) => (value.is_i64(), "a whole number"),
        (Type::Float, _) => (value.is_number(), "a number"),
        (Type::Char, _) => {
            (value.as_str().is_some_and(|text| text.len() == 1), "one ASCII character in quotes")
        }
        (Type::Text, _) => (value.is_string(), "a text in quotes"),
        (Type::Unknown | Type::Unsupported | Type::Nothing, _) => (true, ""),
    };
    ensure!(fits, "`{name}` should be {wanted}, and is {}", start_of(&value.to_string()));
    Ok(())
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn outcome(text: &str) -> String {
        let signature = Signature::stated("f(words: List[str], k: int) -> int");
        read(text, &signature).unwrap_or_else(|error| error.to_string())
    }

    #[rstest]
    #[case::on_one_line(r#"words = ["a", "b=1"], k = 3"#)]
    #[case::by_name(r#"k=3,words=["a","b=1"]"#)]
    #[case::renamed(r#"w = ["a","b=1"], n = 3"#)]
    #[case::as_it_is_typed("[\"a\",\"b=1\"]\r\n3\r\n")]
    #[case::from_python("['a', 'b=1'] 3")]
    #[case::from_a_problem("Input: words = [\"a\",\"b=1\"], k = 3\nOutput: 2")]
    #[case::from_a_result(
        "Wrong Answer\n5 / 9 testcases passed\nInput\nwords =\n[\"a\",\"b=1\"]\nk =\n3\n\nUse Testcase\nOutput\n1\nExpected\n2"
    )]
    fn every_form_is_the_same_case(#[case] text: &str) {
        assert_eq!(outcome(text), "[\"a\",\"b=1\"]\n3\n");
    }

    #[rstest]
    #[case("words = []", "`k` is missing")]
    #[case("k = 1", "`words` is missing")]
    #[case("[], 1, 2", "it has 3 values")]
    #[case("[\"a\", 2], 1", "`words[1]` should be a text in quotes, and is 2")]
    #[case("words = [], k = 1.5", "`k` should be a whole number")]
    #[case("words = [a], k = 1", "`words` cannot be read")]
    fn an_error_names_the_argument(#[case] text: &str, #[case] error: &str) {
        assert!(outcome(text).contains(error), "{}", outcome(text));
    }
}
