//! What the commands say of the fixtures.

mod claimed_points;
mod help;
mod house_rules;
mod listing;
mod recovery;
mod rule_tests;
mod seats;
mod snapshots;
mod source_map;
mod stored;
mod table_rules;
