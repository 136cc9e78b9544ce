//! A judged record in words and in JSON. All wording is here, in both languages.

mod check_json;
mod diagnostic;
mod excerpt;
#[cfg(feature = "cli")]
pub(crate) mod explain;
mod facts;
#[cfg(feature = "cli")]
mod format;
pub(crate) mod human;
#[cfg(feature = "cli")]
pub(crate) mod replay;
#[cfg(feature = "cli")]
pub(crate) mod replay_json;
#[cfg(feature = "cli")]
pub(crate) mod scene_json;
pub(crate) mod score_json;
pub(crate) mod sheet;
pub(crate) mod text;
#[cfg(feature = "cli")]
pub(crate) mod view;
pub(crate) mod wording;

use std::borrow::Cow;
use std::fmt;

pub(crate) use check_json::{CheckJson, Claim, DiagnosticJson, Heading};
pub use diagnostic::Diagnostic;
#[cfg(feature = "cli")]
pub(crate) use format::format_record;
pub(crate) use text::say;

use crate::notation::Printer;
use crate::record::{Game, Language, Record};
use crate::referee::{self, Judgement, Options, Verdict};

/// What the referee makes of one record.
///
/// It prints as its verdict, its score sheet and its diagnostics, the same on every machine.
/// For a snapshot test that outlasts changes of wording, use [`Report::facts`].
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) record: Record,
    pub(crate) judgement: Judgement,
}

impl Report {
    pub(crate) fn new(record: Record, options: Options<'_>) -> Report {
        Report { judgement: referee::judge(&record, options), record }
    }

    /// The first of malformed, illegal, misscored, unverified and legal that fits.
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    /// Every error, warning and piece of advice, in the order of the text.
    pub fn diagnostics(&self, language: Language) -> Vec<Diagnostic> {
        self.judgement.findings.iter().map(|finding| Diagnostic::new(self, finding, language)).collect()
    }

    /// The players in seat order.
    pub fn players(&self) -> &[String] {
        &self.record.players
    }

    /// Each player's total after the last round, in seat order; `None` where it is not known.
    pub fn totals(&self) -> &[Option<i64>] {
        &self.judgement.totals
    }

    /// Who has won the game, if anyone has.
    pub fn winner(&self) -> Option<&str> {
        self.judgement.winner.map(|seat| self.record.name(seat))
    }

    /// The object that `wasit check --format jsonl` writes.
    pub fn check_json(&self) -> String {
        crate::json::to_string(&CheckJson::new(self))
    }

    /// The object that `wasit score --format jsonl` writes.
    pub fn score_json(&self) -> String {
        crate::json::to_string(&score_json::ScoreJson::new(self))
    }

    /// The object that `wasit convert --format jsonl` writes; `None` for a malformed record.
    pub fn record_json(&self) -> Option<String> {
        let record = self.resolved();
        (self.verdict() != Verdict::Malformed)
            .then(|| crate::json::to_string(&crate::json::RecordJson { record: &record, annotations: None }))
    }

    /// The record in the clean form of Kartu; `None` if it is malformed. A line is never cut to the limit of 4,096 bytes.
    pub fn record_kartu(&self) -> Option<String> {
        let mut text = String::new();
        crate::notation::print_record(&self.resolved(), None, &mut text);
        (self.verdict() != Verdict::Malformed).then_some(text)
    }

    /// The record with its shorthand written out.
    pub(crate) fn resolved(&self) -> Cow<'_, Record> {
        referee::resolved(&self.record, &self.judgement)
    }

    pub(crate) fn printer(&self, language: Language) -> Printer<'_> {
        Printer {
            game: self.record.game.unwrap_or(Game::Casino),
            players: &self.record.players,
            keywords: Some(language),
        }
    }

    /// The line of its `game`.
    pub(crate) fn line(&self) -> u64 {
        self.record.source.line(self.record.start())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = sheet::Sheet::new(self, Language::English).to_string();
        if !self.judgement.findings.is_empty() {
            text.push('\n');
        }
        human::write_diagnostics(self, human::Style::PLAIN, &mut text);
        f.write_str(text.trim_end())
    }
}
