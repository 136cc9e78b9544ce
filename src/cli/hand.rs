use clap::Args;

use super::failure::{Failure, Status};
use super::output::Format;
use super::output::print;
use super::session::Session;
use crate::record::Language;
use crate::report::question::Question;
use crate::report::say;
use crate::report::text::safe;

#[derive(Args)]
pub(super) struct Hand {
    /// The cards in the hand, written as in a record
    #[arg(value_name = "CARDS", required = true)]
    cards: Vec<String>,
    /// Banting: the card turned up, or its rank
    #[arg(long, value_name = "CARD")]
    joker: Option<String>,
    /// Banting: the discards, oldest first
    #[arg(long, value_name = "CARDS")]
    row: Option<String>,
    /// Casino: the loose cards on the table
    #[arg(long, value_name = "CARDS", conflicts_with_all = ["joker", "row"])]
    table: Option<String>,
    /// How to write the answer
    #[arg(long, default_value = "human")]
    format: Format,
}

impl Hand {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let l = if self.format == Format::Human {
            session.language
        } else {
            Language::English
        };
        let question = Question::new(&self.cards.join(" "), &session.rules, session.language, l);
        if [&self.joker, &self.row, &self.table] == [&None; 3] && !question.has_no_jokers() {
            return Err(Failure::Call(say!(
                session.language,
                "give --joker or --row for a hand of Remi, or --table for one of Casino",
                "beri --joker atau --row untuk kartu Remi, atau --table untuk kartu Casino"
            )));
        }
        let (lines, json) = match &self.table {
            Some(table) => question.of_casino(table),
            None => question.of_banting(self.joker.as_deref(), self.row.as_deref()),
        }
        .map_err(Failure::Call)?;
        let lines = if self.format == Format::Human {
            lines
        } else {
            vec![json]
        };
        print(
            lines
                .iter()
                .map(|line| format!("{}\n", safe(line)))
                .collect::<String>(),
        )
    }
}
