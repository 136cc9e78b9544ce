//! How a statement names its cards. The cards themselves lie in one list for the whole round.

use std::ops::Range;

/// A list of cards, stored as a range of indices into its round's `mentions`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CardList {
    start: u32,
    end: u32,
}

impl CardList {
    pub fn new(places: Range<usize>) -> CardList {
        CardList {
            start: places.start as u32,
            end: places.end as u32,
        }
    }

    pub fn places(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn len(self) -> usize {
        self.places().len()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

/// One card, stored as an index into its round's `mentions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OneCard(pub(super) CardList);

impl OneCard {
    pub fn at(place: usize) -> OneCard {
        OneCard(CardList::new(place..place + 1))
    }

    pub fn place(self) -> usize {
        self.0.start as usize
    }

    pub fn as_list(self) -> CardList {
        self.0
    }
}

/// A Casino card, the table cards that it is played on, and perhaps `= N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub(super) cards: CardList,
    pub value: Option<i32>,
}

impl Aim {
    /// The targets are the cards that follow the played one in the list.
    pub fn new(card: OneCard, targets: usize, value: Option<i32>) -> Aim {
        Aim {
            cards: CardList::new(card.place()..card.place() + 1 + targets),
            value,
        }
    }

    pub fn card(self) -> OneCard {
        OneCard::at(self.cards.places().start)
    }

    pub fn targets(self) -> CardList {
        CardList {
            start: self.cards.start + 1,
            ..self.cards
        }
    }
}
