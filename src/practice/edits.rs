//! Applies the edits of an `edits.txt`.
//!
//! `== name` begins an edit, and `@@` separates its hunks. In a hunk, as in a diff, a line
//! starts with a space (kept), `-` (removed) or `+` (added). There are no line numbers, so
//! edits can be combined; instead each hunk must match exactly one place.

pub fn apply(program: &str, edits: &str, name: &str) -> String {
    let mut program = format!("\n{program}");
    for hunk in find(edits, name).split("@@\n") {
        let (before, after) = (side(hunk, '+'), side(hunk, '-'));
        assert_eq!(program.matches(&before).count(), 1, "`{name}` must match once:{before}");
        program = program.replace(&before, &after);
    }
    program.split_off(1)
}

pub fn exists(edits: &str, name: &str) -> bool {
    edits.contains(&format!("== {name}\n"))
}

fn find<'a>(edits: &'a str, name: &str) -> &'a str {
    let (_, rest) = edits.split_once(&format!("== {name}\n")).expect("every track has every edit");
    rest.split("\n== ").next().unwrap_or(rest)
}

/// The hunk's whole lines, without those marked `left_out`.
fn side(hunk: &str, left_out: char) -> String {
    let lines = hunk.lines().filter(|line| !line.is_empty() && !line.starts_with(left_out));
    lines.fold("\n".to_string(), |text, line| text + &line[1..] + "\n")
}
