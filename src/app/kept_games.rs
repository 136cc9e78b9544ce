//! Queries over all the games stored on the phone: their standings, and matching imported records
//! to them.

use serde::{Deserialize, Serialize};

use crate::archive::{Entries, Entry, Filter, Fingerprint, Row, SortBy};
use crate::input::records_in_text;
use crate::kept::Hints;
use crate::page::words::Worded;
use crate::referee::Options;
use crate::report::Report;

#[derive(Serialize)]
struct League<'a> {
    game: &'static str,
    games: u64,
    rows: &'a [Row<'a>],
    /// A summary for a group chat. It bypasses `Worded::new`, which would escape its line breaks.
    summary: Worded,
}

#[derive(Deserialize)]
pub(super) struct KeptGame {
    text: String,
    /// The game has no winner until it has ended. Without this, a game that has no target counts as
    /// ended after any round, as on the command line.
    needs_end: bool,
}

/// The standings of these records, already serialised because the rows borrow from a local value.
pub(super) fn standings(games: &[KeptGame], sort: SortBy) -> String {
    let mut entries = Entries::default();
    let filter = Filter::default();
    for game in games {
        let Some(mut report) = report_on(&game.text) else {
            continue;
        };
        let judgement = &mut report.judgement;
        if game.needs_end && !judgement.is_over {
            judgement.is_finished = false;
            judgement.winner = None;
            judgement.partner = None;
        }
        if let Some(entry) = Entry::new(&report, &filter, None, crate::Language::English) {
            entries.add(entry);
        }
    }
    let season = entries.into_season();
    let standings = season.standings(&filter.names, false, sort);
    let leagues = standings.iter().map(|it| League {
        game: it.game.name(),
        games: it.games,
        rows: &it.rows,
        summary: Worded::Each {
            en: it.summary(crate::Language::English),
            id: it.summary(crate::Language::Indonesian),
        },
    });
    crate::json::to_string(&leagues.collect::<Vec<_>>())
}

/// Two records of the same game, as indexes into the `incoming` and `kept` lists.
#[derive(Serialize)]
pub(super) struct SameGame {
    incoming: usize,
    kept: usize,
    /// The incoming record stops before the kept one does.
    is_earlier: bool,
}

/// Returns `None` for a text that has no record.
pub(super) fn report_on(text: &str) -> Option<Report> {
    let record = records_in_text(text, "", Hints::default()).pop()?;
    Some(Report::new(record, Options::default()))
}

fn fingerprint(text: &str) -> Option<Fingerprint> {
    Some(Fingerprint::of(&report_on(text)?))
}

/// Pairs each incoming record with the longest stored record of the same game. No stored record is
/// paired twice.
pub(super) fn same_games(incoming: &[String], kept: &[String]) -> Vec<SameGame> {
    let mut unpaired: Vec<Option<Fingerprint>> = kept.iter().map(|it| fingerprint(it)).collect();
    let mut pairs = Vec::new();
    for (at, text) in incoming.iter().enumerate() {
        let Some(game) = fingerprint(text) else {
            continue;
        };
        let same = unpaired.iter().enumerate().filter_map(|(kept, other)| {
            let other = other.as_ref()?;
            other.is_same_game(&game).then(|| (other.length(), kept))
        });
        if let Some((length, kept)) = same.max() {
            unpaired[kept] = None;
            pairs.push(SameGame {
                incoming: at,
                kept,
                is_earlier: game.length() < length,
            });
        }
    }
    pairs
}
