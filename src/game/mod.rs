//! A whole game of either kind: its rules, who sits where, the round in play, the totals and the
//! end. Nothing here knows of text.

mod dealt_round;
mod dice;
mod kind;
mod memory;
mod moves;
mod rules;
mod scoreboard;
mod seating;
mod state;
mod view;

pub(crate) use dealt_round::{DealtRound, MoveFault, Points};
pub(crate) use dice::Dice;
pub use kind::GameKind;
pub(crate) use memory::Memory;
pub use moves::Move;
pub(crate) use rules::{GameRules, GameSetting, RuleItem, STANDARD};
pub(crate) use scoreboard::{Numbers, Scoreboard, all_known, sums};
pub(crate) use seating::{ForEach, MAX_PLAYERS, Player, Seating, Takeover};
pub(crate) use state::{Scene, State};
pub(crate) use view::{LaidMeld, Middle, SeatView, TableView};
