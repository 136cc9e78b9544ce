//! A round's counts together: whether they make one pack, and what follows from them.

use arrayvec::ArrayVec;

use super::side_count::{SPECIAL_CARDS, SideCount};
use crate::cards::{Card, CardSet};
use crate::casino::{Count, Counted, Miscount, Prize, Rules, Standing, State};
use crate::rules::{Answer, Seat};

/// One player's `counts` line, with the cards that it names.
pub(crate) type CountLine = (Seat, Count, CardSet);

#[derive(Clone, Debug)]
pub(crate) struct RoundCount {
    pub(crate) rules: Rules,
    pub(crate) standing: Standing,
    pub(crate) sides: ArrayVec<SideCount, 4>,
    /// Under `finish=at_once`, the side whose take has ended the game in mid-round.
    pub(crate) won_at_once: Option<Seat>,
}

impl Rules {
    /// The cards other than aces that a count names, since they score at this table.
    pub fn special_cards(&self) -> impl Iterator<Item = Card> + use<> {
        let each_spade = self.each_spade;
        let scores = move |card: &Card| each_spade || *card != Card::JACK_OF_SPADES;
        SPECIAL_CARDS.into_iter().filter(scores)
    }
}

/// Merges the `counts` lines into one count for each side.
pub(super) fn by_side(rules: &Rules, seats: usize, lines: &[CountLine]) -> ArrayVec<SideCount, 4> {
    let mut sides: ArrayVec<SideCount, 4> = ArrayVec::new();
    sides.extend((0..rules.sides(seats)).map(|_| SideCount::default()));
    let lines_of = |side| lines.iter().filter(move |it| rules.side_of(it.0) == side);
    // Partners may pool their piles, and then each side has one line for both.
    let are_pooled = (0..sides.len()).all(|side| lines_of(side).count() < 2);
    let lines_needed = if are_pooled { 1 } else { 2 };
    for (side, count) in sides.iter_mut().enumerate() {
        lines_of(side).for_each(|line| count.add(&line.1, line.2));
        if lines_of(side).count() < lines_needed {
            count.add_uncounted();
        }
    }
    sides
}

pub(super) fn all_right(miscounts: Vec<Miscount>) -> Result<(), Vec<Miscount>> {
    if miscounts.is_empty() {
        Ok(())
    } else {
        Err(miscounts)
    }
}

impl State<'_> {
    /// Checks the counts against a round whose plays are recorded to the end.
    pub fn check_counts(&self, lines: &[CountLine]) -> Result<(), Vec<Miscount>> {
        self.check_sides(&by_side(self.rules, self.seats, lines), true)
    }

    pub(super) fn check_sides(
        &self,
        sides: &[SideCount],
        is_final: bool,
    ) -> Result<(), Vec<Miscount>> {
        let check =
            |(side, count): (Seat, &SideCount)| count.against_the_plays(side, self, is_final);
        all_right(sides.iter().enumerate().flat_map(check).collect())
    }
}

impl RoundCount {
    pub(super) fn counted_twice(&self, lines: &[CountLine]) -> Vec<Miscount> {
        let mut twice = Vec::new();
        let mut named = CardSet::EMPTY;
        for line in lines {
            twice.extend((named & line.2).iter().map(Prize::Card));
            named |= line.2;
        }
        let others = Counted::MAJORITIES.map(Prize::Most);
        for prize in others.into_iter().chain([Prize::LastTake]) {
            if self.sides.iter().filter(|it| it.says(prize)).count() > 1 {
                twice.push(prize);
            }
        }
        twice.into_iter().map(Miscount::Twice).collect()
    }

    /// Whether the counts imply a finished round: they cover all 52 cards, or claim the last take
    /// or a majority.
    pub(super) fn speaks_of_the_end(&self) -> bool {
        let sides = || self.sides.iter();
        Some(self.sum(Counted::Cards).0) == Counted::Cards.in_the_pack()
            || sides().any(|it| it.took_last || it.says_most.contains(&true))
    }

    pub(super) fn into_whole_pack(mut self) -> Result<RoundCount, Vec<Miscount>> {
        let mut miscounts = self.hand_out_the_rest();
        // Report wrong sums first, since they make a clearer message than their consequences do.
        miscounts.splice(0..0, self.wrong_sums());
        all_right(miscounts)?;
        // Propagate the bounds: raising one side's minimum lowers the others' maximums.
        for _ in 0..2 {
            self.raise_each_side()?;
            all_right(self.wrong_sums())?;
            self.narrow_by_the_sums();
        }
        let mut miscounts = Vec::new();
        for what in Counted::MAJORITIES {
            let claimant = self.claimant(Prize::Most(what));
            if let Some(side) = claimant.filter(|&it| !self.may_have_most(it, what)) {
                miscounts.push(Miscount::NotMost(side, what));
            }
        }
        all_right(miscounts).map(|()| self)
    }

    /// Gives every unclaimed prize to the side without a count, if there is exactly one. If every
    /// side has a count, the unclaimed prizes are returned as errors.
    fn hand_out_the_rest(&mut self) -> Vec<Miscount> {
        let cards = self.rules.special_cards().map(Prize::Card);
        let mut left: Vec<Prize> = cards.chain([Prize::LastTake]).collect();
        left.retain(|&prize| self.claimant(prize).is_none());
        let mut open = self.sides.iter_mut().filter(|side| side.is_open);
        match (open.next(), open.next()) {
            (Some(only), None) => {
                for prize in left {
                    match prize {
                        Prize::Card(card) => only.named |= card,
                        // If the last take scores nothing, any line may have left it out.
                        _ => only.took_last = self.rules.last_points != 0,
                    }
                }
                Vec::new()
            }
            (Some(_), Some(_)) => Vec::new(),
            (None, _) => {
                // Few players know to write down J♠, so leaving it out is not an error. The report
                // asks for it instead.
                left.retain(|&prize| match prize {
                    Prize::Card(card) => card != Card::JACK_OF_SPADES,
                    _ => self.rules.last_points != 0,
                });
                left.into_iter().map(Miscount::Nobody).collect()
            }
        }
    }

    pub(super) fn raise_each_side(&mut self) -> Result<(), Vec<Miscount>> {
        let sides = self.sides.iter_mut().enumerate();
        let results = sides.map(|(side, count)| count.raise_to_its_needs(side));
        all_right(results.filter_map(Result::err).collect())
    }

    /// The least and the most that all the sides have together.
    pub(super) fn sum(&self, what: Counted) -> (i32, i32) {
        let least = self.sides.iter().map(|side| side[what].least).sum();
        let most = self.sides.iter().map(|side| side[what].most).sum();
        (least, most)
    }

    pub(super) fn wrong_sums(&self) -> Vec<Miscount> {
        let wrong = |what: Counted| {
            let (least, most) = self.sum(what);
            let sum = what.in_the_pack()?.clamp(least, most);
            (Some(sum) != what.in_the_pack()).then_some(Miscount::Sum {
                what,
                sum,
                is_exact: least == most,
            })
        };
        Counted::ALL.into_iter().filter_map(wrong).collect()
    }

    /// Tightens each side's bounds, since it must have whatever the others leave of the pack.
    fn narrow_by_the_sums(&mut self) {
        for what in Counted::ALL {
            let Some(in_the_pack) = what.in_the_pack() else {
                continue;
            };
            let (least, most) = self.sum(what);
            for side in &mut self.sides {
                let own = side[what];
                side[what].least = own.least.max(in_the_pack - (most - own.most));
                side[what].most = own.most.min(in_the_pack - (least - own.least));
            }
        }
    }

    pub(crate) fn claimant(&self, prize: Prize) -> Option<Seat> {
        self.sides.iter().position(|side| side.says(prize))
    }

    fn rivals_of(&self, side: Seat) -> impl Iterator<Item = &SideCount> + Clone {
        let sides = self.sides.iter().enumerate();
        sides.filter(move |it| it.0 != side).map(|it| it.1)
    }

    /// Whether the rest of the pack can be shared out so that every rival has fewer.
    fn may_have_most(&self, side: Seat, what: Counted) -> bool {
        let own = self.sides[side][what].most;
        let mut rivals = self.rivals_of(side).map(|it| it[what]);
        let room: i32 = rivals.clone().map(|it| it.most.min(own - 1)).sum();
        rivals.all(|it| it.least < own) && Some(own + room) >= what.in_the_pack()
    }

    /// Whether no rival can have as many, even with all that the others leave.
    fn must_have_most(&self, side: Seat, what: Counted) -> bool {
        let own = self.sides[side][what].least;
        self.rivals_of(side).all(|it| it[what].most < own)
    }

    pub(crate) fn has(&self, side: Seat, prize: Prize) -> Answer {
        if let Some(claimant) = self.claimant(prize) {
            return (claimant == side).into();
        }
        let is_anyone_open = self.sides.iter().any(|it| it.is_open);
        match prize {
            Prize::Most(what) => Answer::from_cards(self.must_have_most(side, what), || {
                self.may_have_most(side, what)
            }),
            _ if self.sides[side].is_open => Answer::CannotTell,
            Prize::Card(_) if is_anyone_open || self.won_at_once.is_some() => Answer::No,
            Prize::Card(_) if self.sides[side][Counted::Spades].most == 0 => Answer::No,
            Prize::LastTake if self.rules.last_points != 0 => Answer::No,
            _ => Answer::CannotTell,
        }
    }
}
