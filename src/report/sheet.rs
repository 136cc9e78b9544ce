//! The score sheet: each round's points for each player, with their reasons, cards and lines.

use crate::game::Takeover;
use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::Report;
use super::text::{count, listed, padded, parted, safe, say};
use super::wording::terms;
use crate::banting::{Arrangement, TopClose};
use crate::casino::Unawarded;
use crate::game::{GameRules, RuleItem, State};
use crate::record::{Keyword, Language};
use crate::referee::RoundResult;
use crate::rules::{Item, Reason, Seat};

/// The sheet in words, before it is laid out. Names are as they were typed.
pub(crate) struct Sheet {
    pub heading: Vec<String>,
    pub rounds: Vec<SheetRound>,
    /// The winner, or why there is none.
    pub result: Option<String>,
}

pub(crate) struct SheetRound {
    pub heading: String,
    pub players: Vec<SheetPlayer>,
    /// Points that nobody got, knock-outs, then the totals.
    pub notes: Vec<String>,
}

pub(crate) struct SheetPlayer {
    pub name: String,
    /// A number, or `?`.
    pub points: String,
    pub rows: Vec<SheetRow>,
}

/// One reason for points. A meld or loose cards that score nothing have a row with no points.
pub(crate) struct SheetRow {
    pub points: String,
    pub reason: String,
    pub cards: String,
    pub line: String,
}

pub(crate) fn number(number: Option<i64>) -> String {
    number.map_or("?".to_owned(), |number| number.to_string())
}

/// "Ani 9, Budi 4".
pub(crate) fn with_names(names: &[String], numbers: &[Option<i64>]) -> String {
    let named = names.iter().zip(numbers);
    parted(
        named.map(|(name, &it)| format!("{name} {}", number(it))),
        ", ",
    )
}

impl Report {
    /// "friday.kartu:3: Casino, Ani and Budi: legal", then its title and any rules that are not the
    /// defaults.
    pub(crate) fn heading_lines(&self, l: Language) -> Vec<String> {
        let record = &self.record;
        let about = parted(
            record
                .game
                .map(terms::game_title)
                .map(str::to_owned)
                .into_iter()
                .chain(Some(listed(l, &record.players)).filter(|it| !it.is_empty())),
            ", ",
        );
        let about = if about.is_empty() {
            about
        } else {
            format!("{about}: ")
        };
        let mut lines = vec![format!(
            "{}:{}: {about}{}",
            record.source.origin.file,
            self.line(),
            terms::verdict(l, self.verdict())
        )];
        let facts = [Keyword::Title, Keyword::Place, Keyword::Date]
            .into_iter()
            .filter_map(|keyword| record.text_of(keyword));
        lines.extend(Some(parted(facts, ", ")).filter(|facts| !facts.is_empty()));
        lines.extend(
            self.changed_rules()
                .map(|changed| format!("{} {changed}", Keyword::Rules.spelling(l))),
        );
        lines
    }

    /// A preset or none, and then the settings in force that differ from it.
    fn rules_from(&self, preset: Option<RuleItem>) -> Option<Vec<RuleItem>> {
        let given = GameRules::new(self.record.game?, preset.into_iter()).values();
        let values = self.judgement.rules.as_ref()?.values().into_iter();
        let changed = values.filter(|value| !given.contains(value));
        let changed = changed.map(|(name, value)| RuleItem::Setting(name, value));
        Some(preset.into_iter().chain(changed).collect())
    }

    /// The settings in force that are not the defaults, as a `rules` line lists them.
    pub(crate) fn changed_rules(&self) -> Option<String> {
        Some(parted(self.rules_from(None)?, " ")).filter(|it| !it.is_empty())
    }

    /// The rules in force, starting from the preset that leaves the fewest settings.
    pub(crate) fn rule_items_by_preset(&self) -> Vec<RuleItem> {
        let presets = self.record.game.into_iter().flat_map(|it| it.presets());
        let presets = [None]
            .into_iter()
            .chain(presets.map(RuleItem::Preset).map(Some));
        let lines = presets.filter_map(|it| self.rules_from(it));
        lines.min_by_key(Vec::len).unwrap_or_default()
    }

    /// The same as a `rules` line, or `None` for the defaults.
    pub(crate) fn rules_by_preset(&self) -> Option<String> {
        Some(parted(self.rule_items_by_preset(), " ")).filter(|it| !it.is_empty())
    }

    /// The winner, with any partner.
    pub(crate) fn winning_side(&self, l: Language) -> Option<String> {
        self.judgement.winner?;
        Some(listed(l, self.winners_names()))
    }

    /// "Round 2, line 40".
    pub(crate) fn round_heading(&self, round: usize, l: Language) -> String {
        let number = round + 1;
        let line = self
            .record
            .source
            .line(self.record.rounds[round].opener.span);
        say!(
            l,
            "Round {number}, line {line}",
            "Ronde {number}, baris {line}"
        )
    }

    /// "Ani 9, Budi 4", without those who have not played yet or have been replaced.
    pub(crate) fn totals_in_words(&self, totals: &[Option<i64>], contends: &[bool]) -> String {
        let players = (0..totals.len()).filter(|&it| contends[it]);
        parted(
            players.map(|it| format!("{} {}", self.players()[it], number(totals[it]))),
            ", ",
        )
    }

    /// Who overtook whom in a round, then the totals.
    pub(crate) fn standings(&self, round: usize, l: Language) -> Vec<String> {
        let result = &self.judgement.rounds[round];
        let seating = self.record.rounds[round].seating();
        let totals = self.totals_in_words(
            &seating.by_player(&result.totals),
            &seating.by_player(&result.contends),
        );
        let mut lines = self.knockout_lines(round, l);
        lines.push(say!(l, "totals: {totals}", "jumlah: {totals}"));
        lines
    }

    fn takeover_lines(&self, round: usize, l: Language) -> Vec<String> {
        let total_before = |player| {
            let before = round.checked_sub(1)?;
            let number = self.record.rounds[before].seating().number_of(player);
            self.judgement.rounds[before]
                .totals
                .get(number)
                .copied()
                .flatten()
        };
        let line = |takeover: &Takeover| {
            let [by, from] = [takeover.by, takeover.from].map(|it| self.record.player_name(it));
            let line = say!(
                l,
                "{by} has taken over {from}'s seat and total",
                "{by} meneruskan kursi dan jumlah {from}"
            );
            match total_before(takeover.by).filter(|&it| it != 0) {
                Some(own) => say!(
                    l,
                    "{line}, and gives up their own total of {own}",
                    "{line}, dan melepas jumlahnya sendiri yang {own}"
                ),
                None => line,
            }
        };
        self.record.rounds[round]
            .seating()
            .takeovers
            .iter()
            .map(line)
            .collect()
    }

    /// Who has taken over a seat for a round, and who sits it out.
    fn seating_lines(&self, round: usize, l: Language) -> Vec<String> {
        let seating = self.record.rounds[round].seating();
        let contends = &self.judgement.rounds[round].contends;
        let takeovers = self.takeover_lines(round, l).into_iter();
        let away = (seating.seats()..contends.len()).filter(|&it| contends[it]);
        let away = listed(l, away.map(|it| self.record.rounds[round].name(it)));
        let away = (!away.is_empty()).then(|| say!(l, "sitting out: {away}", "tidak main: {away}"));
        takeovers.chain(away).collect()
    }

    pub(crate) fn knockout_lines(&self, round: usize, l: Language) -> Vec<String> {
        let written = &self.record.rounds[round];
        let knockouts = self.judgement.rounds[round]
            .knockouts
            .iter()
            .map(|knockout| {
                let name = written.name(knockout.seat);
                let by = listed(l, knockout.by.iter().map(|&seat| written.name(seat)));
                let lost = knockout.lost;
                say!(
                    l,
                    "knock-out: {name} is overtaken by {by}, and drops from {lost} to 0",
                    "gugur: {name} disalip {by}, nilainya dari {lost} menjadi 0"
                )
            });
        knockouts.collect()
    }
}

impl Sheet {
    pub fn new(report: &Report, l: Language) -> Sheet {
        let judgement = &report.judgement;
        let is_declared = report.record.has_an_end_line();
        let result = match (
            report.winning_side(l),
            judgement.rules.as_ref().and_then(|rules| rules.target()),
        ) {
            _ if report.finished_rounds().next().is_none() => None,
            (Some(winner), _) => Some(say!(l, "Winner: {winner}", "Pemenang: {winner}")),
            _ if judgement.totals.contains(&None) => Some(say!(
                l,
                "No winner can be named: a total is not known",
                "Pemenang tidak bisa ditentukan: ada jumlah yang tidak diketahui"
            )),
            (None, Some(_)) if judgement.is_finished && !is_declared => Some(say!(
                l,
                "The game is over, but the record does not settle who has won",
                "Permainan sudah selesai, tetapi pemenangnya tidak bisa dipastikan dari catatan"
            )),
            (None, Some(target)) if !is_declared => Some(say!(
                l,
                "No winner yet: it takes {target} points and the sole lead",
                "Belum ada pemenang: perlu {target} poin dan unggul sendirian"
            )),
            (None, _) if judgement.is_finished => Some(say!(
                l,
                "No winner: the lead is tied",
                "Tidak ada pemenang: nilai tertinggi sama"
            )),
            (None, _) => Some(say!(
                l,
                "No winner yet: the last round has not ended",
                "Belum ada pemenang: ronde terakhir belum selesai"
            )),
        };
        // An unfinished round has no part in the sheet, but a takeover at its start has moved a total.
        let unfinished = judgement
            .rounds
            .len()
            .checked_sub(1)
            .filter(|&it| !judgement.rounds[it].is_finished);
        let takeovers = unfinished
            .map(|it| report.takeover_lines(it, l))
            .unwrap_or_default();
        let result = result.map(|it| parted(takeovers.into_iter().chain([it]), ". "));
        Sheet {
            heading: report.heading_lines(l),
            rounds: report
                .finished_rounds()
                .map(|(round, result)| sheet_round(report, round, result, l))
                .collect(),
            result,
        }
    }
}

/// One player's points in a round, and then the rest of their cards.
pub(super) fn player_rows(report: &Report, round: usize, seat: Seat, l: Language) -> Vec<SheetRow> {
    let mut own = report.placed_items(round);
    own.retain(|(item, _)| item.seat == seat);
    let is_claimed = own.iter().any(|(item, _)| item.reason == Reason::Claimed);
    let arrangement = report.judgement.rounds[round].arrangements.get(seat);
    let arrangement = if is_claimed {
        None
    } else {
        arrangement.and_then(Option::as_ref)
    };
    let scored = own
        .iter()
        .map(|&(item, line)| item_row(item, line, arrangement, l));
    let unscored = arrangement.map(|arrangement| unscored_rows(arrangement, &own, l));
    scored.chain(unscored.into_iter().flatten()).collect()
}

fn sheet_round(report: &Report, round: usize, result: &RoundResult, l: Language) -> SheetRound {
    let player = |(seat, name): (Seat, &String)| SheetPlayer {
        name: name.clone(),
        points: number(result.points[seat]),
        rows: player_rows(report, round, seat, l),
    };
    let mut notes = report.seating_lines(round, l);
    if result.points.contains(&None) {
        notes.push(say!(
            l,
            "? is a score that the record does not establish",
            "? berarti skor yang tidak bisa dipastikan dari catatan"
        ));
    } else {
        notes.extend(result.unawarded.iter().map(|&it| unawarded(it, l)));
    }
    if let Some(State::Banting(state)) = result.steps.last().map(|step| step.scene.state())
        && (0..result.points.len()).any(|seat| !state.do_cards_score(seat))
    {
        notes.push(say!(
            l,
            "after a close from the top, the other players' cards score nothing",
            "sesudah nutup atas, kartu pemain lain tidak dihitung"
        ));
    }
    notes.extend(report.supposition(round, l));
    notes.extend(report.standings(round, l));
    SheetRound {
        heading: report.round_heading(round, l),
        players: report.record.rounds[round]
            .seated()
            .iter()
            .enumerate()
            .map(player)
            .collect(),
        notes,
    }
}

/// The words for a score item: its reason, and its cards.
pub(crate) fn item_words(
    item: Item,
    arrangement: Option<&Arrangement>,
    l: Language,
) -> (String, String) {
    let melds = arrangement.map_or(&[][..], |arrangement| &arrangement.melds);
    let meld = melds
        .iter()
        .find(|meld| item.reason == Reason::Meld && meld.cards == item.cards);
    let cards = match (
        item.reason,
        arrangement.and_then(|arrangement| arrangement.top_close),
    ) {
        (Reason::MostCards | Reason::MostSpades, _) if item.count == 0 => String::new(),
        (Reason::MostCards, _) => count(l, item.count.into(), "card", "kartu"),
        (Reason::Sweep, _) if item.points < 0 => say!(l, "cancelled", "saling menghapus"),
        (Reason::MostSpades | Reason::EachSpade, _) => {
            count(l, item.count.into(), "spade", "sekop")
        }
        (Reason::LastTake, _) if !item.cards.is_empty() => {
            say!(
                l,
                "with {} left",
                "beserta sisa {}",
                terms::cards(l, item.cards)
            )
        }
        (Reason::TopClose, Some(TopClose::NoJoker)) => say!(l, "with no joker", "tanpa joker"),
        (Reason::TopClose, Some(TopClose::JokerAndSets)) => {
            say!(l, "sets, with a joker", "seri-seri dengan joker")
        }
        (Reason::TopClose, Some(TopClose::JokerAndRun)) => {
            say!(l, "a run, with a joker", "ada urutan, dengan joker")
        }
        _ => meld.map_or_else(
            || terms::partly_suited(l, item.cards, item.unsuited),
            |meld| terms::meld(l, meld, item.unsuited),
        ),
    };
    let reason = meld.map_or_else(
        || terms::reason(l, item.reason),
        |meld| terms::meld_kind(l, meld),
    );
    (reason, cards)
}

fn item_row(item: Item, line: u64, arrangement: Option<&Arrangement>, l: Language) -> SheetRow {
    let (reason, cards) = item_words(item, arrangement, l);
    SheetRow {
        points: format!("{:+}", item.points),
        reason,
        cards,
        line: say!(l, "line {line}", "baris {line}"),
    }
}

/// Rows for the melds and loose cards of a Banting hand that no score item covers.
fn unscored_rows(arrangement: &Arrangement, items: &[(Item, u64)], l: Language) -> Vec<SheetRow> {
    let is_counted = |reason| matches!(reason, Reason::Meld | Reason::Loose | Reason::BurntJoker);
    let scored: crate::CardSet = items
        .iter()
        .filter(|(item, _)| is_counted(item.reason))
        .map(|(item, _)| item.cards)
        .collect();
    let melds = arrangement
        .melds
        .iter()
        .filter(|meld| !meld.cards.meets(scored))
        .map(|meld| {
            (
                terms::meld_kind(l, meld),
                terms::meld(l, meld, arrangement.unsuited),
            )
        });
    let loose = Some(arrangement.loose - scored)
        .filter(|loose| !loose.is_empty())
        .map(|loose| {
            (
                terms::reason(l, Reason::Loose),
                terms::partly_suited(l, loose, arrangement.unsuited),
            )
        });
    melds
        .chain(loose)
        .map(|(reason, cards)| SheetRow {
            points: String::new(),
            reason,
            cards,
            line: String::new(),
        })
        .collect()
}

/// The Casino points that nobody got, and why.
fn unawarded(points: Unawarded, l: Language) -> String {
    match points {
        Unawarded::Tie {
            reason,
            at,
            is_carried: true,
        } => say!(
            l,
            "{}: tied at {at}, so its points go to the next round",
            "{}: sama-sama {at}, jadi poinnya dibawa ke ronde berikutnya",
            terms::reason(l, reason)
        ),
        Unawarded::Sweeps(limit) => say!(
            l,
            "no sweep counts: someone began the round with {limit} or more",
            "sapuan tidak dihitung: ada yang memulai ronde dengan {limit} atau lebih"
        ),
        Unawarded::TheRest => say!(
            l,
            "the game was won in mid-round, so only the cards taken so far count",
            "permainan selesai di tengah ronde, jadi hanya kartu yang sudah diambil yang dihitung"
        ),
        Unawarded::Tie { reason, at, .. } => say!(
            l,
            "{}: tied at {at}",
            "{}: sama-sama {at}",
            terms::reason(l, reason)
        ),
        Unawarded::NoTake => say!(
            l,
            "last take: nobody took anything",
            "pengambilan terakhir: tidak ada yang mengambil"
        ),
    }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.heading
            .iter()
            .try_for_each(|line| writeln!(f, "{}", safe(line)))?;
        for round in &self.rounds {
            writeln!(f, "\n{}", round.heading)?;
            let widest = |part: fn(&SheetRow) -> &String| {
                round
                    .players
                    .iter()
                    .flat_map(|it| &it.rows)
                    .map(|row| part(row).width())
                    .max()
                    .unwrap_or(0)
            };
            let points = widest(|row| &row.points);
            let reasons = widest(|row| &row.reason);
            let cards = widest(|row| &row.cards);
            for player in &round.players {
                writeln!(f, "  {}: {}", safe(&player.name), player.points)?;
                for row in &player.rows {
                    let line = format!(
                        "    {:>points$}  {}  {}  {}",
                        row.points,
                        padded(&row.reason, reasons),
                        padded(&row.cards, cards),
                        row.line
                    );
                    writeln!(f, "{}", line.trim_end())?;
                }
            }
            round
                .notes
                .iter()
                .try_for_each(|note| writeln!(f, "  {}", safe(note)))?;
        }
        self.result
            .iter()
            .try_for_each(|result| writeln!(f, "\n{}", safe(result)))
    }
}
