//! A record with its judgement.

use std::borrow::Cow;

use super::text::{parted, say};
use crate::game::{Player, RuleItem};
use crate::notation::Printer;
use crate::record::{Language, Record, Span};
use crate::referee::{
    self, Finding, Judgement, Options, PastRounds, RoundResult, SettingHints, Verdict,
};
use crate::rules::Item;

/// What the referee makes of one record.
///
/// It prints as its verdict, its score sheet and its diagnostics, the same on every machine.
/// For a snapshot test that outlasts changes of wording, use [`Report::facts`].
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) record: Record,
    pub(crate) judgement: Judgement,
    hints: SettingHints,
}

impl Report {
    pub(crate) fn new(record: Record, options: Options<'_>) -> Report {
        let record = referee::choose_readings(record, options);
        Report {
            judgement: referee::judge(&record, options),
            record,
            hints: SettingHints::default(),
        }
    }

    /// Judges with `Steps::All`, reusing the cached replays of rounds that have not changed.
    pub(crate) fn again(record: Record, past: &mut PastRounds) -> Report {
        let record = referee::choose_readings(record, Options::default());
        Report {
            judgement: referee::judge_again(&record, past),
            record,
            hints: SettingHints::default(),
        }
    }

    /// The change of a setting under which the finding would be no fault.
    pub(crate) fn allowed_by(&self, finding: &Finding) -> Option<RuleItem> {
        let (setting, value) = self.hints.of(finding, &self.record, &self.judgement)?;
        Some(RuleItem::Setting(setting, value))
    }

    /// The first of malformed, illegal, misscored, unverified and legal that fits.
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    /// Everyone in the game, as its `players` line lists them.
    pub fn players(&self) -> &[String] {
        &self.record.players
    }

    /// Each player's total after the last round; `None` where it is not known. A player who has been
    /// replaced has handed theirs over, and has 0.
    pub fn totals(&self) -> &[Option<i64>] {
        &self.judgement.totals
    }

    /// Who has won the game, if anyone has.
    pub fn winner(&self) -> Option<&str> {
        self.judgement.winner.map(|it| self.record.player_name(it))
    }

    /// The winner, and then any partner.
    pub(crate) fn winners(&self) -> impl Iterator<Item = Player> {
        self.judgement
            .winner
            .into_iter()
            .chain(self.judgement.partner)
    }

    pub(crate) fn winners_names(&self) -> impl Iterator<Item = &str> {
        self.winners().map(|it| self.record.player_name(it))
    }

    /// Whether the record has an ambiguous word that the referee could not settle.
    pub(crate) fn is_undecided(&self) -> bool {
        self.record.rounds.iter().any(|it| it.undecided.is_some())
    }

    /// The record with its shorthand written out.
    pub(crate) fn resolved(&self) -> Cow<'_, Record> {
        referee::resolved(&self.record, &self.judgement)
    }

    /// A printer for the entries of the round at this index, or for those outside any round.
    pub(crate) fn printer(&self, round: Option<usize>, language: Language) -> Printer<'_> {
        Printer {
            players: self.record.names_in(round),
            ..Printer::of(&self.record, Some(language))
        }
    }

    /// The number of the line on which the record starts.
    pub(crate) fn line(&self) -> u64 {
        self.record.source.line(self.record.start())
    }

    /// The rounds that have ended, each with its index.
    pub(crate) fn finished_rounds(&self) -> impl Iterator<Item = (usize, &RoundResult)> {
        self.judgement
            .rounds
            .iter()
            .enumerate()
            .filter(|(_, result)| result.is_finished)
    }

    /// Names the rounds whose points are as the table wrote them, because of a mistake in them.
    pub(crate) fn rounds_as_claimed(&self, l: Language) -> Option<String> {
        let rounds = self.finished_rounds();
        let rounds = rounds.filter(|(_, result)| result.is_scored_as_claimed());
        let names = parted(rounds.map(|(index, _)| format!("R{}", index + 1)), ", ");
        (!names.is_empty()).then(|| {
            say!(
                l,
                "Points as claimed: {names}",
                "Poin sesuai catatan: {names}"
            )
        })
    }

    /// A round's items, each with the line that earned it. The judgement must have kept its scoring
    /// steps.
    pub(crate) fn placed_items(&self, round: usize) -> Vec<(Item, u64)> {
        self.some_placed_items(round, |_| true)
    }

    pub(crate) fn some_placed_items(
        &self,
        round: usize,
        is_wanted: impl Fn(&Item) -> bool,
    ) -> Vec<(Item, u64)> {
        let placed = self.items_with_spans(round, is_wanted).into_iter();
        placed
            .map(|(item, span)| (item, self.record.source.line(span)))
            .collect()
    }

    pub(crate) fn items_with_spans(
        &self,
        round: usize,
        is_wanted: impl Fn(&Item) -> bool,
    ) -> Vec<(Item, Span)> {
        referee::placed_items(
            &self.record.rounds[round],
            &self.judgement.rounds[round],
            self.judgement.rules.as_ref(),
            is_wanted,
        )
    }
}
