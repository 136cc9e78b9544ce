//! A name, and the words that may be one.

use std::ops::Range;

use crate::kept::lexing::tokens_of;
use crate::kept::phrases::is_cards;
use crate::kept::tokens::{Kind, Token, span_of};
use crate::kept::words::{Numeral, is_an_address, numeral};
use crate::notation::{is_plain_slip, tidy};
use crate::record::Span;

#[derive(Clone, Debug)]
pub(in crate::kept) struct Name {
    /// The name as reports show it.
    pub shown: String,
    /// The name's words, in lower case.
    pub words: Vec<String>,
    pub span: Span,
}

impl Name {
    pub fn new(typed: &str, span: Span) -> Name {
        let is_trimming = |it: char| !it.is_alphanumeric() && !".)".contains(it);
        let shown = tidy(typed.trim_matches(is_trimming)).replace([':', ',', '#'], "");
        Name::exactly(shown, span)
    }

    pub fn exactly(shown: String, span: Span) -> Name {
        let words = tokens_of(&shown, 0)
            .into_iter()
            .filter(|it| !it.is_any_mark());
        Name {
            words: words.map(|it| it.text).collect(),
            shown,
            span,
        }
    }

    pub fn of(text: &str, tokens: &[Token]) -> Name {
        let span = span_of(tokens);
        Name::new(&text[span.range()], span)
    }

    /// The name's words without a leading honorific such as `Pak`, unless that is the whole name.
    pub fn own_words(&self) -> &[String] {
        let address = self.words.iter().take_while(|it| is_an_address(it)).count();
        &self.words[address.min(self.words.len().saturating_sub(1))..]
    }

    fn address(&self) -> &[String] {
        &self.words[..self.words.len() - self.own_words().len()]
    }

    /// Whether two names are one person's, as `Hendra` and `Hendra Wijaya` are, and `Pak Eko` and
    /// `Mas Eko` are not.
    pub fn is_the_same_as(&self, other: &Name) -> bool {
        let is_within =
            |a: &Name, b: &Name| a.own_words().iter().all(|it| b.own_words().contains(it));
        let addresses = [self.address(), other.address()];
        (is_within(self, other) || is_within(other, self))
            && !self.words.is_empty()
            && !other.words.is_empty()
            && (addresses[0] == addresses[1] || addresses.iter().any(|it| it.is_empty()))
    }

    /// A looser match than `is_the_same_as`: it also accepts a prefix, a typo or another honorific.
    pub fn may_be_called(&self, short: &Name) -> bool {
        let starts_a_word = |part: &String| self.own_words().iter().any(|it| it.starts_with(part));
        let is_a_slip = |part: &String| self.own_words().iter().any(|it| is_plain_slip(part, it));
        short
            .own_words()
            .iter()
            .any(|it| starts_a_word(it) || is_a_slip(it))
    }
}

/// Whether the token at `at` could be a word of a name that no list has given.
pub(in crate::kept) fn is_name_like(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    let next = tokens.get(at + 1);
    match token.kind {
        Kind::Unknown => {
            token.text.starts_with(char::is_alphabetic)
                && !is_cards(token)
                && !is_a_number_in_words(&token.text)
        }
        // A rank before a colon or a signed number may be a name: `Ratu: 5` (queen),
        // `A: 2 3 4 hati`.
        Kind::Rank(_) if !matches!(&*token.text, "as" | "ace") => {
            next.is_some_and(|it| it.is_mark(b":") || (it.is_signed() && token.text.len() > 2))
        }
        // A known word counts if it is an honorific and an unknown word follows it, as in `Bu Umi`.
        Kind::Word(_) => {
            is_an_address(&token.text) && next.is_some_and(Token::is_unknown) && token.text != "si"
        }
        _ => false,
    }
}

fn is_a_number_in_words(word: &str) -> bool {
    matches!(word, "belas" | "puluh" | "seratus")
        || numeral(word).is_some_and(|it| it.1 == Numeral::Cardinal)
}

/// Each stretch of words that could be names.
pub(super) fn runs_in(tokens: &[Token]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..tokens.len()).filter(|&at| is_name_like(tokens, at)) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

pub(super) fn is_capitalised(text: &str, token: &Token) -> bool {
    text[token.span.range()].starts_with(char::is_uppercase)
}

/// Splits a run into one name per word, keeping an honorific with the word after it (`Pak Eko`).
pub(super) fn single_names(tokens: &[Token], run: Range<usize>) -> Vec<Range<usize>> {
    let mut names: Vec<Range<usize>> = Vec::new();
    for at in run {
        match names.last_mut() {
            Some(last) if is_an_address(&tokens[at - 1].text) && last.len() == 1 => last.end += 1,
            _ => names.push(at..at + 1),
        }
    }
    names
}
