//! Any bytes that start as JSON get a report, and what they say survives `convert`.

#![no_main]

#[path = "../properties.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if matches!(input.first(), Some(b'{' | b'[')) {
        properties::is_reported(input);
        properties::reads_back(input);
    }
});
