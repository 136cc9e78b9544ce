//! `wasit check --fix` and `--diff`.

use super::support::{CLEAN, Folder, mistyped, piped, utf16};

#[test]
fn certain_repairs_are_made_and_no_other_byte_changes() {
    let text = format!("\u{feff}{CLEAN}{CLEAN}").replace('\n', "  \r\n");
    let latin = |text: &str| text.chars().skip(1).map(|it| it as u8).collect();
    let savers: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| text.replace('\n', "").into(),
        |text| utf16(text, u16::to_be_bytes),
        latin,
    ];
    for save in savers {
        let folder = Folder::with("a.kartu", save(&mistyped(&text)));
        let run = folder.run("check --fix a.kartu");
        assert!(
            run.status == 0
                && run
                    .error
                    .starts_with("a.kartu: made 4 repairs\n2 records: 2 legal"),
            "{run:?}"
        );
        assert_eq!(folder.bytes("a.kartu"), save(&text));
        assert_eq!(folder.names(), ["a.kartu"]);
    }
}

#[test]
fn a_guess_is_not_applied() {
    for text in [
        CLEAN.replace("takes 3H+4C", "takes 3D+4C"),
        CLEAN.replace("Budi 0", "Budi 1"),
    ] {
        let folder = Folder::with("a.kartu", &text);
        assert_eq!(folder.run("check --fix a.kartu").status, 1);
        assert_eq!(folder.text("a.kartu"), text);
    }
}

#[test]
fn diff_shows_the_repairs_and_changes_nothing() {
    let folder = Folder::with("a.kartu", mistyped(CLEAN));
    let run = folder.run("check --diff a.kartu");
    let changed: Vec<&str> = run
        .out
        .lines()
        .filter(|line| line.starts_with(['-', '+']))
        .collect();
    let expected = [
        "--- a.kartu",
        "+++ a.kartu",
        "-André: 7S tkaes 3H+4C  # seven",
        "+André: 7S takes 3H+4C  # seven",
        "-Budi: 6D trials",
        "+Budi: 6D trails",
    ];
    assert_eq!((run.status, changed), (1, expected.to_vec()));
    assert_eq!(folder.text("a.kartu"), mistyped(CLEAN));
}

#[test]
fn a_file_that_cannot_be_read_whole_is_untouched() {
    for ending in [b"# \0\n".to_vec(), vec![b'#'; 5000]] {
        let bytes = [mistyped(CLEAN).into_bytes(), ending].concat();
        let folder = Folder::with("a.kartu", &bytes);
        assert_eq!(folder.run("check --fix a.kartu").status, 1);
        assert_eq!(folder.bytes("a.kartu"), bytes);
    }
}

#[test]
fn standard_input_cannot_be_fixed() {
    let run = piped("check --fix", "");
    assert_eq!(
        (run.status, &*run.error),
        (
            2,
            "wasit: --fix needs files; for standard input use --diff\n"
        )
    );
}

#[test]
#[cfg(unix)]
fn the_file_is_replaced_at_once_through_its_link_and_keeps_its_mode() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    for (call, text) in [
        ("check --fix", mistyped(CLEAN)),
        ("fmt", CLEAN.replace("table", "Table:")),
    ] {
        let folder = Folder::with("a.kartu", &text);
        fs::set_permissions(folder.path("a.kartu"), fs::Permissions::from_mode(0o640)).unwrap();
        symlink("a.kartu", folder.path("link.kartu")).unwrap();
        let opened_before = fs::File::open(folder.path("a.kartu")).unwrap();
        assert_eq!(folder.run(&format!("{call} link.kartu")).status, 0);
        assert_eq!(folder.text("a.kartu"), CLEAN);
        assert_eq!(std::io::read_to_string(opened_before).unwrap(), text);
        assert!(folder.path("link.kartu").is_symlink());
        assert_eq!(
            folder
                .path("a.kartu")
                .metadata()
                .unwrap()
                .permissions()
                .mode()
                & 0o777,
            0o640
        );
    }
}

#[test]
fn what_could_mean_something_else_is_only_suggested() {
    let banting = "game banting\nplayers Ani, Budi, Citra, Dewi\n";
    for text in [
        format!("{banting}rules knockout=of\n"),
        format!("{banting}rules knokout=off\n"),
        format!("{banting}rules rumy\n"),
        CLEAN.replace("title", "name casino\ntitle"),
        CLEAN.replace("game casino", "name casino"),
        CLEAN.replace("title", "gamer casino\ntitle"),
        CLEAN.replace("game casino", "game casnoi"),
        CLEAN.replace("Budi: holds", "Budi: folds"),
        CLEAN.replace("Budi: 4S", "Rudi: 4S"),
        CLEAN.replace("title", "player Citra\ntitle"),
        CLEAN.replace("title", "tale of two\ntitle"),
        "game casino\nplayers Ani, Bdui\nposition\ntable 3H\nBudi: holds 4S\n".to_owned(),
        "game casino\nplayers Ani, Bdui  # Bdui\nround\nscore Ani 3, Budi 8\n".to_owned(),
    ] {
        let folder = Folder::with("a.kartu", &text);
        let run = folder.run("check --fix --format jsonl a.kartu");
        assert_eq!((run.status, folder.text("a.kartu")), (1, text));
        assert!(run.out.contains(r#""certain":false"#), "{}", run.out);
    }
}

#[test]
fn a_slip_in_a_name_that_other_lines_confirm_is_certain() {
    for (right, slip) in [
        ("Budi: 4S", "Bdui: 4S"),
        ("game casino", "gmae casino"),
        ("game casino", "game casnio"),
    ] {
        let folder = Folder::with("a.kartu", CLEAN.replace(right, slip));
        assert_eq!(
            (
                folder.run("check --fix a.kartu").status,
                &*folder.text("a.kartu")
            ),
            (0, CLEAN)
        );
    }
}

#[test]
fn every_word_for_yes_and_no_means_the_same() {
    for (words, knockout, run_to_score) in [
        (["yes", "on", "Ya"], "on", "yes"),
        (["no", "off", "tidak"], "off", "no"),
    ] {
        for word in words {
            let text = format!(
                "game banting\nplayers A, B, C, D\nrules knockout={word} run_to_score={word}\n"
            );
            let rules = &piped("score --format jsonl", text).objects()[0]["rules"];
            assert_eq!(
                (rules["knockout"].as_str(), rules["run_to_score"].as_str()),
                (Some(knockout), Some(run_to_score))
            );
        }
    }
}
