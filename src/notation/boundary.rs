//! Where one record ends and the next begins. A line's own bytes decide it, so a stream can be
//! cut into records before any of them is read.

use super::line::{Line, is_code_fence};
use super::names::key;
use super::opening::misspelt_game;
use super::tokens::{move_number, skip, word_of};
use crate::record::{Game, Keyword, Limit};

/// Each line without its break, and where it starts.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |offset, line| {
        let start = std::mem::replace(offset, *offset + line.len());
        Some((start, line.trim_end_matches(['\n', '\r'])))
    })
}

/// The lines from `from` up to the next record, each with where it starts.
pub(super) fn lines_of_record(text: &str, from: usize) -> impl Iterator<Item = (usize, &str)> {
    let lines = lines(&text[from..]).map(move |(start, line)| (from + start, line));
    lines.take_while(|&(start, line)| !is_game_line(line.as_bytes()) && misspelt_game(line, start).is_none())
}

/// Whether a line starts with `game`, and is not the line of a player such as "Game Master".
pub(crate) fn is_game_line(line: &[u8]) -> bool {
    // Every record has these two lines, and reading one in full costs more than a round of moves.
    if matches!(line, b"game casino" | b"game banting") || line.starts_with(b"players ") {
        return line[0] == b'g';
    }
    let first = line.iter().find(|byte| !b" \t0123456789.)".contains(byte));
    if line.len() > Limit::LINE_BYTES || !first.is_some_and(|first| b"gGpP".contains(first) || !first.is_ascii()) {
        return false;
    }
    let line = Line::with_zero_width_spaces(&String::from_utf8_lossy(line), 0);
    let text = line.statement_text();
    let text = move_number(text).map_or(text, |(rest, _)| rest);
    word_of(&["game", "permainan"], text).is_ok_and(|(rest, _)| {
        let rest_of_name = skip("", rest).split_once(':').map(|(before, _)| before);
        rest_of_name.is_none_or(str::is_empty)
    })
}

/// Where the record of the `game` line at `offset` starts: at the comments right above it,
/// if a blank line parts them from the record before.
pub(crate) fn record_start(text: &[u8], offset: usize) -> usize {
    let mut start = offset;
    while start > 0 {
        let before = &text[..start - 1];
        let before = if text[start - 1] == b'\n' { before.strip_suffix(b"\r").unwrap_or(before) } else { before };
        let line_start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
        let line = &before[line_start..];
        // Files that were joined each bring their byte order mark.
        match line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii_start().first() {
            None => return start,
            Some(b'`') if is_code_fence(line) => return start,
            Some(b'#') => start = line_start,
            Some(_) => break,
        }
    }
    offset
}

/// Whether a line is blank, a comment or an `expect`.
pub(crate) fn is_remark_line(typed: &str, players: &[String]) -> bool {
    let line = Line::new(&typed[..typed.floor_char_boundary(Limit::LINE_BYTES)], 0);
    let is_players =
        || line.text.split_once(':').is_some_and(|(name, _)| players.iter().any(|it| key(it) == key(name)));
    let is_expect = || line.leading_keyword(Game::Casino).is_some_and(|(event, _)| event.keyword == Keyword::Expect);
    line.statement_text().is_empty() || (is_expect() && !is_players())
}
