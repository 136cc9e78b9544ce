//! B9 and B10: whether a player can close, and whether they are one card from it.

use super::close::{CloseSearch, SPARE};
use super::quick_check::{QuickCheck, Stranded, ranks_held_twice};
use crate::banting::{Fault, Holding, Melder};
use crate::cards::{Card, CardSet, Hand};
use crate::rules::Answer;

/// The most hidden cards, and the largest hand, for which every possible filling is tried.
const TRIED_IN_FULL: (usize, usize) = (2, 10);

impl Melder {
    /// Whether every known card of the player's can be melded.
    pub fn melds_all(&self, holding: &Holding) -> bool {
        CloseSearch::new(self, holding, 0).succeeds(holding.cards(), 0)
    }

    /// Whether every known card can be melded, with a base if the rules require one to close.
    pub fn closes(&self, holding: &Holding) -> bool {
        self.closes_easily(holding, false)
            || CloseSearch::new(self, holding, 0).succeeds(holding.cards(), self.needed_to_close())
    }

    /// Why a player with these cards cannot close, whatever their hidden ones are.
    pub fn bar_to_closing(&self, holding: &Holding, unseen: CardSet) -> Option<Fault> {
        let never = |question: fn(&Melder, &Holding) -> bool| {
            self.for_any_hidden(holding, unseen, 0, &|it| question(self, it)) == Answer::No
        };
        if !never(Melder::closes) {
            None
        } else if self.needed_to_close() == 0 || never(Melder::melds_all) {
            Some(Fault::CannotClose)
        } else {
            Some(Fault::CloseNeedsRun)
        }
    }

    /// Whether drawing some card that the player does not have would let them close.
    #[inline(always)]
    pub fn is_ready(&self, holding: &Holding, unseen: CardSet) -> Answer {
        if holding.is_known() {
            return self.open_hand_is_ready(holding).into();
        }
        self.for_any_hidden(holding, unseen, 1, &|holding| {
            self.open_hand_is_ready(holding)
        })
    }

    /// A quick test that is false only if no discard can leave the player ready.
    pub(crate) fn may_be_ready_after_a_discard(&self, holding: &Holding) -> bool {
        let stranded = || QuickCheck::new(self, holding).stranded(holding.cards());
        !holding.is_known() || stranded().may_close_after_a_draw(2)
    }

    /// A quick test that is false only if no card can go face down for a close.
    pub(crate) fn may_close(&self, holding: &Holding) -> bool {
        let stranded = || QuickCheck::new(self, holding).stranded(holding.cards());
        !holding.is_known() || stranded().may_close(1)
    }

    /// Those of `draws` with which a known hand could close.
    pub fn closing_draws(&self, holding: &Holding, draws: CardSet) -> CardSet {
        // The search lays only a held card face down.
        let any_will_do = self.closes(holding);
        let mut search = CloseSearch::new(self, holding, 0);
        let needed = SPARE | self.needed_to_close();
        let closes = |&draw: &_| any_will_do || search.succeeds(holding.cards() | draw, needed);
        (draws - holding.cards()).iter().filter(closes).collect()
    }

    fn open_hand_is_ready(&self, holding: &Holding) -> bool {
        let cards = holding.cards();
        let quick_check = QuickCheck::new(self, holding);
        let stranded = quick_check.stranded(cards);
        if !stranded.may_close_after_a_draw(1) {
            return false;
        }
        self.closes_easily(holding, true)
            || self.closes_after_some_draw(holding, quick_check, stranded)
    }

    /// Tries each draw that might help. The draws share one search, so that they share its memoized
    /// failures.
    #[inline(never)]
    fn closes_after_some_draw(
        &self,
        holding: &Holding,
        quick_check: QuickCheck<'_>,
        stranded: Stranded,
    ) -> bool {
        let cards = holding.cards();
        let mut search = None;
        let mut succeeds = |cards, needed| {
            let search =
                search.get_or_insert_with(|| CloseSearch::new(self, holding, 0).small_hand_first());
            search.succeeds(cards, needed | self.needed_to_close())
        };
        let helpful = quick_check.helpful_draws(stranded);
        let may_close = |&draw: &Card| quick_check.stranded(cards | draw).may_close(1);
        let jokers = self.joker_draws(cards) & helpful;
        let plain = self.plain_draws(holding, stranded) & helpful;
        let draws = jokers
            .iter()
            .chain(plain.iter().filter(|&draw| stranded.may_close_after(draw)));
        draws.filter(may_close).any(|draw| succeeds(cards | draw, SPARE))
            // With no joker to draw as the spare, any other card can go face down.
            || (cards.covers(self.jokers) && cards != CardSet::PACK && succeeds(cards, 0))
    }

    /// The jokers worth trying as a draw. They are interchangeable unless they could be natural in
    /// a run, so otherwise one is enough. A drawn joker can also be the face-down card.
    fn joker_draws(&self, cards: CardSet) -> CardSet {
        let missing = self.jokers - cards;
        let reach = if self.rules.joker_fills_gaps() {
            self.jokers.len()
        } else {
            1
        };
        let in_place = missing & self.near(cards, reach);
        if in_place.is_empty() {
            missing.first().into_iter().collect()
        } else {
            in_place
        }
    }

    /// The plain cards worth trying as a draw. One helps only if it melds, so it must share a rank
    /// with a held card or extend a sequence of them.
    fn plain_draws(&self, holding: &Holding, stranded: Stranded) -> CardSet {
        let cards = holding.cards();
        if self.rules.jokers_reach_far() && cards.meets(self.jokers) {
            return CardSet::PACK - self.jokers - cards;
        }
        let needy = if stranded.may_close(1) {
            cards
        } else {
            stranded.cards
        };
        let near = (self.beside(self.rows_from(needy, cards)) | CardSet::in_ranks(needy.ranks()))
            - self.jokers
            - cards;
        if stranded.has_jokers() {
            return near;
        }
        let thirds_of_runs =
            self.beside(cards & self.beside(cards)) | (self.above(cards) & self.below(cards));
        near & (thirds_of_runs
            | ranks_held_twice(cards)
            | CardSet::in_ranks(holding.laid_cards().ranks()))
    }

    /// Asks `question` of the hand with its hidden cards filled in, where that is quick.
    /// `to_come` is how many more cards the question itself adds.
    fn for_any_hidden(
        &self,
        holding: &Holding,
        unseen: CardSet,
        to_come: usize,
        question: &dyn Fn(&Holding) -> bool,
    ) -> Answer {
        let hand = holding.hand;
        if holding.is_spoiled {
            return Answer::CannotTell;
        }
        if hand.hidden == 0 {
            return question(holding).into();
        }
        if !QuickCheck::new(self, holding)
            .stranded(holding.cards())
            .may_close_with(hand.hidden + to_come)
        {
            return Answer::No;
        }
        if hand.hidden > TRIED_IN_FULL.0 || hand.len() > TRIED_IN_FULL.1 {
            return Answer::CannotTell;
        }
        let mut left = unseen;
        let mut agreed = None;
        for card in unseen {
            left -= card;
            if left.len() + 1 < hand.hidden {
                break;
            }
            let filled = Holding {
                hand: Hand {
                    known: hand.known | card,
                    hidden: hand.hidden - 1,
                },
                ..holding.clone()
            };
            let answer = self.for_any_hidden(&filled, left, to_come, question);
            if *agreed.get_or_insert(answer) != answer || answer == Answer::CannotTell {
                return Answer::CannotTell;
            }
        }
        agreed.unwrap_or(Answer::CannotTell)
    }
}
