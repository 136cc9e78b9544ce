//! The text of each topic, in both languages.

use crate::game::GameKind;
use crate::record::Language;
use crate::report::say;

/// Entries of the form `== topic`, `en: …`, `id: …`.
const TEXTS: [&str; 4] = [
    include_str!("syntax.txt"),
    include_str!("record.txt"),
    include_str!("casino.txt"),
    include_str!("banting.txt"),
];

/// `key` is a code, a clause such as `B6`, a game, or a setting or preset such as `casino-trail`.
pub(crate) fn text_of(key: &str, language: Language) -> Option<&'static str> {
    let entry = TEXTS
        .iter()
        .flat_map(|text| text.split("== "))
        .find(|entry| entry.split_whitespace().next() == Some(key))?;
    let tag = say!(language, "en: ", "id: ");
    entry.lines().find_map(|line| line.strip_prefix(&tag))
}

/// The numbers of a game's rules, such as `B6`.
pub(crate) fn clauses(game: GameKind) -> impl Iterator<Item = String> {
    let (letter, count) = match game {
        GameKind::Casino => ('C', 15),
        GameKind::Banting => ('B', 14),
    };
    (1..=count).map(move |number| format!("{letter}{number}"))
}
