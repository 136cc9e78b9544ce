//! Drives the `wasit` command as a user would. One test binary, since each costs a link.

#![cfg(feature = "cli")]

mod bad_input;
mod control_characters;
mod encodings;
mod fix;
mod fmt;
mod gzip;
mod json_input;
mod limits;
mod names;
mod options;
mod output;
mod streaming;
mod support;
