//! The line that tells the user how their notes, chat or sheet were interpreted.

use super::Report;
use super::text::{count, parted, say};
use crate::record::{FlawKind, Language, Layout, Rows};

impl Report {
    /// Returns `None` for Kartu and JSON, which need no interpreting.
    pub(crate) fn how_it_was_read(&self, l: Language) -> Option<String> {
        let record = &self.record;
        let medium = match (record.source.layout, &record.source.origin.sheet) {
            (Layout::Kartu | Layout::Json, _) => return None,
            (Layout::Notes, _) => say!(l, "notes", "catatan"),
            (Layout::Chat, _) => say!(l, "a chat", "obrolan"),
            (Layout::Table, None) => say!(l, "a sheet", "tabel"),
            (Layout::Table, Some(name)) => say!(l, "the sheet {name}", "lembar {name}"),
        };
        let kinds = || record.flaws.iter().map(|it| &it.kind);
        let corrections = kinds()
            .filter(|it| matches!(it, FlawKind::Corrected(..)))
            .count();
        let passed_over = kinds().find_map(|kind| match (kind, record.source.layout) {
            (FlawKind::Chatter(lines, _), Layout::Chat) => Some(say!(
                l,
                "{} of chatter",
                "{} obrolan lain",
                count(l, *lines, "message", "pesan")
            )),
            (FlawKind::Chatter(lines, _), _) => Some(say!(
                l,
                "{} passed over",
                "{} dilewati",
                count(l, *lines, "line", "baris")
            )),
            _ => None,
        });
        let parts = [
            Some(count(l, record.players.len(), "player", "pemain")),
            Some(count(l, record.rounds.len(), "round", "ronde")),
            (record.rows == Rows::Totals).then(|| say!(l, "running totals", "jumlah berjalan")),
            (corrections > 0).then(|| count(l, corrections, "correction", "ralat")),
            passed_over,
        ];
        let parts = parted(parts.into_iter().flatten(), ", ");
        Some(say!(
            l,
            "read as {medium}: {parts}",
            "dibaca sebagai {medium}: {parts}"
        ))
    }
}
