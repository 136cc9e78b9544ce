use std::fmt;
use std::str::FromStr;

/// Builds a 256-entry lookup table from a `const fn` of one byte. A lookup is faster than a `match`
/// here, because the processor cannot predict which card comes next.
macro_rules! table_of {
    ($from_letter:path) => {{
        let mut table = [None; 256];
        let mut letter = 0;
        while letter < table.len() {
            table[letter] = $from_letter(letter as u8);
            letter += 1;
        }
        table
    }};
}

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣, *keriting*.
    Clubs,
    /// ♦, *wajik*.
    Diamonds,
    /// ♥, *hati*.
    Hearts,
    /// ♠, *sekop*.
    Spades,
}

impl Suit {
    pub(crate) const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

    pub(crate) const fn from_letter(letter: u8) -> Option<Suit> {
        match letter {
            b'C' => Some(Suit::Clubs),
            b'D' => Some(Suit::Diamonds),
            b'H' => Some(Suit::Hearts),
            b'S' => Some(Suit::Spades),
            _ => None,
        }
    }

    /// The suit whose black symbol starts this UTF-8 text.
    #[inline]
    pub(crate) fn from_symbol(text: &[u8]) -> Option<Suit> {
        // ♠ ♣ ♥ ♦ differ only in their third byte.
        const fn from_last_byte(byte: u8) -> Option<Suit> {
            match byte {
                0xa0 => Some(Suit::Spades),
                0xa3 => Some(Suit::Clubs),
                0xa5 => Some(Suit::Hearts),
                0xa6 => Some(Suit::Diamonds),
                _ => None,
            }
        }
        const BY_LAST_BYTE: [Option<Suit>; 256] = table_of!(from_last_byte);
        match *text {
            [0xe2, 0x99, last, ..] => BY_LAST_BYTE[usize::from(last)],
            _ => None,
        }
    }
}

/// A card's rank, from the ace (1) to the king (13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rank(u8);

impl Rank {
    pub(crate) const ACE: Rank = Rank(1);
    pub(crate) const JACK: Rank = Rank(11);
    pub(crate) const QUEEN: Rank = Rank(12);
    pub(crate) const KING: Rank = Rank(13);

    /// The rank with this number, if it is from 1 to 13.
    pub const fn new(number: u8) -> Option<Rank> {
        match number {
            1..=13 => Some(Rank(number)),
            _ => None,
        }
    }

    /// 1 for an ace, 2 to 10, then 11, 12 and 13 for jack, queen and king.
    #[inline(always)]
    pub const fn number(self) -> u8 {
        self.0
    }

    pub(crate) const fn from_letter(letter: u8) -> Option<Rank> {
        match letter {
            b'A' => Some(Rank::ACE),
            b'2'..=b'9' => Some(Rank(letter - b'0')),
            b'T' => Some(Rank(10)),
            b'J' => Some(Rank::JACK),
            b'Q' => Some(Rank::QUEEN),
            b'K' => Some(Rank::KING),
            _ => None,
        }
    }

    /// Does what [`Rank::from_letter`] does, with a lookup table instead of branches.
    #[inline(always)]
    fn of_letter(letter: u8) -> Option<Rank> {
        const BY_LETTER: [Option<Rank>; 256] = table_of!(Rank::from_letter);
        BY_LETTER[usize::from(letter)]
    }

    /// Reads a rank in capitals at the start of `text`, and says how many bytes it took.
    #[inline]
    pub(crate) fn from_prefix(text: &[u8]) -> Option<(Rank, usize)> {
        match *text {
            [b'1', b'0', ..] => Some((Rank(10), 2)),
            _ => Some((Rank::of_letter(*text.first()?)?, 1)),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        let card = Card::new(self, Suit::Clubs).name();
        &card[..card.len() - 1]
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One card of the 52. It prints and parses as Kartu writes it.
///
/// ```
/// use wasit::{Card, Suit};
///
/// let card: Card = "10D".parse()?;
/// assert_eq!((card.rank().number(), card.suit()), (10, Suit::Diamonds));
/// # Ok::<(), wasit::ParseCardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Card(u8);

#[rustfmt::skip]
const NAMES: [[&str; 13]; 4] = [
    ["AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "10C", "JC", "QC", "KC"],
    ["AD", "2D", "3D", "4D", "5D", "6D", "7D", "8D", "9D", "10D", "JD", "QD", "KD"],
    ["AH", "2H", "3H", "4H", "5H", "6H", "7H", "8H", "9H", "10H", "JH", "QH", "KH"],
    ["AS", "2S", "3S", "4S", "5S", "6S", "7S", "8S", "9S", "10S", "JS", "QS", "KS"],
];

impl Card {
    pub(crate) const BIG_CASINO: Card = Card::new(Rank(10), Suit::Diamonds);
    pub(crate) const LITTLE_CASINO: Card = Card::new(Rank(2), Suit::Spades);
    pub(crate) const JACK_OF_SPADES: Card = Card::new(Rank::JACK, Suit::Spades);
    pub(crate) const FIVE_OF_SPADES: Card = Card::new(Rank(5), Suit::Spades);

    /// The card of this rank and suit.
    #[inline(always)]
    pub const fn new(rank: Rank, suit: Suit) -> Card {
        Card(suit as u8 * 16 + rank.0)
    }

    /// Its rank.
    #[inline(always)]
    pub const fn rank(self) -> Rank {
        Rank(self.0 % 16)
    }

    /// Its suit.
    #[inline(always)]
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize / 16 % 4]
    }

    /// Its bit in a [`CardSet`](super::CardSet).
    #[inline(always)]
    pub(crate) const fn bit(self) -> u8 {
        self.0
    }

    #[inline(always)]
    pub(super) const fn from_bit(bit: u8) -> Card {
        Card(bit)
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[self.suit() as usize][usize::from(self.rank().0) - 1]
    }

    /// Writes the card with its suit symbol, such as `10♦`.
    pub(crate) fn with_symbol(self) -> String {
        format!(
            "{}{}",
            self.rank(),
            ['♣', '♦', '♥', '♠'][self.suit() as usize]
        )
    }

    /// Reads a card in capitals at the start of `text`, and says how many bytes it took.
    #[inline(always)]
    pub(crate) fn from_prefix(text: &[u8]) -> Option<(Card, usize)> {
        const BY_LETTER: [Option<Suit>; 256] = table_of!(Suit::from_letter);
        let (rank, suit, length) = match *text {
            [b'1', b'0', suit, ..] => (Rank(10), suit, 3),
            [letter, suit, ..] => (Rank::of_letter(letter)?, suit, 2),
            _ => return None,
        };
        Some((Card::new(rank, BY_LETTER[usize::from(suit)]?), length))
    }
}

/// The ace of clubs. A list of fixed size fills its unused places with it.
impl Default for Card {
    fn default() -> Card {
        Card::new(Rank::ACE, Suit::Clubs)
    }
}

/// The text was not a card such as `7H`, `10D` or `AS`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseCardError(String);

impl fmt::Display for ParseCardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a card such as 7H, 10D or AS", self.0)
    }
}

impl std::error::Error for ParseCardError {}

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(text: &str) -> Result<Card, ParseCardError> {
        match Card::from_prefix(text.to_ascii_uppercase().as_bytes()) {
            Some((card, length)) if length == text.len() => Ok(card),
            _ => Err(ParseCardError(text.to_owned())),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
