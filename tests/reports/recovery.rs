//! What follows a mistake.

use crate::common::{json, read, simulated, wasit};

fn short(text: &str) -> Vec<String> {
    wasit(&["check", "--format", "short"], text)
        .out
        .lines()
        .map(|line| line.trim_start_matches("<stdin>:").to_owned())
        .collect()
}

#[test]
fn a_look_alike_is_named_at_the_line_that_holds_it() {
    let text = "game casino\nplayers Ani, Budi\nrules trail=free\nround\ntable 2C 3C KC QC\n\
                Ani: 6H trails\nBudi: 8S takes 8H\nAni: 6H trails\nscore 0 0\n";
    let error = json(&wasit(&["check", "--format", "json"], text).out)[0]["diagnostics"].take();
    assert_eq!(error.as_array().unwrap().len(), 1, "{error}");
    assert_eq!(
        (
            &error[0]["code"],
            &error[0]["line"],
            &error[0]["related"][0]["line"]
        ),
        (&"record::duplicate_card".into(), &6.into(), &8.into())
    );
    assert_eq!(
        (&error[0]["fix"]["replacement"], &error[0]["fix"]["certain"]),
        (&"8H".into(), &false.into())
    );
}

#[test]
fn two_separate_mistakes_in_one_round_are_both_errors() {
    let text = "game casino\nplayers Ani, Budi\nposition\ntable 2C 9D KC\nAni: holds 2S KS\nBudi: holds 9S 4H\n\
                Ani: 2S takes 2D\nBudi: 9S takes 9D\nAni: KS trails\n";
    let codes: Vec<String> = short(text)
        .iter()
        .map(|line| line.split(": ").take(2).collect::<Vec<_>>().join(" "))
        .collect();
    assert_eq!(
        codes,
        [
            "7:15 error[casino::not_on_table]",
            "9:6 error[casino::must_play]"
        ]
    );
}

#[test]
fn a_guessed_round_has_unknown_scores_and_an_illegal_one_is_scored_as_played() {
    let text = "game casino\nplayers Ani, Budi\nposition\ntable 2C 9D\nAni: holds 2S\nBudi: holds 9S\nAni: 2S takes 2C\nBudi: 9S takes 9D\n";
    assert_eq!(
        wasit::check(text.replace("takes 2C", "takes 2D"))[0].totals(),
        [None, None]
    );
    // Budi takes last and so has all four cards, with both spades and Little Casino: 1 + 1 + 1 + 1.
    assert_eq!(
        wasit::check(text.replace("takes 2C", "trails"))[0].totals(),
        [Some(0), Some(4)]
    );
}

#[test]
fn an_error_in_one_record_never_hides_the_next() {
    let game = read("fixtures/games/casino.kartu");
    for broken in [
        "game casino\n",
        "game poker\nplayers Ani, Budi\n",
        "game banting\nplayers Ani\nround\n@@@\nAni: draws\n",
    ] {
        let verdicts: Vec<_> = wasit::check(format!("{broken}\n{game}"))
            .iter()
            .map(wasit::Report::verdict)
            .collect();
        assert_eq!(
            verdicts,
            [wasit::Verdict::Malformed, wasit::Verdict::Legal],
            "{broken}"
        );
    }
}

#[test]
fn the_score_of_a_sole_repair_is_given_apart_from_the_rounds_own() {
    let text = "game casino\nplayers Ani, Budi\nposition\ntable 2D 4C 9H KC\n\
                Ani: holds 6S KS\nBudi: holds 9C 8H\n\
                Ani: 6S takes 2D+4C+9H\nBudi: 9C takes 9H\nAni: KS takes KC\nBudi: 8H trails\n";
    let round = json(&wasit::check(text)[0].score_json())["rounds"][0].take();
    assert_eq!(round["points"], json(r#"{"Ani": null, "Budi": null}"#));
    // Ani has most cards and most spades, and her last take is a sweep.
    assert_eq!(
        round["supposed"]["points"],
        json(r#"{"Ani": 4, "Budi": 0}"#)
    );
    assert_eq!(round["supposed"]["guesses"][0]["line"], 7);
}

#[test]
fn an_evening_of_showdowns_gets_one_quiet_line_and_indonesian_gets_suit_symbols() {
    let round = "ronde\njoker QH\nAni: buka 5C 6C 7C 2D 4H 9S 10D\n";
    let text = format!("permainan remi\npemain Ani, Budi, Citra, Dewi\n{round}{round}");
    let said = |command, text: &str| wasit(&[command, "--lang", "id"], text).out;
    assert_eq!(said("check", &text).trim().lines().count(), 1);
    assert!(said("score", &text).contains("5♣ 6♣ 7♣"));
    // A run of three, less four loose cards.
    let wrong = said("check", &format!("{text}skor Ani 22\n"));
    assert!(wrong.contains("seharusnya -1 (tertulis 22)"), "{wrong}");
}

#[test]
fn stray_words_in_a_move_give_one_error_on_their_line() {
    for (game, players) in [("casino", 2), ("banting", 4)] {
        for text in simulated(game, 6, players, "standard", 3) {
            let line = text.lines().position(|it| it.contains(" takes ")).unwrap() + 1;
            for stray in [" takes whatever ", " takes what ever "] {
                let mut said = short(&text.replacen(" takes ", stray, 1));
                said.retain(|it| it.contains(" error["));
                assert!(
                    said.len() == 1 && said[0].starts_with(&format!("{line}:")),
                    "{said:?}\n{text}"
                );
            }
        }
    }
}
