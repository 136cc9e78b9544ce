//! Telling a record from the other JSON that lies in a folder.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

/// Whether the JSON that starts here is meant as a record, though it may be malformed or cut short.
pub(crate) fn is_meant_as_record(json: &[u8]) -> bool {
    type KeySearch = BTreeMap<String, IgnoredAny>;
    let has_signs = |has: &dyn Fn(&str) -> bool| {
        ["game", "players", "rounds"]
            .into_iter()
            .filter(|key| has(key))
            .count()
            > 1
    };
    match serde_json::Deserializer::from_slice(json)
        .into_iter::<KeySearch>()
        .next()
    {
        // A report of ours names the game and the players too.
        Some(Ok(fields)) => {
            has_signs(&|key| fields.contains_key(key)) && !fields.contains_key("verdict")
        }
        _ => {
            has_signs(&|key| memchr::memmem::find(json, format!("\"{key}\"").as_bytes()).is_some())
        }
    }
}
