//! Drives the `wasit` command as a user would.

mod bad_input;
mod closed_pipes;
mod control_characters;
mod diff;
mod encodings;
mod fix;
mod fmt;
mod folders;
mod gzip;
mod json_input;
mod json_stream;
mod limits;
mod names;
mod options;
mod output;
mod overwriting;
mod replacing;
mod review;
mod snapshots;
mod streaming;
mod support;
mod view;
