//! Lines without a keyword. They are tried only for a line that reads in no other way.

use nom::Input;

use super::amounts::amounts;
use super::basics::{number_in_word, skip};
use super::context::Grammar;
use super::input::{Failed, MISMATCH, Tokens};
use crate::notation::date::read_date;
use crate::notation::lexer::Line;
use crate::notation::vocabulary::STOCK_OUT;
use crate::record::{Claim, Entry, GameKind, Header, Opener, Statement, Written};

/// How far a record has come, which decides what such a line can be.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum Stage {
    Header,
    /// In a round that has no move so far.
    Round,
    Moves,
}

impl Grammar<'_> {
    /// casual-line = short-opener / stock-out / bare-date / bare-scores
    ///
    /// False if it is none of these. The draft and the cards are then as they were.
    #[cold]
    pub fn casual_line(&mut self, line: &Line<'_>, stage: Stage) -> bool {
        let (input, mentions) = (Tokens::statement(line), self.mentions.len());
        let text = input.text().to_ascii_lowercase();
        if self.game == GameKind::Banting && STOCK_OUT.contains(&text.as_str()) {
            self.remark(input, false);
            return true;
        }
        if stage == Stage::Header
            && let Ok(date) = read_date(&text, self.roster.language)
        {
            self.push_casual(Header::Date(date).into(), input);
            return true;
        }
        if self.short_opener(input).is_ok() {
            return true;
        }
        self.mentions.truncate(mentions);
        self.draft.entries.clear();
        // Among moves, `Ani: 7` has more likely lost its verb.
        stage != Stage::Moves && self.bare_scores(Tokens::unnumbered(line)).is_ok()
    }

    fn casual<T>(&self, says: T, tokens: Tokens<'_>) -> Written<T> {
        Written {
            language: self.roster.language,
            ..Written::new(says, tokens.span())
        }
    }

    fn push_casual(&mut self, entry: Entry, tokens: Tokens<'_>) {
        self.draft.entries.push(self.casual(entry, tokens));
    }

    /// short-opener = "R" 1*DIGIT opener-end
    fn short_opener(&mut self, input: Tokens<'_>) -> Result<(), Failed> {
        if !input.text().starts_with(['r', 'R']) {
            return Err(MISMATCH);
        }
        let (rest, number) = number_in_word(input, "r".len())?;
        let opener = Opener {
            number: Some(number),
            ..Opener::ROUND
        };
        self.opener(self.casual(opener, input.take(1)), rest)
    }

    /// bare-scores = amounts
    fn bare_scores(&mut self, input: Tokens<'_>) -> Result<(), Failed> {
        let amounts = amounts(skip(b",", input), self.roster)?;
        // `B7` or `a 3` could be anything.
        let is_whole_name = self.roster.all_leading(input.text()).next().is_some();
        if amounts.len() < 2 && !is_whole_name && !input.text().contains(':') {
            return Err(MISMATCH);
        }
        let score = Statement::Claim(Claim::Score(Box::new(amounts)));
        self.push_casual(Entry::Statement(score), input);
        Ok(())
    }
}
