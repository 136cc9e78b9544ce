//! What every command shares: the global flags, the terminal, and how a run ends.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::sync::Arc;

use clap::{Args, ValueEnum};

use crate::SetupError;
use crate::record::{Game, Language, RuleItem};
use crate::referee::Options;
use crate::report::human::Style;
use crate::report::say;
use crate::report::text::safe;

/// Text is not wrapped to less, however narrow the terminal.
const NARROWEST: usize = 30;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum LanguageFlag {
    En,
    Id,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Color {
    Auto,
    #[value(alias = "ansi")]
    Always,
    Never,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Denied {
    Warnings,
    Unverified,
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub(super) struct Globals {
    /// Presets and settings, laid over each record's own
    #[arg(long, global = true, value_name = "RULES")]
    rules: Vec<String>,
    /// The language that a person reads [default: from the locale]
    #[arg(long, global = true, value_name = "LANG")]
    lang: Option<LanguageFlag>,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: Color,
    /// Exit with status 1 for these too
    #[arg(long, global = true, value_name = "WHAT", value_delimiter = ',')]
    deny: Vec<Denied>,
    /// How many cores to use [default: all]
    #[arg(short, long, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Globals {
    fn asked_language(&self) -> Option<Language> {
        self.lang.map(|flag| if flag == LanguageFlag::Id { Language::Indonesian } else { Language::English })
    }

    pub fn language(&self) -> Language {
        self.asked_language().unwrap_or_else(|| {
            let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(|name| std::env::var(name).ok().filter(|it| !it.is_empty()));
            match locale.as_deref().and_then(|locale| locale.split(['_', '-', '.']).next()) {
                Some("id" | "in") => Language::Indonesian,
                _ => Language::English,
            }
        })
    }
}

#[derive(Clone)]
pub(super) struct Session {
    pub language: Language,
    /// `--lang` alone, for files: the locale never changes one.
    pub asked_language: Option<Language>,
    pub rules: Arc<[(Game, RuleItem)]>,
    pub rules_text: String,
    pub denied: Vec<Denied>,
    pub jobs: Option<NonZeroUsize>,
    /// For diagnostics on standard output, and on standard error.
    pub out_style: Style,
    pub error_style: Style,
}

impl Session {
    pub fn new(globals: Globals) -> Result<Session, Failure> {
        let language = globals.language();
        let mut rules = Vec::new();
        for text in &globals.rules {
            rules.extend(
                SetupError::read_rules(text, &Game::ALL, language)
                    .map_err(|error| Failure::Call(format!("--rules: {error}")))?,
            );
        }
        let style = |is_terminal: bool| {
            let is_set = |name, test: fn(&str) -> bool| std::env::var(name).is_ok_and(|value| test(&value));
            let allows_color =
                is_terminal && !is_set("NO_COLOR", |it| !it.is_empty()) && !is_set("TERM", |it| it == "dumb");
            let width = is_terminal
                .then(terminal_size::terminal_size)
                .flatten()
                .map(|(width, _)| usize::from(width.0).max(NARROWEST));
            let is_colored = globals.color == Color::Always || (globals.color == Color::Auto && allows_color);
            Style { language, is_colored, width: width.unwrap_or(Style::PLAIN.width) }
        };
        Ok(Session {
            language,
            asked_language: globals.asked_language(),
            rules: rules.into(),
            rules_text: globals.rules.join(" "),
            out_style: style(io::stdout().is_terminal()),
            error_style: style(io::stderr().is_terminal()),
            denied: globals.deny,
            jobs: globals.jobs,
        })
    }

    pub fn options(&self, keeps_steps: bool) -> Options<'_> {
        Options { rules: &self.rules, keeps_steps }
    }
}

/// The exit status. The worse of two wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Fine,
    Wrong,
    Trouble,
}

/// Why a command could not do its work.
pub(super) enum Failure {
    /// The call is wrong, in these words.
    Call(String),
    Read(String, io::Error),
    Write(String, io::Error),
}

impl Failure {
    /// One line for standard error.
    pub fn line(&self, l: Language) -> String {
        let message = match self {
            Failure::Call(message) => message.clone(),
            Failure::Read(file, error) => {
                say!(l, "cannot read {file}: {}", "tidak bisa membaca {file}: {}", cause(error, l))
            }
            Failure::Write(file, error) => {
                say!(l, "cannot write {file}: {}", "tidak bisa menulis {file}: {}", cause(error, l))
            }
        };
        format!("wasit: {}\n", safe(&message))
    }

    /// Says what went wrong, unless it is only that nobody reads the output any more.
    pub fn report(&self, language: Language) -> Status {
        if matches!(self, Failure::Write(_, error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Fine;
        }
        tell(&self.line(language));
        Status::Trouble
    }
}

fn cause(error: &io::Error, l: Language) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => say!(l, "no such file or folder", "berkas atau folder itu tidak ada"),
        io::ErrorKind::PermissionDenied => say!(l, "permission denied", "tidak ada izin"),
        io::ErrorKind::StorageFull => say!(l, "no space left on the disk", "ruang penyimpanan penuh"),
        io::ErrorKind::UnexpectedEof => say!(l, "the gzip data is cut off", "data gzip terpotong"),
        _ => error.to_string(),
    }
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub(super) fn tell(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}
