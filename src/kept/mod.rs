//! Games as tables keep them outside Kartu: in a chat, or as a table of scores.

mod cells;
mod chat;
mod columns;
mod evenings;
mod hints;
mod rows;
mod sifting;
mod stamps;
mod table;
mod text;

pub(crate) use chat::{is_chat, is_game_message};
pub(crate) use hints::Hints;
#[cfg(feature = "app")]
pub(crate) use hints::Scores;
pub(crate) use text::{read_chat, read_text};
