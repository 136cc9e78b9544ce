//! The players of `simulate --bots`: the built-in ones, and outside programs.

mod program;
mod question;
mod results;
mod seats;

pub(crate) use results::Results;
pub(crate) use seats::{Entrant, Seats};
