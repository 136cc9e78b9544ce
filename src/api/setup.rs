//! The error for rules, players or a record that the library cannot use.

use std::fmt;

use crate::game::{GameKind, RuleItem};
use crate::notation::read_rules;
use crate::record::{Flaw, Language};
use crate::report::say;
use crate::report::wording::flaw_words;

/// An error in the rules, the players or the record that the caller supplied. Its `Display` gives
/// the reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError(pub(crate) String);

impl SetupError {
    pub(crate) fn read_rules(
        text: &str,
        games: &[GameKind],
        language: Language,
    ) -> Result<Vec<(GameKind, RuleItem)>, SetupError> {
        let game = if let [only] = games {
            Some(*only)
        } else {
            None
        };
        read_rules(text, games)
            .map_err(|flaw| SetupError::of_flaw(&flaw, &text[flaw.span.range()], game, language))
    }

    pub(crate) fn of_flaw(
        flaw: &Flaw,
        typed: &str,
        game: Option<GameKind>,
        language: Language,
    ) -> SetupError {
        let words = flaw_words(&flaw.kind, typed, game, &[], language);
        let hint = flaw.fix.as_ref().map(|fix| {
            say!(
                language,
                "did you mean `{}`?",
                "apakah maksudnya `{}`?",
                fix.replacement
            )
        });
        SetupError(format!("{}; {}", words.message, hint.unwrap_or(words.help)))
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for SetupError {}
