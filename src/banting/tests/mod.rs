//! The engine against `oracle` and `turn_oracle`, which follow the rules by brute force, and worked
//! examples.

mod calls;
mod hands;
mod hidden;
mod knockout;
mod large;
mod melds;
mod oracle;
mod ready;
mod rounds;
mod score;
mod stranded;
mod turn_oracle;
mod turns;
