//! The one type for a move of either game, and how each game's rules see it.

use crate::banting::Clause;
use crate::cards::{Card, CardSet};
use crate::casino::{Play, PlayKind};

/// A play of Casino, or one clause of a Joker Banting turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Casino: the card takes these table cards.
    Take(Card, CardSet),
    /// Casino: the card pairs with these table cards, at this value.
    Pair(Card, CardSet, u8),
    /// Casino: the card builds on these table cards, to this value.
    Build(Card, CardSet, u8),
    /// Casino: the card is laid on the table.
    Trail(Card),
    /// Casino: the card takes the whole table.
    Clear(Card),
    /// Banting: draw from the stock.
    Draw,
    /// Banting: take this card from the row, with all that lie after it.
    TakeFromRow(Card),
    /// Banting: lay a new meld, or a laid one whole with more cards.
    Meld(CardSet),
    /// Banting: end the turn with this discard.
    Discard(Card),
    /// Banting: end the turn with this discard, and call ceki.
    DiscardAndCall(Card),
    /// Banting: end the round with this card face down.
    Close(Card),
}

impl Move {
    #[inline]
    pub(crate) fn of_play(play: Play) -> Move {
        let Play { card, targets, .. } = play;
        let value = play.value.unwrap_or(0);
        match play.kind {
            PlayKind::Take => Move::Take(card, targets),
            PlayKind::Pair => Move::Pair(card, targets, value),
            PlayKind::Build => Move::Build(card, targets, value),
            PlayKind::Trail => Move::Trail(card),
            PlayKind::Clear => Move::Clear(card),
        }
    }

    /// Converts a clause to a move. A discard of one of `cards_to_call_on` includes the call, so a
    /// call by itself gives `None`.
    #[inline]
    pub(crate) fn of_clause(clause: Clause, cards_to_call_on: CardSet) -> Option<Move> {
        Some(match clause {
            Clause::Draw(_) => Move::Draw,
            Clause::Take(card) => Move::TakeFromRow(card),
            Clause::Meld(cards) => Move::Meld(cards),
            Clause::Close(card) => Move::Close(card),
            Clause::Discard(card) if cards_to_call_on.contains(card) => Move::DiscardAndCall(card),
            Clause::Discard(card) => Move::Discard(card),
            Clause::Call => return None,
        })
    }

    /// Returns `None` for a move of Banting.
    #[inline]
    pub(crate) fn as_play(self) -> Option<Play> {
        let (kind, card, targets, value) = match self {
            Move::Take(card, targets) => (PlayKind::Take, card, targets, None),
            Move::Pair(card, targets, value) => (PlayKind::Pair, card, targets, Some(value)),
            Move::Build(card, targets, value) => (PlayKind::Build, card, targets, Some(value)),
            Move::Trail(card) => (PlayKind::Trail, card, CardSet::EMPTY, None),
            Move::Clear(card) => (PlayKind::Clear, card, CardSet::EMPTY, None),
            _ => return None,
        };
        Some(Play {
            kind,
            card,
            targets,
            value,
        })
    }

    /// The clause without any call, or `None` for a move of Casino. `top` is the card that a draw
    /// gets, if that is known.
    #[inline]
    pub(crate) fn as_clause(self, top: Option<Card>) -> Option<Clause> {
        match self {
            Move::Draw => Some(Clause::Draw(top)),
            Move::TakeFromRow(card) => Some(Clause::Take(card)),
            Move::Meld(cards) => Some(Clause::Meld(cards)),
            Move::Discard(card) | Move::DiscardAndCall(card) => Some(Clause::Discard(card)),
            Move::Close(card) => Some(Clause::Close(card)),
            _ => None,
        }
    }

    /// A call follows from the discard, so it is no choice of its own.
    pub(crate) fn without_its_call(self) -> Move {
        match self {
            Move::DiscardAndCall(card) => Move::Discard(card),
            other => other,
        }
    }

    /// Whether it is a take, a pair or a build of no table card, which cannot even be written down.
    pub(crate) fn lacks_targets(self) -> bool {
        matches!(self, Move::Take(_, targets) | Move::Pair(_, targets, _) | Move::Build(_, targets, _) if targets.is_empty())
    }
}
