//! Any bytes, grown from Kartu, get a report.

#![no_main]

#[expect(dead_code)]
#[path = "../properties.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|input: &[u8]| properties::is_reported(input));
