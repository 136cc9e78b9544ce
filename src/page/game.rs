//! All that the page shows of one record. `script/types.d.ts` has the same types for the script.

use super::review::ShownReview;
use crate::review::Review;
use serde::Serialize;

use super::places::Places;
use super::scores::{self, ScoredRound};
use super::steps::{self, Part};
use super::words::{Worded, plain};
use crate::game::Player;
use crate::record::{Header, Keyword, Language};
use crate::referee::Verdict;
use crate::report::Report;
use crate::report::sheet::Sheet;
use crate::report::text::listed;
use crate::report::wording::terms;

/// The fields by which the page lists and searches its games.
#[derive(Serialize)]
pub(super) struct Listing {
    title: Worded,
    game: Option<&'static str>,
    players: Vec<String>,
    winners: Vec<String>,
    date: Option<String>,
    place: Option<String>,
    file: String,
    verdict: Verdict,
}

impl Listing {
    pub fn new(report: &Report) -> Listing {
        let record = &report.record;
        Listing {
            title: Worded::by(|language| title(report, language)),
            game: record.game.map(terms::game_title),
            players: record.players.iter().map(|name| plain(name)).collect(),
            winners: report.winners_names().map(plain).collect(),
            date: record.text_of(Keyword::Date).map(plain),
            place: record.text_of(Keyword::Place).map(plain),
            file: plain(&format!("{}:{}", file_name(report), report.line())),
            verdict: report.verdict(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct PageGame<'a> {
    title: Worded,
    facts: Vec<Worded>,
    comments: Vec<String>,
    players: Vec<String>,
    verdict: Verdict,
    winners: Vec<Player>,
    /// What positions in the record are counted in: `"line"`, or `"entry"` for JSON.
    unit: &'static str,
    /// The winner in a sentence, or why there is none.
    result: Option<Worded>,
    target: Option<i64>,
    parts: Vec<Part<'a>>,
    sheet: Vec<ScoredRound>,
    review: Option<ShownReview>,
}

impl<'a> PageGame<'a> {
    pub fn new(report: &'a Report, review: Option<&Review>) -> PageGame<'a> {
        let record = &report.record;
        let judgement = &report.judgement;
        let sheets =
            [Language::English, Language::Indonesian].map(|language| Sheet::new(report, language));
        let comments = record.header.iter().filter_map(|line| {
            if let Header::Remark(remark) = &line.says {
                remark.comment()
            } else {
                None
            }
        });

        let places = Places::new(report);
        PageGame {
            title: Worded::by(|language| title(report, language)),
            facts: facts(report),
            comments: comments.map(plain).collect(),
            players: record.players.iter().map(|name| plain(name)).collect(),
            verdict: judgement.verdict,
            winners: report.winners().collect(),
            unit: places.unit(),
            result: sheets[0]
                .result
                .as_ref()
                .zip(sheets[1].result.as_ref())
                .map(|(en, id)| Worded::new(en, id)),
            target: judgement.rules.as_ref().and_then(|rules| rules.target()),
            parts: steps::parts(report, &places),
            sheet: scores::rounds(report, &places, &sheets),
            review: review
                .filter(|it| !it.decisions.is_empty())
                .map(|it| ShownReview::new(report, it)),
        }
    }
}

fn title(report: &Report, language: Language) -> String {
    let record = &report.record;
    match (
        record.title().filter(|title| !title.is_empty()),
        record.game.map(terms::game_title),
    ) {
        (Some(title), _) => title.to_owned(),
        (None, Some(game)) if record.players.is_empty() => game.to_owned(),
        (None, Some(game)) => format!("{game}: {}", listed(language, &record.players)),
        (None, None) => file_name(report).to_owned(),
    }
}

/// The file name without its path, so that a shared page does not reveal the sender's folders.
fn file_name(report: &Report) -> &str {
    let path = &report.record.source.origin.file;
    path.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// The game if the title does not name it, the place, the date, and the rules that are not the
/// defaults.
fn facts(report: &Report) -> Vec<Worded> {
    let record = &report.record;
    let game = record.title().and(record.game).map(terms::game_title);
    let stated = [Keyword::Place, Keyword::Date].map(|keyword| record.text_of(keyword));
    let mut facts: Vec<Worded> = [game]
        .into_iter()
        .chain(stated)
        .flatten()
        .map(|it| Worded::new(it, it))
        .collect();
    facts.extend(report.rules_by_preset().map(|changed| {
        Worded::by(|language| format!("{} {changed}", Keyword::Rules.spelling(language)))
    }));
    facts
}
