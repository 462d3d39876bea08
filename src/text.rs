//! Small helpers for laying out reports.

/// Leaves room for an indent in an 80-column terminal.
const LINE_WIDTH: usize = 76;

pub fn wrap(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n")
}

pub fn indent(text: &str) -> String {
    let lines = text.lines().map(|line| format!("  {line}").trim_end().to_string());
    lines.collect::<Vec<_>>().join("\n")
}

/// Such as `9,765,625`.
pub fn thousands(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// A share to three significant figures, such as `27.7%` or `0.00130%`.
pub fn percent(share: f64) -> String {
    if share == 0.0 {
        return "0%".to_string();
    }
    let decimals = (-share.log10().floor()).max(0.0) as usize;
    format!("{:.decimals$}%", share * 100.0)
}
