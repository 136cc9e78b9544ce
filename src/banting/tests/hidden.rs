use super::hands::{position, random_position};
use super::turns::random_turn;
use crate::banting::{Clause, Doubt, Fault, OwnedState};
use crate::cards::{CardSet, Hand};
use crate::rules::Answer;
use crate::rules::testing::{Dice, card, cards, choices};

/// Turns up to three of `among` face down, and gives the state with each filling.
fn hide(dice: &mut Dice, round: &mut OwnedState, mut among: CardSet) -> Vec<OwnedState> {
    let count = dice.pick(&[1, 1, 2, 2, 3]);
    let hidden = dice.draw(&mut among, count);
    round.unseen = dice.draw(&mut round.unseen, 2) | hidden;
    let known = round.holding(0).hand.known - hidden;
    let fill = |filling: CardSet| {
        let mut open = round.clone();
        open.players[0].hand = Hand::open(known | filling);
        open
    };
    let fillings = choices(round.unseen, hidden.len())
        .into_iter()
        .map(fill)
        .collect();
    round.players[0].hand = Hand {
        known,
        hidden: hidden.len(),
    };
    fillings
}

#[test]
fn readiness_is_told_only_if_every_filling_agrees() {
    for mut dice in Dice::cases(250) {
        let mut round = random_position(&mut dice, 9);
        let hand = round.holding(0).hand.known;
        let mut answers: Vec<Answer> = hide(&mut dice, &mut round, hand)
            .iter()
            .map(|open| open.state().readiness(0))
            .collect();
        answers.dedup();
        let agreed = if let [answer] = answers[..] {
            answer
        } else {
            Answer::CannotTell
        };
        let may_give_up = round.holding(0).hand.hidden > 2;
        let told = round.state().readiness(0);
        assert!(
            told == agreed || (may_give_up && told == Answer::CannotTell),
            "{told:?} of {round:?}"
        );
    }
}

#[test]
fn a_verdict_without_doubt_holds_for_every_filling() {
    for mut dice in Dice::cases(200) {
        let (mut round, turn) = random_turn(&mut dice, 7);
        let fillings = hide(
            &mut dice,
            &mut round,
            turn.before.hand.known & turn.now.hand.known,
        );
        let endings = round
            .holding(0)
            .hand
            .known
            .iter()
            .flat_map(|card| [Clause::Discard(card), Clause::Close(card)]);
        for clause in endings.chain(
            round
                .melder
                .possible_melds(&round.holding(0))
                .into_iter()
                .map(Clause::Meld),
        ) {
            let doubt = match round.state().judge(0, clause) {
                Err(Fault::JokerDiscarded { .. }) => round.state().joker_discard_doubt(0),
                verdict => verdict.unwrap_or(None),
            };
            let agrees = |open: &OwnedState| {
                open.state().allows(0, clause) == round.state().allows(0, clause)
            };
            assert!(
                doubt.is_some() || fillings.iter().all(agrees),
                "{clause:?} in {round:?}"
            );
        }
    }
}

fn with_hidden(mut round: OwnedState, hidden: usize, unseen: &str) -> OwnedState {
    round.players[0].hand.hidden = hidden;
    round.unseen = cards(unseen);
    round
}

#[test]
fn b6_a_set_is_in_doubt_only_if_hidden_cards_could_allow_it() {
    let verdict = |hidden, unseen| {
        let mut round = with_hidden(position("", "9C 9D AC 2S", &[], "9H"), hidden, unseen);
        round.apply(0, Clause::Take(card("9H")));
        round
            .state()
            .judge(0, Clause::Meld(cards("9C 9D 9H")))
            .map_err(drop)
    };
    let doubt = Ok(Some(Doubt::RunForSet));
    assert_eq!(
        [
            verdict(2, "3S 4S KD"),
            verdict(3, "JH QH KH"),
            verdict(2, "AD AH KD")
        ],
        [doubt; 3]
    );
    assert_eq!(
        [
            verdict(1, "3S 4S AD AH"),
            verdict(2, "JH QH KH AD"),
            verdict(3, "JH QH KD")
        ],
        [Err(()); 3]
    );
}

#[test]
fn b7_a_guarded_discard_is_in_doubt_if_the_rest_could_be_guarded() {
    let verdict = |unseen| {
        with_hidden(position("", "AC", &[], ""), 2, unseen)
            .state()
            .judge(0, Clause::Discard(card("AC")))
    };
    assert_eq!(verdict("QD AH 5S"), Ok(Some(Doubt::RunForDiscard)));
    assert_eq!(verdict("QD 5S"), Err(Fault::BarredDiscard(card("AC"))));
}

#[test]
fn b8_a_joker_discard_is_in_doubt_only_where_it_could_be_illegal() {
    let doubt = |settings, hand| {
        with_hidden(position(settings, hand, &[], ""), 1, "7D 5S")
            .state()
            .joker_discard_doubt(0)
    };
    assert_eq!(
        doubt("joker_discard=illegal", "7H"),
        Some(Doubt::JokerDiscard)
    );
    assert_eq!(
        [doubt("", "7H"), doubt("joker_discard=illegal", "7H 2C")],
        [None; 2]
    );
}

#[test]
fn b9_a_close_fails_if_no_hidden_card_could_complete_it() {
    let verdict = |unseen| {
        with_hidden(position("", "2S 3S KD", &[], ""), 1, unseen)
            .state()
            .judge(0, Clause::Close(card("KD")))
    };
    assert_eq!(
        [verdict("4S 9C"), verdict("5S 9C")],
        [Ok(Some(Doubt::Close)), Err(Fault::CannotClose)]
    );
}

#[test]
fn hidden_cards_may_end_a_turn_but_only_a_close_can_hide_the_taken_card() {
    let mut round = with_hidden(position("", "2S 3S 4S", &[], "9C"), 2, "9D 9H KD");
    assert!(round.state().leads_on(0, Clause::Meld(cards("2S 3S 4S"))));
    assert!(!round.state().leads_on(0, Clause::Take(card("9C"))));
    round.players[0].hand.known |= card("QC");
    assert!(round.state().leads_on(0, Clause::Take(card("9C"))));
}

#[test]
fn nothing_is_told_of_a_player_who_laid_what_is_no_meld() {
    let mut round = position("", "AC 5D", &["2S 9D KH"], "");
    round.players[0].is_spoiled = true;
    assert_eq!(round.state().readiness(0), Answer::CannotTell);
    assert_eq!(
        round.state().judge(0, Clause::Discard(card("AC"))),
        Ok(Some(Doubt::RunForDiscard))
    );
    assert_eq!(
        round.state().judge(0, Clause::Close(card("AC"))),
        Ok(Some(Doubt::Close))
    );
}

#[test]
fn b5_the_taken_card_may_not_go_face_down_whatever_is_hidden() {
    let mut round = with_hidden(position("", "2S 3S", &[], "KD"), 1, "4S 9C");
    round.apply(0, Clause::Take(card("KD")));
    assert_eq!(
        round.state().judge(0, Clause::Close(card("KD"))),
        Err(Fault::TakenUnused(card("KD")))
    );
}

#[test]
fn fillings_are_tried_for_up_to_two_hidden_cards_in_a_hand_of_ten() {
    let readiness = |hand, hidden, unseen| {
        with_hidden(position("", hand, &[], ""), hidden, unseen)
            .state()
            .readiness(0)
    };
    assert_eq!(
        readiness("2S 3S 4S 5S 6S 9C 9D 9H KD", 1, "9S"),
        Answer::Yes
    );
    assert_eq!(
        readiness("2S 3S 4S 5S 6S 9C 9D 9H KD 7S", 1, "9S"),
        Answer::CannotTell
    );
    assert_eq!(readiness("KD", 3, "2S 3S 4S"), Answer::CannotTell);
}
