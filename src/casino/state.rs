//! C1, C12 and C13: a round in progress, and how a play moves it on.

use std::ops::RangeInclusive;
use std::sync::Arc;

use smallvec::SmallVec;

use super::settings::{FinalSweep, FiveOfSpades};
use super::{Effect, Landing, Rules, Standing};
use crate::cards::{Card, CardSet, Hand};
use crate::rules::Seat;

pub(crate) const HAND_SIZE: usize = 4;
pub(crate) const TABLE_SIZE: usize = 4;

impl Rules {
    pub fn seat_range(&self) -> RangeInclusive<usize> {
        if self.in_pairs { 4..=4 } else { 2..=4 }
    }

    /// A side is named by its first seat. Partners sit opposite.
    pub fn side_of(&self, seat: Seat) -> Seat {
        if self.in_pairs { seat % 2 } else { seat }
    }

    pub fn sides(&self, seats: usize) -> usize {
        if self.in_pairs { 2 } else { seats }
    }
}

/// Cards bound at one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pile {
    pub cards: CardSet,
    pub value: u8,
    pub paired: bool,
    /// Nobody, once an illegal play has left it without a taker.
    pub owner: Option<Seat>,
}

/// What one player has won in the round.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Winnings {
    pub cards: CardSet,
    /// The played cards that swept the table.
    pub sweeps: CardSet,
    /// Sweeps from before a position's first move.
    pub earlier_sweeps: i64,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub rules: Arc<Rules>,
    pub seats: usize,
    /// Nobody after the last play, or before the first if no dealer was named.
    pub to_move: Option<Seat>,
    pub hands: [Hand; 4],
    pub won: [Winnings; 4],
    pub loose: CardSet,
    pub piles: SmallVec<[Pile; 4]>,
    /// Cards not dealt yet.
    pub stock: usize,
    pub last_taker: Option<Seat>,
    pub standing: Standing,
    /// Under `finish=at_once`, the side that has taken its winning card.
    pub won_at_once: Option<Seat>,
    /// The cards that a hidden card could be.
    pub unseen: CardSet,
}

impl State {
    /// Nothing is dealt yet.
    pub fn new(rules: impl Into<Arc<Rules>>, seats: usize) -> State {
        State {
            rules: rules.into(),
            seats,
            to_move: None,
            hands: Default::default(),
            won: Default::default(),
            loose: CardSet::EMPTY,
            piles: SmallVec::new(),
            stock: CardSet::PACK.len() - TABLE_SIZE,
            last_taker: None,
            standing: Standing::START,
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
            .filter(move |pile| pile.owner == Some(seat))
    }

    /// The same cards, with the rest of every pile that they touch.
    pub fn whole(&self, cards: CardSet) -> CardSet {
        self.piles_in(cards)
            .fold(cards, |whole, pile| whole | pile.cards)
    }

    pub fn hands_are_empty(&self) -> bool {
        // Asked after every play, so all four are looked at without a branch.
        let any_card = |all: u64, hand: &Hand| all | hand.known.bits() | hand.hidden as u64;
        self.hands.iter().fold(0, any_card) == 0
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

    /// Gives new cards after a play: one to its player, or a deal once the hands are empty.
    #[inline]
    pub(super) fn refill(&mut self, seat: Seat) {
        if !self.rules.draws {
            self.deal_if_due();
        } else if self.stock > 0 {
            self.stock -= 1;
            self.hands[seat].hidden += 1;
        }
    }

    /// Whether this card can take the whole table, whatever lies there (C4).
    pub fn may_clear(&self, card: Card) -> bool {
        card == Card::FIVE_OF_SPADES && self.rules.five_of_spades != FiveOfSpades::Plain
    }

    /// Whether it can do nothing else.
    pub fn must_clear(&self, card: Card) -> bool {
        card == Card::FIVE_OF_SPADES && self.rules.five_of_spades == FiveOfSpades::Clears
    }

    fn is_too_late_to_sweep(&self) -> bool {
        match self.rules.final_sweep {
            FinalSweep::Yes => false,
            FinalSweep::No => self.is_played_out(),
            FinalSweep::NotLastDeal => self.stock == 0,
        }
    }

    /// Carries out a judged play of a card that `seat` is known to hold.
    #[inline]
    pub fn apply(&mut self, seat: Seat, effect: Effect) {
        let moved = effect.targets | effect.card;
        self.hands[seat].known -= effect.card;
        self.loose -= effect.targets;
        if self.piles_in(moved).next().is_some() {
            self.piles.retain(|pile| !pile.cards.meets(moved));
        }
        match effect.landing {
            Landing::Trailed => self.loose |= effect.card,
            Landing::Bound { value, paired } => self.piles.push(Pile {
                cards: moved,
                value,
                paired,
                owner: Some(seat),
            }),
            Landing::Taken => {
                self.won[seat].cards |= moved;
                self.last_taker = Some(seat);
                if self.table().is_empty() && !self.is_too_late_to_sweep() {
                    self.won[seat].sweeps |= effect.card;
                }
                self.note_win_at_once(moved);
            }
        }
    }

    /// What a player and any partner have won so far.
    pub fn won_by_side(&self, seat: Seat) -> Winnings {
        let own = self.won[seat];
        if !self.rules.in_pairs {
            return own;
        }
        let partners = self.won[(seat + 2) % self.won.len()];
        Winnings {
            cards: own.cards | partners.cards,
            sweeps: own.sweeps | partners.sweeps,
            earlier_sweeps: own.earlier_sweeps + partners.earlier_sweeps,
        }
    }

    pub(super) fn side_took_last(&self, seat: Seat) -> bool {
        let side_of = |seat| self.rules.side_of(seat);
        self.last_taker.map(side_of) == Some(side_of(seat)) && !self.has_ended_early()
    }

    /// A side's cards at the round's end: what it took, and the rest if it took last (C13).
    pub fn final_cards(&self, seat: Seat) -> CardSet {
        let left = if self.side_took_last(seat) {
            self.table()
        } else {
            CardSet::EMPTY
        };
        self.won_by_side(seat).cards | left
    }
}
