use std::collections::BTreeSet;

use super::oracle;
use super::tables::{play, position, random_play, random_position};
use crate::casino::{OwnedState, Pile, Play, PlayKind, Rules};
use crate::rules::testing::{Dice, rules, variant};

/// Plays whose sums are right. Random plays seldom are, and so seldom reach the later rules.
fn plays_that_add_up(round: &OwnedState) -> Vec<Play> {
    let mut lax = OwnedState {
        rules: rules::<Rules>("sum_builds=yes build_on=many five_spades=optional"),
        ..round.clone()
    };
    lax.piles.iter_mut().for_each(Pile::disown);
    lax.state().legal_plays(0, 20).into_vec()
}

#[test]
fn every_play_is_judged_as_the_rules_say() {
    let mut faults = BTreeSet::new();
    for mut dice in Dice::cases(1200) {
        let round = random_position(&mut dice, 4);
        let mut plays = plays_that_add_up(&round);
        plays.extend([(); 4].map(|()| random_play(&mut dice, &round)));
        for play in plays {
            let ruling = round.state().judge(0, play);
            let judged = ruling
                .verdict
                .map(|doubt| (doubt, ruling.effect.landing))
                .map_err(variant);
            let expected = oracle::judge(&round, play)
                .map(|landing| (None, landing))
                .map_err(String::from);
            assert_eq!(judged, expected, "{play:?} in {round:?}");
            faults.extend(judged.err());
        }
    }
    assert_eq!(
        faults.len(),
        22,
        "the cases must reach every fault: {faults:?}"
    );
}

#[test]
fn the_values_of_a_pile_are_those_that_could_be_stated() {
    for mut dice in Dice::cases(400) {
        let round = random_position(&mut dice, 3);
        let play = Play {
            value: None,
            ..random_play(&mut dice, &round)
        };
        if !play.kind.binds() || round.whole(play.targets & round.table()) != play.targets {
            continue;
        }
        let legal = (1..=16).filter(|&value| {
            oracle::judge(
                &round,
                Play {
                    value: Some(value),
                    ..play
                },
            )
            .is_ok()
        });
        assert!(
            round.state().legal_values(0, play).iter().eq(legal),
            "{play:?} in {round:?}"
        );
        let fitting = (1..=16).filter(|&value| oracle::bind(&round, play, value).is_ok());
        assert!(
            round
                .state()
                .fitting_values(play)
                .iter()
                .filter(|&value| value <= 16)
                .eq(fitting),
            "{play:?} in {round:?}"
        );
    }
}

#[test]
fn any_play_can_be_carried_out_without_losing_a_card() {
    for mut dice in Dice::cases(300) {
        let mut round = random_position(&mut dice, 6);
        round.stock = 0;
        let all = round.table() | round.hands[0].known;
        while !round.hands[0].is_empty() {
            let play = random_play(&mut dice, &round);
            let effect = round.state().judge(0, play).effect;
            assert!(play.kind != PlayKind::Trail || effect.targets.is_empty());
            round.make(0, play);
            assert!(
                round.piles.iter().all(|pile| pile.cards.len() > 1),
                "{play:?} left {round:?}"
            );
            assert_eq!(
                round.table() | round.hands[0].known | round.won[0].cards,
                all
            );
        }
    }
}

#[test]
fn c11_a_build_of_several_table_cards_bars_a_trail_only_where_it_is_legal() {
    let may_trail = |settings: &str, hand: &str, loose: &str, piles: &[(&str, u8, usize)]| {
        let round = position(settings, hand, loose, piles);
        let trail = play("AH", PlayKind::Trail, "");
        round.state().judge(0, trail).verdict.is_ok()
    };
    // The ace builds 6 on the 2 and the 3.
    assert!(may_trail("build_on=one", "AH 6H", "2C 3D", &[]));
    assert!(!may_trail("build_on=many", "AH 6H", "2C 3D", &[]));
    let only_hand_raises = "build_on=many raise=hand_card";
    assert!(!may_trail(only_hand_raises, "AH 6H", "2C 3D", &[]));
    // The ace and the loose 3 raise the other player's build of 6 to 10.
    let build = [("2C 4C", 6, 1)];
    assert!(!may_trail("build_on=many", "AH 10H", "3D", &build));
    assert!(may_trail(only_hand_raises, "AH 10H", "3D", &build));
}

#[test]
fn c11_a_build_on_a_high_card_of_the_table_bars_a_trail() {
    // The 2 builds 16 on the ace, if that counts 14, and the 10 of diamonds takes 16.
    for (settings, may_trail) in [("high_values=anywhere", false), ("high_values=hand", true)] {
        let round = position(settings, "2H 10D", "AC", &[]);
        let trail = play("2H", PlayKind::Trail, "");
        assert_eq!(round.state().judge(0, trail).verdict.is_ok(), may_trail);
    }
}
