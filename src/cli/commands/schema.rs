use clap::{Args, ValueEnum};

use crate::cli::failure::{Failure, Status};
use crate::cli::writing::output::print;

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    #[value(alias = "convert", alias = "simulate")]
    Record,
    Check,
    Score,
    Replay,
    Review,
    Moves,
    Test,
    Hand,
    Rules,
    Statistics,
    Standings,
}

#[derive(Args)]
pub(crate) struct Schema {
    /// A record, or the command whose JSON to describe
    #[arg(default_value = "record")]
    name: Name,
}

impl Schema {
    pub fn run(self) -> Result<Status, Failure> {
        print(match self.name {
            Name::Record => include_str!("../../../grammar/record.schema.json"),
            Name::Check => include_str!("../../../grammar/check.schema.json"),
            Name::Score => include_str!("../../../grammar/score.schema.json"),
            Name::Replay => include_str!("../../../grammar/replay.schema.json"),
            Name::Review => include_str!("../../../grammar/review.schema.json"),
            Name::Moves => include_str!("../../../grammar/moves.schema.json"),
            Name::Hand => include_str!("../../../grammar/hand.schema.json"),
            Name::Rules => include_str!("../../../grammar/rules.schema.json"),
            Name::Statistics => include_str!("../../../grammar/statistics.schema.json"),
            Name::Standings => include_str!("../../../grammar/standings.schema.json"),
            Name::Test => include_str!("../../../grammar/test.schema.json"),
        })
    }
}
