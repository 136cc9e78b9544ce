//! `score --format summary`.

use unicode_width::UnicodeWidthStr;

use super::run;

fn summary(text: &str) -> String {
    run("score --format summary", text).out
}

#[test]
fn no_line_is_wider_than_a_phone() {
    for (players, scores) in [
        (
            "Pak Budi Santoso, Bu Budi Santoso, 山田太郎さん, A\u{1b}[31m, 🔥🔥🔥🔥",
            "100 -250 3 4 5",
        ),
        ("Ani, Budi, Citra, Dewi", "-1000000 1000000 -999999 999999"),
    ] {
        let title = "Sebuah judul yang panjang sekali ".repeat(2) + &"x".repeat(70);
        let text = format!(
            "game banting\nplayers {players}\nrules seats=any values=100000/1/1\ntitle {title}\nscore {scores}\n"
        );
        let summary = summary(&text);
        assert!(
            summary
                .lines()
                .all(|line| line.width() <= 32 && !line.contains('\u{1b}')),
            "{summary}"
        );
        assert!(
            scores.split(' ').all(|number| summary.contains(number)),
            "{summary}"
        );
    }
}

#[test]
fn names_that_are_cut_stay_apart() {
    let text = "game banting\nplayers Pak Budiman, Bu Budiman, Kartika, Kartini\nscore 1 2 3 4\n";
    assert_eq!(
        summary(text).lines().nth(1),
        Some("      PakBu BuBud Kart3 Kart4")
    );
}

#[test]
fn it_names_ties_and_nobody_while_a_total_is_unknown() {
    let header = "game banting\nplayers Ani, Budi, Citra, Dewi\n";
    let tied = summary(&format!("{header}score 5 5 -2 -2\n"));
    assert!(
        tied.ends_with("Leads: Ani and Budi\nShuffles: Citra and Dewi\n"),
        "{tied}"
    );
    let unknown = summary(&format!("{header}score Ani 5, Budi 1\n"));
    assert!(
        unknown.ends_with("Total     5     1     ?     ?\n"),
        "{unknown}"
    );
    let wrong = summary(&format!("{header}score 1 2 3 4\ntotal 1 2 3 5\n"));
    assert!(wrong.contains("Check the record"), "{wrong}");
}
