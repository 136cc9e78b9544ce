use std::fmt::Write;

use serde_json::Value;
use wasit::Verdict;

use super::check_one;
use super::settings::{Table, every_game};
use crate::common::{Dice, json, simulated, soak, wasit};

fn cards(list: &Value) -> String {
    list.as_array()
        .unwrap()
        .iter()
        .map(|card| card.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

/// How an annotated round ended.
fn showdown(round: &Value, players: &[Value], rules: &str) -> String {
    let events = round["events"].as_array().unwrap();
    let end = &events
        .iter()
        .rfind(|event| event["state"].is_object())
        .unwrap()["state"];
    let mut text = "round\n".to_owned();
    if events[0]["type"] == "joker" {
        writeln!(text, "joker {}", events[0]["card"].as_str().unwrap()).unwrap();
    }
    for player in players {
        let name = player.as_str().unwrap();
        for meld in end["melds"][name].as_array().unwrap() {
            writeln!(text, "{name}: laid {}", cards(meld)).unwrap();
        }
        write!(text, "{name}: shows {}", cards(&end["hands"][name])).unwrap();
        if let Some(close) = events
            .iter()
            .find(|event| event["type"] == "closes" && event["player"] == *player)
        {
            let first_clause = events
                .iter()
                .rfind(|event| event["type"] == "draws" || event["type"] == "takes")
                .unwrap();
            let has_taken = events
                .iter()
                .any(|event| event["type"] == "takes" && event["player"] == *player);
            let is_top = first_clause["type"] == "draws"
                && !(has_taken && rules.contains("top_close=no_take"));
            write!(
                text,
                ", closes {} {}",
                close["card"].as_str().unwrap(),
                if is_top { "top" } else { "bottom" }
            )
            .unwrap();
        }
        for item in round["score"]["items"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|item| item["player"] == *player)
        {
            text.push_str(match item["reason"].as_str().unwrap() {
                "joker_discard" => ", threw joker",
                "fed_ceki" => ", fed ceki",
                _ => "",
            });
        }
        text.push('\n');
    }
    text
}

/// Each round of a game as a showdown, and the game as annotated JSON.
fn as_showdowns(game: &str) -> (String, Value) {
    let full = json(&wasit(&["convert", "--annotate"], game).out)[0].take();
    let players = full["players"].as_array().unwrap();
    let rounds = full["rounds"].as_array().unwrap().iter();
    let rounds: String = rounds.map(|it| showdown(it, players, game)).collect();
    let header = game.split("\nround\n").next().unwrap();
    (format!("{header}{rounds}"), full)
}

/// Some cards lose their suits. `7?` is a seven that takes no suit from a later card.
fn without_some_suits(text: &str, dice: &mut Dice) -> String {
    let share = 1 + dice.below(4);
    let word = |word: &str| {
        let card = word.trim_end_matches([' ', ',', '\n']);
        match card.parse::<wasit::Card>() {
            Ok(it) if card == it.to_string() && dice.below(4) < share => {
                format!("{}?{}", it.rank(), &word[card.len()..])
            }
            _ => word.to_owned(),
        }
    };
    text.split_inclusive([' ', '\n']).map(word).collect()
}

#[test]
fn under_any_settings_a_showdown_without_suits_gets_its_true_score_or_none_and_no_error() {
    let mut dice = Dice::new(11);
    let (mut scored, mut unscored) = (0, 0);
    let mut games: Vec<String> = every_game().cloned().collect();
    games.retain(|game| game.starts_with("game banting"));
    // Under these, points go by a card that a showdown does not name.
    for rules in ["closing_card=taken fed=card", "top_close=off fed=card"] {
        games.extend(simulated("banting", 4, 4, rules, 1));
    }
    for game in games {
        let (text, full) = as_showdowns(&game);
        let text = without_some_suits(&text, &mut dice);
        let report = check_one(&text);
        assert_eq!(report.verdict(), Verdict::Unverified, "{report}\n{text}");
        for (at, round) in report.rounds().iter().enumerate() {
            for (name, points) in report.players().iter().zip(&round.points) {
                let truth = full["rounds"][at]["score"]["points"][name].as_i64();
                assert!(points.is_none() || *points == truth, "{report}\n{text}");
                scored += usize::from(points.is_some());
                unscored += usize::from(points.is_none());
            }
        }
    }
    assert!(scored > 100 && unscored > 100, "{scored}, {unscored}");
}

#[test]
fn the_showdown_of_a_finished_round_scores_as_its_full_record_does() {
    let mut rounds = 0;
    // A showdown does not say which card was taken.
    let can_be_shown =
        |game: &String| game.starts_with("game banting") && !game.contains("closing_card=taken");
    let mut dice = Dice::new(10);
    let more =
        std::iter::repeat_with(|| Table::random(&mut dice)).filter(|it| it.game == "banting");
    let more = more.flat_map(|table| table.games(2, &mut Dice::new(10)));
    for game in every_game().cloned().chain(more).filter(can_be_shown) {
        let (text, full) = as_showdowns(&game);
        let played = full["rounds"].as_array().unwrap();
        let report = check_one(&text);
        assert_eq!(report.verdict(), Verdict::Unverified, "{report}\n{text}");
        let score = json(&report.score_json());
        for (at, round) in played.iter().enumerate() {
            let shown = &score["rounds"][at];
            assert_eq!(
                (&shown["points"], &shown["totals"]),
                (&round["score"]["points"], &round["score"]["totals"]),
                "{text}"
            );
            rounds += 1;
        }
        if rounds >= 150 * soak() {
            return;
        }
    }
}
