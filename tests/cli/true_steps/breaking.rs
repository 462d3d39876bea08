//! Makes one small edit to a program. Every line keeps its number.

use regex_lite::Regex;

pub struct Broken {
    pub text: String,
    /// The line that was edited, from 1, and what it now says.
    pub number: usize,
    pub line: String,
}

/// A pattern, and what may take its place.
const SWAPS: &[(&str, &[&str])] = &[
    (" == ", &[" != ", " >= ", " <= "]),
    (" != ", &[" == ", " > "]),
    (" < ", &[" <= ", " > "]),
    (" > ", &[" >= ", " < "]),
    (" >= ", &[" > "]),
    (" and ", &[" or "]),
    (" or ", &[" and "]),
    (" && ", &[" || "]),
    (r" \|\| ", &[" && "]),
    (r" \+= ", &[" = ", " -= "]),
    (" -= ", &[" += "]),
    (r"\+\+", &["--"]),
    (" not in ", &[" in "]),
    (r"\bcontinue\b", &["break", "return"]),
    (r"\bbreak\b", &["continue"]),
    (r"\btrue\b", &["false"]),
    (r"\bfalse\b", &["true"]),
    (r"\[:\]", &[""]),
    // One side of a condition is left out.
    (r"[\w\[\].]+ [!=<>]+ [\w\[\]]+ (and|or|&&|\|\|) ", &[""]),
    (r" (and|or|&&|\|\|) [\w\[\].]+( ([!=<>]+|in|not in) [\w\[\]:.]+)?", &[""]),
];

/// Each way to edit `line`, in groups of one kind, so that a table's many numbers count as one.
fn edits(line: &str, names: &[&str], is_python: bool) -> Vec<Vec<String>> {
    let replaced = |pattern: &str, others: &dyn Fn(&str) -> Vec<String>| -> Vec<String> {
        let found: Vec<_> = Regex::new(pattern).unwrap().find_iter(line).collect();
        let each = found.iter().flat_map(|found| {
            let put = |other| format!("{}{other}{}", &line[..found.start()], &line[found.end()..]);
            others(found.as_str()).into_iter().map(put).collect::<Vec<_>>()
        });
        each.filter(|edited| edited != line).collect()
    };
    let strings = |all: &[&str]| all.iter().map(|one| one.to_string()).collect::<Vec<_>>();
    let mut groups: Vec<_> =
        SWAPS.iter().map(|(pattern, others)| replaced(pattern, &|_| strings(others))).collect();
    let near = |number: &str| {
        [-3, -1, 1, 2, 5].map(|by| (number.parse::<i32>().unwrap() + by).max(0).to_string()).into()
    };
    groups.push(replaced(r"\b\d+\b", &near));
    groups.push(replaced(r"\b[a-z]+\b", &|name| {
        if names.contains(&name) { strings(names) } else { Vec::new() }
    }));
    let nothing = if is_python { "pass" } else { ";" };
    groups.push(replaced(r"\b(continue|break|return\b[^;]*);?$", &|_| strings(&[nothing])));
    if line.starts_with(' ') {
        groups.push(replaced(r"[\w.\[\]]+( [-+]?= |\.add|\.discard)[^{:]*$", &|_| {
            strings(&[nothing])
        }));
    }
    groups.retain(|group| !group.is_empty());
    groups
}

pub fn at_random(text: &str, fixed: &[String], random: &mut fastrand::Rng) -> Broken {
    let mut lines: Vec<&str> = text.lines().collect();
    let is_python = !text.contains(";\n");
    // Names that hold a square or a piece, which are easily mixed up.
    let names = [
        "was", "to", "who", "old", "x", "now", "next", "from", "goal", "origin", "cell", "i", "j",
        "p",
    ];
    let names: Vec<&str> =
        names.into_iter().filter(|name| text.contains(&format!(" {name} = "))).collect();
    let plumbing = Regex::new(
        r"^\s*(#|/[/*]|import|from )|input\(|print|scanf|cin |Scanner|nextInt|def |main",
    )
    .unwrap();
    loop {
        let index = random.usize(..lines.len());
        let groups = edits(lines[index], &names, is_python);
        if plumbing.is_match(lines[index]) || fixed.iter().any(|text| lines[index].contains(text)) {
            continue;
        }
        if let Some(line) = random.choice(groups).and_then(|group| random.choice(group)) {
            lines[index] = &line;
            return Broken {
                text: lines.join("\n") + "\n",
                number: index + 1,
                line: line.trim().into(),
            };
        }
    }
}
