//! `check --fix` and `--diff`: the repairs that are certain, and not a byte besides.

use std::io::{self, Read};

use super::output::{kartu_for, print};
use super::replace::rewrite;
use super::session::{Failure, Session, Status, tell};
use crate::input::{Cutter, Input, decode_whole};
use crate::referee::{Code, judge};
use crate::report::say;
use crate::report::text::{count, safe};

/// A repair can bring the next mistake into view, so they are applied until nothing changes.
const PASSES: usize = 10;

pub(super) fn fix_inputs(inputs: &mut [Input], only_shows: bool, session: &Session) -> Result<Status, Failure> {
    let l = session.language;
    if !only_shows && inputs.iter().any(|input| input.path.is_none()) {
        return Err(Failure::Call(say!(
            l,
            "--fix needs files; for standard input use --diff",
            "--fix perlu berkas; untuk masukan standar pakai --diff"
        )));
    }
    let mut status = Status::Fine;
    for input in inputs {
        let mut bytes = Vec::new();
        // The check that follows reports a file that cannot be read, and one that is no text.
        let read = input.keep_if_piped().and_then(|()| input.open()?.read_to_end(&mut bytes));
        let Some((old, encoding)) = read.ok().and_then(|_| decode_whole(&bytes)) else {
            continue;
        };
        let Some((new, repairs)) = repaired(&old, session) else {
            continue;
        };
        let name = safe(&input.name);
        match input.path.as_ref().filter(|_| !only_shows) {
            None => drop(print(kartu_for(false)(
                similar::TextDiff::from_lines(&old, &new).unified_diff().header(&name, &name).to_string(),
            ))?),
            Some(path) => match input
                .is_gzip()
                .and_then(|is_gzip| rewrite(path, is_gzip, |file| file.write_all(&encoding.encode(&new))))
            {
                Ok(()) => tell(&say!(
                    l,
                    "{name}: made {}\n",
                    "{name}: {} dilakukan\n",
                    count(l, repairs, "repair", "perbaikan")
                )),
                Err(error) => status = Failure::Write(input.name.clone(), error).report(l),
            },
        }
    }
    Ok(status)
}

/// The text with its repairs, and how many. None if there is none, or the text cannot be read whole.
fn repaired(old: &str, session: &Session) -> Option<(String, usize)> {
    let (mut text, mut repairs) = (old.to_owned(), 0);
    for _ in 0..PASSES {
        let fixes = certain_fixes(&text, session).ok()??;
        if fixes.is_empty() {
            break;
        }
        let (mut new, mut done) = (String::with_capacity(text.len()), 0);
        for (range, replacement) in &fixes {
            if range.start >= done {
                new.extend([text.get(done..range.start)?, replacement]);
                (done, repairs) = (range.end, repairs + 1);
            }
        }
        text = new + text.get(done..)?;
    }
    (repairs > 0).then_some((text, repairs))
}

type Fixes = Vec<(std::ops::Range<usize>, String)>;

fn certain_fixes(text: &str, session: &Session) -> io::Result<Option<Fixes>> {
    // The records of a Kartu text follow one another without a gap, after any byte order mark.
    let mut offset = text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len();
    let (mut fixes, mut is_whole) = (Fixes::new(), true);
    for block in Cutter::new(text.as_bytes(), "") {
        block?.each_record(&mut |record| {
            for finding in judge(&record, session.options(false)).findings {
                is_whole &= !matches!(finding.code(), Code::Limit | Code::Encoding);
                let fix = finding.fix.filter(|fix| fix.is_certain && !finding.rests_on_guess);
                fixes.extend(
                    fix.map(|fix| (offset + fix.span.start as usize..offset + fix.span.end as usize, fix.replacement)),
                );
            }
            is_whole &= !record.source.is_json;
            offset += record.source.text.len();
        });
    }
    fixes.sort_by_key(|fix| fix.0.start);
    Ok(is_whole.then_some(fixes))
}
