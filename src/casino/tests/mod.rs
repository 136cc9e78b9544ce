//! The engine against `oracle`, which follows the rules by brute force, and worked examples.

mod clauses;
mod groups;
mod hidden;
mod judge;
mod moves;
mod oracle;
mod rounds;
mod score;
mod score_oracle;
mod tables;
