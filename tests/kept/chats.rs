//! Games among the messages of a chat.

use super::{assert_says, clean, run, said};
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
        assert_eq!(ran.out, games.join("\n"), "{stamp}\n{}", ran.error);
        let counts = ran
            .error
            .split("chatter: ")
            .skip(1)
            .map(|it| it.split(' ').next().unwrap());
        assert_eq!(
            counts.map(|it| it.parse::<usize>().unwrap()).sum::<usize>(),
            chatter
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
        "4:24: advice[syntax::stray_text]: passed over as chatter: 36 messages, on lines 4, 5, 6,";
    assert_says("", &text, &[advice]);
    let report = &wasit::check(read("fixtures/kept/chat.txt"))[0];
    assert_eq!(report.totals(), [Some(0), Some(0), Some(99), Some(-26)]);
}

#[test]
fn a_message_that_starts_as_kartu_and_fails_is_an_error_at_its_place() {
    for (message, place) in [
        ("skor 5 75 -3", "4:29"),
        ("skor lima 75 -3 -8", "4:29"),
        ("skro 5 75 -3 -8", "4:24"),
        ("skor akhir 5 75 -3 -8", "4:29"),
        ("5 75 -3", "4:24"),
        ("R2 Ani 5 Budi 75 Citra -3 Dewi", "4:27"),
        ("poin Ani 5 Budi 75 Citra -3 Dewi -8", "4:24"),
        ("Bdi: 555 8 J 2 K", "4:24"),
        ("kayaknya Dewi kena ceki deh", "4:24"),
        ("skor 5 75 -3 -8\nmantap kali", "5:1"),
        ("joker 66 hati", "4:31"),
        ("Budi: bukka 4 5 6 hati", "4:30"),
        ("Eko: buka 4 5 6 hati", "4:24"),
        ("buka 4 5 6 hati, 999, K sekop", "4:24"),
        ("Ronde berikutnya\nskor 5 75 -3 -8", "4:30"),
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
        assert!(
            said.iter()
                .any(|it| it.starts_with(&format!("{place}: error["))),
            "{message}: {said:#?}"
        );
        assert!(!said.concat().contains("chatter"), "{message}: {said:#?}");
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
    assert_eq!(clean("--game casino", &chat(STAMPS[3], &messages)), record);
    assert_eq!(
        clean("", &format!("game casino\n{}", chat(STAMPS[7], &messages))),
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
    let endless = chat(STAMPS[0], &[&"wk".repeat(2 << 20)]).repeat(3);
    let ran = run("check --format short", &format!("{game}{endless}{game}"));
    assert!(
        ran.out.contains("syntax::limit")
            && ran
                .error
                .starts_with("2 records: 1 unverified, 1 malformed")
    );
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
fn a_correction_is_not_passed_over_in_silence() {
    for correction in ["eh salah", "ralat: Budi -5 bukan 4"] {
        let text = chat(
            STAMPS[0],
            &[
                "permainan kasino",
                "pemain Ani, Budi",
                "skor 7 4",
                correction,
            ],
        );
        assert_says(
            "",
            &text,
            &[
                "4:24: advice[syntax::stray_text]",
                "4:24: warning[syntax::ambiguous]",
            ],
        );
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
        clean("", &chat(STAMPS[0], &messages)),
        "game casino\nplayers Ani, Budi\n\nround 1\nscore Ani 7, Budi 4\n\n\
         game casino\ntitle Selasa\nplayers Eko, Ani\n\nround\nscore Eko 3, Ani 8\n"
    );
}
