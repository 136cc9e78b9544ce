//! CSV for programs, and for the spreadsheets that people open it in.

use clap::Args;
use csv::{Terminator, Writer, WriterBuilder};

use crate::cli::failure::Failure;
use crate::record::Language;
use crate::report::say;
use crate::report::text::safe;

#[derive(Args, Clone, Copy)]
pub(crate) struct Dialect {
    /// Write CSV that Excel opens with its names intact: a byte order mark, and CRLF
    #[arg(long, alias = "bom")]
    excel: bool,
    /// What parts the cells of CSV: `,`, `;` or `tab`. Excel needs `;` where the decimal mark is a
    /// comma
    #[arg(long, value_name = "MARK", value_parser = delimiter)]
    delimiter: Option<u8>,
}

fn delimiter(typed: &str) -> Result<u8, &'static str> {
    match typed {
        "," => Ok(b','),
        ";" => Ok(b';'),
        "tab" | "\t" => Ok(b'\t'),
        _ => Err("the delimiters are `,`, `;` and `tab`"),
    }
}

impl Dialect {
    /// Picks the output format. `--excel` and `--delimiter` imply CSV, and are an error with any
    /// other format.
    pub fn choose<F: PartialEq>(
        self,
        asked: Option<F>,
        [default, csv]: [F; 2],
        l: Language,
    ) -> Result<F, Failure> {
        match (asked, self.excel || self.delimiter.is_some()) {
            (asked, false) => Ok(asked.unwrap_or(default)),
            (Some(other), true) if other != csv => Err(Failure::Call(say!(
                l,
                "--excel and --delimiter are for --format csv",
                "--excel dan --delimiter hanya untuk --format csv"
            ))),
            (_, true) => Ok(csv),
        }
    }

    pub fn writer(self, out: &mut Vec<u8>) -> Writer<&mut Vec<u8>> {
        let terminator = if self.excel {
            Terminator::CRLF
        } else {
            Terminator::Any(b'\n')
        };
        WriterBuilder::new()
            .delimiter(self.delimiter.unwrap_or(b','))
            .terminator(terminator)
            .has_headers(false)
            .from_writer(out)
    }

    /// The start of the file, up to its first row of data.
    pub fn heading(self, columns: &[&str]) -> Vec<u8> {
        let mut out = Vec::from(if self.excel { "\u{feff}" } else { "" });
        // Writing to memory cannot fail.
        let _ = self.writer(&mut out).write_record(columns);
        out
    }
}

/// Prevents CSV injection. A spreadsheet would run a cell that starts like a formula, so `=1+1` is
/// written as `'=1+1`.
pub(crate) fn as_text(text: &str) -> String {
    let text = safe(text);
    if text
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    {
        format!("'{text}")
    } else {
        text.into_owned()
    }
}
