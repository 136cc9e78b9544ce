//! What `as` means in a record: A♠ where suits are letters, and otherwise any ace, as in
//! Indonesian.

use super::lexicon::TokenKind;
use crate::notation::grammar::{Grammar, Head};
use crate::notation::lexing::lexer::{Line, Token};
use crate::notation::reading::boundary::lines_of_record;
use crate::record::{Keyword, Language, Limit};

#[derive(Clone, Copy)]
pub(crate) enum AceSpelling {
    /// Some other card has a letter for its suit. With no other card to go by, `AS` in capitals
    /// says the same.
    Lettered,
    /// Suits have names or symbols, from the line at this offset on.
    Named { from: usize },
}

impl AceSpelling {
    /// Looks through the record's lines of cards, from the offset `body`.
    pub fn of(grammar: &mut Grammar<'_>, body: usize) -> AceSpelling {
        let record = grammar.record;
        let mut first_named = None;
        let mut has_capitals = false;
        for (start, typed) in
            lines_of_record(record, body).filter(|(_, typed)| typed.len() <= Limit::LINE_BYTES)
        {
            let line = Line::new(typed, start, grammar.game);
            let cards = match grammar.head(&line) {
                Ok(Head::Player(_, _, rest)) => rest,
                Ok(Head::Keyword(keyword, rest))
                    if matches!(keyword.says, Keyword::Table | Keyword::Row | Keyword::Joker) =>
                {
                    rest
                }
                _ => continue,
            };
            for &token in cards.list {
                match token.kind {
                    TokenKind::Card(_) if line.text_of(token).len() <= "10S".len() => {
                        return AceSpelling::Lettered;
                    }
                    TokenKind::Suit(_) => first_named = first_named.or(Some(start)),
                    TokenKind::As => has_capitals |= typed_as(&line, token, record) == "AS",
                    _ => {}
                }
            }
        }
        match first_named {
            None if has_capitals => AceSpelling::Lettered,
            from => AceSpelling::Named {
                from: from.unwrap_or(usize::MAX),
            },
        }
    }

    /// Whether `as` is A♠ on the line that starts at this offset.
    pub fn is_spades(self, line: &Line<'_>, start: usize) -> bool {
        match self {
            AceSpelling::Lettered => true,
            AceSpelling::Named { from } => start < from && is_clean_english(line),
        }
    }
}

fn typed_as<'a>(line: &Line<'_>, token: Token, record: &'a str) -> &'a str {
    &record[line.normalized.span(line.text_of(token)).range()]
}

/// Such as `joker AS` or `Ani: AS trails`, which a program wrote before a person went on in other
/// words.
fn is_clean_english(line: &Line<'_>) -> bool {
    let after_name = line
        .tokens
        .iter()
        .position(|token| token.is_one_of(b":"))
        .map_or(0, |colon| colon + 1);
    let said = &line.tokens[after_name..];
    let is_clean = |&token: &Token| match token.kind {
        TokenKind::As => line.text_of(token) == "AS",
        TokenKind::Keyword(keyword, Language::English) => line.text_of(token) == keyword.english(),
        kind => kind == TokenKind::Mark(b','),
    };
    said.iter().all(is_clean)
        && said
            .iter()
            .any(|token| matches!(token.kind, TokenKind::Keyword(..)))
}
