//! B9 and B10: whether a player can close, and whether they are one card from it.

use super::arrange::{Goal, SPARE, Search};
use super::stranded::Glance;
use super::{Holding, Melder};
use crate::cards::{CardSet, Hand};
use crate::rules::Answer;

/// Up to this many hidden cards, in a hand no larger than this, every possibility is tried.
const TRIED_IN_FULL: (usize, usize) = (2, 10);

impl Melder {
    /// Whether every known card of the player's but `face_down` can be melded.
    pub fn melds_all(&self, holding: &Holding, face_down: CardSet) -> bool {
        Glance::new(self, holding).stranded(holding.hand.known - face_down).may_close(0)
            && Search::new(self, holding, Goal::AnyClose, 0).find(holding.cards() - face_down, 0).is_some()
    }

    /// Whether the player may be able to close with `face_down`, whatever their hidden cards are.
    pub(super) fn can_close(&self, holding: &Holding, face_down: CardSet, unseen: CardSet) -> Answer {
        let rest = Holding { hand: holding.hand.without(face_down), ..holding.clone() };
        self.for_any_hidden(&rest, unseen, 0, &|holding| self.melds_all(holding, CardSet::EMPTY))
    }

    /// Whether drawing some card that the player does not have would let them close.
    pub fn is_ready(&self, holding: &Holding, unseen: CardSet) -> Answer {
        self.for_any_hidden(holding, unseen, 1, &|holding| self.open_hand_is_ready(holding))
    }

    /// One search serves every draw, since all of them meet the same cards left.
    fn open_hand_is_ready(&self, holding: &Holding) -> bool {
        let (hand, cards) = (holding.hand.known, holding.cards());
        let glance = Glance::new(self, holding);
        let stranded = glance.stranded(hand);
        if !stranded.may_close_with(1) {
            return false;
        }
        // A plain card helps only next to a card or with its rank; a joker also serves as the spare.
        let needy = if stranded.may_close(1) { cards } else { stranded.cards };
        let bridged = needy | (self.beside(needy) & cards);
        let draws = (self.beside(bridged) | CardSet::in_ranks(needy.ranks())) - self.jokers;
        let mut search = Search::new(self, holding, Goal::AnyClose, 0);
        let mut draws = (self.jokers - cards).iter().chain(draws - cards);
        draws.any(|draw| glance.stranded(hand | draw).may_close(1) && search.find(cards | draw, SPARE).is_some())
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
        if !Glance::new(self, holding).stranded(hand.known).may_close_with(hand.hidden + to_come) {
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
            let filled =
                Holding { hand: Hand { known: hand.known | card, hidden: hand.hidden - 1 }, ..holding.clone() };
            let answer = self.for_any_hidden(&filled, left, to_come, question);
            if *agreed.get_or_insert(answer) != answer || answer == Answer::CannotTell {
                return Answer::CannotTell;
            }
        }
        agreed.unwrap_or(Answer::CannotTell)
    }
}
