//! What a rewrite keeps of a file besides its text, and what it does when something happens
//! meanwhile.
#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, Stdio};

use super::support::{CLEAN, Folder, illegal, untidy};
use crate::common::Ran;

/// A run that is held up while it works, since nobody reads the many diagnostics that it writes.
fn held_up(folder: &Folder, call: &str) -> (Child, impl BufRead + use<>) {
    let mut child = folder.command(call).stderr(Stdio::piped()).spawn().unwrap();
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    errors.fill_buf().unwrap();
    (child, errors)
}

#[test]
fn an_edit_saved_meanwhile_is_kept() {
    let old = untidy(&illegal()).repeat(400);
    for call in ["fmt a.kartu", "convert a.kartu -o a.kartu"] {
        let folder = Folder::with("a.kartu", &old);
        let (mut child, errors) = held_up(&folder, call);
        // As an editor saves: a new file takes the old one's name.
        let folder = folder.and(
            "saved",
            CLEAN
                .replace("# seven", "# edited")
                .replace("players", "Players:"),
        );
        fs::rename(folder.path("saved"), folder.path("a.kartu")).unwrap();
        let edited = folder.text("a.kartu");
        let errors = std::io::read_to_string(errors).unwrap();
        assert_eq!(
            (child.wait().unwrap().code(), folder.text("a.kartu")),
            (Some(2), edited),
            "{call}"
        );
        assert!(
            errors
                .contains("wasit: cannot write a.kartu: it changed while wasit was working on it")
        );
        assert_eq!(folder.names(), ["a.kartu"]);
    }
}

#[test]
fn a_signal_leaves_no_temporary_file() {
    let folder = Folder::with("old.json", "old");
    let mut child = folder
        .command("convert -o old.json")
        .stdin(Stdio::piped())
        .spawn()
        .unwrap();
    // More than a pipe holds, so some of it has been converted.
    let mut input = child.stdin.take().unwrap();
    input.write_all(CLEAN.repeat(1000).as_bytes()).unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -TERM {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(child.wait().unwrap().signal(), Some(15));
    assert_eq!(
        (folder.names(), &*folder.text("old.json")),
        (vec!["old.json".to_owned()], "old")
    );
}

#[test]
fn a_second_name_of_the_file_shows_the_new_text() {
    let folder = Folder::with("a.kartu", untidy(CLEAN) + "\n\n\n");
    fs::hard_link(folder.path("a.kartu"), folder.path("twin")).unwrap();
    assert_eq!(folder.run("fmt a.kartu").status, 0);
    assert_eq!(
        [folder.text("a.kartu"), folder.text("twin")],
        [CLEAN, CLEAN]
    );
    assert_eq!(folder.names(), ["a.kartu", "twin"]);
}

#[test]
fn a_rewrite_keeps_the_mode() {
    let folder = Folder::with("a.kartu", untidy(CLEAN));
    fs::set_permissions(folder.path("a.kartu"), fs::Permissions::from_mode(0o604)).unwrap();
    assert_eq!(folder.run("fmt a.kartu").status, 0);
    let mode = folder.path("a.kartu").metadata().unwrap().mode();
    assert_eq!((mode & 0o777, &*folder.text("a.kartu")), (0o604, CLEAN));
}

#[test]
#[ignore = "only root can give a file to another user; .ci/run runs it"]
fn a_member_of_the_group_leaves_the_owner_their_file() {
    let (owner, member, group) = (54_321, 54_322, 54_323);
    let folder = Folder::with("a.kartu", untidy(CLEAN));
    chown(folder.path("a.kartu"), Some(owner), Some(group)).expect("this test runs as root");
    fs::set_permissions(folder.path("a.kartu"), fs::Permissions::from_mode(0o660)).unwrap();
    fs::set_permissions(folder.path(""), fs::Permissions::from_mode(0o777)).unwrap();
    // The build folder may be closed to other users.
    assert!(
        Command::new("cp")
            .arg(env!("CARGO_BIN_EXE_wasit"))
            .arg(folder.path("wasit"))
            .status()
            .unwrap()
            .success()
    );
    let mut command = Command::new(folder.path("wasit"));
    command
        .args(["fmt", "a.kartu"])
        .current_dir(folder.path(""))
        .uid(member)
        .gid(group);
    assert_eq!(Ran::from(command.output().unwrap()).status, 0);
    let file = folder.path("a.kartu").metadata().unwrap();
    assert_eq!(
        (
            file.uid(),
            file.gid(),
            file.mode() & 0o777,
            &*folder.text("a.kartu")
        ),
        (owner, group, 0o660, CLEAN)
    );
}
