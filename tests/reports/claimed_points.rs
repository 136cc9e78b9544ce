//! The table's own points after a mistake, and rounds that end in odd but legal ways.

use wasit::{Language, Severity, Verdict};

use crate::common::wasit;

/// Ani's run does not exist, and she holds none of its cards.
const EVENING: &str = "game banting\nplayers Ani, Budi, Citra, Dewi
round
joker 6D
Ani: holds 2C 3C 5H 9D JH KD 8S
Ani: draws 4C, melds 9C 10C JC, discards 8S
score Ani 5, Budi 20, Citra -3, Dewi -4
round
score Ani 30, Budi 1, Citra 2, Dewi 3
";

fn errors(text: &str) -> Vec<String> {
    let all = wasit::check(text)[0].diagnostics(Language::English);
    let errors = all.iter().filter(|it| it.severity() == Severity::Error);
    errors.map(|it| format!("{}: {it}", it.code())).collect()
}

#[test]
fn after_a_move_that_cannot_be_carried_out_the_points_count_as_claimed() {
    let report = &wasit::check(EVENING)[0];
    assert_eq!(report.verdict(), Verdict::Illegal);
    // Ani overtakes Budi in the second round.
    assert_eq!(report.totals(), [35, 0, -1, -1].map(Some));
    assert_eq!(report.winner(), Some("Ani"));
    for (command, part) in [
        ("score", "+20  as claimed"),
        ("score --format summary", "Points as claimed: R1\n"),
        ("score --format csv", "1,Budi,20,20,,claimed 20"),
        (
            "score --format jsonl",
            r#""player":"Budi","reason":"claimed","points":20"#,
        ),
        ("standings --format csv", "banting,Ani,1,1,2,35,1,0"),
        ("find --winner Ani", "Ani 35, Budi 0"),
    ] {
        let out = wasit(&command.split(' ').collect::<Vec<_>>(), EVENING).out;
        assert!(out.contains(part), "{command}: {out}");
    }
}

#[test]
fn points_are_not_taken_on_trust_where_a_round_line_may_be_lost() {
    let text = EVENING.replace("-4\nround\n", "-4\n");
    assert_eq!(wasit::check(&text)[0].totals(), [None; 4]);
    assert_eq!(errors(&text).len(), errors(EVENING).len());
}

#[test]
fn a_rounds_points_are_checked_together() {
    let casino = "game casino\nplayers Ani, Budi\n";
    let three = "game casino\nplayers Ani, Budi, Citra\n";
    let banting = "game banting\nplayers Ani, Budi, Citra, Dewi\n";
    let cassino = "game casino\nplayers Ani, Budi\nrules cassino\n";
    // A round gives 7 for its cards and 1 for the last take. Of two players one has most spades.
    // It has 2 for majorities and 24 sweeps at most.
    for (header, possible, impossible) in [
        (casino, ["5 4", "9 0", "20 14"], ["1 1", "4 4", "30 22"]),
        (
            three,
            ["4 2 2", "0 0 10", "5 5 5"],
            ["3 2 2", "0 0 0", "18 17 17"],
        ),
        // It gives 11, or 8 if the cards are tied.
        (cassino, ["6 5", "4 4", "11 0"], ["5 5", "5 4", "6 6"]),
        (
            banting,
            ["100 5 -3 -30", "75 -25 -50 9", "25 20 10 -4"],
            ["100 100 100 -512", "100 75 0 0", "90 1 2 3"],
        ),
        (
            banting,
            ["50 3 3 -2", "0 0 0 0", "-9 -34 -60 -8"],
            ["50 50 50 50", "5 5 5 -5000", "250 0 0 0"],
        ),
    ] {
        for points in possible {
            assert_eq!(errors(&format!("{header}score {points}\n")), [""; 0]);
        }
        for points in impossible {
            let text = format!("{header}round\nscore {points}\ntotal {points}\n");
            assert!(
                matches!(&errors(&text)[..], [only] if only.starts_with("record::score_mismatch")),
                "{text}"
            );
            assert_eq!(wasit::check(&text)[0].winner(), None, "{text}");
        }
    }
    assert_eq!(
        errors(&format!("{casino}round\ntotal 8 3\nround\ntotal 9 4\n")),
        ["record::total_mismatch: these totals have grown by 2, but a round gives at least 9"]
    );
}

#[test]
fn a_round_may_leave_every_total_as_it_was() {
    let round = "round\ntotal Ani 5, Budi 3, Citra 0, Dewi -4\n";
    let text = format!(
        "game banting\nplayers Ani, Budi, Citra, Dewi\n{}",
        round.repeat(3)
    );
    let report = &wasit::check(text)[0];
    assert_eq!(report.verdict(), Verdict::Unverified, "{report}");
    assert_eq!((report.rounds().len(), report.winner()), (3, Some("Ani")));
}

#[test]
fn a_deal_after_the_winning_take_is_told_that_the_game_is_over() {
    let won = "game casino\nplayers Ani, Budi\nrules finish=at_once\nstart Ani 20\nposition\n\
               table AH 9C\nstock 8\nBudi: holds KS\nAni: holds AD\nBudi: KS trails\nAni: AD takes AH\n";
    assert_eq!(errors(won), [""; 0]);
    for line in ["deal", "last deal", "Budi: holds 2C 3C 4C 5C"] {
        let text = format!("{won}{line}\n");
        assert_eq!(
            errors(&text),
            ["record::game_over: the game is over: Ani has won"]
        );
        assert_eq!(wasit::check(text)[0].totals(), [Some(22), Some(0)]);
    }
}

#[test]
fn json_may_write_any_whole_number_with_a_decimal_point() {
    let hand = "game banting\nplayers Ani, Budi, Citra, Dewi\nround 1\njoker 6D\nAni: urut 8 8 8, sisa 2 4 J K\nscore Ani -3\n";
    let unsettled = "game casino\nplayers Ani, Budi\nrules target=16\nposition\ntable 2C\nAni: holds KS\nAni: 7H takes 3+4D\n";
    for (text, field) in [
        (hand, r#""from":0.0"#),
        (unsettled, r#""shared_suit":[0.0]"#),
    ] {
        let json = wasit(&["convert", "--to", "jsonl"], text).out;
        let number = fancy_regex::Regex::new(r"(?<=[:\[])-?\d+").unwrap();
        let floats = number.replace_all(&json, "${0}.0");
        assert!(floats.contains(field), "{floats}");
        assert_eq!(wasit(&["convert", "--to", "jsonl"], &floats).out, json);
    }
}
