//! One card outside any record, as a flag gives it.

use super::lexicon::TokenKind::{self, As};
use crate::cards::{Card, Rank};
use crate::game::GameKind;
use crate::notation::lexing::lexer::{ACE_OF_SPADES, Line};
use crate::record::{Face, Keyword};

/// A card, a rank or `joker`, in any spelling. `AS` in capitals is A♠, and `As` is any ace.
pub(crate) fn read_face(typed: &str) -> Option<Face> {
    let line = Line::new(typed.trim(), 0, GameKind::Casino);
    let kinds: Vec<TokenKind> = line.statement().iter().map(|token| token.kind).collect();
    Some(match kinds[..] {
        [TokenKind::Card(card)] => Face::Card(card),
        [As] if typed.trim() == "AS" => Face::Card(ACE_OF_SPADES),
        [As] => Face::Rank(Rank::ACE),
        [As, TokenKind::Suit(suit)] => Face::Card(Card::new(Rank::ACE, suit)),
        [TokenKind::Rank(rank)] => Face::Rank(rank),
        [TokenKind::Rank(rank), TokenKind::Suit(suit)] => Face::Card(Card::new(rank, suit)),
        [TokenKind::Keyword(Keyword::Joker, _)] => Face::Joker,
        _ => return None,
    })
}
