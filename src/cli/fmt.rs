use std::io::{self, BufRead, BufReader};

use clap::{Args, ValueEnum};

use super::output::{Frame, kartu_for, print};
use super::pipeline::{Job, Paths, Results};
use super::replace::rewrite;
use super::session::{Failure, Session, Status, tell};
use super::tally::Tally;
use crate::input::Input;
use crate::record::Language;
use crate::report::text::safe;
use crate::report::{Report, format_record, say};

#[derive(Clone, Copy, ValueEnum)]
enum Keywords {
    Keep,
    En,
    Id,
}

#[derive(Args)]
pub(super) struct Fmt {
    #[command(flatten)]
    paths: Paths,
    /// Change nothing, name the files that would change, and exit with status 1 if there are any
    #[arg(long)]
    check: bool,
    /// The language of the keywords
    #[arg(long, default_value = "keep")]
    keywords: Keywords,
}

impl Fmt {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let mut status = Status::Fine;
        for mut input in self.paths.inputs(session)? {
            let done = input.keep_if_piped().map_err(|error| Failure::Read(input.name.clone(), error));
            status = status.max(
                done.and_then(|()| self.format(&input, session))
                    .unwrap_or_else(|failure| failure.report(session.language)),
            );
        }
        Ok(status)
    }

    /// Streams the input twice: once to see that all of it can be formatted and would change, then to write it.
    fn format(&self, input: &Input, session: &Session) -> Result<Status, Failure> {
        let (l, name) = (session.language, safe(&input.name));
        let unreadable = |error| Failure::Read(input.name.clone(), error);
        let mut old = BufReader::new(input.open().map_err(unreadable)?);
        let mut is_clean = true;
        let tally = self.clean_form(input, session, true, |clean| {
            is_clean = is_clean && starts_with(&mut old, clean).map_err(unreadable)?;
            Ok(())
        })?;
        if tally.failed > 0 || tally.unreadable_files > 0 {
            tell(&say!(
                l,
                "{name}: left as it is, since not all of it can be read\n",
                "{name}: tidak diubah, karena tidak semuanya terbaca\n"
            ));
            return Ok(tally.status_if(true));
        }
        // JSON has no clean form, and is left alone.
        let is_clean = (is_clean && old.fill_buf().map_err(unreadable)?.is_empty())
            || (tally.served > 0 && (input.path.is_some() || self.check));
        match &input.path {
            _ if self.check && !is_clean => return print(format!("{name}\n")).map(|_| Status::Wrong),
            None if !self.check => {
                let shown = kartu_for(false);
                self.clean_form(input, session, false, |clean| {
                    print(shown(String::from_utf8_lossy(clean).into_owned())).map(drop)
                })?;
            }
            Some(path) if !is_clean => {
                let write = |file: &mut dyn io::Write| match self
                    .clean_form(input, session, false, |clean| file.write_all(clean).map_err(unreadable))
                {
                    Ok(tally) if tally.failed == 0 && tally.unreadable_files == 0 => Ok(()),
                    Err(Failure::Read(_, error)) => Err(error),
                    _ => Err(io::Error::other(say!(l, "it changed while it was read", "berkas berubah saat dibaca"))),
                };
                input
                    .is_gzip()
                    .and_then(|is_gzip| rewrite(path, is_gzip, write))
                    .map_err(|error| Failure::Write(input.name.clone(), error))?;
            }
            _ => {}
        }
        Ok(tally.status(session))
    }

    /// In the tally, `failed` counts the records that cannot be formatted and `served` those in JSON.
    fn clean_form(
        &self,
        input: &Input,
        session: &Session,
        remarks: bool,
        mut write: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<Tally, Failure> {
        let keywords = [None, Some(Language::English), Some(Language::Indonesian)][self.keywords as usize];
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            if remarks && report.judgement.findings.iter().any(|finding| finding.is_error()) {
                results.remark_on(report, session);
            }
            results.tally.served += usize::from(report.record.source.is_json);
            match format_record(report, keywords, session.options(false)) {
                Some(text) => Frame::PARAGRAPHS.push_text(&text, &mut results.out),
                None => results.tally.failed += 1,
            }
        };
        let mut separator = Frame::PARAGRAPHS.separator.len();
        Job::new(session, false, each).run_with(vec![input.clone()], |out| {
            if out.is_empty() { Ok(()) } else { write(&out[std::mem::take(&mut separator)..]) }
        })
    }
}

fn starts_with(reader: &mut impl BufRead, mut expected: &[u8]) -> io::Result<bool> {
    while !expected.is_empty() {
        let buffered = reader.fill_buf()?;
        let length = buffered.len().min(expected.len());
        if length == 0 || buffered[..length] != expected[..length] {
            return Ok(false);
        }
        reader.consume(length);
        expected = &expected[length..];
    }
    Ok(true)
}
