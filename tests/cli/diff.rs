//! The output of `check --diff`, given to the tools that apply one. A tool that is not installed is
//! left out.
#![cfg(unix)]

use std::process::Command;

use super::support::{CLEAN, Folder, latin, mistyped};
use crate::common::Ran;

/// Runs `wasit check --diff` and the tool in the folder `place`, and says whether the tool is
/// there.
fn apply(folder: &Folder, place: &str, argument: &str, tool: &[&str]) -> bool {
    let run_tool = |arguments: &[&str]| {
        let mut command = Command::new(tool[0]);
        command
            .args(arguments)
            .env_remove("GIT_DIR")
            .current_dir(folder.path(place));
        command
    };
    if run_tool(&["--version"]).output().is_err() {
        return false;
    }
    if tool[0] == "git" {
        assert!(
            run_tool(&["init", "--quiet"])
                .current_dir(folder.path(""))
                .output()
                .unwrap()
                .status
                .success()
        );
    }
    let diff = folder
        .command("check --diff")
        .arg(argument)
        .current_dir(folder.path(place))
        .output()
        .unwrap()
        .stdout;
    let applied = Ran::of(run_tool(&tool[1..]), &diff);
    assert_eq!(
        applied.status,
        0,
        "{tool:?} in {place:?}: {}\n{}",
        applied.error,
        String::from_utf8_lossy(&diff)
    );
    true
}

#[test]
fn it_applies_whatever_the_name_and_wherever_it_is_run() {
    for name in ["a.kartu", "malam jumat.kartu", "René \"1\".kartu"] {
        let path = format!("games/2026 a/{name}");
        for (place, argument) in [
            ("", &*path),
            ("", "."),
            ("games", "2026 a"),
            ("games/2026 a", name),
            ("games/2026 a", "."),
        ] {
            for tool in [&["patch", "-p0"][..], &["git", "apply"]] {
                let folder = Folder::with(&path, mistyped(CLEAN));
                if apply(&folder, place, argument, tool) {
                    assert_eq!(
                        folder.text(&path),
                        CLEAN,
                        "{tool:?} {argument} in {place:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn it_applies_to_a_file_as_it_was_saved() {
    let savers: [fn(&str) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{text}").replace('\n', "\r\n").into(),
        |text| text.trim_end().into(),
        latin,
    ];
    for save in savers {
        for tool in [&["patch", "-p0"][..], &["git", "apply"]] {
            let folder = Folder::with("a.kartu", save(&mistyped(CLEAN).replace("game", "gmae")));
            if apply(&folder, "", "a.kartu", tool) {
                assert_eq!(folder.bytes("a.kartu"), save(CLEAN), "{tool:?}");
            }
        }
    }
}

#[test]
fn it_applies_to_files_at_several_depths() {
    for tool in [&["patch", "-p0"][..], &["git", "apply"]] {
        let folder = Folder::with("a.kartu", mistyped(CLEAN)).and("sub/b.kartu", mistyped(CLEAN));
        if apply(&folder, "", ".", tool) {
            assert_eq!(
                [folder.text("a.kartu"), folder.text("sub/b.kartu")],
                [CLEAN, CLEAN],
                "{tool:?}"
            );
        }
    }
}
