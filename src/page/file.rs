//! Builds the HTML file in pieces, so that it can be written while records are still being read.

use std::io::{BufWriter, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

use super::game::{Listing, PageGame};
use super::season::leagues;
use super::words::phrases;
use crate::archive::Season;
use crate::record::Language;
use crate::report::{Report, say};
use crate::review::Review;

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = concat!(include_str!("drawing.css"), include_str!("page.css"));
/// The page's scripts, each listed after the modules that it imports.
const MODULES: [&str; 23] = [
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
    include_str!("script/review.js"),
    include_str!("script/graded.js"),
    include_str!("script/moves.js"),
    include_str!("script/sheet.js"),
    include_str!("script/plot.js"),
    include_str!("script/chart.js"),
    include_str!("script/league.js"),
    include_str!("script/snapshot.js"),
    include_str!("script/season.js"),
    include_str!("script/theme.js"),
    include_str!("script/heading.js"),
    include_str!("script/search.js"),
    include_str!("script/page.js"),
];

#[derive(Serialize)]
struct PackedGame {
    listing: Listing,
    /// A `PageGame` as JSON, deflated and in base64. Its scenes are alike, so it compresses well.
    packed: String,
}

/// One record's data for the page, as JSON. The report must have been made with `Steps::All`.
pub(crate) fn game_json(report: &Report, review: Option<&Review>) -> String {
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
    let mut buffer = BufWriter::new(&mut packer);
    // Writing to memory cannot fail.
    let _ = serde_json::to_writer(&mut buffer, &PageGame::new(report, review));
    let _ = buffer.flush();
    drop(buffer);
    inert_json(&PackedGame {
        listing: Listing::new(report),
        packed: URL_SAFE_NO_PAD.encode(packer.finish().unwrap_or_default()),
    })
}

/// The page around its games, which the caller writes between the two parts, separated by commas.
pub(crate) struct PageFrame {
    pub before: String,
    after: String,
}

impl PageFrame {
    pub fn new(language: Language) -> PageFrame {
        let phrases = phrases();
        let page = TEMPLATE
            .replace("{{language}}", &say!(language, "en", "id"))
            .replace("{{noscript}}", phrases["noscript"].get(language))
            .replace("{{style}}", STYLE)
            .replace("{{script}}", &script())
            .replace("{{words}}", &inert_json(&phrases));
        let (before, after) = page.split_once("{{games}}").unwrap_or_default();
        PageFrame {
            before: before.to_owned(),
            after: after.to_owned(),
        }
    }

    /// The part after the games, with their standings.
    pub fn after(&self, season: &Season) -> String {
        self.after
            .replacen("{{leagues}}", &inert_json(&leagues(season)), 1)
    }
}

/// Concatenates the modules into one script. They then share a scope, so imports are dropped.
fn script() -> String {
    let lines = MODULES
        .iter()
        .flat_map(|module| module.lines())
        .filter(|line| !line.starts_with("import "));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// JSON that is safe inside a `<script>` element: with `<` escaped, it cannot contain `</script>`
/// or `<!--`.
fn inert_json(value: &impl Serialize) -> String {
    crate::json::to_string(value).replace('<', "\\u003c")
}
