//! Kartu text to a record and back: typography is ironed out, a line is cut into tokens, and the
//! grammar reads those.

mod aces;
mod body;
mod boundary;
pub(crate) mod bytes;
mod count_words;
mod cursor;
mod date;
mod first_record;
mod grammar;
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
mod single_lines;
mod two_readings;
mod typography;
mod vocabulary;

pub(crate) use boundary::{is_clean_game_line, is_game_line, record_start, starts_a_record};
#[cfg(feature = "app")]
pub(crate) use count_words::spelt_count;
pub(crate) use date::{month_named, read_date};
pub(crate) use first_record::first_record;
pub(crate) use grammar::{is_reason, is_remark_line, read_rule};
pub(crate) use joined_ranks::JoinedRanks;
pub(crate) use lone_card::read_face;
pub(crate) use names::{Roster, check_names};
pub(crate) use nearest::{is_plain_slip, nearest};
pub(crate) use print::{Printer, print_record};
pub(crate) use reader::KartuRecords;
pub(crate) use repair::read_rules;
pub(crate) use single_lines::{KartuLines, Lexeme, Shape, first_keyword, keywords_on, lexemes};
pub(crate) use typography::{is_code_fence, key as name_key, plain, tidy, tidy_operand};
pub(crate) use vocabulary::{
    game_in_title, game_named, is_form_of_address, keywords, rank_named, suit_named,
};
