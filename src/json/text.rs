//! Serialises any value as JSON that is safe to print to a terminal.

use std::io;

use serde::Serialize;

/// Writes compact JSON on one line, escaping every character that could control a terminal.
pub(crate) fn to_writer(out: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    let start = out.len();
    serde_json::to_writer(&mut *out, value)?;
    if !out[start..].is_ascii() || memchr::memchr(0x7f, &out[start..]).is_some() {
        let written = out.split_off(start);
        for character in String::from_utf8_lossy(&written).chars() {
            match crate::record::is_control(character) {
                true => out.extend(format!("\\u{:04x}", u32::from(character)).bytes()),
                false => out.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
    }
    Ok(())
}

pub(crate) fn to_string(value: &impl Serialize) -> String {
    let mut out = Vec::new();
    // Writing to memory fails only for a map whose keys are not strings, and there is none.
    let _ = to_writer(&mut out, value);
    String::from_utf8(out).unwrap_or_default()
}
