//! What the oracle does not reach: the cards that a fault names, and what a play leaves behind.

use super::tables::{play, position};
use crate::cards::{CardSet, Hand};
use crate::casino::PlayKind::{Build, Clear, Pair, Take};
use crate::casino::{Fault, Landing, Play};
use crate::rules::testing::cards;
use crate::rules::{Answer, AnyPosition};

#[test]
fn c1_turns_skip_whoever_holds_nothing() {
    let mut round = position("", "7S", "", &[]);
    assert_eq!(round.holder_from(1), Some(0));
    round.hands[0] = Hand::default();
    assert_eq!(round.holder_from(1), None);
}

#[test]
fn c3_the_fault_names_what_is_missing() {
    let round = position("", "7S", "3H", &[("2C 2D", 2, 1), ("AC 6C", 7, 1)]);
    assert_eq!(
        round.state().judge(0, play("7S", Take, "3H 4C")).verdict,
        Err(Fault::NotOnTable(cards("4C")))
    );
    assert_eq!(
        round.state().judge(0, play("7S", Take, "2C 2D 6C")).verdict,
        Err(Fault::PileSplit(round.piles[1]))
    );
}

#[test]
fn c7_an_illegal_pile_is_made_as_written_at_its_lowest_value() {
    let round = position("", "AS 3S", "4H", &[]);
    let landing = |play: Play| round.state().judge(0, play).effect.landing;
    assert_eq!(
        landing(play("AS", Build, "4H")),
        Landing::Bound {
            value: 5,
            paired: false
        }
    );
    assert_eq!(
        landing(play("3S", Pair, "4H")),
        Landing::Bound {
            value: 3,
            paired: true
        }
    );
    assert_eq!(
        landing(Play {
            value: Some(99),
            ..play("AS", Build, "4H")
        }),
        Landing::Bound {
            value: 99,
            paired: false
        }
    );
}

#[test]
fn c7_without_a_legal_value_the_fault_is_that_of_the_nearest() {
    let round = position("", "AS AH 9S", "AC", &[("4C 5C", 9, 0)]);
    assert_eq!(
        round
            .state()
            .judge(0, play("AS", Pair, "AC"))
            .effect
            .landing,
        Landing::Bound {
            value: 1,
            paired: true
        }
    );
    let round = position("", "AS 2S 9S", "AC", &[("4C 5C", 9, 0)]);
    assert_eq!(
        round.state().judge(0, play("AS", Build, "AC")).verdict,
        Err(Fault::SecondPile(round.piles[0]))
    );
    let round = position(
        "high_values=hand piles=many",
        "AS 2S",
        "AC",
        &[("2C 2D", 2, 1), ("7C 8C", 15, 0)],
    );
    assert!(
        round
            .state()
            .judge(0, play("AS", Build, "AC"))
            .verdict
            .is_ok()
    );
    let round = position("piles=many", "2S AS", "AC", &[("6C 8C", 14, 0)]);
    assert_eq!(
        round.state().judge(0, play("AS", Build, "AC")).verdict,
        Err(Fault::TakerSpent(round.piles[0]))
    );
}

#[test]
fn c10_the_fault_names_the_pile_whose_taker_goes() {
    let round = position(
        "piles=many",
        "7S 9S",
        "9C",
        &[("3C 4C", 7, 0), ("4D 5D", 9, 0)],
    );
    assert_eq!(
        round.state().judge(0, play("9S", Take, "9C")).verdict,
        Err(Fault::TakerSpent(round.piles[1]))
    );
}

#[test]
fn c10_only_piles_without_a_taker_lose_their_owner() {
    let piles = [
        ("4D 5D", 9, 0),
        ("6C 6D", 6, 1),
        ("AC AD", 1, 0),
        ("6H 8H", 14, 0),
        ("3C 4C", 7, 0),
    ];
    let mut round = position("piles=many", "7S AS", "", &piles);
    assert_eq!(round.state().keeps_takers(0), Answer::No);
    round.position.disown_piles_without_a_taker(&round.rules, 0);
    assert!(round.piles.iter().map(|pile| pile.owner()).eq([
        None,
        Some(1),
        Some(0),
        None,
        Some(0)
    ]));
    assert_eq!(round.state().keeps_takers(0), Answer::Yes);
}

#[test]
fn c12_a_play_that_empties_the_table_sweeps() {
    let sweeps = |settings, hand, play: Play| {
        let mut round = position(settings, hand, "3H 4C", &[]);
        round.make(0, play);
        round.won[0].sweeps
    };
    assert_eq!(sweeps("", "7S", play("7S", Take, "3H 4C")), cards("7S"));
    assert_eq!(sweeps("", "5S", play("5S", Clear, "")), cards("5S"));
    assert_eq!(sweeps("", "3S", play("3S", Take, "3H")), CardSet::EMPTY);
    assert_eq!(
        sweeps("final_sweep=no", "7S", play("7S", Take, "3H 4C")),
        CardSet::EMPTY
    );
    assert_eq!(
        sweeps("final_sweep=no", "7S KD", play("7S", Take, "3H 4C")),
        cards("7S")
    );
}

#[test]
fn c13_the_cards_left_go_to_whoever_took_last() {
    let mut round = position("", "3S", "3H 4C", &[]);
    assert_eq!(
        [0, 1].map(|seat| round.state().final_cards(seat)),
        [CardSet::EMPTY; 2]
    );
    round.make(0, play("3S", Take, "3H"));
    assert_eq!(
        [0, 1].map(|seat| round.state().final_cards(seat)),
        [cards("3S 3H 4C"), CardSet::EMPTY]
    );
}
