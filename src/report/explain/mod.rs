//! Rules, settings and codes in words.

mod texts;
#[cfg(feature = "cli")]
mod topics;
#[cfg(feature = "cli")]
mod words;

pub(crate) use texts::{clauses, text_of};
#[cfg(feature = "cli")]
pub(crate) use topics::{find, index};
