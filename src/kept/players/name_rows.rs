//! The rows of names on a line: `Pemain: Ani, Budi`, `Ani vs Budi`, or the names above some
//! columns.

use super::names::{Name, is_capitalised, runs_in, single_names};
use crate::kept::page::Line;
use crate::kept::phrases::{list_number, without_list_number};
use crate::kept::tokens::{Token, count_words};
use crate::kept::words::Word;
use crate::rules::MAX_SEATS;
use std::ops::Range;

pub(super) fn parts_names(token: &Token) -> bool {
    token.is_mark(b",/&|;-") || token.is(Word::And) || token.is(Word::Against) || token.text == "v"
}

/// Reads a comma-separated list after a leading `pemain` (players). Here any word may be a name.
pub(in crate::kept) fn labelled_list(text: &str, line: &Line) -> Option<Vec<Name>> {
    let label = line.tokens.iter().position(|it| !it.is_any_mark())?;
    let rest = &line.tokens[label + 1..];
    if !line.tokens[label].is(Word::Players)
        || !rest.iter().any(|it| it.is_mark(b","))
        || !line.cells.is_empty()
    {
        return None;
    }
    let after_colon = rest
        .iter()
        .position(|it| it.is_mark(b":"))
        .map_or(0, |it| it + 1);
    let rest = &rest[after_colon..];
    let mut parts: Vec<&[Token]> = rest.split(|it| it.is_mark(b",")).collect();
    let last = parts.pop()?;
    let and = last
        .iter()
        .position(|it| it.is(Word::And) || it.is_mark(b"&"))
        .filter(|&at| at + 1 < last.len());
    parts.extend(and.map_or([last, &[]], |at| [&last[..at], &last[at + 1..]]));
    let names = parts.into_iter().filter_map(|part| {
        // Drop brackets and punctuation after a name, as in `Ani (tuan rumah).` (the host).
        let end = part
            .iter()
            .position(|it| it.is_mark(b"("))
            .unwrap_or(part.len());
        let is_word = |it: &Token| !it.is_any_mark();
        Some(&part[part.iter().position(is_word)?..=part[..end].iter().rposition(is_word)?])
    });
    let names: Vec<&[Token]> = names.collect();
    let is_a_name = |it: &&[Token]| count_words(it) <= 4 && it[0].number().is_none();
    (names.len() > 1 && names.iter().all(is_a_name) && !rest.iter().any(|it| it.is_mark(b"?")))
        .then(|| names.iter().map(|it| Name::of(text, it)).collect())
}

/// Reads a label such as `Pemain:` (players) with one name on each of the lines below.
pub(super) fn list_below(text: &str, lines: &[Line]) -> Option<Vec<Name>> {
    let mut words = lines[0].tokens.iter().filter(|it| !it.is_idle());
    if !words.next()?.is(Word::Players) || words.next().is_some() {
        return None;
    }
    let name_on = |line: &Line| {
        let tokens = without_list_number(&line.tokens);
        let run = runs_in(tokens).into_iter().next()?;
        let is_all = count_words(tokens) == run.len();
        (is_all && !line.starts_a_paragraph).then(|| Name::of(text, &tokens[run]))
    };
    Some(lines[1..].iter().map_while(name_on).collect::<Vec<_>>()).filter(|it| it.len() > 1)
}

/// Each candidate row of names on a line, as the token ranges of its names.
pub(super) fn rows_of_names(text: &str, tokens: &[Token]) -> Vec<Vec<Range<usize>>> {
    // In `A=Arif B=Bowo` the letters are short for the names.
    let is_a_key = |it: &Range<usize>| tokens.get(it.end).is_some_and(|it| it.is_mark(b"="));
    let after_equals = |it: &Range<usize>| it.start > 0 && tokens[it.start - 1].is_mark(b"=");
    let runs = runs_in(tokens);
    let singles: Vec<Range<usize>> = runs
        .iter()
        .flat_map(|it| single_names(tokens, it.clone()))
        .collect();
    let mut rows: Vec<Vec<Range<usize>>> = vec![
        singles
            .iter()
            .filter(|it| after_equals(it) && !is_a_key(it))
            .cloned()
            .collect(),
    ];
    rows.extend(runs.iter().map(|it| single_names(tokens, it.clone())));
    let is_parted = |a: &Range<usize>, b: &Range<usize>| {
        let between = &tokens[a.end..b.start];
        let is_numbering = list_number(between).is_some_and(|it| it.0.is_empty());
        is_numbering
            || between
                .iter()
                .all(|it| parts_names(it) || it.is_mark(b".*@"))
                && between.iter().any(parts_names)
    };
    for parted in runs.chunk_by(is_parted).filter(|it| it.len() > 1) {
        // Unknown words next to the first or last name may not belong to the list, so trim them.
        for skipped in 0..2.min(parted.len() - 1) {
            let mut row = parted[skipped..].to_vec();
            let last = row.len() - 1;
            let trimmed = |run: &Range<usize>, is_first: bool| {
                let words = single_names(tokens, run.clone());
                let is_whole = words.len() == 2
                    && words
                        .iter()
                        .all(|it| is_capitalised(text, &tokens[it.start]));
                let one = if is_first {
                    words.last()
                } else {
                    words.first()
                };
                if is_whole {
                    run.clone()
                } else {
                    one.unwrap_or(run).clone()
                }
            };
            (row[0], row[last]) = (trimmed(&row[0], true), trimmed(&row[last], false));
            rows.push(row);
        }
    }
    let is_followed_by_points = |row: &Vec<Range<usize>>| {
        let after = row.last().map_or(&[][..], |it| &tokens[it.end..]);
        row.len() > 2 && after.first().is_some_and(|it| it.number().is_some()) && after.len() == 1
    };
    rows.retain(|it| (2..=MAX_SEATS).contains(&it.len()) && !is_followed_by_points(it));
    rows
}
