//! Converts a workbook's sheets into tab-separated text, one line per row.

use std::fs::File;
use std::io::BufReader;

use calamine::{Data, Ods, Reader, Xlsx};

use crate::input::zipped_chat::damaged;
use crate::record::{FlawKind, Limit};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Xlsx,
    Ods,
}

pub(in crate::input) struct Sheet {
    pub name: String,
    pub text: String,
    /// The row and column, from 0, of the last cell that was added.
    end: (u32, u32),
}

impl Sheet {
    fn named(name: &str) -> Sheet {
        Sheet {
            name: name.to_owned(),
            text: String::new(),
            end: (0, 0),
        }
    }

    /// Appends a cell. Cells must come in row order. A sheet over the size limit stops growing, and
    /// is refused later when its text is read.
    fn add(&mut self, (row, column): (u32, u32), value: &Data) {
        let text = match value {
            Data::Empty => return,
            Data::DateTime(time) if time.is_datetime() => {
                let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
                let clock = format!("{hour}:{minute:02}");
                match (year, hour, minute) {
                    (..=1904, ..) => clock,
                    (_, 0, 0) => format!("{year}-{month:02}-{day:02}"),
                    _ => format!("{year}-{month:02}-{day:02} {clock}"),
                }
            }
            Data::DateTimeIso(time) => time.replace('T', " "),
            value => value.to_string().replace(['\t', '\n', '\r', '"'], " "),
        };
        if (row, column) < self.end || self.text.len() > Limit::RECORD_BYTES {
            return;
        }
        let from_column = if row > self.end.0 { 0 } else { self.end.1 };
        let breaks = std::iter::repeat_n('\n', (row - self.end.0) as usize);
        let tabs = std::iter::repeat_n('\t', (column - from_column) as usize);
        self.text
            .extend(breaks.chain(tabs).take(Limit::RECORD_BYTES));
        self.text += &text;
        self.end = (row, column);
    }
}

pub(super) fn sheets_of(file: File, kind: Kind) -> Result<Vec<Sheet>, FlawKind> {
    let file = BufReader::new(file);
    let mut sheets = Vec::new();
    let mut room = Limit::WORKBOOK_BYTES as usize;
    let mut keep = |sheet: Sheet| {
        room = room
            .checked_sub(sheet.text.len())
            .ok_or(FlawKind::Limit(Limit::Unpacked))?;
        sheets.push(sheet);
        Ok::<(), FlawKind>(())
    };
    if kind == Kind::Ods {
        let mut book = Ods::new(file).map_err(damaged)?;
        for name in book.sheet_names() {
            let cells = book.worksheet_range(&name).map_err(damaged)?;
            let (mut sheet, (top, left)) = (Sheet::named(&name), cells.start().unwrap_or_default());
            for (row, column, value) in cells.used_cells() {
                sheet.add((top + row as u32, left + column as u32), value);
            }
            keep(sheet)?;
        }
        return Ok(sheets);
    }
    let mut book = Xlsx::new(file).map_err(damaged)?;
    for name in book.sheet_names() {
        let mut sheet = Sheet::named(&name);
        // Stream the cells, since two in far corners would make a dense range of billions. A chart
        // sheet has no cells and is skipped.
        let Ok(mut cells) = book.worksheet_cells_reader(&name) else {
            continue;
        };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            if sheet.text.len() > Limit::RECORD_BYTES {
                break;
            }
            sheet.add(cell.get_position(), &cell.get_value().clone().into());
        }
        keep(sheet)?;
    }
    Ok(sheets)
}
