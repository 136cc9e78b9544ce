//! Who is who, what is left out, and the forms of the standings.

use unicode_width::UnicodeWidthStr;

use super::{MAY, one_round, row, standings};
use crate::common::{read, simulated, wasit};

#[test]
fn a_record_that_is_there_twice_counts_once_in_any_form() {
    let files = [
        "season/may.kartu",
        "typed/remi.kartu",
        "typed/kasino.kartu",
        "games/casino.kartu",
        "kept/notes.txt",
        "kept/chat.txt",
        "kept/table.csv",
    ];
    for file in files {
        let text = read(format!("fixtures/{file}"));
        let json = wasit(&["convert", "--format", "jsonl"], &text).out;
        let indonesian = wasit(
            &["fmt", "--keywords", "id"],
            &wasit(&["convert", "--to", "kartu"], &json).out,
        )
        .out;
        let folder = tempfile::tempdir().unwrap();
        let copies = [
            ("a.txt", text.clone()),
            ("b.jsonl", json),
            (
                "c.kartu",
                format!("# copy\n{indonesian}").replace('\n', "\r\n"),
            ),
        ];
        let paths = copies.map(|(name, text)| {
            std::fs::write(folder.path().join(name), text).unwrap();
            folder.path().join(name).display().to_string()
        });
        let (once, thrice) = (
            standings(&[], &text),
            standings(&paths.each_ref().map(String::as_str), ""),
        );
        assert!(!once.out.is_empty());
        assert_eq!(thrice.out, once.out, "{file}");
        assert!(
            thrice
                .error
                .contains("b.jsonl:1: left out: it repeats an earlier record"),
            "{thrice:?}"
        );
    }
}

#[test]
fn what_is_left_out_or_counted_in_part_is_said() {
    let text = [
        "game casino\nplayers Ani, Budi\nround\nscore Ani 8, Budi 3\n\n",
        "game casino\nplayers Ani, Budi\nround\nscroe Ani 8, Budi 3\n\n",
        "game casino\nplayers Ani, Budi\n\n",
        "game casino\nplayers Ani, Ana\nround\nscore Ani 8, Ana 3\n\n",
        "game banting\nplayers Ani, Budi, Citra, Dewi\nround\nscore Ani 8, Budi 3, Citra 1\n\n",
        "game banting\nplayers Ani, Budi, Citra, Dewi\nround\nscore Ani 1, Budi 3, Citra 1, Dewi 0\nwinner Ani\n",
    ];
    let ran = standings(&["--alias", "Ana=Ani"], &text.concat());
    let expected = "\
<stdin>:6: left out: it is malformed; `wasit check` shows where
<stdin>:11: left out: no round of it has ended
<stdin>:14: left out: --alias joins two of its players
1 game with errors: counted as the referee scores them; `--verdict legal,unverified` leaves them out
1 unfinished game: counted, but without a winner or a rating
1 round with unknown points: these add nothing, and an unknown total is not rated
--alias: no game that is counted has a player called ana
3 games counted, 3 left out
";
    assert_eq!((ran.status, ran.error.as_str()), (1, expected));
    let unfinished = row(&ran, "Ani");
    assert_eq!(
        [
            &unfinished["games"],
            &unfinished["wins"],
            &unfinished["points"]
        ],
        [1, 0, 8]
    );
    assert!(unfinished["rating"].is_null() && unfinished["closes"].is_null());
    assert_eq!(
        standings(&["--verdict", "legal,unverified"], &text.concat()).status,
        0
    );
}

#[test]
fn the_status_says_if_nothing_was_counted_or_a_file_is_missing() {
    let ran = standings(&["--player", "Dwei"], MAY);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.error.contains("did you mean Dewi?"), "{ran:?}");
    assert_eq!(standings(&["-", "missing.kartu"], MAY).status, 2);
    assert_eq!(wasit(&["standings", "--format", "json"], "").out, "[]\n");
}

#[test]
fn near_names_are_pointed_out_unless_they_have_met() {
    let are_twins = |one: &str, other: &str| {
        let text = one_round(1, &[(one, 1), ("Zul", 0)]) + &one_round(2, &[(other, 1), ("Zul", 0)]);
        let ran = standings(&[], &text);
        assert_eq!(ran.objects().len(), 3, "{ran:?}");
        ran.error.contains("may be one player")
    };
    let twins = [
        ("Pak Budi", "Budi"),
        ("Mas Eko", "Pak Eko"),
        ("René", "Rene"),
        ("Dewi", "Dwei"),
        ("Citra", "Chitra"),
        ("Siti", "Sity"),
        ("Budi", "Budi Santoso"),
        ("Nur Aini", "Nuraini"),
        ("Ma'ruf", "Maruf"),
    ];
    for (one, other) in twins {
        assert!(are_twins(one, other), "{one}, {other}");
    }
    for (one, other) in [
        ("Budi", "Rudi"),
        ("Bot1", "Bot2"),
        ("Pak Tono", "Pak Umar"),
        ("Al", "Ab"),
    ] {
        assert!(!are_twins(one, other), "{one}, {other}");
    }
    let at_one_table = one_round(1, &[("Ani", 1), ("Andi", 0)]);
    assert_eq!(standings(&[], &at_one_table).error, "1 game counted\n");
}

#[test]
fn aliases_join_in_chains_lists_and_circles() {
    let games = ["ANI", "Anie", "Bu Ani", "ani"].iter().enumerate();
    let text: String = games
        .map(|(at, name)| one_round(at, &[(name, 1), ("Zul", 0)]))
        .collect();
    let flags: [&[&str]; 3] = [
        &["Anie,bu ani=Ani"],
        &["Bu Ani=Anie", "Anie=Ani"],
        &["Anie=Ani", "Ani=Anie", "Bu Ani=anie"],
    ];
    for aliases in flags {
        let flags: Vec<&str> = aliases.iter().flat_map(|it| ["--alias", it]).collect();
        assert_eq!(
            row(&standings(&flags, &text), "Ani")["games"],
            4,
            "{aliases:?}"
        );
    }
}

#[test]
fn head_to_head_counts_the_games_of_both_as_opponents() {
    let ran = standings(&["--versus", "ani, Budi", "--alias", "Pak Budi=Budi"], MAY);
    let ahead = |player| {
        [
            row(&ran, player)["ahead"].clone(),
            row(&ran, player)["level"].clone(),
        ]
    };
    assert_eq!(
        (
            ran.objects().len(),
            ahead("Ani") == [1, 0],
            ahead("Budi") == [2, 0]
        ),
        (2, true, true)
    );
    let tied = row(&standings(&["--versus", "Citra,Eko"], MAY), "Citra");
    assert_eq!([&tied["games"], &tied["ahead"], &tied["level"]], [1, 0, 1]);

    let pairs = simulated("casino", 1, 4, "teams=pairs", 1).concat();
    assert!(
        standings(&["--versus", "Ani,Citra"], &pairs)
            .error
            .contains("partners")
    );
    assert_eq!(
        standings(&["--versus", "Ani,Budi"], &pairs).objects().len(),
        2
    );
}

#[test]
fn the_summary_fits_a_phone_and_csv_holds_no_formula() {
    let long = [
        "Muhammad Abdurrahman Satu",
        "Muhammad Abdurrahman Dua",
        "=SUM(A1)",
        "李小龙李小龙李小龙",
    ];
    let text = one_round(1, &long.map(|name| (name, 1))) + MAY;
    for language in ["en", "id"] {
        let summary = wasit(
            &["standings", "--format", "summary", "--lang", language],
            &text,
        )
        .out;
        assert!(
            summary.lines().count() > 10 && summary.lines().all(|it| it.width() <= 32),
            "{summary}"
        );
    }
    let csv = wasit(&["standings", "--excel", "--delimiter", ";"], &text).out;
    assert!(csv.starts_with("\u{feff}game;player;games;wins;rounds;points;knockouts;knocked_out;closes;sweeps;rating;rating_error;group\r\n"));
    assert!(
        csv.contains("\r\nbanting;'=SUM(A1);1;0;1;1;0;0;0;;1500;"),
        "{csv}"
    );
}
