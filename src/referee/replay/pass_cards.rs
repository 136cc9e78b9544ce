//! Checks that the cards which a line names are where it says.

use super::outcome::{OrStop, Stop};
use super::pass::Pass;
use crate::cards::{Card, CardSet, Hand};
use crate::record::CardList;
use crate::referee::{Problem, Whereabouts};
use crate::rules::{AnyPosition, NotHeld, Seat};

impl Pass<'_> {
    /// Removes cards that enter the round here from `unseen`. Stops if one has been seen before.
    #[inline]
    pub fn enter(&self, cards: CardSet, unseen: &mut CardSet) -> OrStop {
        if !unseen.covers(cards) {
            return Err(self.seen_before(cards, *unseen, CardSet::EMPTY));
        }
        *unseen -= cards;
        Ok(())
    }

    #[cold]
    fn seen_before(&self, cards: CardSet, unseen: CardSet, held: CardSet) -> Box<Stop> {
        match (cards - unseen).first() {
            Some(card) => self.stop_at_cards(
                Problem::Duplicate(card),
                card.into(),
                (unseen - cards) | held,
            ),
            None => self.give_up(unseen, None),
        }
    }

    /// Resolves a list of cards that all enter the round here, and removes them from `unseen`.
    pub fn new_cards(&mut self, list: CardList, unseen: &mut CardSet) -> OrStop<Hand> {
        let cards = self.cards(list, *unseen, Whereabouts::Pack)?;
        self.enter(cards.known, unseen).map(|()| cards)
    }

    /// Reveals cards that a player uses. Stops if the player cannot have them.
    #[inline]
    pub fn use_cards(&self, state: &mut impl AnyPosition, seat: Seat, cards: CardSet) -> OrStop {
        let hand = state.hand(seat);
        state
            .reveal(seat, cards)
            .map_err(|not_held| match not_held {
                NotHeld::NotInHand(cards) => {
                    self.stop_at_cards(Problem::NotInHand { cards, hand }, cards, hand.known)
                }
                NotHeld::Seen(cards) => self.seen_before(cards, state.unseen(), hand.known),
            })
    }

    /// Checks a whole hand as `holds` or `shows` states it, and reveals any hidden cards that it
    /// names. With `is_dealt` it is the hand as dealt, so a wrong size is a `DealSize` error.
    pub fn check_hand(
        &mut self,
        state: &mut impl AnyPosition,
        seat: Seat,
        stated: Hand,
        is_dealt: bool,
    ) -> OrStop {
        let (hand, unseen) = state.hand_and_unseen(seat);
        if stated == *hand {
            return Ok(());
        }
        let new = stated.known - hand.known;
        let dealt = stated.len();
        // A hand that is all face down needs no comparing.
        if *hand == Hand::face_down(dealt) {
            self.enter(new, unseen)?;
            *hand = stated;
            return Ok(());
        }
        let needed = hand.len();
        if is_dealt && dealt != needed {
            return Err(self.refuse(Problem::DealSize { dealt, needed }));
        }
        if dealt != needed || new.len() > hand.hidden {
            let wrong = if new.len() > hand.hidden {
                new
            } else {
                CardSet::EMPTY
            };
            self.report(
                Problem::HandMismatch {
                    stated,
                    actual: *hand,
                },
                self.span_of(wrong),
            );
            self.guess();
            return Ok(());
        }
        self.enter(new, unseen)?;
        hand.reveal(new);
        Ok(())
    }

    /// Reports a `table` or `row` line that disagrees with the replay.
    pub fn table_mismatch(&mut self, stated: CardSet, actual: Vec<Card>) {
        let wrong = stated - actual.iter().copied().collect::<CardSet>();
        self.report(
            Problem::TableMismatch { stated, actual },
            self.span_of(wrong),
        );
        self.guess();
    }

    /// Reports any of these cards that the lines above a `...` have put elsewhere.
    pub fn check_reach(&mut self, cards: CardSet, elsewhere: CardSet) {
        let wrong = cards & elsewhere;
        if !wrong.is_empty() {
            self.report(Problem::OutOfReach(wrong), self.span_of(wrong));
            self.guess();
        }
    }
}
