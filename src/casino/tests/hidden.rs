use super::tables::{play, position, random_play, random_position};
use crate::cards::Hand;
use crate::casino::{Doubt, Fault, OwnedState, PlayKind};
use crate::rules::testing::{Dice, cards, choices};

#[test]
fn what_is_said_of_a_hidden_hand_holds_however_it_is_filled() {
    for mut dice in Dice::cases(1000) {
        let mut round = random_position(&mut dice, 4);
        let play = random_play(&mut dice, &round);
        let count = 1 + dice.below(2);
        let hidden = dice.draw(&mut (round.hands[0].known - play.card), count);
        round.hands[0] = Hand {
            known: round.hands[0].known - hidden,
            hidden: hidden.len(),
        };
        round.unseen = dice.draw(&mut round.unseen, 3) | hidden;

        let verdict = round.state().judge(0, play).verdict;
        for filling in choices(round.unseen, hidden.len()) {
            let mut open = round.clone();
            assert!(open.hands[0].reveal(filling));
            if !matches!(verdict, Ok(Some(_))) {
                assert_eq!(
                    open.state().judge(0, play).verdict.is_ok(),
                    verdict.is_ok(),
                    "{play:?}, {filling} in {round:?}"
                );
            }
        }
    }
}

fn with_hidden(mut round: OwnedState, hidden: usize, unseen: &str) -> OwnedState {
    round.hands[0].hidden = hidden;
    round.unseen = cards(unseen);
    round
}

#[test]
fn c10_a_hidden_two_frees_little_casino_for_fifteen() {
    let round = position(
        "piles=many",
        "2S 9H",
        "9C",
        &[("2C 2D", 2, 0), ("7C 8C", 15, 0)],
    );
    let take = play("9H", PlayKind::Take, "9C");
    assert_eq!(
        with_hidden(round.clone(), 1, "2H KD")
            .state()
            .judge(0, take)
            .verdict,
        Ok(Some(Doubt::Taker))
    );
    assert!(matches!(
        with_hidden(round, 1, "KD").state().judge(0, take).verdict,
        Err(Fault::TakerSpent(_))
    ));
}

#[test]
fn c10_each_pile_needs_a_hidden_card_of_its_own() {
    let round = position(
        "piles=many",
        "9H",
        "9C",
        &[("AC AD", 1, 0), ("6C 8C", 14, 0)],
    );
    let verdict = |hidden, unseen| {
        with_hidden(round.clone(), hidden, unseen)
            .state()
            .judge(0, play("9H", PlayKind::Take, "9C"))
            .verdict
    };
    assert_eq!(verdict(2, "AH AS"), Ok(Some(Doubt::Taker)));
    assert!(verdict(1, "AH AS").is_err());
    assert!(verdict(2, "AH KS").is_err());
}

#[test]
fn c11_a_trail_is_in_doubt_only_if_hidden_cards_could_have_played() {
    let round = position("", "KH", "3C", &[]);
    let verdict = |hidden, unseen| {
        with_hidden(round.clone(), hidden, unseen)
            .state()
            .judge(0, play("KH", PlayKind::Trail, ""))
            .verdict
    };
    assert_eq!(verdict(1, "3D 9D"), Ok(Some(Doubt::ForcedPlay)));
    assert_eq!(verdict(1, "4D 7D"), Ok(None));
    assert_eq!(verdict(2, "4D 7D"), Ok(Some(Doubt::ForcedPlay)));
    assert_eq!(verdict(0, "3D"), Ok(None));
}
