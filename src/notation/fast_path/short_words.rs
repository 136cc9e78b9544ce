//! Keywords, suit names and players, looked up eight bytes at a time.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::cards::Suit;
use crate::game::GameKind;
use crate::notation::words::vocabulary::{SUITS, keywords};
use crate::record::{Keyword, Language};
use crate::rules::{MAX_SEATS, Seat};

#[derive(Clone, Copy)]
pub(crate) enum ShortWord {
    Keyword(Keyword, Language),
    Suit(Suit),
}

/// A hash table with open addressing and linear probing. The key is a word's lower-case bytes
/// packed into a `u64`. Every line needs a lookup of its verb, and a `HashMap` is slower.
///
/// A `match` takes three times as long for a word, and the `phf` crate ten times.
pub(crate) struct ShortWords([Option<(u64, ShortWord)>; SLOTS]);

/// The table's size. It is several times the number of words, which keeps probe sequences short.
const SLOTS: usize = 512;

/// Fibonacci hashing: multiplies by 2^64 divided by the golden ratio, and keeps the top bits.
#[inline(always)]
fn slot_of(word: u64) -> usize {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (word.wrapping_mul(GOLDEN_RATIO) >> (u64::BITS - SLOTS.ilog2())) as usize
}

/// Bit 0x40 in each of eight bytes. ASCII letters have it, and spaces, digits and `,+:=` do not.
const LETTER_BITS: u64 = u64::from_le_bytes([0x40; 8]);
/// Bit 0x20 in each of eight bytes. Setting it makes an ASCII letter lower case.
const SMALL_BITS: u64 = u64::from_le_bytes([0x20; 8]);

/// Packs the first eight bytes of `text` into a little-endian integer.
fn as_number(text: &str) -> u64 {
    let bytes = text.bytes().take(8);
    bytes.rfold(0, |number, byte| number << 8 | u64::from(byte))
}

/// A place in a record's text, which has a few megabytes at most. Since it is narrower than
/// `usize`, adding to it needs no check for overflow.
pub(crate) type Offset = u32;

#[inline(always)]
pub(crate) fn bytes_at<const COUNT: usize>(text: &[u8], at: Offset) -> Option<&[u8; COUNT]> {
    text.get(at as usize..at as usize + COUNT)?.first_chunk()
}

#[inline(always)]
fn eight_bytes(text: &[u8], at: Offset) -> Option<u64> {
    Some(u64::from_le_bytes(*bytes_at(text, at)?))
}

/// A mask of the first `count` bytes of a little-endian integer.
#[inline(always)]
fn first_bytes(count: usize) -> u64 {
    !u64::MAX.unbounded_shl(8 * count as u32)
}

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
            .map(|(word, keyword, language)| (word, ShortWord::Keyword(keyword, language)));
        let suits = SUITS
            .into_iter()
            .flat_map(|(suit, words)| words.iter().map(move |&word| (word, ShortWord::Suit(suit))));
        let is_short =
            |word: &str| word.len() <= 8 && word.bytes().all(|it| it.is_ascii_lowercase());
        let words = keywords.chain(suits).filter(|(word, _)| is_short(word));
        let mut table = ShortWords([None; SLOTS]);
        for (word, meaning) in words {
            let word = as_number(word);
            let mut slot = slot_of(word);
            while table.0[slot].is_some_and(|(other, _)| other != word) {
                slot = (slot + 1) % SLOTS;
            }
            table.0[slot] = Some((word, meaning));
        }
        table
    }

    /// Looks up the word that starts at `at`, and returns its end and its meaning. Only eight bytes
    /// are read, so the caller must check that no ninth letter follows.
    #[inline(always)]
    pub fn first_in(&self, text: &[u8], at: Offset) -> Option<(Offset, ShortWord)> {
        let bytes = eight_bytes(text, at)?;
        let others = !bytes & LETTER_BITS;
        // A mask of the bytes before the first non-letter: for `takes 7H`, the first five. If all
        // eight are letters, the arithmetic shift keeps every bit set.
        let letters = (others.wrapping_sub(1) & !others).cast_signed() >> 6;
        let word = (bytes | SMALL_BITS) & letters.cast_unsigned();
        let mut slot = slot_of(word);
        loop {
            match self.0[slot]? {
                (other, meaning) if other == word => {
                    return Some((at + others.trailing_zeros() / 8, meaning));
                }
                _ => slot = (slot + 1) % SLOTS,
            }
        }
    }
}

struct ShortName<'a> {
    whole: &'a [u8],
    start: u64,
    /// The bits of `start` that the name fills.
    mask: u64,
}

/// The players, exactly as they were declared.
pub(crate) struct ShortNames<'a>(ArrayVec<ShortName<'a>, MAX_SEATS>);

impl<'a> ShortNames<'a> {
    pub fn new(names: &'a [String]) -> ShortNames<'a> {
        let names = names.iter().take(MAX_SEATS).map(|name| ShortName {
            whole: name.as_bytes(),
            start: as_number(name),
            mask: first_bytes(name.len().min(8)),
        });
        ShortNames(names.collect())
    }

    /// The player whose name starts at an offset and has `then` after it, and where the name ends.
    #[inline(always)]
    pub fn first_in<const LENGTH: usize>(
        &self,
        text: &[u8],
        at: Offset,
        then: &[u8; LENGTH],
    ) -> Option<(Offset, Seat)> {
        let bytes = eight_bytes(text, at)?;
        self.0.iter().enumerate().find_map(|(seat, name)| {
            let end = at + name.whole.len() as Offset;
            let is_here = bytes & name.mask == name.start
                && bytes_at(text, end) == Some(then)
                && (name.whole.len() <= 8 || text[at as usize..end as usize] == *name.whole);
            is_here.then_some((end, seat))
        })
    }
}
