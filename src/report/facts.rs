//! The facts of a report, without wording or line numbers, for snapshot tests.

use super::Report;
use super::sheet::{number, with_names};
use super::text::{parted, safe};
use crate::notation::Printer;
use crate::record::{EntryRef, Keyword, Language, Record, Span, Written};
use crate::referee::{Finding, RoundResult, Verdict};
use crate::rules::{Reason, Seat};
use crate::sorting::OrderBy;

/// How many characters of an unreadable line are quoted to identify it.
const TYPED_CHARACTERS: usize = 160;

impl Report {
    /// The verdict, each diagnostic's code and statement, and the points and totals, one fact a
    /// line.
    ///
    /// They hold no wording, file name or line number, so a snapshot of them fails only if a ruling
    /// changes.
    ///
    /// ```
    /// let text = "game casino\nplayers Ani, Budi\nposition\ntable 7D\nAni: holds 7S 2C\nAni: 7S trails\n";
    /// let facts = wasit::check(text)[0].facts();
    /// assert_eq!(facts, "record casino: illegal\nerror casino::must_play, round 1: Ani: 7S trails");
    /// ```
    pub fn facts(&self) -> String {
        self.facts_with(|_| None).join("\n")
    }

    /// The facts, with the line that `note` gives for a finding under it.
    pub(crate) fn facts_with(&self, note: impl Fn(&Finding) -> Option<String>) -> Vec<String> {
        let game = self
            .record
            .game
            .map(|game| format!(" {}", game.name()))
            .unwrap_or_default();
        let mut lines = vec![format!("record{game}: {}", self.verdict())];
        if !self.judgement.findings.is_empty() {
            let record = self.resolved();
            let statements = Statements::of(&record);
            for finding in &self.judgement.findings {
                let round = finding
                    .round
                    .map(|round| format!(", round {}", round + 1))
                    .unwrap_or_default();
                let statement = self.statement_at_fault(finding, &statements);
                lines.push(format!(
                    "{} {}{round}: {statement}",
                    finding.severity,
                    finding.code().name()
                ));
                lines.extend(note(finding));
            }
        }
        for (round, result) in self.finished_rounds() {
            let written = &self.record.rounds[round];
            let seated = written.seated().iter().enumerate();
            let points = seated.map(|(seat, name)| points_by_reason(result, seat, name));
            lines.push(format!("round {}: {}", round + 1, parted(points, ", ")));
            let totals = written.seating().by_player(&result.totals);
            lines.push(format!("totals: {}", with_names(self.players(), &totals)));
        }
        lines.extend(self.winner().map(|winner| format!("winner: {winner}")));
        lines
            .iter()
            .map(|line| safe(line.trim_end()).into_owned())
            .collect()
    }

    /// The statement that a finding is about, printed in the clean form so that `fmt` changes no
    /// fact. An unreadable line is given as typed.
    fn statement_at_fault(&self, finding: &Finding, statements: &Statements<'_>) -> String {
        let source = &self.record.source;
        let is_unreadable = finding.is_error() && finding.code().verdict() == Verdict::Malformed;
        let place = if source.is_json() {
            finding.span
        } else {
            source.line_around(finding.span)
        };
        let clauses = statements.at(place, source.is_json());
        if is_unreadable
            || clauses.is_empty()
            || clauses
                .iter()
                .any(|(clause, _)| clause.says.keyword() == Keyword::Unreadable)
        {
            let typed = source.slice(place).split('#').next().unwrap_or_default();
            return parted(typed.split_whitespace(), " ")
                .chars()
                .take(TYPED_CHARACTERS)
                .collect();
        }
        let (first, players) = &clauses[0];
        let printer = Printer {
            players,
            ..self.printer(None, Language::English)
        };
        let mut text = printer.line(first);
        for (clause, _) in &clauses[1..] {
            text.push_str(", ");
            printer.clause(clause, &mut text);
        }
        text
    }
}

/// "Ani 5 (most_cards 3, ace 2)".
fn points_by_reason(result: &RoundResult, seat: Seat, name: &str) -> String {
    let sum = |reason: Reason| {
        let items = result
            .items
            .iter()
            .filter(|item| item.seat == seat && item.reason == reason);
        let points = items
            .map(|item| item.points)
            .reduce(|sum, points| sum + points)?;
        Some(format!("{} {points}", reason.name()))
    };
    let points = format!("{name} {}", number(result.points[seat]));
    match parted(Reason::all().filter_map(sum), ", ") {
        reasons if reasons.is_empty() => points,
        reasons => format!("{points} ({reasons})"),
    }
}

/// An event, and the names that its numbers stand for.
type Named<'a> = (Written<EntryRef<'a>>, &'a [String]);

/// A record's events without its comments, in the order of the text.
struct Statements<'a>(Vec<Named<'a>>);

impl<'a> Statements<'a> {
    fn of(record: &'a Record) -> Statements<'a> {
        let mut clauses: Vec<Named<'a>> = record
            .named_entries()
            .filter(|(it, _)| it.says.keyword() != Keyword::Comment)
            .collect();
        clauses.order_by(|(event, _)| event.span.start);
        Statements(clauses)
    }

    /// The clauses of a line of Kartu, or the JSON event around a place.
    fn at(&self, place: Span, is_json: bool) -> &[Named<'a>] {
        let before = |offset: u32| {
            self.0
                .partition_point(|(event, _)| event.span.start < offset)
        };
        if !is_json {
            return &self.0[before(place.start)..before(place.end)];
        }
        let last = self.0[..before(place.start + 1)]
            .last()
            .filter(|(event, _)| event.span.contains(place));
        last.map_or(&[], |(event, _)| {
            &self.0[before(event.span.start)..before(place.start + 1)]
        })
    }
}
