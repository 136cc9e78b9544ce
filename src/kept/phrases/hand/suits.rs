//! Spreads a suit that is written once over its whole run, and tests groups by their ranks.

use super::held::{Gap, Held, SHORTEST_MELD};
use crate::cards::{Rank, Suit};
use crate::record::Face;

/// Whether two ranks are adjacent. The ace is adjacent to both the two and the king.
fn are_neighbours(one: Rank, other: Rank) -> bool {
    matches!(one.number().abs_diff(other.number()), 1 | 12)
}

/// Gives a suit to the last cards: `7 8 9 hati`, `J Q joker wajik`, `3,4,5 hati`. It goes back only
/// over consecutive ranks, since a wrong suit could change the score and a missing one cannot.
pub(super) fn give_to_the_run(held: &mut [Held], suit: Suit, joker: Option<Rank>) {
    let mut run: Vec<Rank> = Vec::new();
    let mut suited: Vec<usize> = Vec::new();
    // The run continues across commas only if its last two cards are separated by one.
    let has_commas = held.last().is_some_and(|it| it.gap == Gap::Comma);
    let is_in_melds = held.last().is_some_and(|it| !it.is_loose);
    for at in (0..held.len()).rev() {
        let card = held[at];
        let is_twice = at > 0 && held[at - 1].face == card.face && card.gap <= Gap::Dash;
        match card.face {
            Face::Rank(rank)
                if run.is_empty()
                    || (!is_twice
                        && !run.contains(&rank)
                        && run.iter().any(|&it| are_neighbours(it, rank))) =>
            {
                held[at].face = card.face.in_suit(suit);
                run.push(rank);
                if let Some(&last) = suited.first() {
                    held[at].shares_its_suit = true;
                    held[last].shares_its_suit = true;
                }
                suited.push(at);
            }
            Face::Rank(_) | Face::Joker if card.is_a_joker(joker) => {}
            _ => return,
        }
        let reaches_on = match card.gap {
            Gap::Space | Gap::Dash => !has_commas,
            Gap::Plus => run.len() < SHORTEST_MELD,
            Gap::Comma => has_commas,
            Gap::Break => false,
        };
        if !(reaches_on && (is_in_melds || run.is_empty())) {
            return;
        }
    }
}

/// Whether some cards could be melds, to judge by their ranks alone.
pub(super) fn may_be_melds(cards: &[Held], joker: Option<Rank>) -> bool {
    let plain = cards.iter().filter(|it| !it.is_a_joker(joker));
    let ranks: Vec<Rank> = plain.filter_map(|it| it.face.rank()).collect();
    let has_company = |(at, &rank): (usize, &Rank)| {
        let others = ranks.iter().enumerate().filter(|it| it.0 != at);
        others
            .map(|it| *it.1)
            .any(|it| it == rank || are_neighbours(it, rank))
    };
    let is_one_set = ranks.iter().all(|it| *it == ranks[0]);
    let is_one_row = ranks.windows(2).all(|it| are_neighbours(it[0], it[1]));
    cards.len() >= SHORTEST_MELD
        && (is_one_set
            || is_one_row
            || (cards.len() >= 2 * SHORTEST_MELD && ranks.iter().enumerate().all(has_company)))
}

/// Whether a joker of this group could stand for a card of this rank.
pub(super) fn may_stand_for(group: &[Held], rank: Option<Rank>) -> bool {
    let ranks: Vec<Rank> = group.iter().filter_map(|it| it.face.rank()).collect();
    let is_a_set = ranks.len() > 1 && ranks.iter().all(|it| *it == ranks[0]);
    rank.is_some_and(|rank| match is_a_set {
        true => rank == ranks[0],
        false => !ranks.contains(&rank) && ranks.iter().any(|&it| are_neighbours(it, rank)),
    })
}
