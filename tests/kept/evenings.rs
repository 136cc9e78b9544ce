//! Made-up evenings in everyday words. Models wrote them from the bare facts of simulated games,
//! with no sight of wasit, and `totals.json` has the totals of those games as they were played.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::common::{json, read, wasit};

/// Writers do not keep a name's capital, and may put `Pak` or `Bu` before it.
fn by_name(totals: &Value) -> BTreeMap<String, &Value> {
    let own_name = |name: &str| name.rsplit(' ').next().unwrap().to_lowercase();
    let totals = totals.as_object().unwrap().iter();
    totals
        .map(|(name, total)| (own_name(name), total))
        .collect()
}

#[test]
fn each_evening_gives_the_totals_of_its_game_and_so_does_its_clean_record() {
    let expected = json(&read("tests/kept/evenings/totals.json"));
    for (name, games) in expected.as_object().unwrap() {
        let path = format!("tests/kept/evenings/{name}");
        let clean = wasit(&["convert", "--to", "kartu", &path], "").out;
        for (file, input) in [(&*path, ""), ("-", &*clean)] {
            let ran = wasit(&["score", "--format", "jsonl", file], input);
            assert_eq!(ran.status, 0, "{name}\n{}", ran.error);
            let scores = ran.objects();
            assert_eq!(
                scores
                    .iter()
                    .map(|it| by_name(&it["totals"]))
                    .collect::<Vec<_>>(),
                games
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(by_name)
                    .collect::<Vec<_>>(),
                "{name}"
            );
        }
    }
}

const HANDS: &str = "Remi, joker 2
Ani: 4 5 6 hati, sisa 9 9 J K
Budi: 7 7 7, sisa 3 8 10 Q
Citra: 4 5 6 7 sekop, K K K, nutup bawah 3 hati
Dewi: sisa 3 4 5 8 8 J Q
";

#[test]
fn a_fed_ceki_reaches_its_player_or_is_an_error() {
    // His set gives 3, his loose cards cost 5, and feeding the ceki costs 25.
    for (words, budi) in [
        ("ga ada yg kena ceki", Some(-2)),
        ("Citra udah ceki dari tadi", Some(-2)),
        ("Budi kena ceki", Some(-27)),
        ("jangan lupa Budi kena ceki", Some(-27)),
        ("Citra dikasih ceki sama Budi", Some(-27)),
        ("cekinya dari Budi", Some(-27)),
        ("ga nyangka Budi kena ceki", None),
        ("Citra nutup bawah pakai buangan Budi", None),
        ("Ani apa Budi tuh tadi ceki", None),
    ] {
        let report = &wasit::check(format!("{HANDS}\n{words}\n"))[0];
        assert_eq!(report.totals()[1], budi, "{words}\n{report}");
    }
}

#[test]
fn a_sweep_reaches_its_player_or_is_an_error() {
    let counts = "Kasino\nAni: 30 kartu, 8 sekop, 3 as, casino besar\n\
                  Budi: 22 kartu, 5 sekop, 1 as, casino kecil, ambil terakhir\n";
    // Without sweeps, Ani has 7 and Budi 3.
    let without = wasit::check(counts)[0].totals().to_vec();
    assert_eq!(without, [Some(7), Some(3)]);
    for (words, totals) in [
        ("ga ada yg nyapu", [Some(7), Some(3)]),
        ("sapu: Ani", [Some(8), Some(3)]),
        ("Budi nyapu dua kali", [Some(7), Some(5)]),
        ("Ani dan Budi nyapu sekali", [Some(8), Some(4)]),
        ("Sapuan: Ani, Budi masing-masing 2", [Some(9), Some(5)]),
        ("Budi ndak ada sapuan", [Some(7), Some(3)]),
        ("Budi sing ada sapuan", [None, None]),
        ("Budi nyapu berkali", [None, None]),
        ("kayaknya Budi sempet beneran nyapu", [None, None]),
    ] {
        let report = &wasit::check(format!("{counts}{words}\n"))[0];
        assert_eq!(report.totals(), totals, "{words}\n{report}");
    }
}

#[test]
fn remarks_beside_points_are_checked_and_reach_the_standings() {
    let notes = "Remi\nR1: Ani 100 (tutup atas), Budi -3, Citra 4, Dewi -7\n\
                 R2: Ani -2, Budi -30 (kena ceki), Citra 16 nutup bawah, Dewi 1\n";
    let rows = wasit(&["standings", "--format", "jsonl"], notes).objects();
    let closers = rows.iter().filter(|it| it["closes"] == 1);
    assert_eq!(
        closers.map(|it| &it["player"]).collect::<Vec<_>>(),
        ["Ani", "Citra"]
    );
    // No close from the top gives 40, and Citra's 4 has not been overtaken.
    for (from, to) in [("100", "40"), ("Citra 4,", "Citra 4 gugur,")] {
        assert_eq!(
            wasit(&["check"], &notes.replace(from, to)).status,
            1,
            "{to}"
        );
    }
    let in_words = "Remi\nR1: Ani tutup atas tanpa joker, Budi -3, Citra 4, Dewi -7\n";
    assert_eq!(wasit::check(in_words)[0].totals()[0], Some(100));
}

#[test]
fn a_file_name_dates_a_game_that_has_no_date() {
    let folder = tempfile::tempdir().unwrap();
    for (title, date) in [("Kasino", "2027-01-08"), ("Kasino 9/1/2027", "2027-01-09")] {
        let notes = format!("{title}\nronde 1: Ani 7, Budi 4\n");
        let path = folder.path().join("skor_20270108.txt");
        std::fs::write(&path, notes).unwrap();
        let ran = wasit(&["convert", "--to", "jsonl", path.to_str().unwrap()], "");
        assert_eq!(ran.objects()[0]["date"], date);
    }
}

/// The totals of each game, or None if there is an error.
fn totals_or_error(text: &str) -> Option<Vec<Vec<i64>>> {
    let of_one = |report: &wasit::Report| {
        let totals = report.totals().iter().map(|it| it.unwrap_or(i64::MIN));
        (!report.facts().contains("error ")).then(|| totals.collect())
    };
    wasit::check(text).iter().map(of_one).collect()
}

#[test]
fn a_word_that_may_change_a_number_is_understood_or_is_an_error() {
    for (words, dewi) in [
        ("negatif 25", Some(-25)),
        ("min dua puluh lima", Some(-25)),
        ("dapet dua belas", Some(12)),
        ("-25 buang joker", Some(-25)),
        ("denda 25", None),
        ("hangus 25", None),
        ("kurang 8", None),
        ("25-", None),
        ("25 (minus)", None),
        ("2\nDewi buang joker", None),
    ] {
        let notes =
            format!("Remi\nAni, Budi, Citra, Dewi\nAni 50, Budi 10, Citra 5, Dewi {words}\n");
        assert_eq!(
            totals_or_error(&notes),
            dewi.map(|it| vec![vec![50, 10, 5, it]]),
            "{words}"
        );
    }
}

#[test]
fn a_line_that_may_be_no_round_is_understood_or_is_an_error() {
    for (lines, expected) in [
        ("Ronde 3 Budi menang 7-4", Some(vec![vec![17, 16]])),
        ("Ronde 3 Ani kalah 7-4", Some(vec![vec![17, 16]])),
        ("Ani menang 13-9", Some(vec![vec![13, 9]])),
        ("rematch\nAni 2 Budi 9", Some(vec![vec![13, 9], vec![2, 9]])),
        ("Sabtu\nAni 2 Budi 9", Some(vec![vec![13, 9], vec![2, 9]])),
        ("Ani 13 Budi 10", None),
        ("Ani 9 Budi 2 (batal)", None),
        ("~Ani 9 Budi 2~", None),
        ("Ani 9 Budi 2\nyg barusan ga diitung ya", None),
        ("Ani 9 Budi 2\neh kebalik", None),
        ("Ani 9 Budi 2 x2", None),
        ("ronde ketiga sama lagi", None),
        ("Ani 6 + 1 sapuan, Budi 5", None),
        ("Ani needs 8 Budi needs 12", None),
    ] {
        let notes = format!("Kasino\nAni 7 Budi 4\nAni 6 Budi 5\n{lines}\n");
        assert_eq!(totals_or_error(&notes), expected, "{lines}");
    }
}
