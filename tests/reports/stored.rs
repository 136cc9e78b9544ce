//! Records that were stored with an earlier release open whole. These files are never edited.

use crate::common::{read, wasit};

#[test]
fn version_1_reads_as_it_did() {
    let stored = read("fixtures/stored/version-1.jsonl");
    for file in [
        "fixtures/stored/version-1.kartu",
        "fixtures/stored/version-1.jsonl",
    ] {
        let reports = wasit::check(read(file));
        assert_eq!(
            reports
                .iter()
                .map(|report| report.record_json().unwrap() + "\n")
                .collect::<String>(),
            stored
        );
        // Ani: 3 + 7, then most cards, the sweep and the last take. Budi: 5, then an ace and a
        // sweep.
        assert_eq!(reports[0].totals(), [Some(13), Some(7)]);
        // Ani: 3 + 3 + 10, then 7 + 10.
        assert_eq!(
            (reports[1].totals()[0], reports[1].winner()),
            (Some(33), Some("Ani"))
        );
    }
}

#[test]
fn snapshots_of_version_1_pass() {
    let folder = "fixtures/stored/version-1-snapshots";
    let ran = wasit(
        &["test", "--snapshots", folder, &format!("{folder}/records")],
        "",
    );
    assert!(
        ran.status == 0 && ran.error.ends_with("4 passed, 0 failed\n"),
        "{}{}",
        ran.out,
        ran.error
    );
}

#[test]
fn changes_of_seats_read_as_they_did() {
    let stored = read("fixtures/stored/version-1-seats.jsonl");
    for text in [&read("fixtures/stored/version-1-seats.kartu"), &stored] {
        let reports = wasit::check(text);
        let as_json = reports.iter().map(|it| it.record_json().unwrap() + "\n");
        assert_eq!(as_json.collect::<String>(), stored);
        // In round 2 Eko overtakes Ani, but not Citra, who is away. Fani then gets his 50. In
        // round 3 Ani passes Budi, whose -1 is nothing to lose.
        let totals = [7, -1, 20, -1, 0, 45].map(Some);
        assert_eq!(
            (reports[0].totals(), reports[0].winner()),
            (&totals[..], Some("Fani"))
        );
        let totals = [0, 9, 11].map(Some);
        assert_eq!(
            (reports[1].totals(), reports[1].winner()),
            (&totals[..], Some("Umi"))
        );
    }
}
