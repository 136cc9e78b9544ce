//! Tests of `quick_check.rs`. It decides what can be said of a hand with many hidden cards, so it
//! must not be lax.

use super::hands::{position, random_position};
use super::oracle;
use crate::banting::Holding;
use crate::banting::search::quick_check::{QuickCheck, ranks_held_twice};
use crate::cards::{Card, CardSet, Rank};
use crate::rules::Answer;
use crate::rules::testing::{Dice, cards};

#[test]
fn a_card_is_stranded_without_a_natural_meld_and_lonely_without_a_partner() {
    for mut dice in Dice::cases(700) {
        let round = random_position(&mut dice, 8);
        let melder = &round.melder;
        let hand = round.holding(0).hand;
        if melder.rules.jokers_reach_far() {
            continue;
        }
        let melds = oracle::melds(
            melder,
            &Holding {
                hand,
                ..Holding::default()
            },
        );
        let melded: CardSet = melds
            .iter()
            .filter(|meld| !meld.has_stand_in)
            .map(|meld| meld.cards)
            .collect();
        let plain = hand.known - melder.jokers;
        let has_partner = |card: &Card| {
            (melder.beside((*card).into()) | CardSet::of_rank(card.rank()))
                .meets(hand.known - *card)
        };

        let stranded = QuickCheck::new(melder, &round.holding(0)).stranded(hand.known);
        assert_eq!(stranded.cards, plain - melded, "{round:?}");
        let lonely: CardSet = plain.iter().filter(|card| !has_partner(card)).collect();
        assert_eq!(
            stranded.hopeless(),
            if plain == hand.known {
                stranded.cards
            } else {
                lonely
            },
            "{round:?}"
        );
    }
}

#[test]
fn b10_hidden_cards_can_only_do_so_much() {
    let readiness = |hand| {
        let mut round = position("", hand, &[], "");
        round.players[0].hand.hidden = 3;
        round.state().readiness(0)
    };
    assert_eq!(readiness("AC 2D 3H 4S 5C 6D 8H 9S 10C"), Answer::CannotTell);
    assert_eq!(readiness("AC 2D 3H 4S 5C 6D 8H 9S 10C JD"), Answer::No);
    assert_eq!(
        readiness("2S 3S 5S 6S 8C 9C 4D 4H JH QH KC KD"),
        Answer::CannotTell
    );
}

#[test]
fn b9_three_jokers_rescue_three_pairs() {
    let round = position("", "2S 3S 9C 9D JH QH 7D 7H 7S", &[], "");
    assert!(round.melder.melds_all(&round.holding(0)));
}

#[test]
fn a_laid_run_reaches_past_a_joker_only_if_the_player_has_it() {
    for (hand, stranded) in [("8S", "8S"), ("7S 8S", "")] {
        let round = position("", hand, &["4S 5S 6S"], "");
        let holding = &round.holding(0);
        assert_eq!(
            QuickCheck::new(&round.melder, holding)
                .stranded(holding.cards())
                .cards,
            cards(stranded)
        );
    }
}

#[test]
fn a_rank_is_held_twice_in_any_two_suits_or_more() {
    for kings in CardSet::of_rank(Rank::KING).subsets() {
        assert_eq!(
            ranks_held_twice(kings).is_empty(),
            kings.len() < 2,
            "{kings}"
        );
    }
}
