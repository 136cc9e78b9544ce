//! The time and the sender that a chat puts before each message.
//!
//! | Program | Stamp |
//! |---|---|
//! | WhatsApp, Android | `25/12/26 20.31 - Ani: `, `12/25/26, 8:31 PM - Ani: ` |
//! | WhatsApp, iOS or copied | `[25/12/26 20.31.05] Ani: `, `[20:31, 25/12/2026] Ani: ` |
//! | Telegram | `Ani, [25/12/2026 20:31]` or `> Ani:`, on a line of its own |

use jiff::civil::Date;

use crate::notation::month_named;

/// The most bytes that a timestamp may take.
const LONGEST_TIME: usize = 48;
/// The most bytes that a sender's name may take.
const LONGEST_SENDER: usize = 160;
/// The year assumed for a timestamp without one. It is a leap year, so that 29 February parses.
const ANY_YEAR: i16 = 2000;

/// A line that starts a message.
pub(super) struct Stamped<'a> {
    /// `None` for a system notice.
    pub sender: Option<&'a str>,
    /// The rest of the line.
    pub message: &'a str,
    pub time: Option<Time>,
    /// One export uses one style throughout, so a different style marks a quoted message.
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Dash,
    Brackets { has_a_year: bool },
    Heading,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::kept) struct Time {
    /// The date in both orders of day and month, the likelier first. An entry is `None` if that
    /// order is impossible, and both are if the timestamp has no date.
    days: [Option<Date>; 2],
    has_a_year: bool,
    /// Minutes since midnight.
    pub minute: i32,
}

impl Stamped<'_> {
    pub fn read(line: &str) -> Option<Stamped<'_>> {
        let line = line.trim_start_matches(|it: char| it.is_whitespace() || is_unseen(it));
        let (time, rest, style) = match (in_brackets(line), before_a_dash(line)) {
            (Some((time, rest)), _) => {
                let has_a_year = time.has_a_year;
                (time, rest, Style::Brackets { has_a_year })
            }
            (_, Some((time, rest))) => (time, rest, Style::Dash),
            _ => return telegram_heading(line),
        };
        // Prefer a colon with a space after it, since a sender's name may hold one, as in
        // `Joko :)`.
        let start = start_of(rest, LONGEST_SENDER);
        let colon = start.find(": ").or_else(|| start.rfind(':'));
        Some(Stamped {
            sender: colon.map(|at| rest[..at].trim()),
            message: colon.map_or(rest, |at| &rest[at + 1..]).trim_start(),
            time: Some(time),
            style,
        })
    }
}

/// Whether this is an invisible direction mark or byte order mark. iOS starts some lines with one.
fn is_unseen(character: char) -> bool {
    matches!(character, '\u{200e}' | '\u{200f}' | '\u{feff}')
}

fn start_of(text: &str, length: usize) -> &str {
    &text[..text.floor_char_boundary(length)]
}

fn in_brackets(line: &str) -> Option<(Time, &str)> {
    let inside = line.strip_prefix('[')?;
    let end = start_of(inside, LONGEST_TIME).find(']')?;
    Some((Time::read(&inside[..end])?, &inside[end + 1..]))
}

fn before_a_dash(line: &str) -> Option<(Time, &str)> {
    if !line.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let start = start_of(line, LONGEST_TIME);
    let (time, after) = [" - ", " – "].iter().find_map(|it| start.split_once(it))?;
    let time = Time::read(time).filter(|it| it.has_a_year)?;
    Some((time, &line[start.len() - after.len()..]))
}

fn telegram_heading(line: &str) -> Option<Stamped<'_>> {
    let heading = line.trim_end();
    let quoted = heading
        .strip_prefix("> ")
        .and_then(|it| it.strip_suffix(':'));
    let (sender, time) = match quoted {
        Some(sender) => (sender, None),
        None => {
            let inside = heading.trim_end_matches(':').strip_suffix(']')?;
            let (sender, time) = inside.rsplit_once(", [")?;
            (sender, Some(Time::read(time)?))
        }
    };
    (sender.len() <= LONGEST_SENDER).then_some(Stamped {
        sender: Some(sender),
        message: &line[line.len()..],
        time,
        style: Style::Heading,
    })
}

fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(|it: char| !it.is_ascii_digit());
    parts.filter(|it| !it.is_empty())
}

/// Corrects a minute of the day by the word beside it, such as `PM` or `malam` (night).
fn on_a_24_hour_clock(minute: i32, timestamp: &str) -> i32 {
    const NOON: i32 = 12 * 60;
    let lower = timestamp.to_lowercase().replace('.', "");
    let since_twelve = minute % NOON;
    let hour = since_twelve / 60;
    let is_after_noon = |word: &str| match word {
        "am" | "pagi" | "dini" => Some(false),
        "pm" | "sore" => Some(true),
        // Midday runs from ten to three, and night from six until before dawn.
        "siang" => Some(hour < 6),
        "malam" => Some(hour >= 6),
        _ => None,
    };
    match lower
        .rsplit(|it: char| !it.is_alphabetic())
        .find_map(is_after_noon)
    {
        Some(true) => since_twelve + NOON,
        Some(false) => since_twelve,
        None => minute,
    }
}

impl Time {
    /// The minutes of silence that end an evening. Midnight by itself does not end one.
    pub const PAUSE: i64 = 6 * 60;

    /// Parses a timestamp. Returns `None` unless it has a time of day, such as `20.31` or `8:31`.
    pub fn read(text: &str) -> Option<Time> {
        if text.len() > LONGEST_TIME {
            return None;
        }
        let parts = text.split(|it: char| it.is_whitespace() || it == ',');
        let parts: Vec<&str> = parts.filter(|it| !it.is_empty()).collect();
        // A date such as `25.12.26` can look like a time too, so take the last match.
        let clock = parts.iter().rposition(|it| minute_of(it).is_some())?;
        let minute = on_a_24_hour_clock(minute_of(parts[clock])?, text);
        let others = || {
            parts
                .iter()
                .enumerate()
                .filter(|it| it.0 != clock)
                .map(|it| *it.1)
        };
        let month = others().find_map(|it| month_named(&it.trim_end_matches('.').to_lowercase()));
        let numbers: Vec<&str> = others().flat_map(numbers_in).collect();
        let number = |at: usize| numbers.get(at).and_then(|it| it.parse::<i16>().ok());
        let (first, second, year) = match (month, numbers.first()) {
            (Some(month), _) => (number(0), Some(month.into()), number(1)),
            (None, Some(year)) if year.len() == 4 => (number(2), number(1), number(0)),
            (None, _) => (number(0), number(1), number(2)),
        };
        let full_year = year.map_or(ANY_YEAR, |it| if it < 100 { it + 2000 } else { it });
        let date = |month: Option<i16>, day: Option<i16>| {
            Date::new(full_year, month?.try_into().ok()?, day?.try_into().ok()?).ok()
        };
        let has_one_order = month.is_some() || numbers.first().is_some_and(|it| it.len() == 4);
        let mut days = [date(second, first), date(first, second)];
        if has_one_order {
            days[1] = None;
        } else if text.contains('/') && (text.contains("AM") || text.contains("PM")) {
            // Slashes together with AM or PM suggest a US phone, which puts the month first.
            days.reverse();
        }
        Some(Time {
            days,
            has_a_year: year.is_some(),
            minute,
        })
    }

    /// The minutes between two times, in whichever order of day and month makes them fewest.
    pub fn distance(self, other: Time) -> i64 {
        let of_the_clocks = i64::from(other.minute - self.minute);
        let pairs = self.days.into_iter().zip(other.days);
        let in_one_order = |(from, to): (Option<Date>, Option<Date>)| {
            Some((from?.duration_until(to?).as_mins() + of_the_clocks).abs())
        };
        let over_midnight = of_the_clocks.rem_euclid(24 * 60);
        let fewest = pairs.filter_map(in_one_order).min();
        fewest.unwrap_or(
            match self.days.iter().chain(&other.days).any(Option::is_some) {
                true => i64::MAX,
                false => over_midnight,
            },
        )
    }

    /// The date as `YYYY-MM-DD`, or `None` if it has no year. `others` are the evening's other
    /// timestamps, which may rule out one order of day and month.
    pub fn day(self, others: impl Iterator<Item = Time> + Clone) -> Option<String> {
        let is_possible = |&order: &usize| others.clone().all(|it| it.days[order].is_some());
        let day = self.days[(0..2).find(is_possible).unwrap_or(0)].or(self.days[1])?;
        self.has_a_year.then(|| day.to_string())
    }
}

/// Parses `20.31`, `8:31:05` or `8:31pm` into minutes since midnight. The caller applies `pm`.
fn minute_of(text: &str) -> Option<i32> {
    let clock = text.trim_end_matches(|it: char| it.is_ascii_alphabetic());
    let mut parts = clock.split([':', '.']);
    let hour = parts.next()?;
    let minute = parts.next()?;
    if hour.len() > 2 || minute.len() != 2 || parts.any(|it| it.len() != 2) {
        return None;
    }
    let (hour, minute): (u8, u8) = (hour.parse().ok()?, minute.parse().ok()?);
    (hour < 25 && minute < 60).then(|| i32::from(hour) * 60 + i32::from(minute))
}
