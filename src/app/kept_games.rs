//! The standings over the games that the phone keeps.

use serde::Serialize;

use crate::archive::{Entries, Entry, Filter, Row};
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
    /// For a group chat. It has line breaks, so it is not cleaned as other text is.
    summary: Worded,
}

/// As JSON, since the rows borrow from the season.
pub(super) fn standings(texts: &[String]) -> String {
    let (mut entries, filter) = (Entries::default(), Filter::default());
    for record in texts
        .iter()
        .flat_map(|text| records_in_text(text, "", Hints::default()))
    {
        let report = Report::new(record, Options::default());
        if let Some(entry) = Entry::new(&report, &filter, None, crate::Language::English) {
            entries.add(entry);
        }
    }
    let season = entries.into_season();
    let standings = season.standings(&filter.names, false);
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

pub(super) fn same_games(_: &[String], _: &[String]) -> Vec<u8> {
    Vec::new()
}
