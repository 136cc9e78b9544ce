//! A player's whole hand, gathered from one or more lines.

use std::ops::Range;

use super::held::{Gap, Held, SHORTEST_MELD};
use super::{melds, suits};
use crate::cards::Rank;
use crate::record::{Face, Label, Link, Mention, Span};

/// A hand divided as Kartu's `laid` and `shows` statements need it.
pub(in crate::kept) struct Shown {
    /// The melds that its writer has set apart. They are taken to lie on the table, where no card
    /// can move to a better meld.
    pub laid: Vec<Vec<Mention>>,
    /// The other cards, with the loose ones last.
    pub rest: Vec<Mention>,
}

#[derive(Clone, Debug, Default)]
pub(in crate::kept) struct Hand {
    pub(super) held: Vec<Held>,
    pub face_down: Option<Mention>,
    /// The last label was `sisa` (loose cards), which also applies to the next line.
    pub(super) is_in_loose: bool,
    /// How many jokers are said to be burnt, whether or not they are listed among the cards.
    pub(super) burnt: Option<(usize, Span)>,
    /// Points beside the cards, as in `= 17`.
    pub points: Option<(i64, Span)>,
    /// A number or a card that has no place in the hand.
    pub stray: Option<Span>,
    pub span: Span,
}

impl Hand {
    pub fn len(&self) -> usize {
        self.held.len()
    }

    pub fn has_loose_cards(&self) -> bool {
        self.held.iter().any(|it| it.is_loose)
    }

    pub fn has_melds(&self) -> bool {
        self.held.iter().any(|it| !it.is_loose)
    }

    /// Whether anything about a hand was read, even if only that the player has no melds.
    pub fn is_something(&self) -> bool {
        !self.held.is_empty()
            || self.face_down.is_some()
            || self.burnt.is_some()
            || self.is_in_loose
    }

    /// Whether this hand's cards appear in `whole`, consecutively and in the same order.
    pub fn is_part_of(&self, whole: &Hand) -> bool {
        let is_the_same = |part: &[Held]| {
            part.iter()
                .zip(&self.held)
                .all(|(a, b)| a.face == b.face && a.is_loose == b.is_loose)
        };
        !self.held.is_empty() && whole.held.windows(self.held.len()).any(is_the_same)
    }

    /// Adds a later line.
    pub fn extend(&mut self, more: Hand) {
        self.held.extend(more.held);
        self.face_down = more.face_down.or(self.face_down);
        self.is_in_loose = more.is_in_loose;
        self.burnt = self.burnt.max(more.burnt);
        self.span = self.span.to(more.span);
    }

    /// Applies a correction, replacing whichever of the melds, loose cards and face-down card it
    /// has.
    pub fn correct(&mut self, right: Hand) {
        let has_melds = right.has_melds();
        let has_loose = right.has_loose_cards();
        self.held
            .retain(|it| if it.is_loose { !has_loose } else { !has_melds });
        if has_loose {
            self.burnt = None;
        }
        self.extend(right);
    }

    /// Detects loose cards without a label, such as `K 2` in `5 6 7 hati / 9 9 9 / K 2`: a last
    /// group that is set apart like the melds but cannot be one. Returns the index of its first
    /// card.
    fn last_group_is_loose(&self, joker: Option<Rank>) -> Option<usize> {
        let start = self.held.iter().rposition(|it| it.gap == Gap::Break)?;
        let groups = || self.held[..start].chunk_by(|_, next| next.gap < Gap::Break);
        let is_the_rest = !suits::may_be_melds(&self.held[start..], joker)
            && groups().all(|it| it.len() >= SHORTEST_MELD);
        (start > 0 && is_the_rest && !self.has_loose_cards()).then_some(start)
    }

    pub fn shown(&self, joker: Option<Rank>, has_closed: bool) -> Shown {
        let mut held = self.held.clone();
        if !has_closed && let Some(start) = self.last_group_is_loose(joker) {
            held[start..].iter_mut().for_each(|it| it.is_loose = true);
        }
        let has_labels = held.iter().any(|it| it.is_loose);
        let named = held
            .iter()
            .filter(|it| it.is_a_joker(joker))
            .filter(|it| it.is_loose || !has_labels)
            .count();
        let (burnt, span) = self.burnt.unwrap_or_default();
        let (loose, melded): (Vec<Held>, Vec<Held>) = held.into_iter().partition(|it| it.is_loose);
        // A closer has no loose cards, so only a joker could be worth more in another meld.
        let could_move = has_labels || (has_closed && melded.iter().any(|it| it.is_a_joker(joker)));
        let mut laid = if could_move {
            melds::melds_of(&melded, joker).unwrap_or_default()
        } else {
            Vec::new()
        };
        let mut mentions = match laid.is_empty() {
            true => with_labels(&melded),
            false => Vec::new(),
        };
        if has_closed {
            let has_no_joker = |meld: &mut Range<usize>| {
                !melded[meld.clone()].iter().any(|it| it.is_a_joker(joker))
            };
            let in_hand = laid
                .extract_if(.., has_no_joker)
                .flat_map(|it| with_labels(&melded[it]));
            mentions.extend(in_hand);
        }
        let first_loose = mentions.len();
        mentions.extend(loose.iter().map(|it| Mention::new(it.face, it.span)));
        mentions.extend((named..burnt).map(|_| Mention::new(Face::Joker, span)));
        if has_labels && let Some(first) = mentions.get_mut(first_loose) {
            first.link = Link::Label(Label::Loose);
        }
        let mention = |it: &Held| Mention::new(it.face, it.span);
        Shown {
            laid: laid
                .into_iter()
                .map(|it| melded[it].iter().map(mention).collect())
                .collect(),
            rest: mentions,
        }
    }
}

/// Converts cards to mentions. A meld label is kept only on a group of at least three cards.
fn with_labels(held: &[Held]) -> Vec<Mention> {
    let mut mentions = Vec::new();
    let mut follows_a_label = false;
    for group in held.chunk_by(|_, next| next.gap <= Gap::Plus) {
        let first = mentions.len();
        mentions.extend(group.iter().map(|it| Mention::new(it.face, it.span)));
        let has_a_label = group[0].follows_a_meld_label && group.len() >= SHORTEST_MELD;
        if has_a_label {
            mentions[first].link = Link::Label(Label::Meld);
        } else if follows_a_label {
            mentions[first].link = Link::Comma;
        }
        follows_a_label = has_a_label;
    }
    mentions
}
