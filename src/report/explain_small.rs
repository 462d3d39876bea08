//! A small attempt beside its right version, in words.

use std::fmt;

use super::explain::add_faulty_lines;
use super::{Text, Tone};
use crate::attempts::trace::Row;
use crate::explain::SmallExplanation;
use crate::explain::small::{Departure, Trial};

impl SmallExplanation {
    /// What it gives on its smallest case, and what goes wrong there.
    pub fn reason(&self) -> String {
        let trial = &self.trials[0];
        let (input, actual) = (self.input(trial), &trial.wrong.answer);
        match trial.passes(&trial.wrong) {
            true => format!("On {input} it gives the right {actual}."),
            false => {
                format!("On {input} it gives {actual}, not {}. {}", trial.case.expected, why(trial))
            }
        }
    }

    fn input(&self, trial: &Trial) -> String {
        let named = |name: &&str| format!("{name} = {}", trial.case.input[name]);
        Vec::from_iter(self.attempt.code.parameters.iter().map(named)).join(", ")
    }

    pub(crate) fn text(&self) -> Text {
        let (name, code, trial) = (self.attempt.name(), &self.attempt.code, &self.trials[0]);
        let mut text = Text::default();
        text.heading(&format!("{name} on {}: {}", self.input(trial), verdict(trial)))
            .paragraph(&format!("expected  {}", trial.case.expected))
            .paragraph(&format!("actual    {}", trial.wrong.answer));
        if !trial.passes(&trial.wrong) {
            text.heading("Why").paragraph(&why(trial));
        }
        let departure = trial.departure();
        let marked = trial.rows_in_common();
        let is_missing = matches!(departure, Some(Departure::Missing(_)));
        let is_extra = matches!(departure, Some(Departure::Extra(_)));
        text.heading("Its search");
        draw(&mut text, &trial.wrong.rows, (!is_missing).then_some(marked), Tone::Wrong);
        if departure.is_some() {
            text.heading("The right search");
            draw(&mut text, &trial.right.rows, (!is_extra).then_some(marked), Tone::Right);
        }
        text.heading("On other inputs");
        for other in &self.trials[1..] {
            text.paragraph(&format!("{}  {}", verdict(other), self.input(other)));
        }
        add_faulty_lines(&mut text, code.path, code.source);
        text.heading(&format!("Next: yut read {name}")).done()
    }
}

impl fmt::Display for SmallExplanation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

fn verdict(trial: &Trial) -> &'static str {
    if trial.passes(&trial.wrong) { "right" } else { "wrong" }
}

fn why(trial: &Trial) -> String {
    match trial.departure() {
        Some(Departure::Differs { wrong, right }) => {
            format!(
                "It comes to `{}`, where the right search comes to `{}`.",
                wrong.text, right.text
            )
        }
        Some(Departure::Extra(row)) => {
            format!("It goes on to `{}`, where the right search does not.", row.text)
        }
        Some(Departure::Missing(row)) => {
            format!("It leaves out `{}`, which the right search goes on to.", row.text)
        }
        None => "It makes the same calls as the right search. Only its answer is different.".into(),
    }
}

fn draw(text: &mut Text, rows: &[Row], marked: Option<usize>, tone: Tone) {
    for (place, row) in rows.iter().enumerate() {
        let has_more_at = |depth: usize| {
            let mut later = rows[place + 1..].iter().take_while(|row| row.depth >= depth);
            later.any(|row| row.depth == depth)
        };
        let rails = (1..=row.depth).map(|depth| match (depth == row.depth, has_more_at(depth)) {
            (true, true) => "|- ",
            (true, false) => "`- ",
            (false, true) => "|  ",
            (false, false) => "   ",
        });
        let line = format!("  {}{}", String::from_iter(rails), row.text);
        text.lines.push(match marked == Some(place) {
            true => (tone, format!("{line}  <== the first difference")),
            false => (Tone::Plain, line),
        });
    }
}
