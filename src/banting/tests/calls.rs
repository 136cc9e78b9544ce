//! B10: when a call is owed, and what it allows.

use super::hands::position;
use crate::banting::{Check, Clause, Doubt, Fault, OwnedState};
use crate::rules::Answer;
use crate::rules::testing::card;

const READY: &str = "2S 3S KD";

fn turn(round: &mut OwnedState, drawn: &str, discarded: &str, calls: bool) -> Check {
    round.apply(0, Clause::Draw(Some(card(drawn))));
    round.apply(0, Clause::Discard(card(discarded)));
    round.settle_call(0, calls)
}

fn close(round: &OwnedState) -> Check {
    let mut round = round.clone();
    round.apply(0, Clause::Draw(Some(card("4S"))));
    round.state().judge(0, Clause::Close(card("KD")))
}

#[test]
fn a_missing_call_is_raised_once_and_bars_the_close() {
    let mut round = position("", READY, &[], "");
    assert_eq!(close(&round), Ok(None), "a first turn needs no call");
    assert_eq!(turn(&mut round, "9C", "9C", false), Err(Fault::CekiMissing));
    assert_eq!(turn(&mut round, "9D", "9D", false), Ok(None));
    assert_eq!(close(&round), Err(Fault::CloseUncalled));
    assert_eq!(turn(&mut round, "9H", "9H", true), Ok(None));
    assert_eq!(close(&round), Ok(None));
}

#[test]
fn a_call_stands_while_each_turn_ends_ready() {
    for (settings, false_call) in [("", Err(Fault::CekiFalse)), ("ceki=optional", Ok(None))] {
        let mut round = position(settings, READY, &[], "");
        assert_eq!(turn(&mut round, "9C", "9C", true), Ok(None));
        assert_eq!(
            (
                turn(&mut round, "9D", "9D", false),
                round.players[0].call_stands
            ),
            (Ok(None), true)
        );
        assert_eq!(
            (
                turn(&mut round, "9H", "2S", false),
                round.players[0].call_stands
            ),
            (Ok(None), false)
        );
        assert_eq!(
            (
                turn(&mut round, "5C", "5C", true),
                round.players[0].call_stands
            ),
            (false_call, false)
        );
    }
}

#[test]
fn no_call_is_owed_if_it_is_optional_or_the_round_is_over() {
    let mut round = position("ceki=optional", READY, &[], "");
    assert_eq!(
        (
            round.resume(0, false),
            turn(&mut round, "9C", "9C", false),
            close(&round)
        ),
        (Ok(None), Ok(None), Ok(None))
    );
    let mut round = position("", READY, &[], "");
    round.stock = 1;
    assert_eq!(turn(&mut round, "9C", "9C", false), Ok(None));
}

#[test]
fn a_position_starts_as_if_a_turn_had_just_ended() {
    let resumed = |hand, has_called| {
        let mut round = position("", hand, &[], "");
        (round.resume(0, has_called), close(&round))
    };
    assert_eq!(resumed(READY, true), (Ok(None), Ok(None)));
    assert_eq!(resumed(READY, false), (Ok(None), Err(Fault::CloseUncalled)));
    assert_eq!(
        [resumed("2S 9C KD", true).0, resumed("2S 9C KD", false).0],
        [Err(Fault::CekiFalse), Ok(None)]
    );
}

#[test]
fn a_close_can_prove_that_a_hidden_hand_owed_a_call() {
    let mut round = position("", "2S KD", &[], "4S");
    round.players[0].hand.hidden = 1;
    assert_eq!(turn(&mut round, "9C", "9C", false), Ok(Some(Doubt::Call)));
    assert_eq!(
        (round.players[0].ready, close(&round)),
        (Answer::CannotTell, Ok(Some(Doubt::Close)))
    );
    assert!(round.players[0].hand.reveal(card("3S").into()));
    assert_eq!(close(&round), Err(Fault::CloseUncalled));
    round.row.pop();
    round.apply(0, Clause::Take(card("4S")));
    assert_eq!(
        round.state().judge(0, Clause::Close(card("KD"))),
        Err(Fault::CloseUncalled)
    );
}

#[test]
fn a_player_who_was_not_ready_may_close_on_a_deep_take() {
    let mut round = position("", "2S 3S KD 9C", &[], "4S 9D 9H");
    assert_eq!(round.resume(0, false), Ok(None));
    round.apply(0, Clause::Take(card("4S")));
    assert_eq!(round.state().judge(0, Clause::Close(card("KD"))), Ok(None));
}

#[test]
fn a_hidden_hand_is_looked_at_anew_after_each_turn() {
    let mut round = position("", "2S KD", &[], "");
    round.players[0].hand.hidden = 1;
    assert_eq!(turn(&mut round, "9C", "9C", true), Ok(Some(Doubt::Call)));
    round.unseen = card("3S").into();
    assert_eq!(turn(&mut round, "9D", "9D", true), Ok(None));
}

#[test]
fn a_meld_that_leaves_only_a_barred_close_is_not_listed() {
    let mut round = position("", READY, &[], "");
    assert_eq!(round.resume(0, false), Ok(None));
    round.apply(0, Clause::Draw(Some(card("4S"))));
    assert!(
        round
            .state()
            .legal_clauses(0, 100)
            .iter()
            .all(|clause| matches!(clause, Clause::Discard(_)))
    );
}
