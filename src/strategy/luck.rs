//! Luck, counted as backgammon programs do: the value of the cards that came, less the mean value of
//! those that could have come. It is 0 on average, however rough the values are.

use super::casino::search::{Search, Searchers};
use super::judge::{Judge, Stream};
use super::margins::Margins;
use super::worlds::{Stock, filled, fingerprint, shuffled};
use super::{banting, casino};
use crate::cards::{CardSet, Hand};
use crate::game::{Dice, Scene, State};
use crate::rules::{Budget, Seat};

/// A deal or a draw, in a round whose hands are all known.
#[derive(Clone, Debug)]
pub(crate) struct Chance {
    /// The round just after it.
    pub scene: Scene,
    /// Who is to move then.
    pub seat: Seat,
    /// The cards that it brought into the hands, or onto Casino's table.
    pub cards: CardSet,
}

impl Chance {
    /// What it gave each seat.
    pub fn luck(&self, judge: &Judge) -> Margins {
        let state = self.scene.state();
        let dice = &mut judge.dice(fingerprint(&[self.cards, state.unseen()]), Stream::Luck);
        let mut budget = Budget::of(judge.steps(state));
        let mut sums = Margins::default();
        let mut worlds = 0.0;
        let mut known = None;
        while !budget.is_spent() {
            let (as_it_was, other) = self.stocks(dice);
            let seed = dice.below(u32::MAX as usize) as u64;
            let real = known
                .unwrap_or_else(|| self.play_out(CardSet::EMPTY, as_it_was, seed, &mut budget));
            // The search of a deal between two uses no more cards, and so always comes out the same.
            known = matches!(state, State::Casino(it) if it.seats == 2 && !it.rules.draws)
                .then_some(real);
            let imagined = self.play_out(self.cards, other, seed, &mut budget);
            for (seat, sum) in sums.iter_mut().enumerate() {
                *sum += real[seat] - imagined[seat];
            }
            worlds += 1.0;
        }
        sums.map(|sum| sum / worlds)
    }

    /// A random stock, and one that also has the cards that came. They are alike in as many places as
    /// can be, so that the luck of later cards cancels.
    fn stocks(&self, dice: &mut Dice) -> (Stock, Stock) {
        let other = shuffled(self.scene.state().unseen() | self.cards, dice);
        let (rest, dealt) = other.split_at(other.len() - self.cards.len());
        let mut spare = dealt.iter().copied().filter(|&it| !self.cards.contains(it));
        let in_place_of = |&card| {
            if self.cards.contains(card) {
                spare.next()
            } else {
                Some(card)
            }
        };
        (rest.iter().filter_map(in_place_of).collect(), other)
    }

    /// Plays the round on, with cards from the top of the stock in the place of the `replaced` ones.
    fn play_out(
        &self,
        replaced: CardSet,
        mut stock: Stock,
        seed: u64,
        budget: &mut Budget,
    ) -> Margins {
        let mut dealt_again = |cards: CardSet| {
            let hand = Hand {
                known: cards - replaced,
                hidden: (cards & replaced).len(),
            };
            filled(hand, &mut stock)
        };
        match self.scene.state() {
            State::Casino(state) => {
                let mut position = *state.position;
                position.loose = dealt_again(position.loose).known;
                for hand in &mut position.hands {
                    *hand = dealt_again(hand.known);
                }
                position.to_move = Some(self.seat);
                let world = casino::world::World { position, stock };
                let searchers = if state.seats == 2 {
                    Searchers::Both
                } else {
                    Searchers::Nobody(seed)
                };
                let mut search = Search::new(state.rules, &world, 0, searchers);
                let margins = search.margins(None);
                budget.spend(1 + search.budget.spent);
                margins
            }
            State::Banting(state) => {
                let mut position = *state.position;
                for player in &mut position.players {
                    player.hand = dealt_again(player.hand.known);
                }
                position.to_move = Some(self.seat);
                stock.truncate(position.stock);
                position.stock = stock.len();
                // A melder counts its steps, so threads must not share one.
                banting::world::World { position, stock }.play_out(
                    &state.melder.clone(),
                    &[],
                    budget,
                )
            }
        }
    }
}
