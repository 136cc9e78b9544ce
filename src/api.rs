//! The library's front door.

use std::fmt;

use crate::input::records_in;
use crate::notation::read_rules;
use crate::record::{self, Flaw, Game, Language, RuleItem};
use crate::referee::Options;
use crate::report::wording::flaw_words;
use crate::report::{Report, say};

/// One record as it was read, not yet judged.
#[derive(Clone, Debug)]
pub struct Record(record::Record);

/// Reads every record in some Kartu or its JSON. `name` is what reports call the file.
///
/// It never fails: what cannot be read becomes a record whose report says why.
///
/// ```
/// let records = wasit::read("friday.kartu", "game casino\nplayers Ani, Budi\ntitle Friday\n");
/// assert_eq!(records[0].title(), Some("Friday"));
/// ```
pub fn read(name: &str, input: impl AsRef<[u8]>) -> Vec<Record> {
    records_in(input.as_ref(), name).into_iter().map(Record).collect()
}

/// Reads and checks every record in some Kartu or its JSON.
pub fn check(input: impl AsRef<[u8]>) -> Vec<Report> {
    read("<input>", input).iter().map(Record::check).collect()
}

impl Record {
    /// The text of its `title` line.
    pub fn title(&self) -> Option<&str> {
        self.0.title()
    }

    /// Replays it under its own rules.
    pub fn check(&self) -> Report {
        Report::new(self.0.clone(), Options { rules: &[], keeps_steps: true })
    }

    /// Replays it with more rules laid over its own, written as on a `rules` line.
    ///
    /// ```
    /// use wasit::Verdict;
    ///
    /// let text = "game casino\nplayers Ani, Budi\nposition\ntable 7D\nAni: holds 7S\nAni: 7S trails\n";
    /// let record = &wasit::read("trail.kartu", text)[0];
    /// assert_eq!(record.check().verdict(), Verdict::Illegal);
    /// assert_eq!(record.check_with("trail=free")?.verdict(), Verdict::Legal);
    /// # Ok::<(), wasit::SetupError>(())
    /// ```
    pub fn check_with(&self, rules: &str) -> Result<Report, SetupError> {
        let rules = SetupError::read_rules(rules, &Game::ALL, Language::English)?;
        Ok(Report::new(self.0.clone(), Options { rules: &rules, keeps_steps: true }))
    }
}

/// The rules or the players that were asked for cannot be used. It prints as the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError(pub(crate) String);

impl SetupError {
    pub(crate) fn read_rules(
        text: &str,
        games: &[Game],
        language: Language,
    ) -> Result<Vec<(Game, RuleItem)>, SetupError> {
        let game = games.first().copied().filter(|_| games.len() == 1);
        read_rules(text, games).map_err(|flaw| SetupError::of_flaw(&flaw, &text[flaw.span.range()], game, language))
    }

    pub(crate) fn of_flaw(flaw: &Flaw, typed: &str, game: Option<Game>, language: Language) -> SetupError {
        let words = flaw_words(&flaw.kind, typed, game, &[], language);
        let hint = flaw
            .fix
            .as_ref()
            .map(|fix| say!(language, "did you mean `{}`?", "apakah maksudnya `{}`?", fix.replacement));
        SetupError(format!("{}; {}", words.message, hint.unwrap_or(words.help)))
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for SetupError {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Budget;
    use crate::rules::dice::cards;
    use crate::{CardSet, Verdict};

    #[test]
    fn a_mistake_beside_a_huge_hand_does_not_score_it_for_every_guess() {
        let hand = CardSet::PACK - cards("7C 2C 3D 5H");
        for (mistake, verdict) in [
            ("Ani: draws 3D, discards 3D\nscore Ani 1", Verdict::Misscored),
            ("Ani: draws 3D, discards 7C", Verdict::Illegal),
        ] {
            let budget = Budget::of(500_000);
            let reports = check(format!(
                "game banting\nplayers Ani, Budi\nrules seats=any runs=through aces=either ceki=optional\n\
                 position\njoker 7C\nstock 1\nAni: holds {hand}\n{mistake}"
            ));
            assert!(!reports[0].to_string().contains("house rule"));
            assert_eq!((reports[0].verdict(), budget.is_spent()), (verdict, false), "{mistake}");
        }
    }
}
