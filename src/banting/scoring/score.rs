//! B12: the points of a finished round.

use crate::banting::search::close::{CloseSearch, Features, RUN, STAND_IN};
use crate::banting::search::placements::Demand;
use crate::banting::settings::RunToScore;
use crate::banting::{Arrangement, Holding, Melder, State, TopClose};
use crate::cards::CardSet;
use crate::rules::{Item, Reason, Seat};
use crate::sorting::OrderBy;

/// The step limit for scoring one hand whose jokers can go almost anywhere. Even a hand of the
/// whole pack takes fewer steps, unless jokers are laid in runs.
pub(crate) const EFFORT_FOR_A_SCORE: u64 = 100_000;

/// A hand has too many arrangements to find the best in good time.
pub(crate) struct TooManyArrangements;

impl TopClose {
    /// The features that the melds of this kind of close must have, and those that they must not.
    fn features(self) -> (Features, Features) {
        match self {
            TopClose::JokerAndRun => (STAND_IN | RUN, 0),
            TopClose::JokerAndSets => (STAND_IN, RUN),
            TopClose::NoJoker => (0, STAND_IN),
        }
    }
}

impl Melder {
    /// The arrangement that scores best for a player who did not close.
    pub fn best_arrangement(&self, holding: &Holding) -> Arrangement {
        let demand = Demand {
            base: self.rules.run_to_score != RunToScore::Nobody,
            all_melded: false,
        };
        self.arrange(holding, demand)
            .unwrap_or_else(|| Arrangement {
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
        kinds.order_by(|&kind| std::cmp::Reverse(self.rules.top[kind as usize]));
        kinds.into_iter().find_map(|kind| {
            let (needed, forbidden) = kind.features();
            let needed = needed | self.needed_to_close();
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
}

impl State<'_> {
    /// Whether a player's points go by a closing card that the record does not name.
    pub fn lacks_the_closing_card(&self, seat: Seat) -> bool {
        let is_closer = self.close.is_some_and(|close| close.seat == seat);
        let earns_by_it = is_closer && self.top_closer().is_none();
        (earns_by_it && self.closing_card().is_none()) || self.fed_cost(seat).is_none()
    }

    /// Who has closed for the points of a close from the top.
    pub fn top_closer(&self) -> Option<Seat> {
        let close = self.close?;
        self.scores_from_the_top(close.seat, close.side)
            .then_some(close.seat)
    }

    /// False for the other players after a close from the top, under `top_others=zero`.
    pub fn do_cards_score(&self, seat: Seat) -> bool {
        self.rules().others_score_after_top || self.top_closer().is_none_or(|closer| closer == seat)
    }

    /// Adds a player's points to `items`, and returns the arrangement of their cards. Returns
    /// `None`, and adds nothing, if the record does not show enough.
    pub fn score(&self, seat: Seat, items: &mut impl Extend<Item>) -> Option<Arrangement> {
        let fed_cost = self.fed_cost(seat)?;
        let arrangement = if self.do_cards_score(seat) {
            self.score_cards(seat, items)?
        } else {
            self.melder.best_arrangement(&self.holding(seat))
        };
        let mut award = Item::awarding(seat, items);
        for _ in 0..self.players[seat].jokers_thrown {
            award(
                Reason::JokerDiscard,
                -self.melder.thrown_cost(),
                CardSet::EMPTY,
            );
        }
        let fed = self.close.and_then(|close| close.taken);
        award(Reason::FedCeki, -fed_cost, fed.into_iter().collect());
        Some(arrangement)
    }

    /// As [`State::score`], with a limit on the work where the settings put no bound on it.
    pub fn score_in_good_time(
        &self,
        seat: Seat,
        items: &mut Vec<Item>,
    ) -> Result<Option<Arrangement>, TooManyArrangements> {
        if !self.melder.has_many_joker_melds(self.holding(seat).cards()) {
            return Ok(self.score(seat, items));
        }
        let earlier_items = items.len();
        let score = || self.score(seat, items);
        if let Some(arrangement) = self.melder.effort.within(EFFORT_FOR_A_SCORE, score) {
            return Ok(arrangement);
        }
        items.truncate(earlier_items);
        Err(TooManyArrangements)
    }

    fn score_cards(&self, seat: Seat, items: &mut impl Extend<Item>) -> Option<Arrangement> {
        let melder = self.melder;
        let holding = &self.holding(seat);
        if !holding.is_known() {
            return None;
        }
        let mut award = Item::awarding(seat, items);
        if self.top_closer() == Some(seat) {
            let (points, arrangement) = melder.top_close(holding)?;
            award(Reason::TopClose, points, holding.cards());
            return Some(arrangement);
        }
        let (arrangement, closing_card) = if self.close.is_some_and(|close| close.seat == seat) {
            let demand = Demand {
                base: melder.needed_to_close() != 0,
                all_melded: true,
            };
            let card = self.closing_card()?;
            (melder.arrange(holding, demand)?, Some(card))
        } else {
            (melder.best_arrangement(holding), None)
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
        let plain = arrangement.loose - melder.jokers;
        award(Reason::Loose, -melder.loose_cost(plain), plain);
        for joker in arrangement.loose & melder.jokers {
            award(Reason::BurntJoker, -melder.burnt_cost(), joker.into());
        }
        Some(arrangement)
    }
}
