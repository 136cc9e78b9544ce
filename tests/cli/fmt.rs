//! `wasit fmt`.

use super::support::{CLEAN, Folder, JSON, findings, gzip, illegal, latin, piped, untidy, utf16};
use crate::common::Ran;

#[test]
fn it_writes_the_clean_form_with_its_comments_and_then_changes_nothing() {
    let folder = Folder::with("a.kartu", untidy(CLEAN));
    assert_eq!(folder.run("fmt a.kartu").status, 0);
    assert_eq!(folder.text("a.kartu"), CLEAN);
    let modified = || {
        folder
            .path("a.kartu")
            .metadata()
            .unwrap()
            .modified()
            .unwrap()
    };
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
    assert!(
        indonesian.contains("\npemain André, Budi\n")
            && indonesian.contains("\nAndré: 7S ambil 3H+4C  # seven\n")
    );
    assert_eq!(piped("fmt", &indonesian).out, indonesian);
    assert_eq!(piped("fmt --keywords en", &indonesian).out, CLEAN);
}

#[test]
fn a_file_with_a_malformed_record_and_json_are_left_alone() {
    let text = format!("{}\ngame casino\n", untidy(CLEAN));
    let folder = Folder::with("a.kartu", &text)
        .and("b.json", JSON)
        .and("c.kartu", untidy(CLEAN));
    let run = folder.run("fmt .");
    assert!(
        run.status == 1
            && run
                .error
                .ends_with("a.kartu: left as it is, since not all of it can be read\n")
    );
    assert_eq!(
        ["a.kartu", "b.json", "c.kartu"].map(|name| folder.text(name)),
        [&text, JSON, CLEAN]
    );
}

#[test]
fn gzip_stays_gzip() {
    let folder = Folder::with("b.kartu.gz", gzip(untidy(CLEAN)));
    assert_eq!(folder.run("fmt .").status, 0);
    assert_eq!(
        std::io::read_to_string(flate2::read::GzDecoder::new(
            &folder.bytes("b.kartu.gz")[..]
        ))
        .unwrap(),
        CLEAN
    );
}

fn through_a_pipe(input: &[u8]) -> Vec<u8> {
    crate::common::output(Folder::new().command("fmt -"), input).stdout
}

#[test]
fn the_encoding_and_the_line_ends_are_kept() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
        |text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        |text| latin(&text.replace('♠', "S")),
    ];
    let [typed, clean] = [&untidy(CLEAN), CLEAN].map(|text| format!("{text}\n{text}"));
    for (encode, line_end) in encodings
        .iter()
        .flat_map(|encode| ["\n", "\r\n", "\r"].map(|end| (encode, end)))
    {
        let [old, new] = [&typed, &clean].map(|text| encode(&text.replace('\n', line_end)));
        let folder = Folder::with("a.kartu", &old).and("clean.kartu", &new);
        assert_eq!(folder.run("fmt --check .").out, "./a.kartu\n");
        assert_eq!(folder.run("fmt a.kartu").status, 0);
        assert_eq!(
            (folder.bytes("a.kartu"), through_a_pipe(&old)),
            (new.clone(), new)
        );
    }
}

#[test]
fn text_in_another_code_page_keeps_its_bytes() {
    // "игра" in Windows-1251 and in code page 866, and "あ" in Shift JIS. The last two end as a
    // no-break space would.
    for word in [&b"\xe8\xa3\xe0\xe0"[..], b"\xa8\xa3\xe0\xa0", b"\x82\xa0"] {
        let record = |players: &str| {
            [
                format!("game casino\n{players} Ani, Budi  # ").as_bytes(),
                word,
                b"\n",
            ]
            .concat()
        };
        assert_eq!(
            through_a_pipe(&record("Players:"))
                .rsplit(|&it| it == b'#')
                .next(),
            Some(&[b" ", word, b"\n"].concat()[..])
        );
        let titled = [b"game casino\nplayers Ani, Budi\ntitle ", word, b"\n"].concat();
        assert_eq!(through_a_pipe(&titled), titled);
        let commented = |players: &str| {
            [
                b"# ",
                word,
                format!("\ngame casino\n{players} Ani, Budi\n").as_bytes(),
            ]
            .concat()
        };
        assert_eq!(through_a_pipe(&commented("Players:")), commented("players"));
    }
}

#[test]
fn input_that_is_left_is_handed_back() {
    let malformed = format!("{}\r\ngame casino", untidy(CLEAN));
    let run = Ran::of(Folder::new().command("fmt -"), &malformed);
    assert_eq!((run.status, &run.out), (1, &malformed));
    for bytes in [
        utf16(&malformed, u16::to_le_bytes),
        b"\0\xff".to_vec(),
        b"no record".to_vec(),
    ] {
        assert_eq!(through_a_pipe(&bytes), bytes);
    }
}

#[test]
fn a_shared_suit_after_an_error_stays_as_typed() {
    let record = |first: &str, take: &str| {
        format!(
            "game casino\nplayers Ani, Budi\n\nposition\ntable 6H 8D 3C\nAni: holds KS AC\nBudi: holds QH 10S\n\
             Ani: {first}\nBudi: QH trails\nAni: AC takes {take}\n"
        )
    };
    let wrong = record("KS takes 9S", "6+8D");
    assert_eq!(piped("fmt", &wrong).out, wrong);
    assert_eq!(piped("convert --to kartu", &wrong).out, wrong);
    let json = piped("convert", &wrong).out;
    assert!(
        json.contains(r#""cards":["6?","8D"],"shared_suit":[0]"#),
        "{json}"
    );
    assert_eq!(
        piped("convert --to kartu", &json).out,
        wrong.replace('+', " ")
    );
    assert_eq!(
        piped("fmt", record("KS trails", "6+8D")).out,
        record("KS trails", "6H+8D")
    );
}

#[test]
#[cfg(unix)]
fn a_pipe_with_a_name_is_read_once() {
    assert_eq!(piped("fmt /dev/stdin", untidy(CLEAN)).out, CLEAN);
    assert_eq!(piped("fmt --check /dev/stdin", CLEAN).status, 0);
}

#[test]
fn shorthand_with_no_legal_reading_is_kept_as_typed() {
    let text =
        "game casino\nplayers Ani, Budi\n\nposition\ntable 3H 3C\nAni: holds 7S\nAni: 7S takes 3\n";
    let run = piped("fmt", text);
    assert_eq!((run.status, &*run.out), (1, text));
}

#[test]
fn a_spectators_record_with_a_bare_rank_is_verified_and_written_out() {
    let game = piped("simulate casino --rules target=1", "").out;
    let watched: String = game
        .split_inclusive('\n')
        .filter(|line| !line.contains(": holds"))
        .collect();
    let clean = piped("fmt", &watched).out;
    // A take after the same player's build: only its card shows that the build had a taker.
    let lines: Vec<&str> = watched.lines().collect();
    let mut tried = 0;
    for at in (2..lines.len())
        .filter(|&at| lines[at - 2].contains(" builds ") && lines[at].contains(" takes "))
    {
        let (played, rest) = lines[at].split_once(" takes ").unwrap();
        let text = watched.replacen(
            lines[at],
            &format!("{} takes {rest}", &played[..played.len() - 1]),
            1,
        );
        if !findings(&text)[0].contains("syntax::ambiguous") {
            assert_eq!(
                (findings(&text), piped("fmt", &text).out),
                (vec!["legal".to_owned()], clean.clone())
            );
            tried += 1;
        }
    }
    assert!(tried > 0);
}

#[test]
fn a_record_with_a_word_of_two_readings_stays_as_typed_and_says_why() {
    let text =
        "game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 9\nAni: 567 sekop, 2 4 10 JK\n";
    let ran = piped("fmt", text);
    assert_eq!((ran.status, ran.out.as_str()), (0, text));
    assert!(ran.error.contains("`J♣` or `joker`"), "{}", ran.error);
}
