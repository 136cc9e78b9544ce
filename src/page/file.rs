//! The file itself, in pieces, so that it can be written while the records are still being read.

use std::io::{BufWriter, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use super::game::{Listing, PageGame};
use super::words::phrases;
use crate::record::Language;
use crate::report::{Report, say};

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = concat!(include_str!("drawing.css"), include_str!("page.css"));
/// Each comes after those that it imports.
const MODULES: [&str; 16] = [
    include_str!("script/dom.js"),
    include_str!("script/words.js"),
    include_str!("script/packing.js"),
    include_str!("script/data.js"),
    include_str!("script/address.js"),
    include_str!("script/dialog.js"),
    include_str!("script/cards.js"),
    include_str!("script/felt.js"),
    include_str!("script/notes.js"),
    include_str!("script/findings.js"),
    include_str!("script/moves.js"),
    include_str!("script/sheet.js"),
    include_str!("script/chart.js"),
    include_str!("script/heading.js"),
    include_str!("script/search.js"),
    include_str!("script/page.js"),
];

#[derive(Serialize)]
struct PackedGame {
    listing: Listing,
    /// A `PageGame` as JSON, deflated and in base64. Its scenes are so alike that little is left.
    packed: String,
}

/// A record's share of the page, as JSON. The judgement must have kept its steps.
pub(crate) fn game_json(report: &Report) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let mut buffer = BufWriter::new(&mut packer);
    // Writing to memory cannot fail.
    let _ = serde_json::to_writer(&mut buffer, &PageGame::new(report));
    let _ = buffer.flush();
    drop(buffer);
    inert_json(&PackedGame {
        listing: Listing::new(report),
        packed: URL_SAFE_NO_PAD.encode(packer.finish().unwrap_or_default()),
    })
}

/// What stands before the games and after them. They are parted by commas.
pub(crate) fn around_games(language: Language) -> [String; 2] {
    let phrases = phrases();
    let page = TEMPLATE
        .replace("{{language}}", &say!(language, "en", "id"))
        .replace("{{noscript}}", phrases["noscript"].get(language))
        .replace("{{style}}", STYLE)
        .replace("{{script}}", &script())
        .replace("{{words}}", &inert_json(&phrases));
    let (before, after) = page.split_once("{{games}}").unwrap_or_default();
    [before, after].map(str::to_owned)
}

/// The modules as one. They then share a scope, and need their imports no more.
fn script() -> String {
    let lines = MODULES
        .iter()
        .flat_map(|module| module.lines())
        .filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// With no `<` in it, it can neither end its script element nor open a comment there.
fn inert_json(value: &impl Serialize) -> String {
    crate::json::to_string(value).replace('<', "\\u003c")
}
