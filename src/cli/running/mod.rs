//! Running a command over its input files.

pub(super) mod paths;
pub(super) mod pipeline;
pub(super) mod progress;
pub(crate) mod reviewing;
pub(super) mod tally;
pub(super) mod workers;
