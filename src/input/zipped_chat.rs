//! The chat in WhatsApp's zip.

use std::io::{self, Read, Seek, Write};

use zip::ZipArchive;
use zip::read::ZipFile;

use crate::record::{FlawKind, Limit};

pub(super) fn damaged(error: impl ToString) -> FlawKind {
    FlawKind::DamagedZip(error.to_string())
}

/// Unpacks one part of a zip and returns its size. To stop a zip bomb, it refuses a part larger
/// than `room` or than its declared size.
pub(super) fn copy_within(
    part: ZipFile<'_, impl Read>,
    room: u64,
    to: &mut impl Write,
) -> Result<u64, FlawKind> {
    let stated = part.size();
    if stated > room {
        return Err(FlawKind::Limit(Limit::Unpacked));
    }
    match io::copy(&mut part.take(stated + 1), to).map_err(damaged)? {
        copied if copied > stated => Err(FlawKind::Limit(Limit::Unpacked)),
        copied => Ok(copied),
    }
}

/// Unpacks the chat: the zip's only `.txt` file, or else the one with a WhatsApp name. Any others
/// are attachments.
pub(super) fn unzip_chat(
    zip: &mut ZipArchive<impl Read + Seek>,
    to: &mut impl Write,
) -> Result<(), FlawKind> {
    let mut texts: Vec<(bool, usize)> = Vec::new();
    for index in 0..zip.len() {
        let part = zip.by_index_raw(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase();
        if name.ends_with(".txt") && !name.starts_with("__macosx") {
            texts.push((
                name.contains("whatsapp") || name.ends_with("_chat.txt"),
                index,
            ));
        }
    }
    if texts.len() > 1 {
        texts.retain(|it| it.0);
    }
    let [(_, index)] = texts[..] else {
        return Err(FlawKind::NoChatInZip);
    };
    let chat = zip.by_index(index).map_err(damaged)?;
    copy_within(chat, Limit::ZIPPED_CHAT_BYTES, to).map(drop)
}

/// Extracts the chat from a zip in memory. Returns `None` if the zip is damaged or has no chat, or
/// if the chat is too large.
pub fn chat_in_zip(zip: &[u8]) -> Option<Vec<u8>> {
    let mut chat = Vec::new();
    unzip_chat(&mut ZipArchive::new(io::Cursor::new(zip)).ok()?, &mut chat).ok()?;
    Some(chat)
}
