//! All that the screen of a game in play shows.

use serde::Serialize;
use std::ops::RangeInclusive;

use super::counts::ToCount;
use super::stage::{NextEntry, Stage};
use super::wire::{CardName, named};
use crate::banting;
use crate::cards::CardSet;
use crate::casino::{HAND_SIZE, TABLE_SIZE};
use crate::game::{GameKind, GameRules, Player, State};
use crate::page::note::Note;
use crate::page::picture::Picture;
use crate::page::scores::knockouts;
use crate::page::words::{Worded, plain};
use crate::play::Live;
use crate::record::{Keyword, Language};
use crate::referee::{Code, Finding, Guess, Verdict};
use crate::report::summary::{shufflers, who_shuffles};
use crate::report::{Report, say};
use crate::rules::Seat;

/// A game's summary in the list of games.
#[derive(Serialize)]
pub(super) struct About {
    game: Option<&'static str>,
    title: Option<String>,
    date: Option<String>,
    players: Vec<String>,
    totals: Vec<Option<i64>>,
    /// Those who are away and have no total: they have been replaced, or have not played yet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    without_total: Vec<Player>,
    /// The number of finished rounds.
    rounds: usize,
    verdict: Verdict,
}

impl About {
    pub fn new(report: &Report) -> About {
        let record = &report.record;
        let contends = &report.judgement.contends;
        let is_away = |player| record.next_lineup.seating.seat_of(player).is_none();
        About {
            game: record.game.map(|game| game.name()),
            title: record.title().map(plain),
            date: record.text_of(Keyword::Date).map(plain),
            players: record.players.iter().map(|name| plain(name)).collect(),
            totals: report.totals().to_vec(),
            without_total: (0..contends.len())
                .filter(|&it| !contends[it] && is_away(it))
                .collect(),
            rounds: report.finished_rounds().count(),
            verdict: report.verdict(),
        }
    }
}

#[derive(Serialize)]
pub(super) struct View<'a> {
    text: &'a str,
    about: About,
    stage: NextEntry,
    /// The number of the round that an entry would belong to.
    round: usize,
    /// The player in each seat of that round.
    seated: &'a [Player],
    /// The fewest players with whom the game can go on, and the most.
    seats: [usize; 2],
    errors: usize,
    /// The rounds whose typed points count because the referee could not replay them.
    as_claimed: Option<Worded>,
    /// For each seat, the first seat of its partnership. Partners share one score.
    sides: Vec<Seat>,
    /// What keeps the referee from scoring the round.
    doubts: Vec<Note>,
    /// The game is over, and only the players can say who has won.
    needs_winner: bool,
    /// By player, the points of those who played the round that has just ended.
    gains: Vec<(Player, Option<i64>)>,
    knockouts: Vec<Worded>,
    /// Who has won, or who shuffles.
    outlook: Option<Worded>,
    /// How many cards open a round: Casino's table, or the card turned up.
    opening_cards: usize,
    likely_leader: Seat,
    /// `None` unless the round can be ended by counting the piles.
    to_count: Option<ToCount>,
    scene: Option<Picture>,
    /// Why the table may not be the real one.
    table_is: Option<Uncertain>,
    /// The open cards that only the referee's repair has put there.
    guessed: Vec<CardName>,
    /// A card that no line has named may lie on the table.
    has_unnamed_card: bool,
    /// Which deal and which play of Casino comes next.
    progress: Option<Worded>,
    to_move: Option<Seat>,
    /// By seat, the cards that the player could have, laid or not. `None` between rounds.
    could_have: Option<Vec<Vec<CardName>>>,
    /// The last line that was written in the round.
    last_line: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Uncertain {
    AfterAMissedPlay,
    Repaired,
}

impl View<'_> {
    pub fn new(game: &Live) -> View<'_> {
        let report = game.report();
        let stage = Stage::of(game);
        let rounds = &report.judgement.rounds;
        let rules = report.judgement.rules.as_ref();
        let seated = stage.lineup().seating.seated();
        let scene = stage.state();
        let findings = &report.judgement.findings;
        let last = rounds.last().zip(report.record.rounds.last());
        // A round after the game's end adds nothing to the totals.
        let counts = !findings.iter().any(|it| it.code() == Code::GameOver);
        let has_just_ended = stage.is_between_rounds() && counts && last.is_some();
        let is_unscored =
            stage.next == NextEntry::LostTrack && last.is_some_and(|it| it.0.is_finished);
        let is_a_doubt = |it: &&Finding| {
            is_unscored && it.round == Some(rounds.len() - 1) && it.code() == Code::Unverified
        };
        let gains = last.into_iter().flat_map(|(result, round)| {
            round
                .seating()
                .seated()
                .iter()
                .copied()
                .zip(result.points.iter().copied())
        });
        let side = |seat: Seat| {
            rules
                .and_then(|it| it.partner_of(seat))
                .map_or(seat, |it| it.min(seat))
        };
        let (opening_cards, leader) = match rules {
            Some(rules @ GameRules::Banting(_)) => (
                usize::from(rules.has_jokers()),
                shufflers(report).first().map_or(0, |seat| seat + 1),
            ),
            _ => (TABLE_SIZE, rounds.len()),
        };
        let (fewest, most) = rules.map_or(0..=0, possible_seats).into_inner();
        let is_repaired = scene.is_some() && last.is_some_and(|it| it.0.is_guessed);
        View {
            text: game.record(),
            about: About::new(report),
            stage: stage.next,
            round: rounds.len() + usize::from(stage.next == NextEntry::NewRound),
            seated,
            seats: [fewest, most],
            errors: findings.iter().filter(|it| it.is_error()).count(),
            as_claimed: in_both(|l| report.rounds_as_claimed(l)),
            sides: (0..seated.len()).map(side).collect(),
            doubts: findings
                .iter()
                .filter(is_a_doubt)
                .map(|it| Note::new(report, it))
                .collect(),
            needs_winner: stage.next == NextEntry::GameOver
                && report.winner().is_none()
                && !report.record.has_an_end_line()
                && report.record.game == Some(GameKind::Casino),
            gains: if has_just_ended || is_unscored {
                gains.collect()
            } else {
                Vec::new()
            },
            knockouts: if has_just_ended {
                knockouts(report, rounds.len() - 1)
            } else {
                Vec::new()
            },
            outlook: in_both(|l| outlook(report, stage.next, l)),
            opening_cards,
            likely_leader: leader % seated.len().max(1),
            to_count: ToCount::new(report, &stage),
            scene: scene
                .zip(last)
                .map(|(scene, (result, round))| Picture::during(scene, round, result)),
            table_is: match stage.sketch {
                Some(_) => Some(Uncertain::AfterAMissedPlay),
                None => is_repaired.then_some(Uncertain::Repaired),
            },
            guessed: named(
                scene
                    .map(|it| guessed_cards(report, it))
                    .unwrap_or_default(),
            ),
            has_unnamed_card: stage.sketch.as_ref().is_some_and(|it| it.unnamed > 0),
            progress: in_both(|l| progress(&stage, l)),
            to_move: stage.to_move(),
            could_have: scene.map(|scene| {
                (0..seated.len())
                    .map(|it| named(scene.could_have(it)))
                    .collect()
            }),
            last_line: scene.and(game.record().lines().last()).map(plain),
        }
    }
}

fn in_both(words: impl Fn(Language) -> Option<String>) -> Option<Worded> {
    let [en, id] = Language::ALL.map(words);
    Some(Worded::new(en?, id?))
}

/// The open cards that no line of the round names, or that a repair has put in another's place.
fn guessed_cards(report: &Report, scene: State<'_>) -> CardSet {
    let open: CardSet = scene.open_cards().into_iter().collect();
    let index = report.record.rounds.len() - 1;
    let round = &report.record.rounds[index];
    let findings = report.judgement.findings.iter();
    let meant = findings.filter_map(|it| match it.guess {
        Some(Guess::Card { meant, .. }) if it.round == Some(index) => Some(meant),
        _ => None,
    });
    (open - round.named_by(&round.events)) | (open & meant.collect::<CardSet>())
}

/// "Deal 2/6 · play 3/8". A scribe who sees the players pick up new cards can check it.
fn progress(stage: &Stage<'_>, l: Language) -> Option<String> {
    let (NextEntry::Play, State::Casino(state)) = (stage.next, stage.state()?) else {
        return None;
    };
    let all = CardSet::PACK.len() - TABLE_SIZE;
    let held: usize = state.hands.iter().map(|it| it.len()).sum();
    let made = all.checked_sub(state.stock + held)?;
    if state.rules.draws {
        return Some(say!(l, "Play {}/{all}", "Langkah {}/{all}", made + 1));
    }
    let plays = HAND_SIZE * state.seats;
    let deal = format!("{}/{}", made / plays + 1, all / plays);
    let play = format!("{}/{plays}", made % plays + 1);
    Some(say!(
        l,
        "Deal {deal} · play {play}",
        "Bagi {deal} · langkah {play}"
    ))
}

fn outlook(report: &Report, next: NextEntry, l: Language) -> Option<String> {
    match (next, report.winning_side(l)) {
        (NextEntry::GameOver, Some(winners)) => {
            Some(say!(l, "Winner: {winners}", "Pemenang: {winners}"))
        }
        (NextEntry::GameOver, None) if report.record.has_an_end_line() => Some(say!(
            l,
            "No winner: nobody leads alone",
            "Tidak ada pemenang: tidak ada yang unggul sendirian"
        )),
        (NextEntry::NewRound, _) => who_shuffles(report, l),
        _ => None,
    }
}

/// The numbers of players with which a game can go on. Banting can with any that `seats=any` allows.
fn possible_seats(rules: &GameRules) -> RangeInclusive<usize> {
    match rules {
        GameRules::Casino(_) => rules.seats(),
        GameRules::Banting(_) => banting::SEATS,
    }
}
