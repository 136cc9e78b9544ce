//! Generates shell completion scripts and the manual page.

use clap::{Args, Command};
use clap_mangen::Man;

use crate::cli::failure::{Failure, Status};
use crate::cli::writing::output::print;

#[derive(Args)]
pub(crate) struct Completions {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut command: Command) -> Result<Status, Failure> {
        // Into memory first: clap_complete panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "wasit", &mut script);
        print(script)
    }
}

/// One page, with a section for each command.
pub(crate) fn manual_page(command: &Command) -> Result<Status, Failure> {
    let render = || {
        let man = Man::new(command.clone());
        let mut page = Vec::new();
        for section in [
            Man::render_title,
            Man::render_name_section,
            Man::render_synopsis_section,
            Man::render_options_section,
        ] {
            section(&man, &mut page)?;
        }
        for subcommand in command.get_subcommands() {
            let name = subcommand.get_name();
            let about = subcommand.get_about().unwrap_or_default();
            let mut options = Vec::new();
            Man::new(subcommand.clone()).render_options_section(&mut options)?;
            let options = String::from_utf8_lossy(&options).replace(".SH OPTIONS\n", "");
            let examples = subcommand
                .get_after_help()
                .unwrap_or_default()
                .to_string()
                .replace('-', "\\-");
            page.extend(
                format!(
                    ".SH \"WASIT {}\"\n{about}.\n{options}.PP\n.nf\n{examples}\n.fi\n",
                    name.to_uppercase()
                )
                .bytes(),
            );
        }
        let notes = command.get_after_help().unwrap_or_default().to_string();
        page.extend(
            format!(
                ".SH \"EXIT STATUS\"\n{}\n",
                notes.rsplit("Exit status: ").next().unwrap_or_default()
            )
            .bytes(),
        );
        Ok(page)
    };
    print(render().map_err(|error| Failure::Write("<stdout>".to_owned(), error))?)
}
