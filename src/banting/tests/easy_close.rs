//! The quick search may miss a close, but it must never find one that the full search does not.

use super::hands::{position, random_position};
use crate::banting::{Holding, Melder};
use crate::cards::{CardSet, Hand};
use crate::rules::testing::Dice;

fn melds_all_after_a_draw(melder: &Melder, holding: &Holding) -> bool {
    (CardSet::PACK - holding.cards()).iter().any(|draw| {
        let hand = holding.hand.known | draw;
        hand.iter().any(|face_down| {
            melder.melds_all(&Holding {
                hand: Hand::open(hand - face_down),
                ..holding.clone()
            })
        })
    })
}

#[test]
fn whatever_closes_easily_also_closes_by_the_full_search() {
    let (mut closes, mut ready) = (0, 0);
    for mut dice in Dice::cases(1500) {
        let round = random_position(&mut dice, 9);
        let (melder, holding) = (&round.melder, &round.holding(0));
        if melder.closes_easily(holding, false) {
            closes += 1;
            assert!(melder.melds_all(holding), "{round:?}");
        }
        if melder.closes_easily(holding, true) {
            ready += 1;
            assert!(melds_all_after_a_draw(melder, holding), "{round:?}");
        }
    }
    assert!(closes > 30 && ready > 100, "{closes} close, {ready} ready");
}

#[test]
fn a_spare_joker_needs_a_meld_with_room_for_it() {
    let closes_easily = |hand: &str| {
        let round = position("", hand, &[], "");
        round.melder.closes_easily(&round.holding(0), false)
    };
    assert!(closes_easily("9C 9D 9H 7S"));
    assert!(closes_easily("2H 3H 4H 7S"));
    assert!(!closes_easily("9C 9D 9H 9S 7S"));
}
