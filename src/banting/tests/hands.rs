//! Positions to test on, with seat 0 to play.

use super::oracle;
use crate::banting::{Clause, Holding, Melder, OwnedState, Rules};
use crate::cards::{CardSet, Hand, Rank};
use crate::rules::testing::{Dice, card, cards, rules};

/// Three players, with sevens as the jokers.
pub fn position(settings: &str, hand: &str, laid: &[&str], row: &str) -> OwnedState {
    let mut round = OwnedState::new(rules::<Rules>(settings), 3, card("7C").rank());
    round.set_holding(
        0,
        &Holding {
            hand: Hand::open(cards(hand)),
            laid: laid.iter().copied().map(cards).collect(),
            is_spoiled: false,
        },
    );
    round.row = row.split_whitespace().map(card).collect();
    let seen = round.holding(0).cards() | cards(row) | card("7C");
    round.unseen -= seen;
    round
}

/// Random rules, and in `unseen` a pack cut down to a few ranks or suits, so that melds are common.
pub fn random_pack(dice: &mut Dice) -> OwnedState {
    let rules = dice.rules();
    pack_under(rules, dice)
}

pub fn pack_under(rules: Rules, dice: &mut Dice) -> OwnedState {
    let start = dice.pick(&[0, 0, 1, 4, 7, 8, 9, 10, 11, 12]);
    let (ranks, suits) = dice.pick(&[(3, 4), (4, 4), (5, 3), (7, 2), (10, 1)]);
    let rank = |step: usize| Rank::new(((start + step) % 13 + 1) as u8).expect("a rank");
    let mut round = OwnedState::new(rules, 2, rank(dice.below(ranks + 2)));
    let mut jokers = round.melder.jokers;
    dice.draw(&mut jokers, rules.cards_turned_up());
    let plain = (0..ranks)
        .map(|step| CardSet::of_rank(rank(step)))
        .collect::<CardSet>()
        - round.melder.jokers;
    round.unseen = (plain & CardSet::from_bits(u64::MAX >> (16 * (4 - suits)))) | jokers;
    round
}

/// Seat 0 has up to `size` cards of such a pack, some of them laid.
pub fn random_position(dice: &mut Dice, size: usize) -> OwnedState {
    let round = random_pack(dice);
    let size = size - dice.below(size / 2);
    with_cards(round, dice, size)
}

pub fn with_cards(mut round: OwnedState, dice: &mut Dice, size: usize) -> OwnedState {
    round.players[0].hand = Hand::open(dice.draw(&mut round.unseen, size));
    for _ in 0..dice.below(3) {
        let hand = round.holding(0).hand.known;
        let in_hand = oracle::melds(
            &round.melder,
            &Holding {
                hand: Hand::open(hand),
                ..Holding::default()
            },
        );
        let melds: Vec<CardSet> = in_hand
            .iter()
            .map(|meld| meld.cards)
            .filter(|&meld| meld != hand)
            .collect();
        if !melds.is_empty() {
            round.apply(0, Clause::Meld(dice.pick(&melds)));
        }
    }
    round
}

pub fn melder(settings: &str) -> Melder {
    position(settings, "", &[], "").melder
}
