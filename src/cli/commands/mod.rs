//! One file for each command, and the parts that only one or two commands use.

pub(super) mod check;
pub(super) mod completions;
pub(super) mod convert;
pub(super) mod explain;
pub(super) mod filters;
pub(super) mod find;
pub(super) mod fix;
pub(super) mod fmt;
pub(super) mod hand;
pub(super) mod lsp;
pub(super) mod moves;
pub(super) mod replay;
pub(super) mod review;
pub(super) mod rules;
pub(super) mod schema;
pub(super) mod score;
pub(super) mod simulate;
pub(super) mod standings;
pub(super) mod test;
pub(super) mod view;
