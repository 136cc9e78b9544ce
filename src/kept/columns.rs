//! Which columns of a score table are the players', and what its rows are called.

use super::cells::{Cell, Row};
use crate::banting::{self, settings::Drops};
use crate::notation::{Heading, first_keyword, heading_named};
use crate::record::{Flaw, FlawKind, Keyword, Span};
use crate::rules::MAX_NUMBER;

const ROMAN: [&str; 12] = [
    "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii",
];

/// What the first cell of a row says that it is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowKind {
    Round(Option<i32>),
    Start,
    Total,
    Winner,
}

impl RowKind {
    pub fn of(label: &Cell) -> Option<RowKind> {
        let words = Some(label).filter(|it| !it.holds_a_row())?.words();
        let digits = label.text.trim_matches(|it: char| !it.is_ascii_digit());
        let number = label.number().or(digits.parse().ok());
        let number = number.filter(|it| (0..=MAX_NUMBER).contains(it));
        let is_a_round =
            matches!(&*words, "" | "r") || heading_named(&words) == Some(Heading::Rounds);
        if is_a_round && let Some(number) = number {
            return Some(RowKind::Round(Some(number as i32)));
        }
        if let Some(at) = ROMAN.iter().position(|&it| it == words) {
            return Some(RowKind::Round(Some(at as i32 + 1)));
        }
        if words
            .split(' ')
            .any(|word| heading_named(word) == Some(Heading::Sums))
        {
            return Some(RowKind::Total);
        }
        match first_keyword(&words)?.says {
            Keyword::Start => Some(RowKind::Start),
            Keyword::Winner => Some(RowKind::Winner),
            Keyword::Score if !words.contains(' ') => Some(RowKind::Round(None)),
            _ => None,
        }
    }
}

pub(super) struct Columns {
    /// That which says what each row is.
    pub label: Option<usize>,
    /// Each player's column, name and place.
    pub players: Vec<(usize, String, Span)>,
    pub passed_over: Vec<usize>,
    pub warning: Option<Flaw>,
}

impl Columns {
    pub fn new(names: &Row, rows: &[Row]) -> Columns {
        let last_column = |row: &Row| row.cells.last().map_or(0, |cell| cell.column);
        let first = rows
            .iter()
            .map(|row| row.cells[0].column)
            .min()
            .unwrap_or(0);
        // The names may start in the first column, though the rows have a label there.
        let shift = usize::from(
            names.cells[0].column == first
                && heading_of(&names.cells[0]).is_none()
                && rows
                    .first()
                    .is_some_and(|row| last_column(row) == last_column(names) + 1)
                && has_labels(first, rows),
        );
        let mut columns = Columns {
            label: Some(first).filter(|&first| first < names.cells[0].column + shift),
            players: Vec::new(),
            passed_over: Vec::new(),
            warning: None,
        };
        for name in &names.cells {
            let column = name.column + shift;
            let may_be_label = columns.label.is_none() && columns.players.is_empty();
            match heading_of(name) {
                Some(Heading::Rounds) if cells_of(column, rows).next().is_none() => {}
                Some(Heading::Rounds) if columns.label.is_none() => columns.label = Some(column),
                Some(Heading::Notes) if !has_scores(column, rows) => {
                    columns.passed_over.push(column)
                }
                Some(Heading::Rounds | Heading::Sums) => columns.passed_over.push(column),
                _ if may_be_label && names.cells.len() > 2 && has_labels(column, rows) => {
                    columns.label = Some(column);
                    columns.warning = might_be_a_player(name, rows);
                }
                _ if has_only_words(column, rows) => columns.passed_over.push(column),
                _ => columns.players.push((column, name.text.clone(), name.span)),
            }
        }
        columns
    }

    /// In seat order.
    pub fn of_players<'r>(&self, row: &'r Row) -> Vec<Option<&'r Cell>> {
        self.players.iter().map(|player| row.at(player.0)).collect()
    }

    /// Whether the last row has no label of a round or a total, and is just what the rounds above it come to, with
    /// knock-outs or without.
    pub fn ends_in_bare_totals(&self, rows: &[Row]) -> bool {
        let numbers = |row: &Row| -> Vec<Option<i64>> {
            self.of_players(row)
                .into_iter()
                .map(|cell| cell?.number())
                .collect()
        };
        let [rounds @ .., last] = rows else {
            return false;
        };
        let totals = |knockout: Drops| {
            let rules = banting::Rules {
                knockout,
                ..Default::default()
            };
            let add = |before: Vec<Option<i64>>, row| {
                let pairs = before.iter().zip(numbers(row));
                let mut after: Vec<_> = pairs
                    .map(|(had, points)| (*had)?.checked_add(points?))
                    .collect();
                rules.knock_out(&before, &mut after);
                after
            };
            rounds.iter().fold(vec![Some(0); self.players.len()], add)
        };
        rounds.len() > 1
            && self
                .label
                .and_then(|column| last.at(column))
                .is_none_or(|it| RowKind::of(it) == Some(RowKind::Round(None)))
            && !numbers(last).contains(&None)
            && [Drops::Anyone, Drops::Nobody, Drops::Leader]
                .map(totals)
                .contains(&numbers(last))
    }

    pub fn is_known(&self, column: usize) -> bool {
        self.label == Some(column)
            || self.passed_over.contains(&column)
            || self.players.iter().any(|player| player.0 == column)
    }
}

fn heading_of(name: &Cell) -> Option<Heading> {
    match name.text.as_str() {
        "#" => Some(Heading::Rounds),
        // "Pemain 1" is a player.
        text if text.contains(|it: char| it.is_ascii_digit()) => None,
        _ => heading_named(&name.words()),
    }
}

fn cells_of(column: usize, rows: &[Row]) -> impl Iterator<Item = &Cell> {
    rows.iter().filter_map(move |row| row.at(column))
}

/// Whether a column has a label in words, or else counts the rows.
fn has_labels(column: usize, rows: &[Row]) -> bool {
    let is_worded = |cell: &Cell| cell.number().is_none() && RowKind::of(cell).is_some();
    let numbers: Vec<i64> = cells_of(column, rows).filter_map(Cell::number).collect();
    cells_of(column, rows).any(is_worded)
        || (numbers.len() > 1 && numbers.iter().copied().eq(1..=numbers.len() as i64))
}

fn has_only_words(column: usize, rows: &[Row]) -> bool {
    let mut cells = cells_of(column, rows).peekable();
    cells.peek().is_some() && cells.all(|cell| !cell.text.contains(char::is_numeric))
}

/// A player may be called Joker. Ranks, days and hours are small numbers.
fn has_scores(column: usize, rows: &[Row]) -> bool {
    let mut numbers = cells_of(column, rows).filter_map(Cell::number);
    numbers.any(|number| !(1..=31).contains(&number))
}

/// Someone may have scored 1, 2 and 3.
fn might_be_a_player(name: &Cell, rows: &[Row]) -> Option<Flaw> {
    let are_all_numbers = cells_of(name.column, rows).all(|cell| cell.number().is_some());
    are_all_numbers.then(|| Flaw::new(FlawKind::CountsTheRounds, name.span))
}
