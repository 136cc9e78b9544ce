//! Where a later evening starts, in a file that gives it no `game` line.

use crate::notation::{first_keyword, is_of_a_round, players_line, starts_a_game};

/// A line with where it starts, and whether it starts a message or a paragraph.
pub(super) type PlacedLine<'a> = (usize, &'a str, bool);

/// New players after a round start an evening, with the title above them in their paragraph.
pub(super) fn later_evenings<'a>(lines: impl Iterator<Item = PlacedLine<'a>>) -> Vec<usize> {
    let (mut starts, mut title, mut has_players, mut has_round) = (Vec::new(), None, false, false);
    for (start, text, starts_a_paragraph) in lines {
        if starts_a_paragraph {
            title = Some(start);
        }
        if starts_a_game(text).is_some() {
            (has_players, has_round) = (false, false);
        } else if names_players(text) {
            if has_players && has_round {
                starts.push(title.unwrap_or(start));
            }
            (has_players, has_round) = (true, false);
        } else if is_of_a_round(text) || is_a_players_line(text) {
            (has_round, title) = (true, None);
        }
    }
    starts
}

/// With commas it is meant so. Without them, "pemain kurang satu" would read as names too.
pub(super) fn names_players(text: &str) -> bool {
    text.contains(',') && !text.contains('?') && players_line(text).is_some()
}

fn is_a_players_line(text: &str) -> bool {
    let has_cards = |(_, cards): (&str, &str)| cards.contains(char::is_numeric);
    text.split_once(": ").is_some_and(has_cards) && first_keyword(text).is_none()
}
