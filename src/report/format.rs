//! The clean form, for `fmt` and for editors.

use super::Report;
use crate::input::records_in;
use crate::notation::print_record;
use crate::record::{Detail, Event, Keyword, Language, Record, Source};
use crate::referee::{Options, Verdict, judge};

/// In Windows-1252 these are a no-break space and a soft hyphen, which reading tidies away. In a file that was
/// really saved in another code page they are letters, or halves of letters.
const UNSURE_BYTES: [char; 2] = ['\u{a0}', '\u{ad}'];

/// The record's clean form, with LF for line ends. None if it is malformed, or its clean form would be.
pub(crate) fn format_record(report: &Report, keywords: Option<Language>, options: Options<'_>) -> Option<String> {
    if report.verdict() == Verdict::Malformed {
        return None;
    }
    let (source, mut record) = (&report.record.source, report.resolved());
    let as_typed = || Some(format!("{}\n", source.text.trim_ascii().replace("\r\n", "\n")));
    if source.is_windows_1252 && !source.is_json {
        if record.header.iter().any(|event| has_unsure_text(event, source)) {
            return as_typed();
        }
        keep_comments_whole(record.to_mut(), source);
    }
    let mut text = String::new();
    print_record(&record, keywords, &mut text);
    if text.trim() == source.text.trim() {
        return Some(text);
    }
    let [read_back] = &records_in(text.as_bytes(), "")[..] else { return None };
    match judge(read_back, options) {
        judgement if judgement.verdict == Verdict::Malformed => None,
        judgement if judgement.says_the_same_as(&report.judgement) || source.is_json => Some(text),
        _ => as_typed(),
    }
}

fn has_unsure_text(event: &Event, source: &Source) -> bool {
    use Keyword::{Place, Players, Stray, Tag, Title};
    matches!(event.keyword, Players | Title | Place | Tag | Stray)
        && source.slice(source.line_around(event.span)).contains(UNSURE_BYTES)
}

fn keep_comments_whole(record: &mut Record, source: &Source) {
    for event in record.header.iter_mut().chain(record.rounds.iter_mut().flat_map(|round| &mut round.events)) {
        if let Some(Detail::Comment { text, .. }) = event.detail.as_deref_mut() {
            *text = source.slice(event.span).trim_ascii_end().chars().skip(1).collect();
        }
    }
}
