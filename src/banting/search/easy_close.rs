//! A quick search that finds most closes, so that the full one is seldom needed.
//!
//! It tries only melds that every table allows: whole runs and sets, and a pair with a joker at its
//! end. For `4H 5H 9C 9D 9S KD` and a joker, those are `4H 5H joker` and the nines, with K♦ face
//! down. When it finds nothing, the hand may still close in some other way.

use crate::banting::meld::{ACES, SHORTEST};
use crate::banting::settings::Extend;
use crate::banting::{Holding, Melder};
use crate::cards::CardSet;

const LARGEST_SET: usize = 4;
/// The largest hand for this search. It has no memoization, so larger ones go to the full search.
const MOST_CARDS: usize = 12;

/// What is still to be placed.
#[derive(Clone, Copy)]
struct Left {
    /// The cards of the hand, without the jokers.
    plain: CardSet,
    jokers: u8,
    /// A card is still to be drawn. It can be a joker, or any card that the player does not have.
    draw: bool,
    /// A card has still to go face down.
    spare: bool,
    /// How many more jokers the melds so far could absorb.
    room: u8,
}

struct EasyClose<'a> {
    melder: &'a Melder,
    own: CardSet,
}

impl Melder {
    /// Whether the known cards plainly all meld. With `after_a_draw`, one more card of the player's
    /// choice comes in first, and one goes face down.
    #[inline]
    pub(crate) fn closes_easily(&self, holding: &Holding, after_a_draw: bool) -> bool {
        let search = EasyClose {
            melder: self,
            own: holding.cards(),
        };
        let hand = holding.hand.known;
        let can_draw_a_joker = !search.own.covers(self.jokers);
        if self.needed_to_close() != 0
            || hand.len() > MOST_CARDS
            || (after_a_draw && !can_draw_a_joker)
        {
            return false;
        }
        let mut left = Left {
            plain: hand - self.jokers,
            jokers: (hand & self.jokers).small_len() as u8,
            draw: after_a_draw,
            spare: after_a_draw,
            room: 0,
        };
        if self.rules.extend != Extend::Never {
            for &meld in &holding.laid {
                left = search.after_extending(meld, left);
            }
        }
        search.places_all(left)
    }
}

impl EasyClose<'_> {
    /// Lays off the cards that go on a laid meld.
    #[inline]
    fn after_extending(&self, meld: CardSet, left: Left) -> Left {
        let naturals = meld - self.melder.jokers;
        if naturals.ranks().is_power_of_two() && naturals.single().is_none() {
            if !meld.has_at_most(SHORTEST) {
                return left;
            }
            match (left.plain & CardSet::in_ranks(naturals.ranks())).first() {
                Some(fourth) => left.without(fourth.into(), 0),
                None => left.without(CardSet::EMPTY, 1),
            }
        } else if naturals == meld && !meld.meets(ACES) {
            let run = self.melder.rows_from(meld, left.plain - ACES);
            left.without(run, self.room_in_run(run))
        } else {
            left
        }
    }

    fn room_in_run(&self, run: CardSet) -> u8 {
        u8::from(!run.covers(self.melder.beside(run - ACES)))
    }

    /// Tries each easy way to place the first card, which is the lowest of its suit.
    fn places_all(&self, left: Left) -> bool {
        let Some(card) = left.plain.first() else {
            let jokers = left.jokers + u8::from(left.draw);
            return jokers
                .checked_sub(left.spare.into())
                .is_some_and(|over| over <= left.room);
        };
        let run = self.run_from(card.into(), left.plain);
        let set = left.plain & CardSet::of_rank(card.rank());
        let then = |left: Option<Left>| left.is_some_and(|left| self.places_all(left));
        (run != card.into() && then(left.after_meld(run, self.room_in_run(run), 0)))
            || (set != card.into()
                && then(left.after_meld(set, u8::from(set.has_at_most(LARGEST_SET - 1)), 1)))
            || (left.spare
                && self.places_all(Left {
                    spare: false,
                    ..left.without(card.into(), 0)
                }))
            || (left.draw
                && self.places_with_a_drawn_card(
                    card.into(),
                    run,
                    Left {
                        draw: false,
                        ..left
                    },
                ))
    }

    /// The drawn card fills a gap above the `run`, as 6♥ does in `5H 7H`. Or it makes a pair of a
    /// lone `card`, for a joker to complete.
    fn places_with_a_drawn_card(&self, card: CardSet, run: CardSet, left: Left) -> bool {
        let gap = self.melder.above(run) - self.own - ACES;
        let beyond = self.melder.above(gap) & (left.plain - ACES);
        let longer = run | gap | self.run_from(beyond, left.plain);
        let can_draw_a_twin = !self.own.covers(CardSet::in_ranks(card.ranks()));
        (!beyond.is_empty() && self.places_all(left.without(longer, self.room_in_run(longer))))
            || (left.jokers > 0
                && can_draw_a_twin
                && self.places_all(Left {
                    jokers: left.jokers - 1,
                    ..left.without(card, 1)
                }))
    }

    /// `start` and the cards of `plain` that follow it without a gap. An ace only starts a run
    /// here.
    #[inline]
    fn run_from(&self, start: CardSet, plain: CardSet) -> CardSet {
        let mut run = start;
        let mut last = start;
        while !last.is_empty() {
            last = self.melder.above(last) & (plain - ACES);
            run |= last;
        }
        run
    }
}

impl Left {
    fn without(self, cards: CardSet, more_room: u8) -> Left {
        Left {
            plain: self.plain - cards,
            room: self.room + more_room,
            ..self
        }
    }

    /// Lays two or more cards as a meld with `room` for more jokers. A pair first uses up a joker
    /// or the draw, and has `room_in_a_pair` instead. Returns `None` if neither is left.
    #[inline]
    fn after_meld(self, cards: CardSet, room: u8, room_in_a_pair: u8) -> Option<Left> {
        if !cards.has_at_most(SHORTEST - 1) {
            return Some(self.without(cards, room));
        }
        let left = self.without(cards, room_in_a_pair);
        // The draw is kept for last, since it can do more than a joker.
        match self.jokers.checked_sub(1) {
            Some(jokers) => Some(Left { jokers, ..left }),
            None => self.draw.then_some(Left {
                draw: false,
                ..left
            }),
        }
    }
}
