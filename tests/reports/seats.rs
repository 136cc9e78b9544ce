//! Evenings in which people leave, sit down, take over a seat, or stop short of the target.

use serde_json::json;
use wasit::play::Live;
use wasit::{Action, Language, Report, Severity};

use crate::common::{read, wasit};

const FIVE: &str = "game banting\nplayers Ani, Budi, Citra, Dewi, Eko\n";
const THREE: &str = "game casino\nplayers Ani, Budi, Citra\n";

fn report(header: &str, rounds: &str) -> Report {
    wasit::check(format!("{header}{}\n", rounds.replace(" / ", "\n"))).remove(0)
}

/// The code and the message of each error and warning.
fn faults(report: &Report) -> Vec<String> {
    let all = report.diagnostics(Language::English);
    let faults = all.iter().filter(|it| it.severity() != Severity::Advice);
    faults
        .map(|it| format!("{}: {}", it.code(), it.message()))
        .collect()
}

fn assert_result(header: &str, rounds: &str, totals: &[i64], winner: Option<&str>) {
    let typed = report(header, rounds);
    assert_eq!(faults(&typed), [""; 0], "{rounds}");
    let totals: Vec<Option<i64>> = totals.iter().copied().map(Some).collect();
    let kartu = typed.record_kartu().unwrap();
    for text in [&kartu, &typed.record_json().unwrap()] {
        let again = wasit::check(text).remove(0);
        assert_eq!(
            (again.totals(), again.winner()),
            (&totals[..], winner),
            "{text}"
        );
    }
    assert_eq!(
        (typed.totals(), typed.winner()),
        (&totals[..], winner),
        "{rounds}"
    );
    assert_eq!(wasit::check(&kartu)[0].record_kartu().unwrap(), kartu);
}

#[test]
fn whoever_is_away_neither_knocks_out_nor_is_knocked_out() {
    // Eko's 50 passes Citra's 20 while she is away. When she is back, her 2 passes nobody.
    let rounds = "round / seated Ani, Budi, Citra, Dewi / score Ani -1, Budi -3, Citra 20, Dewi -2 / \
        round / seated Ani, Budi, Eko, Dewi / score Ani -1, Budi -1, Eko 50, Dewi -1 / \
        round / seated Citra, Budi, Eko, Dewi / score Citra 2, Budi 0, Eko -1, Dewi 0 / \
        total Ani -2, Citra 22, Eko 49";
    assert_result(FIVE, rounds, &[-2, -4, 22, -3, 49], Some("Eko"));
    // Ani falls from 12 to 2, below Citra's 5. Citra is away, and so has not overtaken her.
    let rounds = "seated Ani, Budi, Citra, Dewi / round / score Ani 12, Budi -3, Citra 5, Dewi -2 / \
        round / seated Ani, Budi, Eko, Dewi / score Ani -10, Budi -1, Eko -4, Dewi -1";
    assert_result(FIVE, rounds, &[2, -4, 5, -3, -4], Some("Citra"));
}

#[test]
fn a_change_may_stand_above_or_below_its_round_line_in_any_spelling() {
    let first = "round / seated Ani, Budi / score Ani 6, Budi 4";
    for second in [
        "round / seated Citra, Ani / score Citra 7, Ani 3",
        "seated Citra, Ani / round / score 7 3",
        "ronde 2 / duduk: citra dan ani. / skor 3 0 7",
        "round / dealer Ani / Duduk C A / score Ani 3, Budi 0, Citra 7",
    ] {
        assert_result(THREE, &format!("{first} / {second}"), &[9, 4, 7], None);
    }
    let rows = "duduk Ani, Budi / skor 6 4 / duduk Citra, Ani / skor 7 3";
    assert_result(THREE, rows, &[9, 4, 7], None);
}

#[test]
fn a_replacement_takes_the_seat_and_the_total() {
    for change in [
        "round / Citra: replaces Budi",
        "Citra ganti Budi / round",
        "round / seated Ani, Citra / Citra: replaces Budi",
        "round / Citra: menggantikan budi / duduk Citra, Ani",
    ] {
        let rounds = format!("round / score Ani 2, Budi 9 / {change} / score Ani 0, Citra 12");
        let header = if change.starts_with("round / seated") {
            &format!("{THREE}seated Ani, Budi\n")
        } else {
            THREE
        };
        assert_result(header, &rounds, &[2, 0, 21], Some("Citra"));
    }
}

#[test]
fn only_those_who_have_played_and_still_have_their_total_can_win() {
    let losses = "round / seated Ani, Budi, Citra, Dewi / score Ani -4, Budi -3, Citra -9, Dewi -5";
    assert_result(FIVE, losses, &[-4, -3, -9, -5, 0], Some("Budi"));
    let rounds = format!(
        "{losses} / round / Eko: replaces Budi / score Ani -1, Eko -1, Citra -1, Dewi -1 / end"
    );
    assert_result(FIVE, &rounds, &[-5, 0, -10, -6, -4], Some("Eko"));
}

#[test]
fn end_makes_a_sole_leader_the_winner() {
    let header = "game casino\nplayers Ani, Budi\n";
    assert_result(
        header,
        "round / score 6 4 / end / winner Ani",
        &[6, 4],
        Some("Ani"),
    );
    assert_result(header, "round / score 5 5 / selesai", &[5, 5], None);
    // A round that is broken off counts for nothing.
    let rounds = "round / score 4 6 / round / table 2H 4D 8C JS / Ani: 8H takes 8C / end";
    assert_result(header, rounds, &[4, 6], Some("Budi"));
    let pairs = "game casino\nplayers Ani, Budi, Citra, Dewi\nrules teams=pairs\n";
    assert_result(
        pairs,
        "round / score Ani 4, Budi 6 / end / winner Dewi",
        &[4, 6, 4, 6],
        Some("Dewi"),
    );
}

#[test]
fn partners_who_have_not_always_played_together_keep_their_own_totals() {
    let header = "game casino\nplayers Ani, Budi, Citra, Dewi, Eko\nrules teams=pairs target=16\n";
    let rounds = "round / seated Ani, Budi, Citra, Dewi / score Ani 9, Budi 1 / \
        round / seated Eko, Budi, Citra, Dewi / score Eko 8, Budi 2 / total Eko 8, Citra 17";
    // Citra's 17 reaches the target for her side.
    assert_result(header, rounds, &[9, 3, 17, 3, 8], Some("Eko"));
}

#[test]
fn each_mistake_in_the_seats_is_named() {
    let played = "round / seated Ani, Budi / score Ani 6, Budi 4";
    for (rounds, fault) in [
        (format!("{played} / end / round / score 5 5"), "record::game_over: play goes on after `end`"),
        (format!("{played} / round / table 2H 4D 8C JS / end / Ani: 8H takes 8C"), "record::game_over: play goes on after `end`"),
        (format!("{played} / round / score Ani 6, Citra 4"), "record::not_seated: Citra is not at the table here"),
        (format!("{played} / Ani: replaces Budi"), "record::players: Ani has a seat already, and cannot take over another"),
        (format!("{played} / seated Citra"), "record::players: this game is for 2 to 4 players, and this line seats 1"),
        (format!("{played} / seated Ani, ani"), "record::players: a player is named twice: `ani`"),
        (format!("{played} / Zul: replaces Budi"), "record::unknown_player: `Zul` is not one of the players"),
        (format!("{played} / total Citra 3"), "record::total_mismatch: Citra's total is 0, not 3"),
        (format!("{played} / end / winner Citra"), "record::winner_mismatch: the winner is Ani, not Citra"),
        (format!("{played} / players Ani, Budi"), "record::misplaced_line: the players are named once, above the first round"),
        (
            "round / seated Ani, Budi / table 2H 4D 8C JS / Ani: 8H takes 8C / Citra: replaces Budi / Citra: 2C takes 2H".to_owned(),
            "record::misplaced_line: the seats change in the middle of a round",
        ),
    ] {
        assert_eq!(faults(&report(THREE, &rounds)), [fault], "{rounds}");
    }
    let unseated = faults(&report(
        FIVE.replace("banting", "casino").as_str(),
        "round / score Ani 6, Budi 4",
    ));
    assert_eq!(
        unseated,
        ["record::players: this game is for 2 to 4 players, and the record has 5 players"]
    );
}

#[test]
fn json_leaves_those_away_out_of_the_points_and_keeps_their_totals() {
    let file = "fixtures/stored/version-1-seats.kartu";
    let round = &wasit(&["score", "--format", "jsonl", file], "").objects()[0]["rounds"][1];
    assert_eq!(
        round["points"],
        json!({"Ani": 1, "Budi": 4, "Eko": 50, "Dewi": -6})
    );
    assert_eq!(
        round["totals"],
        json!({"Ani": 0, "Budi": 1, "Citra": 20, "Dewi": -4, "Eko": 50, "Fani": 0})
    );
    assert_eq!(
        round["knockouts"],
        json!([{"player": "Ani", "by": ["Eko"], "lost": 11}])
    );
}

#[test]
fn the_library_names_players_by_their_place_in_the_list() {
    let record = &wasit::read("seats", read("fixtures/stored/version-1-seats.kartu"))[0];
    let third = &record.rounds()[2];
    assert_eq!(third.seated, [0, 1, 5, 3]);
    assert_eq!(
        (third.events[0].player, &third.events[0].action),
        (Some(5), &Action::Replaces(4))
    );
    let second = &record.check().rounds()[1];
    assert_eq!(second.points, [1, 4, 0, -6, 50, 0].map(Some));
    assert_eq!(
        (second.knockouts[0].seat, &second.knockouts[0].by[..]),
        (0, &[4][..])
    );

    let mut game = Live::new(&wasit::read("live", THREE)[0]).unwrap();
    for line in [
        "round",
        "seated Citra, Ani",
        "table 2H 4D 8C JS",
        "Citra: holds 8H 2C 3C 9S",
    ] {
        game.write(line).unwrap();
    }
    assert_eq!(
        (game.to_move(), game.hand(2).len(), game.hidden_cards(1)),
        (Some(2), 4, 0)
    );
    game.play(wasit::play::Move::Take(
        "8H".parse().unwrap(),
        "8C".parse().unwrap(),
    ))
    .unwrap();
    assert!(game.record().ends_with("Citra: 8H takes 8C\n"));
}

#[test]
fn standings_count_the_rounds_that_each_played_and_can_be_sorted() {
    let file = "fixtures/stored/version-1-seats.kartu";
    let rows = |sort: &str| -> Vec<String> {
        let ran = wasit(
            &[
                "standings",
                "--game",
                "banting",
                "--format",
                "jsonl",
                "--sort",
                sort,
                file,
            ],
            "",
        );
        let row = |it: &serde_json::Value| {
            format!(
                "{} {} {} {}",
                it["player"].as_str().unwrap(),
                it["rounds"],
                it["wins"],
                it["points"]
            )
        };
        ran.objects().iter().map(row).collect()
    };
    let by_points = ["Eko 1 0 50", "Citra 1 0 20", "Ani 3 0 18"];
    assert_eq!(rows("points")[..3], by_points);
    assert_eq!(rows("wins")[..2], ["Fani 1 1 -5", "Eko 1 0 50"]);
}

#[test]
fn a_save_from_before_someone_came_is_the_same_game() {
    let first = "date 2026-05-01\nround\nscore Ani 6, Budi 4\n";
    let text = format!(
        "game casino\nplayers Ani, Budi\n{first}{THREE}{first}round\nCitra: replaces Budi\nscore 5 5\n"
    );
    assert!(
        wasit(&["standings", "-"], &text)
            .error
            .ends_with("1 game counted, 1 left out\n")
    );
}

#[test]
fn an_empty_cell_is_someone_who_sat_out_if_there_are_more_names_than_seats() {
    let sheet = "Remi,,,,,,\nRonde,Ani,Budi,Citra,Dewi,Eko,Fani\n1,10,-3,20,2,,\n2,1,4,,-6,50,\n3,7,-2,-,3,,-5\n";
    for last in ["", "Total,7,-1,20,-1,50,-5\n", ",7,-1,20,-1,50,-5\n"] {
        let report = wasit::check(format!("{sheet}{last}")).remove(0);
        assert_eq!(faults(&report), [""; 0]);
        assert_eq!(report.totals(), [7, -1, 20, -1, 50, -5].map(Some), "{last}");
        assert_eq!(report.rounds()[1].seated, [0, 1, 4, 3]);
    }
    // With four names, an empty cell is a score that nobody wrote down.
    let four =
        wasit::check("Remi,,,,\nRonde,Ani,Budi,Citra,Dewi\n1,10,-3,20,2\n2,1,4,,-6\n").remove(0);
    assert_eq!(four.totals()[2], None);
}

#[test]
fn notes_may_change_the_seats_and_end_the_game() {
    let notes = "Kasino\nPemain: Ani, Budi, Eko\n\nRonde 1: Ani 6, Budi 4\nEko ganti Budi\nRonde 2: Ani 2, Eko 8\nselesai\n";
    let report = wasit::check(notes).remove(0);
    assert_eq!(faults(&report), [""; 0]);
    assert_eq!(
        (report.totals(), report.winner()),
        (&[8, 0, 12].map(Some)[..], Some("Eko"))
    );
    // Written under every round, the word is about the round.
    let notes = "Kasino\nRonde 1: Ani 6, Budi 4\nselesai\nRonde 2: Ani 2, Budi 8\nselesai\n";
    let report = wasit::check(notes).remove(0);
    assert_eq!((faults(&report), report.winner()), (vec![], None));
}

#[test]
fn a_takeover_is_read_however_it_is_told_and_whether_or_not_the_newcomer_is_listed() {
    let (first, second) = (
        "Ani 10, Budi 5, Citra 20, Dewi -3",
        "Ani 3, Budi 2, Eko 14, Dewi -3",
    );
    let lines = |points: &str| points.replace(", ", "\n");
    let rounds = [
        format!("R1: {first}\nEko ganti Citra\nR2: {second}"),
        format!("R1: {first}\nCitra diganti Eko\nR2: {second}"),
        format!("R1: {first}\nCitra pulang, Citra digantikan oleh Eko\nR2: {second}"),
        format!("Round 1: {first}\nCitra is replaced by Eko\nRound 2: {second}"),
        format!(
            "Ronde 1\n{}\n\nRonde 2 (Eko ganti Citra)\n{}",
            lines(first),
            lines(second)
        ),
    ];
    let lists = [
        "",
        "Pemain: Ani, Budi, Citra, Dewi\n",
        "Pemain: Ani, Budi, Citra, Dewi, Eko\n",
    ];
    let notes = lists
        .iter()
        .flat_map(|list| rounds.iter().map(move |it| format!("Remi\n{list}{it}\n")));
    let sheet = "Remi,,,,,,\nRonde,Ani,Budi,Citra,Dewi,Eko,Catatan\n1,10,5,20,-3,,\n2,3,2,,-3,14,Eko ganti Citra\n";
    for text in notes.chain([sheet.to_owned()]) {
        let report = wasit::check(&text).remove(0);
        assert_eq!(faults(&report), [""; 0], "{text}");
        assert_eq!(report.totals(), [13, 7, 0, -6, 34].map(Some), "{text}");
    }
}

#[test]
fn a_newcomer_s_points_are_never_dropped() {
    let notes = "Kasino\nR1: Ani 7, Budi 4\nR2: Ani 6, Budi 5\nR3: Ani 3, Eko 8\nR4: Ani 4, Eko 6\nR5: Ani 0, Budi 9\n";
    let report = wasit::check(notes).remove(0);
    assert_eq!(
        (faults(&report), report.totals()),
        (vec![], &[20, 18, 14].map(Some)[..])
    );
    // A name that is seen only once may be a nickname.
    let once =
        wasit::check("Kasino\nR1: Ani 7, Budi 4\nR2: Ani 6, Budi 5\nR3: Ani 3, Eko 8\n").remove(0);
    assert!(faults(&once)[0].contains("no points and no cards for Budi"));
    let five = "Remi\nR1: Ani 10, Budi 5, Citra 20, Dewi -3\nR2: Ani 3, Budi 2, Citra 4, Dewi -3, Eko 14\n";
    assert!(faults(&wasit::check(five)[0])[0].starts_with("record::players"));
}

#[test]
fn in_a_sheet_a_newcomer_takes_the_free_seat_and_so_its_partner() {
    let sheet = "Casino,,,,,\nRound,Ani,Budi,Citra,Dewi,Eko\n1,7,4,7,4,\n2,3,8,,8,3\n";
    let report = wasit::read("", sheet)[0].check_with("teams=pairs").unwrap();
    assert_eq!(
        (faults(&report), report.totals()),
        (vec![], &[10, 12, 7, 12, 3].map(Some)[..])
    );
}

#[test]
fn a_chat_s_last_word_may_end_the_game() {
    let messages = [
        "kasino yuk",
        "ronde 1 Ani 7, Budi 4",
        "ronde 2 Ani 3, Budi 8",
        "selesai",
    ];
    let chat = messages
        .map(|it| format!("02/01/27 20.01 - Ani: {it}\n"))
        .concat();
    assert_eq!(wasit::check(chat)[0].winner(), Some("Budi"));
}

#[test]
fn the_sheet_tells_of_every_total_that_a_takeover_moves() {
    let first = "round / seated Ani, Budi / score 4 7 / round";
    let unfinished = report(
        THREE,
        &format!("{first} / Citra: replaces Budi / table 2H 4D 8C JS / end"),
    );
    assert!(
        unfinished
            .to_string()
            .contains("Citra has taken over Budi's seat and total. Winner: Citra")
    );
    let back = report(
        THREE,
        &format!(
            "{first} / seated Ani, Citra / score 5 5 / round / Budi: replaces Citra / score 5 5"
        ),
    );
    assert!(
        back.to_string()
            .contains("and gives up their own total of 7")
    );
}

#[test]
fn a_newcomer_may_tell_of_the_takeover_in_a_chat() {
    for told in ["gw gantiin Budi", "ganti Budi", "Eko ganti Budi"] {
        let messages = [
            "Ani: kasino yuk",
            "Ani: ronde 1 gw 7",
            "Budi: 4",
            &format!("Eko: {told}"),
            "Ani: ronde 2 gw 3",
            "Eko: 8",
        ];
        let report = wasit::check(
            messages
                .map(|it| format!("02/01/27 20.01 - {it}\n"))
                .concat(),
        )
        .remove(0);
        assert_eq!(
            (faults(&report), report.totals()),
            (vec![], &[10, 0, 12].map(Some)[..]),
            "{told}"
        );
    }
}

#[test]
fn above_the_first_seated_line_of_notes_those_with_points_have_played() {
    let notes = "Kasino\nR1: Ani 7, Budi 4\nduduk Ani, Eko\nR2: Ani 3, Eko 8\n";
    let report = wasit::check(notes).remove(0);
    assert_eq!(
        (faults(&report), report.totals()),
        (vec![], &[10, 4, 8].map(Some)[..])
    );
}

#[test]
fn a_name_in_notes_keeps_its_accents_however_they_are_stored() {
    let notes = "Kasino\nPemain: Zoe\u{308} Re\u{301}ne\u{301}e, Budi\nR1: Zoë 7, Budi 4\n";
    let report = wasit::check(notes).remove(0);
    assert_eq!(
        (&*report.players()[0], report.totals()),
        ("Zoë Rénée", &[7, 4].map(Some)[..])
    );
}
