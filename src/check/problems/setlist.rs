//! A choice of order, whose answer can be negative.

use std::fmt;
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use fastrand::Rng;

use super::grid::without;
use super::reader::Reader;
use super::{Problem, Solution, added_up};
use crate::check::judge::Witness;

pub fn problem() -> Problem {
    let statement = include_str!("../../../docs/problems/setlist.md");
    Problem { shrinker: Some(simpler), ..Problem::stated("setlist", statement, solve, cover) }
}

#[derive(Clone)]
struct Concert {
    played: usize,
    changes: Vec<Vec<i64>>,
}

fn read(input: &str) -> Result<Concert> {
    let (mut reader, sizes) = (Reader::new(input), "N and K, with 2 <= K <= N <= 8");
    let first = reader.numbers(sizes, &[2..=8, 2..=8])?;
    let (songs, played) = (first[0] as usize, first[1] as usize);
    ensure!(played <= songs, "line 1 should hold {sizes}");
    let row = |song: usize| {
        let ranges =
            Vec::from_iter((0..songs).map(|next| if next == song { 0..=0 } else { -9..=9 }));
        let what = format!("{songs} numbers from -9 to 9, with a 0 in place {}", song + 1);
        reader.numbers(&what, &ranges)
    };
    let changes = (0..songs).map(row).collect::<Result<_>>()?;
    reader.end().map(|()| Concert { played, changes })
}

impl fmt::Display for Concert {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.changes.len(), self.played)?;
        let words = |row: &Vec<i64>| Vec::from_iter(row.iter().map(i64::to_string)).join(" ");
        self.changes.iter().try_for_each(|row| writeln!(f, "{}", words(row)))
    }
}

/// Each song, from 0, with the change that it brings.
type Order = Vec<(usize, i64)>;

fn solve(input: &str) -> Result<Solution> {
    let mut best = (i64::MIN, Order::new());
    search(&read(input)?, &mut Vec::new(), 0, &mut best);
    let (total, order) = best;
    let songs = Vec::from_iter(order.iter().map(|(song, _)| (song + 1).to_string()));
    let changes = Vec::from_iter(order[1..].iter().map(|&(_, change)| change));
    let witness = Witness {
        caption: "a best order, with the songs numbered from 1",
        lines: vec![format!("songs {}", songs.join(", ")), added_up(&changes)],
        choice: Some("order of songs"),
        subject: None,
    };
    Ok(Solution { answer: total.to_string(), witnesses: vec![witness] })
}

fn search(concert: &Concert, order: &mut Order, total: i64, best: &mut (i64, Order)) {
    if order.len() == concert.played {
        if total > best.0 {
            *best = (total, order.clone());
        }
        return;
    }
    for song in 0..concert.changes.len() {
        if order.iter().all(|&(played, _)| played != song) {
            let change = order.last().map_or(0, |&(last, _)| concert.changes[last][song]);
            order.push((song, change));
            search(concert, order, total + change, best);
            order.pop();
        }
    }
}

impl Concert {
    fn random(rng: &mut Rng, songs: usize, played: usize, range: RangeInclusive<i64>) -> Concert {
        let mut change = |song, next| if song == next { 0 } else { rng.i64(range.clone()) };
        let changes = (0..songs).map(|song| (0..songs).map(|next| change(song, next)).collect());
        Concert { played, changes: changes.collect() }
    }

    /// Gives one order a first change of its own, and 9 for each of the others. The last song is in it.
    fn with_an_order(mut self, rng: &mut Rng, first_change: i64, last_song_at: usize) -> Concert {
        let last_song = self.changes.len() - 1;
        let mut order = Vec::from_iter(0..last_song);
        rng.shuffle(&mut order);
        order.insert(last_song_at, last_song);
        for (index, pair) in order[..self.played].windows(2).enumerate() {
            self.changes[pair[0]][pair[1]] = if index == 0 { first_change } else { 9 };
        }
        self
    }
}

/// The best order has one bad change, and every other song looks better at that moment.
fn with_a_dip(rng: &mut Rng, songs: usize, played: usize) -> Concert {
    let mut concert = Concert::random(rng, songs, played, -9..=-9);
    let (mut order, dip) = (Vec::from_iter(0..songs), rng.usize(..played / 2));
    rng.shuffle(&mut order);
    for next in (0..songs).filter(|&next| next != order[dip]) {
        concert.changes[order[dip]][next] = rng.i64(-7..=-5);
    }
    for (index, pair) in order[..played].windows(2).enumerate() {
        concert.changes[pair[0]][pair[1]] = if index == dip { -8 } else { 9 };
    }
    concert
}

fn cover(rng: &mut Rng) -> Vec<String> {
    let mut all = Vec::new();
    for (songs, played) in (2..=8).flat_map(|songs| (2..=songs).map(move |played| (songs, played)))
    {
        let mut random = |range| Concert::random(rng, songs, played, range);
        all.extend([random(-9..=9), random(-9..=-4), random(-2..=1)]);
        let (gloomy, cheerful) = (random(-9..=-6), random(5..=8));
        // A search that prunes too much meets these orders late, or sees them start badly.
        let (bad_start, place) = (rng.i64(-5..=-1), rng.usize(..2) * (played - 1));
        all.push(gloomy.with_an_order(rng, bad_start, place));
        all.push(cheerful.with_an_order(rng, 9, played - 1 - place));
        all.extend((played > 2).then(|| with_a_dip(rng, songs, played)));
    }
    for (songs, change) in [(2, -9), (2, -1), (2, 0), (3, 9), (8, -9), (8, 0), (8, 9)] {
        all.push(Concert::random(rng, songs, songs, change..=change));
    }
    all.iter().map(Concert::to_string).collect()
}

fn simpler(input: &str) -> Result<Vec<String>> {
    let concert = read(input)?;
    let songs = concert.changes.len();
    let without_song = |song| Concert {
        played: concert.played.min(songs - 1),
        changes: without(&concert.changes, song).iter().map(|row| without(row, song)).collect(),
    };
    let mut all = Vec::from_iter((0..songs).map(without_song));
    all.push(Concert { played: concert.played - 1, ..concert.clone() });
    for (song, next) in (0..songs).flat_map(|song| (0..songs).map(move |next| (song, next))) {
        if concert.changes[song][next] != 0 {
            let mut plainer = concert.clone();
            plainer.changes[song][next] = 0;
            all.push(plainer);
        }
    }
    Ok(all.iter().map(Concert::to_string).collect())
}
