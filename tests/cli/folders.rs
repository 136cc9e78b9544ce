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
fn evenings_are_read_and_each_file_passed_over_has_its_reason() {
    let report = |arguments| Folder::with("a.kartu", CLEAN).run(arguments).out;
    let folder = Folder::with("a.kartu", CLEAN)
        .and("notes.txt", "Kasino\nAni 7, Budi 4\nAni 3, Budi 8\n")
        .and("unnamed.csv", "Ronde,Ani,Budi\n1,7,4\n2,3,8\n")
        .and("shopping.txt", "gula 2\nkopi 3\n")
        .and("report.json", report("check --format json a.kartu"))
        .and("scores.csv", report("score --format csv a.kartu"))
        .and("photo.jpg", "")
        .and(".hidden", "");
    let passed_over = "5 files passed over (no game named, so give --game: unnamed.csv; \
                       no game found: report.json, shopping.txt; \
                       wasit's own output: scores.csv; another kind of file: photo.jpg)\n";
    let summary = |arguments| folder.run(arguments).error;
    assert!(
        summary("check .").ends_with(&format!("2 records: 1 legal, 1 unverified; {passed_over}"))
    );
    for command in ["test", "score", "convert", "fmt --check", "replay", "view"] {
        let summary = folder.run(&format!("{command} .")).error;
        assert!(summary.contains(passed_over), "{command}: {summary}");
    }
    assert!(summary("check --game casino .").contains("3 records"));
    assert!(summary("check --lang id .").contains("; 5 berkas dilewati ("));
}
