use wasit::play::{Game, Live, Move};
use wasit::{Language, Verdict};

use super::{card, cards, record};
use crate::common::Dice;

const CASINO: &str = "game casino\nplayers Ani, Budi\nround\ndealer Budi\ntable 3H 4C 9D KS\n";
const BANTING: &str = "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 7H\n";

fn live(text: &str) -> Live {
    Live::new(&record(text)).unwrap()
}

#[test]
fn a_hidden_card_is_known_once_it_is_played() {
    let mut game = live(CASINO);
    assert_eq!(
        (game.to_move(), game.hidden_cards(0), game.legal_moves(9)),
        (Some(0), 4, vec![])
    );
    game.play(Move::Take(card("7S"), cards("3H 4C"))).unwrap();
    assert_eq!((game.to_move(), game.hidden_cards(0)), (Some(1), 3));
    assert_eq!(game.table(), [card("9D"), card("KS")]);
    assert!(game.record().ends_with("Ani: 7S takes 3H+4C\n"));
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut game = live(CASINO);
    let before = game.record().to_owned();
    let wrong = Move::Take(card("8S"), cards("3H 4C"));
    assert_eq!(game.why_not(wrong).unwrap().code(), "casino::sum_mismatch");
    let refusal = game.play(wrong).unwrap_err();
    assert_eq!(
        refusal.diagnostics(Language::Indonesian)[0].code(),
        "casino::sum_mismatch"
    );
    for line in [
        "Budi: 2S trails",
        "Ani: 2S trials",
        "game casino",
        "Ani: 3H trails",
    ] {
        assert!(game.write(line).is_err(), "{line}");
    }
    assert!(game.play(Move::Draw).is_err());
    assert_eq!(game.record(), before);
    assert!(!game.undo());
}

#[test]
fn a_broken_rule_can_be_written_down_and_taken_back() {
    let mut game = live(CASINO);
    game.write_anyway("Ani: 8S takes 3H+4C").unwrap();
    assert_eq!(game.report().verdict(), Verdict::Illegal);
    assert!(game.write_anyway("Budi: @@@").is_err());
    game.write("Budi: 9H takes 9D").unwrap();
    assert!(game.undo() && game.undo() && !game.undo());
    assert_eq!(game.record(), live(CASINO).record());
}

#[test]
fn a_banting_turn_goes_clause_by_clause() {
    let mut game = live(BANTING);
    assert_eq!(game.legal_moves(9), [Move::Draw]);
    assert!(game.why_not(Move::TakeFromRow(card("2C"))).is_some());
    game.play(Move::Draw).unwrap();
    assert_eq!((game.to_move(), game.hidden_cards(0)), (Some(0), 8));
    assert!(game.why_not(Move::Draw).is_some());
    game.play(Move::Discard(card("2C"))).unwrap();
    assert_eq!((game.to_move(), game.table()), (Some(1), vec![card("2C")]));
}

#[test]
fn a_malformed_record_is_refused_with_its_line() {
    let error =
        Live::new(&record("game casino\nplayers Ani, Budi\nround\ntable 3X\n")).unwrap_err();
    assert!(error.to_string().starts_with("line 4: "), "{error}");
}

#[test]
fn a_game_taken_up_from_its_json_has_the_same_moves_and_each_can_be_played() {
    let (casino, banting) = (["Ani", "Budi"], ["Ani", "Budi", "Citra", "Dewi"]);
    for seed in 0..4 {
        let mut dice = Dice::new(seed.into());
        for mut game in [
            Game::casino(&casino, "", seed),
            Game::banting(&banting, "", seed),
        ]
        .map(Result::unwrap)
        {
            game.deal();
            for _ in 0..12 {
                let moves = game.legal_moves(30);
                let json = wasit::check(game.record())[0].record_json().unwrap();
                let taken_up = live(&json);
                assert_eq!(
                    (taken_up.to_move(), &taken_up.legal_moves(30)),
                    (game.to_move(), &moves)
                );
                let made = dice.pick(&moves);
                assert_eq!(
                    taken_up.why_not(made).map(|it| it.to_string()),
                    None,
                    "{json}"
                );
                game.apply(made).unwrap();
            }
        }
    }
}

#[test]
fn moves_and_lines_in_any_spelling_can_be_mixed() {
    let mut game = live("game casino\nplayers Ani, Budi\nround\n");
    game.write("meja 3♥ 4 keriting 9 wajik K sekop").unwrap();
    let start = game.clone();
    game.play(Move::Trail(card("AS"))).unwrap();
    assert!(game.undo());
    assert_eq!(game.record(), start.record());

    let mut game = live("game casino\nplayers Ani, Budi\nrules trail=always\nround\n");
    game.write("meja 3 hati 4 keriting 9 wajik K sekop")
        .unwrap();
    game.write("Ani: pegang as hati, 2 hati, 6 wajik, 8 wajik")
        .unwrap();
    game.write("Ani: A buang").unwrap();
    game.play(Move::Trail(card("8H"))).unwrap();
    assert!(game.table().contains(&card("AH")));
}

#[test]
fn earlier_rounds_that_are_not_replayed_have_the_result_of_a_fresh_check() {
    let same_as_afresh = |game: &Live| {
        let afresh = wasit::read("<live>", game.record())[0].check();
        assert_eq!(game.report().to_string(), afresh.to_string());
    };
    let rounds = "Ani: 8S takes 3H+4C\nBudi: 9H takes 9D\n...\nscore Ani 7, Budi 4\nround\nscore Ani 2, Budi 9\nround\ntable 2C 3C 4C 5C";
    let mut game = live(CASINO);
    for line in rounds.lines() {
        game.write_anyway(line).unwrap();
        same_as_afresh(&game);
    }
    // Back into the first round, which then goes another way.
    while game.undo() {
        same_as_afresh(&game);
    }
    for line in rounds.replace("8S", "7S").lines() {
        game.write(line).unwrap();
        same_as_afresh(&game);
    }
    assert_eq!(game.report().totals(), [Some(9), Some(13)]);
}
