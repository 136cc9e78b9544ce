//! A referee never convicts on a guess.

use wasit::{Card, Severity};

use super::settings::every_game;
use super::{check_one, raised, without_claims};
use crate::common::{Dice, json};

/// Hides about `share` in ten of the hands, of the cards in them, and of the draws. Lines keep
/// their numbers.
pub fn hide(text: &str, share: usize, dice: &mut Dice) -> String {
    let hide_line = |line: &str| {
        if line.contains(": holds") && dice.below(10) < share {
            return "\n".to_owned();
        }
        let mut words: Vec<&str> = line.split(' ').collect();
        for at in 2..words.len() {
            let is_card = words[at].trim_end_matches(',').parse::<Card>().is_ok();
            if is_card
                && (words[1] == "holds" || words[at - 1] == "draws")
                && dice.below(10) < share
            {
                words[at] = if words[1] == "holds" { "?" } else { "?," };
            }
        }
        format!(
            "{}\n",
            words
                .join(" ")
                .replace("draws ?,", dice.pick(&["draws ?,", "draws,"]))
        )
    };
    text.lines().map(hide_line).collect()
}

#[test]
fn hiding_cards_brings_no_error_no_new_warning_and_no_wrong_score() {
    let mut dice = Dice::new(8);
    let (mut given, mut withheld) = (0, 0);
    for game in every_game() {
        // Without its calls a game has warnings, and hiding cards must not move them.
        let uncalled = game.replace(", ceki", "");
        let game =
            if dice.below(2) == 0 && raised(&check_one(&uncalled), Severity::Error).is_empty() {
                uncalled
            } else {
                game.clone()
            };
        let game = without_claims(&game);
        let hidden = hide(&game, 1 + dice.below(10), &mut dice);
        let (truth, report) = (check_one(&game), check_one(&hidden));
        assert_eq!(raised(&report, Severity::Error), [], "{report}\n{hidden}");
        let warnings = raised(&truth, Severity::Warning);
        assert!(
            raised(&report, Severity::Warning)
                .iter()
                .all(|warning| warnings.contains(warning)),
            "{report}\n{hidden}"
        );

        let [truth, score] =
            [truth, report].map(|report| json(&report.score_json())["rounds"].take());
        assert_eq!(
            truth.as_array().unwrap().len(),
            score.as_array().unwrap().len()
        );
        for (truth, round) in truth
            .as_array()
            .unwrap()
            .iter()
            .zip(score.as_array().unwrap())
        {
            for (part, (player, number)) in ["points", "totals"].into_iter().flat_map(|part| {
                round[part]
                    .as_object()
                    .unwrap()
                    .iter()
                    .map(move |it| (part, it))
            }) {
                assert!(
                    number.is_null() || *number == truth[part][player],
                    "{part} of {player}\n{hidden}"
                );
                *(if number.is_null() {
                    &mut withheld
                } else {
                    &mut given
                }) += 1;
            }
        }
    }
    assert!(
        given > 300 && withheld > 300,
        "{given} given, {withheld} withheld"
    );
}

#[test]
fn casino_without_hands_is_verified_in_full() {
    let games = ["", "refill=draw"].map(|rules| crate::common::simulated("casino", 6, 3, rules, 9));
    for game in games.concat() {
        assert_eq!(
            check_one(&super::without_hands(&game)).verdict(),
            wasit::Verdict::Legal
        );
    }
}

#[test]
fn without_its_draws_a_casino_game_keeps_its_scores_and_is_unverified_only_if_a_hand_matters() {
    use wasit::Verdict::{Legal, Unverified};
    for (rules, verdict) in [("refill=draw", Unverified), ("pakkakasino", Legal)] {
        for game in crate::common::simulated("casino", 4, 2, rules, 9) {
            let plays = super::without_hands(&game);
            let plays: Vec<&str> = plays.lines().filter(|it| !it.contains(": draws")).collect();
            let report = check_one(&super::without_claims(&plays.join("\n")));
            assert_eq!(report.verdict(), verdict, "{report}");
            assert_eq!(report.totals(), check_one(&game).totals());
        }
    }
}
