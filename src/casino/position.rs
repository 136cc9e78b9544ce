//! C1: where the cards are in a round of Casino, and whose play it is.

use tinyvec::ArrayVec;

use super::Standing;
use crate::cards::{CardSet, Hand};
use crate::rules::{AnyPosition, Phase, Seat};

pub(crate) const HAND_SIZE: usize = 4;
pub(crate) const TABLE_SIZE: usize = 4;
/// The most piles that can exist, since each has at least two cards.
const MOST_PILES: usize = CardSet::PACK.len() / 2;

/// Cards bound at one value.
// Packing saves a quarter of its size, and the piles are most of a position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, packed(4))]
pub(crate) struct Pile {
    pub cards: CardSet,
    pub value: u8,
    pub paired: bool,
    owner: Option<u8>,
}

impl Pile {
    pub fn new(cards: CardSet, value: u8, paired: bool, owner: Seat) -> Pile {
        Pile {
            cards,
            value,
            paired,
            owner: Some(owner as u8),
        }
    }

    /// Returns `None` once an illegal play has left its owner without a card to take it.
    pub fn owner(self) -> Option<Seat> {
        self.owner.map(Seat::from)
    }

    pub fn disown(&mut self) {
        self.owner = None;
    }
}

/// What one player has won in the round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Winnings {
    pub cards: CardSet,
    /// The played cards that swept the table.
    pub sweeps: CardSet,
    /// Sweeps from before a position's first move.
    pub earlier_sweeps: i64,
}

/// A round in progress, without its rules. Any number of its cards may be hidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub seats: usize,
    /// `None` after the last play, and before the first if no dealer was named.
    pub to_move: Option<Seat>,
    pub hands: [Hand; 4],
    pub won: [Winnings; 4],
    pub loose: CardSet,
    pub piles: ArrayVec<[Pile; MOST_PILES]>,
    /// Cards not dealt yet.
    pub stock: usize,
    pub last_taker: Option<Seat>,
    pub standing: Standing,
    /// Under `finish=at_once`, the side that has taken its winning card.
    pub won_at_once: Option<Seat>,
    /// The cards that a hidden card could be.
    pub unseen: CardSet,
}

impl Position {
    /// A round in which nothing is dealt yet.
    pub fn new(seats: usize, standing: Standing) -> Position {
        Position {
            seats,
            to_move: None,
            hands: Default::default(),
            won: Default::default(),
            loose: CardSet::EMPTY,
            piles: ArrayVec::new(),
            stock: CardSet::PACK.len() - TABLE_SIZE,
            last_taker: None,
            standing,
            won_at_once: None,
            unseen: CardSet::PACK,
        }
    }

    /// Every card on the table, loose or bound.
    pub fn table(&self) -> CardSet {
        self.piles
            .iter()
            .fold(self.loose, |table, pile| table | pile.cards)
    }

    pub fn piles_in(&self, cards: CardSet) -> impl Iterator<Item = &Pile> + Clone {
        self.piles
            .iter()
            .filter(move |pile| pile.cards.meets(cards))
    }

    pub fn piles_of(&self, seat: Seat) -> impl Iterator<Item = &Pile> + Clone {
        self.piles
            .iter()
            .filter(move |pile| pile.owner() == Some(seat))
    }

    /// Returns `cards` together with the rest of every pile that they touch.
    pub fn whole(&self, cards: CardSet) -> CardSet {
        self.piles_in(cards)
            .fold(cards, |whole, pile| whole | pile.cards)
    }

    pub fn hands_are_empty(&self) -> bool {
        self.hands.iter().all(|hand| hand.is_empty())
    }

    pub fn is_played_out(&self) -> bool {
        self.stock == 0 && self.hands_are_empty()
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.is_played_out() || self.won_at_once.is_some()
    }

    /// Whether the game was won with cards still to play.
    pub fn has_ended_early(&self) -> bool {
        self.won_at_once.is_some() && !self.is_played_out()
    }

    /// Gives everyone four cards, face down until they are revealed.
    pub fn deal(&mut self) {
        self.stock -= HAND_SIZE * self.seats;
        self.hands[..self.seats].fill(Hand::face_down(HAND_SIZE));
    }

    /// Deals if the hands are played out and the stock is not, and says whether it did.
    pub fn deal_if_due(&mut self) -> bool {
        let is_due = self.stock > 0 && self.hands_are_empty();
        if is_due {
            self.deal();
        }
        is_due
    }

    /// C13: who gets the cards that are left on the table when the round is over.
    pub fn gets_the_rest(&self) -> Option<Seat> {
        if self.has_ended_early() {
            None
        } else {
            self.last_taker
        }
    }
}

impl AnyPosition for Position {
    fn seats(&self) -> usize {
        self.seats
    }

    fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat]
    }

    fn unseen(&self) -> CardSet {
        self.unseen
    }

    fn hand_and_unseen(&mut self, seat: Seat) -> (&mut Hand, &mut CardSet) {
        (&mut self.hands[seat], &mut self.unseen)
    }

    fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    fn phase(&self) -> Option<Phase> {
        (!self.is_over()).then_some(Phase::Start)
    }
}
