//! Who is on a `players` line, as people write one.

use super::support::piped;

#[test]
fn a_word_for_and_parts_the_last_two_players_unless_it_is_a_name() {
    for (players, later_line, expected) in [
        ("Ani dan Budi", "", &["Ani", "Budi"][..]),
        ("Ani Budi and Citra", "", &["Ani", "Budi", "Citra"]),
        (
            "Ani, Pak Budi dan Citra",
            "Citra: pegang 2C",
            &["Ani", "Pak Budi", "Citra"],
        ),
        (
            "Ani, Budi, and Citra",
            "Citra: holds 2C",
            &["Ani", "Budi", "Citra"],
        ),
        ("Ani Dan Budi", "", &["Ani", "Dan", "Budi"]),
        ("ani dan budi", "dan: pegang 2C", &["ani", "dan", "budi"]),
        (
            "Ani, Budi dan Citra",
            "Budi dan Citra: pegang 2C",
            &["Ani", "Budi dan Citra"],
        ),
        (
            "Citra, Budi dan Citra",
            "Citra: pegang 2C",
            &["Citra", "Budi dan Citra"],
        ),
    ] {
        let run = piped(
            "convert --format jsonl",
            format!("game casino\npemain {players}\nposisi\n{later_line}\n"),
        );
        assert_eq!(
            run.objects()[0]["players"],
            serde_json::json!(expected),
            "{players}"
        );
    }
}
