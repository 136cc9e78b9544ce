//! A line to tokens. Each word is looked up once, so the grammar never sees how it was spelt.

use super::typography::{Normalized, plain};
use crate::cards::{Card, Rank, Suit};
use crate::game::GameKind;
use crate::notation::words::joined_ranks::JoinedRanks;
use crate::notation::words::lexicon::{Lexicon, TokenKind};
use crate::notation::words::vocabulary::{JOKER_EMOJI, SmallWord, rank_named, suit_named};
use crate::record::{Keyword, Language};

/// Room for a usual line, so that its list need not grow.
const TOKENS_IN_A_LINE: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: TokenKind,
    /// A space stands before it.
    pub is_spaced: bool,
    /// The token's byte offsets in the line's normalized text.
    pub start: u32,
    pub end: u32,
}

impl Token {
    pub fn is_word(self) -> bool {
        !matches!(self.kind, TokenKind::Mark(_) | TokenKind::Symbol)
    }

    #[inline]
    pub fn is_one_of(self, marks: &[u8]) -> bool {
        matches!(self.kind, TokenKind::Mark(mark) if marks.contains(&mark))
    }
}

#[derive(Clone)]
pub(crate) struct Line<'a> {
    pub normalized: Normalized<'a>,
    pub tokens: Vec<Token>,
    /// How many tokens stand before any `#`.
    pub before_comment: usize,
    pub has_as: bool,
    /// What `as` means here if no suit follows it. The reader settles that from the whole record.
    pub as_is_spades: bool,
}

impl<'a> Line<'a> {
    /// `typed` starts at `offset` in its record.
    pub fn new(typed: &'a str, offset: usize, game: GameKind) -> Line<'a> {
        let mut line = Line::empty();
        line.read(typed, offset, game);
        line
    }

    pub fn empty() -> Line<'a> {
        Line {
            normalized: Normalized::as_typed("", 0),
            tokens: Vec::new(),
            before_comment: 0,
            has_as: false,
            as_is_spades: true,
        }
    }

    pub fn of(normalized: Normalized<'a>, game: GameKind) -> Line<'a> {
        let mut line = Line {
            normalized,
            ..Line::empty()
        };
        line.scan(game);
        line
    }

    /// Tokenizes another line, reusing the token buffer. Few lines need normalizing, so it first
    /// tries the text as typed.
    #[inline]
    pub fn read(&mut self, typed: &'a str, offset: usize, game: GameKind) {
        self.normalized = Normalized::as_typed(typed, offset);
        if typed.starts_with([' ', '`']) || !self.scan(game) {
            self.normalized = Normalized::new(typed, offset);
            self.scan(game);
        }
    }

    /// Fills `tokens`. Returns `false` if it meets text that must be normalized first.
    fn scan(&mut self, game: GameKind) -> bool {
        let text = &*self.normalized.text;
        let lexicon = Lexicon::of(game);
        let bytes = text.as_bytes();
        let is_normalized = !self.normalized.is_as_typed();
        let mut at = 0;
        let mut comment = usize::MAX;
        let mut has_as = false;
        self.tokens.clear();
        self.tokens.reserve(TOKENS_IN_A_LINE);
        loop {
            let is_spaced = bytes.get(at) == Some(&b' ');
            let start = at + usize::from(is_spaced);
            let (kind, length) = match bytes.get(start) {
                None => break,
                Some(byte)
                    if byte.is_ascii_alphanumeric()
                        && let Some(word) = ascii_word(text, start, lexicon) =>
                {
                    word
                }
                Some(&mark) if mark.is_ascii_punctuation() => (TokenKind::Mark(mark), 1),
                Some(_) => match other_token(&text[start..], is_normalized) {
                    Some(token) => token,
                    None => return false,
                },
            };
            if kind == TokenKind::Mark(b'#') {
                comment = comment.min(self.tokens.len());
            }
            has_as |= kind == TokenKind::As;
            at = start + length;
            self.tokens.push(Token {
                kind,
                is_spaced,
                start: start as u32,
                end: at as u32,
            });
        }
        self.before_comment = comment.min(self.tokens.len());
        self.has_as = has_as;
        if game == GameKind::Banting {
            self.notice_two_kings();
        }
        true
    }

    /// `KK` is the king of *keriting*, but two kings on a line that has `999` or `sisa` and no
    /// other suit as a letter.
    #[inline]
    fn notice_two_kings(&mut self) {
        let is_a_card = |token: &Token| matches!(token.kind, TokenKind::Card(_));
        let Some(at) = self.statement().iter().position(is_a_card) else {
            return;
        };
        let is_casual = |&token: &Token| match token.kind {
            TokenKind::Word => JoinedRanks::read(self.text_of(token)).is_some(),
            kind => matches!(kind, TokenKind::Small(SmallWord::Label(_))),
        };
        // A name may be anything.
        let after_name = self.statement().iter().position(|it| it.is_one_of(b":"));
        if self.text_of(self.tokens[at]).eq_ignore_ascii_case("kk")
            && !self.statement()[at + 1..].iter().any(is_a_card)
            && self.statement()[after_name.unwrap_or(at)..]
                .iter()
                .any(is_casual)
        {
            self.tokens[at].kind = TokenKind::Word;
        }
    }

    pub fn text_of(&self, token: Token) -> &str {
        &self.normalized.text[token.start as usize..token.end as usize]
    }

    /// The tokens before any comment, without a full stop at their end.
    #[inline]
    pub fn statement(&self) -> &[Token] {
        match &self.tokens[..self.before_comment] {
            all @ [.., before, last] if before.is_one_of(b".") && !last.is_spaced => all,
            [start @ .., last] if last.is_one_of(b".") => start,
            all => all,
        }
    }

    /// The statement without a move number, such as `12.` or `12)`, before it.
    pub fn unnumbered(&self) -> &[Token] {
        let is_number = |token| {
            self.text_of(token)
                .bytes()
                .all(|byte| byte.is_ascii_digit())
        };
        match self.statement() {
            // No score starts with a 0, so `1.050` is one number.
            all @ [_, _, next, ..]
                if !next.is_spaced
                    && self.text_of(*next).len() == 3
                    && self.text_of(*next).starts_with('0') =>
            {
                all
            }
            [number, mark, rest @ ..]
                if mark.is_one_of(b".)") && !mark.is_spaced && is_number(*number) =>
            {
                rest
            }
            all => all,
        }
    }
}

/// The kind and length of the word at `start`. Returns `None` if it continues with non-ASCII
/// letters.
#[inline]
fn ascii_word(text: &str, start: usize, lexicon: &Lexicon) -> Option<(TokenKind, usize)> {
    let rest = &text.as_bytes()[start..];
    // Most words are cards in capitals, which need no look-up.
    if let Some((card, length)) = Card::from_prefix(rest)
        && rest
            .get(length)
            .is_none_or(|next| next.is_ascii() && !next.is_ascii_alphanumeric())
    {
        return Some((
            if card == ACE_OF_SPADES {
                TokenKind::As
            } else {
                TokenKind::Card(card)
            },
            length,
        ));
    }
    let (kind, length) = lexicon.first_word(rest);
    if rest.get(length).is_some_and(|next| !next.is_ascii()) {
        let after = &text[start + length..];
        if Suit::from_symbol(after.as_bytes()).is_none() && after.starts_with(is_in_a_word) {
            return None;
        }
    }
    let kind = match kind {
        TokenKind::Word if rest[0].is_ascii_digit() => {
            glued_card(&text[start..start + length]).map_or(TokenKind::Word, TokenKind::Card)
        }
        kind => kind,
    };
    Some((kind, length))
}

/// The token that `text` starts with, when that is not an ASCII word or mark. Returns `None` if the
/// line must be normalized first.
fn other_token(text: &str, is_normalized: bool) -> Option<(TokenKind, usize)> {
    if let Some(suit) = Suit::from_symbol(text.as_bytes()) {
        return Some((TokenKind::Suit(suit), '♠'.len_utf8()));
    }
    if text.starts_with(JOKER_EMOJI) {
        let joker = TokenKind::Keyword(Keyword::Joker, Language::English);
        return Some((joker, JOKER_EMOJI.len_utf8()));
    }
    let (kind, length) = match text
        .find(|it: char| !is_in_a_word(it))
        .unwrap_or(text.len())
    {
        0 => (TokenKind::Symbol, text.ceil_char_boundary(1)),
        length => (TokenKind::Word, length),
    };
    let needs_normalizing = |it: char| it <= ' ' || it == '…' || plain(it) != Some(it);
    (is_normalized || !text[..length].contains(needs_normalizing)).then_some((kind, length))
}

/// `7sekop`: a number and the name of a suit.
fn glued_card(word: &str) -> Option<Card> {
    let (rank, suit) = word.split_at(word.find(|it: char| !it.is_ascii_digit())?);
    Some(Card::new(
        rank_named(rank)?,
        suit_named(&suit.to_ascii_lowercase())?,
    ))
}

pub(crate) const ACE_OF_SPADES: Card = Card::new(Rank::ACE, Suit::Spades);

/// A letter, a digit, or an accent that is stored apart from its letter, as macOS does.
fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '\u{300}'..='\u{36f}')
}
