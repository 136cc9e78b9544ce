//! `--deny`, colour and language.

use super::support::{CLEAN, Folder, illegal, piped};
use crate::common::Ran;

#[test]
fn deny_makes_only_what_it_names_status_1() {
    let warned = format!("Our evening\n{CLEAN}");
    let unverified = "game casino\nplayers Ani, Budi\nround\nscore Ani 7, Budi 4\n";
    let flags = [
        "",
        "--deny warnings",
        "--deny unverified",
        "--deny warnings,unverified",
    ];
    for command in ["check", "score", "convert"] {
        let statuses =
            |text: &str| flags.map(|flag| piped(&format!("{command} {flag}"), text).status);
        assert_eq!(
            [CLEAN, &warned, unverified].map(statuses),
            [[0, 0, 0, 0], [0, 1, 0, 1], [0, 0, 1, 1]],
            "{command}"
        );
    }
}

#[test]
fn deny_unfinished_fails_a_game_that_has_not_reached_its_end() {
    let casino = "game casino\nplayers Ani, Budi\nrules target=10\nround\nscore Ani 7, Budi 4\n";
    let banting = "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 6D\n\
                   Ani: draws, discards 2C\n";
    for (unfinished, rest) in [(casino, "round\nscore Ani 6, Budi 4\n"), (banting, "...\n")] {
        let statuses =
            |call| [unfinished, &format!("{unfinished}{rest}")].map(|it| piped(call, it).status);
        assert_eq!(statuses("check"), [0, 0], "{unfinished}");
        assert_eq!(statuses("check --deny unfinished"), [1, 0], "{unfinished}");
    }
}

#[test]
fn a_pipe_gets_colour_only_if_asked_and_json_never() {
    let is_colored = |call| piped(call, illegal()).out.contains('\u{1b}');
    let calls = [
        "check",
        "check --color never",
        "check --color always",
        "check --color always --format json",
    ];
    assert_eq!(calls.map(is_colored), [false, false, true, false]);
}

#[test]
fn a_terminal_gets_colour_unless_it_is_declined() {
    let folder = Folder::with("a.kartu", illegal());
    let cases = [
        ("", ("TERM", "xterm"), true),
        ("", ("TERM", "dumb"), false),
        ("", ("NO_COLOR", "1"), false),
        ("", ("NO_COLOR", ""), true),
        ("--color never", ("TERM", "xterm"), false),
        ("--color always", ("NO_COLOR", "1"), true),
    ];
    for (flag, variable, is_colored) in cases {
        if let Some(shown) = folder.on_terminal(&format!("check a.kartu {flag}"), &[variable]) {
            assert_eq!(shown.contains('\u{1b}'), is_colored, "{flag} {variable:?}");
        }
    }
}

fn in_locale(variables: &[(&str, &str)], call: &str) -> Ran {
    let folder = Folder::new();
    let mut command = folder.command(call);
    command.envs(variables.iter().copied());
    Ran::of(command, format!("{CLEAN}\n{}", illegal()))
}

#[test]
fn the_locale_picks_the_language_and_the_flag_wins() {
    let is_indonesian = |variables, call| in_locale(variables, call).error.starts_with("2 catatan");
    assert!(is_indonesian(&[("LANG", "id_ID.UTF-8")], "check"));
    assert!(is_indonesian(&[("LANG", "da_DK")], "check --lang id"));
    assert!(!is_indonesian(
        &[("LANG", "id_ID.UTF-8")],
        "check --lang en"
    ));
    assert!(!is_indonesian(
        &[("LANG", "id_ID.UTF-8"), ("LC_ALL", "C")],
        "check"
    ));
}

#[test]
fn the_locale_never_changes_data() {
    let calls = [
        "check --format json",
        "score --format json",
        "score --format csv",
        "replay --format json",
        "convert --annotate",
        "convert --to kartu",
        "fmt",
        "simulate casino",
    ];
    for call in calls {
        let english = in_locale(&[], call).out;
        assert!(
            !english.is_empty() && in_locale(&[("LC_ALL", "id_ID.UTF-8")], call).out == english,
            "{call}"
        );
    }
}

#[test]
fn the_flag_and_the_variables_govern_reports_help_and_usage_errors_alike() {
    for (flag, variable, is_colored) in [
        ("", "UNRELATED", false),
        ("", "CLICOLOR_FORCE", true),
        ("--color always", "NO_COLOR", true),
        ("--color=never", "CLICOLOR_FORCE", false),
    ] {
        for call in ["check", "score", "check --help", "check --format xml"] {
            let run = in_locale(&[(variable, "1")], &format!("{flag} {call}"));
            assert_eq!(
                (run.out + &run.error).contains('\u{1b}'),
                is_colored,
                "{call} {flag} {variable}"
            );
        }
    }
}
