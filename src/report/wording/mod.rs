//! Each finding in words: what is wrong, what to point at, and the rule with a way out.

mod banting;
mod casino;
mod claims;
mod counts;
mod expected;
mod flaws;
mod guesses;
mod impossible;
mod kept;
mod places;
mod record;
mod suits;
pub(crate) mod terms;
mod unmet;
mod unverified;

pub(crate) use flaws::flaw_words;
pub(crate) use unmet::unmet_words;

use super::Report;
use crate::cards::{Card, CardSet};
use crate::game::GameRules;
use crate::record::Language;
use crate::referee::{Finding, Problem, RoundResult};
use crate::rules::Seat;

#[derive(Default)]
pub(crate) struct Words {
    pub message: String,
    /// Stands under the place.
    pub label: String,
    /// The rule in plain words.
    pub help: String,
}

/// A message, a label and a help, each in English and in Indonesian.
macro_rules! words {
    ($language:expr, $message:literal $pesan:literal, $label:literal $tanda:literal, $help:literal $bantuan:literal $(,)?) => {
        $crate::report::wording::Words {
            message: $crate::report::say!($language, $message, $pesan),
            label: $crate::report::say!($language, $label, $tanda),
            help: $crate::report::say!($language, $help, $bantuan),
        }
    };
}
use words;

/// One finding, about to be put into one language.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    pub report: &'a Report,
    pub finding: &'a Finding,
    pub language: Language,
}

impl<'a> Wording<'a> {
    pub fn words(self) -> Words {
        let mut words = match &self.finding.problem {
            Problem::Flaw(kind) => flaw_words(
                kind,
                &self.typed(),
                self.report.record.game,
                &self.report.record.players,
                self.language,
            ),
            Problem::Casino(fault) => self.casino(*fault),
            Problem::BadDraw(fault) => self.bad_draw(*fault),
            Problem::DealMark(mark) => self.deal_mark(*mark),
            Problem::Banting(fault) => self.banting(*fault),
            Problem::DeadEnd(fault) => self.dead_end(*fault),
            Problem::TooManyArrangements(seat) => self.too_many_arrangements(*seat),
            Problem::Unnoted { fits, are_all } => self.unnoted(fits, *are_all),
            Problem::Unverified {
                checks,
                hidden_hands,
                trust,
                rounds,
            } => self.unverified(checks, hidden_hands, *trust, *rounds),
            Problem::SuitDecides {
                faces,
                points,
                are_all,
            } => self.suit_decides(faces, points, *are_all),
            Problem::NoSuitsMeld => self.no_suits_meld(),
            Problem::NoSuitsPatch => self.joker_patches(&format!("`{}`", self.typed())),
            Problem::LooseCardsMeld { as_written, best } => {
                self.loose_cards_meld(*as_written, *best)
            }
            Problem::BadCount(miscount) => self.bad_count(*miscount),
            Problem::CountLacks(lack) => self.count_lacks(*lack),
            Problem::ImpossiblePoints(keyword, why) => self.impossible_points(*keyword, *why),
            Problem::NoSuitsClose => self.no_suits_close(),
            Problem::BadPosition(fault) => self.bad_position(*fault),
            problem => self.claim(problem).unwrap_or_else(|| self.record(problem)),
        };
        if let Some(later) = self.finding.shows_at {
            words = self.of_earlier_slip(later, words);
        }
        if let Some(premise) = &self.finding.rests_on {
            words.message = self.on_premise(premise, &words.message);
        }
        words
    }

    /// The text at the finding's place. A JSON string has its escapes read.
    fn typed(self) -> String {
        let source = &self.report.record.source;
        let typed = source.slice(self.finding.span);
        if source.is_json() {
            serde_json::from_str(typed).unwrap_or_else(|_| typed.trim_matches('"').to_owned())
        } else {
            typed.to_owned()
        }
    }

    /// That of the finding's round.
    fn result(self) -> Option<&'a RoundResult> {
        self.report.judgement.rounds.get(self.finding.round?)
    }

    fn banting_rules(self) -> Option<&'a crate::banting::Rules> {
        match &self.report.judgement.rules {
            Some(GameRules::Banting(rules)) => Some(rules),
            _ => None,
        }
    }

    fn card(self, card: Card) -> String {
        terms::card(self.language, card)
    }

    fn cards(self, cards: CardSet) -> String {
        terms::cards(self.language, cards)
    }

    fn name_of(self, seat: Seat) -> &'a str {
        self.report
            .record
            .players
            .get(seat)
            .map_or("", String::as_str)
    }

    /// The player whom the finding is about.
    fn name(self) -> &'a str {
        self.name_of(self.finding.seat.unwrap_or(0))
    }
}

/// What is wrong, without the label and the help.
pub(crate) fn message(report: &Report, finding: &Finding, language: Language) -> String {
    let wording = Wording {
        report,
        finding,
        language,
    };
    wording.words().message
}

/// A workbook has no lines that its user could see, so its messages name the sheet and the cell.
pub(super) fn with_its_cell(
    message: String,
    report: &Report,
    finding: &Finding,
    l: Language,
) -> String {
    match report.record.source.cell(finding.span) {
        Some((sheet, cell)) => crate::report::say!(
            l,
            "{message} (sheet {sheet}, cell {cell})",
            "{message} (lembar {sheet}, sel {cell})"
        ),
        None => message,
    }
}
