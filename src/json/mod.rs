//! Converts JSON to a record and back. Separate wire types keep the format stable when the internal
//! structs change.

mod compact;
mod decoder;
mod event;
mod read;
mod sign;
mod text;
mod wire;
mod write;

pub(crate) use read::read_record;
pub(crate) use sign::is_meant_as_record;
pub(crate) use text::{to_string, to_writer};
pub(crate) use write::{Annotations, BySeat, EventJson, RecordJson, RulesJson};

/// The `version` of every top-level object.
pub(crate) const VERSION: u32 = 1;
