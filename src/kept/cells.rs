//! A table's text as rows of cells, each with its place.

use unicode_normalization::UnicodeNormalization;

use crate::notation::{is_of_a_round, tidy, undecorated};
use crate::record::Span;

/// The likeliest first. A title may hold commas whatever parts the cells.
pub(super) const DELIMITERS: [u8; 5] = [b';', b'\t', b'|', b',', b' '];
/// Far more than five players and their notes fill.
const MOST_CELLS: usize = 32;

/// A cell that is not empty.
pub(super) struct Cell {
    pub column: usize,
    pub text: String,
    pub span: Span,
}

impl Cell {
    /// As a spreadsheet writes one: `+5`, `−4`, `(4)` for -4, `17,00`. `1.050` is none, since it
    /// reads two ways.
    pub fn number(&self) -> Option<i64> {
        let text: String = self.text.nfkc().collect();
        let text = undecorated(&text).unwrap_or(text);
        let text = text
            .trim()
            .trim_start_matches('\'')
            .replace(['−', '–'], "-");
        let (text, sign) = match text.strip_prefix('(').and_then(|it| it.strip_suffix(')')) {
            Some(inside) => (inside, -1),
            None => (text.as_str(), 1),
        };
        let whole = match text.split_once(['.', ',']) {
            Some((whole, "0" | "00")) => whole,
            _ => text,
        };
        whole.parse::<i64>().ok()?.checked_mul(sign)
    }

    /// Whether it holds a whole row or more: one whose cells are parted by something else, or all
    /// that follows a stray quote. A date has three numbers.
    pub fn holds_a_row(&self) -> bool {
        let numbers = self.text.split(|it: char| !it.is_numeric());
        numbers.filter(|number| !number.is_empty()).count() > 3
            || (is_of_a_round(&self.text) && self.text.contains([',', ';', ':']))
    }

    /// Its words in small letters, without digits and marks.
    pub fn words(&self) -> String {
        let text = self.text.to_lowercase();
        let words = text.split(|it: char| !it.is_alphabetic());
        words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// A row that is not empty.
pub(super) struct Row {
    pub cells: Vec<Cell>,
    pub span: Span,
}

impl Row {
    pub fn at(&self, column: usize) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.column == column)
    }

    pub fn count_numbers(&self) -> usize {
        self.cells.iter().filter_map(Cell::number).count()
    }

    /// A line drawn with dashes, or Excel's `sep=;`.
    fn is_layout(&self) -> bool {
        let is_a_rule = |cell: &Cell| cell.text.chars().all(|it| "-=:+_`".contains(it));
        self.cells
            .iter()
            .all(|cell| is_a_rule(cell) || cell.text.starts_with("sep="))
    }
}

pub(super) fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // Text in memory, in rows of any length, always reads.
    let rows = reader.into_records().flatten().filter_map(move |fields| {
        let mut at = text.floor_char_boundary(fields.position()?.byte() as usize);
        let filled = fields
            .iter()
            .map(str::trim)
            .enumerate()
            .filter(|(_, field)| !field.is_empty());
        let mut cells = Vec::new();
        for (column, field) in filled.take(MOST_CELLS) {
            // A quote inside a field is doubled in the text, so only its start is looked for.
            let typed = field
                .split('"')
                .find(|part| !part.is_empty())
                .unwrap_or(field);
            let start = at + text[at..].find(typed).unwrap_or(0);
            at = text.floor_char_boundary(start + typed.len());
            let column = match delimiter {
                b' ' => cells.len(),
                _ => column,
            };
            let text = tidy(&field.split_whitespace().collect::<Vec<_>>().join(" "));
            cells.extend((!text.is_empty()).then(|| Cell {
                column,
                text,
                span: Span::new(start, at),
            }));
        }
        let span = cells.first()?.span.to(cells.last()?.span);
        Some(Row { cells, span })
    });
    rows.filter(|row| !row.is_layout())
}
