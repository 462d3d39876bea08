//! The chart of failure rates.

use super::mistakes;
use super::tools::Counts;
use crate::report::svg::{INK, RED, path, pill, svg, text};
use crate::report::words::thousands;
use crate::table::census::caught_by_samples;

pub fn failure_rates() -> String {
    let mut rows: Vec<_> = mistakes()
        .map(|mistake| (Counts::of(mistake.name()), mistake))
        .filter(|(counts, _)| counts.wrong > 0)
        .collect();
    rows.sort_by(|(a, _), (b, _)| b.share().total_cmp(&a.share()));
    let x_of = |share: f64| 190.0 + 80.0 * (share.log10() + 5.0);
    let bottom = 66.0 + 26.0 * rows.len() as f64;
    let mut body = text(
        (20.0, 24.0),
        "start",
        INK,
        "Share of all games answered wrongly (log scale), and the count",
    );
    for (power, label) in (-5..).zip(["0.001%", "0.01%", "0.1%", "1%", "10%", "100%"]) {
        let x = x_of(10_f64.powi(power)).round();
        body += &(path(&format!("M{x} 50V{bottom}"), "#d0d7de")
            + &text((x, bottom + 14.0), "middle", INK, label));
    }
    let dot = |at, passes| {
        if passes { pill(at, 6.0, 6.0, RED, RED) } else { pill(at, 6.0, 6.0, "white", INK) }
    };
    for (row, (counts, mistake)) in rows.into_iter().enumerate() {
        let (x, y) = (x_of(counts.share()), 66.0 + 26.0 * row as f64);
        body += &text((175.0, y), "end", INK, mistake.name());
        body += &dot((x, y), caught_by_samples(mistake).is_empty());
        let count = if counts.is_sampled() { "sampled".into() } else { thousands(counts.wrong) };
        body += &text((690.0, y), "end", INK, &count);
    }
    for (x, passes, label) in
        [(190.0, true, "passes all four samples"), (410.0, false, "a sample catches it")]
    {
        body += &(dot((x, bottom + 46.0), passes)
            + &text((x + 14.0, bottom + 46.0), "start", INK, label));
    }
    svg(710.0, bottom + 68.0, "Failure rates of the mistakes", &body)
}
