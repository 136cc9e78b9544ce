//! Kartu text to a record and back: typography is ironed out, a line is cut into tokens, and the
//! grammar reads those.

mod aces;
mod body;
mod boundary;
pub(crate) mod bytes;
mod chatter;
mod count_words;
mod cursor;
mod date;
mod decoration;
mod grammar;
mod heading;
mod joined_ranks;
mod lexer;
mod lexicon;
mod lone_card;
mod names;
mod nearest;
mod opening;
mod print;
mod reader;
mod repair;
mod short_words;
mod shortcut;
mod two_readings;
mod typography;
mod vocabulary;

pub(crate) use boundary::{is_game_line, record_start};
pub(crate) use chatter::{Sieve, may_be_a_correction, starts_a_game};
#[cfg(feature = "app")]
pub(crate) use count_words::spelt_count;
pub(crate) use date::read_date;
pub(crate) use decoration::undecorated;
pub(crate) use grammar::{is_reason, is_remark_line, read_rule};
pub(crate) use heading::{first_keyword, heading_entries, is_of_a_round, players_line};
pub(crate) use lone_card::read_face;
pub(crate) use names::{Roster, check_names};
pub(crate) use nearest::{is_plain_slip, nearest};
pub(crate) use print::{Printer, print_record};
pub(crate) use reader::KartuRecords;
pub(crate) use repair::read_rules;
pub(crate) use typography::{is_code_fence, key as name_key, tidy, tidy_operand};
#[cfg(feature = "app")]
pub(crate) use vocabulary::is_form_of_address;
pub(crate) use vocabulary::{Heading, game_in_title, game_named, heading_named, keywords};
