//! The referee: resolves a record's shorthand, judges every move and checks every claim.

mod expectations;
mod findings;
mod help;
mod house_rules;
mod judge;
mod judgement;
mod ledger;
mod recovery;
mod replay;
mod two_readings;

pub(crate) use expectations::{Unmet, unmet_expectations};
pub(crate) use findings::code::Code;
pub use findings::code::{Severity, Verdict};
pub(crate) use findings::finding::Finding;
pub(crate) use findings::guess::{Guess, Premise, Supposed};
pub(crate) use findings::possible_numbers::Possible;
pub(crate) use findings::problem::{
    BadDraw, BadPosition, Mark, Open, OpenCheck, Problem, Trust, Whereabouts, WrongAmount,
};
pub(crate) use help::expanded_record::resolved;
#[cfg(feature = "app")]
pub(crate) use help::hand_outlook::{HandOutlook, Surroundings, Taking};
pub(crate) use help::next_moves::{NextMoves, current_state, next_moves, round_at};
pub(crate) use help::related_places::{Role, related_places};
pub(crate) use help::scoring_lines::placed_items;
pub(crate) use help::suggested_move::suggested_move;
pub(crate) use help::written_move::WrittenMove;
pub(crate) use house_rules::{HouseRule, SettingHints, find_house_rule};
#[cfg(feature = "cli")]
pub(crate) use house_rules::{TableRules, find_table_rules, fits};
#[cfg(test)]
pub(crate) use house_rules::{house_rule_budget, search_house_rule};
pub(crate) use judge::judge_again;
#[cfg(test)]
pub(crate) use judge::judge_under;
pub(crate) use judge::{Options, judge};
pub(crate) use judgement::{Judgement, RoundResult};
pub(crate) use replay::outcome::Ending;
pub(crate) use replay::past_rounds::PastRounds;
pub(crate) use replay::steps::{Choice, FaultyMove, Step, Steps};
pub(crate) use two_readings::choose_readings;
