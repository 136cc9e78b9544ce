//! A question about one hand. It becomes a small record, so that it is read and judged as any
//! other.

mod banting;
mod casino;

pub(crate) use banting::BantingTable;
pub(crate) use casino::AskedPile;

use super::hand::with_its_reason;
use super::wording::flaw_words;
use super::{Report, say};
use crate::game::{GameKind, GameRules, RuleItem};
use crate::input::records_in_text;
use crate::kept::Hints;
use crate::record::{Face, Language, Mention, Record};
use crate::referee::{Finding, Options, Steps, WrittenMove};
use crate::strategy::{Judge, Sight};

/// Makes user text safe to put into one line of a record: no line breaks, and no `#` to start a
/// comment.
fn one_line(text: &str) -> String {
    text.replace(['\n', '\r'], " ").replace('#', "@")
}

fn advice_in(sight: Option<Sight>) -> Option<WrittenMove> {
    let sight = sight?;
    let best = Judge::default().advise(&sight)?;
    WrittenMove::of(sight.state(), sight.seat, best, None)
        .into_iter()
        .next()
}

/// An answer, as lines for a person and as JSON.
type Answer = (Vec<String>, String);

/// A question about one hand. Its methods return errors as messages for the user.
pub(crate) struct Question<'a> {
    rules: &'a [(GameKind, RuleItem)],
    language: Language,
    /// What messages call whoever holds the cards.
    player: String,
    cards: String,
}

impl<'a> Question<'a> {
    /// The player is named in the language of the answer, which is English in JSON.
    pub fn new(
        cards: &str,
        rules: &'a [(GameKind, RuleItem)],
        language: Language,
        answer_language: Language,
    ) -> Question<'a> {
        Question {
            rules,
            language,
            player: say!(answer_language, "the player", "pemain"),
            cards: one_line(cards),
        }
    }

    pub fn has_no_jokers(&self) -> bool {
        let options = Options {
            rules: self.rules,
            steps: Steps::None,
        };
        let rules = GameRules::new(GameKind::Banting, options.items_for(GameKind::Banting));
        !rules.has_jokers()
    }

    /// Parses these lines as a `position`. Fails with a message if they cannot be read.
    fn position(&self, game: &str, lines: &str) -> Result<Record, String> {
        let text = format!(
            "game {game}\nplayers {}, b, c, d\nposition\n{lines}\n",
            self.player
        );
        let record = records_in_text(&text, "", Hints::default()).swap_remove(0);
        let Some(flaw) = record.flaws.iter().find(|flaw| !flaw.kind.is_warning()) else {
            return Ok(record);
        };
        let typed = record.source.slice(flaw.span);
        let l = self.language;
        let words = flaw_words(&flaw.kind, typed, record.game, &[], l);
        Err(format!("{}; {}", words.message, words.help))
    }

    fn report_on(&self, record: Record) -> Report {
        let options = Options {
            rules: self.rules,
            steps: Steps::All,
        };
        Report::new(record, options)
    }

    /// Judges the record, and fails at its first error, except for those that `are_answers`
    /// accepts.
    fn judged(
        &self,
        record: Record,
        are_answers: impl Fn(&Finding) -> bool,
    ) -> Result<Report, String> {
        let report = self.report_on(record);
        let mut findings = report.judgement.findings.iter();
        match findings.find(|it| it.is_error() && !are_answers(it)) {
            Some(finding) => Err(with_its_reason(&report, finding, self.language)),
            None => Ok(report),
        }
    }

    fn refuse_hidden(&self, cards: &[Mention]) -> Result<(), String> {
        let is_a_card = |it: &Mention| it.face != Face::Hidden || it.span.range().is_empty();
        if !self.cards.trim().is_empty() && cards.iter().all(is_a_card) {
            return Ok(());
        }
        Err(say!(
            self.language,
            "name every card of the hand, at least by its rank",
            "sebutkan semua kartu di tangan, setidaknya angkanya"
        ))
    }
}
