//! The output of `wasit find`: one line for each match in a record that passes the filter.

use std::fmt::Write;

use super::filter::Filter;
use crate::record::{Keyword, Language};
use crate::referee::Verdict;
use crate::report::sheet::item_words;
use crate::report::text::{parted, safe};
use crate::report::wording::{message, terms};
use crate::report::{Report, say};

/// The bytes to reserve for the text of a hit. A search may list ten hits for each record, and
/// reallocating their strings slows it measurably.
const USUAL_HIT: usize = 64;

/// One line for each match, in the form `file:line: game, date, title: what matched`.
pub(crate) fn hit_lines(filter: &Filter, report: &Report, l: Language) -> String {
    let record = &report.record;
    let mut hits = findings(filter, report, l);
    hits.extend(items(filter, report, l));
    hits.sort_by_key(|&(line, _)| line);
    if hits.is_empty() {
        hits.push((report.line(), whole_game(filter, report, l)));
    }
    let game = record.game.map(terms::game_title);
    let about = [game, record.text_of(Keyword::Date), record.title()];
    let about = match parted(about.into_iter().flatten(), ", ") {
        about if about.is_empty() => about,
        about => about + ": ",
    };
    let file = safe(&record.source.origin.file);
    let about = safe(&about);
    let mut lines = String::new();
    for (line, what) in hits {
        let _ = writeln!(lines, "{file}:{line}: {about}{}", safe(what.trim_end()));
    }
    lines
}

fn findings(filter: &Filter, report: &Report, l: Language) -> Vec<(u64, String)> {
    let everyone = filter.players_of(report);
    let findings = report.judgement.findings.iter();
    let wanted = findings.filter(|it| filter.wants_finding(it, &report.record, &everyone));
    wanted
        .map(|finding| {
            let severity = finding.severity;
            let code = finding.code().name();
            let what = format!("{severity}[{code}]: {}", message(report, finding, l));
            (report.record.source.line(finding.span), what)
        })
        .collect()
}

fn items(filter: &Filter, report: &Report, l: Language) -> Vec<(u64, String)> {
    if !filter.asks_for_items() {
        return Vec::new();
    }
    let everyone = filter.players_of(report);
    let mut hits = Vec::new();
    for (index, _) in report.finished_rounds() {
        let round = &report.record.rounds[index];
        let is_wanted = |item: &_| filter.wants_item(item, round, &everyone);
        for (item, line) in report.some_placed_items(index, is_wanted) {
            let number = index + 1;
            let name = round.name(item.seat);
            let (points, (reason, cards)) = (item.points, item_words(item, None, l));
            let mut what = String::with_capacity(USUAL_HIT);
            let round = Keyword::Round.spelling(l);
            let _ = write!(what, "{round} {number}: {name} {points:+} {reason} {cards}");
            hits.push((line, what));
        }
    }
    hits
}

/// Describes a record that matches as a whole: its totals and winner, its verdict if that is bad or
/// was asked for, and the tags that were asked for.
fn whole_game(filter: &Filter, report: &Report, l: Language) -> String {
    let totals = match report.totals() {
        [] => report.players().join(", "),
        totals => report.totals_in_words(totals, &report.judgement.contends),
    };
    let mut parts = Vec::from_iter(Some(totals).filter(|it| !it.is_empty()));
    let winners = report.winning_side(l);
    parts.extend(winners.map(|winners| say!(l, "won by {winners}", "dimenangi {winners}")));
    if report.verdict() < Verdict::Unverified || !filter.verdicts.is_empty() {
        parts.push(terms::verdict(l, report.verdict()));
    }
    let tags = report.record.tags();
    let wanted = tags.filter(|&it| filter.tags.iter().any(|tag| tag.fits(it)));
    parts.extend(wanted.map(|(key, value)| format!("tag {key} {value}").trim_end().to_owned()));
    parts.join("; ")
}
