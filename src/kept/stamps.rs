//! The time and the sender that a chat puts before each message.
//!
//! | Program | Stamp |
//! |---|---|
//! | WhatsApp, Android | `25/12/26 20.31 - Ani: `, `12/25/26, 8:31 PM - Ani: ` |
//! | WhatsApp, iOS or copied | `[25/12/26 20.31.05] Ani: `, `[20:31, 25/12/2026] Ani: ` |
//! | Telegram | `Ani, [25/12/2026 20:31]` or `> Ani:`, on a line of its own |

/// No way of writing a date and a time is longer.
const LONGEST_TIME: usize = 48;
/// Nor is any sender's name.
const LONGEST_SENDER: usize = 160;
/// WhatsApp ends a message that was changed with one of these.
const EDITED: [&str; 3] = [
    "<This message was edited>",
    "<Pesan ini diedit>",
    "<Pesan ini telah diedit>",
];

/// A line that starts a message.
pub(super) struct Stamped<'a> {
    /// The rest of the line.
    pub message: &'a str,
    /// Without one it is a notice of the program's own.
    pub has_sender: bool,
}

impl Stamped<'_> {
    pub fn read(line: &str) -> Option<Stamped<'_>> {
        let line = line.trim_start_matches(|it: char| it.is_whitespace() || is_unseen(it));
        let Some(rest) = after_bracketed_time(line).or_else(|| after_time_and_dash(line)) else {
            return is_telegram_heading(line).then(|| Stamped {
                message: &line[line.len()..],
                has_sender: true,
            });
        };
        let colon = rest.find(':').filter(|&at| at <= LONGEST_SENDER);
        Some(Stamped {
            message: colon.map_or(rest, |at| &rest[at + 1..]).trim_start(),
            has_sender: colon.is_some(),
        })
    }
}

pub(super) fn without_edit_mark(line: &str) -> &str {
    let mut bare = EDITED
        .iter()
        .filter_map(|mark| line.trim_end().strip_suffix(mark));
    bare.next().unwrap_or(line)
}

/// iOS starts some lines with a direction mark.
fn is_unseen(character: char) -> bool {
    matches!(character, '\u{200e}' | '\u{200f}' | '\u{feff}')
}

fn start_of(text: &str, length: usize) -> &str {
    &text[..text.floor_char_boundary(length)]
}

fn after_bracketed_time(line: &str) -> Option<&str> {
    let inside = line.strip_prefix('[')?;
    let end = start_of(inside, LONGEST_TIME).find(']')?;
    is_time(&inside[..end], 2).then(|| &inside[end + 1..])
}

fn after_time_and_dash(line: &str) -> Option<&str> {
    if !line.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let start = start_of(line, LONGEST_TIME);
    let mut dashes = [" - ", " – "]
        .iter()
        .filter_map(|dash| start.split_once(dash));
    let (time, after) = dashes.next()?;
    is_time(time, 5).then(|| &line[start.len() - after.len()..])
}

fn is_telegram_heading(line: &str) -> bool {
    let line = line.trim_end();
    if line.starts_with("> ") && line.ends_with(':') && line.len() <= LONGEST_SENDER {
        return true;
    }
    let line = line.trim_end_matches(':');
    let parts = line.strip_suffix(']').and_then(|it| it.rsplit_once(", ["));
    parts.is_some_and(|(sender, time)| {
        sender.len() <= LONGEST_SENDER && time.len() <= LONGEST_TIME && is_time(time, 2)
    })
}

/// Whether it has a clock, such as `20.31` or `8:31`, and at least so many numbers in all.
fn is_time(text: &str, fewest_numbers: usize) -> bool {
    let is_clock =
        |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':' | b'.', b'0'..=b'5', b'0'..=b'9']);
    let numbers = text.split(|it: char| !it.is_ascii_digit());
    text.as_bytes().windows(4).any(is_clock)
        && numbers.filter(|number| !number.is_empty()).count() >= fewest_numbers
}
