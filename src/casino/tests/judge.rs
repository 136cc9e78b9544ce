use std::collections::BTreeSet;

use super::oracle;
use super::tables::{random_play, random_position};
use crate::casino::{Play, PlayKind, Rules, State};
use crate::rules::dice::{Dice, rules, variant};

/// Random plays seldom get as far as the later rules; these do.
fn plays_that_add_up(state: &State) -> Vec<Play> {
    let mut lax = State {
        rules: rules::<Rules>("sum_builds=yes build_on=many five_spades=optional").into(),
        ..state.clone()
    };
    lax.piles.iter_mut().for_each(|pile| pile.owner = None);
    lax.legal_plays(0, 20)
}

#[test]
fn every_play_is_judged_as_the_rules_say() {
    let mut faults = BTreeSet::new();
    for mut dice in Dice::cases(1200) {
        let state = random_position(&mut dice, 4);
        let mut plays = plays_that_add_up(&state);
        plays.extend([(); 4].map(|()| random_play(&mut dice, &state)));
        for play in plays {
            let ruling = state.judge(0, play);
            let judged = ruling
                .verdict
                .map(|doubt| (doubt, ruling.effect.landing))
                .map_err(variant);
            let expected = oracle::judge(&state, play)
                .map(|landing| (None, landing))
                .map_err(String::from);
            assert_eq!(judged, expected, "{play:?} in {state:?}");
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
        let state = random_position(&mut dice, 3);
        let play = Play {
            value: None,
            ..random_play(&mut dice, &state)
        };
        if !play.kind.binds() || state.whole(play.targets & state.table()) != play.targets {
            continue;
        }
        let legal = (1..=16).filter(|&value| {
            oracle::judge(
                &state,
                Play {
                    value: Some(value),
                    ..play
                },
            )
            .is_ok()
        });
        assert!(
            state.legal_values(0, play).iter().eq(legal),
            "{play:?} in {state:?}"
        );
        let fitting = (1..=16).filter(|&value| oracle::bind(&state, play, value).is_ok());
        assert!(
            state
                .fitting_values(play)
                .iter()
                .filter(|&value| value <= 16)
                .eq(fitting),
            "{play:?} in {state:?}"
        );
    }
}

#[test]
fn any_play_can_be_carried_out_without_losing_a_card() {
    for mut dice in Dice::cases(300) {
        let mut state = random_position(&mut dice, 6);
        let all = state.table() | state.hands[0].known;
        while !state.hands[0].is_empty() {
            let play = random_play(&mut dice, &state);
            let effect = state.judge(0, play).effect;
            assert!(play.kind != PlayKind::Trail || effect.targets.is_empty());
            state.apply(0, effect);
            assert!(
                state.piles.iter().all(|pile| pile.cards.len() > 1),
                "{play:?} left {state:?}"
            );
            assert_eq!(
                state.table() | state.hands[0].known | state.won[0].cards,
                all
            );
        }
    }
}
