//! A record through its game: hands and shorthand resolved, every move judged, every claim checked.

mod banting;
mod casino;
mod code;
mod expectations;
mod finding;
mod house_rules;
mod judgement;
mod ledger;
mod moves;
mod pass;
mod places;
mod problem;
mod recovery;
mod resolved;
mod round;
mod scene;
mod shorthand;
mod way_out;

pub(crate) use code::Code;
pub use code::{Severity, Verdict};
pub(crate) use expectations::{Unmet, unmet_expectations};
pub(crate) use finding::{Finding, Guess};
pub(crate) use house_rules::{HouseRule, find_house_rule, lifting_setting};
pub(crate) use judgement::{GameRules, Judgement, Options, RoundResult, judge};
pub(crate) use ledger::Numbers;
pub(crate) use moves::{Move, NextMoves, meld_order, next_moves};
pub(crate) use pass::Ending;
pub(crate) use places::{Role, item_place, related_places};
pub(crate) use problem::{BadPosition, Mark, Open, Problem, Trust, Whereabouts};
pub(crate) use resolved::resolved;
pub(crate) use scene::{Moment, Scene, Step, Table};
pub(crate) use way_out::way_out;
