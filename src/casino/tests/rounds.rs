use crate::cards::CardSet;
use crate::casino::{HAND_SIZE, OwnedState, Rules, TABLE_SIZE};
use crate::rules::testing::Dice;
use crate::rules::{Answer, AnyPosition};

fn assert_each_card_is_in_one_place(round: &OwnedState, stock: CardSet) {
    let hands = round.hands.iter().map(|hand| hand.known);
    let piles = round.piles.iter().map(|pile| pile.cards);
    let places: Vec<CardSet> = hands
        .chain(piles)
        .chain(round.won.map(|won| won.cards))
        .chain([round.loose, stock])
        .collect();
    assert_eq!(places.iter().copied().collect::<CardSet>(), CardSet::PACK);
    assert_eq!(places.iter().map(|place| place.len()).sum::<usize>(), 52);
    assert_eq!(round.stock, stock.len());
}

#[test]
fn c1_a_round_of_legal_plays_never_sticks_and_lasts_48_plays() {
    for mut dice in Dice::cases(30) {
        let rules = Rules {
            target: 100,
            ..dice.rules()
        };
        let mut round = OwnedState::new(rules, dice.pick(&Vec::from_iter(rules.seat_range())));
        let mut stock = CardSet::PACK;
        round.loose = dice.draw(&mut stock, TABLE_SIZE);
        round.deal();
        round.to_move = Some(0);
        for turn in 0..48 {
            assert!(!round.is_over());
            for hand in &mut round.hands {
                assert!(hand.reveal(dice.draw(&mut stock, hand.hidden)));
            }
            assert_each_card_is_in_one_place(&round, stock);
            let seat = turn % round.seats;
            assert_eq!(round.to_move(), Some(seat));
            let plays_to_come = 48 / round.seats - turn / round.seats;
            let held = if rules.draws {
                plays_to_come.min(HAND_SIZE)
            } else {
                (plays_to_come - 1) % HAND_SIZE + 1
            };
            assert_eq!(round.hands[seat].known.len(), held);
            let plays = round.state().legal_plays(seat, 30);
            assert!(!plays.is_empty(), "seat {seat} is stuck in {round:?}");
            let play = dice.pick(&plays);
            let mut unchecked = round.position;
            unchecked.play_unchecked(&rules, seat, round.state().effect_of(play));
            round.make(seat, play);
            assert_eq!(unchecked, round.position, "{play:?}");
            assert!((0..round.seats).all(|seat| round.state().keeps_takers(seat) == Answer::Yes));
        }
        assert!(round.is_over() && round.piles.is_empty());
        assert_eq!((round.to_move(), round.phase()), (None, None));
        assert_eq!(
            (0..rules.sides(round.seats))
                .map(|seat| round.state().final_cards(seat).len())
                .sum::<usize>(),
            52
        );
    }
}
