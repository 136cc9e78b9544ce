//! A score table to a record: names across, and a row a round.

use super::cells::{Cell, DELIMITERS, Row, rows};
use super::columns::{Columns, RowKind};
use crate::notation::{
    Roster, check_names, first_keyword, game_in_title, heading_entries, is_game_line, players_line,
    read_rules,
};
use crate::record::{
    Amount, Amounts, Builder, Claim, Entry, Expected, Flaw, FlawKind, GameKind, Header, Keyword,
    Language, Layout, Limit, Opener, Origin, Record, Remark, Source, Span, Statement, Written,
};
use crate::rules::MAX_NUMBER;

/// The names stand within so many rows, and so many bytes, of the top.
const TOP: (usize, usize) = (24, 64 << 10);
/// Enough for every round to have a row of totals, so that the limit on rounds is met first.
const MOST_ROWS: usize = 2 * Limit::ROUNDS + TOP.0 + 4;

/// None if the text is no score table.
pub(super) fn read_table(text: &str, origin: &Origin, assumed: Option<GameKind>) -> Option<Record> {
    if has_players_line(text) {
        return None;
    }
    let top = &text[..text.floor_char_boundary(TOP.1)];
    let (delimiter, first_scores) = DELIMITERS
        .into_iter()
        .find_map(|delimiter| Some((delimiter, first_row_of_scores(top, delimiter)?)))?;
    let source = Source::new(origin.clone(), text, Layout::Table);
    let mut table = Table::default();
    match table.read(text, delimiter, first_scores, assumed) {
        Ok(()) => Some(table.builder.finish(source)),
        Err(flaw) => Some(Record::of_flaw(source, flaw)),
    }
}

/// Whether it names its players as Kartu does. A table may have that word in its corner.
fn has_players_line(text: &str) -> bool {
    let has_game_line = || text.lines().any(|line| is_game_line(line.as_bytes()));
    let mut lines = text.lines().filter(|line| players_line(line).is_some());
    lines.next().is_some_and(|line| {
        let word = line.trim_start_matches(|it: char| !it.is_alphabetic());
        match word.trim_start_matches(char::is_alphabetic).chars().next() {
            Some(';' | ',' | '"' | '|') => false,
            Some(':') if word.contains(":;") => false,
            Some('\t') => has_game_line(),
            _ => !line.starts_with('|'),
        }
    })
}

/// Its place among the rows that are not empty. Above it, a row has names.
fn first_row_of_scores(top: &str, delimiter: u8) -> Option<usize> {
    let rows: Vec<Row> = rows(top, delimiter).take(TOP.0).collect();
    let is_scores =
        |row: &Row| row.count_numbers() >= 2 && 2 * row.count_numbers() >= row.cells.len();
    let has_names = |row: &Row| row.cells.len() - row.count_numbers() >= 2 && !is_scores(row);
    let fits = |pair: &[Row]| {
        // Any words have spaces between them, so there the rows must be plain, and of one length.
        let is_as_long = pair[0].cells.len().abs_diff(pair[1].cells.len()) <= 1;
        let is_prose = top[pair[0].span.to(pair[1].span).range()].contains([':', ',']);
        has_names(&pair[0])
            && is_scores(&pair[1])
            && (delimiter != b' ' || (is_as_long && !is_prose))
    };
    let under_names = rows.windows(2).position(fits);
    let without_names = || {
        let is_all_numbers = |row: &Row| {
            is_scores(row)
                && row.count_numbers() + 1 >= row.cells.len()
                && !top[row.span.range()].contains(':')
        };
        let first = rows
            .windows(2)
            .position(|pair| pair.iter().all(is_all_numbers));
        first.filter(|_| delimiter != b' ')
    };
    under_names.map(|names| names + 1).or_else(without_names)
}

#[derive(Default)]
struct Table {
    builder: Builder,
    roster: Roster,
}

impl Table {
    /// An error is a flaw that leaves nothing to read.
    fn read(
        &mut self,
        text: &str,
        delimiter: u8,
        first_scores: usize,
        assumed: Option<GameKind>,
    ) -> Result<(), Flaw> {
        let rows: Vec<Row> = rows(text, delimiter).take(MOST_ROWS).collect();
        check_limits(text, &rows)?;
        let (above, body) = rows.split_at(first_scores.min(rows.len()));
        let Some((names, titles)) = above
            .split_last()
            .filter(|(names, _)| names.cells.len() > 1)
        else {
            return Err(Flaw::expected(
                Expected::ColumnName,
                body.first()
                    .map(|row| row.cells[0].span)
                    .unwrap_or_default(),
            ));
        };
        let columns = Columns::new(names, body);
        let players: Vec<(String, Span)> = columns
            .players
            .iter()
            .map(|(_, name, span)| (name.clone(), *span))
            .collect();
        check_names(&players)?;
        let top = &text[..names.span.start as usize];
        let game = game_in_title(top)
            .or(assumed)
            .ok_or(Flaw::new(FlawKind::NoGame, names.span))?;
        self.roster = Roster::new(players.into_iter().map(|(name, _)| name).collect());
        self.builder.game = Some(game);
        self.builder.players.clone_from(&self.roster.names);
        self.builder.flaws.extend(columns.warning.clone());
        self.push(Header::Game.into(), rows[0].span);
        self.titles(titles, delimiter, language_of(names, top), game);
        self.push(Header::Players.into(), names.span);
        let bare_totals = body.last().filter(|_| columns.ends_in_bare_totals(body));
        for row in &body[..body.len() - usize::from(bare_totals.is_some())] {
            if !self.builder.has_stopped() {
                self.row(row, &columns);
            }
        }
        if let Some(row) = bare_totals {
            self.builder.flaw(Flaw::new(FlawKind::BareTotals, row.span));
            self.claim(Claim::Total, &columns.of_players(row), row.span);
        }
        Ok(())
    }

    fn push(&mut self, entry: Entry, span: Span) {
        self.builder.push(Written::new(entry, span));
    }

    fn titles(&mut self, rows: &[Row], delimiter: u8, language: Language, game: GameKind) {
        let mut lines = Vec::new();
        for row in rows {
            let text = joined(row, if delimiter == b',' { ", " } else { " " });
            if first_keyword(&text).is_none_or(|it| it.says != Keyword::Rules) {
                lines.push((text, row.span));
                continue;
            }
            let items = text
                .trim_start_matches(char::is_alphabetic)
                .trim_start_matches([':', ',']);
            match read_rules(items, &[game]) {
                Ok(items) if items.is_empty() => {}
                Ok(items) => {
                    let items = items.into_iter().map(|(_, item)| item).collect();
                    self.push(Header::Rules(items).into(), row.span)
                }
                Err(flaw) => self.builder.flaw(Flaw::new(flaw.kind, row.span)),
            }
        }
        let lines = lines.iter().map(|(text, span)| (text.as_str(), *span));
        heading_entries(lines, language)
            .into_iter()
            .for_each(|entry| self.builder.push(entry));
    }

    fn row(&mut self, row: &Row, columns: &Columns) {
        let label = columns.label.and_then(|column| row.at(column));
        let cells = columns.of_players(row);
        let filled: Vec<&Cell> = cells.iter().copied().flatten().collect();
        let kind = match label {
            None if columns.label.is_none() => Some(RowKind::Round(None)),
            label => label.and_then(RowKind::of),
        };
        if let Some(cell) = row
            .cells
            .iter()
            .find(|cell| !columns.is_known(cell.column) && cell.number().is_some())
        {
            self.builder
                .flaw(Flaw::expected(Expected::ColumnName, cell.span));
        }
        let is_a_note = filled.len() < 2
            && row
                .cells
                .iter()
                .all(|cell| columns.passed_over.contains(&cell.column) || is_prose(cell));
        match kind {
            // A row that was numbered in advance.
            Some(RowKind::Round(Some(_))) if filled.is_empty() => {}
            Some(RowKind::Winner)
                if let [cell] = filled[..]
                    && let Some(seat) = self.roster.exactly(&cell.text) =>
            {
                self.push(
                    Entry::Statement(Statement::Claim(Claim::Winner(seat))),
                    row.span,
                )
            }
            _ if is_a_note && !matches!(kind, Some(RowKind::Round(Some(_)))) => {
                let text = format!(" {}", joined(row, " "));
                self.push(
                    Remark::Comment {
                        text,
                        stands_apart: false,
                    }
                    .into(),
                    row.span,
                )
            }
            None | Some(RowKind::Winner) => {
                let span = label.map_or(
                    Span {
                        end: row.span.start,
                        ..row.span
                    },
                    |it| it.span,
                );
                // It may have been a round, so the totals after it are not known.
                self.push(Entry::Opener(Opener::ROUND), row.span);
                self.builder.flaw(Flaw::expected(Expected::RowLabel, span));
                self.push(Entry::Statement(Statement::Unreadable), row.span);
            }
            Some(RowKind::Start) => {
                let amounts = self.amounts(&cells);
                self.push(Header::Start(amounts).into(), row.span);
            }
            Some(RowKind::Total) => self.claim(Claim::Total, &cells, row.span),
            Some(RowKind::Round(number)) => {
                let opener = Opener {
                    number,
                    ..Opener::ROUND
                };
                self.push(Entry::Opener(opener), label.map_or(row.span, |it| it.span));
                for seat in (0..cells.len()).filter(|&seat| cells[seat].is_none()) {
                    let name = self.roster.names[seat].clone();
                    self.builder
                        .flaw(Flaw::new(FlawKind::EmptyCell(name), row.span));
                }
                self.claim(Claim::Score, &cells, row.span);
            }
        }
    }

    fn claim(&mut self, claim: fn(Box<Amounts>) -> Claim, cells: &[Option<&Cell>], span: Span) {
        let statement = match self.amounts(cells) {
            _ if cells.iter().all(Option::is_none) => return,
            amounts if amounts.is_empty() => Statement::Unreadable,
            amounts => Statement::Claim(claim(Box::new(amounts))),
        };
        self.push(Entry::Statement(statement), span);
    }

    /// From each player's cell.
    fn amounts(&mut self, cells: &[Option<&Cell>]) -> Amounts {
        let mut amounts = Amounts::new();
        for (seat, cell) in cells.iter().enumerate() {
            let Some(&Cell { span, .. }) = *cell else {
                continue;
            };
            match cell.and_then(Cell::number) {
                Some(points) if (-MAX_NUMBER..=MAX_NUMBER).contains(&points) => {
                    amounts.push(Amount { seat, points, span })
                }
                Some(_) => self
                    .builder
                    .flaw(Flaw::new(FlawKind::Limit(Limit::Number), span)),
                None => self.builder.flaw(Flaw::expected(Expected::Number, span)),
            }
        }
        amounts
    }
}

fn is_prose(cell: &Cell) -> bool {
    !cell.text.contains(char::is_numeric) || (cell.words().len() > 3 && !cell.holds_a_row())
}

fn joined(row: &Row, by: &str) -> String {
    let texts: Vec<&str> = row.cells.iter().map(|cell| cell.text.as_str()).collect();
    texts.join(by)
}

/// It decides whether a date above the table has its day first.
fn language_of(names: &Row, top: &str) -> Language {
    let corner = first_keyword(&names.cells[0].text).map(|keyword| keyword.language);
    let top = top.to_lowercase();
    let has_indonesian_title = ["remi", "kasino", "tanggal"]
        .iter()
        .any(|word| top.contains(word));
    match corner {
        Some(language) => language,
        None if has_indonesian_title => Language::Indonesian,
        None => Language::English,
    }
}

fn check_limits(text: &str, rows: &[Row]) -> Result<(), Flaw> {
    let start_of = |row: &Row| Span {
        end: row.span.start,
        ..row.span
    };
    let too_long = rows
        .iter()
        .find(|row| row.span.range().len() > Limit::LINE_BYTES);
    let (kind, span) = match (too_long, text.find('\0'), rows.last()) {
        (Some(row), ..) => (FlawKind::Limit(Limit::Line), start_of(row)),
        (_, Some(at), _) => (FlawKind::BadBytes, Span::new(at, at + 1)),
        (.., Some(last)) if rows.len() == MOST_ROWS => {
            (FlawKind::Limit(Limit::Rounds), start_of(last))
        }
        (.., Some(last)) if text.len() > Limit::RECORD_BYTES => {
            (FlawKind::Limit(Limit::Record), start_of(last))
        }
        _ => return Ok(()),
    };
    Err(Flaw::new(kind, span))
}
