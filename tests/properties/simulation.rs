use wasit::play::{Game, Move};
use wasit::{Severity, Verdict};

use super::settings::{Table, every_game};
use super::{check_one, raised};
use crate::common::{Dice, json, simulated, soak};

#[test]
fn every_simulated_game_is_legal_under_any_settings() {
    for text in every_game() {
        let report = check_one(text);
        assert_eq!(report.verdict(), Verdict::Legal, "{report}\n{text}");
        assert!(
            raised(&report, Severity::Warning)
                .iter()
                .all(|it| it.1 == "banting::joker_discarded"),
            "{report}"
        );
    }
}

#[test]
fn a_player_who_picks_at_random_always_has_a_move_and_the_referee_agrees_on_the_totals() {
    let mut dice = Dice::new(2);
    for seed in 0..60 * soak() as u64 {
        let table = Table::random(&mut dice);
        let names = &["A", "B", "C", "D", "E"][..table.players];
        let mut game = if table.game == "casino" {
            Game::casino
        } else {
            Game::banting
        }(names, &table.rules, seed)
        .unwrap();
        assert!(game.deal());
        while game.to_move().is_some() {
            let moves = game.legal_moves(60);
            assert!(!moves.is_empty(), "{}", game.record());
            let (seat, made) = (game.to_move().unwrap(), dice.pick(&moves));
            game.apply(made).unwrap();
            match made {
                Move::Build(card, cards, value) => {
                    assert!(game.piles().contains(&(cards | card, value)))
                }
                Move::Meld(cards) => assert!(game.melds(seat).contains(&cards)),
                Move::Draw => match game.joker() {
                    Some(rank) => assert!(game.record().contains(&format!("joker {rank}"))),
                    None => assert!(table.rules.contains("jokers=none")),
                },
                _ => {}
            }
        }
        let report = check_one(game.record());
        assert_eq!(
            report.verdict(),
            Verdict::Legal,
            "{report}\n{}",
            game.record()
        );
        assert_eq!(
            report.totals(),
            game.totals().iter().copied().map(Some).collect::<Vec<_>>()
        );
    }
}

#[test]
fn simulated_banting_reaches_both_closes_calls_and_knock_outs() {
    let games = simulated("banting", 10, 4, "", 3);
    let sheets: String = games
        .iter()
        .map(|game| check_one(game).score_json())
        .collect();
    for sign in ["top_close", "closing_card", "fed_ceki", "\"lost\""] {
        assert!(sheets.contains(sign), "{sign}");
    }
    assert!(games.concat().contains(", ceki\n"));
}

#[test]
fn a_seed_gives_the_games_of_the_fixtures_on_every_platform() {
    for (file, game, players, seed) in [("casino", "casino", 2, 11), ("banting", "banting", 4, 19)]
    {
        let record = |text: &str| json(&check_one(text).record_json().unwrap())["rounds"].take();
        assert_eq!(
            record(&simulated(game, 1, players, "", seed)[0]),
            record(&crate::common::read(format!("fixtures/games/{file}.kartu")))
        );
    }
}

#[test]
fn a_simulated_game_reaches_its_target_where_totals_tend_to_sink() {
    for game in simulated("banting", 3, 4, "cekih", 1) {
        let report = check_one(&game);
        assert!(report.winner().is_some() && report.totals().iter().any(|&it| it >= Some(1000)));
    }
}
