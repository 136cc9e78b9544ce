use super::tables::position;
use crate::casino::OwnedState;
use crate::rules::testing::cards;

fn sheet(round: &OwnedState) -> Vec<String> {
    let items = round.state().score().into_iter();
    items
        .map(|item| {
            format!(
                "{} {} {} {:?}",
                item.seat,
                item.reason.name(),
                item.points,
                item.cards
            )
        })
        .collect()
}

#[test]
fn c14_each_prize_goes_to_its_holder() {
    let mut round = position(
        "cards_points=3 spades_points=4 sweep_points=5 last_points=6",
        "",
        "AH",
        &[],
    );
    round.won[0].cards = cards("2S 9S AC");
    round.won[0].sweeps = cards("9S");
    round.won[0].earlier_sweeps = 3;
    round.won[1].cards = cards("10D 3S 4H");
    round.last_taker = Some(1);
    let expected = [
        "0 most_spades 4 [2S 9S]",
        "0 little_casino 1 [2S]",
        "0 ace 1 [AC]",
        "0 sweep 15 []",
        "0 sweep 5 [9S]",
        "1 most_cards 3 [AH 3S 4H 10D]",
        "1 big_casino 2 [10D]",
        "1 ace 1 [AH]",
        "1 last_take 6 [AH]",
    ];
    assert_eq!(sheet(&round), expected);
}

#[test]
fn c14_a_tie_scores_for_nobody() {
    let mut round = position("", "", "", &[]);
    round.won[0].cards = cards("3S 3H");
    round.won[1].cards = cards("4S 4H");
    assert_eq!(sheet(&round), [""; 0]);
}

#[test]
fn c15_aces_are_counted_out_from_spades_to_diamonds() {
    for [first, second] in [["AS", "AC"], ["AC", "AH"], ["AH", "AD"]] {
        let settings = "finish=count_out target=21 spades_points=0 last_points=0";
        let mut round = position(settings, "", "", &[]);
        round.won[0].cards = cards(second);
        round.won[1].cards = cards(first);
        let winner = round.rules.count_out(vec![20, 20], round.state().score());
        assert_eq!(winner, Some(1), "{first} before {second}");
    }
}
