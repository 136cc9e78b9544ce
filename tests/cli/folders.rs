//! What a search of a folder takes, and what it says about the rest.

use super::support::{CLEAN, Folder, JSON, gzip, utf16};

#[test]
fn records_are_found_however_they_were_saved() {
    let late_game = JSON.replace(r#""game""#, &format!(r#"{}"game""#, " ".repeat(40 << 10)));
    let folder = Folder::with("late.json", late_game)
        .and("lines.ndjson", format!("{JSON}\n{JSON}\n"))
        .and("packed.ndjson.gz", gzip(JSON))
        .and(
            "notepad.kartu.txt",
            utf16(&format!("\u{feff}{CLEAN}"), u16::to_le_bytes),
        )
        .and("sub/LOUD.KARTU", CLEAN);
    assert_eq!(folder.run("check .").error, "6 records: 6 legal\n");
}

#[test]
fn the_files_passed_over_are_counted() {
    let report = Folder::with("a.kartu", CLEAN)
        .run("check --format json a.kartu")
        .out;
    let folder = Folder::with("a.kartu", CLEAN)
        .and("notes.txt", CLEAN)
        .and("report.json", report)
        .and(".hidden", "");
    assert_eq!(
        folder.run("check .").error,
        "1 record: 1 legal; 2 files passed over\n"
    );
    assert_eq!(
        folder.run("test .").error,
        "1 passed, 0 failed; 2 files passed over\n"
    );
    for command in ["score", "convert", "fmt --check", "replay", "view"] {
        assert_eq!(
            folder.run(&format!("{command} .")).error,
            "2 files passed over\n",
            "{command}"
        );
    }
    assert!(
        folder
            .run("check --lang id .")
            .error
            .ends_with("; 2 berkas dilewati\n")
    );
}
