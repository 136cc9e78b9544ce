//! Checks remarks such as "Ani closed" against the points or cards of their round.

use super::reader::Reader;
use super::rounds::{Figure, Round, Share, Sums};
use crate::banting::Side;
use crate::kept::phrases::Event;

/// The fewest points that a closer can score: seven melded cards and the lowest closing card.
const LEAST_FOR_A_CLOSE: i64 = 12;

impl Reader<'_> {
    /// Drops the remarks that do not fit round `at`. A remark written apart from the player's
    /// points or cards may be about another round, or a joke.
    pub(super) fn settle_remarks(&mut self, at: usize, sums: &Sums) {
        let round = &mut self.book.rounds[at];
        let has_hands = round.has_hands();
        for share in &mut round.shares {
            let points = share.points.map(|it| it.number);
            let is_from_the_top = points.is_some_and(|it| it >= 25 && it % 25 == 0);
            let may_have_closed = share.hand.as_ref().is_some_and(|it| !it.has_loose_cards());
            share.told.retain(|told| match told.event {
                Event::Closed(_) if has_hands => {
                    may_have_closed || (!told.is_weak && told.event != Event::Closed(None))
                }
                _ if !told.is_weak || has_hands => true,
                Event::Closed(Some(Side::Top)) => is_from_the_top || share.top_close.is_some(),
                Event::Closed(_) => points >= Some(LEAST_FOR_A_CLOSE),
                Event::Fed | Event::ThrewJoker => points.is_some_and(|it| it < 0),
                Event::KnockedOut | Event::Ceki => true,
            });
            // If a close does not say top or bottom, infer that from the points.
            for told in share
                .told
                .iter_mut()
                .filter(|it| it.event == Event::Closed(None) && !has_hands)
            {
                told.event = Event::Closed(points.map(|_| {
                    if is_from_the_top {
                        Side::Top
                    } else {
                        Side::Bottom
                    }
                }));
            }
        }
        keep_one_closer(round);
        let closer = round.shares.iter().position(|it| it.close().is_some());
        let side = closer.and_then(|it| round.shares[it].close()?.0);
        let is_fed = |it: &Share, is_weak: bool| {
            it.told
                .iter()
                .any(|it| it.event == Event::Fed && it.is_weak == is_weak)
        };
        let has_a_sure_feeder = round.shares.iter().any(|it| is_fed(it, false));
        let may_be_fed =
            (side == Some(Side::Bottom) || (!has_hands && side.is_none())) && !has_a_sure_feeder;
        for (seat, share) in round.shares.iter_mut().enumerate() {
            let is_the_closer = closer == Some(seat);
            share.told.retain(|it| {
                let is_misplaced =
                    it.is_weak && !may_be_fed || is_the_closer && (it.is_weak || has_hands);
                !(it.event == Event::Fed && is_misplaced)
            });
            let knockout = share.told.iter().find(|it| {
                it.event == Event::KnockedOut
                    && (!it.is_weak || sums.with_knockouts[seat] == Some(0))
            });
            if let Some(told) = knockout
                && share.totals.is_empty()
                && share.points.is_some()
            {
                share.totals.push(Figure {
                    number: 0,
                    span: told.span,
                    is_weak: false,
                });
            }
        }
    }
}

/// If several players are said to have closed, drops the weak claims that lose to a surer one.
/// Between weak claims, the higher points win.
fn keep_one_closer(round: &mut Round) {
    let sureness = |it: &Share| {
        let closes = it
            .told
            .iter()
            .filter(|it| matches!(it.event, Event::Closed(_)));
        closes
            .map(|told| (!told.is_weak, it.points.map(|it| it.number)))
            .max()
    };
    let surest = round.shares.iter().filter_map(sureness).max();
    for share in &mut round.shares {
        if sureness(share).is_some_and(|own| !own.0 && Some(own) != surest) {
            share
                .told
                .retain(|it| !matches!(it.event, Event::Closed(_)));
        }
    }
}
