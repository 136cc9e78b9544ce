//! `test --snapshots`: each file's whole report, against the one that was accepted.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use super::output::{Frame, kartu_for, print};
use super::pipeline::{Job, Results};
use super::replace::rewrite;
use super::session::{Failure, Session, tell};
use crate::input::Input;
use crate::report::text::safe;
use crate::report::{Report, say};

/// How many snapshots are missing or differ. With `updates` they are written, and none is.
pub(super) fn compare_snapshots(
    inputs: Vec<Input>,
    folder: &Path,
    updates: bool,
    prints: bool,
    session: &Session,
) -> Result<usize, Failure> {
    let l = session.language;
    let mut names = HashSet::new();
    if let Some(twin) = inputs.iter().find(|input| !names.insert(&input.short_name)) {
        let name = &twin.short_name;
        return Err(Failure::Call(say!(
            l,
            "two files would share the snapshot {name}.snap; name the folder that holds both",
            "dua berkas akan memakai snapshot {name}.snap yang sama; sebutkan folder yang memuat keduanya"
        )));
    }
    let mut stale = 0;
    // The run of the tests has reported a file that cannot be opened.
    for mut input in inputs.into_iter().filter(|input| input.open().is_ok()) {
        let path = folder.join(format!("{}.snap", input.short_name));
        let name = safe(&path.to_string_lossy()).into_owned();
        input.name.clone_from(&input.short_name);
        let Some(new) = whole_report(input, session)? else {
            continue;
        };
        let old = match fs::read_to_string(&path) {
            Ok(old) => Some(old.replace("\r\n", "\n")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(Failure::Read(name, error)),
        };
        if old.as_ref() == Some(&new) {
            continue;
        }
        if updates {
            let written = fs::create_dir_all(path.parent().unwrap_or(folder))
                .and_then(|()| rewrite(&path, false, |file| file.write_all(new.as_bytes())));
            written.map_err(|error| Failure::Write(name.clone(), error))?;
            tell(&say!(l, "{name}: written\n", "{name}: ditulis\n"));
            continue;
        }
        stale += 1;
        let text = match old {
            None => say!(
                l,
                "{name}: no snapshot yet; --update writes it\n",
                "{name}: snapshot belum ada; --update akan menulisnya\n"
            ),
            Some(old) => {
                let diff = similar::TextDiff::from_lines(&old, &new)
                    .unified_diff()
                    .header("snapshot", &say!(l, "now", "sekarang"))
                    .to_string();
                say!(
                    l,
                    "{name}: the report has changed; --update accepts it\n{}",
                    "{name}: laporannya berubah; --update akan menerimanya\n{}",
                    kartu_for(false)(diff)
                )
            }
        };
        if prints {
            print(text)?;
        } else {
            tell(&text);
        }
    }
    Ok(stale)
}

/// None if the file cannot be read to its end.
fn whole_report(input: Input, session: &Session) -> Result<Option<String>, Failure> {
    let each = |_: &Session, report: &Report, results: &mut Results| {
        Frame::PARAGRAPHS.push_text(&format!("{report}\n"), &mut results.out)
    };
    let mut text = String::new();
    let tally = Job::new(session, true, each).run_with(vec![input], |out| {
        text.push_str(&String::from_utf8_lossy(out));
        Ok(())
    })?;
    Ok((tally.unreadable_files == 0).then(|| text.trim_start().to_owned()))
}
