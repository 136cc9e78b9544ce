//! How far a label reaches in a list of cards.

use std::ops::Range;

use super::{Label, Link, Mention};

const SHORTEST_MELD: usize = 3;

/// Each label with the places of its cards. Loose cards go on to the next label, and a meld only
/// to the first comma or plus after its third card.
pub(crate) fn labelled_groups(cards: &[Mention]) -> Vec<(Label, Range<usize>)> {
    let group = |start: usize| {
        let Link::Label(label) = cards[start].link else {
            return None;
        };
        let is_past_it = |&at: &usize| match cards[at].link {
            Link::Label(_) => true,
            Link::Comma | Link::Plus => label == Label::Meld && at >= start + SHORTEST_MELD,
            Link::Space => false,
        };
        let end = (start + 1..cards.len()).find(is_past_it);
        Some((label, start..end.unwrap_or(cards.len())))
    };
    (0..cards.len()).filter_map(group).collect()
}
