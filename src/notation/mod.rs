//! Kartu text to a record and back.

mod amounts;
mod boundary;
pub(crate) mod bytes;
mod cards;
mod clean;
mod date;
mod line;
mod moves;
mod names;
mod nearest;
mod opening;
mod print;
mod reader;
mod repair;
mod settings;
mod statement;
mod tokens;
mod vocabulary;

pub(crate) use boundary::{is_game_line, is_remark_line, record_start};
pub(crate) use date::read_date;
pub(crate) use line::{is_code_fence, is_reason, tidy, tidy_operand};
pub(crate) use names::{Roster, check_names};
pub(crate) use nearest::nearest;
pub(crate) use print::{Printer, print_record};
pub(crate) use reader::Reader;
pub(crate) use settings::{read_rule, read_rules};
pub(crate) use vocabulary::{game_named, keywords};
