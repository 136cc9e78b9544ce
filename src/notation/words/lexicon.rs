//! What each word means, in whatever language and letter case.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::vocabulary::{LABELS, RANKS, SMALL_WORDS, SUIT_LETTERS, SUITS, SmallWord, keywords};
use crate::cards::{Card, Rank, Suit};
use crate::game::GameKind;
use crate::record::{Keyword, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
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

/// A word of up to 16 lower-case bytes, packed into one integer.
type Packed = u128;

pub(crate) struct Lexicon(HashMap<Packed, TokenKind>);

impl Lexicon {
    /// One for each game, since `buang` is a trail in Casino and a discard in Banting.
    pub fn of(game: GameKind) -> &'static Lexicon {
        static CASINO: LazyLock<Lexicon> = LazyLock::new(|| Lexicon(words_of(GameKind::Casino)));
        static BANTING: LazyLock<Lexicon> = LazyLock::new(|| Lexicon(words_of(GameKind::Banting)));
        match game {
            GameKind::Casino => &CASINO,
            GameKind::Banting => &BANTING,
        }
    }

    /// What the ASCII letters and digits at the start of `text` mean, and how many they are.
    #[inline]
    pub fn first_word(&self, text: &[u8]) -> (TokenKind, usize) {
        let (packed, length) = pack(text);
        match self.0.get(&packed) {
            Some(&kind) if length <= size_of::<Packed>() => (kind, length),
            _ => (TokenKind::Word, length),
        }
    }
}

#[inline]
fn pack(text: &[u8]) -> (Packed, usize) {
    let word = text.iter().take_while(|byte| byte.is_ascii_alphanumeric());
    // Setting bit 0x20 makes a letter lower case, and leaves a digit unchanged.
    word.fold((0, 0), |(packed, length), byte| {
        (packed << 8 | Packed::from(byte | 0x20), length + 1)
    })
}

fn words_of(game: GameKind) -> HashMap<Packed, TokenKind> {
    let mut lexicon = HashMap::with_capacity_and_hasher(400, Default::default());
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
    if game == GameKind::Banting {
        for (label, words) in LABELS {
            let kind = TokenKind::Small(SmallWord::Label(label));
            words.iter().for_each(|word| add(word, kind));
        }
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
