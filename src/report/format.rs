//! The clean form, for `fmt` and for editors.

use super::Report;
use crate::input::records_in;
use crate::notation::print_record;
use crate::record::{Header, Language, Layout, Record, Remark, Source, Span, Statement, Written};
use crate::referee::{Options, Verdict, judge};

/// In Windows-1252 these are a no-break space and a soft hyphen, which the parser normalises away.
/// If the code page was misdetected they are really letters, or parts of letters, and must be kept.
const UNSURE_BYTES: [char; 2] = ['\u{a0}', '\u{ad}'];

/// The record's clean form, with LF for line ends. None if it is malformed, or its clean form would
/// be.
pub(crate) fn format_record(
    report: &Report,
    keywords: Option<Language>,
    options: Options<'_>,
) -> Option<String> {
    if report.verdict() == Verdict::Malformed {
        return None;
    }
    let source = &report.record.source;
    let mut record = report.resolved();
    let is_kartu = source.layout == Layout::Kartu;
    let as_typed = || {
        Some(format!(
            "{}\n",
            source.text.trim_ascii().replace("\r\n", "\n")
        ))
    };
    if report.is_undecided() && is_kartu {
        return as_typed();
    }
    if source.code_page.is_some() && is_kartu {
        if record
            .header
            .iter()
            .any(|event| has_unsure_text(event, source))
        {
            return as_typed();
        }
        keep_comments_whole(record.to_mut(), source);
    }
    let mut text = String::new();
    print_record(&record, keywords, &mut text);
    if text.trim() == source.text.trim() {
        return Some(text);
    }
    let [read_back] = &records_in(text.as_bytes(), "")[..] else {
        return None;
    };
    match judge(read_back, options) {
        judgement if judgement.verdict == Verdict::Malformed => None,
        judgement if judgement.says_the_same_as(&report.judgement) || !is_kartu => Some(text),
        _ => as_typed(),
    }
}

fn has_unsure_text(line: &Written<Header>, source: &Source) -> bool {
    matches!(
        line.says,
        Header::Players
            | Header::Title(_)
            | Header::Place(_)
            | Header::Tag { .. }
            | Header::Stray(_)
    ) && source
        .slice(source.line_around(line.span))
        .contains(UNSURE_BYTES)
}

fn keep_comments_whole(record: &mut Record, source: &Source) {
    let keep_whole = |remark: &mut Remark, span: Span| {
        if let Remark::Comment { text, .. } = remark {
            *text = source
                .slice(span)
                .trim_ascii_end()
                .chars()
                .skip(1)
                .collect();
        }
    };
    for line in &mut record.header {
        if let Header::Remark(remark) = &mut line.says {
            keep_whole(remark, line.span);
        }
    }
    for event in record.rounds.iter_mut().flat_map(|round| &mut round.events) {
        if let Statement::Remark(remark) = &mut event.says {
            keep_whole(remark, event.span);
        }
    }
}
