//! The answer to a question about one hand, in words and in JSON.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Report;
use super::score_json::{ItemJson, card_names};
use super::sheet::{SheetRow, player_rows};
use super::text::{count, listed, padded, parted, say};
use super::wording::{Wording, terms};
use crate::cards::{Card, CardSet, Rank};
use crate::json::{EventJson, VERSION};
use crate::record::Language;
use crate::referee::{Code, Finding, HandOutlook, Problem, Taking, WrittenMove};

/// A finding's message and help on one line, with any setting that would allow the move.
pub(super) fn with_its_reason(report: &Report, finding: &Finding, l: Language) -> String {
    let words = Wording {
        report,
        finding,
        language: l,
    }
    .words();
    let setting = report.allowed_by(finding).map(|item| {
        say!(
            l,
            "the house rule `{item}` allows it",
            "boleh dengan aturan `{item}`"
        )
    });
    parted([words.message, words.help].into_iter().chain(setting), "; ")
}

fn bare_move(report: &Report, made: &WrittenMove, l: Language) -> String {
    let printed = WrittenMove::print(std::slice::from_ref(made), report.quoting_printer(None, l));
    // Only a record needs the `?` of a draw, or the one that stops a rank from borrowing a suit.
    printed.replace('?', "").trim_end().to_owned()
}

fn advice_line(report: &Report, advice: Option<&WrittenMove>, l: Language) -> Option<String> {
    let made = bare_move(report, advice?, l);
    Some(say!(l, "advice: {made}", "saran: {made}"))
}

/// The answer about a Banting hand. `report` is that of a showdown with only this hand.
pub(crate) struct BantingAnswer<'a> {
    pub report: &'a Report,
    /// The four cards of the joker's rank, or no card under `jokers=none`. None if the question
    /// does not say.
    pub jokers: Option<CardSet>,
    pub prospects: Option<HandOutlook>,
    /// A report on laying leftover cards that look like a run, which explains why they are not one.
    pub near_miss: Option<Report>,
    /// The hand has closed, so it has no prospects.
    pub has_closed: bool,
    /// The player had to call ceki if ready, and has not.
    pub missed_call: bool,
    pub advice: Option<WrittenMove>,
}

impl BantingAnswer<'_> {
    fn points(&self) -> Option<i64> {
        *self.report.judgement.rounds.first()?.points.first()?
    }

    /// The findings about the cards themselves, without those that only say that the round is
    /// incomplete.
    fn remarks(&self) -> impl Iterator<Item = &Finding> {
        let findings = self.report.judgement.findings.iter();
        findings.filter(|it| {
            matches!(it.problem, Problem::TooManyArrangements(_))
                || !matches!(it.code(), Code::Unverified | Code::CloseMissing)
        })
    }

    fn worded_remarks(&self, l: Language) -> Vec<String> {
        let worded = |finding: &Finding| match finding.is_error() {
            true => with_its_reason(self.report, finding, l),
            false => self.message(finding, l),
        };
        let mut remarks: Vec<String> = self.remarks().map(worded).collect();
        if let Some(report) = &self.near_miss
            && !self.remarks().any(Finding::is_error)
        {
            let errors = report.judgement.findings.iter().filter(|it| it.is_error());
            remarks.extend(errors.map(|it| with_its_reason(report, it, l)));
        }
        remarks
    }

    fn message(&self, finding: &Finding, language: Language) -> String {
        let wording = Wording {
            report: self.report,
            finding,
            language,
        };
        wording.words().message
    }

    pub fn lines(&self, l: Language) -> Vec<String> {
        let mut lines = Vec::from_iter(
            self.points()
                .map(|points| say!(l, "points: {points}", "poin: {points}")),
        );
        lines.extend(arranged(&player_rows(self.report, 0, 0, l)));
        lines.extend(self.worded_remarks(l));
        if self.jokers.is_none() {
            lines.push(say!(
                l,
                "none of these cards is taken for a joker; --joker names the card turned up",
                "dianggap tidak ada joker di antara kartu ini; --joker menyebut kartu yang dibanting"
            ));
        }
        match &self.prospects {
            None if self.has_closed && lines.is_empty() => lines.push(say!(
                l,
                "the points depend on the face-down card; name it, as in `closes KD top`",
                "poinnya bergantung pada kartu nutup; sebutkan, misalnya `nutup K♦ atas`"
            )),
            None if self.has_closed => {}
            None => lines.push(say!(
                l,
                "name more suits to see what closes it, and what it may take",
                "sebutkan lebih banyak jenis kartu untuk melihat kartu penutupnya, dan apa yang boleh diambil"
            )),
            Some(prospects) => {
                lines.extend(self.closing_lines(prospects, l));
                let takes = prospects.takes.iter();
                lines.extend(takes.map(|(card, taking)| self.take_line(*card, taking, l)));
            }
        }
        lines.extend(advice_line(self.report, self.advice.as_ref(), l));
        lines
    }

    fn closing_lines(&self, prospects: &HandOutlook, l: Language) -> Vec<String> {
        let [sure, perhaps] = [prospects.closing, prospects.perhaps_closing]
            .map(|cards| self.draws(cards, prospects.draws, l));
        let mut lines = Vec::new();
        match (sure, &perhaps) {
            _ if self.jokers.is_none() => return lines,
            (Some(sure), _) => lines.push(say!(l, "closes with: {sure}", "nutup dengan: {sure}")),
            (None, None) => lines.push(say!(
                l,
                "no one card closes it",
                "belum bisa nutup dengan satu kartu"
            )),
            (None, Some(_)) => {}
        }
        lines.extend(perhaps.map(|cards| {
            say!(
                l,
                "with the right suits, closes with: {cards}",
                "jika jenisnya cocok, nutup dengan: {cards}"
            )
        }));
        if self.missed_call && !prospects.closing.is_empty() {
            lines.push(say!(
                l,
                "but no ceki was called, so it may not close on this turn",
                "tetapi belum bilang ceki, jadi belum boleh nutup pada giliran ini"
            ));
        }
        lines
    }

    /// "7H, any 9 and any joker". None for no cards.
    fn draws(&self, cards: CardSet, all: CardSet, l: Language) -> Option<String> {
        if cards == all {
            return Some(say!(l, "any card", "kartu apa saja"));
        }
        let of_rank = |rank: Rank| {
            let (of_rank, is_joker) = (
                CardSet::of_rank(rank),
                self.jokers == Some(CardSet::of_rank(rank)),
            );
            let is_any = (cards & of_rank).len() > 1 && cards.covers(all & of_rank);
            match (is_any, is_joker) {
                (true, true) => vec![say!(l, "any joker", "joker apa saja")],
                (true, false) => vec![say!(l, "any {rank}", "{rank} apa saja")],
                (false, _) => (cards & of_rank)
                    .iter()
                    .map(|card| terms::card(l, card))
                    .collect(),
            }
        };
        Some(listed(l, (1..).map_while(Rank::new).flat_map(of_rank))).filter(|it| !it.is_empty())
    }

    fn take_line(&self, card: Card, taking: &Taking, l: Language) -> String {
        let card = padded(&terms::card(l, card), "10H".len());
        match taking {
            Taking::Allowed {
                meld,
                unsuited,
                closes,
            } => {
                let meld = terms::meld(l, meld, *unsuited);
                if *closes {
                    return say!(
                        l,
                        "{card} may be taken, for {meld}, and the hand then closes",
                        "{card} boleh diambil, untuk {meld}, lalu bisa nutup"
                    );
                }
                say!(
                    l,
                    "{card} may be taken, for {meld}",
                    "{card} boleh diambil, untuk {meld}"
                )
            }
            Taking::Barred(finding) => {
                let rule = self.message(finding, l);
                let clause = finding.code().clause().unwrap_or_default();
                say!(
                    l,
                    "{card} may not: {rule} (rule {clause})",
                    "{card} tidak boleh: {rule} (aturan {clause})"
                )
            }
            Taking::Open => say!(
                l,
                "{card} depends on the suits",
                "{card} tergantung jenis kartunya"
            ),
        }
    }

    pub fn json(&self) -> impl Serialize {
        let l = Language::English;
        let take = |(card, taking): &(Card, Taking)| {
            let mut json = TakeJson {
                card: card.name(),
                ..TakeJson::default()
            };
            match taking {
                Taking::Allowed {
                    meld,
                    unsuited,
                    closes,
                } => {
                    json.closes = *closes;
                    json.allowed = Some(true);
                    json.meld = Some(
                        terms::partly_suited(l, meld.cards, *unsuited)
                            .split(' ')
                            .map(str::to_owned)
                            .collect(),
                    );
                }
                Taking::Barred(finding) => {
                    json.allowed = Some(false);
                    json.code = Some(finding.code().name());
                    json.rule = finding.code().clause();
                    json.message = Some(self.message(finding, l));
                }
                Taking::Open => {}
            }
            json
        };
        let prospects = self.prospects.as_ref();
        let closing = if self.jokers.is_some() {
            prospects
        } else {
            None
        };
        let deciding = self.remarks().find_map(|finding| match &finding.problem {
            Problem::SuitDecides { faces, .. } => {
                Some(faces.iter().map(ToString::to_string).collect())
            }
            _ => None,
        });
        BantingJson {
            version: VERSION,
            game: "banting",
            points: self.points(),
            items: ItemJson::of_round(self.report, 0)
                .into_iter()
                .map(ItemJson::placeless)
                .collect(),
            needs_suits: deciding.unwrap_or_default(),
            closes_with: closing.map(|it| card_names(it.closing)),
            may_close_with: closing.map(|it| card_names(it.perhaps_closing)),
            takes: prospects.map(|it| it.takes.iter().map(take).collect()),
            advice: self
                .advice
                .as_ref()
                .map(|it| EventJson::new(self.report.players(), it.entry())),
            remarks: self.worded_remarks(l),
        }
    }
}

/// A player's rows of the score sheet, without their lines.
fn arranged(rows: &[SheetRow]) -> Vec<String> {
    let widest = |part: fn(&SheetRow) -> &String| rows.iter().map(|row| part(row).width()).max();
    let points = widest(|row| &row.points).unwrap_or(0);
    let reasons = widest(|row| &row.reason).unwrap_or(0);
    let line = |row: &SheetRow| {
        let line = format!(
            "  {:>points$}  {}  {}",
            row.points,
            padded(&row.reason, reasons),
            row.cards
        );
        line.trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

#[derive(Serialize)]
struct BantingJson<'a> {
    version: u32,
    game: &'static str,
    points: Option<i64>,
    items: Vec<ItemJson<'a>>,
    needs_suits: Vec<String>,
    closes_with: Option<Vec<&'static str>>,
    may_close_with: Option<Vec<&'static str>>,
    takes: Option<Vec<TakeJson>>,
    advice: Option<EventJson<'a>>,
    remarks: Vec<String>,
}

#[derive(Default, Serialize)]
struct TakeJson {
    card: &'static str,
    allowed: Option<bool>,
    meld: Option<Vec<String>>,
    closes: bool,
    code: Option<&'static str>,
    rule: Option<&'static str>,
    message: Option<String>,
}

/// The answer about a Casino hand. `report` is that of a position with this hand and table.
pub(crate) struct CasinoAnswer<'a> {
    pub report: &'a Report,
    /// The loose cards and those of the piles.
    pub table: CardSet,
    pub plays: Vec<WrittenMove>,
    pub is_cut_short: bool,
    /// The special cards (2♠, 10♦, 5♠) that a card without a suit could be, but was assumed not to
    /// be.
    pub not_taken_for: CardSet,
    pub advice: Option<WrittenMove>,
}

impl CasinoAnswer<'_> {
    pub fn remarks(&self, l: Language) -> Vec<String> {
        let plain = (!self.not_taken_for.is_empty()).then(|| {
            let cards = parted(
                self.not_taken_for
                    .by_rank()
                    .map(|card| terms::card(l, card)),
                ", ",
            );
            say!(
                l,
                "a card without its suit is not taken for {cards}",
                "kartu tanpa jenis tidak dianggap {cards}"
            )
        });
        let more = self.is_cut_short.then(|| {
            let plays = count(l, self.plays.len(), "play", "langkah");
            say!(
                l,
                "these are the {plays} with the fewest cards; there are more",
                "ini {plays} dengan kartu paling sedikit; masih ada yang lain"
            )
        });
        plain.into_iter().chain(more).collect()
    }

    pub fn line(&self, play: &WrittenMove, l: Language) -> String {
        bare_move(self.report, play, l)
    }

    pub fn advice_line(&self, l: Language) -> Option<String> {
        advice_line(self.report, self.advice.as_ref(), l)
    }

    pub fn lines(&self, l: Language) -> Vec<String> {
        let plays = self.plays.iter().map(|it| self.line(it, l));
        plays
            .chain(self.remarks(l))
            .chain(self.advice_line(l))
            .collect()
    }

    pub fn json(&self) -> impl Serialize {
        let plays = self.plays.iter();
        CasinoJson {
            version: VERSION,
            game: "casino",
            plays: plays
                .map(|play| EventJson::new(self.report.players(), play.entry()))
                .collect(),
            truncated: self.is_cut_short,
            advice: self
                .advice
                .as_ref()
                .map(|it| EventJson::new(self.report.players(), it.entry())),
            remarks: self.remarks(Language::English),
        }
    }
}

#[derive(Serialize)]
struct CasinoJson<'a> {
    version: u32,
    game: &'static str,
    plays: Vec<EventJson<'a>>,
    truncated: bool,
    advice: Option<EventJson<'a>>,
    remarks: Vec<String>,
}
