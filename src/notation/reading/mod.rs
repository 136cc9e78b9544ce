//! From a text to its records, line by line.

pub(super) mod body;
pub(super) mod boundary;
pub(super) mod cursor;
pub(super) mod first_record;
pub(super) mod opening;
pub(super) mod reader;
pub(super) mod single_lines;
