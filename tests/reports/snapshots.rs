use wasit::Language;

use crate::common::{files, read, root, wasit};

#[test]
fn each_rule_fixture_has_the_report_of_its_snapshot() {
    let folder = root().join("fixtures/rules");
    for file in files("fixtures/rules", "kartu") {
        let name = file
            .strip_prefix(&folder)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        let reports: Vec<String> = wasit::read(&name, read(&file))
            .iter()
            .map(|record| record.check().to_string())
            .collect();
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(name.trim_end_matches(".kartu").replace('/', "-"), reports.join("\n\n"));
        });
    }
}

#[test]
fn the_score_sheet_and_the_replay_speak_both_languages() {
    for (game, language) in [
        ("casino-danish", "en"),
        ("casino-danish", "id"),
        ("banting", "en"),
        ("banting", "id"),
    ] {
        let file = format!("fixtures/games/{game}.kartu");
        let replay = wasit(&["replay", "--lang", language, &file], "").out;
        let text = wasit(&["score", "--lang", language, &file], "").out
            + "\n"
            + &replay.lines().take(40).collect::<Vec<_>>().join("\n");
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("game-{game}-{language}"), text);
        });
    }
}

#[test]
fn every_diagnostic_has_a_message_and_a_help_of_its_own_in_each_language() {
    for report in files("fixtures/rules", "kartu")
        .into_iter()
        .flat_map(|file| wasit::check(read(file)))
    {
        for (english, indonesian) in report
            .diagnostics(Language::English)
            .iter()
            .zip(report.diagnostics(Language::Indonesian))
        {
            assert!(
                english.message() != indonesian.message() && english.help() != indonesian.help(),
                "{english:?}"
            );
        }
    }
}

/// Puts the suggested move in the place of the one at fault, and drops the rest of the record.
#[test]
fn the_way_out_of_every_broken_rule_is_itself_legal() {
    let mut tried = 0;
    for file in files("fixtures/rules", "kartu") {
        let text = read(file);
        let lines: Vec<&str> = text.lines().collect();
        for diagnostic in wasit::check(&text)
            .iter()
            .flat_map(|report| report.diagnostics(Language::English))
        {
            let Some(way_out) = diagnostic
                .help()
                .split("a legal move here: `")
                .nth(1)
                .and_then(|rest| rest.split('`').next())
            else {
                continue;
            };
            let at = diagnostic.line() as usize - 1;
            let start = lines[..at]
                .iter()
                .rposition(|line| line.starts_with("game "))
                .unwrap();
            let before = &lines[at][..diagnostic.column() as usize - 1];
            let kept = match diagnostic.code() {
                code if code.starts_with("casino") => before.split_inclusive(": ").next().unwrap(),
                "banting::ceki_false" => &before[..before.find("discards").unwrap_or(before.len())],
                _ => &before[..before.rfind([',', ':']).unwrap() + 2],
            };
            let mended = format!("{}\n{kept}{way_out}\n", lines[start..at].join("\n"));
            let errors = wasit::check(&mended)[0].diagnostics(Language::English);
            assert!(
                errors.iter().all(|it| it.line() as usize != at - start + 1
                    || it.severity() != wasit::Severity::Error),
                "{mended}"
            );
            tried += 1;
        }
    }
    assert!(tried > 100, "{tried}");
}
