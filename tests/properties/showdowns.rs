use std::fmt::Write;

use serde_json::Value;
use wasit::Verdict;

use super::check_one;
use super::settings::{Table, every_game};
use crate::common::{Dice, json, soak, wasit};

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
        let full = json(&wasit(&["convert", "--annotate"], &game).out)[0].take();
        let (players, played) = (
            full["players"].as_array().unwrap(),
            full["rounds"].as_array().unwrap(),
        );
        let text = game.split("\nround\n").next().unwrap().to_owned()
            + &played
                .iter()
                .map(|round| showdown(round, players, &game))
                .collect::<String>();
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
