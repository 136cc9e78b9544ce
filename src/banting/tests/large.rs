//! Hands beyond the oracle's reach.

use super::hands::melder;
use crate::banting::scoring::score::EFFORT_FOR_A_SCORE;
use crate::banting::search::placements::{Demand, melded};
use crate::banting::search::quick_check::QuickCheck;
use crate::banting::{Arrangement, Holding, Melder, Rules};
use crate::cards::{Card, CardSet, Hand, Suit};
use crate::rules::Answer;
use crate::rules::testing::{Dice, card, cards};

const ANY: Demand = Demand {
    base: false,
    all_melded: false,
};

fn all_melded(base: bool) -> Demand {
    Demand {
        base,
        all_melded: true,
    }
}

fn points(melder: &Melder, arrangement: &Arrangement) -> i64 {
    arrangement.melds.iter().map(|meld| meld.value).sum::<i64>()
        - melder.loose_cost(arrangement.loose)
}

fn in_hand(cards: CardSet) -> Holding {
    Holding {
        hand: Hand::open(cards),
        ..Holding::default()
    }
}

/// Up to 32 cards, with up to three melds laid.
fn random_hand(dice: &mut Dice) -> (Melder, Holding) {
    let mut pack = CardSet::PACK;
    let joker = dice.draw(&mut pack, 1).first().expect("a card");
    let melder = Melder::new(dice.rules::<Rules>(), joker.rank());
    let size = 20 + dice.below(13);
    if melder.rules.cards_turned_up() == 0 {
        pack |= joker;
    }
    let mut holding = in_hand(dice.draw(&mut pack, size));
    for _ in 0..dice.below(4) {
        let melds = melder.possible_melds(&in_hand(holding.hand.known));
        if !melds.is_empty() {
            let meld = dice.pick(&melds);
            holding.laid.push(meld);
            holding.hand.known -= meld;
        }
    }
    (melder, holding)
}

#[test]
fn the_rank_walk_and_the_close_search_agree_on_what_can_be_melded() {
    for mut dice in Dice::cases(60) {
        let (melder, mut holding) = random_hand(&mut dice);
        let melded = melder.arrange(&holding, all_melded(false));
        assert_eq!(
            melded.is_some(),
            melder.melds_all(&holding),
            "{melder:?} {holding:?}"
        );
        holding.hand.known -= melder.arrange(&holding, ANY).expect("an arrangement").loose;
        assert!(melder.melds_all(&holding), "{melder:?} {holding:?}");
    }
}

fn rank_walk_finds_a_close(melder: &Melder, holding: &Holding) -> bool {
    (CardSet::PACK - holding.cards()).iter().any(|draw| {
        let hand = holding.hand.known | draw;
        let without = |spare: Card| Holding {
            hand: Hand::open(hand - spare),
            ..holding.clone()
        };
        let may_close = |holding: &Holding| {
            QuickCheck::new(melder, holding)
                .stranded(holding.cards())
                .may_close(0)
        };
        hand.iter().map(without).filter(may_close).any(|rest| {
            melder
                .arrange(&rest, all_melded(melder.needed_to_close() != 0))
                .is_some()
        })
    })
}

#[test]
fn b10_a_close_is_found_after_many_dead_ends() {
    let melder = Melder::new(melder("runs=through aces=either").rules, card("5D").rank());
    let holding =
        in_hand(CardSet::PACK - cards("2D 2S 3C 3S 4D 5D 6C 6D 7S 8C 8S 9C 9H 10C 10D JH"));
    assert_eq!(melder.is_ready(&holding, CardSet::EMPTY), Answer::Yes);
    assert!(melder.effort.steps() >= 500 && rank_walk_finds_a_close(&melder, &holding));
}

#[test]
fn b10_a_large_hand_is_ready_if_the_rank_walk_melds_it_after_some_draw() {
    let mut ready = Vec::new();
    for mut dice in Dice::cases(40) {
        let (melder, mut holding) = random_hand(&mut dice);
        let mut loose = melder.best_arrangement(&holding).loose;
        dice.draw(&mut loose, 3);
        holding.hand.known -= loose;
        // The rank walk does not take the card that is turned up.
        if (holding.cards() & melder.jokers).len() < 3 || melder.rules.cards_turned_up() == 0 {
            ready.push(rank_walk_finds_a_close(&melder, &holding));
            assert_eq!(
                Some(&(melder.is_ready(&holding, CardSet::EMPTY) == Answer::Yes)),
                ready.last(),
                "{holding:?}"
            );
        }
    }
    assert!(ready.contains(&true) && ready.contains(&false));
}

#[test]
fn b12_a_hand_scores_the_same_with_its_suits_exchanged() {
    let next_suit = |card: Card| Card::new(card.rank(), Suit::ALL[(card.suit() as usize + 1) % 4]);
    let exchanged = |cards: CardSet| cards.iter().map(next_suit).collect::<CardSet>();
    for mut dice in Dice::cases(60) {
        let (melder, holding) = random_hand(&mut dice);
        let laid = holding.laid.iter().copied().map(exchanged).collect();
        let other = Holding {
            laid,
            ..in_hand(exchanged(holding.hand.known))
        };
        let [one, other] =
            [&holding, &other].map(|holding| points(&melder, &melder.best_arrangement(holding)));
        assert_eq!(one, other, "{melder:?} {holding:?}");
    }
}

#[test]
fn the_whole_pack_takes_few_steps_whatever_its_joker() {
    let rules = melder("runs=through aces=either run_to_score=yes values=2/3/10").rules;
    for joker in ["2C", "7C", "KC"].map(card) {
        let melder = Melder::new(rules, joker.rank());
        let arrangement = melder.best_arrangement(&in_hand(CardSet::PACK - joker));
        assert!(
            arrangement.loose.is_empty() && melder.effort.steps() < 100_000,
            "{joker}"
        );
    }
}

#[test]
fn four_jokers_have_no_arrangement() {
    assert_eq!(
        melder("").arrange(&in_hand(cards("7C 7D 7H 7S 2C 3C")), ANY),
        None
    );
}

#[test]
fn b12_one_point_outweighs_any_number_of_meld_points() {
    let melder = melder("values=1000000/1000000/1");
    let plain = CardSet::PACK - melder.jokers;
    assert!(melded(melder.value_of(plain - card("AS"))) + melder.loose_worth(plain) < 0);
}

#[test]
fn b12_a_joker_counts_as_an_ace_only_where_a_run_reaches_one() {
    let score = |joker: &str, hand: &str| {
        let melder = Melder::new(
            melder("aces=either values=1/1/10").rules,
            card(joker).rank(),
        );
        points(&melder, &melder.best_arrangement(&in_hand(cards(hand))))
    };
    assert_eq!(
        [
            score("7C", "JS QS 7H 7D"),
            score("7C", "3S 4S 7H 7D"),
            score("7C", "4S 5S 7H 7D")
        ],
        [13, 13, 4]
    );
    // One king keeps its place and the other is the ace, so one queen stays loose. The set is worth
    // 4.
    assert_eq!(score("KC", "QH KH QS KS"), 11);
}

#[test]
fn the_whole_pack_is_scored_in_good_time_however_far_its_jokers_reach() {
    for rules in [
        "gaps=joker",
        "gaps=joker jokers=rank",
        "naturals=1 jokers=rank",
        "gaps=joker naturals=1 jokers=rank base=pure_run run_to_score=yes",
    ] {
        let rules = melder(&format!("runs=through aces=either {rules}")).rules;
        for joker in ["8C", "KC"].map(card) {
            let melder = Melder::new(rules, joker.rank());
            let turned_up: CardSet = [joker].into_iter().take(rules.cards_turned_up()).collect();
            let arrangement = melder.best_arrangement(&in_hand(CardSet::PACK - turned_up));
            let steps = melder.effort.steps();
            assert!(
                arrangement.loose.is_empty() && steps < EFFORT_FOR_A_SCORE,
                "{rules:?} {joker}: {steps}"
            );
        }
    }
}

/// Sevens are the jokers.
#[test]
fn b12_what_the_walk_supposes_is_tracked_until_it_is_sure() {
    let score = |rules: &str, hand: &str| {
        let melder = melder(rules);
        points(&melder, &melder.best_arrangement(&in_hand(cards(hand))))
    };
    // J _ K passes over the queen, which makes a set with its twin: six pictures.
    assert_eq!(score("gaps=joker", "JC QC KC QD 7H 7S"), 12);
    // Without the jack, the queens take both jokers for 8, and the king is loose.
    assert_eq!(score("gaps=joker", "QC KC QD 7H 7S"), 6);
}
