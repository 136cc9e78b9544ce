//! Dates, which are kept as `YYYY-MM-DD` if they read one way.

use crate::record::FlawKind;

/// English and Indonesian. Three letters or more of either name a month.
const MONTHS: [[&str; 2]; 12] = [
    ["january", "januari"],
    ["february", "februari"],
    ["march", "maret"],
    ["april", "april"],
    ["may", "mei"],
    ["june", "juni"],
    ["july", "juli"],
    ["august", "agustus"],
    ["september", "september"],
    ["october", "oktober"],
    ["november", "nopember"],
    ["december", "desember"],
];

const WEEKDAYS: [&str; 14] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
    "senin",
    "selasa",
    "rabu",
    "kamis",
    "jumat",
    "sabtu",
    "minggu",
];

/// The date in its clean form, or the warning with which it is kept as text.
pub(crate) fn read_date(text: &str) -> Result<String, FlawKind> {
    let text = text.to_lowercase();
    let parts =
        text.split(|it: char| !it.is_alphanumeric()).filter(|part| !part.is_empty() && !WEEKDAYS.contains(part));
    let (one, other) = match parts.collect::<Vec<_>>()[..] {
        [year, month, day] if year.len() == 4 && year.bytes().all(|it| it.is_ascii_digit()) => {
            (date(year, month, day), None)
        }
        [first, second, year] => (date(year, second, first), date(year, first, second)),
        _ => (None, None),
    };
    match (one, other) {
        (Some(one), Some(other)) if one != other => Err(FlawKind::AmbiguousDate(one, other)),
        (one, other) => one.or(other).ok_or(FlawKind::UnreadableDate),
    }
}

fn date(year: &str, month: &str, day: &str) -> Option<String> {
    let year: u32 = year.parse().ok().filter(|_| year.len() == 4)?;
    let named = || MONTHS.iter().position(|names| month.len() >= 3 && names.iter().any(|name| name.starts_with(month)));
    let month = month.parse().ok().or_else(|| Some(named()? + 1))?;
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    let days = match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => return None,
    };
    let day = ["st", "nd", "rd", "th"].iter().find_map(|suffix| day.strip_suffix(suffix)).unwrap_or(day);
    let day = day.parse().ok().filter(|day| (1..=days).contains(day))?;
    Some(format!("{year:04}-{month:02}-{day:02}"))
}
