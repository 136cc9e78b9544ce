//! All that the screen of a game in play shows.

use serde::Serialize;

use super::counts::ToCount;
use super::wire::{CardName, named};
use crate::casino::TABLE_SIZE;
use crate::game::{GameKind, GameRules, State};
use crate::page::note::Note;
use crate::page::picture::Picture;
use crate::page::scores::knockouts;
use crate::page::words::{Worded, plain};
use crate::play::Live;
use crate::record::{Keyword, Language, Round};
use crate::referee::{Code, Ending, Finding, Verdict};
use crate::report::summary::shufflers;
use crate::report::text::listed;
use crate::report::{Report, say};
use crate::rules::{Phase, Seat};

/// What can be entered next.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum NextEntry {
    NewRound,
    /// A Casino play.
    Play,
    /// The start of a Banting turn.
    DrawOrTake,
    RestOfTurn,
    /// The last turn is over, and the record does not show every hand.
    LastHands,
    /// The referee has lost track of the round, so only its points can end it.
    LostTrack,
    GameOver,
}

/// A game's summary in the list of games.
#[derive(Serialize)]
pub(super) struct About {
    game: Option<&'static str>,
    title: Option<String>,
    date: Option<String>,
    players: Vec<String>,
    totals: Vec<Option<i64>>,
    /// The number of finished rounds.
    rounds: usize,
    verdict: Verdict,
}

impl About {
    pub fn new(report: &Report) -> About {
        let record = &report.record;
        About {
            game: record.game.map(|game| game.name()),
            title: record.title().map(plain),
            date: record.text_of(Keyword::Date).map(plain),
            players: record.players.iter().map(|name| plain(name)).collect(),
            totals: report.totals().to_vec(),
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
    errors: usize,
    /// The rounds whose typed points count because the referee could not replay them.
    as_claimed: Option<Worded>,
    /// For each seat, the first seat of its partnership. Partners share one score.
    sides: Vec<Seat>,
    /// What keeps the referee from scoring the round.
    doubts: Vec<Note>,
    /// The game is over, and only the players can say who has won.
    needs_winner: bool,
    /// Each player's points in the round that has just ended.
    gains: Option<&'a [Option<i64>]>,
    knockouts: Vec<Worded>,
    /// Who has won, or who shuffles.
    outlook: Option<Worded>,
    /// How many cards open a round: Casino's table, or the card turned up.
    opening_cards: usize,
    likely_leader: Seat,
    /// `None` unless the round can be ended by counting the piles.
    to_count: Option<ToCount>,
    scene: Option<Picture>,
    to_move: Option<Seat>,
    /// By seat, the cards that the player could have, laid or not. `None` between rounds.
    could_have: Option<Vec<Vec<CardName>>>,
    /// The last line that was written in the round.
    last_line: Option<String>,
}

impl View<'_> {
    pub fn new(game: &Live) -> View<'_> {
        let report = game.report();
        let stage = stage(game);
        let rounds = &report.judgement.rounds;
        let seats = report.players().len();
        let is_between_rounds = matches!(stage, NextEntry::NewRound | NextEntry::GameOver);
        let scene = state_in_play(game);
        let about = About::new(report);
        let findings = &report.judgement.findings;
        // A round after the game's end adds nothing to the totals.
        let counts = !findings.iter().any(|it| it.code() == Code::GameOver);
        let just_ended = if is_between_rounds && counts {
            rounds.last()
        } else {
            None
        };
        let unscored = rounds
            .last()
            .filter(|it| stage == NextEntry::LostTrack && it.is_finished);
        let is_a_doubt = |it: &&Finding| {
            unscored.is_some()
                && it.round == Some(rounds.len() - 1)
                && it.code() == Code::Unverified
        };
        let partner = |seat| report.judgement.rules.as_ref()?.partner_of(seat);
        let in_play = scene.zip(report.record.rounds.last());
        let after_the_shuffler = shufflers(report).first().map(|seat| seat + 1);
        let (opening_cards, leader) = match &report.judgement.rules {
            Some(rules @ GameRules::Banting(_)) => (
                usize::from(rules.has_jokers()),
                after_the_shuffler.unwrap_or(0),
            ),
            _ => (TABLE_SIZE, rounds.len()),
        };
        View {
            text: game.record(),
            stage,
            round: rounds.len() + usize::from(stage == NextEntry::NewRound),
            errors: findings.iter().filter(|it| it.is_error()).count(),
            as_claimed: as_claimed(report),
            sides: (0..seats)
                .map(|it| partner(it).map_or(it, |other| it.min(other)))
                .collect(),
            doubts: findings
                .iter()
                .filter(is_a_doubt)
                .map(|it| Note::new(report, it))
                .collect(),
            needs_winner: stage == NextEntry::GameOver
                && report.winner().is_none()
                && report.record.game == Some(GameKind::Casino),
            gains: just_ended.or(unscored).map(|it| &it.points[..]),
            knockouts: just_ended.map_or(Vec::new(), |it| knockouts(report, it)),
            outlook: outlook(report, stage),
            opening_cards,
            likely_leader: leader % seats.max(1),
            to_count: ToCount::new(game, round_in_play(game)),
            scene: in_play.map(|(scene, round)| Picture::during(scene, round, &about.totals)),
            to_move: if is_between_rounds {
                None
            } else {
                game.to_move()
            },
            could_have: scene
                .map(|scene| (0..seats).map(|it| named(scene.could_have(it))).collect()),
            about,
            last_line: scene.and(game.record().lines().last()).map(plain),
        }
    }
}

fn stage(game: &Live) -> NextEntry {
    let report = game.report();
    let judgement = &game.report().judgement;
    let Some(last) = judgement.rounds.last() else {
        return NextEntry::NewRound;
    };
    match (game.state(), game.to_move()) {
        (Some(State::Casino(_)), Some(_)) if !last.is_finished => NextEntry::Play,
        (Some(State::Banting(state)), Some(_)) if !last.is_finished => match state.phase {
            Some(Phase::UnderWay) => NextEntry::RestOfTurn,
            _ => NextEntry::DrawOrTake,
        },
        _ if !last.is_finished => NextEntry::LostTrack,
        (Some(State::Banting(_)), _)
            if last.ending == Ending::Played && has_hidden_hands(report) =>
        {
            NextEntry::LastHands
        }
        _ if last.points.contains(&None) && !has_a_score(report) => NextEntry::LostTrack,
        _ if has_ended(report) => NextEntry::GameOver,
        _ => NextEntry::NewRound,
    }
}

/// The last round, if it has yet to be scored.
pub(super) fn round_in_play(game: &Live) -> Option<&Round> {
    let is_between_rounds = matches!(stage(game), NextEntry::NewRound | NextEntry::GameOver);
    let last = game.report().record.rounds.last();
    if is_between_rounds { None } else { last }
}

pub(super) fn state_in_play(game: &Live) -> Option<State<'_>> {
    round_in_play(game).and(game.state())
}

fn has_hidden_hands(report: &Report) -> bool {
    let last = report.judgement.rounds.last();
    last.is_some_and(|last| last.points.contains(&None) && !last.is_guessed)
}

fn has_a_score(report: &Report) -> bool {
    let last = report.record.rounds.last();
    last.is_some_and(|round| round.has(Keyword::Score) || round.has(Keyword::Total))
}

/// Whether the game has ended by its rules, rather than by the players choosing to stop.
fn has_ended(report: &Report) -> bool {
    let totals: Option<Vec<i64>> = report.totals().iter().copied().collect();
    let rules = report.judgement.rules.as_ref().zip(totals);
    let is_over =
        rules.is_some_and(|(rules, totals)| rules.target().is_some() || rules.ends_at(&totals));
    report.judgement.is_finished && is_over
}

fn as_claimed(report: &Report) -> Option<Worded> {
    let [en, id] = Language::ALL.map(|l| report.rounds_as_claimed(l));
    Some(Worded::new(en?, id?))
}

fn outlook(report: &Report, stage: NextEntry) -> Option<Worded> {
    let [en, id] = Language::ALL.map(|l| match stage {
        NextEntry::GameOver => {
            let winners = report.winning_side(l)?;
            Some(say!(l, "Winner: {winners}", "Pemenang: {winners}"))
        }
        NextEntry::NewRound => {
            let names = shufflers(report)
                .into_iter()
                .map(|it| report.record.name(it));
            let names = Some(listed(l, names)).filter(|it| !it.is_empty())?;
            Some(say!(l, "Shuffles: {names}", "Yang ngocok: {names}"))
        }
        _ => None,
    });
    Some(Worded::new(en?, id?))
}
