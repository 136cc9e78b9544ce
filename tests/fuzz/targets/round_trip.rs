//! What `fmt` and `convert` write says what the record said.

#![no_main]

#[expect(dead_code)]
#[path = "../properties.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|input: &[u8]| properties::reads_back(input));
