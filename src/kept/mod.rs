//! Games as tables keep them outside Kartu: in notes, a chat or a sheet. All guessing is here.
//!
//! | Stage | Gives |
//! |---|---|
//! | `page/` | lines, with their cells or messages |
//! | `lexing`, `numbers`, `words` | each line's numbers, cards and known words |
//! | `evenings` | where each game starts |
//! | `players/` | who played |
//! | `phrases/` | points, hands, counts and remarks |
//! | `layout/` | whose they are, and of which round |
//! | `write/` | the record |

mod decoration;
mod evenings;
mod games;
mod hints;
mod layout;
mod lexing;
mod numbers;
mod page;
mod phrases;
mod players;
mod round_numbers;
mod running_totals;
mod spelt_numbers;
mod text;
mod tokens;
mod which_game;
mod words;
mod write;

pub(crate) use hints::Hints;
#[cfg(feature = "app")]
pub(crate) use hints::Scores;
pub(crate) use page::{ChatCut, is_chat};
#[cfg(feature = "cli")]
pub(crate) use text::read_sheets;
pub(crate) use text::{ChatReader, read_text};
