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
