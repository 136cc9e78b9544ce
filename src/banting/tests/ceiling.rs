use super::hands::{melder, random_position};
use super::oracle;
use crate::banting::ceiling::melded;
use crate::banting::stranded::Glance;
use crate::banting::{Holding, Melder};
use crate::cards::{CardSet, Rank};
use crate::rules::dice::{Dice, card, cards, rules};

#[test]
fn no_meld_is_worth_more_than_the_ceiling_of_its_cards() {
    for mut dice in Dice::cases(100) {
        let state = random_position(&mut dice, 10);
        let melder = &state.melder;
        let glance = Glance::new(melder, &Holding::default());
        for meld in oracle::melds(melder, state.holding(0)) {
            let ceiling = melder.ceiling(meld.cards, glance.stranded(meld.cards));
            assert!(ceiling >= melded(meld.value), "{meld:?} with {melder:?}");
        }
    }
}

#[test]
fn b12_one_point_outweighs_any_number_of_meld_points() {
    let melder = melder("values=1000000/1000000/1");
    let plain = CardSet::PACK - melder.jokers;
    assert!(melded(melder.value_of(plain - card("AS"))) + melder.loose_worth(plain) < 0);
}

#[test]
fn two_jokers_can_reach_an_ace_two_places_away() {
    let melder = melder("aces=either values=1/1/10");
    for run in ["JS QS 7H 7D", "3S 4S 7H 7D"].map(cards) {
        assert_eq!(melder.ceiling(run, Glance::new(&melder, &Holding::default()).stranded(run)), melded(13));
    }
}

#[test]
fn a_joker_that_leads_a_run_to_an_ace_is_no_ace_itself() {
    let melder = Melder::new(rules("aces=either values=1/1/10"), Rank::KING);
    let hand = cards("QH KH QS KS");
    assert_eq!(melder.ceiling(hand, Glance::new(&melder, &Holding::default()).stranded(hand)), melded(13));
}
