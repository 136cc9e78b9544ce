//! Kartu's lexer and grammar a line at a time, for the reader of notes, chats and sheets.

use super::body::{Body, WholeRecord};
use super::cursor::Cursor;
use crate::cards::{Card, Suit};
use crate::game::GameKind;
use crate::notation::grammar::{Draft, Grammar, keyword_line};
use crate::notation::lexing::lexer::Line;
use crate::notation::words::lexicon::TokenKind;
use crate::notation::words::names::Roster;
use crate::record::{Builder, Entry, Keyword, Limit, Record, Source, Span};

#[derive(Clone, Copy)]
pub(crate) enum Shape {
    /// A rank and a suit in one word.
    Card(Card),
    Suit(Suit),
    /// Any other run of letters and digits.
    Word,
    /// One character of ASCII punctuation.
    Mark(u8),
    /// Any other character.
    Symbol,
}

/// A token with its normalized text.
pub(crate) struct Lexeme<'a> {
    pub shape: Shape,
    pub text: &'a str,
    pub span: Span,
    /// A space stands before it.
    pub is_spaced: bool,
}

/// Calls `each` for every token of the line `typed`, which starts at `offset` in its text.
pub(crate) fn lexemes(typed: &str, offset: usize, each: &mut dyn FnMut(Lexeme<'_>)) {
    let line = Line::new(typed, offset, GameKind::Casino);
    for &token in &line.tokens {
        let text = line.text_of(token);
        let shape = match token.kind {
            TokenKind::Card(card) => Shape::Card(card),
            TokenKind::Suit(suit) => Shape::Suit(suit),
            TokenKind::Mark(mark) => Shape::Mark(mark),
            _ if text.starts_with(char::is_alphanumeric) => Shape::Word,
            _ => Shape::Symbol,
        };
        each(Lexeme {
            shape,
            text,
            span: line.normalized.span(text),
            is_spaced: token.is_spaced,
        });
    }
}

/// The keyword that a line starts with.
pub(crate) fn first_keyword(typed: &str) -> Option<Keyword> {
    let typed = &typed[..typed.floor_char_boundary(Limit::LINE_BYTES)];
    keyword_line(&Line::new(typed, 0, GameKind::Casino)).map(|it| it.0.says)
}

/// The keyword of each statement on a line. Returns `None` unless the whole line parses.
pub(crate) fn keywords_on(typed: &str, game: GameKind, roster: &Roster) -> Option<Vec<Keyword>> {
    let mut draft = Draft::default();
    let mut mentions = Vec::new();
    let mut grammar = Grammar {
        record: typed,
        game,
        roster,
        seated: None,
        mentions: &mut mentions,
        draft: &mut draft,
    };
    let line = Line::new(
        Some(typed).filter(|it| it.len() <= Limit::LINE_BYTES)?,
        0,
        game,
    );
    grammar.line(&line).ok()?;
    let keyword = |entry: &Entry| match entry {
        Entry::Header(header) => header.keyword(),
        Entry::Opener(opener) => opener.keyword(),
        Entry::Statement(statement) => statement.keyword(),
    };
    let are_all_cards = mentions
        .iter()
        .all(|it| it.face != crate::record::Face::Unreadable);
    are_all_cards.then(|| draft.entries.iter().map(|it| keyword(&it.says)).collect())
}

/// Builds a record from lines of Kartu that are picked one by one, and from entries between them.
pub(crate) struct KartuLines<'a> {
    cursor: Cursor<'a>,
    game: GameKind,
    roster: Roster,
    whole: WholeRecord,
}

impl<'a> KartuLines<'a> {
    pub fn new(text: &'a str, game: GameKind, roster: Roster) -> KartuLines<'a> {
        let mut builder = Builder::default();
        builder.game = Some(game);
        builder.players = roster.names.clone();
        KartuLines {
            cursor: Cursor {
                text,
                offset: 0,
                builder,
            },
            game,
            roster,
            whole: WholeRecord::default(),
        }
    }

    pub fn builder(&mut self) -> &mut Builder {
        &mut self.cursor.builder
    }

    /// Reads the line that starts at this offset.
    pub fn read(&mut self, offset: usize) {
        self.cursor.offset = 0;
        let mut body = Body::new(&mut self.cursor, self.game, &self.roster);
        self.whole = body.read_one(offset, std::mem::take(&mut self.whole));
    }

    pub fn finish(self, source: Source) -> Record {
        self.cursor.builder.finish(source)
    }
}
