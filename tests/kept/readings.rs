//! Words that read two ways. One possible reading is the answer, and so is a score that all give.

use super::{assert_says, clean, points, run, said};

fn round(lines: &str) -> String {
    format!("game banting\nplayers Ani, Budi, Citra, Ibu Dewi\nround\njoker 6C\n{lines}\n")
}

#[test]
fn the_only_possible_reading_is_the_answer_in_silence() {
    for (lines, expected) in [
        // Budi has the jack of clubs, so it is a joker: 4 for the set, and 4 loose.
        (
            "Ani: 888, 2 hati 4 wajik K sekop JK\nBudi: JC 2S 3D 5S 9C 10D QH",
            0,
        ),
        ("Ani: 888 JK, sisa 2 4 K", 0),
        // With a joker they would score 0.
        ("Ani: 888, 2 hati 4 wajik K sekop JK\nscore Ani -3", -3),
        // One king would leave six cards.
        ("Ani: 2 3 4 hati, 8 wajik, 10 sekop, KK", 3 - 6),
        ("Ani: 7-10 wajik, QQ, A", 4 - 7),
        (
            "Ani: 2 3 hati, joker 6 wajik, K sekop, 9 hati, Q wajik",
            4 - 5,
        ),
        // Two jokers would be a fourth and a fifth.
        (
            "Ani: 2 3 hati, joker 6 wajik, K sekop, 9 hati, Q wajik, 8 sekop\nBudi: 6H 6S 2S 3S 9C 10D QH",
            3 - 6,
        ),
        (
            "Ani buka 3,4,5 hati, K hati K wajik K sekop, 2 keriting",
            3 + 6 - 1,
        ),
        (
            "Ani buka 5, 3, 4 hati, K hati K wajik K sekop, 2 keriting",
            3 + 6 - 1,
        ),
        (
            "Ani buka 3+4+5 hati, K hati K wajik K sekop, 2 keriting",
            3 + 6 - 1,
        ),
        // The queen is loose in any suit.
        ("Ani buka 3 4 5 hati, Q, 9 sekop, 2 wajik, A hati", 3 - 7),
    ] {
        let text = round(lines);
        assert_says("", &text, &[]);
        assert_eq!(points(&text)[0], Some(expected), "{lines}");
        assert_eq!(points(&clean("", &text))[0], Some(expected), "{lines}");
    }
}

#[test]
fn readings_that_score_differently_are_both_named_and_give_no_score_in_any_form() {
    for (hand, both) in [
        ("888, 2 hati 4 wajik K sekop JK", "`J♣` or `joker`"),
        (
            "2 3 4 hati, 8 wajik, 10 sekop, Q sekop, KK",
            "`K♣` or `K K`",
        ),
        (
            "7-10 wajik, QQQ, 2 hati, 4 sekop",
            "`7♦ 10♦` or `7♦ 8♦ 9♦ 10♦`",
        ),
        (
            "2 3 hati, joker 6 wajik, K sekop, 9 hati, Q wajik, 8 sekop",
            "`joker 6♦` or `6♦`",
        ),
        ("10 J K Q + 2 3 4 hati", "`10♥ J♥ K♥ Q♥` or `10 J K Q`"),
        ("10 J K Q dan 2 3 4 hati", "`10♥ J♥ K♥ Q♥` or `10 J K Q`"),
        ("2 3 4 hati, 5, 9 sekop, J wajik, K keriting", "`5♠` or `5`"),
        ("2 3 4 5 hati, 999, nutup JK bawah", "`J♣` or `joker`"),
    ] {
        let text = round(&format!("Ani: {hand}\nCitra: AAA, sisa 2 4 7 10"));
        let said = said("", &text);
        assert!(
            matches!(&said[..], [only] if only.contains("warning[syntax::ambiguous]") && only.ends_with(both)),
            "{said:?}"
        );
        let (kartu, json) = (clean("", &text), run("convert", &text).out);
        assert!(
            kartu.contains(hand.split(", nutup").next().unwrap()),
            "{kartu}"
        );
        for form in [text, kartu, json] {
            assert_eq!(points(&form), [None, None, Some(9 - 4), None], "{form}");
        }
    }
}

#[test]
fn a_claim_that_no_reading_gives_is_wrong() {
    let text = round("Ani: 888, 2 hati 4 wajik K sekop JK\nscore Ani -1");
    let said = said("", &text).concat();
    assert!(said.contains("Ani must score -3 or 0, not -1"), "{said}");
}

#[test]
fn a_short_name_is_whoever_it_can_be() {
    let (eights, aces) = ("888, sisa 2 4 J K", "AAA, sisa 2 4 7 10");
    let both = round(&format!("Bu: {eights}\nBudi: {aces}"));
    assert_says("", &both, &[]);
    assert_eq!(points(&both), [None, Some(5), None, Some(-3)]);
    for scores in [
        "Ani 1, Bu 4, Budi 2, Citra 3",
        "Ani 1, Budi 2, Citra 3, Bu 4",
    ] {
        let text = round(&format!("score {scores}"));
        assert_says("", &text, &[]);
        assert_eq!(points(&text), [1, 2, 3, 4].map(Some));
    }
    for lines in [format!("Bu: {eights}"), "score Bu 4".to_owned()] {
        let text = round(&lines);
        assert!(
            said("", &text)
                .concat()
                .contains("`Bu` could be `Budi` or `Ibu Dewi`")
        );
        assert_eq!(points(&text), [None; 4]);
        assert_eq!(points(&clean("", &text)), [None; 4]);
    }
}

#[test]
fn the_number_of_players_tells_whether_a_comma_groups_thousands() {
    for (numbers, expected) in [
        ("1,050 5 6 7", [1050, 5, 6, 7]),
        ("1.050 -1.200 6 7", [1050, -1200, 6, 7]),
        ("1,050,100,6,7", [1050, 100, 6, 7]),
        ("1,100 5 6 7", [1100, 5, 6, 7]),
        ("1,100 5 6", [1, 100, 5, 6]),
        ("Ani 1,050, Budi 5, Citra 6, Dewi 7", [1050, 5, 6, 7]),
    ] {
        let text = round(&format!("total {numbers}"));
        assert_says("", &text, &[]);
        assert_eq!(wasit::check(text)[0].totals(), expected.map(Some));
    }
}

#[test]
fn a_live_game_refuses_a_line_that_it_would_have_to_guess_at() {
    let start = wasit::read("", round("")).remove(0);
    let mut game = wasit::play::Live::new(&start).unwrap();
    let refusal = game.write_anyway("Ani: 888, 2 hati 4 wajik K sekop JK");
    assert_eq!(refusal.unwrap_err().code(), "syntax::ambiguous");
}

#[test]
fn a_name_that_reads_two_ways_is_kept_as_it_was_typed() {
    let text = round("dealer Bu\nAni: 888, 2 hati 4 wajik K sekop JK\nscore Bu 5");
    let clean = clean("", &text);
    assert!(clean.contains("\n# dealer Bu\n"), "{clean}");
}
