//! One way in which the cards that a Banting player cannot see could lie.

use super::shape::{Laid, Shape};
use crate::banting::{Position, State};
use crate::cards::{CardSet, Hand};
use crate::game::Dice;
use crate::rules::{Answer, AnyPosition, Budget, Seat};
use crate::strategy::worlds::{Stock, filled, shuffled};

/// How many cards a caller is offered before a hand that is not ready has to do.
const MOST_OFFERS: usize = 60;

#[derive(Clone, Copy)]
pub(in crate::strategy) struct World {
    pub position: Position,
    pub stock: Stock,
}

impl World {
    pub fn sample(state: State<'_>, dice: &mut Dice, budget: &mut Budget) -> World {
        let mut world = World {
            position: *state.position,
            stock: shuffled(state.unseen, dice),
        };
        for player in &mut world.position.players {
            player.hand = filled(player.hand, &mut world.stock);
        }
        let first = dice.below(state.seats());
        for seat in (0..state.seats()).map(|it| (first + it) % state.seats()) {
            if state.hand(seat).hidden > 0 && !world.stock.is_empty() {
                world.improve_hand(state, seat, dice, budget);
            }
        }
        world.stock.truncate(state.stock);
        world.position.stock = world.stock.len();
        world
    }

    /// A hand that has been played for some turns is better than a random one. So it is offered a card
    /// of the stock for each, and gives back its worst. A caller's goes on until it is ready, and
    /// nobody else's becomes so, if calls are required.
    fn improve_hand(&mut self, seen: State<'_>, seat: Seat, dice: &mut Dice, budget: &mut Budget) {
        let melder = seen.melder;
        let rules = seen.rules();
        let dealt = rules
            .cards_in_play()
            .saturating_sub(seen.seats() * rules.hand_size());
        let turns = dealt.saturating_sub(seen.stock) / seen.seats();
        let has_called = seen.players[seat].call_stands;
        let laid = Laid::of(melder, seen.melds(seat));
        let mut holding = self.position.holding(seat);
        let is_ready = |holding: &_| melder.is_ready(holding, CardSet::EMPTY) == Answer::Yes;
        for _ in 0..if has_called { MOST_OFFERS } else { turns } {
            if has_called && is_ready(&holding) {
                break;
            }
            budget.spend(1);
            let at = dice.below(self.stock.len());
            let cards = holding.hand.known | self.stock[at];
            let promise =
                |card: &_| Shape::of(melder, laid, cards - *card).promise(melder, seen.unseen);
            let spare = Shape::of(melder, laid, cards).loose - seen.hand(seat).known;
            let Some(worst) = spare
                .iter()
                .max_by_key(promise)
                .filter(|&it| it != self.stock[at])
            else {
                continue;
            };
            let before = std::mem::replace(&mut holding.hand, Hand::open(cards - worst));
            if !has_called && rules.call_required && is_ready(&holding) {
                holding.hand = before;
            } else {
                self.stock[at] = worst;
            }
        }
        self.position.players[seat].hand = holding.hand;
        // This works out again whether the player is ready, now that the hand is known.
        let could_have_called = seen.players[seat].could_have_called;
        let _ = self.position.resume(melder, seat, could_have_called);
        self.position.players[seat].could_have_called = could_have_called;
    }
}
