//! Casual words, and evenings that have no `game` line.

use super::{assert_says, clean, run};
use crate::common::read;

const HEADER: &str = "permainan remi\npemain Sari, Pak Tono, Ibu Umi, Wawan\n";

/// The clean form of some lines of a round.
fn read_as(lines: &str) -> String {
    let record = clean("", &format!("{HEADER}ronde\njoker 2 wajik\n{lines}\n"));
    record
        .split_once("joker 2D\n")
        .unwrap()
        .1
        .trim_end()
        .to_owned()
}

#[test]
fn a_casual_evening_scores_as_worked_out_by_the_rules() {
    let report = &wasit::check(read("fixtures/kept/notes.txt"))[0];
    let points: Vec<Vec<i64>> = report
        .rounds()
        .iter()
        .map(|it| it.points.iter().flatten().copied().collect())
        .collect();
    // Round 1: 4 + 3 + 10 for a queen face down; 6 - 4; 3 - 7; 4 - 4 - 25.
    // Round 2: 3 - 6; 75 for sets with a joker; 3 + 3 - 3; 3 - 5.
    assert_eq!(points, [[17, 2, -4, -25], [-3, 75, 3, -2], [6, -4, 100, 1]]);
    // Tono passes Sari in round 2, and Umi passes her again in round 3, and Tono too.
    assert_eq!(report.totals(), [Some(0), Some(0), Some(99), Some(-26)]);
}

#[test]
fn its_clean_record_and_its_json_say_the_same() {
    let notes = read("fixtures/kept/notes.txt");
    let facts = |text: &str| wasit::check(text)[0].facts();
    let (kartu, json) = (clean("", &notes), run("convert", &notes).out);
    assert!(
        kartu.starts_with("game banting\ntitle Remi di teras Bu Umi\ndate 2027-01-02\nplayers ")
    );
    assert_eq!(facts(&kartu), facts(&notes));
    assert_eq!(facts(&json), facts(&notes));
    assert_eq!(run("convert", &kartu).out, json);
    assert_eq!(facts(&run("fmt", &notes).out), facts(&notes));
}

#[test]
fn every_way_of_writing_a_hand_gives_the_same_cards() {
    for hand in [
        "Sari: buka 8 9 10 sekop, J hati, 3 4 wajik, A keriting",
        "Sari: 8910 skp, jek ht, 34 wjk, as krt",
        "sari buka 8910s Jh 34wajik Ac",
        "Sari: sekop 8 9 10, hati J, wajik 3 4, keriting As",
        "Sari: sekop 8-9-10 hati J wajik 34 keriting A",
        "Sari: ♠8 9 10 ♥J ♦3 ♦4 ♣A",
        "*Sari:* buka 8 9 10 sekop, J hati 😭, 3 4 wajik, A keriting 🔥🔥!",
        "- _Sari_: 8 9 10 sekop, J hati, 3 4 wajik, A keriting",
    ] {
        assert_eq!(read_as(hand), "Sari: shows 8S 9S 10S JH 3D 4D AC", "{hand}");
    }
}

#[test]
fn labels_penalties_and_closes_are_kept() {
    for (typed, clean) in [
        (
            "Sari: urut 456 hati, seri KKK, sisa 9",
            "Sari: shows meld 4H 5H 6H, meld K K K, loose 9",
        ),
        (
            "Sari: turun 456 hati, sisa: 9 J K A",
            "Sari: shows meld 4H 5H 6H, loose 9 J K A",
        ),
        (
            "Sari: sisa 9 J urut 4 5 6 7 8 hati",
            "Sari: shows loose 9? J?, meld 4H 5H 6H 7H 8H",
        ),
        (
            "Sari: hati 4 5 6 K K K K, nutup atas",
            "Sari: shows 4H 5H 6H KC KD KH KS, closes top",
        ),
        (
            "Sari: 456 hati, KKK, 🃏, buang joker",
            "Sari: shows 4H 5H 6H K K K joker, threw joker",
        ),
        (
            "Sari: 4567 hati, JJJ (nutup 9 bawah)",
            "Sari: shows 4H 5H 6H 7H J J J, closes 9 bottom",
        ),
        (
            "Sari: KK joker, sisa 3 5 9 As",
            "Sari: shows K K joker, loose 3 5 9 A",
        ),
        (
            "kartu habis\nskor 1 2 3 4",
            "# kartu habis\nscore Sari 1, Pak Tono 2, Ibu Umi 3, Wawan 4",
        ),
    ] {
        assert_eq!(read_as(typed), clean);
    }
}

#[test]
fn a_player_may_be_called_as_the_table_does() {
    for (typed, name) in [
        ("Tono", "Pak Tono"),
        ("umi", "Ibu Umi"),
        ("Bu Umi", "Ibu Umi"),
        ("Mas Wawan", "Wawan"),
    ] {
        assert_eq!(read_as(&format!("{typed}: 5")), format!("score {name} 5"));
    }
    let others = "permainan kasino\npemain Pak Eko, Mas Eko\nronde\n";
    assert_says(
        "",
        &format!("{others}bandar Eko\nskor 5 6"),
        &["4:8: error[syntax::ambiguous]"],
    );
    assert_says(
        "",
        &format!("{others}bandar Bu Eko\nskor 5 6"),
        &["4:8: error[record::unknown_player]"],
    );
}

#[test]
fn what_could_be_misread_is_named() {
    for (line, start) in [
        (
            "Sari: buka 456K, 999",
            "5:12: error[syntax::ambiguous]: `456K` could be `456 K` or `456♣`",
        ),
        (
            "Sari: buka 456 hati, 999, K sekop aka",
            "5:35: error[syntax::bad_card]",
        ),
        (
            "Sari: buka 456 hati, KKK, 9 💎 J hati",
            "5:29: error[syntax::bad_card]",
        ),
        (
            "Sari: buka sekop 456 KKK 9 hati",
            "5:28: error[syntax::bad_card]",
        ),
        (
            "Sari: buka 456 hati, ~999~ KKK 9",
            "5:22: error[syntax::bad_card]",
        ),
        (
            "Sari: buka 4 5 6 hati, 7, 9 sekop, 3C JH",
            "5:24: warning[syntax::ambiguous]",
        ),
        ("skor 5 ➖3 1 2", "5:8: error[syntax::expected]"),
        (
            "Sari: 456 hati, KKKK, nutup bawah",
            "5:34: error[syntax::expected]",
        ),
        (
            "Sari: cangkul, nutup atas",
            "5:16: error[syntax::expected]: expected the card that Sari",
        ),
    ] {
        let said = super::said("", &format!("{HEADER}ronde\njoker 2 wajik\n{line}\n"));
        assert!(
            said.iter().any(|it| it.starts_with(start)),
            "{line}: {said:#?}"
        );
    }
}

#[test]
fn rounds_open_in_many_ways() {
    let expected = clean(
        "",
        &format!("{HEADER}ronde 1\nskor 1 2 3 4\nronde 2\nskor -5 6 7 8\n"),
    );
    for rounds in [
        "R1\nskor 1 2 3 4\nr2:\n-5 6 7 8",
        "1. 1 2 3 4\n2. -5 6 7 8",
        "ronde 1: 1 2 3 4\nR2: -5, 6, 7, 8",
        "ronde pertama skor 1 2 3 4\n*Ronde kedua*\nSari -5, Tono 6, Umi 7, Wawan 8",
        "ronde ke-1\nskornya 1 2 3 4\n-----\nronde dua 🎉\nskor −5 +6 7 8",
    ] {
        assert_eq!(
            clean("", &format!("{HEADER}{rounds}\n")),
            expected,
            "{rounds}"
        );
    }
    let unnumbered = expected
        .replace("round 1", "round")
        .replace("round 2", "round");
    let rows = "skor 1 2 3 4\nskor -5 6 7 8\n";
    assert_eq!(clean("", &format!("{HEADER}{rows}")), unnumbered);
}

#[test]
fn among_moves_a_bare_number_is_no_score() {
    let text = "game casino\nplayers Ani, Budi\nposition\ntable 2C\nAni: holds KS 7H\nAni: KS trails\nAni: 7\n";
    assert_says("", text, &["7:7: error[syntax::expected]"]);
}

#[test]
fn the_day_comes_first_under_indonesian_keywords() {
    let date = |lines: &str| wasit::read("", lines)[0].date().map(str::to_owned);
    for lines in [
        "tanggal 03/04/2027",
        "tgl 3-4-27",
        "Sabtu, 3 Apr 2027",
        "3/4/2027",
    ] {
        assert_eq!(
            date(&format!("{HEADER}{lines}\n")).as_deref(),
            Some("2027-04-03"),
            "{lines}"
        );
    }
    assert_says(
        "",
        &format!("{HEADER}date 03/04/2027\n"),
        &["3:6: warning[syntax::ambiguous]"],
    );
}

#[test]
fn the_game_comes_from_the_title_or_else_the_flag() {
    let evening = "Pemain: Ani, Budi\nskor 7 4\n";
    assert_says(
        "",
        evening,
        &["1:1: error[syntax::no_record]: nothing says which game this is: give `--game"],
    );
    for (flags, title) in [
        ("--game kasino", ""),
        ("", "Kasino sore\n"),
        ("--game remi", "*Permainan kasino di teras*\n"),
    ] {
        assert!(
            clean(flags, &format!("{title}{evening}")).starts_with("game casino\n"),
            "{title}"
        );
    }
    assert_says(
        "",
        "game casino danish\nplayers Ani, Budi\n",
        &["1:6: error[syntax::expected]"],
    );
}

#[test]
fn a_suit_does_not_reach_across_a_word_of_ranks_or_among_loose_cards() {
    for (typed, clean) in [
        (
            "Sari: buka 999 345 hati, K",
            "Sari: shows 9? 9? 9? 3H 4H 5H K",
        ),
        (
            "Sari: buka K 456 hati 789 10 sekop",
            "Sari: shows K? 4H 5H 6H 7S 8S 9S 10S",
        ),
        ("Sari: buka hati 456 JQK, 9", "Sari: shows 4H 5H 6H J Q K 9"),
        (
            "Sari: 345 hati, sisa 7 8 9 K sekop",
            "Sari: shows 3H 4H 5H, loose 7? 8? 9? KS",
        ),
        (
            "Tono nutup atas: 456 hati, 9999",
            "Pak Tono: closes top, shows 4H 5H 6H 9C 9D 9H 9S",
        ),
    ] {
        assert_eq!(read_as(typed), clean);
    }
}

#[test]
fn a_penalty_may_follow_on_a_line_of_its_own() {
    let hand = "Sari: 456 hati, KKK, 9 sekop";
    assert!(
        read_as(&format!("{hand}\neh Sari buang joker tadi wkwk")).ends_with("\nSari: threw joker")
    );
    let twice = format!("{HEADER}ronde\njoker 2\n{hand}, buang joker\nSari: buang joker\n");
    assert_says(
        "",
        &twice,
        &["6:7: warning[syntax::ambiguous]: this could be a second discarded joker"],
    );
    assert_eq!(super::points(&twice)[0], None);
    // 3 + 6 - 1, and 25 for each joker.
    for points in [8 - 25, 8 - 50] {
        let claimed = format!("{twice}skor Sari {points}\n");
        assert_says("", &claimed, &[]);
    }
}

#[test]
fn a_wrong_row_leaves_the_rounds_above_it_alone() {
    for wrong in ["ronde 2: 5 75 -3", "R2: 5 75 -3 x", "skor 5 75 -3"] {
        let report = &wasit::check(format!("{HEADER}ronde 1: 1 2 3 4\n{wrong}\n"))[0];
        assert_eq!(report.verdict(), wasit::Verdict::Malformed);
        assert_eq!(report.rounds()[0].points, [1, 2, 3, 4].map(Some), "{wrong}");
    }
}

#[test]
fn notes_may_hold_several_evenings() {
    let notes = "Remi Senin\nYang main: Ani, Budi, Citra dan Dewi\nBabak 1: 1 / 2 / min 3 / 4\nskor 1 1 1 1\n\n\
                 Selasa\npemain Eko, Ani, Budi & Citra\nHasil ronde 1: Eko 5, Ani min 6, Budi 7, Citra 8\n";
    let totals: Vec<_> = wasit::check(notes)
        .iter()
        .map(|it| it.totals().to_vec())
        .collect();
    assert_eq!(totals, [[2, 3, -2, 5].map(Some), [5, -6, 7, 8].map(Some)]);
}

#[test]
fn rounds_without_players_are_never_passed_over() {
    assert_says(
        "",
        "Remi\nronde 1: 1 2 3 4\n",
        &["2:1: error[syntax::no_record]"],
    );
    for notes in [
        "Remi\nAni, Budi, Citra, Dewi\nronde 1: 1 2 3 4\n",
        "Remi\nronde 1: 1 2 3 4\npemain Ani, Budi, Citra, Dewi\n",
    ] {
        assert_eq!(super::points(notes), [1, 2, 3, 4].map(Some), "{notes}");
    }
}

#[test]
fn the_joker_may_stand_on_the_line_that_opens_its_round() {
    let hand = "Sari: 456 hati, KKK, 9 sekop";
    let record = clean(
        "",
        &format!("{HEADER}R1 joker 2 wajik\n{hand}\nronde 2 (terakhir), jokernya 3\n{hand}\n"),
    );
    assert!(
        record.contains("round 1\njoker 2D\nSari") && record.contains("round 2\njoker 3\nSari"),
        "{record}"
    );
}

#[test]
fn text_above_the_game_line_gets_its_warning_when_loose_words_follow_too() {
    let record = "game casino\nplayers Ani, Budi\nronde 1: Ani dapat 6, Budi dapat 3\n";
    for above in ["rules target=5", "Halo semua"] {
        let text = format!("{above}\n{record}");
        assert_says("", &text, &["1:1: warning[syntax::stray_text]"]);
        assert_eq!(
            clean("", &text),
            format!("{above}\n\n{}", clean("", record))
        );
    }
}
