//! One HTML file that replays records. Every state and sentence is worked out here; its script only
//! draws them.

mod game;
mod lines;
pub(crate) mod note;
pub(crate) mod picture;
pub(crate) mod scores;
mod steps;
pub(crate) mod words;

use serde::Serialize;

use crate::record::Language;
use crate::report::Report;

const TEMPLATE: &str = include_str!("page.html");
const STYLE: &str = concat!(include_str!("drawing.css"), include_str!("page.css"));
/// Each comes after those that it imports.
const MODULES: [&str; 11] = [
    include_str!("script/dom.js"),
    include_str!("script/words.js"),
    include_str!("script/data.js"),
    include_str!("script/cards.js"),
    include_str!("script/felt.js"),
    include_str!("script/notes.js"),
    include_str!("script/moves.js"),
    include_str!("script/sheet.js"),
    include_str!("script/chart.js"),
    include_str!("script/heading.js"),
    include_str!("script/page.js"),
];

/// A record's share of the page, as JSON. The judgement must have kept its steps.
pub(crate) fn game_json(report: &Report) -> String {
    inert_json(&game::PageGame::new(report))
}

/// The whole file. `games` is the JSON of at least one game, parted by commas.
pub(crate) fn page(games: &str, language: Language) -> String {
    let phrases = words::phrases();
    // The record's text goes in last, so that none of it is taken for a slot.
    TEMPLATE
        .replace(
            "{{language}}",
            if language == Language::Indonesian {
                "id"
            } else {
                "en"
            },
        )
        .replace("{{noscript}}", phrases["noscript"].get(language))
        .replace("{{style}}", STYLE)
        .replace("{{script}}", &script())
        .replace(
            "{{data}}",
            &format!(r#"{{"words":{},"games":[{games}]}}"#, inert_json(&phrases)),
        )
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
