//! What every command shares: the global flags, and what follows from them.

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;

use clap::{Args, ValueEnum};

use super::failure::Failure;
use super::terminal::{Color, style_for};
use crate::SetupError;
use crate::game::{GameKind, RuleItem};
use crate::kept::{Hints, Scores};
use crate::record::Language;
use crate::referee::{Options, Steps};
use crate::report::human::Style;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum LanguageFlag {
    En,
    Id,
}

#[derive(Clone, Copy, ValueEnum)]
enum GameFlag {
    #[value(alias = "kasino")]
    Casino,
    #[value(alias = "remi")]
    Banting,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Denied {
    Warnings,
    Unverified,
    Unfinished,
}

#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub(super) struct Globals {
    /// Presets and settings, laid over each record's own
    #[arg(long, global = true, value_name = "RULES")]
    rules: Vec<String>,
    /// The game of an evening, chat or table that does not name it; `find` and `standings` keep to it
    #[arg(long = "game", global = true, value_name = "GAME")]
    assumed_game: Option<GameFlag>,
    /// What the rows of notes, a chat or a score table hold; clean Kartu and JSON keep their points [default: rounds]
    #[arg(long, global = true, value_name = "WHAT")]
    scores: Option<Scores>,
    /// The language that a person reads [default: from the locale]
    #[arg(long, global = true, value_name = "LANG")]
    lang: Option<LanguageFlag>,
    /// When to use colour
    #[arg(
        long = "color",
        global = true,
        value_name = "WHEN",
        default_value = "auto"
    )]
    _color: Color,
    /// Exit with status 1 for these too
    #[arg(long, global = true, value_name = "WHAT", value_delimiter = ',')]
    deny: Vec<Denied>,
    /// How many cores to use [default: all]
    #[arg(short, long, global = true, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Globals {
    fn asked_language(&self) -> Option<Language> {
        self.lang.map(|flag| {
            if flag == LanguageFlag::Id {
                Language::Indonesian
            } else {
                Language::English
            }
        })
    }

    pub fn language(&self) -> Language {
        self.asked_language().unwrap_or_else(|| {
            // These variables count on every system; sys-locale asks Windows and macOS for their
            // own setting.
            let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
            let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(variable);
            locale
                .or_else(sys_locale::get_locale)
                .map_or(Language::English, |locale| Language::of_locale(&locale))
        })
    }
}

#[derive(Clone)]
pub(super) struct Session {
    pub language: Language,
    /// The language given by `--lang`, if any. Written files use this, so that they never depend on
    /// the locale.
    pub asked_language: Option<Language>,
    pub rules: Arc<[(GameKind, RuleItem)]>,
    pub rules_text: String,
    pub hints: Hints,
    pub denied: Vec<Denied>,
    pub jobs: Option<NonZeroUsize>,
    /// The style of diagnostics on standard output. `error_style` is that for standard error.
    pub out_style: Style,
    pub error_style: Style,
}

impl Session {
    /// Whether `--deny` fails a run with these numbers of warnings, unverified records and
    /// unfinished games.
    pub fn denies(&self, warnings: usize, unverified: usize, unfinished: usize) -> bool {
        self.denied.iter().any(|denied| match denied {
            Denied::Warnings => warnings > 0,
            Denied::Unverified => unverified > 0,
            Denied::Unfinished => unfinished > 0,
        })
    }

    pub fn new(globals: Globals) -> Result<Session, Failure> {
        let language = globals.language();
        let mut rules = Vec::new();
        for text in &globals.rules {
            rules.extend(
                SetupError::read_rules(text, &GameKind::ALL, language)
                    .map_err(|error| Failure::Call(format!("--rules: {error}")))?,
            );
        }
        Ok(Session {
            language,
            asked_language: globals.asked_language(),
            rules: rules.into(),
            rules_text: globals.rules.join(" "),
            out_style: style_for(&io::stdout(), language),
            error_style: style_for(&io::stderr(), language),
            hints: Hints {
                game: globals.assumed_game.map(|flag| match flag {
                    GameFlag::Casino => GameKind::Casino,
                    GameFlag::Banting => GameKind::Banting,
                }),
                scores: globals.scores,
            },
            denied: globals.deny,
            jobs: globals.jobs,
        })
    }

    /// How many threads to work on: as `--jobs` says, or else one for each core if the job is
    /// large.
    pub fn cores(&self, is_large: bool) -> usize {
        const MOST_CORES: usize = 256;
        let all_cores = || is_large.then(std::thread::available_parallelism)?.ok();
        self.jobs
            .or_else(all_cores)
            .map_or(1, |cores| cores.get().min(MOST_CORES))
    }

    pub fn options(&self, steps: Steps) -> Options<'_> {
        Options {
            rules: &self.rules,
            steps,
        }
    }
}
