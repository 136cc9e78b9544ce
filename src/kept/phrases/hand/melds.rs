//! Splits a hand's melded cards into melds, following the writer's punctuation.

use std::ops::Range;

use super::held::{Gap, Held, SHORTEST_MELD};
use crate::cards::Rank;

/// The most cards that are split into melds. No real hand has more.
const MOST_CARDS: usize = 32;

/// Whether some cards look like one meld of the usual rules. Any others are left to the referee to
/// arrange.
fn is_one_meld(cards: &[Held], joker: Option<Rank>) -> bool {
    let plain = || cards.iter().filter(|it| !it.is_a_joker(joker));
    let ranks = || plain().filter_map(|it| it.face.rank()).map(Rank::number);
    let mut suits = plain().filter_map(|it| it.face.card()).map(|it| it.suit());
    let lowest = ranks().min().unwrap_or(0);
    let highest = ranks().max().unwrap_or(0);
    let different = ranks().fold(0u16, |all, it| all | 1 << it).count_ones() as usize;
    let has_one_suit = suits.next().is_none_or(|first| suits.all(|it| it == first));
    let is_a_row = different == ranks().count() && usize::from(highest - lowest) < cards.len();
    let is_of_pictures = lowest > 10 && cards.len() == SHORTEST_MELD;
    let is_a_run = is_a_row && has_one_suit && (is_of_pictures || (lowest > 1 && highest <= 10));
    cards.len() >= SHORTEST_MELD && (lowest == highest || is_a_run)
}

/// The cost of splitting (`is_parted`) or not splitting at a separator. It is high where that goes
/// against the punctuation, such as a split at a mere space.
fn cost(gap: Gap, is_parted: bool) -> usize {
    match (gap, is_parted) {
        (Gap::Space | Gap::Dash, true) => 5,
        (Gap::Plus, false) => 1,
        (Gap::Comma, false) => 2,
        (Gap::Break, false) => 10,
        _ => 0,
    }
}

/// Finds the cheapest split into melds by dynamic programming. Returns `None` if there is no valid
/// split, or if two are equally cheap.
pub(super) fn melds_of(cards: &[Held], joker: Option<Rank>) -> Option<Vec<Range<usize>>> {
    if cards.is_empty() || cards.len() > MOST_CARDS {
        return None;
    }
    // `best[i]` describes `cards[i..]`: the least cost, the end of its first meld, and whether
    // another split ties with it.
    let mut best: Vec<Option<(usize, usize, bool)>> = vec![None; cards.len() + 1];
    best[cards.len()] = Some((0, cards.len(), false));
    for start in (0..cards.len()).rev() {
        for end in (start + 1..=cards.len()).filter(|&end| is_one_meld(&cards[start..end], joker)) {
            let Some((rest, _, is_tied)) = best[end] else {
                continue;
            };
            let inside: usize = cards[start + 1..end]
                .iter()
                .map(|it| cost(it.gap, false))
                .sum();
            let all = rest + inside + cards.get(end).map_or(0, |it| cost(it.gap, true));
            best[start] = match best[start] {
                Some((least, end, _)) if least == all => Some((least, end, true)),
                Some(other) if other.0 < all => Some(other),
                _ => Some((all, end, is_tied)),
            };
        }
    }
    best[0].filter(|it| !it.2)?;
    let mut melds: Vec<Range<usize>> = Vec::new();
    let mut start = 0;
    while start < cards.len() {
        melds.push(start..best[start]?.1);
        start = best[start]?.1;
    }
    Some(melds)
}
