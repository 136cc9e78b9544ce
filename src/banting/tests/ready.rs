use super::hands::{position, random_position};
use super::oracle;
use crate::banting::Melder;
use crate::rules::Answer;
use crate::rules::testing::{Dice, card};

#[test]
fn b10_a_player_is_ready_if_some_draw_would_let_them_close() {
    for mut dice in Dice::cases(250) {
        let round = random_position(&mut dice, 9);
        assert_eq!(
            round.state().readiness(0),
            oracle::is_ready(&round.melder, &round.holding(0)).into(),
            "{round:?}"
        );
    }
}

#[test]
fn b10_a_draw_may_help_a_card_at_the_far_end_of_a_row() {
    let mut round = position("", "5S 6S 7S 9S KD", &["2S 3S 8S"], "");
    round.melder = Melder::new(round.melder.rules, card("8S").rank());
    assert_eq!(round.state().readiness(0), Answer::Yes);
}

#[test]
fn b10_one_draw_rescues_two_pairs_and_a_joker_two_more_cards() {
    assert_eq!(
        position("", "2S 3S 5S 6S 9C 9D 7H KD", &[], "")
            .state()
            .readiness(0),
        Answer::Yes
    );
    assert_eq!(
        position("", "2S 4S KD", &[], "").state().readiness(0),
        Answer::Yes
    );
    assert_eq!(
        position("", "2S 4S", &[], "").state().readiness(0),
        Answer::No
    );
}

#[test]
fn b10_a_draw_may_turn_a_full_run_into_a_set() {
    let mut round = position("", "2C", &["JS QS QH"], "");
    round.melder = Melder::new(round.melder.rules, card("QS").rank());
    assert_eq!(round.state().readiness(0), Answer::Yes);
}

#[test]
fn b2_three_laid_jokers_serve_one_meld_only() {
    let round = position("", "8H 2C 3C 4C 4D 4S", &["7D 7H 7S"], "");
    assert!(!round.melder.melds_all(&round.holding(0)));
}
