use crate::cards::CardSet;
use crate::casino::{Rules, State, TABLE_SIZE};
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
    for mut dice in Dice::cases(30) {
        let rules = Rules {
            target: 100,
            ..dice.rules()
        };
        let mut state = State::new(rules, dice.pick(&Vec::from_iter(rules.seat_range())));
        let mut stock = CardSet::PACK;
        state.loose = dice.draw(&mut stock, TABLE_SIZE);
        state.deal();
        for turn in 0..48 {
            assert!(!state.is_over());
            for hand in &mut state.hands {
                assert!(hand.reveal(dice.draw(&mut stock, hand.hidden)));
            }
            assert_each_card_is_in_one_place(&state, stock);
            let seat = turn % state.seats;
            assert_eq!(state.holder_from(seat), Some(seat));
            let plays = state.legal_plays(seat, 30);
            assert!(!plays.is_empty(), "seat {seat} is stuck in {state:?}");
            state.play(seat, state.judge(seat, dice.pick(&plays)));
            assert!((0..state.seats).all(|seat| state.keeps_takers(seat) == Answer::Yes));
        }
        assert!(state.is_over() && state.piles.is_empty());
        assert_eq!(
            (0..rules.sides(state.seats))
                .map(|seat| state.final_cards(seat).len())
                .sum::<usize>(),
            52
        );
    }
}
