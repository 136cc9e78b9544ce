//! A referee for records of two card games, Casino and Remi "Joker Banting".
//!
//! [`check`] reads Kartu, the text notation, or its JSON, and replays every move:
//!
//! ```
//! use wasit::{Language, Verdict};
//!
//! let reports = wasit::check(
//!     "game casino
//!      players Ani, Budi
//!      position
//!      table 3H 5C
//!      Ani: holds 7S
//!      Ani: 7S takes 3H+5C",
//! );
//! assert_eq!(reports[0].verdict(), Verdict::Illegal);
//! let error = &reports[0].diagnostics(Language::English)[0];
//! assert_eq!((error.code(), error.line()), ("casino::sum_mismatch", 6));
//! ```
//!
//! [`play`] drives either game move by move. The default feature `cli` builds the `wasit`
//! command; a program that only needs the library turns it off.

// Some of the inner layers serve the command line alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Each module uses only those above it.
mod cards;

mod rules;
mod sorting;

mod banting;
mod casino;

mod game;

mod strategy;

mod record;

mod normal_form;
mod notation;

mod json;
mod kept;

mod input;

mod referee;

mod report;

mod review;

#[cfg(feature = "app")]
mod archive;

mod api;

pub mod play;

#[cfg(feature = "app")]
mod page;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;

#[cfg(feature = "cli")]
mod lsp;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

pub use api::{
    Action, Event, PlayOn, Reader, Record, Round, RoundScore, ScoreItem, SetupError, check, read,
};
pub use banting::{Knockout, Side};
pub use cards::{Card, CardSet, Cards, ParseCardError, Rank, Suit};
pub use casino::Count;
pub use game::GameKind;
pub use record::{Face, Language, Location};
pub use referee::{Severity, Verdict};
pub use report::{Diagnostic, Related, Report, Suggestion};
pub use review::{Decision, PlayerReview, Review, ReviewOptions};
pub use rules::Reason;
pub use strategy::Grade;
