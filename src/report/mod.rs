//! A judged record in words and in JSON. All wording is here, in both languages.

mod check_json;
mod diagnosis;
mod diagnostic;
mod excerpt;
#[cfg(feature = "app")]
pub(crate) mod explain;
mod facts;
#[cfg(feature = "cli")]
mod format;
mod forms;
#[cfg(feature = "app")]
pub(crate) mod hand;
pub(crate) mod human;
mod judged;
#[cfg(feature = "app")]
pub(crate) mod question;
#[cfg(feature = "app")]
mod reading;
pub(crate) mod remark;
#[cfg(feature = "app")]
pub(crate) mod replay;
#[cfg(feature = "cli")]
pub(crate) mod replay_json;
#[cfg(feature = "cli")]
pub(crate) mod scene_json;
pub(crate) mod score_json;
pub(crate) mod sheet;
#[cfg(feature = "app")]
pub(crate) mod summary;
#[cfg(feature = "cli")]
pub(crate) mod table_rules;
pub(crate) mod text;
pub(crate) mod wording;

pub(crate) use check_json::{CheckJson, ClaimJson, DiagnosticJson, Heading};
pub(crate) use diagnosis::Diagnosis;
pub use diagnostic::{Diagnostic, Related, Suggestion};
#[cfg(feature = "cli")]
pub(crate) use format::format_record;
pub use judged::Report;
pub(crate) use text::say;
