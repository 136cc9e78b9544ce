//! Packed input.

use super::support::{CLEAN, Folder, JSON, findings, gzip, illegal, piped, utf16};

#[test]
fn gzip_is_told_by_content_and_reads_as_the_plain_text() {
    for bytes in [
        illegal().into_bytes(),
        JSON.into(),
        utf16(CLEAN, u16::to_le_bytes),
    ] {
        assert_eq!(piped("score", gzip(&bytes)), piped("score", &bytes));
    }
}

#[test]
fn members_are_one_text_wherever_they_part() {
    let text = CLEAN.repeat(3);
    assert_eq!(
        findings(
            text.as_bytes()
                .chunks(101)
                .flat_map(gzip)
                .collect::<Vec<u8>>()
        ),
        ["legal"; 3]
    );
}

#[test]
fn a_cut_off_file_is_status_2_and_its_last_record_is_not_judged() {
    let cut = [gzip(CLEAN.repeat(2)), gzip(CLEAN)[..40].to_vec()].concat();
    let run = Folder::with("a.kartu.gz", cut)
        .and("b.kartu", CLEAN)
        .run("check .");
    let said = "wasit: cannot read ./a.kartu.gz: the gzip data is cut off\n2 records: 2 legal; 1 unreadable file\n";
    assert_eq!((run.status, &*run.out, &*run.error), (2, "", said));
}

#[test]
fn a_wrong_checksum_is_status_2() {
    let mut bytes = gzip(CLEAN);
    let checksum = bytes.len() - 8;
    bytes[checksum] ^= 1;
    let run = piped("check", bytes);
    assert_eq!(run.status, 2);
    assert!(
        run.error.starts_with("wasit: cannot read <stdin>: ") && run.error.contains("checksum"),
        "{}",
        run.error
    );
}

#[test]
fn an_output_named_gz_is_packed() {
    let folder = Folder::with("a.kartu", CLEAN);
    assert_eq!(folder.run("convert a.kartu -o a.jsonl.gz").status, 0);
    let unpacked = std::io::read_to_string(flate2::read::GzDecoder::new(
        &folder.bytes("a.jsonl.gz")[..],
    ))
    .unwrap();
    assert_eq!(unpacked, folder.run("convert --to jsonl a.kartu").out);
}

#[test]
fn zeros_after_the_data_are_padding() {
    for zeros in [1, 512, 100_000] {
        assert_eq!(
            findings([gzip(CLEAN), gzip(CLEAN), vec![0; zeros]].concat()),
            ["legal", "legal"],
            "{zeros}"
        );
    }
}
