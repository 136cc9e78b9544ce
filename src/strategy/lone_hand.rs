//! A likely table around a hand that is asked about by itself, so that it can be given advice.

use super::sight::Sight;
use crate::banting::{self, Holding, Melder};
use crate::cards::{Card, CardSet, Hand};
use crate::casino::{self, HAND_SIZE};
use crate::game::{Memory, State};
use crate::rules::Phase;

impl Sight {
    /// The first seat of `state` leads in the middle of a round, against as few players as the rules allow.
    pub fn of_a_casino_hand(state: casino::State<'_>) -> Option<Sight> {
        let mut position = *state.position;
        position.seats = *state.rules.seat_range().start();
        position.unseen = CardSet::PACK - position.table() - position.hands[0].known;
        let others = position.seats - 1;
        let held = position.hands[0]
            .len()
            .min(HAND_SIZE)
            .min(position.unseen.len() / others);
        position.hands[1..=others].fill(Hand::face_down(held));
        let undealt = position.unseen.len() - others * held;
        position.stock = undealt - undealt % (HAND_SIZE * position.seats);
        Sight::new(
            State::Casino(position.under(state.rules)),
            0,
            &Memory::default(),
        )
    }

    /// One of four players, who is to discard if they have more cards than were dealt, and otherwise to
    /// draw or take. The others have the `seen` cards, and nobody has called.
    pub fn of_a_banting_hand(
        melder: &Melder,
        own: &Holding,
        row: &[Card],
        seen: CardSet,
        unseen: CardSet,
    ) -> Option<Sight> {
        let rules = &melder.rules;
        let mut position = banting::Position::new(rules, banting::USUAL_SEATS);
        position.deal(rules);
        position.set_holding(0, own);
        position.row.extend(row.iter().copied());
        position.unseen = unseen;
        for (at, card) in seen.iter().enumerate() {
            let hand = &mut position.players[1 + at % (banting::USUAL_SEATS - 1)].hand;
            *hand = Hand {
                known: hand.known | card,
                hidden: hand.hidden.saturating_sub(1),
            };
        }
        let hidden: usize = position.players.iter().map(|it| it.hand.hidden).sum();
        position.stock = unseen.len().checked_sub(hidden).filter(|&it| it > 0)?;
        if own.cards().len() > rules.hand_size() {
            position.phase = Some(Phase::UnderWay);
        }
        Sight::new(
            State::Banting(position.under(melder)),
            0,
            &Memory::default(),
        )
    }
}
