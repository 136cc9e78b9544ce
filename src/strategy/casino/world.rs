//! One way in which the cards that a Casino player cannot see could lie.

use crate::casino::{Position, State};
use crate::rules::Answer;
use crate::strategy::worlds::{Dealer, Stock, filled};

/// How often the cards are dealt again to find a taker for each pile's owner.
const MOST_DEALS: usize = 200;

pub(in crate::strategy) struct World {
    pub position: Position,
    pub stock: Stock,
}

impl World {
    /// Deals the hidden cards so that every owner can take their piles (C10).
    pub fn sample(state: State<'_>, dealer: &mut Dealer) -> World {
        let mut world = World::any(state, dealer);
        for _ in 0..MOST_DEALS {
            let dealt = world.position.under(state.rules);
            let has_takers = |seat| {
                let values = dealt.piles_of(seat).map(|pile| pile.value);
                dealt.answers_for(dealt.hands[seat], values) == Answer::Yes
            };
            if dealt.piles.is_empty() || (0..dealt.seats).all(has_takers) {
                break;
            }
            world = World::any(state, dealer);
        }
        world
    }

    fn any(state: State<'_>, dealer: &mut Dealer) -> World {
        let mut position = *state.position;
        let next = state.to_move.map_or(0, |seat| (seat + 1) % state.seats);
        let mut stock = dealer.next(position.unseen, position.hands[next].hidden);
        for hand in &mut position.hands {
            *hand = filled(*hand, &mut stock);
        }
        World { position, stock }
    }
}
