//! Dates, which are kept as `YYYY-MM-DD` if they read one way.

use jiff::civil::Date;

use crate::record::{FlawKind, Language};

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

/// The date in its clean form, or the warning with which it is kept as text. In Indonesian the day
/// comes first, so a year may also have two digits.
pub(crate) fn read_date(text: &str, language: Language) -> Result<String, FlawKind> {
    // `Jum'at`
    let text = text.to_lowercase().replace(['\'', '’'], "");
    let parts = text
        .split(|it: char| !it.is_alphanumeric())
        .filter(|part| !part.is_empty() && !WEEKDAYS.contains(part));
    let (one, other) = match parts.collect::<Vec<_>>()[..] {
        [year, month, day] if year.len() == 4 && year.bytes().all(|it| it.is_ascii_digit()) => {
            (date(year, month, day), None)
        }
        [day, month, year] if language == Language::Indonesian => {
            let century = if year.len() == 2 { "20" } else { "" };
            let year = format!("{century}{year}");
            (
                date(&year, month, day).or_else(|| date(&year, day, month)),
                None,
            )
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
    if year.len() != 4 {
        return None;
    }
    let month = month.parse().ok().or_else(|| month_starting(month))?;
    let day = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|suffix| day.strip_suffix(suffix))
        .unwrap_or(day);
    Some(
        Date::new(year.parse().ok()?, month, day.parse().ok()?)
            .ok()?
            .to_string(),
    )
}

fn month_starting(start: &str) -> Option<i8> {
    let start = if matches!(start, "agt" | "ags") {
        "agustus"
    } else {
        start
    };
    let is_named =
        |names: &[&str; 2]| start.len() >= 3 && names.iter().any(|name| name.starts_with(start));
    Some(MONTHS.iter().position(is_named)? as i8 + 1)
}

/// The number of the month with this lower-case name or usual abbreviation. Other prefixes do not
/// count, since `Agus` is more likely a player.
pub(crate) fn month_named(word: &str) -> Option<i8> {
    let is_usual = word.len() == 3 || word == "sept" || MONTHS.as_flattened().contains(&word);
    if is_usual { month_starting(word) } else { None }
}
