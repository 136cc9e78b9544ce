//! Turns an evening's lines into rounds, by assigning each phrase to a player and a round.

mod amendments;
mod bare_rows;
mod book;
mod corrections;
mod counts;
mod entering;
mod fitting;
mod grid;
mod grid_cells;
mod grid_keys;
mod hands;
mod headings;
mod kartu;
mod points;
mod reader;
mod remarks;
mod round_start;
mod rounds;
mod rows;
mod settling;
mod sitting_out;
mod statements;
mod strangers;
mod talk;
mod tally;
mod walk;

pub(super) use book::Book;
pub(super) use reader::Evening;
pub(super) use rounds::{Extra, Figure, Round, Share};
pub(super) use walk::read_rounds;
