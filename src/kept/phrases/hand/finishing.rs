//! Fix-ups that run once the whole line of a hand has been scanned.

use super::held::{Gap, Held, Lead};
use super::state::Scan;
use crate::cards::{Card, Rank, Suit};
use crate::kept::phrases::basics::Input;
use crate::kept::tokens::Kind;
use crate::record::{Face, Mention};

impl Scan {
    /// Takes out the face-down card, and any card that only a remark names.
    pub(super) fn take_out_lone_cards(&mut self) {
        let held = std::mem::take(&mut self.hand.held);
        let is_alone = |at: usize| held.get(at + 1).is_none_or(|next| next.gap >= Gap::Comma);
        let mut surest = Lead::None;
        for (at, card) in held.iter().enumerate() {
            // In `nutup atas: 3, 4, 5 hati` the 3 starts a meld, and is not the closing card.
            let starts_a_list =
                held.get(at + 1).is_some_and(|it| it.gap == Gap::Comma) && is_alone(at + 1);
            match card.lead {
                Lead::Remark if is_alone(at) && !starts_a_list => {}
                Lead::Close | Lead::CloseWith if starts_a_list => self.hand.held.push(*card),
                Lead::Close | Lead::CloseWith | Lead::FaceDown if is_alone(at) => {
                    if surest != Lead::FaceDown {
                        self.hand.face_down = Some(Mention::new(card.face, card.span));
                        surest = card.lead;
                    }
                }
                _ => self.hand.held.push(*card),
            }
        }
    }

    /// Expands a range: `7-10 wajik` becomes 7, 8, 9 and 10 of diamonds, since two cards are no
    /// meld.
    pub(super) fn spell_out_ranges(&mut self) {
        let held = std::mem::take(&mut self.hand.held);
        let has_labels =
            self.has_a_close || held.iter().any(|it| it.is_loose || it.follows_a_meld_label);
        for (at, &card) in held.iter().enumerate() {
            let is_dashed = |at: usize| held.get(at).is_some_and(|it| it.gap == Gap::Dash);
            let from = self
                .hand
                .held
                .last_mut()
                .filter(|_| is_dashed(at) && !is_dashed(at - 1) && !is_dashed(at + 1));
            if let (Some(from), Some(to), false) = (from, card.face.card(), card.is_loose)
                && let Some(low) = from
                    .face
                    .rank()
                    .map(Rank::number)
                    .filter(|low| low + 1 < to.rank().number())
            {
                if !has_labels {
                    self.hand.stray = Some(from.span.to(card.span));
                }
                from.face = from.face.in_suit(to.suit());
                let between = (low + 1..to.rank().number()).filter_map(Rank::new);
                self.hand.held.extend(between.map(|rank| Held {
                    face: Face::Card(Card::new(rank, to.suit())),
                    ..card
                }));
            }
            self.hand.held.push(card);
        }
    }

    /// Reads `As` as the ace of spades, not Indonesian for "ace", if the line spells cards like
    /// `7h` and no other card lacks a suit.
    pub(super) fn settle_aces(&mut self, tokens: Input<'_>) {
        let is_lettered = tokens
            .iter()
            .any(|it| matches!(it.kind, Kind::Card(_)) && it.text.len() <= "10s".len());
        let mut bare = self
            .hand
            .held
            .iter_mut()
            .filter(|it| matches!(it.face, Face::Rank(_)));
        if let (true, Some(ace), None) = (is_lettered, bare.next(), bare.next())
            && tokens
                .iter()
                .any(|it| it.span == ace.span && it.text == "as")
        {
            ace.face = ace.face.in_suit(Suit::Spades);
        }
    }
}
