//! Games as tables keep them: casual notes, chats and score tables. All of them are made up.

mod chats;
mod containers;
mod counts;
mod evenings;
mod hand;
mod labels;
mod notes;
mod readings;
mod slips;
mod suits;
mod summary;
mod tables;

use serde_json::Value;

use crate::common::{Ran, wasit};

fn run(arguments: &str, text: &str) -> Ran {
    wasit(&arguments.split(' ').collect::<Vec<_>>(), text)
}

/// The clean record, which must have no error.
fn clean(flags: &str, text: &str) -> String {
    let ran = run(format!("convert --to kartu {flags}").trim_end(), text);
    assert_eq!(ran.status, 0, "{text}\n{}", ran.error);
    ran.out
}

/// Each diagnostic as `line:column: severity[code]: message`, without the routine advice that a
/// round has no moves.
fn said(flags: &str, text: &str) -> Vec<String> {
    let ran = run(format!("check --format short {flags}").trim_end(), text);
    let lines = ran
        .out
        .lines()
        .filter(|it| !it.contains("record::unverified"));
    lines
        .map(|it| it.trim_start_matches("<stdin>:").to_owned())
        .collect()
}

#[track_caller]
fn assert_says(flags: &str, text: &str, starts: &[&str]) {
    let said = said(flags, text);
    let is_so = said.len() == starts.len()
        && said
            .iter()
            .zip(starts)
            .all(|(it, start)| it.starts_with(start));
    assert!(is_so, "{said:#?}\n{text}");
}

/// The numbers of a JSON object of `score`, in seat order.
fn by_seat(score: &Value, numbers: &Value) -> Vec<Option<i64>> {
    let players = score["players"].as_array().unwrap();
    players
        .iter()
        .map(|name| numbers[name.as_str().unwrap()].as_i64())
        .collect()
}

/// The points of a record's first round.
fn points(text: &str) -> Vec<Option<i64>> {
    let reports = wasit::check(text);
    let rounds = reports[0].rounds();
    rounds
        .first()
        .unwrap_or_else(|| panic!("{}", reports[0]))
        .points
        .clone()
}
