//! Distinguishes records from the other JSON files in a folder.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;

/// Whether the JSON is meant as a record, even if malformed or cut short. The heuristic is that it
/// has at least two of the keys `game`, `players` and `rounds`.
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
        // wasit's own reports have these keys too, but they also have `verdict`.
        Some(Ok(fields)) => {
            has_signs(&|key| fields.contains_key(key)) && !fields.contains_key("verdict")
        }
        _ => {
            has_signs(&|key| memchr::memmem::find(json, format!("\"{key}\"").as_bytes()).is_some())
        }
    }
}
