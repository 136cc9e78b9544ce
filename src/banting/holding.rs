//! One player's cards, and what a take from the row has added to them.

use smallvec::SmallVec;

use crate::cards::{Card, CardSet, Hand, Rank};

type LaidMelds = SmallVec<[CardSet; 4]>;

/// All of one player's cards.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Holding {
    pub hand: Hand,
    pub laid: LaidMelds,
    /// Cards that are no meld were laid, so nothing can be said of an arrangement.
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

    /// The same without a card of the hand.
    pub fn without(&self, card: Card) -> Holding {
        Holding {
            hand: self.hand.without(card),
            ..self.clone()
        }
    }

    /// Which laid meld `cards` extend, if any; or the one that they break up or join to another.
    pub fn extended_by(&self, cards: CardSet) -> Result<Option<usize>, CardSet> {
        let mut touched = self
            .laid
            .iter()
            .enumerate()
            .filter(|(_, meld)| meld.meets(cards));
        match (touched.next(), touched.next()) {
            (None, _) => Ok(None),
            (Some((_, &meld)), _) if !cards.covers(meld) => Err(meld),
            (Some((at, _)), None) => Ok(Some(at)),
            (_, Some((_, &second))) => Err(second),
        }
    }
}

/// A take from the row, kept until its turn ends.
#[derive(Clone, Debug)]
pub(crate) struct Take {
    /// The deepest card.
    pub card: Card,
    /// That card and all that came along.
    pub cards: CardSet,
    pub is_melded: bool,
    pub is_two_aces: bool,
    laid_before: LaidMelds,
}

impl Take {
    pub(super) fn new(card: Card, row_from_card: &[Card], holding: &Holding) -> Take {
        Take {
            card,
            cards: row_from_card.iter().copied().collect(),
            is_melded: false,
            is_two_aces: matches!(*row_from_card, [first, next, ..] if first.rank() == Rank::ACE && next.rank() == Rank::ACE),
            laid_before: holding.laid.clone(),
        }
    }

    /// Whether a meld has cards that were laid before this turn.
    pub(super) fn goes_on_laid(&self, meld: CardSet) -> bool {
        self.laid_before.iter().any(|laid| laid.meets(meld))
    }

    /// What the player had before the turn, with all that has been revealed since.
    pub(super) fn before(&self, now: &Holding) -> Holding {
        let laid: CardSet = self.laid_before.iter().copied().collect();
        let hand = Hand {
            known: now.cards() - self.cards - laid,
            ..now.hand
        };
        Holding {
            hand,
            laid: self.laid_before.clone(),
            ..*now
        }
    }
}
