//! However a record was saved or pasted, it gives the report of the clean one.

use super::support::{CLEAN, findings, illegal, piped, utf16};

fn assert_reads_as_clean(name: &str, saved: impl Fn(&str) -> Vec<u8>) {
    assert_eq!(
        piped("score", saved(CLEAN)),
        piped("score", CLEAN),
        "{name}"
    );
    assert_eq!(
        piped("check --format short", saved(&illegal())),
        piped("check --format short", illegal()),
        "{name}"
    );
}

#[test]
fn the_clean_record_is_legal() {
    let score = &piped("score --format jsonl", CLEAN).objects()[0];
    assert_eq!(
        (&score["verdict"], &score["totals"]["André"]),
        (&"legal".into(), &3.into())
    );
    assert_eq!(findings(illegal()), ["illegal 10:8 casino::sum_mismatch"]);
}

#[test]
fn unicode_encodings() {
    assert_reads_as_clean("UTF-8 with a mark", |text| format!("\u{feff}{text}").into());
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked = piped("check --format short", utf16(CLEAN, bytes_of));
        assert!(unmarked.out.contains("UTF-16 without its byte order mark"));
        assert_reads_as_clean("UTF-16 with a mark", |text| {
            utf16(&format!("\u{feff}{text}"), bytes_of)
        });
    }
}

#[test]
fn line_endings() {
    for ending in ["\r\n", "\r", " \t\n"] {
        assert_reads_as_clean(ending, |text| text.replace('\n', ending).into());
        assert_reads_as_clean(ending, |text| {
            utf16(
                &format!("\u{feff}{text}").replace('\n', ending),
                u16::to_le_bytes,
            )
        });
    }
    assert_reads_as_clean("no last line break", |text| text.trim_end().into());
}

#[test]
fn what_chat_programs_and_phones_put_in() {
    let changes = [
        (" ", "\u{a0}"),
        (" ", "\u{202f}"),
        (" ", "\u{3000}"),
        (" ", "\t"),
        (": ", "："),
        (": ", "\u{200b}: \u{200e}"),
        ("\n", "\n\u{200e}  "),
        ("é", "e\u{301}"),
        ("H", "♥\u{fe0f}"),
        ("trails", "Trails."),
    ];
    for (from, to) in changes {
        assert_eq!(
            piped("score", CLEAN.replace(from, to)),
            piped("score", CLEAN),
            "{to:?}"
        );
    }
}

#[test]
fn a_code_fence_round_a_pasted_record_is_passed_over() {
    for fence in ["```", "```kartu", "```text "] {
        assert_eq!(
            piped("convert", format!("{fence}\n{CLEAN}```\n")),
            piped("convert", CLEAN),
            "{fence}"
        );
    }
}

#[test]
fn windows_1252_is_read_with_a_warning() {
    let bytes = include_bytes!("../../fixtures/input/windows-1252.txt");
    assert_eq!(findings(bytes), ["legal 3:13 syntax::encoding"]);
    assert_eq!(
        piped("convert --to jsonl", bytes).objects()[0]["players"][0],
        "André"
    );
}

#[test]
fn a_warning_about_the_code_page_hides_no_error() {
    // The title makes the text look like GBK, in which FF is no letter either.
    let title = [b"p", &[0xd7; 88][..], b"la"].concat();
    let in_json = [b"{\"version\":\xff,\"title\":\"", &title[..], b"\"}"].concat();
    let in_kartu = [
        b"game casino\ntitle ",
        &title[..],
        b"\nplayers Ani, Budi\nround\ntable 3H 4C 10H \xff\n",
    ]
    .concat();
    for damaged in [in_json, in_kartu] {
        let ran = piped("check --format short", damaged);
        assert!(ran.out.contains("is read as GBK"), "{}", ran.out);
        assert!(ran.out.contains("error[syntax::"), "{}", ran.out);
    }
}

#[test]
fn files_with_marks_can_be_joined() {
    let joined = format!("\u{feff}{CLEAN}\n").repeat(2);
    assert_eq!(
        piped("fmt", joined).out,
        format!("\u{feff}{CLEAN}\n{CLEAN}")
    );
}
