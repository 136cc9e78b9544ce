//! Puts each finding into words: a message, a label for its place, and help.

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
mod seats;
mod subject;
mod suits;
pub(crate) mod terms;
mod texts;
mod unmet;
mod unverified;

pub(crate) use flaws::flaw_words;
pub(crate) use unmet::unmet_words;

use super::Report;
use crate::record::Language;
use crate::referee::{Finding, Problem};
pub(crate) use subject::Wording;
pub(crate) use texts::Words;
use texts::words;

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
