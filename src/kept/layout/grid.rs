//! Reads the rows of a sheet. A number's meaning comes from its column's heading and its row's
//! label together, so players and rounds may each run across or down.

use super::grid_cells::Row;
use super::grid_keys::{Key, What};
use super::reader::{Reader, Use};
use crate::kept::page::{Cell, Line};
use crate::kept::tokens::{Kind, Token, has_a_name, has_word};
use crate::kept::words::Word;
use crate::record::Span;
use crate::rules::Seat;

#[derive(Default)]
pub(super) struct Grid {
    /// The heading of each column.
    headings: Vec<Key>,
    /// The previous row held headings, so this one may be a second row of them.
    follows_headings: bool,
    /// A round named among the players' headings, as in `Ronde 1, Ani, Budi`.
    corner: Option<(i32, Span)>,
}

impl Grid {
    pub(super) fn heading(&self, column: usize) -> Key {
        self.headings.get(column).copied().unwrap_or_default()
    }

    /// Reads a line as a row of the sheet. Returns `None` if it is not one, such as a note between
    /// the rows.
    pub fn read(&mut self, reader: &mut Reader<'_>, line: &Line) -> Option<Use> {
        let followed_headings = std::mem::take(&mut self.follows_headings);
        // Skip a row that has only its round number, filled in ahead of play.
        if let ([only], Some(first)) = (
            &line.cells[..],
            self.headings.iter().position(|it| it.holds_values()),
        ) && only.column < first
            && line.number_in(only).is_some()
        {
            return Some(Use::Some);
        }
        if line.cells.len() < 2 || line.tokens.iter().all(Token::is_any_mark) {
            self.follows_headings = followed_headings && line.is_a_rule();
            return None;
        }
        if self.read_headings(reader, line, followed_headings) {
            self.follows_headings = true;
            return Some(Use::Some);
        }
        if followed_headings {
            self.move_names_past_the_labels(line);
        }
        let first_value = self.headings.iter().position(|it| it.holds_values())?;
        self.row(reader, line, first_value)
    }

    fn read_headings(&mut self, reader: &Reader<'_>, line: &Line, follows_headings: bool) -> bool {
        let game = reader.evening.game;
        let numbers: Vec<i64> = line
            .cells
            .iter()
            .filter_map(|it| line.number_in(it))
            .collect();
        let has_a_name = has_a_name(&line.tokens);
        // In headings such as `Nama, 1, 2, 3` the numbers are round numbers.
        let counts_rounds = self.headings.is_empty()
            && !has_a_name
            && numbers.iter().copied().eq(1..=numbers.len() as i64);
        if !numbers.is_empty() && !counts_rounds {
            return false;
        }
        let mut keys = vec![Key::default(); line.cells[line.cells.len() - 1].column + 1];
        for cell in &line.cells {
            keys[cell.column] = Key::of(line.in_cell(cell), game);
            keys[cell.column].round = keys[cell.column]
                .round
                .or(line.number_in(cell).map(|it| (it as i32, cell.span)));
        }
        let count = |test: fn(&Key) -> bool| keys.iter().filter(|it| test(it)).count();
        let sums =
            count(|it| matches!(it.what, Some(What::Points | What::Total)) && it.seat.is_none());
        if follows_headings && sums > 1 && !has_a_name {
            // A name that spans the subheadings `Poin` and `Total` is stored only in the first of
            // its columns, so carry it to the right.
            let mut above = Key::default();
            self.headings
                .resize(self.headings.len().max(keys.len()), Key::default());
            for (heading, key) in self.headings.iter_mut().zip(keys) {
                let is_blank =
                    !heading.holds_values() && heading.what.is_none() && heading.doubt.is_none();
                above = if is_blank { above } else { *heading };
                *heading = if key.holds_values() {
                    above.and(key)
                } else {
                    heading.and(key)
                };
            }
            return true;
        }
        let seats: Vec<Seat> = keys.iter().filter_map(|it| it.seat).collect();
        let is_a_holder_row = keys
            .iter()
            .any(|it| it.seat.is_none() && matches!(it.what, Some(What::Count(_) | What::Who(_))))
            && self.headings.iter().any(|it| it.round.is_some());
        let are_names = (0..reader.seats()).all(|it| seats.contains(&it)) && !is_a_holder_row;
        // A tick may be written `v` or `x`, which must not be read as round 5 or 10.
        let has_ticks =
            has_word(&line.tokens, Word::Yes) && line.tokens.iter().all(|it| it.text != "iv");
        let names_nobody = seats.is_empty()
            && !has_ticks
            && count(|it| it.holds_values()) > 0
            && (self.headings.is_empty() || count(|it| it.holds_values()) > 1);
        if !are_names && !names_nobody {
            return false;
        }
        self.corner = None;
        if are_names {
            for key in keys
                .iter_mut()
                .filter(|it| it.seat.is_none() && it.round.is_some())
            {
                self.corner = key.round;
                *key = Key::default();
            }
        }
        self.headings = keys;
        true
    }

    /// Shifts the headings one column right if the names start above the rows' labels, which
    /// happens when the heading row has no corner cell.
    fn move_names_past_the_labels(&mut self, row: &Line) {
        let first = &row.cells[0];
        let last = &row.cells[row.cells.len() - 1];
        let has_one_more = last.column == self.headings.len() && row.number_in(last).is_some();
        if has_one_more && self.heading(first.column).seat.is_some() {
            self.headings.insert(first.column, Key::default());
        }
    }

    pub(super) fn row(
        &self,
        reader: &mut Reader<'_>,
        line: &Line,
        first_value: usize,
    ) -> Option<Use> {
        let game = reader.evening.game;
        let is_a_label = |cell: &&Cell| {
            let heading = self.heading(cell.column);
            !heading.holds_values()
                && (cell.column < first_value
                    || matches!(heading.what, Some(What::Rounds | What::Names)))
        };
        let has_rounds_across = self.headings.iter().any(|it| it.round.is_some());
        let mut label = Key {
            round: self.corner,
            ..Key::default()
        };
        for cell in line.cells.iter().filter(is_a_label) {
            let tokens = line.in_cell(cell);
            let heading = self.heading(cell.column);
            let mut key = Key::of(tokens, game);
            let number = tokens
                .iter()
                .all(|it| it.number().is_some() || it.is_mark(b".)"))
                .then(|| tokens.first()?.number())
                .flatten();
            if !has_rounds_across && heading.what != Some(What::NoPoints) {
                key.round = key
                    .round
                    .or(number.and_then(|it| Some((it.try_into().ok()?, cell.span))));
            }
            if heading.what == Some(What::NoPoints)
                || has_word(tokens, Word::Game(game))
                || tokens.iter().any(|it| it.kind == Kind::Date)
            {
                key = Key {
                    what: key
                        .what
                        .filter(|it| matches!(it, What::Total | What::Start)),
                    ..Key::default()
                };
            }
            // If a row has both a serial number and a round number, the round's comes last and
            // wins.
            label = key.and(label);
        }
        let values: Vec<&Cell> = line
            .cells
            .iter()
            .filter(|it| self.heading(it.column).holds_values())
            .collect();
        let has_a_number = |cell: &&Cell| line.in_cell(cell).iter().any(|it| it.number().is_some());
        let is_a_prize = matches!(label.what, Some(What::Count(_)));
        if !values.iter().any(has_a_number) && !is_a_prize {
            return (label.round.is_some() && values.is_empty() && self.corner.is_none())
                .then_some(Use::Some);
        }
        if label.what == Some(What::NoPoints) {
            return Some(Use::None);
        }
        let mut row = Row {
            reader,
            line,
            label,
            at: None,
        };
        for cell in &line.cells {
            row.cell(
                cell,
                self.heading(cell.column),
                is_a_label(&cell),
                &self.headings,
            );
        }
        Some(Use::Data)
    }
}
