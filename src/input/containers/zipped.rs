//! A zip file: WhatsApp's export of a chat, or a workbook.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

use zip::ZipArchive;

use super::workbook::{Kind, Sheet, sheets_of};
use crate::input::zipped_chat::{copy_within, damaged, unzip_chat};
use crate::record::{FlawKind, Limit};

/// A chat is kept in memory up to this size, and beyond it in a temporary file.
const IN_MEMORY: usize = 1 << 20;

pub(super) enum Unzipped {
    Chat(Box<dyn Read + Send>),
    Sheets(Vec<Sheet>),
}

/// Opens a zip. Its index is at its end, so piped input is first copied to a temporary file.
pub(super) fn open(
    bytes: impl Read,
    file: Option<&Path>,
) -> io::Result<Result<Unzipped, FlawKind>> {
    let file = match file {
        Some(path) => File::open(path)?,
        None => {
            let mut copy = tempfile::tempfile()?;
            io::copy(&mut bytes.take(Limit::ZIPPED_CHAT_BYTES), &mut copy)?;
            copy
        }
    };
    Ok(ZipArchive::new(file).map_err(damaged).and_then(unzip))
}

fn unzip(mut zip: ZipArchive<File>) -> Result<Unzipped, FlawKind> {
    let has = |name: &str| zip.index_for_name(name).is_some();
    let kind = match () {
        _ if has("xl/workbook.xml") => Kind::Xlsx,
        _ if has("content.xml") && has("mimetype") => Kind::Ods,
        _ => {
            let mut chat = tempfile::spooled_tempfile(IN_MEMORY);
            unzip_chat(&mut zip, &mut chat)?;
            chat.rewind().map_err(damaged)?;
            return Ok(Unzipped::Chat(Box::new(chat)));
        }
    };
    // Guard against a zip bomb. The index may lie about sizes, so first unpack and measure each
    // part that the workbook reader may open.
    let mut room = Limit::WORKBOOK_BYTES;
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        if part.name_raw().ends_with(b".xml") || part.name_raw().ends_with(b".rels") {
            room -= copy_within(part, room, &mut io::sink())?;
        }
    }
    if kind == Kind::Ods {
        let content = io::read_to_string(zip.by_name("content.xml").map_err(damaged)?);
        super::ods_size::check(&content.map_err(damaged)?)?;
    }
    sheets_of(zip.into_inner(), kind).map(Unzipped::Sheets)
}
