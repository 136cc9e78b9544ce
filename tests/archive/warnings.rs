//! `standings` and `find` show the warnings of the records that they use.

use crate::common::wasit;

/// A made-up game whose second round is numbered wrongly, on line 6.
fn misnumbered(player: &str, day: usize) -> String {
    format!(
        "game casino\nplayers {player}, Zul\ndate 2027-01-{day:02}\nround 1\nscore 8 3\nround 3\nscore 5 6\n"
    )
}

#[test]
fn a_warning_is_shown_and_can_be_denied_only_if_its_record_is_used() {
    let records = misnumbered("Ani", 1) + "game casino\nplayers Budi, Zul\nscore 8 3\n";
    for command in ["standings", "find"] {
        let run = |flags: &[&str]| wasit(&[&[command], flags].concat(), &records);
        let warning = "<stdin>:6:1: warning[record::round_number]";
        let ran = run(&[]);
        assert!(ran.status == 0 && ran.error.contains(warning), "{ran:?}");
        let ran = run(&["--deny", "warnings"]);
        assert!(ran.status == 1 && ran.error.contains(warning), "{ran:?}");
        let ran = run(&["--deny", "warnings", "--player", "Budi"]);
        assert!(ran.status == 0 && !ran.error.contains("warning"), "{ran:?}");
    }
}

#[test]
fn many_warnings_are_counted() {
    let records: String = (1..=25).map(|day| misnumbered("Ani", day)).collect();
    for command in ["standings", "find"] {
        let error = wasit(&[command], &records).error;
        assert_eq!(error.matches("warning[").count(), 10, "{error}");
        assert!(error.contains("and 15 more warnings"), "{error}");
    }
}
