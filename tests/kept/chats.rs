//! Games among the messages of a chat.

use super::{assert_says, clean, points, run, said};
use crate::common::{Dice, read, simulated, wasit_in};

/// What each program puts before a message.
const STAMPS: [&str; 11] = [
    "02/01/27 20.04 - Sari: ",
    "1/2/27, 8:04\u{202f}PM - +62 812-0000-1111: ",
    "02.01.2027, 20:04 - Sari (RT 05): ",
    "[02/01/27 20.04.31] Sari: ",
    "\u{200e}[1/2/27, 8:04:31 PM] ~\u{202f}Sari 🌸: ",
    "[2/1 20.04] Sari: ",
    "[20:04, 02/01/2027] Sari: ",
    "Sari, [02/01/2027 20:04]\n",
    "Sari W., [2 Jan 2027 at 20:04:31]:\n",
    "[02.01.2027 20:04] Sari: ",
    "> Sari:\n",
];

/// Much of it starts with a keyword or a name.
const CHATTER: [&str; 36] = [
    "wkwk",
    "<Media omitted>",
    "skor berapa sekarang?",
    "ronde berikutnya siapa yang kocok",
    "menang lagi nih 😎",
    "joker nya mana",
    "bagi dong kartunya",
    "total kalah aku",
    "harusnya aku yang nutup",
    "game apa nih",
    "permainan seru",
    "pemain baru boleh ikut?",
    "aturan mainnya gimana",
    "Budi?",
    "Budi curang",
    "Ani buka pintu dong",
    "buang sampah dulu",
    "otw 5 menit",
    "...",
    "#semangat",
    "👍",
    "https://example.org/a?b=1",
    "nanti jam 8 ya\nbawa kopi 2",
    "meja nya goyang",
    "warung tutup 10 menit lagi",
    "ambil 2 gelas",
    "sisa 2 ronde lagi",
    "it takes a while",
    "Ani takes a break",
    "I love a good 7 a side",
    "0812 3456 7890",
    "total 50 ribu ya",
    "ronde 2?",
    "Ronde terakhir!",
    "tempat biasa ya",
    "aduh kena ceki 😭",
];

fn chat(stamp: &str, messages: &[&str]) -> String {
    messages
        .iter()
        .map(|message| format!("{stamp}{message}\n"))
        .collect()
}

/// A record without the date that a chat's stamps give it.
fn undated(record: &str) -> String {
    let lines = record.split_inclusive('\n');
    lines.filter(|it| !it.starts_with("date ")).collect()
}

#[test]
fn any_game_among_any_chatter_is_the_same_record() {
    let mut dice = Dice::new(5);
    let games = [
        simulated("casino", 1, 2, "target=5", 1),
        simulated("banting", 2, 4, "standard", 2),
    ]
    .concat();
    for stamp in STAMPS {
        let (mut text, mut chatter) = (String::new(), 0);
        for line in games.concat().lines().filter(|line| !line.is_empty()) {
            // Among moves, `...` is a gap.
            let remark = dice.pick(&CHATTER);
            if dice.below(3) == 0 && remark != "..." {
                (text, chatter) = (text + &chat(stamp, &[remark]), chatter + 1);
                text += stamp;
            } else if dice.below(2) == 0 || text.is_empty() {
                text += stamp;
            }
            text = text + line + "\n";
        }
        let ran = run("convert --to kartu", &text);
        assert_eq!(
            undated(&ran.out),
            games.join("\n"),
            "{stamp}\n{}",
            ran.error
        );
        let score = run("score", &text).out;
        let counts = score.lines().filter_map(|line| {
            let (start, _) = line.split_once(" of chatter")?;
            start.rsplit(' ').nth(1)?.parse::<usize>().ok()
        });
        // A few messages, such as `Ronde terakhir!`, are understood and change nothing.
        let counted: usize = counts.sum();
        assert!(
            (chatter * 3 / 4..=chatter).contains(&counted),
            "{stamp}: {counted} of {chatter}"
        );
    }
}

#[test]
fn chatter_is_counted_in_one_advice() {
    let start = [
        "permainan remi",
        "pemain Ani, Budi, Citra, Dewi",
        "skor 1 2 3 4",
    ];
    let text = chat(STAMPS[0], &[&start[..], &CHATTER].concat());
    let advice =
        "4:24: advice[syntax::stray_text]: passed over as no part of the game: lines 4, 5, 6,";
    assert_says("", &text, &[advice]);
    let report = &wasit::check(read("fixtures/kept/chat.txt"))[0];
    assert_eq!(report.totals(), [Some(0), Some(0), Some(99), Some(-26)]);
}

#[test]
fn a_message_that_could_be_points_or_cards_and_is_not_used_is_an_error() {
    for message in [
        "skor 5 75 -3",
        "skor lima 75 -3 -8",
        "5 75 -3",
        "Bdi: 555 8 J 2 K",
        "Budi: buka 4 5 66 hati, sisa 2 9 K",
        "Eko: buka 4 5 6 hati, sisa 2 9 K",
    ] {
        let text = chat(
            STAMPS[0],
            &[
                "permainan remi",
                "pemain Ani, Budi, Citra, Dewi",
                "ronde 1",
                message,
            ],
        );
        let said = said("", &text);
        let is_there = |it: &String| it.starts_with("4:") && it.contains(": error[");
        assert!(said.iter().any(is_there), "{message}: {said:#?}");
    }
}

#[test]
fn kartu_counts_under_a_greeting_and_before_an_edit_mark() {
    let messages = [
        "pemain kurang satu",
        "pemain Ani Budi",
        "nih hasilnya\nskor 7 4 <Pesan ini diedit>",
    ];
    let record = "game casino\nplayers Ani, Budi\n\nround\nscore Ani 7, Budi 4\n";
    assert_eq!(
        undated(&clean("--game casino", &chat(STAMPS[3], &messages))),
        record
    );
    assert_eq!(
        undated(&clean(
            "",
            &format!("game casino\n{}", chat(STAMPS[7], &messages))
        )),
        record
    );
    assert_says(
        "",
        &chat(STAMPS[3], &messages),
        &["2:27: error[syntax::no_record]: nothing says which game"],
    );
}

#[test]
fn a_long_chat_is_cut_into_its_games_and_one_past_the_limit_is_refused() {
    let game = chat(
        STAMPS[0],
        &[
            "permainan kasino",
            "pemain Ani, Budi",
            "game on",
            "skor 7 4",
        ],
    );
    let ran = run("check --format short", &game.repeat(1200));
    assert!(
        ran.error.starts_with("1200 records: 1200 unverified"),
        "{}",
        ran.error
    );
    let endless = chat(STAMPS[0], &[&"wk".repeat(5 << 20)]);
    let ran = run("check --format short", &format!("{game}{endless}{game}"));
    assert!(ran.out.contains("syntax::limit"), "{}", ran.error);
}

#[test]
fn no_command_replaces_a_chat_or_a_table_with_less() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["chat.txt", "table.csv"] {
        let (path, text) = (
            folder.path().join(name),
            read(format!("fixtures/kept/{name}")),
        );
        std::fs::write(&path, &text).unwrap();
        for (arguments, status) in [
            (&["fmt", name][..], 0),
            (&["check", "--fix", name], 0),
            (&["convert", name, "-o", name], 2),
            (&["simulate", "casino", "-o", name], 2),
        ] {
            assert_eq!(
                wasit_in(folder.path(), arguments, "").status,
                status,
                "{arguments:?}"
            );
            assert_eq!(
                std::fs::read_to_string(&path).unwrap(),
                text,
                "{arguments:?}"
            );
        }
    }
}

#[test]
fn a_correction_is_applied_and_shown() {
    let start = ["remi yuk", "R1: Ani 17, Budi 5, Citra -4, Dewi -25"];
    for correction in [
        "ralat: Budi -5",
        "Budi -5 bukan 5",
        "Budi harusnya -5",
        "*17 -5 -4 -25",
        "eh salah\nBudi -5",
    ] {
        let text = chat(STAMPS[0], &[&start[..], &[correction]].concat());
        assert_eq!(points(&text), [17, -5, -4, -25].map(Some), "{correction}");
        let said = said("", &text).concat();
        assert!(said.contains("Budi") && said.contains("-5"), "{said}");
        assert!(run("score", &text).out.contains("1 round, 1 correction"));
    }
    for unclear in ["Budi minus woy", "eh kebalik", "ralat: Budi 7\neh ga jadi"] {
        let text = chat(STAMPS[0], &[&start[..], &[unclear]].concat());
        assert!(
            said("", &text)
                .concat()
                .contains("error[syntax::ambiguous]"),
            "{unclear}"
        );
    }
    let only_announced = chat(STAMPS[0], &[&start[..], &["eh salah"]].concat());
    assert!(said("", &only_announced)[0].starts_with("3:24: warning[syntax::ambiguous]"));
}

#[test]
fn six_hours_end_a_game_and_midnight_does_not() {
    let text = "\
02/01/27 23.40 - Sari: remi: Ani 17, Budi 5, Citra -4, Dewi -25
03/01/27 00.10 - Sari: Ani 3, Budi 1, Citra -2, Dewi 4
03/01/27 06.10 - Sari: Ani -1, Budi 75, Citra 2, Dewi 6
";
    let games = run("convert --to jsonl", text).objects();
    let seen = |game: &serde_json::Value| {
        (
            game["date"].clone(),
            game["rounds"].as_array().unwrap().len(),
        )
    };
    assert_eq!(
        games.iter().map(seen).collect::<Vec<_>>(),
        [("2027-01-02".into(), 2), ("2027-01-03".into(), 1)]
    );
}

#[test]
fn the_word_beside_a_time_says_which_half_of_the_day_it_is_in() {
    for (first, second) in [
        ("02/01/27 11.40 malam", "03/01/27 12.30 malam"),
        ("02/01/27 11.40 malam", "03/01/27 1.30 malam"),
        ("02/01/27 11.40 siang", "02/01/27 1.30 siang"),
        ("02/01/27 11.40 pagi", "02/01/27 4.30 sore"),
        ("1/2/27, 11:40 PM", "1/3/27, 12:30AM"),
    ] {
        let text = format!(
            "{first} - Sari: remi: Ani 17, Budi 5, Citra -4, Dewi -25\n\
             {second} - Sari: Ani 3, Budi 1, Citra -2, Dewi 4\n"
        );
        let reports = wasit::check(&text);
        assert_eq!(reports.len(), 1, "{text}");
        assert_eq!(reports[0].totals(), [20, 6, -6, -21].map(Some), "{text}");
    }
}

#[test]
fn a_repost_a_quoted_copy_and_our_own_summary_count_once() {
    let round = "R1: Ani 17, Budi 5, Citra -4, Dewi -25";
    let text = chat(STAMPS[0], &["remi yuk", round]);
    let summary = run("score --format summary", &text).out;
    assert!(summary.contains("17"), "{summary}");
    for again in [
        round,
        &format!("[2/1 20.04] Sari: {round}\nnah ini"),
        &summary,
    ] {
        let reports = wasit::check(format!("{text}02/01/27 20.09 - Budi: {again}\n"));
        assert_eq!(reports.len(), 1, "{again}");
        assert_eq!(reports[0].totals(), [17, 5, -4, -25].map(Some), "{again}");
    }
}

#[test]
fn new_players_start_a_new_evening_of_the_same_game() {
    let messages = [
        "kasino yuk",
        "pemain Ani, Budi",
        "Game 1: 7 4 mantap",
        "besok lagi",
        "Selasa\npemain Eko, Ani",
        "Eko 3, Ani 8 ya",
    ];
    assert_eq!(
        undated(&clean("", &chat(STAMPS[0], &messages))),
        "game casino\nplayers Ani, Budi\n\nround 1\nscore Ani 7, Budi 4\n\n\
         game casino\nplayers Eko, Ani\n\nround\nscore Eko 3, Ani 8\n"
    );
}
