//! Seeded properties of whole records, through the library and the binary.

mod claims;
mod conversion;
mod counts;
mod cuts;
mod hidden;
mod moves;
mod mutated;
mod names;
mod positions;
mod review;
mod seats;
mod settings;
mod shortcut;
mod showdowns;
mod simulation;
mod slips;
mod typos;

use wasit::{Language, Report, Severity};

fn check_one(text: &str) -> Report {
    let mut reports = wasit::check(text);
    assert_eq!(reports.len(), 1, "{text}");
    reports.remove(0)
}

/// The line and code of each diagnostic of one severity.
fn raised(report: &Report, severity: Severity) -> Vec<(u64, &'static str)> {
    report
        .diagnostics(Language::English)
        .iter()
        .filter(|it| it.severity() == severity)
        .map(|it| (it.line(), it.code()))
        .collect()
}

/// Whether the record has no error, though some of it may be unverified.
fn is_accepted(text: &str) -> bool {
    raised(&check_one(text), Severity::Error).is_empty()
}

fn is_move(line: &str) -> bool {
    line.contains(": ") && !line.contains(": holds")
}

fn without_claims(text: &str) -> String {
    let is_claim = |line: &str| {
        ["score ", "total ", "winner "]
            .iter()
            .any(|claim| line.starts_with(claim))
    };
    text.lines()
        .map(|line| {
            if is_claim(line) {
                "\n".to_owned()
            } else {
                format!("{line}\n")
            }
        })
        .collect()
}

/// A Casino game as a spectator writes it.
fn without_hands(text: &str) -> String {
    text.lines()
        .filter(|line| !line.contains(": holds"))
        .flat_map(|line| [line, "\n"])
        .collect()
}
