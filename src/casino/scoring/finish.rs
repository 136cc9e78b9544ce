//! C15: who has won the game.

use smallvec::SmallVec;

use super::score::{Takings, is_for_a_card};
use crate::cards::{CardSet, Suit};
use crate::casino::settings::Finish;
use crate::casino::{Rules, State};
use crate::rules::{Item, Reason, Seat, Sum, sole_best, winner_at};
use crate::sorting::OrderBy;

/// The order in which points are counted out. The aces go by suit, in `ACE_ORDER`.
const COUNTING_ORDER: [&[Reason]; 7] = [
    &[Reason::MostCards],
    &[Reason::MostSpades, Reason::EachSpade, Reason::JackOfSpades],
    &[Reason::BigCasino],
    &[Reason::LittleCasino],
    &[Reason::Ace],
    &[Reason::Sweep],
    &[Reason::LastTake],
];
const ACE_ORDER: [Suit; 4] = [Suit::Spades, Suit::Clubs, Suit::Hearts, Suit::Diamonds];

/// The sort key for counting out. Items with equal keys are counted at the same time.
fn place_in_the_count(item: &Item) -> (Option<usize>, Option<usize>) {
    let is_its_suit =
        |&suit: &Suit| item.reason == Reason::Ace && item.cards.meets(CardSet::of_suit(suit));
    (
        COUNTING_ORDER
            .iter()
            .position(|it| it.contains(&item.reason)),
        ACE_ORDER.iter().position(is_its_suit),
    )
}

impl Rules {
    /// The sides that can have won, going by the totals alone. If there are several, the round's
    /// cards decide.
    pub fn contenders(&self, totals: &[i64]) -> SmallVec<[Seat; 4]> {
        let totals = &totals[..self.sides(totals.len())];
        let highest = totals.iter().copied().max().unwrap_or_default();
        let needed = match self.finish {
            Finish::Highest => return winner_at(self.target, totals).into_iter().collect(),
            Finish::Spades => self.target.max(highest),
            Finish::CountOut | Finish::AtOnce => self.target,
        };
        (0..totals.len())
            .filter(|&it| totals[it] >= needed)
            .collect()
    }

    /// Adds the items to the totals in counting order, and returns the first side to be the sole
    /// leader at or above the target.
    pub(crate) fn count_out(&self, mut totals: Vec<i64>, mut items: Vec<Item>) -> Option<Seat> {
        items.order_by(place_in_the_count);
        let mut steps = items.chunk_by(|a, b| place_in_the_count(a) == place_in_the_count(b));
        steps.find_map(|step| {
            step.iter().for_each(|it| totals[it.seat] += it.points);
            winner_at(self.target, &totals)
        })
    }

    /// Whether a take of these cards could end the game in mid-round.
    #[inline]
    pub(crate) fn may_win_at_once(&self, taken: CardSet) -> bool {
        self.finish == Finish::AtOnce && taken.meets(self.scoring_cards())
    }

    /// Whether the totals show that the game is over, whoever has won.
    pub fn ends_at(&self, totals: &[i64]) -> bool {
        // Only sweeps and `each_spade` points can go to several sides in one step of the count.
        // Without them, one side must have reached the target first.
        let someone_is_first = self.sweep_points == 0
            && (self.finish == Finish::AtOnce
                || (self.finish == Finish::CountOut && !self.each_spade));
        winner_at(self.target, &totals[..self.sides(totals.len())]).is_some()
            || (someone_is_first && totals.iter().any(|&it| it >= self.target))
    }
}

impl State<'_> {
    /// Under `finish=at_once`, the side that the cards taken so far bring to the target.
    #[cold]
    pub(crate) fn winner_at_once(&self) -> Option<Seat> {
        winner_at(self.rules.target, &self.totals_with_cards_taken()?)
    }

    /// Each side's total, with the scoring cards that it has taken so far.
    fn totals_with_cards_taken(&self) -> Option<SmallVec<[i64; 4]>> {
        let totals = &self.standing.totals?[..self.rules.sides(self.seats)];
        let with_cards = |(side, &total): (Seat, &i64)| {
            let mut sum = Sum(total);
            let takings = Takings::of(self.won_by_side(side).cards);
            self.rules.award_cards(side, &takings, &mut sum);
            sum.0
        };
        Some(totals.iter().enumerate().map(with_cards).collect())
    }

    /// Whether enough is known of the earlier rounds to tell who has won in this one.
    pub fn can_decide(&self) -> bool {
        self.rules.finish == Finish::Spades
            || (self.standing.totals.is_some() && self.standing.are_stakes_known(self.rules))
    }

    /// The side among several `contenders` that this finished round makes the winner, if any.
    pub fn decide_between(&self, contenders: &[Seat]) -> Option<Seat> {
        match self.rules.finish {
            Finish::Highest => None,
            Finish::Spades => {
                let spades = |&side: &Seat| self.counted_for(Reason::MostSpades, side).len();
                sole_best(contenders.iter().map(spades)).map(|at| contenders[at])
            }
            Finish::CountOut | Finish::AtOnce => self.won_at_once.or_else(|| self.count_out()),
        }
    }

    fn count_out(&self) -> Option<Seat> {
        let sides = self.rules.sides(self.seats);
        let mut items = self.score();
        items.retain(|item| item.seat < sides);
        let mut totals = self.standing.totals?[..sides].to_vec();
        if self.rules.finish == Finish::AtOnce {
            totals = self.totals_with_cards_taken()?.into_vec();
            items.retain(|item| !is_for_a_card(item.reason));
            // Only the cards that were left on the table have still to be counted.
            if let Some(last) = self.last_taker {
                let side = self.rules.side_of(last);
                self.rules
                    .award_cards(side, &Takings::of(self.table()), &mut items);
            }
        }
        self.rules.count_out(totals, items)
    }
}
