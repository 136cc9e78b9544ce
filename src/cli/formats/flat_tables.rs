//! CSV with one row per move or per scored item. Each row repeats its record's details.

use super::spreadsheet::{Dialect, as_text};
use crate::game::State;
use crate::notation::read_date;
use crate::record::{Event, Keyword, Language, Mention, Round, Statement};
use crate::referee::RoundResult;
use crate::report::Report;
use crate::report::replay::scene_after;
use crate::report::text::parted;
use crate::report::wording::terms;
use crate::rules::{Phase, Seat};

const RECORD_COLUMNS: [&str; 7] = [
    "file", "record", "game", "date", "tags", "verdict", "winner",
];
#[rustfmt::skip]
const MOVE_COLUMNS: [&str; 11] = [
    "round", "turn", "line", "player", "action", "card", "cards", "value", "hand", "table", "code",
];
const ITEM_COLUMNS: [&str; 7] = [
    "round", "line", "player", "reason", "points", "cards", "rule",
];

pub(crate) fn moves_heading(dialect: Dialect) -> Vec<u8> {
    dialect.heading(&[&RECORD_COLUMNS[..], &MOVE_COLUMNS].concat())
}

pub(crate) fn items_heading(dialect: Dialect) -> Vec<u8> {
    dialect.heading(&[&RECORD_COLUMNS[..], &ITEM_COLUMNS].concat())
}

/// The cells for `RECORD_COLUMNS`. An unclear date is left empty, so the column holds only dates.
fn record_cells(report: &Report) -> [String; RECORD_COLUMNS.len()] {
    let record = &report.record;
    let date = record.text_of(Keyword::Date).unwrap_or_default();
    let tags = record.tags().map(|(key, value)| match value {
        "" => key.to_owned(),
        _ => format!("{key}={value}"),
    });
    [
        as_text(&record.source.origin.file),
        report.line().to_string(),
        record.game.map_or("", |game| game.name()).to_owned(),
        read_date(date, Language::English).unwrap_or_default(),
        as_text(&parted(tags, "; ")),
        report.verdict().to_string(),
        as_text(&parted(report.winners_names(), ", ")),
    ]
}

/// Writes one row per scored item. The report must have been made with at least `Steps::Scoring`.
pub(crate) fn write_items(report: &Report, dialect: Dialect, out: &mut Vec<u8>) {
    let mut csv = dialect.writer(out);
    let about = record_cells(report);
    for (round, _) in report.finished_rounds() {
        for (item, line) in report.placed_items(round) {
            let player = as_text(report.record.rounds[round].name(item.seat));
            let cards = terms::partly_suited(Language::English, item.cards, item.unsuited);
            let reason = item.reason.name();
            let rule = item.reason.clause();
            // Writing to memory cannot fail.
            let _ = csv.serialize((
                &about,
                round + 1,
                line,
                player,
                reason,
                item.points,
                cards,
                rule,
            ));
        }
    }
}

/// Writes one row per move. The report must have been made with `Steps::All`.
pub(crate) fn write_moves(report: &Report, dialect: Dialect, out: &mut Vec<u8>) {
    let mut csv = dialect.writer(out);
    let about = record_cells(report);
    let record = report.resolved();
    for (index, (round, result)) in record
        .rounds
        .iter()
        .zip(&report.judgement.rounds)
        .enumerate()
    {
        let mut turn = 0;
        let mut last_mover = None;
        for (at, event) in round.events.iter().enumerate() {
            let Some(seat) = event.says.mover() else {
                continue;
            };
            let is_another_player = last_mover.replace(seat) != Some(seat);
            turn += usize::from(is_another_player || starts_a_turn(event));
            // One shorthand move may expand to several. Only the last gets the state and the error.
            let is_whole = round
                .events
                .get(at + 1)
                .is_none_or(|next| next.span != event.span);
            let _ = csv.serialize((
                &about,
                (
                    index + 1,
                    turn,
                    record.source.line(event.span),
                    as_text(round.name(seat)),
                ),
                move_cells(event, round),
                is_whole
                    .then(|| scene_cells(result, event, seat))
                    .flatten()
                    .unwrap_or_default(),
                if is_whole {
                    error_in(report, event)
                } else {
                    None
                },
            ));
        }
    }
}

fn starts_a_turn(event: &Event) -> bool {
    match event.says {
        Statement::Clause(_, clause) => clause.phase() == Phase::Start,
        _ => !event.is_joined,
    }
}

/// The cells of the columns `action`, `card`, `cards` and `value`.
fn move_cells(event: &Event, round: &Round) -> (&'static str, String, String, Option<i32>) {
    let parts = event.says.parts();
    let faces = |mentions: &[Mention]| parted(mentions.iter().map(Mention::as_typed), " ");
    let [card, cards] = [parts.card.map(|it| it.as_list()), parts.cards]
        .map(|list| faces(&round.mentions[list.unwrap_or_default().places()]));
    (parts.keyword.english(), card, cards, parts.value)
}

/// The cells of the columns `hand` and `table`, or `None` if the state is not known.
fn scene_cells(result: &RoundResult, event: &Event, seat: Seat) -> Option<(String, String)> {
    let scene = scene_after(result, event.span)?;
    let l = Language::English;
    let table = match scene {
        State::Casino(state) => terms::in_order(l, state.table().by_rank()),
        // A showdown's hands are not whole until its last line, and their suits may be made up.
        State::Banting(state) if !state.is_stock_known => return None,
        State::Banting(state) => terms::in_order(l, state.row.iter().copied()),
    };
    let hand = Some(scene.hand(seat)).filter(|hand| !hand.is_empty());
    Some((hand.map(|it| terms::hand(l, it)).unwrap_or_default(), table))
}

/// The code of the first error that starts inside this event.
fn error_in(report: &Report, event: &Event) -> Option<&'static str> {
    let findings = &report.judgement.findings;
    let span = event.whole();
    let from = findings.partition_point(|it| it.span.start < span.start);
    let mut inside = findings[from..]
        .iter()
        .take_while(|it| it.span.start < span.end);
    Some(inside.find(|it| it.is_error())?.code().name())
}
