//! Many games at once: standings, search and flat tables.

mod copies;
mod find;
mod flat_tables;
mod rating;
mod standings;
mod sums;
mod warnings;

use serde_json::Value;

use crate::common::{Ran, wasit};

/// Three made-up evenings. Their sums are worked out in `sums.rs`.
const MAY: &str = include_str!("../../fixtures/season/may.kartu");

fn standings(flags: &[&str], records: &str) -> Ran {
    wasit(
        &[&["standings", "--format", "jsonl"], flags].concat(),
        records,
    )
}

/// The row of one player.
fn row(ran: &Ran, player: &str) -> Value {
    let row = ran
        .objects()
        .into_iter()
        .find(|row| row["player"] == player);
    row.unwrap_or_else(|| panic!("no row for {player}: {ran:?}"))
}

/// A game of one round. Its number gives it a day of its own.
fn one_round(number: usize, scores: &[(&str, i64)]) -> String {
    let names: Vec<&str> = scores.iter().map(|score| score.0).collect();
    let scores: Vec<String> = scores
        .iter()
        .map(|(name, it)| format!("{name} {it}"))
        .collect();
    format!(
        "game banting\nplayers {}\nrules seats=any\ndate {}-05-{:02}\nround\nscore {}\n\n",
        names.join(", "),
        2000 + number / 28,
        1 + number % 28,
        scores.join(", ")
    )
}
