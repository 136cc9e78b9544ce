use super::{Card, CardSet};

/// A hand as far as it is known: the cards that were named, and how many were not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand {
    pub known: CardSet,
    pub hidden: usize,
}

impl Hand {
    pub fn open(known: CardSet) -> Hand {
        Hand { known, hidden: 0 }
    }

    pub fn face_down(hidden: usize) -> Hand {
        Hand {
            known: CardSet::EMPTY,
            hidden,
        }
    }

    pub fn len(self) -> usize {
        self.known.len() + self.hidden
    }

    pub fn is_empty(self) -> bool {
        self.known.is_empty() & (self.hidden == 0)
    }

    /// Its cards from the aces up, with `?` for each hidden one.
    pub fn names(self) -> Vec<&'static str> {
        let hidden = std::iter::repeat_n("?", self.hidden);
        self.known.by_rank().map(Card::name).chain(hidden).collect()
    }

    /// The same hand without some of its known cards.
    pub fn without(self, cards: impl Into<CardSet>) -> Hand {
        Hand {
            known: self.known - cards,
            ..self
        }
    }

    /// Turns one hidden card into each of `cards`. Returns `false`, and changes nothing, if the
    /// hand has too few hidden cards.
    pub fn reveal(&mut self, cards: CardSet) -> bool {
        let Some(hidden) = self.hidden.checked_sub(cards.len()) else {
            return false;
        };
        *self = Hand {
            known: self.known | cards,
            hidden,
        };
        true
    }
}
