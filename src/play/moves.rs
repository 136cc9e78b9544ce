use std::fmt;

use crate::banting::{self, Clause};
use crate::cards::{Card, CardSet};
use crate::casino::{self, Play, PlayKind};
use crate::referee::Code;
use crate::rules::{Answer, Position, Seat};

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
    /// The legal plays of whoever is to move.
    pub(super) fn all_in_casino(state: &casino::State, limit: usize) -> Vec<Move> {
        let public = |Play {
                          kind,
                          card,
                          targets,
                          value,
                      }| match kind {
            PlayKind::Take => Move::Take(card, targets),
            PlayKind::Pair => Move::Pair(card, targets, value.unwrap_or(0)),
            PlayKind::Build => Move::Build(card, targets, value.unwrap_or(0)),
            PlayKind::Trail => Move::Trail(card),
            PlayKind::Clear => Move::Clear(card),
        };
        state
            .turn(0)
            .into_iter()
            .flat_map(|turn| state.legal_moves(turn, limit))
            .map(public)
            .collect()
    }

    pub(super) fn all_in_banting(state: &banting::State, limit: usize) -> Vec<Move> {
        let Some(turn) = state.turn(0) else {
            return Vec::new();
        };
        state
            .legal_moves(turn, limit)
            .into_iter()
            .filter_map(|clause| Move::of_clause(state, turn.seat, clause))
            .collect()
    }

    /// A call is no move by itself. A discard comes with it if it leaves the player ready, and no
    /// call of theirs stands.
    pub(super) fn of_clause(state: &banting::State, seat: Seat, clause: Clause) -> Option<Move> {
        Some(match clause {
            Clause::Draw(_) => Move::Draw,
            Clause::Take(card) => Move::TakeFromRow(card),
            Clause::Meld(cards) => Move::Meld(cards),
            Clause::Close(card) => Move::Close(card),
            Clause::Discard(card) => {
                let mut after = state.clone();
                after.apply(seat, clause);
                let must_call = !after.is_over()
                    && !after.players[seat].call_stands
                    && after.readiness(seat) == Answer::Yes;
                if must_call {
                    Move::DiscardAndCall(card)
                } else {
                    Move::Discard(card)
                }
            }
            Clause::Call => return None,
        })
    }

    /// The play, or the code for a move that is none.
    pub(super) fn in_casino(self) -> Result<Play, Code> {
        match self {
            Move::Take(_, targets) | Move::Pair(_, targets, _) | Move::Build(_, targets, _)
                if targets.is_empty() =>
            {
                Err(Code::Expected)
            }
            Move::Take(card, targets) => Ok(Play {
                kind: PlayKind::Take,
                card,
                targets,
                value: None,
            }),
            Move::Pair(card, targets, value) => Ok(Play {
                kind: PlayKind::Pair,
                card,
                targets,
                value: Some(value),
            }),
            Move::Build(card, targets, value) => Ok(Play {
                kind: PlayKind::Build,
                card,
                targets,
                value: Some(value),
            }),
            Move::Trail(card) => Ok(Play::alone(PlayKind::Trail, card)),
            Move::Clear(card) => Ok(Play::alone(PlayKind::Clear, card)),
            Move::Draw
            | Move::TakeFromRow(_)
            | Move::Meld(_)
            | Move::Discard(_)
            | Move::DiscardAndCall(_)
            | Move::Close(_) => Err(Code::MisplacedLine),
        }
    }

    /// The clause without any call. `top` is the card that a draw gets, if that is known.
    pub(super) fn in_banting(self, top: Option<Card>) -> Result<Clause, Code> {
        match self {
            Move::Draw => Ok(Clause::Draw(top)),
            Move::TakeFromRow(card) => Ok(Clause::Take(card)),
            Move::Meld(cards) => Ok(Clause::Meld(cards)),
            Move::Discard(card) | Move::DiscardAndCall(card) => Ok(Clause::Discard(card)),
            Move::Close(card) => Ok(Clause::Close(card)),
            Move::Take(..) | Move::Pair(..) | Move::Build(..) | Move::Trail(_) | Move::Clear(_) => {
                Err(Code::MisplacedLine)
            }
        }
    }
}

/// The move was refused, and nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove(pub(super) Code);

impl IllegalMove {
    /// The code that `wasit check` would give the move, such as `casino::must_play`.
    pub fn code(&self) -> &'static str {
        self.0.name()
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the move is not legal: {}", self.code())
    }
}

impl std::error::Error for IllegalMove {}
