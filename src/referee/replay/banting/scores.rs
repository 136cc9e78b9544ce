//! The points of a round that is over.

use std::collections::BTreeSet;

use super::Replay;
use super::suits::OpenSuits;
use crate::banting::{Clause, Close, Fault, Position, State, SuitReadings};
use crate::cards::{Card, CardSet};
use crate::record::Keyword;
use crate::referee::ledger::claims::Claims;
use crate::referee::replay::outcome::{Ending, OrStop, RepairHints, Scores, Shown};
use crate::referee::{Possible, Problem, Steps};
use crate::rules::{MAX_SEATS, Reason, Seat};

/// The step limit for trying the ways to lay one hand, over all of its suit assignments. Beyond it,
/// a claim is checked only against a lower and an upper bound.
const EFFORT_FOR_LAYINGS: u64 = 100_000;

impl Replay<'_> {
    /// Scores a round that is played to its end. Labels count only in hands shown after the last
    /// move.
    #[inline(never)]
    pub(super) fn score_after_play(&mut self) -> OrStop {
        let mut open = OpenSuits::default();
        let events = &self.pass.round.events;
        let last_move = events.iter().rposition(|it| it.says.is_move()).unwrap_or(0);
        if self.has_labels(last_move) {
            for seat in 0..self.pass.seats {
                open.said[seat] = self.check_labels(seat, last_move);
            }
        }
        self.score([Shown::Exactly; MAX_SEATS], &open)
    }

    /// Scores every player. `hands` says how exactly the record would determine each player's
    /// points, if all of their cards are named.
    pub(super) fn score(&mut self, mut hands: [Shown; MAX_SEATS], open: &OpenSuits) -> OrStop {
        for seat in (0..self.pass.seats).filter(|&seat| !self.state().do_cards_score(seat)) {
            // If a player has no line and claims less than expected, a penalty may be unwritten
            // too, so their score stays unknown.
            let claim = Claims::of(self.pass.round).score_of(seat);
            if hands[seat] != Shown::Nothing
                || claim.is_none_or(|it| Some(it.points) >= self.state().points(seat))
            {
                hands[seat] = Shown::Exactly;
            }
        }
        let mut scores = Scores {
            items: Vec::with_capacity(16),
            ..Scores::default()
        };
        for seat in (0..self.pass.seats).filter(|&seat| hands[seat] != Shown::Nothing) {
            let first_item = scores.items.len();
            let readings = open.readings[seat].as_ref();
            let Ok(arrangement) = self.state().score_in_good_time(seat, &mut scores.items) else {
                scores.possible[seat] = Possible::Within(self.state().points_at_a_glance(seat));
                scores.is_too_large[seat] = true;
                self.pass.report(
                    Problem::TooManyArrangements(seat),
                    self.pass.round.opener.span,
                );
                continue;
            };
            match (arrangement, self.position.close) {
                (None, _)
                    if let Some(readings) =
                        readings.filter(|it| it.are_all && it.agreed().is_none()) =>
                {
                    scores.possible[seat] = self.possible_by_readings(seat, readings, hands[seat]);
                }
                (None, Some(close)) if close.seat == seat => {
                    self.check_revealed_close(close)?;
                    scores.possible[seat] = match self.state().top_closer() {
                        Some(_) => Possible::OneOf(self.state().top_close_points(seat)),
                        None => self.possible_with_hidden_cards(seat, hands[seat]),
                    };
                }
                (None, _) => {
                    scores.possible[seat] = self.possible_with_hidden_cards(seat, hands[seat]);
                }
                (mut arrangement, _) => {
                    let unsuited = readings.map_or(CardSet::EMPTY, |it| {
                        self.position.holding(seat).cards() - it.fixed
                    });
                    arrangement.iter_mut().for_each(|it| it.unsuited = unsuited);
                    for item in &mut scores.items[first_item..] {
                        let is_the_close = item.reason == Reason::ClosingCard;
                        item.unsuited = item.cards
                            & if is_the_close {
                                open.face_down
                            } else {
                                unsuited
                            };
                    }
                    scores.shown[seat] = hands[seat];
                    self.check_loose_cards(seat, &open.said[seat], scores.points(seat));
                    if hands[seat] == Shown::AtMost {
                        scores.possible[seat] = match readings {
                            Some(readings) => {
                                self.possible_by_readings(seat, readings, Shown::AtMost)
                            }
                            None => self.possible_points(self.state(), seat, scores.points(seat)),
                        };
                    }
                    let is_wanted = self.pass.steps == Steps::All || hands[seat] == Shown::AtMost;
                    if is_wanted && self.position.holding(seat).is_known() {
                        scores.arrangements.resize(seat, None);
                        scores.arrangements.push(arrangement);
                    }
                }
            }
        }
        self.pass.establish(scores);
        Ok(())
    }

    /// What a player may claim who has not said which melds they laid. The ways of laying are
    /// tried only for a claim that may be below the best.
    fn possible_points(&self, state: State<'_>, seat: Seat, best: i64) -> Possible {
        let claims = Claims::of(self.pass.round);
        let may_claim_less = match claims.score_of(seat) {
            Some(claim) => claim.points < best,
            None => claims.total_of(seat).is_some(),
        };
        if !may_claim_less {
            return Possible::OneOf(vec![best]);
        }
        match state.points_by_laying(seat) {
            Some(points) => Possible::OneOf(points),
            None => Possible::Within(state.least_points(seat)..=best),
        }
    }

    /// The scores that a player may claim under any assignment of the suits that their hand leaves
    /// out.
    fn possible_by_readings(&self, seat: Seat, readings: &SuitReadings, shown: Shown) -> Possible {
        let mut points = readings.points();
        let claim = Claims::of(self.pass.round).score_of(seat);
        if shown != Shown::AtMost || claim.is_some_and(|it| points.contains(&it.points)) {
            return Possible::OneOf(points);
        }
        let best = points.last().copied().unwrap_or_default();
        // Clone the melder to count these steps separately, since they have their own limit.
        let melder = self.melder.clone();
        let mut position = self.position;
        for reading in &readings.found {
            position.set_holding(seat, &reading.holding);
            let state = position.under(&melder);
            match self.possible_points(state, seat, reading.points) {
                Possible::OneOf(more) if melder.effort.steps() < EFFORT_FOR_LAYINGS => {
                    points.extend(more)
                }
                _ => return Possible::Within(state.least_points(seat)..=best),
            }
        }
        points.sort_unstable();
        points.dedup();
        Possible::OneOf(points)
    }

    fn possible_with_hidden_cards(&self, seat: Seat, shown: Shown) -> Possible {
        if self.position.holding(seat).is_spoiled {
            return Possible::Any;
        }
        let points_of = |state: State<'_>| match shown {
            Shown::AtMost => state.points_by_laying(seat),
            Shown::Exactly | Shown::Nothing => Some(Vec::from_iter(state.points(seat))),
        };
        let is_known = self.position.holding(seat).is_known();
        if let Some(closes) = self.state().with_any_closing_card()
            && is_known
            && let Some(points) = self.melder.effort.not_counting(|| {
                closes
                    .map(|it| points_of(it.under(self.melder)))
                    .collect::<Option<Vec<_>>>()
            })
            && let points = BTreeSet::from_iter(points.concat())
            && !points.is_empty()
        {
            return Possible::OneOf(points.into_iter().collect());
        }
        // In a round that is played out, hidden cards may also hide a penalty.
        let claim = if self.pass.so_far.ending == Ending::Played {
            None
        } else {
            Claims::of(self.pass.round).score_of(seat)
        };
        let exact = claim.and_then(|claim| {
            self.state()
                .points_with_any_card(seat, claim.points, points_of)
        });
        exact.map_or_else(
            || Possible::Within(self.state().points_at_a_glance(seat)),
            Possible::OneOf,
        )
    }

    /// Checks that the closer's hand melds, when its cards are revealed only after the close.
    fn check_revealed_close(&mut self, close: Close) -> OrStop {
        let bar = |position: &Position| {
            self.melder
                .bar_to_closing(&position.holding(close.seat), CardSet::EMPTY)
        };
        let fault = if self.position.holding(close.seat).is_known() {
            bar(&self.position)
        } else {
            let state = self.state();
            let fillings = state.with_any_card(close.seat);
            let faults: Option<Vec<Fault>> = self
                .melder
                .effort
                .not_counting(|| fillings?.map(|it| bar(&it)).collect());
            faults.map(|faults| match faults.contains(&Fault::CloseNeedsRun) {
                true => Fault::CloseNeedsRun,
                false => Fault::CannotClose,
            })
        };
        let Some(fault) = fault else {
            return Ok(());
        };
        let events = &self.pass.round.events;
        self.pass.at = events
            .iter()
            .rposition(|event| event.says.keyword() == Keyword::Closes)
            .unwrap_or(self.pass.at);
        let finding = self.pass.finding(Problem::Banting(fault), self.pass.span());
        // The help is about the other cards, so any card that is not among them will do.
        let face_down = close
            .face_down
            .or(self.position.unseen.first())
            .unwrap_or(Card::BIG_CASINO);
        Err(self.pass.stop(
            self.with_move(finding, close.seat, Clause::Close(face_down)),
            RepairHints::default(),
        ))
    }
}
