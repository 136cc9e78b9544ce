//! The files that a command is asked to read.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use clap::Args;
use same_file::Handle;

use super::tally::passed_over;
use crate::cli::failure::Failure;
use crate::cli::session::Session;
use crate::cli::terminal::tell;
use crate::input::{Input, Inputs, PassedOver};
use crate::report::say;

#[derive(Args)]
pub(crate) struct Paths {
    /// Files or folders, of notes, chats, sheets, Kartu or JSON; `-` or none for standard input
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

impl Paths {
    /// Finds the inputs. The caller must report the skipped files, usually in its summary.
    pub fn inputs(&self, session: &Session) -> Result<Inputs, Failure> {
        let l = session.language;
        if self.paths.is_empty() && io::stdin().is_terminal() {
            return Err(Failure::Call(say!(
                l,
                "name a file or folder, or `-` to type a record",
                "sebutkan berkas atau folder, atau `-` untuk mengetik catatan"
            )));
        }
        let mut inputs = Inputs::find(&self.paths, session.hints);
        // Reading the file that the shell has opened for the output could go on until the disk is
        // full.
        if let Some(output) = Handle::stdout()
            .ok()
            .filter(|it| it.as_file().metadata().is_ok_and(|it| it.is_file()))
        {
            for input in inputs.files.extract_if(.., |input| input.is_file(&output)) {
                if input
                    .path
                    .as_ref()
                    .is_none_or(|path| self.paths.contains(path))
                {
                    return Err(Failure::Call(say!(
                        l,
                        "{} is both the input and where the output goes; send the output to another file",
                        "{} adalah masukan sekaligus tujuan keluaran; arahkan keluaran ke berkas lain",
                        input.name
                    )));
                }
                inputs
                    .passed_over
                    .push((input.short_name, PassedOver::Output));
            }
        }
        Ok(inputs)
    }

    /// Finds the input files and reports any skipped ones at once, for a command without a summary.
    pub fn files(&self, session: &Session) -> Result<Vec<Input>, Failure> {
        let inputs = self.inputs(session)?;
        if let Some(remark) = passed_over(&inputs.passed_over, session.language) {
            tell(&format!("{remark}\n"));
        }
        Ok(inputs.files)
    }
}
