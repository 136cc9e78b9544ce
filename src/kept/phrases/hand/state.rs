//! The scanner's state while it reads one line of a hand.

use super::held::{Gap, Held, Lead};
use super::whole::Hand;
use crate::cards::{Rank, Suit};
use crate::kept::phrases::basics::{Input, skip};
use crate::kept::phrases::cards::{Spelling, is_cards};
use crate::kept::tokens::{Kind, Token};
use crate::kept::words::{Numeral, Word, numeral};
use crate::notation::rank_named;
use crate::record::{Face, Span};

pub(super) struct Scan {
    pub hand: Hand,
    pub joker: Option<Rank>,
    pub spelling: Spelling,
    /// `gap`, `lead` and `follows_a_meld_label` are pending, and apply to the next card.
    pub gap: Gap,
    pub lead: Lead,
    pub follows_a_meld_label: bool,
    /// A suit that stands before its ranks, as in `hati 4 5 6`.
    pub suit: Option<Suit>,
    /// The last meaningful token was a card or its suit.
    pub is_after_a_card: bool,
    pub has_a_close: bool,
    /// Inside a move such as `ambil 7 8 hati` (takes), whose cards are skipped up to the next
    /// comma.
    pub is_in_a_move: bool,
}

pub(super) fn after_fillers(input: Input<'_>) -> Input<'_> {
    skip(input, |it| it.is(Word::Filler) || it.is(Word::Cards))
}

pub(super) fn starts_with(input: Input<'_>, test: impl Fn(&Token) -> bool) -> bool {
    input.first().is_some_and(test)
}

/// Reads a count from 1 to 4 that cannot be mistaken for a rank in digits: `dua`, `two`, `2x`.
pub(super) fn how_many(token: &Token) -> Option<usize> {
    match (token.kind, numeral(&token.text)) {
        (Kind::Times(times @ 1..=4), _) => Some(times.into()),
        (_, Some((number @ 1..=4, Numeral::Cardinal))) => Some(number as usize),
        _ => None,
    }
}

impl Scan {
    pub(super) fn new(is_in_loose: bool, joker: Option<Rank>, spelling: Spelling) -> Scan {
        Scan {
            hand: Hand {
                is_in_loose,
                ..Hand::default()
            },
            joker,
            spelling,
            gap: Gap::Break,
            lead: Lead::None,
            follows_a_meld_label: false,
            suit: None,
            is_after_a_card: false,
            has_a_close: false,
            is_in_a_move: false,
        }
    }

    pub(super) fn part(&mut self, gap: Gap) {
        if gap > self.gap {
            self.gap = gap;
        }
        if gap >= Gap::Comma {
            self.suit = None;
            self.is_in_a_move = false;
            self.is_after_a_card = false;
        }
    }

    pub(super) fn skip_one_card<'a>(&self, input: Input<'a>) -> Input<'a> {
        let says_so = |it: &Token| it.is(Word::StandsFor) || it.text == "jadi";
        match after_fillers(skip(after_fillers(input), says_so)) {
            [card, rest @ ..] if is_cards(card) => skip(rest, Token::is_a_suit),
            _ => input,
        }
    }

    pub(super) fn last_is_a_joker(&self) -> bool {
        self.hand
            .held
            .last()
            .is_some_and(|it| it.is_a_joker(self.joker))
    }

    /// The cards since the last comma.
    pub(super) fn last_group(&mut self) -> &mut [Held] {
        let start = self.hand.held.iter().rposition(|it| it.gap >= Gap::Comma);
        &mut self.hand.held[start.unwrap_or(0)..]
    }

    pub(super) fn label(&mut self, is_loose: bool) {
        self.part(Gap::Break);
        self.hand.is_in_loose = is_loose;
        self.follows_a_meld_label = !is_loose;
        self.lead = Lead::None;
    }

    pub(super) fn lead_with(&mut self, lead: Lead) {
        self.part(Gap::Break);
        self.lead = lead;
    }

    pub(super) fn push(&mut self, face: Face, span: Span) {
        let face = self.suit.map_or(face, |suit| face.in_suit(suit));
        self.hand.held.push(Held {
            face,
            span,
            gap: std::mem::take(&mut self.gap),
            lead: std::mem::take(&mut self.lead),
            is_loose: self.hand.is_in_loose,
            follows_a_meld_label: std::mem::take(&mut self.follows_a_meld_label),
            shares_its_suit: false,
        });
        self.is_after_a_card = true;
    }
}

/// Reads the rank of an English plural, such as `kings` or `7s`.
pub(super) fn plural(token: &Token) -> Option<Rank> {
    if token.text == "as" {
        return None;
    }
    let stems = ["es", "s"]
        .iter()
        .filter_map(|it| token.text.strip_suffix(it));
    stems.filter_map(rank_named).next()
}
