use super::hands::{position, random_position};
use super::turns::random_turn;
use crate::banting::{Clause, Doubt, Fault, State};
use crate::cards::{CardSet, Hand};
use crate::rules::Answer;
use crate::rules::dice::{Dice, card, cards, choices};

/// Turns up to three of `among` face down, and gives the state with each filling.
fn hide(dice: &mut Dice, state: &mut State, mut among: CardSet) -> Vec<State> {
    let count = dice.pick(&[1, 1, 2, 2, 3]);
    let hidden = dice.draw(&mut among, count);
    state.unseen = dice.draw(&mut state.unseen, 2) | hidden;
    let known = state.holding(0).hand.known - hidden;
    let fill = |filling: CardSet| {
        let mut open = state.clone();
        *open.hand_mut(0) = Hand::open(known | filling);
        open
    };
    let fillings = choices(state.unseen, hidden.len())
        .into_iter()
        .map(fill)
        .collect();
    *state.hand_mut(0) = Hand {
        known,
        hidden: hidden.len(),
    };
    fillings
}

#[test]
fn readiness_is_told_only_if_every_filling_agrees() {
    for mut dice in Dice::cases(250) {
        let mut state = random_position(&mut dice, 9);
        let hand = state.holding(0).hand.known;
        let mut answers: Vec<Answer> = hide(&mut dice, &mut state, hand)
            .iter()
            .map(|open| open.readiness(0))
            .collect();
        answers.dedup();
        let agreed = if let [answer] = answers[..] {
            answer
        } else {
            Answer::CannotTell
        };
        let may_give_up = state.holding(0).hand.hidden > 2;
        let told = state.readiness(0);
        assert!(
            told == agreed || (may_give_up && told == Answer::CannotTell),
            "{told:?} of {state:?}"
        );
    }
}

#[test]
fn a_verdict_without_doubt_holds_for_every_filling() {
    for mut dice in Dice::cases(200) {
        let (mut state, turn) = random_turn(&mut dice, 7);
        let fillings = hide(
            &mut dice,
            &mut state,
            turn.before.hand.known & turn.now.hand.known,
        );
        let endings = state
            .holding(0)
            .hand
            .known
            .iter()
            .flat_map(|card| [Clause::Discard(card), Clause::Close(card)]);
        for clause in endings.chain(
            state
                .melder
                .possible_melds(state.holding(0))
                .into_iter()
                .map(Clause::Meld),
        ) {
            let doubt = match state.judge(0, clause) {
                Err(Fault::JokerDiscarded { .. }) => state.joker_discard_doubt(0),
                verdict => verdict.unwrap_or(None),
            };
            let agrees = |open: &State| open.allows(0, clause) == state.allows(0, clause);
            assert!(
                doubt.is_some() || fillings.iter().all(agrees),
                "{clause:?} in {state:?}"
            );
        }
    }
}

fn with_hidden(mut state: State, hidden: usize, unseen: &str) -> State {
    (state.hand_mut(0).hidden, state.unseen) = (hidden, cards(unseen));
    state
}

#[test]
fn b6_a_set_is_in_doubt_only_if_hidden_cards_could_allow_it() {
    let verdict = |hidden, unseen| {
        let mut state = with_hidden(position("", "9C 9D AC 2S", &[], "9H"), hidden, unseen);
        state.apply(0, Clause::Take(card("9H")));
        state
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
        with_hidden(position("", "AC", &[], ""), 2, unseen).judge(0, Clause::Discard(card("AC")))
    };
    assert_eq!(verdict("QD AH 5S"), Ok(Some(Doubt::RunForDiscard)));
    assert_eq!(verdict("QD 5S"), Err(Fault::BarredDiscard(card("AC"))));
}

#[test]
fn b8_a_joker_discard_is_in_doubt_only_where_it_could_be_illegal() {
    let doubt = |settings, hand| {
        with_hidden(position(settings, hand, &[], ""), 1, "7D 5S").joker_discard_doubt(0)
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
            .judge(0, Clause::Close(card("KD")))
    };
    assert_eq!(
        [verdict("4S 9C"), verdict("5S 9C")],
        [Ok(Some(Doubt::Close)), Err(Fault::CannotClose)]
    );
}

#[test]
fn hidden_cards_may_end_a_turn_but_only_a_close_can_hide_the_taken_card() {
    let mut state = with_hidden(position("", "2S 3S 4S", &[], "9C"), 2, "9D 9H KD");
    assert!(state.leads_on(0, Clause::Meld(cards("2S 3S 4S"))));
    assert!(!state.leads_on(0, Clause::Take(card("9C"))));
    state.hand_mut(0).known |= card("QC");
    assert!(state.leads_on(0, Clause::Take(card("9C"))));
}

#[test]
fn nothing_is_told_of_a_player_who_laid_what_is_no_meld() {
    let mut state = position("", "AC 5D", &["2S 9D KH"], "");
    state.players[0].holding.is_spoiled = true;
    assert_eq!(state.readiness(0), Answer::CannotTell);
    assert_eq!(
        state.judge(0, Clause::Discard(card("AC"))),
        Ok(Some(Doubt::RunForDiscard))
    );
    assert_eq!(
        state.judge(0, Clause::Close(card("AC"))),
        Ok(Some(Doubt::Close))
    );
}

#[test]
fn b5_the_taken_card_may_not_go_face_down_whatever_is_hidden() {
    let mut state = with_hidden(position("", "2S 3S", &[], "KD"), 1, "4S 9C");
    state.apply(0, Clause::Take(card("KD")));
    assert_eq!(
        state.judge(0, Clause::Close(card("KD"))),
        Err(Fault::TakenUnused(card("KD")))
    );
}

#[test]
fn fillings_are_tried_for_up_to_two_hidden_cards_in_a_hand_of_ten() {
    let readiness = |hand, hidden, unseen| {
        with_hidden(position("", hand, &[], ""), hidden, unseen).readiness(0)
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
