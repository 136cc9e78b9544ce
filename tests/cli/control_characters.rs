//! A record's text is shown, never obeyed by a terminal or a spreadsheet.

use super::support::{CLEAN, Folder, piped};

const CONTROLS: [char; 7] = [
    '\u{1b}', '\u{7}', '\u{9b}', '\u{202e}', '\u{200e}', '\u{200f}', '\u{61c}',
];

/// A legal record and a malformed one, with controls in a name, the title, a comment and a line of
/// their own.
fn folder() -> Folder {
    let controls = "\u{1b}[31m\u{7}\u{9b}\u{202e}x";
    let legal = ["Budi", "Friday", "seven"]
        .iter()
        .fold(CLEAN.to_owned(), |text, word| {
            text.replace(word, &format!("{word}{controls}"))
        });
    let wrong = format!("{}{controls}\n", legal.replace("trails", "trials"));
    Folder::with("legal.kartu", legal).and("wrong.kartu", wrong)
}

#[test]
fn no_report_has_a_raw_control_character() {
    let folder = folder();
    let calls = [
        "check",
        "check --format short",
        "check --format json",
        "score",
        "score --format csv",
        "replay",
        "test",
        "convert",
    ];
    for call in calls {
        let run = folder.run(&format!("{call} legal.kartu wrong.kartu missing\u{1b}[31m"));
        assert!(
            run.out.contains("\\u{1b}") || run.out.contains("\\u001b"),
            "{call}: {}",
            run.out
        );
        assert!(
            !run.out.contains(CONTROLS) && !run.error.contains(CONTROLS),
            "{call}: {run:?}"
        );
    }
}

#[test]
fn no_table_or_hit_has_a_raw_control_character() {
    let game = |name: &str| {
        format!(
            "game banting\nplayers {name}, Budi\nrules seats=any\ntitle \u{1b}[2J\ntag key \u{1b}[2J\n\
             round\njoker 7C\n{name}: discards 9S\n...\nscore {name} 1, Budi 2\n"
        )
    };
    let text = game("A\u{1b}[31mni") + &game("A\u{1b}[31mnii") + &game("A\u{1b}[31mni");
    let folder = Folder::with("a.kartu", text);
    let calls = [
        "standings",
        "standings --format summary",
        "standings --format csv",
        "find --tag key",
        "find --reason claimed",
        "score --items",
        "replay --format csv",
    ];
    for call in calls {
        let run = folder.run(&format!("{call} a.kartu"));
        assert!(run.out.contains("\\u{1b}"), "{call}: {run:?}");
        assert!(!(run.out + &run.error).contains(CONTROLS), "{call}");
    }
}

#[test]
fn kartu_is_escaped_on_a_terminal_and_kept_in_a_pipe() {
    let folder = folder().and(
        "open.kartu",
        "game casino\nplayers A\u{1b}, B\nposition\nA\u{1b}: holds 7S\n",
    );
    for call in [
        "convert --to kartu legal.kartu",
        "fmt - < legal.kartu",
        "check --diff wrong.kartu",
        "moves open.kartu",
    ] {
        if let Some(shown) = folder.on_terminal(call, &[("NO_COLOR", "1")]) {
            assert!(
                shown.contains("\\u{1b}") && !shown.contains(CONTROLS),
                "{call}: {shown:?}"
            );
        }
    }
    assert!(
        folder
            .run("convert --to kartu legal.kartu")
            .out
            .contains("title Friday\u{1b}[31m")
    );
}

#[test]
fn a_name_in_csv_is_never_a_formula() {
    let run = piped(
        "score --format csv",
        CLEAN.replace("André", "=SUM(A1)").replace("Budi", "@\"B\""),
    );
    let rows = [
        "file,line,game,round,player,points,total,lost,items",
        "<stdin>,2,casino,1,'=SUM(A1),3,3,,\"most_cards 1, most_spades 1, last_take 1\"",
        "<stdin>,2,casino,1,\"'@\"\"B\"\"\",0,0,,",
    ];
    assert_eq!(run.out.lines().collect::<Vec<_>>(), rows);
}

#[test]
fn a_wrong_call_does_not_echo_them() {
    for control in CONTROLS {
        for call in [
            "X",
            "check --X",
            "check --format X",
            "check --rules X",
            "simulate X",
            "explain X",
            "check X",
        ] {
            let run = piped(&call.replace('X', &format!("a{control}[31mb")), "");
            let spelt_out = control.escape_default().to_string();
            assert!(
                run.status == 2 && !run.error.contains(CONTROLS),
                "{call}: {:?}",
                run.error
            );
            assert!(
                run.error.contains(&spelt_out) || call.contains("--rules"),
                "{call}: {:?}",
                run.error
            );
        }
    }
}

#[test]
fn marks_of_direction_in_a_record_are_spelt_out() {
    let text = CLEAN
        .replace("# seven", "# \u{200f}\u{61c}\u{200e}")
        .replace("3H+4C", "3H")
        .replace("Friday", "Fri\u{61c}day");
    for command in ["check", "score", "replay"] {
        let run = piped(command, &text);
        assert!(!(run.out + &run.error).contains(CONTROLS), "{command}");
    }
}
