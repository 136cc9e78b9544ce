//! From a line as it was typed to its tokens.

pub(super) mod lexer;
pub(super) mod typography;
