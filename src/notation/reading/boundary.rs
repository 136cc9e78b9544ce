//! Where one record ends and the next begins. A line's own bytes decide it, so a stream can be
//! cut into records before any of them is read.

use crate::game::GameKind;
use crate::notation::lexing::lexer::Line;
use crate::notation::lexing::typography::{Normalized, is_code_fence};
use crate::notation::typos::nearest::{is_plain_slip, nearest};
use crate::notation::words::lexicon::TokenKind;
use crate::notation::words::vocabulary::game_named;
use crate::record::{Fix, Flaw, FlawKind, Keyword, Limit};

/// Each line without its break, and where it starts.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |offset, line| {
        let start = std::mem::replace(offset, *offset + line.len());
        Some((start, line.trim_end_matches(['\n', '\r'])))
    })
}

/// The lines from `from` up to the next record, each with where it starts.
pub(crate) fn lines_of_record(text: &str, from: usize) -> impl Iterator<Item = (usize, &str)> {
    let lines = lines(&text[from..]).map(move |(start, line)| (from + start, line));
    lines.take_while(|&(start, line)| {
        !is_game_line(line.as_bytes()) && misspelt_game(line, start).is_none()
    })
}

/// Whether a line starts with `game`, and is not the line of a player such as "Game Master".
#[inline]
pub(crate) fn is_game_line(line: &[u8]) -> bool {
    let first = line
        .iter()
        .position(|byte| !matches!(byte, b' ' | b'\t' | b'0'..=b'9' | b'.' | b')'));
    // This is asked of every line, so its first letters rule most out before any is read in full.
    match line[first.unwrap_or(line.len())..] {
        // `pemain` and `pemenang`
        [b'p' | b'P', b'e', b'm', ..] => false,
        [b'g' | b'G', b'a' | b'A' | 0x80..=0xff, ..]
        | [b'p' | b'P', b'e' | b'E' | 0x80..=0xff, ..]
        | [0x80..=0xff, ..] => is_clean_game_line(line) || reads_as_game_line(line),
        _ => false,
    }
}

/// As `fmt` writes it, in either language.
#[inline]
pub(crate) fn is_clean_game_line(line: impl AsRef<[u8]>) -> bool {
    matches!(
        line.as_ref(),
        b"game casino" | b"game banting" | b"permainan kasino" | b"permainan remi"
    )
}

/// The text after `game` on a `game` line. Returns `None` for any other line, including `Game 2`,
/// which is a round's heading.
pub(crate) fn operand_of_game(line: &[u8]) -> Option<String> {
    let typed = String::from_utf8_lossy(Some(line).filter(|it| it.len() <= Limit::LINE_BYTES)?);
    let line = Line::of(
        Normalized::with_zero_width_spaces(&typed, 0),
        GameKind::Casino,
    );
    let (first, rest) = line.unnumbered().split_first()?;
    let colon = rest.iter().position(|token| token.is_one_of(b":"));
    let rest = &rest[usize::from(colon == Some(0))..];
    let operand = match rest {
        [first, .., last] => &line.normalized.text[first.start as usize..last.end as usize],
        [only] => line.text_of(*only),
        [] => "",
    };
    let is_a_round = operand
        .trim_start_matches(['k', 'e', '-', ' '])
        .starts_with(|it: char| it.is_ascii_digit());
    let is_game = matches!(first.kind, TokenKind::Keyword(Keyword::Game, _));
    (is_game && colon.is_none_or(|at| at == 0) && !is_a_round).then(|| operand.to_owned())
}

fn reads_as_game_line(line: &[u8]) -> bool {
    operand_of_game(line).is_some()
}

/// Whether a line is a `game` line that names its game. Others, such as `Game night`, may be a part
/// of some notes.
#[inline]
pub(crate) fn starts_a_record(line: &[u8]) -> bool {
    let names_a_game = || operand_of_game(line).is_some_and(|it| game_named(&it).is_some());
    is_game_line(line) && (is_clean_game_line(line) || names_a_game())
}

/// A fix for the line's first word, if that looks like a typo for one of `spellings`.
pub(crate) fn respelling(line: &Line<'_>, spellings: &[&'static str]) -> Option<Fix> {
    let first = line.text_of(*line.tokens.first().filter(|first| first.is_word())?);
    if spellings
        .iter()
        .any(|spelling| spelling.eq_ignore_ascii_case(first))
    {
        return None;
    }
    let meant = nearest(first, spellings.iter().copied())?;
    Some(Fix {
        span: line.normalized.span(first),
        replacement: meant.to_owned(),
        is_certain: is_plain_slip(first, meant),
    })
}

/// `gmae casino`: a game's name after a word that is nearly `game`.
pub(crate) fn misspelt_game(typed: &str, start: usize) -> Option<(Flaw, GameKind)> {
    if typed.len() > 64 || typed.starts_with("game ") || typed.starts_with("players ") {
        return None;
    }
    let line = Line::new(typed, start, GameKind::Casino);
    let [first, .., last] = line.statement() else {
        return None;
    };
    let name =
        line.normalized.text[first.end as usize..last.end as usize].trim_start_matches([' ', ':']);
    let game = game_named(&name.to_ascii_lowercase())?;
    let fix = respelling(&line, &["game", "permainan"])?;
    let flaw = Flaw::new(FlawKind::UnknownKeyword, fix.span);
    Some((
        Flaw {
            fix: Some(fix),
            ..flaw
        },
        game,
    ))
}

/// Where the record of the `game` line at `offset` starts: at the comments right above it,
/// if a blank line parts them from the record before.
pub(crate) fn record_start(text: &[u8], offset: usize) -> usize {
    let mut start = offset;
    while start > 0 {
        let before = &text[..start - 1];
        let before = if text[start - 1] == b'\n' {
            before.strip_suffix(b"\r").unwrap_or(before)
        } else {
            before
        };
        let line_start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
        let line = &before[line_start..];
        // Files that were joined each bring their byte order mark.
        match line
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(line)
            .trim_ascii_start()
            .first()
        {
            None => return start,
            Some(b'`') if is_code_fence(line) => return start,
            Some(b'#') => start = line_start,
            Some(_) => break,
        }
    }
    offset
}
