//! A guess at how a round will end, for a search that stops before it does.

use crate::cards::{CardSet, Suit};
use crate::casino::State;
use crate::strategy::margins::{Margins, margins};

/// The part of a pile's worth that its owner can expect.
const OWNERS_SHARE: f64 = 0.5;

/// The margins of a round that is over, or a guess at them. The loose cards are left out: in trials,
/// giving the next player a share of them won no more points.
pub(super) fn evaluate(state: State<'_>) -> Margins {
    let rules = state.rules;
    let sides = rules.sides(state.seats);
    let mut points = [0.0; 4];
    let points = &mut points[..sides];
    let Some(next) = state.to_move else {
        for (side, points) in points.iter_mut().enumerate() {
            *points = state.safe_points(side) as f64;
        }
        return margins(points);
    };
    for (side, points) in points.iter_mut().enumerate() {
        *points = state.points_in_hand(side) as f64;
    }
    let counted = [CardSet::PACK, CardSet::of_suit(Suit::Spades)];
    for (cards, stake) in counted.into_iter().zip(state.stakes()) {
        share_a_majority(state, cards, stake as f64, points);
    }
    let worth = |cards| rules.worth(cards) as f64 / 100.0;
    for pile in &state.piles {
        points[rules.side_of(pile.owner().unwrap_or(next))] += OWNERS_SHARE * worth(pile.cards);
    }
    margins(points)
}

/// Shares out the `stake` for having the most of these cards, by each side's chance of it.
fn share_a_majority(state: State<'_>, cards: CardSet, stake: f64, points: &mut [f64]) {
    let mut counts = [0.0; 4];
    let counts = &mut counts[..points.len()];
    for (side, count) in counts.iter_mut().enumerate() {
        *count = (state.won_by_side(side).cards & cards).len() as f64;
    }
    let left = cards.len() as f64 - counts.iter().sum::<f64>();
    // Cards are won several at a time, so a lead among all 52 changes faster than one among the spades.
    let variance = (left + 1.0) * if cards == CardSet::PACK { 5.0 } else { 1.8 };
    // An S-shaped curve of the lead. Unlike `exp`, a square root is the same on every platform.
    let stays_ahead = |lead: f64| 0.5 + 0.5 * lead / (lead * lead + variance).sqrt();
    let mut chances = [0.0; 4];
    for (chance, own) in chances.iter_mut().zip(&*counts) {
        *chance = counts
            .iter()
            .map(|other| stays_ahead(own - other))
            .product();
    }
    let sum: f64 = chances.iter().sum();
    for (points, chance) in points.iter_mut().zip(chances) {
        *points += stake * chance / sum;
    }
}
