//! Each finding in words: what is wrong, what to point at, and the rule with a way out.

mod banting;
mod casino;
mod claims;
mod flaws;
mod places;
mod record;
pub(crate) mod terms;
mod unmet;

pub(crate) use flaws::flaw_words;
pub(crate) use unmet::unmet_words;

use super::Report;
use super::text::say;
use crate::record::Language;
use crate::referee::{Finding, Problem};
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
            Problem::DealMark(mark) => self.deal_mark(*mark),
            Problem::Banting(fault) => self.banting(*fault),
            Problem::BadPosition(fault) => self.bad_position(*fault),
            problem => self.claim(problem).unwrap_or_else(|| self.record(problem)),
        };
        if self.finding.rests_on_guess {
            let message = &words.message;
            words.message = say!(
                self.language,
                "if the guess above is right: {message}",
                "jika tebakan di atas benar: {message}"
            );
        }
        words
    }

    /// The text at the finding's place. A JSON string has its escapes read.
    fn typed(self) -> String {
        let source = &self.report.record.source;
        let typed = source.slice(self.finding.span);
        if source.is_json {
            serde_json::from_str(typed).unwrap_or_else(|_| typed.trim_matches('"').to_owned())
        } else {
            typed.to_owned()
        }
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
