//! A claim is accepted exactly when some reading of the record gives it.

use std::collections::BTreeSet;

use super::settings::every_game;
use super::{check_one, is_accepted};
use crate::common::{Dice, simulated, soak};

/// Each choice of one of `values` for each of three players.
fn triples(values: &[i64]) -> Vec<[i64; 3]> {
    let count = values.len();
    let triple = |at: usize| [at, at / count, at / count / count].map(|it| values[it % count]);
    (0..count.pow(3)).map(triple).collect()
}

/// B13, read from the rules: whoever has 1 or more, and is passed from below, drops to 0.
fn after_knockouts(before: [i64; 3], added: [i64; 3]) -> [i64; 3] {
    [0, 1, 2].map(|seat| {
        let passes = |other: usize| before[other] < before[seat] && added[other] > added[seat];
        let drops = added[seat] >= 1 && (0..3).any(passes);
        if drops { 0 } else { added[seat] }
    })
}

#[test]
fn a_total_after_unknown_points_stands_just_if_some_points_give_it() {
    let mut dice = Dice::new(80);
    let claims = triples(&[-4, 0, 4, 8]);
    // Every order of the totals, with room below, between and above the claimed ones.
    let sums = triples(&[-4, 0, 2, 4, 6, 8, 10, 12]);
    for _ in 0..3 * soak() {
        let [a, b, c] = dice.pick(&claims);
        let reachable: BTreeSet<[i64; 3]> = sums
            .iter()
            .map(|&added| after_knockouts([a, b, c], added))
            .collect();
        for claim @ [x, y, z] in &claims {
            let text = format!(
                "game banting\nplayers Ani, Budi, Citra\nrules seats=any\n\
                 start Ani {a}, Budi {b}, Citra {c}\n\
                 round\n...\ntotal Ani {x}, Budi {y}, Citra {z}\n"
            );
            assert_eq!(is_accepted(&text), reachable.contains(claim), "{text}");
        }
    }
}

#[test]
fn a_casino_claim_after_a_gap_is_no_less_than_the_cards_already_taken_give() {
    let mut dice = Dice::new(81);
    for game in simulated("casino", 6 * soak(), 2, "sweep_points=0", 81) {
        let lines: Vec<&str> = game.lines().collect();
        let end = lines.iter().position(|it| it.starts_with("score")).unwrap();
        // Early enough that nobody has most of the cards or of the spades.
        let above = &lines[..end.min(14 + dice.below(6))];
        let takes = above
            .iter()
            .filter(|line| line.starts_with("Ani") && line.contains("takes"));
        let cards = takes.flat_map(|line| line.split([' ', '+', ',']).skip(1));
        let points = |card: &str| match card {
            "10D" => 2,
            "2S" | "AC" | "AD" | "AH" | "AS" => 1,
            _ => 0,
        };
        let won: i64 = cards.map(points).sum();
        if above.iter().any(|line| line.contains("clears")) {
            continue;
        }
        let claiming = |points: i64| format!("{}\n...\nscore Ani {points}\n", above.join("\n"));
        assert!(is_accepted(&claiming(won)), "{}", claiming(won));
        assert!(!is_accepted(&claiming(won - 1)), "{}", claiming(won - 1));
        // Without sweeps a round has 10 points: 7 in cards, two majorities and the last take.
        assert!(!is_accepted(&claiming(11)), "{}", claiming(11));
    }
}

#[test]
fn the_points_of_a_round_that_was_played_are_never_refused_without_its_moves() {
    let mut rounds = 0;
    for game in every_game() {
        for left_out in ["total ", "score "] {
            let is_kept = |line: &&str| {
                let is_of_the_play = line.contains(':')
                    || ["table ", "joker ", "deal", "last deal"]
                        .iter()
                        .any(|it| line.starts_with(it));
                !is_of_the_play && !line.starts_with(left_out)
            };
            let text: String = game.split_inclusive('\n').filter(is_kept).collect();
            assert!(is_accepted(&text), "{}\n{text}", check_one(&text));
        }
        rounds += game.matches("\nscore ").count();
    }
    assert!(rounds > 150, "{rounds}");
}
