//! B12: the points of a finished round.

use super::arrange::Demand;
use super::close::{CloseSearch, Features, RUN, STAND_IN};
use super::meld::class_of;
use super::{Arrangement, Close, Holding, Melder, Side, State, TopClose};
use crate::cards::{Card, CardSet};
use crate::rules::{Item, Reason, Seat};

impl TopClose {
    /// What its melds must have, and must not.
    fn features(self) -> (Features, Features) {
        match self {
            TopClose::JokerAndRun => (STAND_IN | RUN, 0),
            TopClose::JokerAndSets => (STAND_IN, RUN),
            TopClose::NoJoker => (0, STAND_IN),
        }
    }
}

impl Melder {
    /// What these cards cost their holder in no meld.
    pub(super) fn loose_cost(&self, cards: CardSet) -> i64 {
        let plain = if self.rules.loose_counts {
            self.value_of(cards - self.jokers)
        } else {
            0
        };
        plain
            + (cards & self.jokers)
                .iter()
                .map(|_| self.rules.penalty)
                .sum::<i64>()
    }

    /// The arrangement that scores best for a player who did not close.
    pub fn best_arrangement(&self, holding: &Holding) -> Arrangement {
        let best = self.arrange(
            holding,
            if self.rules.run_to_score {
                Demand::Run
            } else {
                Demand::Nothing
            },
        );
        best.unwrap_or_else(|| Arrangement {
            loose: holding.cards(),
            ..Arrangement::default()
        })
    }

    /// The best points for a close from the top, with an arrangement that earns them.
    fn top_close(&self, holding: &Holding) -> Option<(i64, Arrangement)> {
        let mut kinds = [
            TopClose::NoJoker,
            TopClose::JokerAndSets,
            TopClose::JokerAndRun,
        ];
        kinds.sort_by_key(|&kind| std::cmp::Reverse(self.rules.top[kind as usize]));
        kinds.into_iter().find_map(|kind| {
            let (needed, forbidden) = kind.features();
            let arrangement =
                CloseSearch::new(self, holding, forbidden).arrangement(holding.cards(), needed)?;
            Some((
                self.rules.top[kind as usize],
                Arrangement {
                    top_close: Some(kind),
                    ..arrangement
                },
            ))
        })
    }

    fn closing_points(&self, card: Card) -> i64 {
        self.rules.closing[if self.jokers.contains(card) {
            3
        } else {
            class_of(card.rank())
        }]
    }
}

impl State {
    /// Adds a player's points to `items`, and gives their cards as arranged.
    /// None, and nothing added, if the record does not show enough.
    pub fn score(&self, seat: Seat, items: &mut Vec<Item>) -> Option<Arrangement> {
        let (melder, holding) = (&self.melder, self.holding(seat));
        if !holding.is_known() {
            return None;
        }
        let mut award = Item::awarding(seat, items);
        let close = self.close.filter(|close| close.seat == seat);
        let arrangement = if let Some(Close {
            side: Side::Top, ..
        }) = close
        {
            let (points, arrangement) = melder.top_close(holding)?;
            award(Reason::TopClose, points, holding.cards());
            arrangement
        } else {
            let (arrangement, closing_card) = match close {
                Some(close) => {
                    let card = if melder.rules.face_down_scores {
                        close.face_down?
                    } else {
                        close.taken?
                    };
                    (melder.arrange(holding, Demand::AllMelded)?, Some(card))
                }
                None => (melder.best_arrangement(holding), None),
            };
            for meld in &arrangement.melds {
                award(Reason::Meld, meld.value, meld.cards);
            }
            if let Some(card) = closing_card {
                award(
                    Reason::ClosingCard,
                    melder.closing_points(card),
                    card.into(),
                );
            }
            arrangement
        };
        let plain = arrangement.loose - melder.jokers;
        award(Reason::Loose, -melder.loose_cost(plain), plain);
        for joker in arrangement.loose & melder.jokers {
            award(
                Reason::BurntJoker,
                -melder.loose_cost(joker.into()),
                joker.into(),
            );
        }
        for _ in 0..self.players[seat].jokers_thrown {
            award(Reason::JokerDiscard, -melder.rules.penalty, CardSet::EMPTY);
        }
        if self.fed_ceki == Some(seat) {
            let fed = self.close.and_then(|close| close.taken);
            award(
                Reason::FedCeki,
                -melder.rules.penalty,
                fed.into_iter().collect(),
            );
        }
        Some(arrangement)
    }
}
