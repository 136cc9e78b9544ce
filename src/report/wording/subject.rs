//! The finding that is being put into words, and the names and cards that its texts quote.

use super::terms;
use crate::cards::{Card, CardSet};
use crate::game::GameRules;
use crate::record::Language;
use crate::referee::{Finding, RoundResult};
use crate::report::Report;
use crate::rules::Seat;

/// One finding, about to be put into one language.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub report: &'a Report,
    pub finding: &'a Finding,
    pub language: Language,
}

impl<'a> Wording<'a> {
    /// The text at the finding's place. A JSON string is unescaped.
    pub(super) fn typed(self) -> String {
        let source = &self.report.record.source;
        let typed = source.slice(self.finding.span);
        if source.is_json() {
            serde_json::from_str(typed).unwrap_or_else(|_| typed.trim_matches('"').to_owned())
        } else {
            typed.to_owned()
        }
    }

    /// The result of the finding's round.
    pub(super) fn result(self) -> Option<&'a RoundResult> {
        self.report.judgement.rounds.get(self.finding.round?)
    }

    pub(super) fn banting_rules(self) -> Option<&'a crate::banting::Rules> {
        match &self.report.judgement.rules {
            Some(GameRules::Banting(rules)) => Some(rules),
            _ => None,
        }
    }

    pub(super) fn card(self, card: Card) -> String {
        terms::card(self.language, card)
    }

    pub(super) fn cards(self, cards: CardSet) -> String {
        terms::cards(self.language, cards)
    }

    /// The names that go with the finding's numbers.
    pub(super) fn names(self) -> &'a [String] {
        self.report.record.names_in(self.finding.round)
    }

    pub(super) fn name_of(self, seat: Seat) -> &'a str {
        self.names().get(seat).map_or("", String::as_str)
    }

    /// The player whom the finding is about.
    pub(super) fn name(self) -> &'a str {
        self.name_of(self.finding.seat.unwrap_or(0))
    }
}
