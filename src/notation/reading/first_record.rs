//! Where Kartu starts in a text that may also be somebody's notes.

use super::boundary::{
    is_clean_game_line, lines, lines_of_record, misspelt_game, operand_of_game, record_start,
};
use crate::game::GameKind;
use crate::notation::lexing::lexer::Line;
use crate::notation::typos::nearest::nearest;
use crate::notation::typos::repair::read_rules;
use crate::notation::words::lexicon::TokenKind;
use crate::notation::words::vocabulary::{GAMES, game_named};
use crate::record::{Keyword, Limit};

/// The first `game` line that is as `fmt` writes it, or that is meant as one and has a `players`
/// line below it.
pub(crate) fn first_record(text: &str) -> Option<usize> {
    let opens = |&(start, typed): &(usize, &str)| {
        let is_meant = || is_meant_as_a_game_line(typed) || misspelt_game(typed, start).is_some();
        let mut below = lines_of_record(text, start + typed.len());
        is_clean_game_line(typed) || (is_meant() && below.any(|it| is_a_players_line(it.1)))
    };
    let (start, _) = lines(text).find(opens)?;
    Some(record_start(text.as_bytes(), start))
}

/// Whether the line was meant as a `game` line. `Game night` is only a title. But `game casnio` has
/// a typo, and `game casino danish` names a rule, which would be lost silently if the line were
/// read as a title.
fn is_meant_as_a_game_line(typed: &str) -> bool {
    let Some(operand) = operand_of_game(typed.as_bytes()) else {
        return false;
    };
    let is_a_rule = |word: &str| word.contains('=') || read_rules(word, &GameKind::ALL).is_ok();
    game_named(&operand).is_some()
        || nearest(&operand, GAMES.iter().map(|game| game.0)).is_some()
        || operand.split_whitespace().any(is_a_rule)
}

fn is_a_players_line(typed: &str) -> bool {
    let start = &typed[..typed.floor_char_boundary(Limit::LINE_BYTES)];
    let line = Line::new(start, 0, GameKind::Casino);
    let first = line.unnumbered().first().map(|it| it.kind);
    matches!(first, Some(TokenKind::Keyword(Keyword::Players, _)))
}
