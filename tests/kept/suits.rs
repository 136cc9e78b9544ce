//! Showdowns that leave suits out.

use super::{assert_says, points};
use crate::common::{Dice, soak};

const RANKS: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];
const SUITS: [&str; 4] = ["C", "D", "H", "S"];
const HEADER: &str = "game banting\nplayers Ani, Budi, Citra, Dewi\n";
const RULES: [&str; 5] = [
    "standard",
    "rummy",
    "aces=low loose=free",
    "run_to_score=yes",
    "values=5/10/15 aces=high",
];

/// A rank and a suit, by their places.
type Card = (usize, usize);

fn name((rank, suit): Card) -> String {
    format!("{}{}", RANKS[rank], SUITS[suit])
}

fn round(lines: &str) -> String {
    format!("{HEADER}round\njoker 2D\n{lines}\n")
}

/// A made-up showdown in which many cards are near to a meld.
struct Showdown {
    rules: &'static str,
    joker: Card,
    hands: Vec<Vec<Card>>,
}

impl Showdown {
    fn random(dice: &mut Dice) -> Showdown {
        let joker = (dice.below(13), dice.below(4));
        let mut used = vec![joker];
        let mut hand = |dice: &mut Dice| {
            let first = used.len();
            while used.len() < first + 7 {
                let (rank, suit) = used[used.len() - 1];
                let card = match dice.below(5) {
                    0 | 1 => ((rank + 1) % 13, suit),
                    2 => (rank, dice.below(4)),
                    _ => (dice.below(13), dice.below(4)),
                };
                used.extend(Some(card).filter(|card| !used.contains(card)));
            }
            used[first..].to_vec()
        };
        let hands = (0..4).map(|_| hand(dice)).collect();
        Showdown {
            rules: dice.pick(&RULES),
            joker,
            hands,
        }
    }

    /// The `dropped` cards are written without their suits.
    fn text(&self, dropped: &[Card], first_closes: bool) -> String {
        let written = |&card: &Card| match dropped.contains(&card) {
            true if card.0 == self.joker.0 && card.1 % 2 == 0 && card != self.joker => {
                "joker".to_owned()
            }
            true => format!("{}?", RANKS[card.0]),
            false => name(card),
        };
        let mut text = format!(
            "{HEADER}rules {}\nround\njoker {}\n",
            self.rules,
            written(&self.joker)
        );
        for (seat, hand) in self.hands.iter().enumerate() {
            let cards: Vec<String> = hand.iter().map(written).collect();
            let close = if seat == 0 && first_closes {
                ", closes top"
            } else {
                ""
            };
            text += &format!(
                "{}: shows {}{close}\n",
                ["A", "B", "C", "D"][seat],
                cards.join(" ")
            );
        }
        text
    }

    /// Makes the first hand a run and a set, if the others leave the cards for them.
    fn let_the_first_close(&mut self, dice: &mut Dice) -> bool {
        let (low, suit, rank) = (1 + dice.below(6), dice.below(4), 10 + dice.below(3));
        let hand: Vec<Card> = (low..low + 4)
            .map(|it| (it, suit))
            .chain((0..3).map(|it| (rank, it)))
            .collect();
        let is_free = |card| card != &self.joker && !self.hands[1..].concat().contains(card);
        let can_close = hand.iter().all(is_free);
        if can_close {
            self.hands[0] = hand;
        }
        can_close
    }
}

#[test]
fn any_showdown_with_any_suits_dropped_gets_its_true_score_or_none() {
    let (mut dice, mut scored, mut unscored) = (Dice::new(21), 0, 0);
    for _ in 0..40 * soak() {
        let mut showdown = Showdown::random(&mut dice);
        let closes = (0..12).any(|_| showdown.let_the_first_close(&mut dice));
        let share = 1 + dice.below(6);
        let mut dropped = [showdown.hands.concat(), vec![showdown.joker]].concat();
        dropped.retain(|_| dice.below(6) < share);
        let (truth, text) = (
            points(&showdown.text(&[], closes)),
            showdown.text(&dropped, closes),
        );
        let report = &wasit::check(&text)[0];
        assert_eq!(
            report.verdict(),
            wasit::Verdict::Unverified,
            "{report}\n{text}"
        );
        let found = &report.rounds()[0].points;
        for (found, truth) in found.iter().zip(truth) {
            assert!(
                truth.is_some() && (found.is_none() || *found == truth),
                "{report}\n{text}"
            );
        }
        let unknown = found.iter().filter(|it| it.is_none()).count();
        assert_eq!(
            report
                .check_json()
                .matches("score depends on the suit")
                .count(),
            unknown,
            "{report}"
        );
        (scored, unscored) = (scored + 4 - unknown, unscored + unknown);
    }
    assert!(scored > 40 && unscored > 40, "{scored}, {unscored}");
}

#[test]
fn a_hand_is_scored_exactly_when_all_its_readings_agree() {
    let (mut dice, mut outcomes) = (Dice::new(22), [0, 0]);
    for _ in 0..24 * soak() {
        let mut showdown = Showdown::random(&mut dice);
        showdown.hands.truncate(2);
        let places = [dice.below(2), 2 + dice.below(3), 5 + dice.below(2)];
        let dropped = places.map(|at| showdown.hands[0][at]);
        let found = points(&showdown.text(&dropped, false))[0];
        let mut scores = Vec::new();
        for suits in 0..4 * 4 * 4 {
            for (digit, &at) in places.iter().enumerate() {
                showdown.hands[0][at].1 = suits >> (2 * digit) & 3;
            }
            let all = [showdown.hands.concat(), vec![showdown.joker]].concat();
            if (0..all.len()).all(|at| !all[..at].contains(&all[at])) {
                scores.push(points(&showdown.text(&[], false))[0]);
            }
        }
        scores.dedup();
        let agreed = if scores.len() == 1 { scores[0] } else { None };
        assert_eq!(found, agreed, "{}", showdown.text(&[], false));
        outcomes[usize::from(agreed.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 3), "{outcomes:?}");
}

#[test]
fn the_message_asks_for_just_the_suit_that_decides() {
    let text = round("Ani: 456 hati, 999, 7\nBudi: JQK wajik, 3 5 8 10");
    assert_says(
        "",
        &text,
        &["5:21: warning[syntax::ambiguous]: Ani's score depends on the suit of `7`: it is 5 or 7"],
    );
    assert_eq!(points(&text)[..2], [None, Some(2)]);
    // Either may be claimed, and nothing else.
    assert_eq!(points(&format!("{text}score Ani 7"))[0], Some(7));
    assert!(super::said("", &format!("{text}score Ani 6"))[1].contains("record::score_mismatch"));
}

#[test]
fn labels_and_other_hands_narrow_the_readings() {
    for (hands, expected) in [
        ("Ani: 456 hati, 999, sisa 7", 5),
        ("Ani: urut 456, seri 999, sisa 7", 5),
        ("Ani: urut 3456789", 7),
        ("Ani: sisa 3 4 5 6 7 8 9", -7),
        ("Ani: laid 9 9 9\nAni: shows 456 hati, K", 4),
        (
            "Ani: 456 hati, 999, 7\nBudi: 10 10 10, KKK, A\nCitra: 7H 8S 8D JJJ A",
            5,
        ),
        // Budi's run can only be of hearts, so Ani's seven is none.
        (
            "Ani: 456 hati, KKK, 7\nBudi: urut 7 8 9, AAA, J\nCitra: 8C 8D 8S QQQ J",
            8,
        ),
        ("Ani: 3456, 999, nutup atas", 100),
        ("Ani: 34567 34567 8910, nutup atas", 100),
        ("Ani: 3456, 999, nutup joker bawah", 27),
    ] {
        assert_eq!(points(&round(hands))[0], Some(expected), "{hands}");
    }
}

#[test]
fn what_no_suits_make_possible_is_an_error() {
    for (hands, start) in [
        (
            "Ani: 999, 456 hati, K\nBudi: 99, JQK wajik, 3 5",
            "6:8: error[record::duplicate_card]",
        ),
        (
            "Ani: urut 9 10 J, sisa 3 5 7 K",
            "5:11: error[banting::not_a_meld]: `9 10 J` is neither",
        ),
        (
            "Ani: urut 9 10 J hati, sisa 3 5 7 K",
            "5:11: error[banting::not_a_meld]: 9H 10H JH is neither",
        ),
        (
            "Ani: 3457, 999, nutup atas",
            "5:6: error[banting::cannot_close]",
        ),
    ] {
        assert_says("", &round(hands), &[start]);
    }
    let four =
        format!("{HEADER}round\njoker 9\nAni: 99, 456 hati, K K\nBudi: 99, JQK wajik, 3 5\n");
    assert_says("", &four, &["6:8: error[record::duplicate_card]: all four"]);
}

#[test]
fn no_report_shows_a_suit_that_nobody_wrote() {
    let text = round("Ani: urut 456, seri 9999, nutup K bawah");
    for command in [
        "score",
        "score --format json",
        "replay",
        "convert --annotate",
    ] {
        let out = super::run(command, &text).out;
        let cards = ["4", "5", "6", "K"].map(|rank| SUITS.map(|suit| format!("{rank}{suit}")));
        let words: Vec<&str> = out.split([' ', '"', '\n']).collect();
        assert!(
            !out.is_empty() && cards.concat().iter().all(|card| !words.contains(&&**card)),
            "{command}: {out}"
        );
    }
}

#[test]
fn a_huge_hand_of_bare_ranks_is_answered() {
    let hand = "345678910JQKA ".repeat(2) + "3456";
    assert_says(
        "",
        &round(&format!("Ani: buka {hand}")),
        &["5:11: warning[syntax::ambiguous]"],
    );
}
