//! The points of a round that is over.

use super::Replay;
use crate::banting::{Clause, Close, Fault, Side, State};
use crate::cards::CardSet;
use crate::record::Keyword;
use crate::referee::claims::Claims;
use crate::referee::replayed::{Ending, Leads, OrStop, Scores, Shown};
use crate::referee::{Possible, Problem};
use crate::rules::{MAX_SEATS, Seat};

impl Replay<'_> {
    /// `hands` says what the record shows of each player's points, if their cards are all named.
    pub(super) fn score(&mut self, hands: [Shown; MAX_SEATS]) -> OrStop {
        let mut scores = Scores {
            items: Vec::with_capacity(16),
            ..Scores::default()
        };
        for seat in (0..self.pass.seats).filter(|&seat| hands[seat] != Shown::Nothing) {
            match (self.state.score(seat, &mut scores.items), self.state.close) {
                (None, Some(close)) if close.seat == seat => {
                    self.check_revealed_close(close)?;
                    scores.possible[seat] = match close.side {
                        Side::Top => Possible::OneOf(self.state.top_close_points(seat)),
                        Side::Bottom => self.possible_with_hidden_cards(seat, hands[seat]),
                    };
                }
                (None, _) => {
                    scores.possible[seat] = self.possible_with_hidden_cards(seat, hands[seat]);
                }
                (arrangement, _) => {
                    scores.shown[seat] = hands[seat];
                    if hands[seat] == Shown::AtMost {
                        scores.possible[seat] = self.possible_points(seat, scores.points(seat));
                    }
                    if self.pass.keeps_steps || hands[seat] == Shown::AtMost {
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
    fn possible_points(&self, seat: Seat, best: i64) -> Possible {
        let claims = Claims::of(self.pass.round);
        let may_claim_less = match claims.score_of(seat) {
            Some(claim) => claim.points < best,
            None => claims.total_of(seat).is_some(),
        };
        if !may_claim_less {
            return Possible::OneOf(vec![best]);
        }
        match self.state.points_by_laying(seat) {
            Some(points) => Possible::OneOf(points),
            None => Possible::Within(self.state.least_points(seat)..=best),
        }
    }

    fn possible_with_hidden_cards(&self, seat: Seat, shown: Shown) -> Possible {
        if self.state.holding(seat).is_spoiled {
            return Possible::Any;
        }
        let points_of = |state: &State| match shown {
            Shown::AtMost => state.points_by_laying(seat),
            Shown::Exactly | Shown::Nothing => Some(Vec::from_iter(state.points(seat))),
        };
        // In a round that is played out, hidden cards may also hide a penalty.
        let exact = Some(self.pass.round)
            .filter(|_| self.pass.so_far.ending != Ending::Played)
            .and_then(|round| Claims::of(round).score_of(seat))
            .and_then(|claim| {
                self.state
                    .points_with_any_card(seat, claim.points, points_of)
            });
        exact.map_or_else(
            || Possible::Within(self.state.points_at_a_glance(seat)),
            Possible::OneOf,
        )
    }

    /// A closer's hand that is shown only after the close must still meld, or it has no score.
    fn check_revealed_close(&mut self, close: Close) -> OrStop {
        let melds_all = |state: &State| {
            state
                .melder
                .melds_all(state.holding(close.seat), CardSet::EMPTY)
        };
        let can_close = if self.state.holding(close.seat).is_known() {
            melds_all(&self.state)
        } else {
            let fillings = self.state.with_any_card(close.seat);
            fillings.is_none_or(|mut states| states.any(|state| melds_all(&state)))
        };
        if can_close {
            return Ok(());
        }
        let events = &self.pass.round.events;
        self.pass.at = events
            .iter()
            .rposition(|event| event.says.keyword() == Keyword::Closes)
            .unwrap_or(self.pass.at);
        let finding = self
            .pass
            .finding(Problem::Banting(Fault::CannotClose), self.pass.span());
        Err(self.pass.stop(
            self.with_moment(finding, close.seat, Clause::Close(close.face_down)),
            Leads::default(),
        ))
    }
}
