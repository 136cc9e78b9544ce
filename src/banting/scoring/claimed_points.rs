//! B12: whether some round could give all its players the points that are claimed for them. Without
//! the cards only bounds can be checked: one player closes, and the pack is worth only so much.

use crate::banting::meld::class_of;
use crate::banting::settings::{Fine, FromTheTop, Jokers};
use crate::banting::{Rules, Side};
use crate::cards::CardSet;
use crate::rules::Impossible;

/// How a round may have ended for one of its players.
#[derive(Clone, Copy, PartialEq)]
enum Closer {
    FromTheTop(usize),
    FromTheBottom(usize),
}

/// What the record notes about one player's round, apart from the points.
#[derive(Clone, Copy, Default)]
pub(crate) struct PlayerRemarks {
    pub close: Option<Side>,
    pub has_fed_a_ceki: bool,
    pub jokers_thrown: i64,
}

impl Rules {
    /// Checks that each player's remarks fit their own points and the other players' remarks.
    pub fn check_told(
        &self,
        told: &[PlayerRemarks],
        points: &[Option<i64>],
    ) -> Result<(), Impossible> {
        let closer = told.iter().position(|it| it.close.is_some());
        let feeder = told.iter().position(|it| it.has_fed_a_ceki);
        let is_from_the_top = closer.is_some_and(|it| told[it].close == Some(Side::Top));
        for (seat, own) in told.iter().enumerate() {
            let is_a_second = (own.close.is_some() && closer != Some(seat))
                || (own.has_fed_a_ceki
                    && (feeder != Some(seat) || closer == Some(seat) || is_from_the_top));
            if is_a_second
                || points[seat].is_some_and(|it| !self.may_score_as_told(*own, it, told.len()))
            {
                return Err(Impossible::NotAsTold(seat));
            }
        }
        Ok(())
    }

    fn may_score_as_told(&self, told: PlayerRemarks, points: i64, seats: usize) -> bool {
        let least_of = |fine| self.values_of(fine).into_iter().min().unwrap_or(0);
        let fines = told.jokers_thrown * least_of(self.thrown)
            + i64::from(told.has_fed_a_ceki) * least_of(self.fed);
        let of_a_hand = self.worth_of(self.most_cards(seats));
        match told.close {
            Some(Side::Top) => {
                self.may_close_from_the_top_with(points) && points + fines <= highest(&self.top)
            }
            Some(Side::Bottom) => {
                // An unrecorded joker discard may have cancelled out the points of the close.
                let lowest = |numbers: &[i64]| numbers.iter().copied().min().unwrap_or(0);
                let least = self.hand * lowest(&self.values) + lowest(&self.closing);
                let may_have_thrown =
                    told.jokers_thrown > 0 || points + least_of(self.thrown) >= least && points < 0;
                points + fines <= of_a_hand + highest(&self.closing)
                    && (points >= least || may_have_thrown)
            }
            None => fines == 0 || points + fines <= of_a_hand,
        }
    }

    /// Checks that some round could give these points. `points` has one entry for each player,
    /// which is `None` if nothing is claimed.
    pub fn check_points(&self, points: &[Option<i64>]) -> Result<(), Impossible> {
        let seats = points.len();
        let least = self.least_points(seats);
        if let Some(seat) = points.iter().position(|it| it.is_some_and(|it| it < least)) {
            return Err(Impossible::TooLow(seat, least));
        }
        let limits = Limits {
            of_a_hand: self.worth_of(self.most_cards(seats)),
            of_the_pack: self.worth_of(self.cards_in_play()),
        };
        // A round that nobody closes is within the bounds of a close from the bottom.
        let mut closers =
            (0..seats).flat_map(|it| [Closer::FromTheBottom(it), Closer::FromTheTop(it)]);
        if closers.any(|closer| self.may_end_so(closer, points, limits)) {
            Ok(())
        } else {
            Err(Impossible::Together)
        }
    }

    fn may_end_so(&self, closer: Closer, points: &[Option<i64>], limits: Limits) -> bool {
        let mut of_all = 0;
        for (seat, points) in points.iter().enumerate() {
            let Some(points) = *points else {
                continue;
            };
            let from_cards = match closer {
                Closer::FromTheTop(it)
                    if it == seat && self.may_close_from_the_top_with(points) =>
                {
                    0
                }
                Closer::FromTheTop(it) if it == seat => return false,
                Closer::FromTheTop(_) if !self.others_score_after_top && points > 0 => {
                    return false;
                }
                Closer::FromTheBottom(it) if it == seat => points - highest(&self.closing),
                _ => points,
            };
            if from_cards > limits.of_a_hand {
                return false;
            }
            of_all += from_cards.max(0);
        }
        of_all <= limits.of_the_pack
    }

    /// Whether a close from the top can give these points, after any number of penalties for
    /// discarded jokers.
    fn may_close_from_the_top_with(&self, points: i64) -> bool {
        let fines = self.values_of(self.thrown);
        let fits = |&top: &i64| {
            let is_paid = |&fine: &i64| top > points && (top - points).checked_rem(fine) == Some(0);
            top == points || (self.jokers != Jokers::None && fines.iter().any(is_paid))
        };
        self.from_the_top != FromTheTop::Never && self.top.iter().any(fits)
    }

    /// What a penalty may cost.
    fn values_of(&self, fine: Fine) -> Vec<i64> {
        match fine {
            Fine::Common => vec![self.penalty],
            Fine::Points(points) => vec![points],
            Fine::Card => self.closing.to_vec(),
        }
    }

    /// The most cards that one player can end with. Each of the others keeps at least as many as
    /// were dealt.
    fn most_cards(&self, seats: usize) -> usize {
        let of_others = seats.saturating_sub(1) * self.hand_size();
        self.cards_in_play().saturating_sub(of_others)
    }

    fn joker_count(&self) -> usize {
        match self.jokers {
            Jokers::None => 0,
            _ => 4 - self.cards_turned_up(),
        }
    }

    /// An upper bound on the value of this many cards, counting each joker at the highest card
    /// value.
    fn worth_of(&self, cards: usize) -> i64 {
        let pack = CardSet::PACK
            .iter()
            .map(|it| self.values[class_of(it.rank())]);
        let jokers = std::iter::repeat_n(highest(&self.values), self.joker_count());
        let mut values: Vec<i64> = pack.chain(jokers).collect();
        values.sort_unstable();
        values.iter().rev().take(cards).sum()
    }

    /// A lower bound on a round's points: every card loose, every joker burnt, a fed ceki, and a
    /// joker discarded in every turn. Each turn draws a card or melds one, which limits the number
    /// of turns.
    fn least_points(&self, seats: usize) -> i64 {
        let cost = |fine| highest(&self.values_of(fine));
        let turns = (2 * self.cards_in_play()).div_ceil(seats.max(1));
        let thrown = if self.joker_count() > 0 { turns } else { 0 };
        -self.worth_of(self.most_cards(seats))
            - self.joker_count() as i64 * cost(self.burnt)
            - thrown as i64 * cost(self.thrown)
            - cost(self.fed)
    }
}

/// The most that melded cards can be worth.
#[derive(Clone, Copy)]
struct Limits {
    of_a_hand: i64,
    of_the_pack: i64,
}

fn highest(numbers: &[i64]) -> i64 {
    numbers.iter().copied().max().unwrap_or(0)
}
