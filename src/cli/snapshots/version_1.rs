//! Snapshots of version 1, which hold whole reports as they are printed. Their facts are picked out
//! of that text.

use super::text::{by_record, has_heading};
use crate::referee::{Code, Verdict};
use crate::report::text::parted;

pub(super) fn is_such(snapshot: &str) -> bool {
    !has_heading(snapshot)
}

/// The facts of each record.
pub(super) fn facts_in(snapshot: &str) -> Vec<String> {
    let lines: Vec<&str> = snapshot.lines().collect();
    let mut facts = Vec::new();
    // Work by paragraph, since the title and settings right under a heading may look like anything.
    let paragraphs = lines
        .split(|line| line.trim().is_empty())
        .filter(|paragraph| !paragraph.is_empty());
    let mut code = None;
    for paragraph in paragraphs {
        let first = paragraph[0];
        if let Some(code) = code.take() {
            facts.push(diagnostic(code, paragraph));
        } else if let Some(verdict) = verdict_in(first) {
            facts.push(format!("record: {verdict}"));
        } else if Code::all().any(|code| code.name() == first) {
            code = Some(first);
        } else if let Some(winner) = first.strip_prefix("Winner: ") {
            facts.push(format!("winner: {winner}"));
        } else {
            facts.extend(paragraph[1..].iter().filter_map(|line| points_in(line)));
        }
    }
    by_record(facts)
}

/// Parses the verdict from a heading such as "friday.kartu:3: Casino, Ani and Budi: legal".
fn verdict_in(heading: &str) -> Option<Verdict> {
    let (start, word) = heading.rsplit_once(": ")?;
    Verdict::ALL
        .into_iter()
        .find(|verdict| verdict.to_string() == word && start.contains(':'))
}

/// Parses the points from a line of a score sheet, such as "Ani: 5", "totals: Ani 5, Budi 6" or an
/// indented "+3 most cards".
fn points_in(line: &str) -> Option<String> {
    let is_points = |word: &str| word == "?" || word.parse::<i64>().is_ok();
    if let Some(row) = line.strip_prefix("    ") {
        return row
            .split_whitespace()
            .next()
            .filter(|word| word.starts_with(['+', '-']))
            .map(|it| format!("  {it}"));
    }
    let (name, points) = line.trim().rsplit_once(": ")?;
    (name == "totals" || is_points(points)).then(|| format!("{name}: {points}"))
}

fn diagnostic(code: &str, drawn: &[&str]) -> String {
    let severity = match drawn[0].trim_start().chars().next() {
        Some('×') => "error",
        Some('⚠') => "warning",
        _ => "advice",
    };
    format!(
        "{severity} {code}: {}",
        statement_in(drawn).unwrap_or_default()
    )
}

/// The line that "╭─[friday.kartu:10:6]" names, without its comment.
fn statement_in(drawn: &[&str]) -> Option<String> {
    let place = drawn
        .iter()
        .find(|line| line.trim_start().starts_with("╭─["))?;
    let number = place.rsplit(':').nth(1)?;
    let (_, typed) = drawn
        .iter()
        .filter_map(|line| line.split_once('│'))
        .find(|(margin, _)| margin.trim() == number)?;
    Some(parted(typed.split('#').next()?.split_whitespace(), " "))
}
