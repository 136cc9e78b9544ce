//! The clean form, for `fmt` and for editors.

use super::Report;
use crate::input::records_in;
use crate::notation::print_record;
use crate::record::Language;
use crate::referee::{Options, Verdict};

/// The record's clean form. None if it is malformed, or would not read back with the same verdict.
pub(crate) fn format_record(report: &Report, keywords: Option<Language>, options: Options<'_>) -> Option<String> {
    if report.verdict() == Verdict::Malformed {
        return None;
    }
    let mut text = String::new();
    print_record(&report.resolved(), keywords, &mut text);
    let reads_back = || match &mut records_in(text.as_bytes(), "")[..] {
        [record] => crate::referee::judge(record, options).verdict == report.verdict(),
        _ => false,
    };
    (text.trim() == report.record.source.text.trim() || reads_back()).then_some(text)
}

/// A whole Kartu text in the clean form. None if any of it cannot be formatted.
pub(crate) fn format_text(text: &str, keywords: Option<Language>) -> Option<String> {
    let records = records_in(text.as_bytes(), "").into_iter().map(|record| Report::new(record, Options::default()));
    let clean =
        |report: Report| format_record(&report, keywords, Options::default()).filter(|_| !report.record.source.is_json);
    Some(records.map(clean).collect::<Option<Vec<_>>>()?.join("\n"))
}
