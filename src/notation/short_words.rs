//! The keywords and suit names of up to eight letters, looked up without a loop over their letters.

use std::sync::LazyLock;

use foldhash::HashMap;

use super::vocabulary::{SUITS, keywords};
use crate::cards::Suit;
use crate::record::{Form, GameKind, Language};

#[derive(Clone, Copy)]
pub(super) enum ShortWord {
    Keyword(Form, Language),
    Suit(Suit),
}

/// Each word is the number that its small letters make.
pub(super) struct ShortWords(HashMap<u64, ShortWord>);

/// In each of eight bytes: the bit that letters have, and spaces, digits and `,+:=` do not.
const LETTER_BITS: u64 = u64::from_le_bytes([0x40; 8]);
/// Likewise, the bit that makes a letter small.
const SMALL_BITS: u64 = u64::from_le_bytes([0x20; 8]);

impl ShortWords {
    pub fn of(game: GameKind) -> &'static ShortWords {
        static CASINO: LazyLock<ShortWords> = LazyLock::new(|| ShortWords::new(GameKind::Casino));
        static BANTING: LazyLock<ShortWords> = LazyLock::new(|| ShortWords::new(GameKind::Banting));
        match game {
            GameKind::Casino => &CASINO,
            GameKind::Banting => &BANTING,
        }
    }

    fn new(game: GameKind) -> ShortWords {
        let keywords = keywords()
            .filter(|(_, keyword, _)| keyword.belongs_to(game))
            .map(|(word, keyword, language)| {
                (word, ShortWord::Keyword(keyword.form(game), language))
            });
        let suits = SUITS
            .into_iter()
            .flat_map(|(suit, words)| words.iter().map(move |&word| (word, ShortWord::Suit(suit))));
        let is_short =
            |word: &str| word.len() <= 8 && word.bytes().all(|it| it.is_ascii_lowercase());
        let number = |word: &str| {
            word.bytes()
                .rfold(0, |number, it| number << 8 | u64::from(it))
        };
        let words = keywords.chain(suits).filter(|(word, _)| is_short(word));
        ShortWords(
            words
                .map(|(word, meaning)| (number(word), meaning))
                .collect(),
        )
    }

    /// The word that `text` starts with, and what follows. A ninth letter is left in what follows.
    #[inline(always)]
    pub fn first_in<'t>(&self, text: &'t [u8]) -> Option<(&'t [u8], ShortWord)> {
        let bytes = u64::from_le_bytes(*text.first_chunk()?);
        let length = (!bytes & LETTER_BITS).trailing_zeros() / 8;
        let word = (bytes | SMALL_BITS) & !u64::MAX.unbounded_shl(8 * length);
        Some((&text[length as usize..], *self.0.get(&word)?))
    }
}
