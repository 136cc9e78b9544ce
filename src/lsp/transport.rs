//! Reads JSON-RPC frames. lsp-server's own reader is not used, since it stops for good at a bad
//! frame.

use std::io::{self, BufRead, Read, Write};

use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

const LENGTH_HEADER: &str = "content-length:";
/// A greater length is taken for a mistake, since waiting for it would swallow every later message.
const MAX_FRAME_BYTES: u64 = 256 << 20;

/// A frame that could not be parsed as a message.
pub(super) struct Garbled {
    /// Null unless the frame shows which request it was meant to be.
    id: Value,
    code: ErrorCode,
    reason: String,
}

impl Garbled {
    fn unparsed(reason: impl ToString) -> Garbled {
        Garbled {
            id: Value::Null,
            code: ErrorCode::ParseError,
            reason: reason.to_string(),
        }
    }

    /// Writes the error response by hand, because lsp-server cannot represent a null id.
    pub fn answer(&self, out: &mut impl Write) -> io::Result<()> {
        let error = json!({ "code": self.code as i32, "message": self.reason });
        let body = json!({ "jsonrpc": "2.0", "id": self.id, "error": error }).to_string();
        write!(out, "Content-Length: {}\r\n\r\n{body}", body.len())?;
        out.flush()
    }
}

/// The next frame, or nothing once the input has ended.
pub(super) fn read_frame(input: &mut impl BufRead) -> Option<Result<Message, Garbled>> {
    let length = declared_length(input)?;
    let Some(length) = length
        .parse()
        .ok()
        .filter(|&length| length <= MAX_FRAME_BYTES)
    else {
        return Some(Err(Garbled::unparsed(format!(
            "Content-Length cannot be {length:?}"
        ))));
    };
    while !read_line(input)?.trim().is_empty() {}
    let mut body = Vec::new();
    let read = input.take(length).read_to_end(&mut body).ok()?;
    (read as u64 == length).then(|| parse(&body))
}

/// Skips to the next length header. After a broken frame it need not be at the start of a line.
fn declared_length(input: &mut impl BufRead) -> Option<String> {
    loop {
        if let Some((_, length)) = read_line(input)?
            .to_ascii_lowercase()
            .rsplit_once(LENGTH_HEADER)
        {
            return Some(length.trim().chars().take(32).collect());
        }
    }
}

fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    let read = input
        .take(MAX_FRAME_BYTES)
        .read_until(b'\n', &mut line)
        .ok()?;
    (read > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}

/// Parses a frame's body. Invalid characters become U+FFFD, because rejecting an edit would leave
/// the server with stale text.
fn parse(body: &[u8]) -> Result<Message, Garbled> {
    let text = without_lone_surrogates(String::from_utf8_lossy(body).into_owned());
    let value: Value = serde_json::from_str(&text).map_err(Garbled::unparsed)?;
    let id = value.get("id").cloned();
    match (serde_json::from_value(value), id) {
        (Err(_), id) | (Ok(Message::Notification(_)), id @ Some(_)) => Err(Garbled {
            id: id
                .filter(|id| id.is_number() || id.is_string())
                .unwrap_or_default(),
            code: ErrorCode::InvalidRequest,
            reason: "not a request, a response or a notification".to_owned(),
        }),
        (Ok(message), _) => Ok(message),
    }
}

/// Replaces escapes of unpaired surrogates, such as `\ud83d`, by `\ufffd`. An editor that counts in
/// UTF-16 can send half an emoji, which serde_json rejects.
fn without_lone_surrogates(mut json: String) -> String {
    const ESCAPE: usize = r"\u0000".len();
    let unit = |json: &str, at: usize| {
        u16::from_str_radix(json.get(at..at + ESCAPE)?.strip_prefix(r"\u")?, 16).ok()
    };
    let mut at = 0;
    while let Some(found) = json
        .as_bytes()
        .get(at..)
        .and_then(|rest| memchr::memchr(b'\\', rest))
    {
        at += found;
        match (unit(&json, at), unit(&json, at + ESCAPE)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => at += 2 * ESCAPE,
            (Some(0xd800..=0xdfff), _) => json.replace_range(at..at + ESCAPE, r"\ufffd"),
            _ => at += 2,
        }
    }
    json
}
