//! Positions to test on, with seat 0 to play.

use super::oracle;
use crate::cards::{CardSet, Hand};
use crate::casino::settings::Piles;
use crate::casino::{OwnedState, Pile, Play, PlayKind, Rules};
use crate::rules::testing::{Dice, card, cards, rules};

/// Two players and no stock. Each pile is its cards, its value and its owner.
pub fn position(
    settings: &str,
    hand: &str,
    loose: &str,
    piles: &[(&str, u8, usize)],
) -> OwnedState {
    let mut round = OwnedState::new(rules::<Rules>(settings), 2);
    round.hands[0] = Hand::open(cards(hand));
    round.loose = cards(loose);
    round.stock = 0;
    for &(bound, value, owner) in piles {
        let paired = round
            .rules
            .pile_is_paired(cards(bound), value)
            .expect("a pile");
        round
            .piles
            .push(Pile::new(cards(bound), value, paired, owner));
    }
    let seen = round.table() | cards(hand);
    round.unseen -= seen;
    round
}

pub fn play(played: &str, kind: PlayKind, targets: &str) -> Play {
    Play {
        kind,
        card: card(played),
        targets: cards(targets),
        value: None,
    }
}

/// Up to `most` cards and piles on the table, from few enough ranks that they often add up.
pub fn random_position(dice: &mut Dice, most: usize) -> OwnedState {
    let mut round = OwnedState::new(dice.rules::<Rules>(), 2);
    let ranks = dice.pick(&[0x3ffe, 0x007e, 0x001e, 0x2426, 0x0456, 0x3806]);
    let mut pack = CardSet::in_ranks(ranks) | cards("5S 10D");
    let size = 1 + dice.below(4);
    round.hands[0] = Hand::open(dice.draw(&mut pack, size));
    for _ in 0..dice.below(most + 1) {
        match random_pile(dice, &round, pack) {
            Some(pile) if dice.one_in(2) => round.piles.push(pile),
            _ => round.loose |= dice.draw(&mut pack, 1),
        }
        pack -= round.table();
    }
    round.unseen = pack;
    round
}

fn random_pile(dice: &mut Dice, round: &OwnedState, mut pack: CardSet) -> Option<Pile> {
    let rules: &Rules = &round.rules;
    let first = dice.draw(&mut pack, 1).first()?;
    let paired = dice.one_in(3);
    let second = dice
        .draw(
            &mut if paired {
                pack & CardSet::of_rank(first.rank())
            } else {
                pack
            },
            1,
        )
        .first()?;
    if rules.piles == Piles::None || rules.valueless().meets(CardSet::of(first) | second) {
        return None;
    }
    let value = dice.pick(&oracle::values(rules, first, true))
        + if paired { 0 } else { second.rank().number() };
    let owed: Vec<u8> = round
        .piles_of(0)
        .map(|pile| pile.value)
        .chain([value])
        .collect();
    let may_own = oracle::has_takers(rules, round.hands[0].known, &owed)
        && round
            .state()
            .pile_in_the_way(round.piles_of(0), paired)
            .is_none();
    let owner = usize::from(!may_own || dice.one_in(5));
    (value <= 16).then_some(Pile::new(CardSet::of(first) | second, value, paired, owner))
}

/// A play of a known card, now and then with a card that is not there or half a pile.
pub fn random_play(dice: &mut Dice, round: &OwnedState) -> Play {
    use PlayKind::{Build, Clear, Pair, Take, Trail};
    let kind = dice.pick(&[
        Take, Take, Take, Pair, Pair, Build, Build, Build, Trail, Clear,
    ]);
    let card = dice.draw_one(&mut { round.hands[0].known });
    if matches!(kind, Trail | Clear) {
        return Play::alone(kind, card);
    }
    let size = dice.pick(&[1, 1, 1, 2, 2, 3, 5]);
    let mut targets = round.whole(dice.draw(&mut round.table(), size));
    if dice.one_in(20) {
        targets |= dice.draw(&mut (round.table() | round.unseen), 1);
    }
    let value = dice.one_in(4).then(|| 1 + dice.below(16) as u8);
    Play {
        kind,
        card,
        targets,
        value,
    }
}
