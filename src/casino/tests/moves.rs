use std::collections::BTreeSet;

use super::oracle;
use super::tables::{play, position, random_position};
use crate::cards::CardSet;
use crate::casino::{OwnedState, Play, PlayKind};
use crate::rules::testing::{Dice, cards};

fn assert_lists_every_legal_play(round: &OwnedState) {
    let effect = |&play: &Play| {
        let ruling = round.state().judge(0, play);
        ruling
            .verdict
            .is_ok()
            .then(|| format!("{:?}", ruling.effect))
    };
    let mut written = oracle::plays_onto_the_table(round);
    written.extend(
        round.hands[0]
            .known
            .iter()
            .map(|card| Play::alone(PlayKind::Trail, card)),
    );
    let expected: BTreeSet<String> = written.iter().filter_map(effect).collect();

    let listed = round.state().legal_plays(0, usize::MAX);
    assert_eq!(
        listed.iter().filter_map(effect).collect::<BTreeSet<_>>(),
        expected,
        "{round:?}"
    );
    assert_eq!(listed.len(), expected.len(), "{listed:?} in {round:?}");
    assert!(
        listed.is_sorted_by_key(|play| play.targets.len()),
        "{listed:?}"
    );
    assert_eq!(
        round.state().legal_plays(0, listed.len() / 2)[..],
        listed[..listed.len() / 2]
    );
}

#[test]
fn the_list_holds_each_legal_play_once_and_the_smallest_first() {
    for mut dice in Dice::cases(200) {
        assert_lists_every_legal_play(&random_position(&mut dice, 5));
    }
}

#[test]
fn a_take_that_works_at_both_values_is_listed_once() {
    assert_lists_every_legal_play(&position("", "AS", "AC AD AH", &[]));
}

#[test]
fn a_build_on_a_high_ace_is_listed_once() {
    assert_lists_every_legal_play(&position("build_on=many", "2C 10D", "AH", &[]));
}

#[test]
fn an_owner_of_two_piles_may_add_to_either() {
    let piles = [("3C 3D", 3, 0), ("AC 2C", 3, 0)];
    assert_lists_every_legal_play(&position(
        "groups=one build_on=many piles=many",
        "3H 3S AD",
        "2D 2H AH",
        &piles,
    ));
}

#[test]
fn a_last_taker_is_listed_only_with_all_its_piles() {
    let piles = [
        ("AC QC", 13, 0),
        ("AD QD", 13, 0),
        ("AH QH", 13, 0),
        ("AS QS", 13, 0),
    ];
    let round = position(
        "piles=many",
        "KS",
        &CardSet::in_ranks(0x0ffc).to_string(),
        &piles,
    );
    let listed = round.state().legal_plays(0, 50);
    assert_eq!(listed.len(), 50);
    assert_eq!(listed[0].targets, round.table() - round.loose);
}

#[test]
fn a_pile_of_the_played_cards_value_is_listed_as_a_pair() {
    let round = position("build_on=many", "7S 7H 2C", "3H 4C 5D", &[]);
    let at_seven = |play: Play| Play {
        value: Some(7),
        ..play
    };
    let listed = round.state().legal_plays_of(0, cards("7S 2C"), 100);
    assert!(listed.contains(&at_seven(play("7S", PlayKind::Pair, "3H 4C"))));
    assert!(listed.contains(&at_seven(play("2C", PlayKind::Build, "5D 3H 4C"))));
    assert!(listed.iter().all(|play| play.card.name() != "7H"));
}
