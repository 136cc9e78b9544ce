//! Strips the decoration that people add to a line of Kartu: emoji, `*bold*`, `_italics_`, bullets,
//! brackets and filler words.

use unicode_properties::UnicodeEmoji;

use super::words::is_laughter;
use crate::notation::plain;

/// Filler words that are dropped from the start of a line. `CLOSING_FILLERS`, and laughter such as
/// `wkwk`, are dropped from its end.
const OPENING_FILLERS: &[&str] = &["eh", "oh", "ok", "oke", "nah", "nih", "ini", "lanjut"];
const CLOSING_FILLERS: &[&str] = &[
    "ya", "yah", "nih", "tuh", "dong", "deh", "sih", "aja", "tadi", "mantap", "lol",
];

/// Emoji that stand for a suit, a sign or a number, and so must never be stripped.
const MEANINGFUL: [char; 7] = ['♠', '♥', '♦', '♣', '➖', '➕', '🔟'];

fn is_emoji(character: char) -> bool {
    !character.is_ascii()
        && character.is_emoji_char_or_emoji_component()
        && plain(character).is_some_and(|it| !MEANINGFUL.contains(&it))
}

/// Replaces decoration with spaces, byte for byte, so that offsets into the line stay valid.
/// Returns `None` if the line has no decoration.
fn undecorated(typed: &str) -> Option<String> {
    let is_a_rule = typed.chars().all(|it| " -=_*~—─━".contains(it));
    let mut line = String::with_capacity(typed.len());
    let mut is_in_brackets = false;
    for (at, character) in typed.char_indices() {
        let before = line.as_str();
        let after = &typed[at + character.len_utf8()..];
        let is_inside_a_word =
            || before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        let is_decoration = match character {
            _ if is_a_rule => true,
            '*' | '_' | '`' | '!' => !is_inside_a_word(),
            '-' | '•' | '>' if before.trim().is_empty() => {
                after.starts_with(' ')
                    && after
                        .trim_start()
                        .starts_with(|it: char| !it.is_ascii_digit())
            }
            // Brackets around a number may mean a minus, so only those around words are stripped.
            '(' => {
                is_in_brackets = after.starts_with(char::is_alphabetic);
                is_in_brackets
            }
            ')' => std::mem::take(&mut is_in_brackets),
            _ if is_emoji(character) => !may_be_part_of_a_hand(before, character, after),
            _ => false,
        };
        match is_decoration {
            true => line.extend(std::iter::repeat_n(' ', character.len_utf8())),
            false => line.push(character),
        }
    }
    Some(line).filter(|line| line != typed)
}

/// Blanks out a line's decoration and its filler words, such as `eh` at the start or `ya` at the
/// end. Byte offsets stay valid. Returns `None` if there is nothing to blank out.
pub(super) fn bare_words(typed: &str) -> Option<String> {
    let mut line = undecorated(typed).unwrap_or_else(|| typed.to_owned());
    let is_among =
        |words: &[&str], word: &str| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    while let Some((before, last)) = line.trim_end().rsplit_once(' ')
        && (is_among(CLOSING_FILLERS, last) || is_laughter(&last.to_ascii_lowercase()))
        && !before.trim().is_empty()
    {
        let start = before.len();
        line.replace_range(start.., &" ".repeat(typed.len() - start));
    }
    while let Some((first, _)) = line.trim_start().split_once(' ')
        && is_among(OPENING_FILLERS, first.trim_end_matches(','))
    {
        let end = line.len() - line.trim_start().len() + first.len();
        line.replace_range(..end, &" ".repeat(end));
    }
    Some(line).filter(|line| line != typed)
}

/// Whether an emoji may stand for a suit or a joker. In `Ani: 7 💎 8 hati` (hearts) it means
/// diamonds, and stripping it would turn the seven into a heart.
fn may_be_part_of_a_hand(before: &str, emoji: char, after: &str) -> bool {
    if !before.contains(':') {
        return false;
    }
    let last_word = before
        .trim_end()
        .rsplit([' ', ','])
        .next()
        .unwrap_or_default();
    let follows_a_rank = matches!(last_word.len(), 1 | 2) || last_word.ends_with(char::is_numeric);
    emoji == '🃏' || (follows_a_rank && after.contains(char::is_alphanumeric))
}
