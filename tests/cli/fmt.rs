//! `wasit fmt`.

use crate::support::{CLEAN, Folder, JSON, findings, gzip, illegal, piped, utf16};

fn untidy(text: &str) -> String {
    text.replace("players", "Players:")
        .replace("Budi: ", "  b: ")
        .replace("4S trails", "trails 4♠")
        .replace("\n\n", "\n")
}

#[test]
fn it_writes_the_clean_form_with_its_comments_and_then_changes_nothing() {
    let folder = Folder::with("a.kartu", untidy(CLEAN));
    assert_eq!(folder.run("fmt a.kartu").status, 0);
    assert_eq!(folder.text("a.kartu"), CLEAN);
    let modified = || folder.path("a.kartu").metadata().unwrap().modified().unwrap();
    let before = modified();
    assert_eq!(folder.run("fmt a.kartu").status, 0);
    assert_eq!(modified(), before);
}

#[test]
fn an_illegal_record_is_formatted_and_stays_illegal() {
    let run = piped("fmt", untidy(&illegal()));
    assert_eq!((run.status, &run.out), (1, &illegal()));
    assert!(findings(run.out)[0].starts_with("illegal"));
}

#[test]
fn check_names_the_files_and_changes_none() {
    let folder = Folder::with("a.kartu", untidy(CLEAN)).and("b.kartu", CLEAN);
    let run = folder.run("fmt --check a.kartu b.kartu");
    assert_eq!((run.status, &*run.out), (1, "a.kartu\n"));
    assert_eq!(folder.text("a.kartu"), untidy(CLEAN));
}

#[test]
fn keywords_are_kept_or_translated() {
    let indonesian = piped("fmt --keywords id", CLEAN).out;
    assert!(indonesian.contains("\npemain André, Budi\n") && indonesian.contains("\nAndré: 7S ambil 3H+4C  # seven\n"));
    assert_eq!(piped("fmt", &indonesian).out, indonesian);
    assert_eq!(piped("fmt --keywords en", &indonesian).out, CLEAN);
}

#[test]
fn a_file_with_a_malformed_record_and_json_are_left_alone() {
    let text = format!("{}\ngame casino\n", untidy(CLEAN));
    let folder = Folder::with("a.kartu", &text).and("b.json", JSON).and("c.kartu", untidy(CLEAN));
    let run = folder.run("fmt .");
    assert!(run.status == 1 && run.err.ends_with("a.kartu: left as it is, since not all of it can be read\n"));
    assert_eq!(["a.kartu", "b.json", "c.kartu"].map(|name| folder.text(name)), [&text, JSON, CLEAN]);
}

#[test]
fn utf_16_becomes_utf_8_and_gzip_stays_gzip() {
    let folder = Folder::with("a.kartu", utf16(CLEAN, u16::to_le_bytes)).and("b.kartu.gz", gzip(untidy(CLEAN)));
    assert_eq!(folder.run("fmt .").status, 0);
    assert_eq!(folder.text("a.kartu"), CLEAN);
    assert_eq!(std::io::read_to_string(flate2::read::GzDecoder::new(&folder.bytes("b.kartu.gz")[..])).unwrap(), CLEAN);
}

#[test]
#[cfg(unix)]
fn a_pipe_with_a_name_is_read_once() {
    assert_eq!(piped("fmt /dev/stdin", untidy(CLEAN)).out, CLEAN);
    assert_eq!(piped("fmt --check /dev/stdin", CLEAN).status, 0);
}

#[test]
fn shorthand_with_no_legal_reading_is_kept_as_typed() {
    let text = "game casino\nplayers Ani, Budi\n\nposition\ntable 3H 3C\nAni: holds 7S\nAni: 7S takes 3\n";
    let run = piped("fmt", text);
    assert_eq!((run.status, &*run.out), (1, text));
}

#[test]
fn a_spectators_record_with_a_bare_rank_is_verified_and_written_out() {
    let game = piped("simulate casino --rules target=1", "").out;
    let watched: String = game.split_inclusive('\n').filter(|line| !line.contains(": holds")).collect();
    let clean = piped("fmt", &watched).out;
    // A take after the same player's build: only its card shows that the build had a taker.
    let lines: Vec<&str> = watched.lines().collect();
    let mut tried = 0;
    for at in (2..lines.len()).filter(|&at| lines[at - 2].contains(" builds ") && lines[at].contains(" takes ")) {
        let (played, rest) = lines[at].split_once(" takes ").unwrap();
        let text = watched.replacen(lines[at], &format!("{} takes {rest}", &played[..played.len() - 1]), 1);
        if !findings(&text)[0].contains("syntax::ambiguous") {
            assert_eq!((findings(&text), piped("fmt", &text).out), (vec!["legal".to_owned()], clean.clone()));
            tried += 1;
        }
    }
    assert!(tried > 0);
}
