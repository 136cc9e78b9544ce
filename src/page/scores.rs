//! The score sheet in both languages, with the numbers that the chart needs.

use serde::Serialize;

use super::places::Places;
use super::words::Worded;
use crate::record::{Language, Span};
use crate::referee::RoundResult;
use crate::report::Report;
use crate::report::sheet::{Sheet, SheetRound, SheetRow};
use crate::rules::{Item, Seat};

#[derive(Serialize)]
pub(crate) struct ScoredRound {
    /// Its index among the game's rounds.
    part: usize,
    /// One for each of the game's players, and `None` for those who sat out.
    players: Vec<Option<Account>>,
    remarks: Vec<Worded>,
}

#[derive(Serialize)]
struct Account {
    before: Option<i64>,
    points: Option<i64>,
    total: Option<i64>,
    /// The total that a knock-out took away.
    lost: Option<i64>,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    reason: Worded,
    cards: Worded,
    /// None for cards that score nothing.
    award: Option<Award>,
}

#[derive(Serialize)]
struct Award {
    points: i64,
    line: u64,
    rule: Option<&'static str>,
}

/// The finished rounds of the score sheet. The array holds the English sheet, then the Indonesian.
pub(crate) fn rounds(
    report: &Report,
    places: &Places<'_>,
    [en, id]: &[Sheet; 2],
) -> Vec<ScoredRound> {
    let worded = en.rounds.iter().zip(&id.rounds);
    report
        .finished_rounds()
        .zip(worded)
        .map(|((part, result), worded)| round(report, places, part, result, worded))
        .collect()
}

fn round(
    report: &Report,
    places: &Places<'_>,
    part: usize,
    result: &RoundResult,
    (en, id): (&SheetRound, &SheetRound),
) -> ScoredRound {
    let items = report.items_with_spans(part, |_| true);
    let account = |seat: Seat| {
        // The sheet has a row for each item, in their order, and then the rows that score nothing.
        let award = |&(item, span): &(Item, Span)| Award {
            points: item.points,
            line: places.number(span),
            rule: item.reason.clause(),
        };
        let mut awards = items
            .iter()
            .filter(|(item, _)| item.seat == seat)
            .map(award);
        let row = |(en, id): (&SheetRow, &SheetRow)| Row {
            reason: Worded::new(&en.reason, &id.reason),
            cards: Worded::new(&en.cards, &id.cards),
            award: awards.next(),
        };
        Account {
            before: result.totals_before[seat],
            points: result.points[seat],
            total: result.totals[seat],
            lost: result
                .knockouts
                .iter()
                .find(|knockout| knockout.seat == seat)
                .map(|knockout| knockout.lost),
            rows: en.players[seat]
                .rows
                .iter()
                .zip(&id.players[seat].rows)
                .map(row)
                .collect(),
        }
    };
    let seating = report.record.rounds[part].seating();
    ScoredRound {
        part,
        players: (0..report.players().len())
            .map(|it| seating.seat_of(it).map(account))
            .collect(),
        remarks: en
            .notes
            .iter()
            .zip(&id.notes)
            .map(|(en, id)| Worded::new(en, id))
            .collect(),
    }
}

/// Who was overtaken in a round, and by whom.
pub(crate) fn knockouts(report: &Report, round: usize) -> Vec<Worded> {
    let [en, id] = Language::ALL.map(|language| report.knockout_lines(round, language));
    let lines = en.iter().zip(&id);
    lines.map(|(en, id)| Worded::new(en, id)).collect()
}
