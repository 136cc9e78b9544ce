//! Reads CSV, TSV and similar text as rows of cells.

use super::line::{Cell, Line};
use crate::kept::lexing::tokens_of;
use crate::kept::numbers::settle_numbers;
use crate::kept::phrases::count_cards;
use crate::kept::tokens::{Kind, Token};
use crate::record::Span;

/// The delimiters to try, in order. The comma is last because any title may contain one.
const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];
/// How many bytes at the start of the text are examined to detect the delimiter.
const TOP: usize = 16 << 10;

/// The delimiter declared by a first line such as Excel's `sep=;`.
fn named_delimiter(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').as_bytes() {
        [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter] => Some(*delimiter),
        _ => None,
    }
}

/// Detects the delimiter. Returns `None` unless one is declared, or one yields a row of headings
/// above a row with numbers.
pub(super) fn delimiter_of(text: &str) -> Option<u8> {
    let top = &text[..text.floor_char_boundary(TOP)];
    let is_a_sheet = |&delimiter: &u8| {
        let mut rows = rows_of(top, delimiter);
        rows.retain(|row| !row.is_a_rule());
        rows.windows(2)
            .any(|pair| is_under_headings(&pair[0], &pair[1]))
    };
    let mut present = DELIMITERS
        .into_iter()
        .filter(|it| top.as_bytes().contains(it));
    named_delimiter(text).or_else(|| present.find(is_a_sheet))
}

fn is_under_headings(above: &Line, row: &Line) -> bool {
    let numbers = |row: &Line| {
        row.cells
            .iter()
            .filter_map(|it| row.number_in(it))
            .collect::<Vec<_>>()
    };
    let last_column = |row: &Line| row.cells.last().map_or(0, |it| it.column);
    // In `Ani: 5, 7, 3` the commas are punctuation, not delimiters.
    let is_prose = |row: &Line| {
        let first = row.cells.first().map_or(&[][..], |it| row.in_cell(it));
        count_cards(first) > 2
            || first.len() > 1
                && first
                    .last()
                    .is_some_and(|it| it.number().is_some() || matches!(it.kind, Kind::Rank(_)))
    };
    let counts_rounds = numbers(above)
        .into_iter()
        .zip(1..)
        .all(|(number, place)| number == place);
    above.cells.len() > 1
        && counts_rounds
        && numbers(above).len() < above.cells.len()
        && !numbers(row).is_empty()
        && row.cells.len() > 1
        && last_column(row) <= last_column(above) + 2
        && !is_prose(row)
        && !is_prose(above)
        && above
            .cells
            .iter()
            .all(|it| count_cards(above.in_cell(it)) < 3)
}

/// The rows that are not empty.
pub(super) fn rows_of(text: &str, delimiter: u8) -> Vec<Line> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let skipped = usize::from(named_delimiter(text).is_some());
    // `flatten` drops no errors: the text is valid UTF-8 in memory, and rows may have any length.
    let records = reader.into_records().flatten().skip(skipped);
    records.filter_map(|fields| row(text, &fields)).collect()
}

fn row(text: &str, fields: &csv::StringRecord) -> Option<Line> {
    let mut at = text.floor_char_boundary(fields.position()?.byte() as usize);
    // After a CRLF, the csv reader's position is before the LF.
    at = text.len() - text[at..].trim_start_matches(['\r', '\n']).len();
    let mut line = Line::new(text, at..at);
    for (column, field) in fields.iter().enumerate() {
        // Find the field's span. A quote inside it is doubled in the text, so search piece by
        // piece.
        let pieces = field.split(['"', '\n', '\r']).map(str::trim);
        let mut span: Option<Span> = None;
        for piece in pieces.filter(|it| !it.is_empty()) {
            let start = at + text[at..].find(piece)?;
            at = start + piece.len();
            span = Some(
                span.unwrap_or(Span::new(start, at))
                    .to(Span::new(start, at)),
            );
        }
        let Some(span) = span else {
            continue;
        };
        line.span = if line.cells.is_empty() {
            span
        } else {
            line.span.to(span)
        };
        if line.is_too_long() {
            line.tokens.clear();
            line.cells.clear();
            return Some(line);
        }
        if !line.tokens.is_empty() {
            line.tokens.push(Token {
                kind: Kind::Mark(b'|'),
                text: "|".to_owned(),
                span: Span::new(span.start as usize, span.start as usize),
                is_spaced: true,
            });
        }
        let first = line.tokens.len();
        line.tokens.extend(tokens_of_cell(text, span));
        let tokens = first..line.tokens.len();
        line.cells.push(Cell {
            column,
            tokens,
            span,
        });
    }
    (!line.cells.is_empty()).then_some(line)
}

/// Tokenizes a cell, allowing for a spreadsheet's ways to write -4: `(4)`, `'-4` and `-4,00`.
fn tokens_of_cell(text: &str, span: Span) -> Vec<Token> {
    let typed = &text[span.range()];
    let mut tokens = tokens_of(typed, span.start as usize);
    tokens.retain(|it| !it.is_mark(b"\"'*"));
    let is_in_brackets =
        matches!(&tokens[..], [open, .., close] if open.is_mark(b"(") && close.is_mark(b")"));
    let inside = usize::from(is_in_brackets)..tokens.len() - usize::from(is_in_brackets);
    let mut number = tokens[inside].to_vec();
    if let [.., _, mark, zeros] = &number[..]
        && mark.is_mark(b".,")
        && matches!(&*zeros.text, "0" | "00")
    {
        number.truncate(number.len() - 2);
    }
    settle_numbers(&mut number);
    if let [only] = &mut number[..]
        && let Kind::Number { value, is_signed } = &mut only.kind
    {
        if is_in_brackets && !*is_signed {
            *value = -*value;
            *is_signed = true;
        }
        only.span = span;
        return number;
    }
    settle_numbers(&mut tokens);
    tokens
}
