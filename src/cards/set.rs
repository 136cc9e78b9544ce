use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};
use std::str::FromStr;

use super::{Card, ParseCardError, Rank, Suit};

/// A set of cards in one machine word. `|`, `&` and `-` are union, intersection and difference.
///
/// ```
/// use wasit::CardSet;
///
/// let hand: CardSet = "QD 7S 2C".parse()?;
/// assert_eq!(hand.len(), 3);
/// assert_eq!(hand.to_string(), "2C 7S QD");
/// # Ok::<(), wasit::ParseCardError>(())
/// ```
// A bit mask with 16 bits for each suit, in which a card's bit is its rank number. So a left shift
// by one moves every card up a rank: `4H 9C` becomes `5H 10C`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

const EACH_SUIT: u64 = 0x0001_0001_0001_0001;
const EACH_RANK: u64 = 0x3ffe;

impl CardSet {
    /// No card.
    pub const EMPTY: CardSet = CardSet(0);
    /// All 52 cards.
    pub const PACK: CardSet = CardSet(EACH_SUIT * EACH_RANK);

    /// How many cards it holds.
    #[inline(always)]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no card.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this card.
    #[inline(always)]
    pub const fn contains(self, card: Card) -> bool {
        self.0 >> card.bit() & 1 == 1
    }

    /// Its cards, suit by suit.
    #[inline(always)]
    pub const fn iter(self) -> Cards {
        Cards(self.0)
    }

    #[inline(always)]
    pub(crate) const fn of(card: Card) -> CardSet {
        CardSet(1 << card.bit())
    }

    #[inline(always)]
    pub(crate) const fn of_rank(rank: Rank) -> CardSet {
        CardSet(EACH_SUIT << rank.number())
    }

    pub(crate) const fn of_suit(suit: Suit) -> CardSet {
        CardSet::in_suit(suit, EACH_RANK as u16)
    }

    /// The cards of one suit whose rank numbers are the bits of `ranks`.
    #[inline(always)]
    pub(crate) const fn in_suit(suit: Suit, ranks: u16) -> CardSet {
        CardSet((ranks as u64 & EACH_RANK) << (suit as u8 * 16))
    }

    /// The cards of every suit whose rank numbers are the bits of `ranks`.
    #[inline(always)]
    pub(crate) const fn in_ranks(ranks: u16) -> CardSet {
        CardSet((ranks as u64 & EACH_RANK) * EACH_SUIT)
    }

    /// The rank numbers held in one suit, as bits.
    #[inline(always)]
    pub(crate) const fn ranks_in(self, suit: Suit) -> u16 {
        (self.0 >> (suit as u8 * 16)) as u16
    }

    /// The rank numbers held in any suit, as bits.
    #[inline(always)]
    pub(crate) const fn ranks(self) -> u16 {
        let halves = self.0 | self.0 >> 32;
        (halves | halves >> 16) as u16
    }

    #[inline(always)]
    pub(crate) const fn bits(self) -> u64 {
        self.0
    }

    pub(crate) const fn from_bits(bits: u64) -> CardSet {
        CardSet::PACK.keeping_bits(bits)
    }

    /// Those of its cards whose bits are set.
    #[inline(always)]
    pub(crate) const fn keeping_bits(self, bits: u64) -> CardSet {
        CardSet(self.0 & bits)
    }

    #[inline(always)]
    pub(crate) const fn covers(self, other: CardSet) -> bool {
        other.0 & !self.0 == 0
    }

    #[inline(always)]
    pub(crate) const fn meets(self, other: CardSet) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn first(self) -> Option<Card> {
        self.iter().next()
    }

    /// Its one card, if it has exactly one.
    pub(crate) fn single(self) -> Option<Card> {
        if self.0.is_power_of_two() {
            self.first()
        } else {
            None
        }
    }

    /// Whether the set has at most `count` cards. It clears the lowest set bit `count` times, which
    /// for a small `count` is quicker than counting the cards.
    #[inline(always)]
    pub(crate) fn has_at_most(self, count: usize) -> bool {
        (0..count).fold(self.0, |bits, _| bits & bits.wrapping_sub(1)) == 0
    }

    /// Counts the cards one at a time. This beats `len` for a set that is nearly always tiny, such
    /// as a hand's jokers, because many of our target processors have no popcount instruction.
    #[inline(always)]
    pub(crate) fn small_len(self) -> usize {
        self.iter().count()
    }

    /// Moves every card to the next suit, wrapping from spades to clubs: `2C 7S` becomes `2D 7C`.
    pub(crate) const fn in_next_suit(self) -> CardSet {
        CardSet(self.0.rotate_left(16))
    }

    /// Its cards from the aces up, as a person sorts them.
    #[inline]
    pub(crate) fn by_rank(self) -> impl Iterator<Item = Card> + Clone {
        let mut left = self;
        std::iter::from_fn(move || {
            let ranks = left.ranks();
            let lowest = ranks & ranks.wrapping_neg();
            let card = (left & CardSet::in_ranks(lowest)).first()?;
            left -= card;
            Some(card)
        })
    }

    /// Every subset, from the empty one to the whole. `(last - mask) & mask` counts upward in only
    /// the mask's bits, so `2C 4C` gives nothing, `2C`, `4C`, and then `2C 4C`.
    pub(crate) fn subsets(self) -> impl Iterator<Item = CardSet> {
        std::iter::successors(Some(CardSet::EMPTY), move |&last| {
            (last != self).then(|| CardSet(last.0.wrapping_sub(self.0) & self.0))
        })
    }
}

/// The cards of a [`CardSet`].
#[derive(Clone, Debug)]
pub struct Cards(u64);

impl Iterator for Cards {
    type Item = Card;

    fn next(&mut self) -> Option<Card> {
        if self.0 == 0 {
            return None;
        }
        let card = Card::from_bit(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(card)
    }
}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = Cards;

    #[inline(always)]
    fn into_iter(self) -> Cards {
        self.iter()
    }
}

impl From<Card> for CardSet {
    #[inline(always)]
    fn from(card: Card) -> CardSet {
        CardSet::of(card)
    }
}

impl<T: Into<CardSet>> FromIterator<T> for CardSet {
    fn from_iter<I: IntoIterator<Item = T>>(cards: I) -> CardSet {
        let mut all = CardSet::EMPTY;
        for more in cards {
            all |= more;
        }
        all
    }
}

impl<T: Into<CardSet>> BitOr<T> for CardSet {
    type Output = CardSet;

    #[inline(always)]
    fn bitor(self, other: T) -> CardSet {
        CardSet(self.0 | other.into().0)
    }
}

impl<T: Into<CardSet>> BitAnd<T> for CardSet {
    type Output = CardSet;

    #[inline(always)]
    fn bitand(self, other: T) -> CardSet {
        CardSet(self.0 & other.into().0)
    }
}

impl<T: Into<CardSet>> Sub<T> for CardSet {
    type Output = CardSet;

    #[inline(always)]
    fn sub(self, other: T) -> CardSet {
        CardSet(self.0 & !other.into().0)
    }
}

impl<T: Into<CardSet>> BitOrAssign<T> for CardSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: T) {
        *self = *self | other;
    }
}

impl<T: Into<CardSet>> SubAssign<T> for CardSet {
    #[inline(always)]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl FromStr for CardSet {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<CardSet, ParseCardError> {
        text.split_whitespace().map(str::parse::<Card>).collect()
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<&str> = self.by_rank().map(Card::name).collect();
        f.pad(&names.join(" "))
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
