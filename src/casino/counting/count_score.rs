//! C14 and C15 for a round that is known by its counts. The points themselves are decided in
//! `score.rs`, as for a round that is played.

use std::ops::RangeInclusive;

use super::side_count::{ACES, number_in};
use crate::cards::{Card, CardSet};
use crate::casino::scoring::score::{SPADES, Takings, is_for_a_card};
use crate::casino::settings::Finish;
use crate::casino::{Counted, Estimate, Lack, Prize, RoundCount, Ties, Unawarded};
use crate::rules::{Answer, Item, Reason, Seat, points_of, winner_at};

impl RoundCount {
    /// What a side has won. Anything uncertain goes against it under `Estimate::Least`, and in its
    /// favour under `Estimate::Most`. `aces` are placeholders for the aces that it counts without
    /// naming them.
    fn takings(&self, side: Seat, estimate: Estimate, aces: CardSet) -> Takings {
        let count = &self.sides[side];
        let has = |prize| match estimate {
            Estimate::Least => self.has(side, prize) == Answer::Yes,
            Estimate::Most => self.has(side, prize) != Answer::No,
        };
        let special = self.rules.special_cards();
        let special: CardSet = special.filter(|&it| has(Prize::Card(it))).collect();
        let sweeps = self.sides.iter().map(|it| it[Counted::Sweeps].least);
        Takings {
            cards: count.named | special | aces,
            spades: self.number(side, Counted::Spades, estimate).into(),
            has_most: Counted::MAJORITIES.map(|what| has(Prize::Most(what))),
            counted_sweeps: count[Counted::Sweeps].least.into(),
            fewest_sweeps: sweeps.min().unwrap_or(0).into(),
            last_take: has(Prize::LastTake).then_some(CardSet::EMPTY),
            has_ended_early: self.won_at_once.is_some(),
            ..Takings::default()
        }
    }

    fn number(&self, side: Seat, what: Counted, estimate: Estimate) -> i32 {
        let bounds = self.sides[side][what];
        match estimate {
            Estimate::Least => bounds.least,
            Estimate::Most => bounds.most.min(what.in_the_pack().unwrap_or(i32::MAX)),
        }
    }

    fn unnamed_aces(&self, side: Seat, estimate: Estimate) -> usize {
        let named = number_in(self.sides[side].named, Counted::Aces);
        (self.number(side, Counted::Aces, estimate) - named) as usize
    }

    fn items_with(&self, seat: Seat, estimate: Estimate, aces: CardSet) -> Vec<Item> {
        let takings = self.takings(self.rules.side_of(seat), estimate, aces);
        let mut items = Vec::new();
        self.rules
            .award(seat, &takings, &self.standing, estimate, &mut items);
        items
    }

    /// A player's score items, marked so that they show no card or number that the counts do not
    /// give.
    fn estimated_items(&self, seat: Seat, estimate: Estimate) -> Vec<Item> {
        let side = self.rules.side_of(seat);
        let count = &self.sides[side];
        let stand_ins = (ACES - count.named).iter();
        let stand_ins: CardSet = stand_ins.take(self.unnamed_aces(side, estimate)).collect();
        let mut items = self.items_with(seat, estimate, stand_ins);
        for item in &mut items {
            let (what, cards) = match item.reason {
                Reason::MostCards => (Counted::Cards, count.named),
                Reason::MostSpades | Reason::EachSpade => (Counted::Spades, count.named & SPADES),
                _ => {
                    item.unsuited = item.cards & stand_ins;
                    continue;
                }
            };
            item.count = count[what].known().unwrap_or(0) as u8;
            let are_all_named = cards.len() == usize::from(item.count);
            item.cards = if are_all_named { cards } else { CardSet::EMPTY };
        }
        items
    }

    /// The score items that a player is certain to get.
    pub fn items(&self, seat: Seat) -> Vec<Item> {
        self.estimated_items(seat, Estimate::Least)
    }

    /// The least and the most that a player has scored.
    pub fn points(&self, seat: Seat) -> RangeInclusive<i64> {
        let points = |estimate| points_of(seat, &self.estimated_items(seat, estimate));
        points(Estimate::Least)..=points(Estimate::Most)
    }

    /// The points that came with a side's cards as they were taken.
    pub(crate) fn sure_points_of_cards(&self, side: Seat) -> i64 {
        let mut items = self.items(side);
        items.retain(|item| is_for_a_card(item.reason));
        points_of(side, &items)
    }

    /// The missing facts that would settle the uncertain points. The list is empty if whole
    /// `counts` lines of more players are needed instead.
    pub fn lacks(&self) -> Vec<Lack> {
        let is_early = self.won_at_once.is_some();
        let sides = || 0..self.sides.len();
        if self.sides.iter().filter(|it| it.is_open).count() > usize::from(!is_early) {
            return Vec::new();
        }
        let is_open = |prize| sides().any(|side| self.has(side, prize) == Answer::CannotTell);
        let stakes = [self.rules.cards_points, self.rules.spades_points];
        let mut lacks = Vec::new();
        for (what, stake) in Counted::MAJORITIES.into_iter().zip(stakes) {
            let scores_each = what == Counted::Spades && self.rules.each_spade;
            let is_unknown = self.sides.iter().any(|it| it[what].known().is_none());
            if (scores_each && is_unknown)
                || (stake != 0 && !is_early && is_open(Prize::Most(what)))
            {
                lacks.push(Lack::Number(what));
            }
        }
        let cards = self.rules.special_cards();
        lacks.extend(
            cards
                .filter(|&it| is_open(Prize::Card(it)))
                .map(Lack::Holder),
        );
        lacks
    }

    fn is_tied(&self, what: Counted) -> Option<bool> {
        let answers = (0..self.sides.len()).map(|side| self.has(side, Prize::Most(what)));
        match answers.max()? {
            Answer::Yes => Some(false),
            Answer::No => Some(true),
            Answer::CannotTell => None,
        }
    }

    /// Whether most cards and most spades are tied. Returns `None` unless both answers are known.
    pub fn ties(&self) -> Option<Ties> {
        let [cards, spades] = Counted::MAJORITIES.map(|what| self.is_tied(what));
        Some([cards?, spades?])
    }

    pub fn unawarded(&self) -> Vec<Unawarded> {
        if self.won_at_once.is_some() {
            return vec![Unawarded::TheRest];
        }
        let tied_at = Counted::MAJORITIES.map(|what| {
            let highest = self.sides.iter().map(|it| it[what].least as usize).max();
            if self.is_tied(what) == Some(true) {
                highest
            } else {
                None
            }
        });
        let has_sweeps = self.sides.iter().any(|it| it[Counted::Sweeps].least > 0);
        self.rules.unawarded(&self.standing, tied_at, has_sweeps)
    }

    /// Each result that the counts allow where several `contenders` have reached the target: a
    /// winner, or None if play goes on.
    pub fn possible_winners(&self, contenders: &[Seat]) -> Vec<Option<Seat>> {
        let anyone = || contenders.iter().copied().map(Some).collect();
        let mut winners = match self.rules.finish {
            _ if self.won_at_once.is_some() => vec![self.won_at_once],
            Finish::Highest => vec![None],
            Finish::Spades => self.by_most_spades(contenders),
            Finish::CountOut | Finish::AtOnce => self.counted_out().unwrap_or_else(anyone),
        };
        winners.sort_unstable();
        winners.dedup();
        winners
    }

    fn by_most_spades(&self, contenders: &[Seat]) -> Vec<Option<Seat>> {
        if let Some(claimant) = self.claimant(Prize::Most(Counted::Spades))
            && contenders.contains(&claimant)
        {
            return vec![Some(claimant)];
        }
        let spades = |side: Seat| self.sides[side][Counted::Spades];
        let may_lead = |&side: &Seat| {
            let mut rivals = contenders.iter().filter(|&&it| it != side);
            rivals.all(|&it| spades(it).least < spades(side).most)
        };
        let highest = contenders.iter().map(|&it| spades(it).least).max();
        let at_the_top = contenders
            .iter()
            .filter(|&&it| Some(spades(it).most) >= highest);
        let tie = (at_the_top.count() > 1).then_some(None);
        let leaders = contenders.iter().copied().filter(may_lead).map(Some);
        leaders.chain(tie).collect()
    }

    /// Counts the points out in order (`finish=count_out` or `at_once`), and returns the winner for
    /// each way to assign the unnamed aces. Returns `None` if any points or totals are uncertain.
    fn counted_out(&self) -> Option<Vec<Option<Seat>>> {
        let sides = 0..self.sides.len();
        let totals = &self.standing.totals?[sides.clone()];
        let is_known = |points: RangeInclusive<i64>| points.start() == points.end();
        if !sides.clone().all(|side| is_known(self.points(side))) {
            return None;
        }
        let mut winners = Vec::new();
        for aces in self.ways_to_share_the_aces() {
            let of_side = |side| self.items_with(side, Estimate::Least, aces[side]);
            let items: Vec<Item> = sides.clone().flat_map(of_side).collect();
            if self.rules.finish == Finish::CountOut {
                winners.push(self.rules.count_out(totals.to_vec(), items));
                continue;
            }
            // Cards count as they are taken, but a count does not tell which were left on the
            // table. They may be none of the last taker's, or all.
            let may_be_last = |&side: &Seat| self.has(side, Prize::LastTake) != Answer::No;
            for leftovers_of in sides.clone().filter(may_be_last).map(Some).chain([None]) {
                let is_taken =
                    |it: &Item| is_for_a_card(it.reason) && Some(it.seat) != leftovers_of;
                let (taken, rest): (Vec<Item>, Vec<Item>) =
                    items.iter().partition(|it| is_taken(it));
                let mut totals = totals.to_vec();
                taken.iter().for_each(|it| totals[it.seat] += it.points);
                let at_once = winner_at(self.rules.target, &totals);
                winners.push(at_once.or_else(|| self.rules.count_out(totals, rest)));
            }
        }
        Some(winners)
    }

    /// Each way to give every side the aces that it counts and does not name.
    fn ways_to_share_the_aces(&self) -> Vec<[CardSet; 4]> {
        let named: CardSet = self.sides.iter().map(|side| side.named).collect();
        let give = |ways: Vec<[CardSet; 4]>, ace: Card| {
            let mut longer = Vec::new();
            for way in ways {
                for side in 0..self.sides.len() {
                    if way[side].len() < self.unnamed_aces(side, Estimate::Least) {
                        let mut way = way;
                        way[side] |= ace;
                        longer.push(way);
                    }
                }
            }
            longer
        };
        (ACES - named).iter().fold(vec![[CardSet::EMPTY; 4]], give)
    }
}
