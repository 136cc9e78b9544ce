use clap::Args;

use crate::cli::failure::{Failure, Status};
use crate::cli::session::Session;
use crate::cli::writing::output::{Format, print};
use crate::record::Language;
use crate::report::question::{AskedPile, BantingTable, Question};
use crate::report::say;
use crate::report::text::safe;

const BANTING_FLAGS: [&str; 4] = ["joker", "row", "laid", "seen"];

#[derive(Args)]
pub(crate) struct Hand {
    /// The cards in the hand, written as in a record
    #[arg(value_name = "CARDS", required = true)]
    cards: Vec<String>,
    /// Banting: the card turned up, or its rank
    #[arg(long, value_name = "CARD")]
    joker: Option<String>,
    /// Banting: the discards, oldest first
    #[arg(long, value_name = "CARDS")]
    row: Option<String>,
    /// Banting: a meld that the player has laid, whose cards are not in the hand. It may repeat
    #[arg(long, value_name = "CARDS")]
    laid: Vec<String>,
    /// Banting: cards that other players are known to have, such as their melds
    #[arg(long, value_name = "CARDS")]
    seen: Option<String>,
    /// Casino: the loose cards on the table
    #[arg(long, value_name = "CARDS", conflicts_with_all = BANTING_FLAGS)]
    table: Option<String>,
    /// Casino: another player's pile with its value, such as "JS 2D = 13". It may repeat
    #[arg(long, value_name = "PILE", conflicts_with_all = BANTING_FLAGS)]
    pile: Vec<String>,
    /// Casino: a pile that the player owns, written likewise. It may repeat
    #[arg(long, value_name = "PILE", conflicts_with_all = BANTING_FLAGS)]
    own_pile: Vec<String>,
    /// How to write the answer
    #[arg(long, default_value = "human")]
    format: Format,
}

fn asked_pile(written: &str, is_own: bool) -> AskedPile {
    let (cards, value) = written.split_once('=').unwrap_or((written, ""));
    AskedPile {
        cards: cards.to_owned(),
        value: value.trim().parse().ok(),
        is_own,
        paired: None,
    }
}

impl Hand {
    fn piles(&self) -> Vec<AskedPile> {
        let own = self.own_pile.iter().map(|it| asked_pile(it, true));
        let others = self.pile.iter().map(|it| asked_pile(it, false));
        own.chain(others).collect()
    }

    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let l = if self.format == Format::Human {
            session.language
        } else {
            Language::English
        };
        let question = Question::new(&self.cards.join(" "), &session.rules, session.language, l);
        let piles = self.piles();
        let is_casino = self.table.is_some() || !piles.is_empty();
        let is_banting = self.joker.is_some()
            || self.row.is_some()
            || self.seen.is_some()
            || !self.laid.is_empty();
        if !is_casino && !is_banting && !question.has_no_jokers() {
            return Err(Failure::Call(say!(
                session.language,
                "give --joker or --row for a hand of Remi, or --table for one of Casino",
                "beri --joker atau --row untuk kartu Remi, atau --table untuk kartu Casino"
            )));
        }
        let answer = if is_casino {
            question.of_casino(self.table.as_deref().unwrap_or_default(), &piles)
        } else {
            question.of_banting(&BantingTable {
                joker: self.joker.as_deref(),
                row: self.row.as_deref().unwrap_or_default(),
                laid: &self.laid,
                seen: self.seen.as_deref().unwrap_or_default(),
                missed_call: false,
            })
        };
        let (lines, json) = answer.map_err(Failure::Call)?;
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
