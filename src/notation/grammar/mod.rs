//! The grammar of Kartu, as nom parsers over tokens. Each stands under its rule of
//! `grammar/kartu.abnf`, widened by the loose spellings that it also reads.

mod amounts;
mod basics;
mod cards;
mod context;
mod count;
mod head;
mod input;
mod lines;
mod moves;
mod opener;
mod seats;
mod settings;
mod several;

pub(super) use context::{Draft, Grammar};
pub(crate) use head::is_remark_line;
pub(super) use head::{Head, keyword_line};
pub(super) use input::Tokens;
pub(crate) use lines::is_reason;
pub(crate) use settings::read_rule;
pub(super) use settings::rules_in;
