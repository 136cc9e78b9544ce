//! Converts Telegram's `result.json` into the text that copying its messages would give.

use std::io::{self, BufRead, Cursor, Read};

use serde::Deserialize;

use crate::record::Limit;

const KEY: &[u8] = b"\"messages\"";

/// Whether JSON that starts with these bytes has a `messages` array, which no record has.
pub(super) fn is_an_export(start: &[u8]) -> bool {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    let has_a_list = |at: usize| {
        let after = start[at + KEY.len()..]
            .trim_ascii_start()
            .strip_prefix(b":");
        after.is_some_and(|it| it.trim_ascii_start().starts_with(b"["))
    };
    start.trim_ascii_start().starts_with(b"{")
        && memchr::memmem::find_iter(start, KEY).any(has_a_list)
}

#[derive(Deserialize)]
struct Message {
    #[serde(default)]
    date: String,
    /// The sender, or `None` for a system notice.
    from: Option<String>,
    #[serde(default)]
    text: serde_json::Value,
}

/// Flattens a message's text. One with formatting or a mention is exported as a list of pieces.
fn plain_text(text: &serde_json::Value) -> String {
    match text {
        serde_json::Value::String(text) => text.clone(),
        serde_json::Value::Array(pieces) => pieces.iter().map(plain_text).collect(),
        serde_json::Value::Object(piece) => piece.get("text").map(plain_text).unwrap_or_default(),
        _ => String::new(),
    }
}

/// Reads one message at a time, so that memory does not grow with the chat.
pub(super) struct Messages<R> {
    json: R,
    is_in_the_list: bool,
    text: Cursor<Vec<u8>>,
}

impl<R: BufRead> Messages<R> {
    pub fn new(json: R) -> Messages<R> {
        Messages {
            json,
            is_in_the_list: false,
            text: Cursor::default(),
        }
    }

    /// Skips to just after the next `"messages": [`. Returns `false` at the end of the file.
    fn find_a_list(&mut self) -> io::Result<bool> {
        let mut matched = 0;
        for byte in self.json.by_ref().bytes() {
            let byte = byte?;
            matched = match KEY.get(matched) {
                None if byte == b'[' => return Ok(true),
                None if byte == b':' || byte.is_ascii_whitespace() => matched,
                Some(&next) if next == byte => matched + 1,
                _ => usize::from(byte == KEY[0]),
            };
        }
        Ok(false)
    }

    fn next_message(&mut self) -> io::Result<Option<Message>> {
        loop {
            if !self.is_in_the_list && !self.find_a_list()? {
                return Ok(None);
            }
            self.is_in_the_list = true;
            match self.json.fill_buf()?.first() {
                Some(b']') => self.is_in_the_list = false,
                Some(byte) if *byte == b',' || byte.is_ascii_whitespace() => self.json.consume(1),
                _ => {
                    let json = self.json.by_ref().take(Limit::RECORD_BYTES as u64);
                    let mut json = serde_json::Deserializer::from_reader(json);
                    return Ok(Some(Message::deserialize(&mut json)?));
                }
            }
        }
    }
}

impl<R: BufRead> Read for Messages<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.text.position() == self.text.get_ref().len() as u64 {
            let Some(message) = self.next_message()? else {
                return Ok(0);
            };
            if let Some(sender) = message.from {
                let sender = sender.replace('\n', " ");
                let time = message.date.replace('T', " ");
                let text = format!("{sender}, [{time}]\n{}\n", plain_text(&message.text));
                self.text = Cursor::new(text.into_bytes());
            }
        }
        self.text.read(buffer)
    }
}
