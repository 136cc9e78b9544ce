//! Search and standings over many reports.

mod entries;
mod filter;
mod fingerprint;
mod game_result;
mod hessian;
#[cfg(feature = "cli")]
mod history;
mod hits;
mod names;
mod omissions;
mod period;
mod rating;
mod same_game;
mod season;
mod seen_names;
mod similar_names;
mod standings;
mod table;
mod warnings;

pub(crate) use entries::{Entries, Entry};
pub(crate) use filter::{Filter, Miss, Tag};
pub(crate) use fingerprint::Fingerprint;
pub(crate) use game_result::Uncounted;
#[cfg(feature = "cli")]
pub(crate) use history::History;
pub(crate) use hits::hit_lines;
pub(crate) use names::{Name, Names};
pub(crate) use omissions::{Omissions, Place};
pub(crate) use period::Period;
pub(crate) use same_game::GameIndex;
pub(crate) use season::Season;
pub(crate) use seen_names::SeenNames;
pub(crate) use standings::{Row, SortBy, Standings};
pub(crate) use warnings::Warnings;
