//! Zipped chats, Telegram's JSON and workbooks. Each is built here, so that its parts can be read.

use std::io::{Cursor, Write};

use serde_json::json;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::common::{Ran, command_in, read};

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Runs a command on the bytes as a file with this name, and checks that a pipe gives the same status.
fn run(arguments: &str, name: &str, bytes: &[u8]) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), bytes).unwrap();
    let [of_a_file, piped] = [name, "-"].map(|path| {
        let arguments: Vec<&str> = arguments.split(' ').chain([path]).collect();
        Ran::of(command_in(folder.path(), &arguments), bytes)
    });
    assert_eq!(of_a_file.status, piped.status, "{piped:?}");
    of_a_file
}

fn totals(name: &str, bytes: &[u8]) -> Vec<serde_json::Value> {
    let ran = run("score --format jsonl", name, bytes);
    assert_eq!(ran.status, 0, "{}", ran.error);
    ran.objects()
        .iter()
        .map(|it| it["totals"].clone())
        .collect()
}

fn only_error(name: &str, bytes: &[u8]) -> String {
    let ran = run("check --format short", name, bytes);
    let mut errors = ran.out.lines().filter(|it| it.contains("error["));
    let error = errors.next().unwrap_or_else(|| panic!("{ran:?}"));
    assert_eq!((ran.status, errors.next()), (1, None));
    error.to_owned()
}

/// A sheet's name, and its rows with commas between the cells.
type Sheet<'a> = (&'a str, &'a str);

fn xlsx(sheets: &[Sheet<'_>]) -> Vec<u8> {
    let (mut names, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (at, (name, rows)) in sheets.iter().enumerate() {
        names += &format!(
            r#"<sheet name="{name}" sheetId="{}" r:id="s{at}"/>"#,
            at + 1
        );
        links += &format!(
            r#"<Relationship Id="s{at}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet" Target="worksheets/{at}.xml"/>"#
        );
        let mut xml = "<worksheet><sheetData>".to_owned();
        for (row, number) in rows.lines().zip(1..) {
            xml += &format!(r#"<row r="{number}">"#);
            for (cell, column) in row.split(',').zip('A'..).filter(|it| !it.0.is_empty()) {
                xml += &match cell.parse::<i64>() {
                    Ok(_) => format!(r#"<c r="{column}{number}"><v>{cell}</v></c>"#),
                    Err(_) => format!(
                        r#"<c r="{column}{number}" t="inlineStr"><is><t>{cell}</t></is></c>"#
                    ),
                };
            }
            xml += "</row>";
        }
        parts.push((
            format!("xl/worksheets/{at}.xml"),
            xml + "</sheetData></worksheet>",
        ));
    }
    let relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    parts.extend([
        (
            "_rels/.rels".to_owned(),
            format!(r#"<Relationships><Relationship Id="w" Type="{relationships}/officeDocument" Target="xl/workbook.xml"/></Relationships>"#),
        ),
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{relationships}"><sheets>{names}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".to_owned(), format!("<Relationships>{links}</Relationships>")),
    ]);
    let parts: Vec<_> = parts.iter().map(|it| (&*it.0, it.1.as_bytes())).collect();
    zipped(&parts)
}

/// `repeats` are attributes for each row and each cell.
fn ods(sheets: &[Sheet<'_>], repeats: [&str; 2]) -> Vec<u8> {
    let mut xml = "<office:document-content><office:body><office:spreadsheet>".to_owned();
    for (name, rows) in sheets {
        xml += &format!(r#"<table:table table:name="{name}">"#);
        for row in rows.lines() {
            xml += &format!("<table:table-row {}>", repeats[0]);
            for cell in row.split(',') {
                let value = match cell.parse::<i64>() {
                    _ if cell.is_empty() => ">".to_owned(),
                    Ok(_) => format!(r#"office:value-type="float" office:value="{cell}">"#),
                    Err(_) => format!(r#"office:value-type="string"><text:p>{cell}</text:p>"#),
                };
                xml += &format!(
                    "<table:table-cell {} {value}</table:table-cell>",
                    repeats[1]
                );
            }
            xml += "</table:table-row>";
        }
        // LibreOffice ends a sheet with all its empty rows.
        xml += r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></table:table-row></table:table>"#;
    }
    xml += "</office:spreadsheet></office:body></office:document-content>";
    zipped(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        (
            "META-INF/manifest.xml",
            b"<manifest:manifest></manifest:manifest>",
        ),
        ("content.xml", xml.as_bytes()),
    ])
}

#[test]
fn each_sheet_with_a_game_is_read_and_a_fault_names_its_cell() {
    let sheets = [
        ("Belanja", "Barang,Harga\nKopi,15000"),
        (
            "Kasino Jan",
            "\n,Ronde,Ani,Budi\n,1,7,4\n,2,3,8\n,Total,10,12",
        ),
        ("Kasino Feb", "Nama,R1,R2\nAni,9,2\nEko,2,9"),
    ];
    let wrong = [(
        "Kasino Jan",
        "\n,Ronde,Ani,Budi\n,1,7,4\n,2,3,8\n,Total,10,13",
    )];
    for (name, right, wrong) in [
        ("a.xlsx", xlsx(&sheets), xlsx(&wrong)),
        ("a.ods", ods(&sheets, ["", ""]), ods(&wrong, ["", ""])),
    ] {
        let expected = [
            json!({"Ani": 10, "Budi": 12}),
            json!({"Ani": 11, "Eko": 11}),
        ];
        assert_eq!(totals(name, &right), expected);
        let error = only_error(name, &wrong);
        assert!(
            error.contains("Kasino Jan") && error.contains("D5"),
            "{error}"
        );
    }
}

#[test]
fn a_zipped_chat_reads_as_the_chat_itself() {
    let chat = read("fixtures/kept/chat.txt");
    for name in ["_chat.txt", "Chat WhatsApp dengan Remi.txt"] {
        let zip = zipped(&[
            ("IMG-1.jpg", b"\xff\xd8"),
            ("resep.txt", b"gula 2"),
            (name, chat.as_bytes()),
        ]);
        assert_eq!(totals("a.zip", &zip), totals("a.txt", chat.as_bytes()));
    }
    assert!(only_error("a.zip", &zipped(&[("IMG-1.jpg", b"")])).contains("does not hold one chat"));
}

#[test]
fn telegrams_json_is_a_chat() {
    let message =
        |date: &str, text| json!({"type": "message", "date": date, "from": "Ani", "text": text});
    let export = json!({"name": "Kasino", "messages": [
        {"type": "service", "date": "2027-01-02T19:00:00", "action": "create_group", "text": ""},
        message("2027-01-02T20:00:00", json!([{"type": "bold", "text": "Kasino"}, " yuk"])),
        message("2027-01-02T20:10:00", json!("R1\nAni 7\nBudi 4")),
        message("2027-01-09T20:10:00", json!("R1: Ani 2, Budi 9")),
    ]});
    for text in [export.to_string(), format!("{export:#}")] {
        let expected = [json!({"Ani": 7, "Budi": 4}), json!({"Ani": 2, "Budi": 9})];
        assert_eq!(totals("result.json", text.as_bytes()), expected);
    }
}

#[test]
fn what_swells_past_the_limit_is_refused() {
    let small = zipped(&[("_chat.txt", &[b' '; 1 << 20])]);
    // The size that the part unpacks to stands in its header, and again in the zip's index.
    let index = small.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    let stating = |size: u32| {
        let mut zip = small.clone();
        for at in [22, index + 24] {
            zip[at..at + 4].copy_from_slice(&size.to_le_bytes());
        }
        zip
    };
    let many = [
        r#"table:number-rows-repeated="1000000""#,
        r#"table:number-columns-repeated="16000""#,
    ];
    assert!(only_error("a.zip", &stating(1 << 30)).contains("syntax::limit"));
    assert!(only_error("a.zip", &stating(100)).contains("syntax::"));
    assert!(only_error("a.ods", &ods(&[("Remi", "7")], many)).contains("syntax::limit"));
}

#[test]
fn a_damaged_zip_and_an_old_workbook_get_one_error() {
    let whole = xlsx(&[("Kasino", "Ani,Budi\n7,4")]);
    let old = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0";
    assert!(only_error("a.xlsx", &whole[..whole.len() / 2]).contains("cannot be opened"));
    assert!(only_error("a.xls", old).contains("save the sheet as CSV"));
}
