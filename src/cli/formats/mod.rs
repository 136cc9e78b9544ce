//! Forms of output that only the command line has.

pub(super) mod diff;
pub(super) mod flat_tables;
pub(super) mod spreadsheet;
pub(super) mod statistics;
