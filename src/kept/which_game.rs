//! Detects whether an evening's game is Casino or Banting.

use super::page::Line;
use super::phrases::is_surely_cards;
use super::tokens::{Kind, Token, has_word};
use super::words::Word;
use crate::game::GameKind;

pub(super) fn named_games(lines: &[Line]) -> impl Iterator<Item = GameKind> {
    lines
        .iter()
        .flat_map(|it| &it.tokens)
        .filter_map(|token| match token.kind {
            Kind::Word(Word::Game(game)) => Some(game),
            Kind::Word(Word::Card(_)) if token.text.contains(' ') => Some(GameKind::Casino),
            _ => None,
        })
}

/// Guesses the game from its vocabulary: only Casino has sweeps, and only Banting has hands and
/// negative points.
pub(super) fn game_by_its_words(lines: &[Line]) -> Option<GameKind> {
    let count = |test: fn(&[Token]) -> bool| lines.iter().filter(|it| test(&it.tokens)).count();
    let has_a_minus =
        |tokens: &[Token]| tokens.iter().any(|it| it.number().is_some_and(|it| it < 0));
    if count(|it| has_word(it, Word::Sweeps) && it.iter().any(|it| it.number().is_some())) > 1 {
        return Some(GameKind::Casino);
    }
    let of_hands =
        count(|it| is_surely_cards(it) && (has_word(it, Word::Loose) || has_word(it, Word::Joker)));
    (of_hands > 1 || count(has_a_minus) > 0).then_some(GameKind::Banting)
}
