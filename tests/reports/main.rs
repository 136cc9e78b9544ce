//! What the commands say of the fixtures.

#[path = "../common/mod.rs"]
mod common;
mod help;
mod house_rules;
mod listing;
mod recovery;
mod rule_tests;
mod snapshots;
mod source_map;
mod stored;
