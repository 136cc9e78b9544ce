//! Reading the plain lines that fill an archive, without the lexer or the grammar.

pub(crate) mod bytes;
pub(super) mod short_words;
pub(super) mod shortcut;
