//! One player's cards, and what a take from the row has added to them.

use smallvec::SmallVec;

use crate::cards::{Card, CardSet, Hand, Rank};

/// All of one player's cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holding {
    pub hand: Hand,
    pub laid: SmallVec<[CardSet; 6]>,
    /// The player has laid cards that are not a meld, so their cards cannot be arranged or scored.
    pub is_spoiled: bool,
}

impl Holding {
    pub fn laid_cards(&self) -> CardSet {
        self.laid.iter().copied().collect()
    }

    /// Whether an arrangement can be worked out.
    pub fn is_known(&self) -> bool {
        self.hand.hidden == 0 && !self.is_spoiled
    }

    /// Every known card, laid or not.
    pub fn cards(&self) -> CardSet {
        self.hand.known | self.laid_cards()
    }

    /// Returns a copy without one card of the hand.
    pub fn without(&self, card: Card) -> Holding {
        Holding {
            hand: self.hand.without(card),
            ..self.clone()
        }
    }
}

/// The index of the `laid` meld that `cards` extend, if any. The error is a meld that they would
/// break up, or join to another.
pub(crate) fn extended_by(laid: &[CardSet], cards: CardSet) -> Result<Option<usize>, CardSet> {
    let mut touched = laid
        .iter()
        .enumerate()
        .filter(|(_, meld)| meld.meets(cards));
    match (touched.next(), touched.next()) {
        (None, _) => Ok(None),
        (Some((_, &meld)), _) if !cards.covers(meld) => Err(meld),
        (Some((index, _)), None) => Ok(Some(index)),
        (_, Some((_, &second))) => Err(second),
    }
}

/// A take from the row, kept until its turn ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Take {
    /// The card that the player named, which is the oldest of those taken.
    pub card: Card,
    /// That card and every later discard, which came with it.
    pub cards: CardSet,
    pub is_melded: bool,
    pub is_two_aces: bool,
    /// The cards that the player had laid before this turn.
    pub laid_before: CardSet,
}

impl Take {
    pub(super) fn new(card: Card, row_from_card: &[Card], laid_before: CardSet) -> Take {
        let are_aces = |cards: &[Card; 2]| cards.iter().all(|card| card.rank() == Rank::ACE);
        Take {
            card,
            cards: row_from_card.iter().copied().collect(),
            is_melded: false,
            is_two_aces: row_from_card.first_chunk().is_some_and(are_aces),
            laid_before,
        }
    }

    /// What the player had before the turn, with all that has been revealed since.
    pub(super) fn before(&self, now: &Holding) -> Holding {
        let melds = now.laid.iter().map(|&meld| meld & self.laid_before);
        Holding {
            hand: Hand {
                known: now.cards() - self.cards - self.laid_before,
                ..now.hand
            },
            laid: melds.filter(|meld| !meld.is_empty()).collect(),
            is_spoiled: now.is_spoiled,
        }
    }
}
