//! A line to tokens. Each word is looked up once, so the grammar never sees how it was spelt.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::typography::{Ironed, plain};
use super::vocabulary::{
    RANKS, SMALL_WORDS, SUIT_LETTERS, SUITS, SmallWord, keywords, rank_named, suit_named,
};
use crate::cards::{Card, Rank, Suit};
use crate::record::{GameKind, Keyword, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    /// A rank and a suit in one word: `7H`, `10w`, `7sekop`.
    Card(Card),
    Rank(Rank),
    /// `as`, which is A♠ in English and any ace in Indonesian.
    As,
    /// Its name or its symbol.
    Suit(Suit),
    Keyword(Keyword, Language),
    Small(SmallWord),
    /// Any other run of letters and digits, such as a name or a number.
    Word,
    /// One character of ASCII punctuation.
    Mark(u8),
    /// Any other character.
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    /// A space stands before it.
    pub is_spaced: bool,
    /// In the line's ironed text.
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

pub(super) struct Line<'a> {
    pub ironed: Ironed<'a>,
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
            ironed: Ironed::as_typed("", 0),
            tokens: Vec::new(),
            before_comment: 0,
            has_as: false,
            as_is_spades: true,
        }
    }

    pub fn of(ironed: Ironed<'a>, game: GameKind) -> Line<'a> {
        let mut line = Line {
            ironed,
            ..Line::empty()
        };
        line.scan(game);
        line
    }

    /// Becomes another line, and keeps its room for tokens. Few lines need ironing, so it first tries without.
    #[inline]
    pub fn read(&mut self, typed: &'a str, offset: usize, game: GameKind) {
        self.ironed = Ironed::as_typed(typed, offset);
        if typed.starts_with([' ', '`']) || !self.scan(game) {
            self.ironed = Ironed::new(typed, offset);
            self.scan(game);
        }
    }

    /// False if it met something that ironing would change.
    fn scan(&mut self, game: GameKind) -> bool {
        let (text, lexicon): (&str, &Lexicon) = (&self.ironed.text, &LEXICONS[game as usize]);
        let (bytes, is_ironed) = (text.as_bytes(), !self.ironed.is_as_typed());
        let (mut at, mut comment, mut has_as) = (0, usize::MAX, false);
        self.tokens.clear();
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
                Some(_) => match other_token(&text[start..], is_ironed) {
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
        (self.before_comment, self.has_as) = (comment.min(self.tokens.len()), has_as);
        true
    }

    pub fn text_of(&self, token: Token) -> &str {
        &self.ironed.text[token.start as usize..token.end as usize]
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
            [number, mark, rest @ ..]
                if mark.is_one_of(b".)") && !mark.is_spaced && is_number(*number) =>
            {
                rest
            }
            all => all,
        }
    }
}

/// The word at `start` and its length. None if it goes on in letters beyond ASCII.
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
    let (packed, length) = pack(rest);
    if rest.get(length).is_some_and(|next| !next.is_ascii()) {
        let after = &text[start + length..];
        if suit_symbol(after).is_none() && after.starts_with(char::is_alphanumeric) {
            return None;
        }
    }
    let kind = match lexicon.get(&packed) {
        Some(&kind) if length <= size_of::<Packed>() => kind,
        _ if rest[0].is_ascii_digit() => {
            glued_card(&text[start..start + length]).map_or(TokenKind::Word, TokenKind::Card)
        }
        _ => TokenKind::Word,
    };
    Some((kind, length))
}

/// The token that `text` starts with, if it is no ASCII word or mark. None if the line has to be ironed first.
fn other_token(text: &str, is_ironed: bool) -> Option<(TokenKind, usize)> {
    if let Some(suit) = suit_symbol(text) {
        return Some((TokenKind::Suit(suit), '♠'.len_utf8()));
    }
    let (kind, length) = match text
        .find(|it: char| !it.is_alphanumeric())
        .unwrap_or(text.len())
    {
        0 => (TokenKind::Symbol, text.ceil_char_boundary(1)),
        length => (TokenKind::Word, length),
    };
    let needs_ironing = |it: char| it <= ' ' || it == '…' || plain(it) != Some(it);
    (is_ironed || !text[..length].contains(needs_ironing)).then_some((kind, length))
}

#[inline]
fn suit_symbol(text: &str) -> Option<Suit> {
    match text.chars().next()? {
        '♣' => Some(Suit::Clubs),
        '♦' => Some(Suit::Diamonds),
        '♥' => Some(Suit::Hearts),
        '♠' => Some(Suit::Spades),
        _ => None,
    }
}

/// `7sekop`: a number and the name of a suit.
fn glued_card(word: &str) -> Option<Card> {
    let (rank, suit) = word.split_at(word.find(|it: char| !it.is_ascii_digit())?);
    Some(Card::new(
        rank_named(rank)?,
        suit_named(&suit.to_ascii_lowercase())?,
    ))
}

pub(super) const ACE_OF_SPADES: Card = Card::new(Rank::ACE, Suit::Spades);

/// A short word in small letters, as one number.
type Packed = u128;
type Lexicon = HashMap<Packed, TokenKind>;

/// The ASCII letters and digits that `bytes` start with, and how many they are.
#[inline]
fn pack(bytes: &[u8]) -> (Packed, usize) {
    let word = bytes.iter().take_while(|byte| byte.is_ascii_alphanumeric());
    // This bit makes a letter small, and every digit has it already.
    word.fold((0, 0), |(packed, length), byte| {
        (packed << 8 | Packed::from(byte | 0x20), length + 1)
    })
}

/// One for each game, since `buang` is a trail in Casino and a discard in Banting.
static LEXICONS: [LazyLock<Lexicon>; 2] = [
    LazyLock::new(|| lexicon(GameKind::Casino)),
    LazyLock::new(|| lexicon(GameKind::Banting)),
];

fn lexicon(game: GameKind) -> Lexicon {
    let mut lexicon = Lexicon::with_capacity_and_hasher(400, Default::default());
    // A later meaning of a word replaces an earlier one.
    let mut add = |word: &str, kind| {
        if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            lexicon.insert(pack(word.as_bytes()).0, kind);
        }
    };
    for is_of_this_game in [false, true] {
        for (word, keyword, language) in
            keywords().filter(|it| it.1.belongs_to(game) == is_of_this_game)
        {
            add(word, TokenKind::Keyword(keyword, language));
        }
    }
    for (small, words) in SMALL_WORDS {
        words
            .iter()
            .for_each(|word| add(word, TokenKind::Small(small)));
    }
    for (suit, words) in SUITS {
        words
            .iter()
            .for_each(|word| add(word, TokenKind::Suit(suit)));
    }
    for (rank, words) in (1..).map_while(Rank::new).zip(RANKS) {
        words
            .iter()
            .for_each(|word| add(word, TokenKind::Rank(rank)));
        for short in words
            .iter()
            .filter(|word| word.len() == 1 || **word == "10")
        {
            for (suit, letters) in SUIT_LETTERS {
                letters.chars().for_each(|letter| {
                    add(
                        &format!("{short}{letter}"),
                        TokenKind::Card(Card::new(rank, suit)),
                    )
                });
            }
        }
    }
    add("as", TokenKind::As);
    lexicon
}
