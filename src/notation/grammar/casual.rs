//! Lines without a keyword. They are tried only for a line that reads in no other way.

use super::amounts::amounts;
use super::basics::{flaw_of, number_in_word, one_word_keyword, skip, word};
use super::context::Grammar;
use super::input::{Failed, MISMATCH, Parsed, Tokens};
use super::opener::round_number;
use crate::notation::date::read_date;
use crate::notation::lexer::Line;
use crate::notation::vocabulary::{Heading, STOCK_OUT, heading_named};
use crate::record::{
    Claim, Entry, Flaw, GameKind, Header, Keyword, Opener, Span, Statement, Written,
};

/// How far a record has come, which decides what such a line can be.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::notation) enum Stage {
    Header,
    /// In a round that has no move so far.
    Round,
    Moves,
}

/// `R3`, `Babak 3`, `Game 3`, `hasil ronde 3`
fn short_round_number(input: Tokens<'_>) -> Parsed<'_, i32> {
    let input = match one_word_keyword(input) {
        Ok((rest, (Keyword::Won | Keyword::Score, _))) => rest,
        _ => input,
    };
    let (rest, first) = word(input)?;
    let first = first.text().to_ascii_lowercase();
    if heading_named(&first) == Some(Heading::Rounds) && !matches!(&*first, "no" | "ke" | "main") {
        let (rest, number) = round_number(rest)?;
        return Ok((rest, number.ok_or(MISMATCH)?));
    }
    match first.strip_prefix('r') {
        Some(digits) if !digits.is_empty() => number_in_word(input, "r".len()),
        _ => Err(MISMATCH),
    }
}

/// The start of a line that opens a round without `round`, however it goes on.
pub(in crate::notation) fn short_opener_of(line: &Line<'_>) -> Option<Span> {
    let input = Tokens::statement(line);
    Some(input.until(short_round_number(input).ok()?.0).span())
}

impl Grammar<'_> {
    /// casual-line = short-opener / stock-out / bare-date / bare-scores
    ///
    /// None if it is none of these. Unless it reads, the draft and the cards are as they were.
    #[cold]
    pub fn casual_line(&mut self, line: &Line<'_>, stage: Stage) -> Option<Result<(), Flaw>> {
        let (input, mentions) = (Tokens::statement(line), self.mentions.len());
        let text = input.text().to_ascii_lowercase();
        if self.game == GameKind::Banting && STOCK_OUT.contains(&text.as_str()) {
            self.remark(input, false);
            return Some(Ok(()));
        }
        if stage == Stage::Header
            && let Ok(date) = read_date(&text, self.roster.language)
        {
            self.push_casual(Header::Date(date).into(), input);
            return Some(Ok(()));
        }
        if short_opener_of(line).is_some() {
            return Some(self.short_opener(input).map_err(|failed| {
                self.mentions.truncate(mentions);
                self.draft.entries.clear();
                flaw_of(failed, input)
            }));
        }
        // Among moves, `Ani: 7` has more likely lost its verb.
        let is_read = stage != Stage::Moves && self.bare_scores(Tokens::unnumbered(line)).is_ok();
        is_read.then_some(Ok(()))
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

    /// short-opener = ["hasil" / score] round-word round-number opener-end
    fn short_opener(&mut self, input: Tokens<'_>) -> Result<(), Failed> {
        let (rest, number) = short_round_number(input)?;
        let opener = Opener {
            number: Some(number),
            ..Opener::ROUND
        };
        self.opener(self.casual(opener, input.until(rest)), rest)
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
