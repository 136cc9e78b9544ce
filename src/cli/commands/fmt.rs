use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use clap::{Args, ValueEnum};

use crate::cli::failure::{Failure, Hindrance, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::running::tally::Tally;
use crate::cli::session::Session;
use crate::cli::terminal::{prints_to_terminal, safe_lines, tell};
use crate::cli::writing::output::print;
use crate::cli::writing::replace::{Replacement, Stamp};
use crate::input::{Input, Saving, in_code_page_of};
use crate::record::{Language, Layout};
use crate::referee::{Finding, Steps};
use crate::report::text::safe;
use crate::report::{Report, format_record, say};

#[derive(Clone, Copy, ValueEnum)]
enum Keywords {
    Keep,
    En,
    Id,
}

#[derive(Args)]
pub(crate) struct Fmt {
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
        let keywords = match self.keywords {
            Keywords::Keep => None,
            Keywords::En => Some(Language::English),
            Keywords::Id => Some(Language::Indonesian),
        };
        let mut status = Status::Fine;
        for mut input in self.paths.files(session)? {
            let stamp = input.path.as_deref().and_then(Stamp::of);
            let done = match input
                .keep_if_piped()
                .and_then(|()| Saving::of(input.open()?))
            {
                Ok(saving) => Formatting {
                    input,
                    stamp,
                    saving,
                    keywords,
                    session,
                }
                .run(self.check),
                Err(error) => Err(Failure::Read(input.name, error)),
            };
            status = status.max(done.unwrap_or_else(|failure| failure.report(session.language)));
        }
        Ok(status)
    }
}

/// The work on one file or pipe.
struct Formatting<'a> {
    input: Input,
    /// The file's stamp from before it was read, used to detect a concurrent save.
    stamp: Option<Stamp>,
    saving: Saving,
    keywords: Option<Language>,
    session: &'a Session,
}

impl Formatting<'_> {
    /// Streams the input twice: once to see that all of it can be formatted and would change, then
    /// to write it.
    fn run(&self, only_checks: bool) -> Result<Status, Failure> {
        let l = self.session.language;
        let name = safe(&self.input.name);
        let (tally, is_clean) = self.compare()?;
        let is_filter = self.input.path.is_none() && !only_checks;
        if tally.failed > 0 || tally.unreadable_files > 0 {
            tell(&say!(
                l,
                "{name}: left as it is, since not all of it can be read\n",
                "{name}: tidak diubah, karena tidak semuanya terbaca\n"
            ));
            if is_filter {
                self.hand_back()?;
            }
            return Ok(tally.status_if(true));
        }
        // Formatting JSON, notes, a chat or a sheet would destroy the original, so leave it alone.
        let needs_change = !is_clean && tally.served == 0;
        match &self.input.path {
            _ if only_checks && needs_change => {
                return print(format!("{name}\n")).map(|_| Status::Wrong);
            }
            Some(path) if needs_change => self.replace(path)?,
            _ if is_filter => self.print_clean_form()?,
            _ => {}
        }
        Ok(tally.status(self.session))
    }

    /// Reports the input's errors, and says whether it is in the clean form already.
    fn compare(&self) -> Result<(Tally, bool), Failure> {
        let mut old = BufReader::new(self.input.open().map_err(|error| self.unreadable(error))?);
        let mut is_clean = true;
        let tally = self.clean_form(Some(self.saving), true, |clean| {
            is_clean =
                is_clean && starts_with(&mut old, clean).map_err(|error| self.unreadable(error))?;
            Ok(())
        })?;
        Ok((
            tally,
            is_clean && old.fill_buf().is_ok_and(<[u8]>::is_empty),
        ))
    }

    fn replace(&self, path: &Path) -> Result<(), Failure> {
        let unwritable = |error| Failure::Write(self.input.name.clone(), error);
        let is_gzip = self
            .input
            .is_gzip()
            .map_err(|error| self.unreadable(error))?;
        let mut file = Replacement::new(path, is_gzip, self.stamp.clone()).map_err(unwritable)?;
        let tally = self.clean_form(Some(self.saving), false, |clean| {
            file.write_all(clean).map_err(unwritable)
        })?;
        if tally.failed > 0 || tally.unreadable_files > 0 {
            return Err(unwritable(Hindrance::SavedMeanwhile.into()));
        }
        // Every reader of the file is closed by now, as Windows needs for a rename.
        file.commit().map_err(unwritable)
    }

    fn print_clean_form(&self) -> Result<(), Failure> {
        let printed = match prints_to_terminal() {
            true => self.clean_form(None, false, |clean| {
                print(safe_lines(&String::from_utf8_lossy(clean))).map(drop)
            }),
            false => self.clean_form(Some(self.saving), false, |clean| print(clean).map(drop)),
        };
        printed.map(drop)
    }

    /// Echoes the input unchanged. An editor that pipes its buffer through `fmt` replaces it with
    /// the output, so printing nothing would erase it.
    fn hand_back(&self) -> Result<(), Failure> {
        let mut bytes = Vec::new();
        self.input
            .open_raw()
            .and_then(|mut raw| raw.read_to_end(&mut bytes))
            .map_err(|it| self.unreadable(it))?;
        if prints_to_terminal() {
            print(safe_lines(&String::from_utf8_lossy(&bytes)))
        } else {
            print(bytes)
        }
        .map(drop)
    }

    /// Passes the formatted text to `write`, encoded as `saving` says or else as plain UTF-8. In
    /// the tally, `failed` counts the records that cannot be formatted and `served` those that are
    /// not Kartu.
    fn clean_form(
        &self,
        saving: Option<Saving>,
        remarks: bool,
        mut write: impl FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<Tally, Failure> {
        let keywords = self.keywords;
        let keeps_code_page = saving.is_some();
        let saving = saving.unwrap_or(Saving::PLAIN);
        let is_a_file = self.input.path.is_some();
        let each = move |session: &Session, report: &Report, results: &mut Results| {
            // An error or an ambiguity leaves some text unformatted, so tell the user why.
            let has_errors = report.judgement.findings.iter().any(Finding::is_error);
            if remarks && (has_errors || report.is_undecided()) {
                results.remark_on(report, session);
            }
            let source = &report.record.source;
            results.tally.served += usize::from(source.layout != Layout::Kartu);
            if remarks
                && is_a_file
                && source.layout.is_an_evening()
                && source.origin.location.line == 1
            {
                results.remarks += &say!(
                    session.language,
                    "{}: left as it is; `wasit convert --to kartu` gives its clean form\n",
                    "{}: tidak diubah; bentuk rapinya didapat dengan `wasit convert --to kartu`\n",
                    safe(&source.origin.file)
                );
            }
            let Some(text) = format_record(report, keywords, session.options(Steps::None)) else {
                results.tally.failed += 1;
                return;
            };
            let text = saving.with_line_ends(&format!("\n{text}"));
            let text = if keeps_code_page {
                in_code_page_of(source, &text)
            } else {
                text.as_bytes().into()
            };
            results.out.extend_from_slice(&text);
        };
        // Each record's output starts with a blank line. For the first, write the byte order mark
        // (if any) instead.
        let mut is_first = true;
        Job::new(self.session, Steps::None, each).run_with(vec![self.input.clone()], |mut out| {
            if !out.is_empty() && std::mem::take(&mut is_first) {
                write(&saving.encode(saving.mark().as_bytes()))?;
                out = &out[saving.with_line_ends("\n").len()..];
            }
            write(&saving.encode(out))
        })
    }

    fn unreadable(&self, error: io::Error) -> Failure {
        Failure::Read(self.input.name.clone(), error)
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
