//! A legal game gains no error, however much of it is left out.

use wasit::Severity;

use super::hidden::hide;
use super::settings::some_games;
use super::{check_one, is_move, raised};
use crate::common::{Dice, soak};

/// Changes the lines of a game from the move at some index on.
type Cut = fn(&mut Vec<String>, usize, &mut Dice);

/// Checks games under random settings with their claims, some of them with hidden cards.
fn assert_no_error_after(cut: Cut, seed: u128) {
    let mut dice = Dice::new(seed);
    for game in some_games(8 * soak(), &mut dice) {
        let two_rounds: Vec<&str> = game.split("\nround\n").take(3).collect();
        let game = two_rounds.join("\nround\n");
        for _ in 0..6 {
            let hidden = hide(&game, dice.pick(&[0, 0, 3, 10]), &mut dice);
            let mut lines: Vec<String> = hidden.lines().map(str::to_owned).collect();
            let moves: Vec<usize> = (0..lines.len()).filter(|&it| is_move(&lines[it])).collect();
            cut(&mut lines, dice.pick(&moves), &mut dice);
            let text = lines.join("\n") + "\n";
            let report = check_one(&text);
            assert_eq!(raised(&report, Severity::Error), [], "{report}\n{text}");
        }
    }
}

/// Where the claims of the round that has this line start.
fn end_of_play(lines: &[String], at: usize) -> usize {
    let is_claim = |line: &String| line.starts_with("score");
    at + lines[at..].iter().position(is_claim).unwrap()
}

#[test]
fn a_game_may_stop_after_any_clause() {
    let stop: Cut = |lines, at, dice| {
        lines.truncate(at + 1);
        if lines[0] == "game banting" {
            let clauses: Vec<&str> = lines[at].split(", ").collect();
            lines[at] = clauses[..=dice.below(clauses.len())].join(", ");
        }
    };
    assert_no_error_after(stop, 70);
}

#[test]
fn any_lines_of_a_round_may_be_a_gap() {
    let gap: Cut = |lines, at, dice| {
        let end = at + 1 + dice.below(end_of_play(lines, at) - at);
        lines.splice(at..end, ["...".to_owned()]);
    };
    assert_no_error_after(gap, 71);
}

#[test]
fn a_round_may_give_its_claims_after_any_move() {
    let stop: Cut = |lines, at, _| drop(lines.drain(at..end_of_play(lines, at)));
    assert_no_error_after(stop, 72);
}

#[test]
fn any_moves_may_be_unnoted() {
    let unnoted: Cut = |lines, at, dice| {
        for at in [at, at + dice.below(2) * dice.below(9)] {
            let is_casino = lines[0] == "game casino";
            match lines.get_mut(at).filter(|line| is_move(line)) {
                // A Casino draw is no move, and is simply left out.
                Some(line) if is_casino && line.contains(": draws") => line.clear(),
                Some(line) => line.replace_range(line.find(':').unwrap().., ": ?"),
                None => {}
            }
        }
    };
    assert_no_error_after(unnoted, 73);
}
