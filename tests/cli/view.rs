//! The file that `wasit view` writes. How it behaves in a browser is tested in `tests/browser`.

use std::fs;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::read::ZlibDecoder;
use serde_json::{Value, json};

use crate::common::{CHECKS, Ran, SCORES, command_in, root};

const CASINO: &str = include_str!("../browser/records/casino.kartu");
const HIDDEN: &str = include_str!("../browser/records/hidden.kartu");
const HOSTILE: &str = include_str!("../browser/records/hostile.kartu");
const ILLEGAL: &str = include_str!("../browser/records/illegal.kartu");
const SHOWDOWN: &str = include_str!("../browser/records/showdown.kartu");

/// Runs it in an Indonesian locale, which a page must not follow.
fn wasit(arguments: &[&str], input: &str) -> Ran {
    let mut command = command_in(root(), arguments);
    command.env("LC_ALL", "id_ID.UTF-8");
    Ran::of(command, input)
}

fn stdout(arguments: &[&str], input: &str) -> String {
    wasit(arguments, input).out
}

fn games(page: &str) -> Vec<Value> {
    let (_, rest) = page
        .split_once(r#"<script id="data" type="application/json">"#)
        .unwrap();
    let data: Value = serde_json::from_str(rest.split_once("</script>").unwrap().0).unwrap();
    let unpacked = |game: &Value| {
        let bytes = URL_SAFE_NO_PAD
            .decode(game["packed"].as_str().unwrap())
            .unwrap();
        serde_json::from_slice(
            &std::io::read_to_string(ZlibDecoder::new(&bytes[..]))
                .unwrap()
                .into_bytes(),
        )
        .unwrap()
    };
    list(&data["games"]).iter().map(unpacked).collect()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn game(record: &str) -> Value {
    games(&stdout(&["view", "--review=never"], record)).remove(0)
}

fn steps(game: &Value) -> Vec<&Value> {
    game["parts"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|part| part["steps"].as_array().unwrap())
        .collect()
}

#[test]
fn each_move_is_a_step_with_the_state_after_it() {
    let game = game(CASINO);
    let steps = steps(&game);
    let kinds: Vec<_> = steps
        .iter()
        .map(|step| step["kind"].as_str().unwrap())
        .collect();
    assert_eq!(
        kinds,
        [
            "deal", "line", "line", "line", "line", "line", "line", "end"
        ]
    );
    assert_eq!(steps[2]["lines"][0]["comments"], json!([" an easy one"]));
    assert_eq!(
        steps[3]["lines"][0]["text"],
        json!({"en": "2C builds 10H = 12", "id": "2♣ bangun 10♥ = 12"})
    );
    assert_eq!(
        steps[3]["scene"]["piles"],
        json!([{"cards": ["2C", "10H"], "value": 12, "paired": false, "owner": 0}])
    );
    assert_eq!(steps[7]["scene"]["table"], json!([]));
}

#[test]
fn hidden_cards_stay_hidden_and_a_joker_has_its_meaning() {
    let game = game(HIDDEN);
    let scene = &steps(&game)[3]["scene"];
    assert_eq!(scene["row"], json!(["5C", "9H", "2H"]));
    assert_eq!(
        scene["seats"][0]["melds"],
        json!([[["2S", null], ["3S", null], ["7D", "4"]]])
    );
    assert_eq!(scene["seats"][2]["hand"], json!(["?", "?", "?", "?"]));
}

#[test]
fn a_showdown_has_its_knock_out_and_a_bare_score_is_one_step() {
    let game = game(SHOWDOWN);
    let budi = &game["sheet"][0]["players"][1];
    assert_eq!(
        [&budi["points"], &budi["lost"], &budi["total"]],
        [-9, 11, 0]
    );
    assert_eq!(
        budi["rows"][0]["award"],
        json!({"points": -9, "line": 9, "rule": "B12"})
    );
    assert_eq!(budi["before"], 20);
    assert_eq!(steps(&game).len(), 3);
    assert_eq!(
        steps(&game)[2]["scene"]["seats"][2],
        json!({"player": 2, "points": 12, "total": 8})
    );
}

#[test]
fn moves_after_a_gap_have_no_scene() {
    let game = game(
        "game casino\nplayers A, B\nround\ntable 2C 3C 4C 5C\n...\nA: 9H trails\nscore A 7, B 5\n",
    );
    let has_scene: Vec<_> = steps(&game)
        .iter()
        .map(|step| !step["scene"].is_null())
        .collect();
    assert_eq!(has_scene, [true, false, false, true]);
}

#[test]
fn an_illegal_game_gets_its_page_and_status_1() {
    let output = wasit(&["view"], ILLEGAL);
    assert_eq!(output.status, 1);
    assert!(output.error.contains("casino::taker_spent"));
    let game = game(ILLEGAL);
    let note = &steps(&game)[3]["notes"][0];
    assert_eq!(note["code"], "casino::taker_spent");
    assert_eq!(
        ["before", "marked", "after"].map(|it| &note["quotes"][0][it]),
        ["Ani: ", "QD", " takes 9S+3H"]
    );
}

#[test]
fn json_on_one_line_puts_its_error_at_the_same_move() {
    let game = game(&stdout(&["convert", "--to", "jsonl"], ILLEGAL));
    let notes: Vec<_> = steps(&game)
        .iter()
        .map(|step| step["notes"].as_array().unwrap().len())
        .collect();
    assert_eq!(notes, [0, 0, 0, 1]);
    let quote = &steps(&game)[3]["notes"][0]["quotes"][0];
    assert_eq!(
        [&quote["line"], &quote["marked"]["en"]],
        [&json!(7), &json!("Ani: QD takes 9S 3H")]
    );
}

#[test]
fn the_page_agrees_with_check_and_score_on_every_fixture() {
    let games = games(&stdout(&["view", "fixtures"], ""));
    assert_eq!(games.len(), CHECKS.len());
    let mut scores = SCORES.iter().peekable();
    for (game, check) in games.iter().zip(CHECKS.iter()) {
        let place = format!("{}:{}", check["file"], check["line"]);
        let codes: Vec<_> = steps(game)
            .iter()
            .flat_map(|it| list(&it["notes"]))
            .map(|it| it["code"].clone())
            .collect();
        let expected: Vec<_> = list(&check["diagnostics"])
            .iter()
            .map(|it| it["code"].clone())
            .collect();
        assert_eq!(
            (&game["verdict"], codes),
            (&check["verdict"], expected),
            "{place}"
        );
        // Both lists are in the order of the fixtures, but input that is no game has no score.
        let score = scores.next_if(|it| it["file"] == check["file"] && it["line"] == check["line"]);
        let rounds = score.map_or(&[][..], |score| list(&score["rounds"]));
        assert_eq!(list(&game["sheet"]).len(), rounds.len(), "{place}");
        for (drawn, round) in list(&game["sheet"]).iter().zip(rounds) {
            for (account, name) in list(&drawn["players"]).iter().zip(list(&game["players"])) {
                let name = name.as_str().unwrap();
                assert_eq!(
                    account.is_null(),
                    round["points"].get(name).is_none(),
                    "{place}"
                );
                if account.is_null() {
                    continue;
                }
                assert_eq!(account["total"], round["totals"][name], "{place}");
                let sum: i64 = list(&account["rows"])
                    .iter()
                    .filter_map(|row| row["award"]["points"].as_i64())
                    .sum();
                assert_eq!(
                    sum,
                    round["points"][name].as_i64().unwrap_or(sum),
                    "{place}"
                );
            }
        }
    }
}

#[test]
fn a_record_adds_no_markup() {
    let (hostile, harmless) = (stdout(&["view"], HOSTILE), stdout(&["view"], CASINO));
    assert_eq!(hostile.matches('<').count(), harmless.matches('<').count());
    assert_eq!(
        games(&hostile)[0]["title"],
        "</title></script><script>window.broken = true</script> {{script}} <!--"
    );
    let reversing =
        game("game casino\nplayers A, B\nround\ntable 2C\u{202e} 9Z  # a\u{202e}b\n").to_string();
    assert!(reversing.contains("syntax::bad_card") && !reversing.contains('\u{202e}'));
}

#[test]
fn only_the_flag_picks_the_language() {
    assert!(stdout(&["view"], CASINO).contains(r#"<html lang="en">"#));
    assert!(stdout(&["view", "--lang", "id"], CASINO).contains(r#"<html lang="id">"#));
}

#[test]
fn rules_laid_over_the_record_are_named() {
    let page = stdout(&["view", "--rules", "target=11"], CASINO);
    assert_eq!(
        games(&page)[0]["facts"],
        json!(["Casino", {"en": "rules target=11", "id": "aturan target=11"}])
    );
}

#[test]
fn a_preset_is_named_and_both_partners_win() {
    let game = game(
        "game casino\nplayers A, B, C, D\nrules royal teams=pairs\nstart A 20, B 0, C 20, D 0\nround\nscore A 11, B 0, C 11, D 0\n",
    );
    assert_eq!(game["facts"][0]["en"], "rules royal teams=pairs");
    assert_eq!(game["winners"], json!([0, 2]));
}

#[test]
fn the_first_error_has_the_house_rule_that_would_clear_them_all() {
    let game = game("game casino\nplayers A, B\nround\ntable 2C 3C 4D 9S\nA: 9H trails\n");
    let hint = list(&steps(&game)[1]["notes"][0]["help"]).last().unwrap()["en"].to_string();
    assert!(hint.contains("add `rules trail=free` under"), "{hint}");
}

#[test]
fn loose_cards_have_their_values_and_a_card_without_a_suit_has_its_rank() {
    let casino = game("game casino\nplayers A, B\nround\ntable AC 7C 10D KS\n");
    assert_eq!(
        steps(&casino)[0]["scene"]["worths"],
        json!({"AC": "1/14", "10D": "10/16", "KS": "13"})
    );
    let banting =
        game("game banting\nplayers A, B, C, D\nround\njoker 6\nA: K K joker, sisa 2 3 9 As\n");
    let (first, last) = (&steps(&banting)[0]["scene"], &steps(&banting)[1]["scene"]);
    assert_eq!(
        first["seats"][0]["hand"],
        json!(["K?", "K?", "6?", "2?", "3?", "9?", "A?"])
    );
    assert_eq!(
        last["seats"][0]["worths"],
        json!({"A?": "-3", "2?": "-1", "3?": "-1", "9?": "-1"})
    );
}

#[test]
fn the_number_under_a_banting_card_is_that_of_the_sheet() {
    let worths = |rules: &str, close: &str| {
        let game = game(&format!(
            "game banting\nplayers A, B\nrules seats=any {rules}\nround\njoker 6\n\
             A: shows 2S 3S 4S 9C 9D 9H 9S, closes Q {close}\nB: shows 3C 4C 5C 8D 8H 8S Q\n"
        ));
        let end = &steps(&game).last().unwrap()["scene"]["seats"];
        [end[0]["worths"].clone(), end[1]["worths"].clone()]
    };
    // A queen earns 10 as the closing card, and costs 2 as a loose one.
    assert_eq!(
        worths("", "bottom"),
        [json!({"Q?": "+10"}), json!({"Q?": "-2"})]
    );
    // A close from the top earns nothing for its card, and under this setting no other hand counts.
    assert_eq!(worths("top_others=zero", "top"), [json!(null), json!(null)]);
}

#[test]
fn a_file_is_written_unless_that_would_lose_something() {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["a.kartu", "a.html", "missing.kartu"].map(|name| folder.path().join(name));
    let [record, page, missing] = paths.each_ref().map(|path| path.to_str().unwrap());
    fs::write(record, CASINO).unwrap();

    assert_eq!(wasit(&["view", record, "-o", page], "").status, 0);
    assert_eq!(wasit(&["view", record, "-o", record], "").status, 2);
    assert_eq!(wasit(&["view", missing, "-o", page], "").status, 2);
    assert_eq!(fs::read_to_string(record).unwrap(), CASINO);
    assert_eq!(
        fs::read_to_string(page).unwrap(),
        stdout(&["view", record], "")
    );

    assert_eq!(
        wasit(&["view", missing, record, record, "-o", page], "").status,
        2
    );
    assert_eq!(games(&fs::read_to_string(page).unwrap()).len(), 2);
}
