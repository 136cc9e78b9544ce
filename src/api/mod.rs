//! The library's public API.

mod events;
mod reader;
mod record;
mod scores;
mod setup;

pub use events::{Action, Event, PlayOn, Round};
pub use reader::{Reader, check, read};
pub use record::Record;
pub use scores::{RoundScore, ScoreItem};
pub use setup::SetupError;
