//! The typed API, as a program uses it. The games are made up.

mod live;
mod reading;
mod reporting;

use wasit::{Card, CardSet, Record};

fn record(text: &str) -> Record {
    wasit::read("made-up.kartu", text).remove(0)
}

fn card(text: &str) -> Card {
    text.parse().unwrap()
}

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

#[test]
fn every_type_can_cross_threads() {
    fn crosses<T: Send + Sync + 'static>() {}
    crosses::<(Record, wasit::Report, wasit::Diagnostic, wasit::SetupError)>();
    crosses::<(wasit::play::Game, wasit::play::Live, wasit::play::Refusal)>();
    crosses::<(wasit::play::Position, wasit::play::Rules)>();
}
