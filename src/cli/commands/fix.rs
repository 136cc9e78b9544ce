//! `check --fix` and `--diff`: applies the repairs that are certain, and changes no other byte.

use std::io::{self, Read};

use crate::cli::failure::{Failure, Status};
use crate::cli::formats::diff::{heading_name, name_prefix, unified};
use crate::cli::session::Session;
use crate::cli::terminal::{prints_to_terminal, safe_lines, tell};
use crate::cli::writing::output::print;
use crate::cli::writing::replace::{Stamp, rewrite};
use crate::input::{Cutter, Framing, Input, Saving, in_code_page_of, records_in};
use crate::record::{Fix, Layout, Record};
use crate::referee::{Code, Steps};
use crate::report::text::{count, safe};
use crate::report::{Report, say};

/// The most passes of repairs. One repair can reveal the next mistake, so passes repeat until
/// nothing changes.
const PASSES: usize = 10;

pub(crate) fn fix_inputs(
    inputs: &mut [Input],
    only_shows: bool,
    session: &Session,
) -> Result<Status, Failure> {
    let l = session.language;
    if !only_shows && inputs.iter().any(|input| input.path.is_none()) {
        return Err(Failure::Call(say!(
            l,
            "--fix needs files; for standard input use --diff",
            "--fix perlu berkas; untuk masukan standar pakai --diff"
        )));
    }
    let mut status = Status::Fine;
    let prefix = name_prefix(inputs.iter().filter_map(|input| input.path.as_deref()));
    for input in inputs {
        let mut old = Vec::new();
        let stamp = input.path.as_deref().and_then(Stamp::of);
        // The check that follows reports a file that cannot be read.
        let read = input
            .keep_if_piped()
            .and_then(|()| input.open()?.read_to_end(&mut old));
        let Some((new, repairs)) = read.ok().and_then(|_| repaired(&old, session)) else {
            continue;
        };
        let (Some(path), false) = (&input.path, only_shows) else {
            show_diff(input, prefix, &old, &new)?;
            continue;
        };
        match input
            .is_gzip()
            .and_then(|is_gzip| rewrite(path, is_gzip, stamp, &new))
        {
            Ok(()) => {
                let name = safe(&input.name);
                let repairs = count(l, repairs, "repair", "perbaikan");
                tell(&say!(
                    l,
                    "{name}: made {repairs}\n",
                    "{name}: {repairs} dilakukan\n"
                ));
            }
            Err(error) => status = Failure::Write(input.name.clone(), error).report(l),
        }
    }
    Ok(status)
}

fn show_diff(input: &Input, prefix: &str, old: &[u8], new: &[u8]) -> Result<Status, Failure> {
    let name = input.path.as_deref().map_or_else(
        || safe(&input.name).into_owned(),
        |path| heading_name(prefix, path),
    );
    if !prints_to_terminal() {
        return print(unified(&name, &name, old, new));
    }
    let [old, new] = [old, new].map(|bytes| {
        records_in(bytes, "")
            .iter()
            .map(|record| safe_lines(&record.source.text))
            .collect::<String>()
            .into_bytes()
    });
    print(unified(&name, &name, &old, &new))
}

/// Returns the repaired bytes and the number of repairs. Returns `None` if there is nothing to
/// repair, or if the file cannot be safely rewritten.
fn repaired(old: &[u8], session: &Session) -> Option<(Vec<u8>, usize)> {
    let mut bytes = old.to_owned();
    let mut repairs = 0;
    for _ in 0..PASSES {
        let (new, made) = repaired_once(&bytes, session).ok()??;
        if made == 0 {
            break;
        }
        bytes = new;
        repairs += made;
    }
    (repairs > 0).then_some((bytes, repairs))
}

fn repaired_once(bytes: &[u8], session: &Session) -> io::Result<Option<(Vec<u8>, usize)>> {
    let (saving, text) = Saving::with_text(bytes, u64::MAX)?;
    let mut edit = Rewrite {
        rest: &text,
        line: 1,
        new: saving.mark().into(),
        repairs: 0,
    };
    let mut is_whole = true;
    let mut is_a_chat = false;
    for block in Cutter::new(bytes, "", Framing::Free, session.hints)? {
        block?.each_record(&mut |record| {
            is_a_chat = record.source.layout == Layout::Chat;
            is_whole = is_whole
                && certain_fixes(&record, session)
                    .and_then(|it| edit.apply(&record, &it))
                    .is_some();
        });
    }
    if is_a_chat {
        edit.new.extend_from_slice(std::mem::take(&mut edit.rest));
    }
    Ok((is_whole && edit.rest.is_empty())
        .then(|| (saving.encode(&edit.new).into_owned(), edit.repairs)))
}

/// The certain fixes, in text order. Returns `None` if the record is JSON or a table, or has a size
/// or encoding error, since its text then does not match the file's bytes.
fn certain_fixes(record: &Record, session: &Session) -> Option<Vec<Fix>> {
    let report = Report::new(record.clone(), session.options(Steps::None));
    let findings = report.judgement.findings;
    let is_cut_or_damaged = findings
        .iter()
        .any(|it| it.is_error() && matches!(it.code(), Code::Limit | Code::Encoding));
    let fixes = findings
        .into_iter()
        .filter(|finding| finding.rests_on.is_none())
        .filter_map(|finding| finding.fix);
    let mut fixes: Vec<Fix> = fixes.filter(|fix| fix.is_certain).collect();
    fixes.sort_by_key(|fix| fix.span.start);
    (!is_cut_or_damaged
        && matches!(
            record.source.layout,
            Layout::Kartu | Layout::Notes | Layout::Chat
        ))
    .then_some(fixes)
}

/// Copies a file's text while applying fixes. Lines between records, such as a chat's evenings
/// without a game, are copied unchanged.
struct Rewrite<'a> {
    rest: &'a [u8],
    /// The number of the line that `rest` starts with.
    line: u64,
    new: Vec<u8>,
    repairs: usize,
}

impl Rewrite<'_> {
    /// Copies the next record with its fixes. It copies from the file's own bytes, because the
    /// record's text has been decoded and its lone CRs replaced.
    fn apply(&mut self, record: &Record, fixes: &[Fix]) -> Option<()> {
        let source = &record.source;
        let stored_length = |text: &str| in_code_page_of(source, text).len();
        while self.line < source.origin.location.line {
            let end = memchr::memchr(b'\n', self.rest)?;
            self.new.extend_from_slice(self.rest.split_off(..=end)?);
            self.line += 1;
        }
        self.line += source.text.matches('\n').count() as u64;
        let mut done = 0;
        for fix in fixes {
            // If two fixes overlap, the second waits for the next pass.
            let Some(before) = source.text.get(done..fix.span.start as usize) else {
                continue;
            };
            self.new
                .extend_from_slice(self.rest.split_off(..stored_length(before))?);
            self.rest
                .split_off(..stored_length(source.slice(fix.span)))?;
            self.new
                .extend_from_slice(&in_code_page_of(source, &fix.replacement));
            done = fix.span.end as usize;
            self.repairs += 1;
        }
        self.new.extend_from_slice(
            self.rest
                .split_off(..stored_length(source.text.get(done..)?))?,
        );
        Some(())
    }
}
