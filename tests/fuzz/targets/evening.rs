//! Any bytes, grown from notes, chats and sheets, get a report, and their clean record reads back.

#![no_main]

#[path = "../properties.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    properties::is_reported(input);
    properties::reads_back(input);
});
