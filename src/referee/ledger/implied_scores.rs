//! Infers from a `total` line that a player in a showdown scored less than their best arrangement.

use super::claims::Claims;
use crate::game::{GameRules, Numbers};
use crate::record::Amount;
use crate::referee::Possible;
use crate::referee::replay::outcome::{Scores, Shown};
use crate::rules::Seat;

/// Caps the combinations of scores that each player adds. A hand can be laid in few ways, so only
/// contrived hands come near it.
const MOST_CHOICES: usize = 2000;

/// Returns the below-best scores, if any, that make the fewest claimed totals wrong. For example,
/// if Ani's hand is worth up to 7 and her total goes from 10 to 15, she scored 5, provided that
/// some way of laying her melds gives 5.
pub(crate) fn implied_scores(
    rules: &GameRules,
    before: &[Option<i64>],
    scores: &Scores,
    claims: &Claims<'_>,
) -> Vec<Amount> {
    let seats = 0..before.len();
    let is_open =
        |&seat: &Seat| scores.shown[seat] == Shown::AtMost && claims.score_of(seat).is_none();
    if claims.totals.is_empty() || !seats.clone().any(|seat| is_open(&seat)) {
        return Vec::new();
    }
    let as_it_stands = |seat: Seat| match (scores.shown[seat], claims.score_of(seat)) {
        (Shown::Nothing | Shown::AtMost, Some(claim)) => Some(claim.points),
        (Shown::Nothing, None) => None,
        _ => Some(scores.points(seat)),
    };
    let best: Numbers = seats.clone().map(as_it_stands).collect();
    let mut choices = vec![best.clone()];
    for seat in seats.clone().filter(is_open) {
        let lower = lower_scores(seat, before, scores, claims);
        let with = |choice: &Numbers, points: i64| {
            let mut choice = choice.clone();
            choice[seat] = Some(points);
            choice
        };
        let more = choices
            .iter()
            .flat_map(|choice| lower.iter().map(move |&it| with(choice, it)));
        choices.extend(more.take(MOST_CHOICES).collect::<Vec<_>>());
    }
    let wrong_totals = |points: &&Numbers| {
        let mut totals = Numbers::from_slice(before);
        rules.add_round(&mut totals, points);
        let is_wrong = |claim: &Amount| totals[claim.seat].is_some_and(|it| it != claim.points);
        seats
            .clone()
            .filter_map(|seat| claims.total_of(seat))
            .filter(is_wrong)
            .count()
    };
    let chosen = choices.iter().min_by_key(wrong_totals).unwrap_or(&best);
    let implied = |seat: Seat| {
        if chosen[seat] == best[seat] {
            return None;
        }
        Some(Amount {
            points: chosen[seat]?,
            ..claims.total_of(seat)?
        })
    };
    seats.filter_map(implied).collect()
}

/// The scores below their best that the player could have, highest first.
fn lower_scores(
    seat: Seat,
    before: &[Option<i64>],
    scores: &Scores,
    claims: &Claims<'_>,
) -> Vec<i64> {
    let mut lower = match &scores.possible[seat] {
        Possible::OneOf(points) => points.iter().rev().copied().collect(),
        _ => {
            let total = claims.total_of(seat).zip(before[seat]);
            Vec::from_iter(total.map(|(total, before)| total.points - before))
        }
    };
    lower.retain(|&it| it < scores.points(seat) && scores.possible[seat].allows(it));
    lower
}
