//! The flags with which `find` and `standings` choose records.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::archive::{Filter, Names, Period, Tag};
use crate::cli::failure::Failure;
use crate::cli::session::Session;
use crate::notation::{nearest, read_face};
use crate::record::{FlawKind, Language};
use crate::referee::{Code, Verdict};
use crate::report::say;
use crate::rules::Reason;

#[derive(Args)]
#[command(next_help_heading = "Filters")]
pub(crate) struct Filters {
    /// Games in which this player plays; if it repeats, all of them
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Games that this player won
    #[arg(long, value_name = "NAME")]
    winner: Option<String>,
    /// Games from this day, month or year on
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    /// Games up to the end of this day, month or year
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    /// Games with this tag; if it repeats, all of them
    #[arg(long, value_name = "KEY[=TEXT]")]
    tag: Vec<String>,
    /// Records with any of these verdicts
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Verdict::ALL.map(|it| (it.name(), it))))]
    verdict: Vec<Verdict>,
    /// Records with a diagnostic of any of these codes
    #[arg(long, value_delimiter = ',')]
    code: Vec<String>,
    /// Games with points for any of these reasons
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = one_of(Reason::all().map(|it| (it.name(), it))))]
    reason: Vec<Reason>,
    /// Whose points they are; with `--code` alone, whose mistake
    #[arg(long, value_name = "NAME")]
    by: Option<String>,
    /// A card among those that earned the points: such as `QS`, a rank, or `joker`
    #[arg(long)]
    card: Option<String>,
    /// Take OTHER, or several parted by commas, for the player NAME
    #[arg(long, value_name = "OTHER=NAME")]
    alias: Vec<String>,
}

fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<_> = values.into_iter().collect();
    PossibleValuesParser::new(values.iter().map(|it| it.0)).try_map(move |typed| {
        let named = values.iter().find(|it| it.0.eq_ignore_ascii_case(&typed));
        named.map(|it| it.1).ok_or("no such value")
    })
}

impl Filters {
    pub fn read(self, session: &Session) -> Result<Filter, Failure> {
        let l = session.language;
        let names = aliases(&self.alias, l)?;
        let player = |typed: &String| names.player(typed);
        let end = |flag, typed: Option<String>| typed.map(|it| date(flag, &it, l)).transpose();
        let period = Period {
            since: end("--since", self.since)?,
            until: end("--until", self.until)?,
        };
        if period.is_empty() {
            return Err(Failure::Call(say!(
                l,
                "--since is later than --until",
                "--since lebih lambat daripada --until"
            )));
        }
        let card = self.card.map(|typed| {
            read_face(&typed).ok_or(Failure::Call(say!(
                l,
                "--card: `{typed}` is not a card such as `QS`, a rank, or `joker`",
                "--card: `{typed}` bukan kartu seperti `Q sekop`, angka kartu, atau `joker`"
            )))
        });
        Ok(Filter {
            game: session.hints.game,
            // Splitting is safe, because a name cannot contain a comma.
            players: self
                .player
                .iter()
                .flat_map(|it| it.split(','))
                .map(|it| names.player(it))
                .collect(),
            winner: self.winner.as_ref().map(player),
            period,
            tags: self.tag.iter().map(|typed| Tag::read(typed)).collect(),
            verdicts: self.verdict,
            codes: self
                .code
                .iter()
                .map(|it| code(it, l))
                .collect::<Result<_, _>>()?,
            reasons: self.reason,
            by: self.by.as_ref().map(player),
            card: card.transpose()?,
            names,
        })
    }
}

fn aliases(flags: &[String], l: Language) -> Result<Names, Failure> {
    let mut names = Names::default();
    let is_a_name = |name: &str| !name.trim().is_empty() && !name.contains(',');
    for typed in flags {
        match typed.rsplit_once('=') {
            Some((others, name)) if is_a_name(name) && others.split(',').all(is_a_name) => {
                others.split(',').for_each(|other| names.join(other, name));
            }
            _ => {
                return Err(Failure::Call(say!(
                    l,
                    "--alias: `{typed}` is not OTHER=NAME, as in --alias \"Bu Dewi=Dewi\"",
                    "--alias: `{typed}` harus berbentuk LAIN=NAMA, misalnya --alias \"Bu Dewi=Dewi\""
                )));
            }
        }
    }
    Ok(names)
}

fn date(flag: &str, typed: &str, l: Language) -> Result<String, Failure> {
    Period::read_end(typed).map_err(|flaw| {
        Failure::Call(match flaw {
            FlawKind::AmbiguousDate(one, other) => say!(
                l,
                "{flag}: `{typed}` reads two ways; write {one} or {other}",
                "{flag}: `{typed}` bisa dibaca dua cara; tulis {one} atau {other}"
            ),
            _ => say!(
                l,
                "{flag}: `{typed}` is no day, month or year such as 2026-05-09, 2026-05 or 2026",
                "{flag}: `{typed}` bukan tanggal, bulan, atau tahun seperti 2026-05-09, 2026-05, atau 2026"
            ),
        })
    })
}

/// Parses a diagnostic code, with or without its namespace (`casino::taker_spent`, `taker_spent`).
fn code(typed: &str, l: Language) -> Result<Code, Failure> {
    let spellings = |code: Code| {
        [
            code.name(),
            code.name().rsplit(':').next().unwrap_or_default(),
        ]
    };
    let is_it = |&code: &Code| {
        spellings(code)
            .iter()
            .any(|it| it.eq_ignore_ascii_case(typed.trim()))
    };
    Code::all().find(is_it).ok_or_else(|| {
        let help = match nearest(typed, Code::all().flat_map(spellings)) {
            Some(meant) => say!(l, "did you mean `{meant}`?", "maksudnya `{meant}`?"),
            None => say!(
                l,
                "`wasit explain` lists them",
                "`wasit explain` mendaftar semuanya"
            ),
        };
        Failure::Call(say!(
            l,
            "--code: `{typed}` is no code; {help}",
            "--code: `{typed}` bukan kode; {help}"
        ))
    })
}
