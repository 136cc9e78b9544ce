//! The days that `--since` and `--until` let through.

use crate::notation::read_date;
use crate::record::{FlawKind, Keyword, Language, Record};
use crate::rules::Answer;

/// A range of dates. Each end is `YYYY`, `YYYY-MM` or `YYYY-MM-DD`, and is inclusive:
/// `--until 2026-05` includes 31 May.
#[derive(Clone, Default)]
pub(crate) struct Period {
    pub since: Option<String>,
    pub until: Option<String>,
}

impl Period {
    /// Parses a year, a month or a day into the form `YYYY`, `YYYY-MM` or `YYYY-MM-DD`.
    pub fn read_end(typed: &str) -> Result<String, FlawKind> {
        let typed = typed.trim();
        let read = |text: &str| read_date(text, Language::English);
        let parts = typed.split(|it: char| !it.is_alphanumeric());
        let (first_day, length) = match parts.filter(|it| !it.is_empty()).collect::<Vec<_>>()[..] {
            [year] => (format!("{year} 1 1"), "YYYY".len()),
            [year, month] if read(&format!("{year} 1 1")).is_ok() => {
                (format!("{year} {month} 1"), "YYYY-MM".len())
            }
            [month, year] => (format!("{year} {month} 1"), "YYYY-MM".len()),
            _ => return read(typed),
        };
        let day = read(&first_day).map_err(|_| FlawKind::UnreadableDate)?;
        Ok(day[..length].to_owned())
    }

    pub fn is_empty(&self) -> bool {
        matches!((&self.since, &self.until), (Some(since), Some(until)) if !is_by(since, until))
    }

    fn has_day(&self, day: &str) -> bool {
        self.since.as_ref().is_none_or(|since| **since <= *day)
            && self.until.as_ref().is_none_or(|until| is_by(day, until))
    }

    /// Whether the record's date is in the period. An ambiguous date, whose day and month could be
    /// swapped, gets an answer only if both readings give the same one.
    pub(super) fn has(&self, record: &Record) -> Answer {
        if self.since.is_none() && self.until.is_none() {
            return Answer::Yes;
        }
        let date = record.text_of(Keyword::Date).unwrap_or_default();
        match read_date(date, Language::English) {
            Ok(day) => self.has_day(&day).into(),
            Err(FlawKind::AmbiguousDate(one, other))
                if self.has_day(&one) == self.has_day(&other) =>
            {
                self.has_day(&one).into()
            }
            Err(_) => Answer::CannotTell,
        }
    }
}

/// Whether a day is in or before a year, month or day.
fn is_by(day: &str, end: &str) -> bool {
    day <= end || day.starts_with(end)
}
