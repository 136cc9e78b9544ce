use super::hands::position;
use crate::banting::{Clause, OwnedState, Rules};
use crate::cards::{CardSet, Hand};
use crate::rules::testing::{Dice, card, cards, rules};
use crate::rules::{Answer, AnyPosition};

fn assert_each_card_is_in_one_place(round: &OwnedState, stock: CardSet, turned_up: CardSet) {
    let mut places = vec![stock, turned_up];
    places.extend(
        round
            .row
            .iter()
            .copied()
            .chain(round.close.and_then(|close| close.face_down))
            .map(CardSet::of),
    );
    for holding in (0..round.seats()).map(|seat| round.holding(seat)) {
        places.extend(holding.laid.iter().chain([&holding.hand.known]));
        assert!(
            holding
                .laid
                .iter()
                .all(|&meld| round.melder.read(meld).is_some())
        );
    }
    assert_eq!(places.iter().copied().collect::<CardSet>(), CardSet::PACK);
    assert_eq!(places.iter().map(|place| place.len()).sum::<usize>(), 52);
    assert_eq!(round.stock, stock.len());
}

#[test]
fn a_round_of_legal_clauses_never_sticks_and_can_be_scored() {
    for mut dice in Dice::cases(20) {
        let mut stock = CardSet::PACK;
        let rules = Rules {
            call_required: true,
            ..dice.rules()
        };
        let joker = dice.draw_one(&mut { stock });
        let turned_up = CardSet::from_iter((rules.cards_turned_up() > 0).then_some(joker));
        stock -= turned_up;
        let seats = 2 + dice.below(4);
        let mut seat = 0;
        let mut round = OwnedState::new(rules, seats, joker.rank());
        round.position.deal(&rules);
        assert!((0..seats).all(|seat| {
            round.players[seat]
                .hand
                .reveal(dice.draw(&mut stock, rules.hand_size()))
        }));
        for _ in 0..2000 {
            if round.is_over() {
                break;
            }
            let clauses = round.state().legal_clauses(seat, 100);
            assert!(!clauses.is_empty(), "seat {seat} is stuck in {round:?}");
            let clause = match dice.pick(&clauses) {
                Clause::Draw(_) => Clause::Draw(Some(dice.draw_one(&mut stock))),
                clause => clause,
            };
            let need_a_call = round.state().discards_that_need_a_call(seat);
            let call_stood = round.players[seat].call_stands;
            round.apply(seat, clause);
            assert_each_card_is_in_one_place(&round, stock, turned_up);
            if let Clause::Discard(card) = clause {
                let is_ready = !round.is_over() && round.state().readiness(seat) == Answer::Yes;
                assert_eq!(need_a_call.contains(card), is_ready && !call_stood);
            }
            if !round.is_in_turn() && !round.is_over() {
                assert!(
                    round
                        .settle_call(seat, dice.one_in(2))
                        .err()
                        .is_none_or(|fault| fault.is_tolerated())
                );
                assert_eq!(round.players[seat].ready, round.state().readiness(seat));
                seat = (seat + 1) % seats;
            }
        }
        assert!(round.is_over() && round.state().legal_clauses(seat, 100).is_empty());
        for seat in 0..seats {
            let state = round.state();
            let mut items = Vec::new();
            assert!(state.score(seat, &mut items).is_some());
            let points = items.iter().map(|item| item.points).sum();
            assert!(
                state.points_at_a_glance(seat).contains(&points)
                    || state.top_close_points(seat).contains(&points),
                "seat {seat} has {points} in {round:?}"
            );
        }
    }
}

#[test]
fn b1_four_play_unless_the_table_says_otherwise() {
    assert_eq!(
        ["", "seats=any"].map(|settings| rules::<Rules>(settings).seat_range()),
        [4..=4, 2..=5]
    );
}

#[test]
fn b2_turns_go_round_and_skip_whoever_holds_nothing() {
    let mut round = position("", "2S", &[], "");
    assert_eq!(
        (
            round.holder_from(1),
            [0, 1, 2].map(|seat| round.seat_before(seat))
        ),
        (Some(0), [2, 0, 1])
    );
    round.apply(2, Clause::Draw(None));
    assert_eq!(
        (round.holder_from(1), round.holding(2).hand.hidden),
        (Some(2), 1)
    );
}

#[test]
fn b8_and_b11_a_discard_may_end_the_round() {
    let ends = |settings, stock, discarded| {
        let mut round = position(settings, "2S 7H", &[], "");
        round.stock = stock;
        round.apply(0, Clause::Draw(None));
        round.apply(0, Clause::Discard(card(discarded)));
        round.is_over()
    };
    assert!(ends("", 1, "2S") && ends("joker_discard=ends_round", 2, "7H"));
    assert!(!ends("", 2, "7H") && !ends("joker_discard=ends_round", 2, "2S"));
}

#[test]
fn more_melds_than_a_legal_round_can_have_lose_no_card() {
    let mut round = position("", "", &["KC KD KH"], "");
    let singles = CardSet::in_ranks(0x007e);
    round.players[1].hand = Hand::open(singles);
    round.players[1].is_spoiled = true;
    for card in singles {
        round.apply(1, Clause::Meld(card.into()));
    }
    assert_eq!(round.holding(0).laid[..], [cards("KC KD KH")]);
    assert_eq!(round.holding(1).laid_cards(), singles);
    assert!(round.holding(2).laid.is_empty());
}
