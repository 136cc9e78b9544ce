//! What holds for any bytes at all. The fuzz targets and `tests/properties/mutated.rs` both assert
//! it.

use wasit::{Language, Report, Severity, Verdict};

/// Every report can be written in every form, and shows no raw control character.
pub fn is_reported(input: &[u8]) {
    for report in wasit::check(input) {
        let text = report.to_string();
        assert!(
            !text.contains(|it: char| it.is_control() && it != '\n'),
            "a raw control character in {text:?}"
        );

        let diagnostics = report.diagnostics(Language::Indonesian);
        assert!(
            diagnostics
                .iter()
                .all(|it| it.line() > 0 && it.column() > 0 && !it.message().is_empty())
        );
        let has_error = diagnostics
            .iter()
            .any(|it| it.severity() == Severity::Error);
        assert_eq!(
            has_error,
            !matches!(report.verdict(), Verdict::Legal | Verdict::Unverified),
            "{text}"
        );

        for json in [report.check_json(), report.score_json()] {
            assert!(
                json.starts_with("{\"version\":1,") && !json.contains('\n'),
                "{json}"
            );
        }
    }
}

/// The clean form and the JSON read back with the same verdict and totals, and are then written the
/// same.
pub fn reads_back(input: &[u8]) {
    for report in wasit::check(input) {
        let diagnostics = report.diagnostics(Language::English);
        let raises = |code: &str| diagnostics.iter().any(|it| it.code() == code);
        for write in [Report::record_kartu, Report::record_json] {
            let Some(written) = write(&report) else {
                assert_eq!(report.verdict(), Verdict::Malformed);
                continue;
            };
            // Spelling out shorthand can take a line past the limit. `fmt` and `convert` then
            // refuse the record.
            if !written.starts_with("{\"") && written.lines().any(|line| line.len() > 4096) {
                continue;
            }
            let [again] = &wasit::check(&written)[..] else {
                panic!("not one record:\n{written}")
            };
            // The clean form of a word that reads two ways says less, and so may have fewer errors.
            if raises("syntax::ambiguous") && report.verdict() < Verdict::Unverified {
                continue;
            }
            // The replay of the clean form may get further, and meet a worse error in skipped lines.
            if raises("record::skipped") && again.verdict() == Verdict::Malformed {
                continue;
            }
            assert_eq!(
                again.verdict(),
                report.verdict(),
                "the verdict changes:\n{written}\n{again}"
            );
            // The clean form of a round whose replay was given up is not known to settle.
            if raises("record::skipped") && report.verdict() == Verdict::Illegal {
                continue;
            }
            // After an illegal move, the totals and the suits that are filled in hang on a repair,
            // which spelling may sway. So such a record may need a second pass to settle.
            if report.verdict() == Verdict::Illegal {
                let second = write(again).expect("a record that reads back can be written");
                let third = wasit::check(&second).first().and_then(write);
                assert_eq!(third, Some(second), "not a fixed point");
                continue;
            }
            // The clean form leaves out a count that reads two ways, so it may know fewer totals.
            let is_kept = |(new, old): (&Option<i64>, &Option<i64>)| {
                new == old || (new.is_none() && raises("syntax::ambiguous"))
            };
            assert!(
                again.totals().len() == report.totals().len()
                    && again.totals().iter().zip(report.totals()).all(is_kept),
                "the totals change from {:?}:\n{written}\n{again}",
                report.totals()
            );
            assert_eq!(write(again).as_ref(), Some(&written), "not a fixed point");
        }
    }
}
