//! The names in a sheet: above its columns of numbers, or down one column.

use super::names::{Name, is_name_like};
use crate::game::MAX_PLAYERS;
use crate::kept::page::{Cell, Line};
use crate::kept::tokens::{Kind, Token};
use crate::kept::words::Word;

/// The name in a cell, without a word such as the `Poin` of `Poin Ani`.
fn name_in(text: &str, tokens: &[Token]) -> Option<Name> {
    // A placeholder such as `Pemain 1` (player 1) counts as a name.
    if let [word, number] = tokens
        && word.is(Word::Players)
        && number.number().is_some()
    {
        return Some(Name::of(text, tokens));
    }
    let tokens = tokens.split(|it| it.is_mark(b"(")).next()?;
    let is_own = |&at: &usize| {
        let is_a_short_word = matches!(tokens[at].kind, Kind::Rank(_) | Kind::Word(Word::Me))
            && tokens[at].text != "as";
        is_name_like(tokens, at) || (is_a_short_word && tokens.len() == 1)
    };
    let first = (0..tokens.len()).find(is_own)?;
    let last = (0..tokens.len()).rfind(is_own)?;
    let is_of_a_heading = |it: &Token| {
        it.is_any_mark() || it.is(Word::Points) || it.is(Word::Total) || it.is(Word::Running)
    };
    let mut others = tokens[..first].iter().chain(&tokens[last + 1..]);
    (last - first < 4 && others.all(is_of_a_heading)).then(|| Name::of(text, &tokens[first..=last]))
}

fn has_a_number(row: &Line, cell: &Cell) -> bool {
    let tokens = row.in_cell(cell);
    let is_a_card = tokens.get(1).is_some_and(Token::is_a_suit);
    tokens.first().and_then(Token::number).is_some() && !is_a_card
}

fn distinct(names: impl Iterator<Item = Name>) -> Vec<Name> {
    let mut distinct: Vec<Name> = Vec::new();
    for name in names {
        if distinct.len() <= MAX_PLAYERS && distinct.iter().all(|it| it.words != name.words) {
            distinct.push(name);
        }
    }
    distinct
}

/// Finds the players of a sheet. Returns `None` unless the lines are a sheet with two or more
/// names.
pub(super) fn names_in_a_sheet(text: &str, lines: &[Line]) -> Option<Vec<Name>> {
    let is_a_row =
        |row: &&Line| row.cells.len() > 1 && row.cells.iter().any(|it| has_a_number(row, it));
    let first = (1..lines.len()).find(|&at| {
        is_a_row(&&lines[at])
            && lines[..at]
                .iter()
                .rev()
                .take(2)
                .any(|it| it.cells.len() > 1)
    })?;
    let rows = || lines[first..].iter().filter(is_a_row);
    let column = |column: usize| {
        rows().filter_map(move |row| Some((row, row.cells.iter().find(|it| it.column == column)?)))
    };
    let numbers = |at: usize| column(at).filter_map(|(row, cell)| row.number_in(cell));
    let headings = lines[..first]
        .iter()
        .rev()
        .filter(|it| !it.is_a_rule())
        .take(2);
    let across = |heading: &Line| {
        // A first column that counts the rows holds no points, whatever its heading.
        let counts_rows = |cell: &Cell| {
            let is_first = cell.column == lines[first].cells[0].column && heading.cells.len() > 2;
            let is_a_label = column(cell.column).any(|(row, it)| !has_a_number(row, it));
            let is_shifted = lines[first].cells.len() == heading.cells.len() + 1;
            let counts = numbers(cell.column).count() > 1
                && numbers(cell.column).zip(1..).all(|(a, b)| a == b);
            is_first && !is_shifted && (counts || is_a_label)
        };
        let has_numbers = |cell: &&Cell| {
            let is_shifted =
                cell.column == 0 && lines[first].cells.len() == heading.cells.len() + 1;
            // An empty column between columns of numbers is still a player's.
            let is_empty = column(cell.column).next().is_none()
                && lines[first]
                    .cells
                    .iter()
                    .any(|it| it.column > cell.column && has_a_number(&lines[first], it))
                && cell.column > lines[first].cells[0].column;
            (is_shifted || is_empty || column(cell.column).any(|(row, it)| has_a_number(row, it)))
                && !counts_rows(cell)
        };
        let cells = heading.cells.iter().filter(has_numbers);
        distinct(cells.filter_map(|it| name_in(text, heading.in_cell(it))))
    };
    let down =
        |at: usize| distinct(column(at).filter_map(|(row, cell)| name_in(text, row.in_cell(cell))));
    let last_number = lines[first]
        .cells
        .iter()
        .rfind(|it| has_a_number(&lines[first], it))?;
    let is_all_names = |&at: &usize| {
        2 * column(at)
            .filter(|(row, it)| name_in(text, row.in_cell(it)).is_some())
            .count()
            > rows().count()
    };
    let mut found = headings
        .map(across)
        .chain((0..last_number.column).filter(is_all_names).map(down));
    found.find(|it| it.len() > 1)
}
