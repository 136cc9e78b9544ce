//! B12: the points of a finished round.

use super::arrange::{Features, Goal, RUN, STAND_IN, Search, Worth};
use super::meld::class_of;
use super::stranded::Glance;
use super::{Arrangement, Close, Holding, Melder, Side, State};
use crate::cards::{Card, CardSet};
use crate::rules::{Item, Reason, Seat};

/// What each kind of top close needs and must not have, in the order of the setting `top`.
const TOP_CLOSES: [(Features, Features); 3] = [(STAND_IN | RUN, 0), (STAND_IN, RUN), (0, STAND_IN)];

impl Melder {
    /// What these cards cost their holder in no meld.
    pub(super) fn loose_cost(&self, cards: CardSet) -> i64 {
        let plain = if self.rules.loose_counts { self.value_of(cards - self.jokers) } else { 0 };
        plain + (cards & self.jokers).len() as i64 * self.rules.penalty
    }

    fn arrange(
        &self,
        holding: &Holding,
        goal: Goal,
        needed: Features,
        forbidden: Features,
    ) -> Option<(Worth, Arrangement)> {
        let cards = holding.cards();
        let stranded = Glance::new(self, holding).stranded(holding.hand.known);
        let hopeless = match goal {
            Goal::BestPoints if cards.meets(self.jokers) => stranded.lonely,
            Goal::BestPoints => stranded.cards,
            _ => CardSet::EMPTY,
        };
        let mut search = Search::new(self, holding, goal, forbidden);
        let found = search.find(cards - hopeless, needed)?;
        Some(((found.worth.0 - self.loose_cost(hopeless), found.worth.1), search.arrangement(found, cards)))
    }

    /// The arrangement that scores best for a player who did not close.
    pub fn best_arrangement(&self, holding: &Holding) -> Arrangement {
        let needed = if self.rules.run_to_score { RUN } else { 0 };
        let best = self.arrange(holding, Goal::BestPoints, needed, 0);
        best.map_or_else(|| Arrangement { loose: holding.cards(), ..Arrangement::default() }, |(_, best)| best)
    }

    /// The best points for a close from the top, with an arrangement that earns them.
    fn top_close(&self, holding: &Holding) -> Option<(i64, Arrangement)> {
        let kinds = TOP_CLOSES.iter().zip(self.rules.top).filter_map(|(&(needed, forbidden), points)| {
            self.arrange(holding, Goal::AnyClose, needed, forbidden).map(|(_, arrangement)| (points, arrangement))
        });
        kinds.max_by_key(|&(points, _)| points)
    }

    fn closing_points(&self, card: Card) -> i64 {
        self.rules.closing[if self.jokers.contains(card) { 3 } else { class_of(card.rank()) }]
    }
}

impl State {
    /// Adds a player's points to `items`, and gives their cards as arranged.
    /// None, and nothing added, if the record does not show enough.
    pub fn score(&self, seat: Seat, items: &mut Vec<Item>) -> Option<Arrangement> {
        let (melder, holding) = (&self.melder, self.holding(seat));
        if holding.hand.hidden > 0 || holding.is_spoiled {
            return None;
        }
        let mut award = |reason, points, cards| {
            if points != 0 {
                items.push(Item { seat, reason, points, cards });
            }
        };
        let close = self.close.filter(|close| close.seat == seat);
        let arrangement = if let Some(Close { side: Side::Top, .. }) = close {
            let (points, arrangement) = melder.top_close(holding)?;
            award(Reason::TopClose, points, holding.cards());
            arrangement
        } else {
            let (arrangement, closing_card) = match close {
                Some(close) => {
                    let card = if melder.rules.face_down_scores { close.face_down } else { close.taken? };
                    (melder.arrange(holding, Goal::BestClose, 0, 0)?.1, Some(card))
                }
                None => (melder.best_arrangement(holding), None),
            };
            for meld in &arrangement.melds {
                award(Reason::Meld, meld.value, meld.cards);
            }
            if let Some(card) = closing_card {
                award(Reason::ClosingCard, melder.closing_points(card), card.into());
            }
            arrangement
        };
        let plain = arrangement.loose - melder.jokers;
        award(Reason::Loose, -melder.loose_cost(plain), plain);
        for joker in arrangement.loose & melder.jokers {
            award(Reason::BurntJoker, -melder.loose_cost(joker.into()), joker.into());
        }
        for _ in 0..self.players[seat].jokers_thrown {
            award(Reason::JokerDiscard, -melder.rules.penalty, CardSet::EMPTY);
        }
        if self.fed_ceki == Some(seat) {
            let fed = self.close.and_then(|close| close.taken);
            award(Reason::FedCeki, -melder.rules.penalty, fed.into_iter().collect());
        }
        Some(arrangement)
    }
}
