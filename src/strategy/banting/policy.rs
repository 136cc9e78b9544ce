//! A quick way to choose each clause of a turn, from the player's own cards and those that lie open.

use smallvec::SmallVec;

use super::shape::{Laid, Shape};
use crate::banting::{Clause, Side, State};
use crate::cards::{Card, CardSet};
use crate::rules::{AnyPosition, Seat};
use crate::sorting::OrderBy;

/// A deeper take brings too many loose cards to be worth a look.
const DEEPEST_TAKE: usize = 8;
/// What a draw is expected to add to a hand's promise. A take has to add more.
const A_DRAW: i64 = 35;
/// What a ready player gives up by a take, for each out and each turn that is left: a close from the top.
const A_CHANCE_OF_THE_TOP: i64 = 20;
/// The harm of a discard that extends a meld of the next player's, if they have called and if not.
const FEEDING: [i64; 2] = [100, 10];

pub(in crate::strategy) struct Policy<'a> {
    state: State<'a>,
    seat: Seat,
    hand: CardSet,
    laid: Laid,
    /// The cards that the player thinks may still come.
    live: CardSet,
    counts_cards: bool,
}

impl<'a> Policy<'a> {
    /// A player who `counts_cards` does not wait for one that is gone, and is wary of the next player.
    pub fn new(state: State<'a>, seat: Seat, counts_cards: bool) -> Policy<'a> {
        let mut live = CardSet::PACK - state.melder.jokers;
        if counts_cards {
            live -= state.row.iter().copied().collect::<CardSet>();
            live -= (0..state.seats())
                .map(|it| state.laid_cards(it))
                .collect::<CardSet>();
        }
        Policy {
            state,
            seat,
            hand: state.hand(seat).known,
            laid: Laid::of(state.melder, state.melds(seat)),
            live,
            counts_cards,
        }
    }

    /// It lays a meld only after a take, since one in the hand scores the same and can still change.
    pub fn clause(&self) -> Option<Clause> {
        if !self.state.is_in_turn() {
            return Some(self.take().unwrap_or(Clause::Draw(None)));
        }
        self.close().or_else(|| match self.state.unmelded_take() {
            Some(take) => self.meld_with(take.card),
            None => self.discard(),
        })
    }

    fn promise(&self, laid: Laid, hand: CardSet) -> i64 {
        Shape::of(self.state.melder, laid, hand).promise(self.state.melder, self.live)
    }

    /// The card whose loss hurts least, and the promise of the rest.
    fn cheapest(&self, laid: Laid, hand: CardSet) -> Option<(i64, Card)> {
        let melder = self.state.melder;
        let loose = Shape::of(melder, laid, hand).loose;
        let spare = if loose.is_empty() {
            hand - melder.jokers
        } else {
            loose
        };
        let promises = spare
            .iter()
            .map(|card| (self.promise(laid, hand - card), card));
        promises.max_by_key(|it| it.0)
    }

    fn take(&self) -> Option<Clause> {
        let Policy { state, seat, .. } = *self;
        let melder = state.melder;
        let shape = Shape::of(melder, self.laid, self.hand);
        let with_a_joker = match self.hand.meets(melder.jokers) {
            true => melder.beside(self.hand) | CardSet::in_ranks(self.hand.ranks()),
            false => CardSet::EMPTY,
        };
        let fitting = shape.outs | shape.extensions | with_a_joker | melder.jokers;
        let mut bar = shape.promise(melder, self.live) + A_DRAW;
        if self.counts_cards
            && state.players[seat].call_stands
            && state.scores_from_the_top(seat, Side::Top)
        {
            let outs = ((shape.outs | shape.extensions) & self.live).len();
            bar += A_CHANCE_OF_THE_TOP * (outs * state.stock / state.seats()) as i64;
        }
        let mut best = None;
        let mut hand = self.hand;
        for &card in state.row.iter().rev().take(DEEPEST_TAKE) {
            hand |= card;
            if fitting.contains(card)
                && let Some((promise, _)) = self.cheapest(self.laid, hand)
                && promise > bar
                && state.leads_on(seat, Clause::Take(card))
            {
                (bar, best) = (promise, Some(Clause::Take(card)));
            }
        }
        best
    }

    /// The close with the dearest card face down.
    fn close(&self) -> Option<Clause> {
        let Policy { state, seat, .. } = *self;
        if !state.melder.may_close(&state.holding(seat)) {
            return None;
        }
        let closing = self
            .hand
            .iter()
            .filter(|&it| state.allows(seat, Clause::Close(it)));
        closing
            .max_by_key(|&it| state.melder.closing_points(it))
            .map(Clause::Close)
    }

    fn meld_with(&self, taken: Card) -> Option<Clause> {
        let Policy { state, seat, .. } = *self;
        let mut melds = state.melder.melds_with(&state.holding(seat), taken);
        let promise = |meld: CardSet| {
            let rest = self.cheapest(self.laid.with(state.melder, meld), self.hand - meld);
            rest.map_or(i64::MIN + 1, |it| it.0 - meld.len() as i64)
        };
        if melds.len() > 1 {
            melds.order_by(|&meld| -promise(meld));
        }
        let mut melds = melds.into_iter().map(Clause::Meld);
        melds.find(|&meld| state.leads_on(seat, meld))
    }

    fn discard(&self) -> Option<Clause> {
        let Policy { state, seat, .. } = *self;
        let melder = state.melder;
        let next = (seat + 1) % state.seats();
        let wanted = match self.counts_cards {
            true => Laid::of(melder, state.melds(next)).extensions(melder),
            false => CardSet::EMPTY,
        };
        let risk = FEEDING[usize::from(!state.players[next].call_stands)];
        let loose = Shape::of(melder, self.laid, self.hand).loose;
        let plain = self.hand - melder.jokers;
        [loose, plain - loose, self.hand - plain]
            .into_iter()
            .find_map(|cards| {
                let mut rated: SmallVec<[(i64, Card); 12]> = cards
                    .iter()
                    .map(|card| {
                        let harm = if wanted.contains(card) { risk } else { 0 };
                        (harm - self.promise(self.laid, self.hand - card), card)
                    })
                    .collect();
                rated.order_by(|it| it.0);
                let mut discards = rated.into_iter().map(|it| Clause::Discard(it.1));
                discards.find(|&it| state.allows(seat, it))
            })
    }
}
