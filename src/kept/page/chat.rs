//! A chat's messages, and where one evening ends and the next begins.

use foldhash::HashSet;

use super::line::{Line, Message, placed_lines};
use super::stamps::{Stamped, Style, Time};
use crate::notation::is_game_line;
use crate::record::{Limit, Span};

/// How many lines are searched for a timestamp. A pasted chat may have a few lines typed above it.
const LINES_TO_TELL_BY: usize = 40;
/// An evening that grows past this many bytes is cut at its longest pause, to bound memory.
const LONGEST_EVENING: usize = 1 << 20;

fn stamp_of(line: &[u8]) -> Option<(Option<Time>, Style, bool)> {
    let line = String::from_utf8_lossy(&line[..line.len().min(Limit::LINE_BYTES)]);
    Stamped::read(&line).map(|it| (it.time, it.style, it.sender.is_some()))
}

/// Whether a file that starts with these bytes is a chat.
pub(crate) fn is_chat(start: &[u8]) -> bool {
    let lines = start.split(|&byte| byte == b'\n');
    let mut games = 0;
    let mut of_one_game = lines.take(LINES_TO_TELL_BY).take_while(|line| {
        games += usize::from(is_game_line(line));
        games < 2
    });
    // One timestamp without a sender could be the date and title of notes, so require three.
    let mut notices = 0;
    of_one_game.any(|line| {
        stamp_of(line).is_some_and(|(.., has_a_sender)| {
            notices += 1;
            has_a_sender || notices > 2
        })
    })
}

/// Finds the ends of evenings in a chat that is read a little at a time.
#[derive(Default)]
pub(crate) struct ChatCut {
    /// How many bytes have been scanned so far, always in whole lines.
    searched: usize,
    style: Option<Style>,
    last: Option<Time>,
    /// The longest pause so far, and where the message after it starts.
    longest: Option<(i64, usize)>,
}

impl ChatCut {
    /// Returns the offset at which the first evening in `bytes` ends, or `None` if more input is
    /// needed. The caller must remove that evening before it calls again.
    pub fn first_end(&mut self, bytes: &[u8]) -> Option<usize> {
        while let Some(length) = memchr::memchr(b'\n', &bytes[self.searched..]) {
            let start = self.searched;
            self.searched += length + 1;
            let Some((time, style, _)) = stamp_of(&bytes[start..start + length]) else {
                continue;
            };
            if *self.style.get_or_insert(style) != style {
                continue;
            }
            let pause = self
                .last
                .zip(time)
                .map_or(0, |(last, time)| last.distance(time));
            self.last = time.or(self.last);
            if start > 0 && self.longest.is_none_or(|(longest, _)| pause >= longest) {
                self.longest = Some((pause, start));
            }
            if (pause >= Time::PAUSE || start > LONGEST_EVENING)
                && let Some((_, end)) = self.longest
            {
                self.start_again();
                return Some(end);
            }
        }
        None
    }

    /// Resets the scan after the caller has removed bytes from the front of its buffer.
    pub fn start_again(&mut self) {
        *self = ChatCut {
            style: self.style,
            ..ChatCut::default()
        };
    }
}

/// Strips what the chat app appends in the phone's language: `<This message was edited>`, or a
/// direction mark followed by `image omitted`.
fn as_written(message: &str) -> &str {
    let message = message.trim_end();
    let mark = if message.ends_with('>') {
        message.rfind('<')
    } else {
        None
    };
    let added = mark.or_else(|| message.rfind('\u{200e}'));
    match added {
        Some(at) if !message[at..].contains(|it: char| it.is_ascii_digit()) => &message[..at],
        _ => message,
    }
}

/// The lines that people wrote, without system notices or quoted copies of earlier messages.
pub(super) fn lines_of_chat(text: &str) -> Vec<Line> {
    let place = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    let mut lines = Vec::new();
    let mut seen: HashSet<(i32, &str)> = HashSet::default();
    let mut message = None;
    let mut style = None;
    let mut last = None::<Time>;
    let mut is_left_out = false;
    let mut stamp_start = None;
    let mut count = 0;
    for (start, mut typed) in placed_lines(text) {
        if let Some(stamped) = Stamped::read(typed) {
            typed = stamped.message;
            let is_quoted = *style.get_or_insert(stamped.style) != stamped.style;
            let is_a_copy = stamped.time.is_some_and(|time| {
                let is_earlier = last.is_some_and(|it| time.minute < it.minute);
                let is_known = !seen.insert((time.minute, as_written(typed)));
                (is_quoted || is_earlier) && is_known && !typed.is_empty()
            });
            if !is_quoted {
                last = stamped.time;
            }
            is_left_out = is_a_copy || stamped.sender.is_none();
            message = stamped.sender.map(|sender| Message {
                index: count,
                sender: Span::new(place(sender), place(sender) + sender.len()),
                time: if is_quoted { None } else { stamped.time },
            });
            stamp_start = Some(start);
            count += 1;
        }
        let written = as_written(typed);
        if is_left_out || (written.trim().is_empty() && typed.trim().is_empty()) {
            continue;
        }
        let stamp = stamp_start.take();
        lines.push(Line {
            start: stamp.unwrap_or(start),
            starts_a_paragraph: stamp.is_some(),
            message,
            ..Line::new(text, place(written)..place(written) + written.len())
        });
    }
    lines
}
