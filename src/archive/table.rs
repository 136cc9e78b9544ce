//! The standings for a person: in full, or narrow enough for a group chat.

use unicode_width::UnicodeWidthStr;

use super::standings::{Row, SortBy, Standings};
use crate::game::GameKind;
use crate::record::Language;
use crate::report::say;
use crate::report::summary::{WIDTH, fit_for_a_phone, short_names};
use crate::report::text::{count, padded, safe};
use crate::report::wording::terms;

/// The name column grows no wider than this. A longer name shifts only its own row.
const WIDEST_NAME: usize = 24;

/// Its heading, and then a cell for each row.
struct Column(Vec<String>);

impl Column {
    fn width(&self) -> usize {
        self.0.iter().map(|cell| cell.width()).max().unwrap_or(0)
    }
}

fn or_dash(number: Option<i64>) -> String {
    number.map_or("-".to_owned(), |it| it.to_string())
}

impl Standings<'_> {
    fn column<T: ToString>(&self, heading: String, cell: impl Fn(&Row<'_>) -> T) -> Column {
        let cells = self.rows.iter().map(|row| cell(row).to_string());
        Column(std::iter::once(heading).chain(cells).collect())
    }

    pub fn in_full(&self, l: Language) -> String {
        let mut columns = vec![
            self.column(say!(l, "games", "main"), |it| it.games),
            self.column(say!(l, "wins", "menang"), |it| it.wins),
            self.column(say!(l, "rounds", "ronde"), |it| it.rounds),
            self.column(say!(l, "points", "poin"), |it| it.points),
        ];
        match self.game {
            GameKind::Casino => {
                columns.push(self.column(say!(l, "sweeps", "sapuan"), |it| it.sweeps.unwrap_or(0)))
            }
            GameKind::Banting => columns.extend([
                self.column(say!(l, "closes", "nutup"), |it| it.closes.unwrap_or(0)),
                self.column(say!(l, "knock-outs", "menyalip"), |it| it.knockouts),
                self.column(say!(l, "knocked out", "gugur"), |it| it.knocked_out),
            ]),
        }
        columns.push(self.column("rating".to_owned(), |it| or_dash(it.rating)));
        columns.push(self.column("±".to_owned(), |it| or_dash(it.rating_error)));
        let names = self.column(say!(l, "player", "pemain"), |it| {
            safe(it.player).into_owned()
        });
        let lines = self.lines(&names, &columns, "  ", l);
        lines
            .iter()
            .map(|line| format!("{}\n", safe(line)))
            .collect()
    }

    pub fn summary(&self, l: Language) -> String {
        let columns = [
            self.column(say!(l, "Games", "Main"), |it| it.games),
            self.column(say!(l, "Wins", "Menang"), |it| it.wins),
            match self.sorted_by {
                SortBy::Rating => self.column("Rating".to_owned(), |it| or_dash(it.rating)),
                SortBy::Wins | SortBy::Points => {
                    self.column(say!(l, "Points", "Poin"), |it| it.points)
                }
            },
        ];
        let taken: usize = columns.iter().map(|column| 1 + column.width()).sum();
        let names: Vec<String> = self.rows.iter().map(|row| row.player.to_owned()).collect();
        let mut names = short_names(&names, WIDTH.saturating_sub(taken).max(4));
        names.insert(0, String::new());
        fit_for_a_phone(&self.lines(&Column(names), &columns, " ", l))
    }

    fn lines(&self, names: &Column, columns: &[Column], gap: &str, l: Language) -> Vec<String> {
        let widths: Vec<usize> = columns.iter().map(Column::width).collect();
        let name_width = names.width().min(WIDEST_NAME);
        let line = |at: usize| {
            let cells = columns.iter().zip(&widths);
            let cells = cells.map(|(column, width)| format!("{gap}{:>width$}", column.0[at]));
            padded(&names.0[at], name_width) + &cells.collect::<String>()
        };
        let games = count(l, self.games as usize, "game", "permainan");
        let mut lines = vec![
            format!("{}, {games}", terms::game_title(self.game)),
            line(0),
        ];
        let has_groups = self.rows.iter().any(|row| row.group > Some(1));
        for (at, row) in self.rows.iter().enumerate() {
            if has_groups
                && self.sorted_by == SortBy::Rating
                && (at == 0 || self.rows[at - 1].group != row.group)
            {
                lines.push(match row.group {
                    Some(group) => say!(l, "Group {group}", "Kelompok {group}"),
                    None => say!(l, "Not rated", "Tanpa rating"),
                });
            }
            lines.push(line(at + 1));
        }
        if has_groups {
            lines.push(say!(
                l,
                "The groups have never met, so their ratings do not compare.",
                "Antarkelompok belum pernah bertemu, jadi ratingnya tidak sebanding."
            ));
        }
        lines.extend(self.head_to_head(l));
        lines
    }

    fn head_to_head(&self, l: Language) -> Option<String> {
        let [one, other] = &self.rows[..] else {
            return None;
        };
        let ahead = one.ahead?;
        let behind = other.ahead?;
        let level = one.level?;
        let one = one.player;
        let other = other.player;
        Some(say!(
            l,
            "Finished ahead: {one} {ahead}, {other} {behind}, level {level}",
            "Lebih unggul: {one} {ahead}, {other} {behind}, imbang {level}"
        ))
    }
}
