//! One HTML file that replays records. Every state and sentence is worked out here; its script only
//! draws them. The phone app shares the public parts.

#[cfg(feature = "cli")]
pub(crate) mod file;
#[cfg(feature = "cli")]
mod game;
#[cfg(feature = "cli")]
mod lines;
pub(crate) mod note;
pub(crate) mod picture;
pub(crate) mod places;
pub(crate) mod review;
pub(crate) mod scores;
#[cfg(feature = "cli")]
mod season;
#[cfg(feature = "cli")]
mod steps;
pub(crate) mod words;
