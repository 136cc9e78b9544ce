//! Casino rounds that are written as the count of each pile.

use super::{assert_says, clean, points, run, said};

const ANI: &str = "Ani: counts 30 cards, 8 spades, 3 aces, 10D, 1 sweep";
const BUDI: &str = "Budi: counts 22 cards, 5 spades, 1 ace, 2S, last take";
/// Ani: 1 + 1 for the majorities, 3 aces, 2 for 10♦ and a sweep. Budi: an ace, 2♠ and the last take.
const POINTS: [Option<i64>; 2] = [Some(8), Some(3)];

fn round(lines: &str) -> String {
    format!("game casino\nplayers Ani, Budi\nround\n{lines}\n")
}

fn round_of(players: &str, rules: &str, lines: &str) -> String {
    format!("game casino\nplayers {players}\nrules {rules}\nround\n{lines}\n")
}

#[track_caller]
fn assert_scores(text: &str, expected: &[Option<i64>]) {
    assert_says("", text, &[]);
    let in_indonesian = run("fmt --keywords id", text).out;
    for form in [
        text.to_owned(),
        clean("", text),
        run("convert", text).out,
        in_indonesian,
    ] {
        assert_eq!(points(&form), expected, "{form}");
    }
}

#[test]
fn every_way_of_writing_a_count_gives_the_same_line() {
    for typed in [
        "hitung 30 kartu, 8 sekop, 3 as, 10♦, 1 sapuan",
        "hitung: kartu 30, sekop 8, As 3, casino besar, sapuan 1",
        "hitung sapuan, 10 wajik, tiga as, 8 skp dan 30 kartu",
        "hitung 30 kartu 8 sekop 3 AS 10 wajik 1 sapu",
        "hitung kartu 30 sekop 8 as 3 sapu 1x 10W",
        "hitung 30kartu - 8sekop - 3as - 10wajik - 1sapuan",
        "hitung kartu: 30; sekop = 8; as: 3; kasino besar; sapuan: 1",
        "hitung 30 kartu (8♠, 3 A, 10♦) + 1 sapuan",
        "counts a sweep, big casino, aces x3, spades 8, cards 30",
        "Counts 30 Card, 8 Spade, 3 Ace, ten of diamonds and one sweep.",
    ] {
        let record = clean("", &round(&format!("Ani: {typed}\n{BUDI}")));
        assert!(record.contains(&format!("\n{ANI}\n")), "{typed}: {record}");
    }
    let indonesian = run("fmt --keywords id", &round(BUDI)).out;
    assert!(indonesian.ends_with("Budi: hitung 22 kartu, 5 sekop, 1 as, 2S, ambil terakhir\n"));
}

#[test]
fn words_and_lists_may_stand_for_numbers_and_what_follows_may_be_left_out() {
    let pile = "2 3 4 5 6 sekop, 2 3 4 5 6 7 8 9 10 J Q K hati, As wajik, 2C 3C 4C 5C";
    for lines in [
        format!("{ANI}\n{BUDI}"),
        ANI.to_owned(),
        format!("{ANI}\nBudi: counts 1 ace, little casino, last take"),
        "Ani: counts most cards, most spades, 3 aces, 10D, sweep".to_owned(),
        "Budi: hitung as, casino kecil, terakhir\nAni: hitung kartu terbanyak, sekop terbanyak, 3 as, casino besar, sapuan".to_owned(),
        format!("{ANI}\nBudi: hitung {pile}, ambil terakhir"),
        format!("Ani: counts AS AH AC 10D, 1 sweep\nBudi: hitung ambil terakhir, {pile}"),
    ] {
        assert_scores(&round(&lines), &POINTS);
    }
}

#[test]
fn the_sheet_explains_each_point_and_each_tie() {
    let lines =
        "Ani: counts 26 cards, 7 spades, 2 aces, 10D, 2 sweeps\nBudi: counts 2 aces, 2S, last take";
    let sheet = run("score", &round(lines)).out;
    let rows: Vec<String> = sheet
        .lines()
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    let expected = [
        "Ani: 7",
        "+1 most spades 7 spades line 4",
        "+2 Big Casino 10D line 4",
        "+1 ace A line 4",
        "+1 ace A line 4",
        "+1 sweep line 4",
        "+1 sweep line 4",
        "Budi: 4",
        "+1 Little Casino 2S line 5",
        "+1 ace A line 5",
        "+1 ace A line 5",
        "+1 last take line 5",
        "most cards: tied at 26",
    ];
    assert_eq!(rows[3..16], expected, "{sheet}");
    let json = run("score --format jsonl", &round(lines)).out;
    assert!(json.contains(r#""reason":"most_spades","points":1,"cards":[],"count":7"#));
}

#[test]
fn counts_that_make_no_pack_say_what_is_over_or_short() {
    for (from, to, message) in [
        (
            "30 cards",
            "31 cards",
            "the counts come to 53 cards: 1 over",
        ),
        (
            "8 spades",
            "6 spades",
            "the counts come to 11 spades: 2 short",
        ),
        ("1 ace, ", "", "the counts come to 3 aces: 1 short"),
        ("2S", "2S 10D", "10D is counted twice"),
        ("10D", "10D, big casino", "10D is counted twice"),
        ("10D, ", "", "no count has 10D"),
        (", last take", "", "no count has the last take"),
        ("1 sweep", "last take", "the last take is counted twice"),
        (
            "1 sweep",
            "16 sweeps",
            "Ani cannot have 16 sweeps in a pile of 30 cards",
        ),
        (
            "22 cards",
            "22 cards, most cards",
            "by the numbers, Budi cannot have the most cards",
        ),
        (
            "1 ace",
            "1 ace, AH AD",
            "Budi has 1 ace, but the rest of the count needs at least 2 aces",
        ),
    ] {
        let text = round(&format!("{ANI}\n{BUDI}").replace(from, to));
        let said = said("", &text);
        let error = format!("error[casino::bad_count]: {message}");
        assert!(
            matches!(&said[..], [only] if only.ends_with(&error)),
            "{said:?}"
        );
        assert_eq!(points(&text), [None, None]);
    }
    assert_says(
        "",
        &round("Ani: counts 40 cards, 13 spades, 3 aces"),
        &["4:6: error[casino::bad_count]: the counts come to at least 14 spades: 1 over"],
    );
}

#[test]
fn a_line_that_is_no_count_gets_its_place_and_cause() {
    for (line, start) in [
        (
            "counts 30 cards, 8",
            "4:23: error[syntax::expected]: expected a part of a count",
        ),
        ("counts 30 cards, aces", "4:23: error[syntax::"),
        ("counts 300 cards", "4:13: error[syntax::"),
        ("counts 30 cards, -1 sweeps", "4:24: error[syntax::"),
        (
            "counts 30 cards, 22 cards",
            "4:23: error[syntax::expected]: `22 cards` counts the same",
        ),
        (
            "counts 30 cards, 8 spadse",
            "4:25: error[syntax::unknown_keyword]",
        ),
        ("hitung as 2 sapuan", "4:18: error[syntax::"),
    ] {
        assert_says("", &round(&format!("Ani: {line}")), &[start]);
    }
    assert_says(
        "",
        &round(&format!("{ANI}\n{ANI}")),
        &["5:6: error[record::misplaced_line]"],
    );
}

#[test]
fn two_sekop_is_what_makes_the_round_add_up() {
    for (lines, expected) in [
        (
            "Ani: hitung 30 kartu, 8 sekop, 3 as, 10♦\nBudi: hitung 1 as, 2 sekop, terakhir",
            [7, 3],
        ),
        (
            "Ani: hitung 30 kartu, 11 sekop, 3 as, 10♦, 2♠\nBudi: hitung 1 as, 2 sekop, terakhir",
            [8, 2],
        ),
        ("Ani: hitung 30 kartu, 2 sekop, 8 sekop, 3 as, 10♦", [8, 2]),
        ("Ani: hitung 30 kartu, 2 sekop, 2 sekop, 3 as, 10♦", [7, 3]),
        ("Ani: hitung 30 kartu, 2 kartu sekop, 3 as, 10♦", [6, 4]),
        ("Ani: hitung 30 kartu, 2 sekop, 3 as, 10♦\nskor 6 4", [6, 4]),
    ] {
        assert_scores(&round(lines), &expected.map(Some));
    }
    let lines =
        "Ani: hitung 30 kartu, 2 sekop, 3 as, 10♦\nBudi: hitung 12 kartu, 9 sekop, terakhir";
    let both = round_of("Ani, Budi, Citra", "standard", lines);
    assert_says(
        "",
        &both,
        &["5:23: warning[syntax::ambiguous]: `2 sekop` could be `2♠` or `2 kartu sekop`"],
    );
    assert_eq!(points(&both), [None, Some(2), None]);
    assert_eq!(points(&clean("", &both))[0], None);
}

#[test]
fn what_the_rules_need_and_the_counts_lack_is_asked_for() {
    let text = round(&format!("{ANI}\n{BUDI}"));
    let ask = "5:7: warning[casino::bad_count]: the counts do not say who has JS";
    assert_says("--rules spade", &text, &[ask]);
    // Ani: 3 for the cards, 8 spades, 3 aces and 2 for 10♦. Budi: 5 spades, J♠, an ace and 2♠.
    let with_the_jack = format!("{ANI}\n{}", BUDI.replace("2S", "2S, J sekop"));
    assert_scores(
        &round_of("Ani, Budi", "spade", &with_the_jack),
        &[Some(16), Some(8)],
    );

    let no_numbers = round("Ani: counts most spades, 4 aces, 10D 2S, last take");
    let ask = "4:6: warning[casino::bad_count]: the counts do not say who has the most cards";
    assert_says("", &no_numbers, &[ask]);
    assert_eq!(points(&no_numbers), [None, None]);
    assert_scores(&format!("{no_numbers}score 9 1"), &[Some(9), Some(1)]);
}

#[test]
fn the_suits_of_the_aces_are_asked_for_only_if_they_decide_who_wins() {
    // Ani gets to 20 with the cards and Budi with the spades, and each has two aces.
    let game = |aces: &str| {
        let header = "game casino\nplayers Ani, Budi\nrules royal\nstart Ani 15, Budi 18";
        format!("{header}\nround\nAni: counts 30 cards, 5 spades, {aces}, 10D\n")
    };
    assert_says(
        "",
        &game("2 aces"),
        &["6:6: warning[casino::bad_count]: several players reach"],
    );
    let winner = |text: String| wasit::check(text)[0].winner().map(str::to_owned);
    assert_eq!(winner(game("2 aces")), None);
    assert_eq!(winner(game("AS AH")).unwrap(), "Ani");
    assert_eq!(winner(game("AC AH")).unwrap(), "Budi");
    assert_eq!(winner(game("2 aces") + "winner Budi").unwrap(), "Budi");
}

#[test]
fn partners_count_their_piles_together_or_each_their_own() {
    let apart = "Ani: counts 20 cards, 5 spades, 3 aces\nCitra: counts 10 cards, 3 spades, 10D, 1 sweep\n\
                 Budi: counts 12 cards, 1 spade, 1 ace";
    for lines in [&format!("{ANI}\n{BUDI}"), ANI, apart] {
        let text = round_of("Ani, Budi, Citra, Dewi", "teams=pairs", lines);
        assert_scores(&text, &[POINTS, POINTS].concat());
    }
}

#[test]
fn after_a_gap_the_counts_must_hold_what_was_seen_to_be_won() {
    let seen = "table 2S 4C 6H 8D\nAni: 8H takes 8D\nBudi: 6S takes 2S+4C, 6H\n...";
    let budi = format!("{BUDI}, 1 sweep");
    assert_scores(
        &round(&format!("{seen}\n{ANI}\n{budi}")),
        &[Some(8), Some(4)],
    );
    // Budi's sweep was seen, so it counts without a line of his.
    assert_scores(&round(&format!("{seen}\n{ANI}")), &[Some(8), Some(4)]);
    for (lines, message) in [
        (
            format!("{ANI}\n{BUDI}"),
            "Budi counts 0, but was seen to win 1 sweep already",
        ),
        (format!("{ANI}, 2S"), "Ani does not have 2S"),
        (
            budi.replace("22", "3"),
            "Budi counts 3, but was seen to win 4 cards already",
        ),
    ] {
        let said = said("", &round(&format!("{seen}\n{lines}")));
        assert!(
            matches!(&said[..], [only] if only.ends_with(message)),
            "{said:?}"
        );
    }
}

#[test]
fn after_a_play_that_cannot_be_carried_out_the_counts_still_score_the_round() {
    let text = round(&format!(
        "table 2S 4C 6H 8D\nAni: KH takes KD\n{ANI}\n{BUDI}"
    ));
    assert_eq!(wasit::check(&text)[0].verdict(), wasit::Verdict::Illegal);
    assert_eq!(points(&text), POINTS);
}

#[test]
fn a_program_reads_a_count_by_its_parts() {
    let record = wasit::read("", round(BUDI)).remove(0);
    let wasit::Action::Counts(count, cards) = &record.rounds()[0].events[0].action else {
        panic!("no count");
    };
    assert_eq!(
        (count.cards, count.spades, count.aces),
        (Some(22), Some(5), 1)
    );
    assert!(count.last_take && cards[0].to_string() == "2S");
}

#[test]
fn a_count_that_reads_two_ways_is_kept_as_a_comment_with_its_name() {
    let text = "kasino\npemain Ani, Budi, Citra\nronde 1\nAni\nkartu 10, sekop 2, as 1\n\
                Budi 19 kartu, 3 sekop, 2 sapuan, 10 wajik\n";
    let clean = clean("", text);
    assert!(
        clean.contains("# Ani: kartu 10, sekop 2, as 1\n"),
        "{clean}"
    );
}
