use std::collections::HashSet;

use super::hands::{melder, random_pack, random_position};
use super::oracle;
use crate::cards::CardSet;
use crate::rules::testing::{Dice, cards};

#[test]
fn cards_are_read_as_the_rules_say() {
    for mut dice in Dice::cases(3000) {
        let mut round = random_pack(&mut dice);
        let melder = round.melder.clone();
        let size = dice.pick(&[0, 2, 3, 3, 3, 3, 4, 4, 5, 6, 9, 12]);
        let cards = dice.draw(&mut round.unseen, size);
        let readings = oracle::readings(&melder, cards, false);
        let best = readings
            .iter()
            .map(|it| (it.value, !it.has_stand_in, it.row.is_some()))
            .max();
        let read = melder
            .read(cards)
            .map(|meld| (meld.value, meld.stand_ins.is_empty(), meld.is_run()));
        assert_eq!(read, best, "{cards} with {melder:?}");
        if best.is_none() {
            assert_eq!(
                melder.is_patched(cards),
                !oracle::readings(&melder, cards, true).is_empty(),
                "{cards}, {melder:?}"
            );
        }
    }
}

#[test]
fn every_possible_meld_is_listed_once() {
    for mut dice in Dice::cases(150) {
        let round = random_position(&mut dice, 11);
        let melder = &round.melder;
        let holding = &round.holding(0);
        let expected: HashSet<CardSet> = oracle::melds(melder, holding)
            .iter()
            .map(|meld| meld.cards)
            .collect();
        let listed = melder.possible_melds(holding);
        assert_eq!(listed.len(), expected.len(), "{listed:?} of {round:?}");
        assert_eq!(
            listed.into_iter().collect::<HashSet<_>>(),
            expected,
            "{round:?}"
        );
    }
}

#[test]
fn b4_a_run_may_hold_a_whole_suit_but_not_both_aces() {
    let melder = melder("runs=through aces=either");
    let suit = cards("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS");
    assert_eq!(melder.read(suit).map(|run| run.value), Some(18));
    assert_eq!(melder.read(suit | cards("7H")), None);
    assert_eq!(melder.read(cards("KS AS 2S")), None);
}

#[test]
fn b4_a_meld_is_spelled_out_with_what_each_joker_stands_for() {
    let spelled = |text| {
        let meld = melder("aces=high").read(cards(text)).expect("a meld");
        let words = meld
            .spelled_out()
            .into_iter()
            .map(|(card, rank)| rank.map_or(card.to_string(), |it| format!("{card}={it}")));
        words.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(spelled("7H 9C 9D"), "9C 9D 7H=9");
    assert_eq!(spelled("7H QS KS"), "QS KS 7H=A");
    assert_eq!(spelled("7S 7H 8S 9S 10S"), "7H=6 7S 8S 9S 10S");
}
