use crate::cards::CardSet;
use crate::casino::{HAND_SIZE, Rules, State, TABLE_SIZE};
use crate::rules::dice::Dice;
use crate::rules::{Answer, Position};

fn assert_each_card_is_in_one_place(state: &State, stock: CardSet) {
    let hands = state.hands.iter().map(|hand| hand.known);
    let piles = state.piles.iter().map(|pile| pile.cards);
    let places: Vec<CardSet> = hands
        .chain(piles)
        .chain(state.won.map(|won| won.cards))
        .chain([state.loose, stock])
        .collect();
    assert_eq!(places.iter().copied().collect::<CardSet>(), CardSet::PACK);
    assert_eq!(places.iter().map(|place| place.len()).sum::<usize>(), 52);
    assert_eq!(state.stock, stock.len());
}

#[test]
fn c1_a_round_of_legal_plays_never_sticks_and_lasts_48_plays() {
    for mut dice in Dice::cases(15) {
        let mut state = State::new(dice.rules::<Rules>(), 2 + dice.below(3));
        let mut stock = CardSet::PACK;
        state.loose = dice.draw(&mut stock, TABLE_SIZE);
        for turn in 0..48 {
            assert!(!state.is_over());
            if state.hands_are_empty() {
                state.deal();
                for hand in &mut state.hands[..state.seats] {
                    assert!(hand.reveal(dice.draw(&mut stock, HAND_SIZE)));
                }
            }
            let seat = turn % state.seats;
            assert_eq!(state.holder_from(seat), Some(seat));
            let plays = state.legal_plays(seat, 30);
            assert!(!plays.is_empty(), "seat {seat} is stuck in {state:?}");
            state.apply(seat, state.judge(seat, dice.pick(&plays)).effect);
            assert_each_card_is_in_one_place(&state, stock);
            assert!((0..state.seats).all(|seat| state.keeps_takers(seat) == Answer::Yes));
        }
        assert!(state.is_over() && state.piles.is_empty());
        assert_eq!(
            (0..state.seats)
                .map(|seat| state.final_cards(seat).len())
                .sum::<usize>(),
            52
        );
    }
}
