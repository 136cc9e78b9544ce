//! Reads and prints Kartu, the text notation for records. A line is normalized, split into tokens,
//! and then parsed by the grammar.

pub(crate) mod fast_path;
mod grammar;
mod lexing;
mod print;
mod reading;
mod typos;
mod words;

pub(crate) use grammar::{is_reason, is_remark_line, read_rule};
pub(crate) use lexing::typography::{is_code_fence, key as name_key, plain, tidy, tidy_operand};
pub(crate) use print::{Printer, print_record};
pub(crate) use reading::boundary::{
    is_clean_game_line, is_game_line, record_start, starts_a_record,
};
pub(crate) use reading::first_record::first_record;
pub(crate) use reading::reader::KartuRecords;
pub(crate) use reading::single_lines::{
    KartuLines, Lexeme, Shape, first_keyword, keywords_on, lexemes,
};
pub(crate) use typos::nearest::{is_plain_slip, nearest};
pub(crate) use typos::repair::read_rules;
#[cfg(feature = "app")]
pub(crate) use words::count_words::spelt_count;
pub(crate) use words::date::{month_named, read_date};
pub(crate) use words::joined_ranks::JoinedRanks;
pub(crate) use words::lone_card::read_face;
pub(crate) use words::names::{Roster, check_names};
pub(crate) use words::vocabulary::{
    game_in_title, game_named, is_form_of_address, keywords, rank_named, suit_named,
};
