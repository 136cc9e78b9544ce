use std::sync::Arc;

use clap::Args;

use super::filters::Filters;
use super::score::Format;
use crate::archive::{self, Entries, Entry, Filter, Name, Row, Season, SeenNames, SortBy};
use crate::cli::failure::{Failure, Status};
use crate::cli::formats::spreadsheet::{Dialect, as_text};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::session::Session;
use crate::cli::terminal::tell_lines;
use crate::cli::writing::output::Output;
use crate::record::Language;
use crate::referee::Steps;
use crate::report::text::count;
use crate::report::{Report, say};

#[rustfmt::skip]
const COLUMNS: [&str; 13] = [
    "game", "player", "games", "wins", "rounds", "points", "knockouts", "knocked_out", "closes",
    "sweeps", "rating", "rating_error", "group",
];
const VERSUS_COLUMNS: [&str; 2] = ["ahead", "level"];

#[derive(Args)]
pub(crate) struct Standings {
    #[command(flatten)]
    paths: Paths,
    /// How to write the standings; `summary` fits a group chat [default: human]
    #[arg(long)]
    format: Option<Format>,
    /// What decides the order of the players
    #[arg(long, value_name = "BY", default_value = "rating", ignore_case = true)]
    sort: SortBy,
    /// Two players head to head, in the games that both played
    #[arg(long, value_name = "A,B")]
    versus: Option<String>,
    #[command(flatten)]
    dialect: Dialect,
    #[command(flatten)]
    filters: Filters,
}

#[derive(Default)]
struct Gathered {
    entries: Vec<Entry>,
    names: SeenNames,
}

impl Standings {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let l = session.language;
        let format = self
            .dialect
            .choose(self.format, [Format::Human, Format::Csv], l)?;
        let mut filter = self.filters.read(session)?;
        let versus = self
            .versus
            .map(|typed| two_players(&typed, &filter, l))
            .transpose()?;
        filter.players.extend(versus.iter().flatten().cloned());
        let filter = Arc::new(filter);
        let is_versus = versus.is_some();
        let shared = Arc::clone(&filter);
        let each = move |_: &Session, report: &Report, results: &mut Results<Gathered>| {
            let gathered = &mut results.gathered;
            gathered.names.see(report, &shared);
            let entry = Entry::new(report, &shared, versus.as_ref(), l);
            gathered.entries.extend(entry);
        };
        let mut entries = Entries::default();
        let mut names = SeenNames::default();
        let job = Job::new(session, Steps::None, each);
        let read = job.gather(self.paths.files(session)?, |more| {
            more.entries.into_iter().for_each(|it| entries.add(it));
            names.add(more.names, &filter);
        })?;
        let season = entries.into_season();

        let mut output = Output::standard(format.frame());
        if format == Format::Csv {
            let extra = if is_versus { &VERSUS_COLUMNS[..] } else { &[] };
            output.write(&self.dialect.heading(&[&COLUMNS, extra].concat()))?;
        }
        for standings in season.standings(&filter.names, is_versus, self.sort) {
            output.write(&written(&standings, format, self.dialect, l))?;
        }
        if output.finish()? {
            tell_lines(season.warnings.remarks(l));
            tell_lines(season.omissions.remarks(l));
            tell_lines(season.caveats(l));
            tell_lines(season.name_remarks(&filter.names, l));
            tell_lines(names.remarks(&filter, l));
            tell_lines([ending(&season, l)]);
        }
        let is_denied = session.denies(
            season.warnings.count(),
            season.unverified,
            season.unfinished,
        );
        Ok(read.status_if(season.games() == 0 || season.has_errors() || is_denied))
    }
}

fn two_players(typed: &str, filter: &Filter, l: Language) -> Result<[Name; 2], Failure> {
    let names: Vec<Name> = typed.split(',').map(|it| filter.names.player(it)).collect();
    match <[Name; 2]>::try_from(names) {
        Ok(two) if two[0] != two[1] && two.iter().all(|it| !it.as_str().is_empty()) => Ok(two),
        _ => Err(Failure::Call(say!(
            l,
            "--versus: `{typed}` is not two players, as in --versus Ani,Budi",
            "--versus: `{typed}` bukan dua pemain, seperti --versus Ani,Budi"
        ))),
    }
}

fn written(
    standings: &archive::Standings<'_>,
    format: Format,
    dialect: Dialect,
    l: Language,
) -> Vec<u8> {
    let frame = format.frame();
    let rows = standings.rows.iter();
    let mut out = Vec::new();
    match format {
        Format::Human => frame.push_text(&standings.in_full(l), &mut out),
        Format::Summary => frame.push_text(&standings.summary(l), &mut out),
        Format::Json | Format::Jsonl => rows.for_each(|row| frame.push_json(row, &mut out)),
        Format::Csv => {
            let mut csv = dialect.writer(&mut out);
            // Writing to memory cannot fail.
            let _ = rows.map(cells).try_for_each(|cells| csv.serialize(cells));
        }
    }
    out
}

fn cells(row: &Row<'_>) -> impl serde::Serialize + use<> {
    (
        (
            row.game,
            as_text(row.player),
            row.games,
            row.wins,
            row.rounds,
            row.points,
        ),
        (row.knockouts, row.knocked_out, row.closes, row.sweeps),
        (row.rating, row.rating_error, row.group),
        Vec::from_iter(row.ahead.into_iter().chain(row.level)),
    )
}

/// The closing line, such as "12 games counted, 1 left out".
fn ending(season: &Season, l: Language) -> String {
    let games = count(l, season.games(), "game", "permainan");
    match season.omissions.count() {
        0 => say!(l, "{games} counted", "{games} dihitung"),
        more => say!(
            l,
            "{games} counted, {more} left out",
            "{games} dihitung, {more} tidak"
        ),
    }
}
