//! A record through its game: hands and shorthand resolved, every move judged, every claim checked.

mod banting;
mod casino;
mod claims;
mod code;
mod expectations;
mod finding;
mod guess;
mod house_rules;
mod implied;
mod items;
mod judgement;
mod ledger;
mod moves;
mod pass;
mod pass_cards;
mod pass_stops;
mod past_rounds;
mod places;
mod possible;
mod problem;
#[cfg(feature = "app")]
mod prospects;
mod readings;
mod recovery;
mod replayed;
mod resolved;
mod results;
mod round;
mod running_totals;
mod scene;
mod sequence;
mod shorthand;
mod together;
mod totals;
mod unchecked;
mod way_out;
mod written_move;

pub(crate) use code::Code;
pub use code::{Severity, Verdict};
pub(crate) use expectations::{Unmet, unmet_expectations};
pub(crate) use finding::Finding;
pub(crate) use guess::{Guess, Premise, Supposed};
pub(crate) use house_rules::{HouseRule, SettingHints, find_house_rule};
#[cfg(feature = "cli")]
pub(crate) use house_rules::{TableRules, find_table_rules, fits};
#[cfg(test)]
pub(crate) use house_rules::{house_rule_budget, search_house_rule};
pub(crate) use items::placed_items;
pub(crate) use judgement::judge_again;
#[cfg(test)]
pub(crate) use judgement::judge_under;
pub(crate) use judgement::{Options, judge};
pub(crate) use moves::{NextMoves, current_state, next_moves};
pub(crate) use past_rounds::PastRounds;
pub(crate) use places::{Role, related_places};
pub(crate) use possible::Possible;
pub(crate) use problem::{
    BadDraw, BadPosition, Mark, Open, OpenCheck, Problem, Trust, Whereabouts, WrongAmount,
};
#[cfg(feature = "app")]
pub(crate) use prospects::{Prospects, Surroundings, Taking};
pub(crate) use readings::choose_readings;
pub(crate) use replayed::Ending;
pub(crate) use resolved::resolved;
pub(crate) use results::{Judgement, RoundResult};
pub(crate) use scene::{Moment, Step, Steps};
pub(crate) use way_out::way_out;
pub(crate) use written_move::WrittenMove;
