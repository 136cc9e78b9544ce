//! Whether a row without a heading is a round, the sum of those above, a repost or a correction.

use super::reader::Reader;
use super::rounds::{Round, Sums, Told};
use crate::banting::USUAL_SEATS;
use crate::game::GameKind;
use crate::kept::phrases::{Role, Value};
use crate::record::{Doubt, Layout};

/// What a row without a heading turns out to be.
pub(super) enum Row {
    Round,
    Totals,
    PassedOver,
    Correction,
    Doubtful(Doubt),
}

fn agreeing(one: &[Option<i64>], other: &[Option<i64>]) -> usize {
    one.iter()
        .zip(other)
        .filter(|(a, b)| a.is_some() && a == b)
        .count()
}

impl Reader<'_> {
    pub(super) fn what_is(&self, round: &Round, sums: &Sums) -> Row {
        let points = round.points();
        let earlier = &self.book.rounds;
        let has_an_error = round.has_an_error();
        if has_an_error
            || round.opens_itself
            || self.evening.layout == Layout::Kartu && round.has_a_heading
        {
            return Row::Round;
        }
        if !round.has_something() {
            return Row::PassedOver;
        }
        if round.has_a_heading || !round.is_only_points() {
            return Row::Round;
        }
        let written = points.iter().flatten().count();
        let as_totals = sums
            .both()
            .map(|it| agreeing(it, &points))
            .into_iter()
            .max()
            .unwrap_or(0);
        let as_the_last = earlier
            .last()
            .map_or(0, |it| agreeing(&it.points(), &points));
        if !round.is_complete() {
            let is_weak = round
                .shares
                .iter()
                .all(|it| it.points.is_none_or(|it| it.is_weak));
            let is_an_echo =
                as_totals.max(as_the_last) == written && written > 0 && !round.runs_down;
            // For example `Ani cuma 4` (only 4), right after a round that gives Ani another number.
            if is_weak && !is_an_echo && round.follows_a_round && !earlier.is_empty() {
                return Row::Doubtful(Doubt::Amended);
            }
            return if (is_weak || is_an_echo) && self.evening.layout != Layout::Kartu && written > 0
            {
                Row::PassedOver
            } else {
                Row::Round
            };
        }
        let seats = self.seats();
        let are_numbered = earlier.iter().all(|it| it.has_a_heading);
        let is_a_sum = match earlier.len() {
            0 => false,
            1 => {
                round.is_under_a_rule && !are_numbered
                    || as_totals == seats && (round.is_under_a_rule || round.doubt.is_some())
            }
            // People make mistakes in adding up, so a row with one wrong sum may still be the
            // totals.
            _ => {
                let is_near = |(total, own): (&Option<i64>, &Option<i64>)| {
                    total.zip(*own).is_some_and(|(a, b)| a.abs_diff(b) <= 2)
                };
                let is_nearly = as_totals + 1 == seats
                    && (seats > 3 || sums.plain.iter().zip(&points).all(is_near));
                as_totals == seats
                    || is_nearly
                    || (round.is_under_a_rule && earlier.iter().all(|it| !it.is_under_a_rule))
                    || (are_numbered && 2 * as_totals >= seats && seats > 2)
            }
        };
        let is_posted_again = earlier.iter().any(|it| it.points() == points);
        let is_announced = self.awaited_correction.is_some_and(|it| {
            it.start < round.span.start
                && earlier
                    .last()
                    .is_some_and(|last| last.span.start < it.start)
        });
        match () {
            _ if is_a_sum && self.evening.layout != Layout::Kartu => Row::Totals,
            _ if self.is_a_chat()
                && is_posted_again
                && seats > 2
                && self.evening.game == GameKind::Banting =>
            {
                Row::PassedOver
            }
            _ if self.is_a_chat() && as_the_last == seats => Row::Doubtful(Doubt::SameAgain),
            _ if is_announced && 2 * as_the_last >= seats => Row::Correction,
            _ if is_announced && self.book.corrections == 0 => Row::Doubtful(Doubt::SameAgain),
            _ if self.is_a_chat() && as_the_last + 1 == seats && seats >= USUAL_SEATS => {
                Row::Doubtful(Doubt::SameAgain)
            }
            _ if round.doubt.is_some() && !earlier.is_empty() => Row::Doubtful(Doubt::RoundOrNot),
            _ if earlier.len() > 1
                && are_numbered
                && earlier.iter().any(Round::has_hands)
                && self.evening.layout != Layout::Kartu =>
            {
                Row::Totals
            }
            _ => Row::Round,
        }
    }

    /// Merges a row that turned out not to be a round into the previous round, keeping its totals,
    /// corrections and remarks.
    pub(super) fn fold_into_the_last(&mut self, round: Round, row: &Row) {
        let Some(at) = self.book.rounds.len().checked_sub(1) else {
            self.book.header.extend(round.extras);
            return self.book.passed_over.extend(
                round
                    .shares
                    .iter()
                    .filter_map(|it| Some(it.points?.span))
                    .take(1),
            );
        };
        let first = round.shares.iter().find_map(|it| it.points);
        if let (Row::PassedOver, Some(first)) = (row, first) {
            self.book.passed_over.push(first.span);
        }
        for (seat, share) in round.shares.into_iter().enumerate() {
            self.book.rounds[at].shares[seat]
                .told
                .extend(share.told.into_iter().map(|it| Told {
                    is_weak: true,
                    ..it
                }));
            share
                .totals
                .into_iter()
                .for_each(|it| self.book.put_total(at, seat, it));
            match (row, share.points) {
                (Row::Totals, Some(total)) => self.book.put_total(at, seat, total),
                (Row::Correction, Some(right)) => {
                    let right = Value {
                        number: right.number,
                        span: right.span,
                        role: Role::Points,
                        is_signed: false,
                    };
                    self.replace_points(at, seat, &right)
                }
                (Row::PassedOver, Some(echo)) if echo.number < 0 => {
                    self.book.echoes.push((seat, echo))
                }
                _ => {}
            }
        }
        let last = &mut self.book.rounds[at];
        last.winner = round.winner.or(last.winner);
        last.closing.extend(&round.closing);
        last.extras.extend(round.extras);
        last.talk.extend(round.talk);
    }
}
