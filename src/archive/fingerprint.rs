//! Hashes of a record, round by round, which `same_game.rs` compares to find duplicate games.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use smallvec::SmallVec;

use super::names::Name;
use crate::cards::Rank;
use crate::record::{Face, Keyword, Round};
use crate::referee::{Ending, RoundResult};
use crate::report::Report;

/// A round must name this many cards to be identified by them. One that names fewer, such as only
/// its joker, is identified by its points.
const TELLING_CARDS: usize = 7;
/// How many of a round's first steps are enough to tell two deals apart.
const TELLING_STEPS: usize = 8;

pub(super) fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// The hashes that identify a game. They are the same in Kartu and JSON, in either language, with
/// any title, comments or shorthand, and with the players or a showdown's hands in any order.
pub(crate) struct Fingerprint {
    /// A hash of the kind of game, and of those who play its first round.
    pub(super) table: u64,
    pub(super) date: Option<u32>,
    pub(super) seats: u8,
    pub(super) rounds: Box<[RoundPrint]>,
}

/// The hashes of one round. A *step* is a statement that names cards. In a round that is identified
/// by its points, each count and each number of a claim is a step too.
#[derive(Default)]
pub(super) struct RoundPrint {
    /// A hash of all the steps.
    pub whole: u32,
    /// A hash of all the steps with their suits left out.
    pub ranks: u32,
    /// A short hash of each step with its suits left out, in order.
    pub steps: SmallVec<[u16; TELLING_STEPS]>,
    pub step_count: u32,
    /// The number of statements, including those that are not steps, such as `fed ceki`.
    pub statements: u32,
    /// A hash of everyone's points, if they are all known.
    pub points: Option<u32>,
    pub has_cards: bool,
    /// How many of its cards are written with their suits.
    pub suited_cards: u16,
    /// The round is played to its end, so no later save of it can have more steps.
    pub is_complete: bool,
}

impl Fingerprint {
    /// The fingerprint of a record, with no aliases applied to the names.
    pub fn of(report: &Report) -> Fingerprint {
        let players: Vec<Name> = report.players().iter().map(|it| Name::new(it)).collect();
        Fingerprint::with_players(report, &players)
    }

    /// `players` are the record's, after any aliases.
    pub(super) fn with_players(report: &Report, players: &[Name]) -> Fingerprint {
        let record = report.resolved();
        let players: Vec<u64> = players.iter().map(hash).collect();
        // An earlier save of the game may not list those who came later.
        let first = record.lineup(0).seating.seated();
        let everyone = first
            .iter()
            .map(|&it| players[it])
            .fold(0, u64::wrapping_add);
        let rounds = record.rounds.iter().zip(&report.judgement.rounds);
        Fingerprint {
            table: hash((record.game, everyone)),
            date: record.text_of(Keyword::Date).map(|it| hash(it) as u32),
            seats: first.len() as u8,
            rounds: rounds
                .map(|(round, result)| {
                    RoundPrint::new(round, result, &round.seating().by_seat(&players))
                })
                .collect(),
        }
    }

    /// Keeps only the first steps of each round, so that an archive's games fit in memory.
    pub(super) fn shrink(&mut self) {
        for round in &mut self.rounds {
            round.steps.truncate(TELLING_STEPS);
            round.steps.shrink_to_fit();
        }
    }
}

impl RoundPrint {
    fn new(round: &Round, result: &RoundResult, players: &[u64]) -> RoundPrint {
        let statements = round.events.iter().filter(|it| !it.says.is_remark());
        let mut print = RoundPrint {
            points: points_hash(result, players),
            statements: statements.count() as u32,
            is_complete: result.ending == Ending::Played,
            steps: SmallVec::with_capacity(round.events.len()),
            ..RoundPrint::default()
        };
        let joker = round.joker().and_then(Face::rank);
        let mut named_cards = 0;
        let mut moves = 0_u32;
        // A round that is played out is identified by its moves. Any hands shown after them are
        // ignored, because another copy may lack them.
        let last_move = round.events.iter().rposition(|it| it.says.is_move());
        let end = match last_move {
            Some(last) if print.is_complete => last + 1,
            _ => round.events.len(),
        };
        // Add `laid` cards to the player's `shows` line, since another copy of the showdown may
        // list them all under `shows`.
        let mut laid = vec![(0_u64, 0_u64); players.len()];
        // Skip `counts` lines: they name other cards than a copy that has the plays would.
        for event in round.events[..end]
            .iter()
            .filter(|it| it.says.count().is_none())
        {
            let mut cards = 0_u64;
            let mut ranks = 0_u64;
            for face in round.cards(event).iter().map(|it| it.face) {
                let Some(rank) = rank_of(face, joker) else {
                    continue;
                };
                named_cards += 1;
                // A multiset of ranks, packed as one 4-bit counter for each rank.
                ranks = ranks.wrapping_add(1 << (4 * rank.number()));
                if let Some(card) = face.card() {
                    cards |= 1 << card.bit();
                    print.suited_cards = print.suited_cards.wrapping_add(1);
                }
            }
            let parts = event.says.parts();
            if let Some(melds) = parts.player.map(|seat| &mut laid[seat]) {
                if parts.keyword == Keyword::Laid && round.has(Keyword::Shows) {
                    *melds = (melds.0 | cards, melds.1.wrapping_add(ranks));
                    continue;
                }
                if parts.keyword == Keyword::Shows {
                    let melds = std::mem::take(melds);
                    cards |= melds.0;
                    ranks = ranks.wrapping_add(melds.1);
                }
            }
            if ranks == 0 {
                continue;
            }
            // The order of the moves matters, and that of other lines does not.
            let is_a_move = event.says.is_part_of_play();
            moves += u32::from(is_a_move);
            let place = if is_a_move { moves } else { 0 };
            let player = parts.player.map_or(0, |seat| players[seat]);
            print.add_step(hash((player, parts.keyword as u32, place, ranks)), cards);
        }
        print.has_cards = named_cards >= TELLING_CARDS;
        if !print.has_cards {
            print.add_claims(round, players);
        }
        print
    }

    fn add_claims(&mut self, round: &Round, players: &[u64]) {
        for event in &round.events {
            let parts = event.says.parts();
            if let (Some(count), Some(seat)) = (event.says.count(), parts.player) {
                let cards = round.named_by([event]).bits();
                self.add_step(hash((players[seat], count, cards)), 0);
            }
            for amount in parts.amounts.into_iter().flatten() {
                let claim = (players[amount.seat], parts.keyword as u32, amount.points);
                self.add_step(hash(claim), 0);
            }
        }
    }

    /// The hashes are added up, since a sum is the same in any order.
    fn add_step(&mut self, without_suits: u64, cards: u64) {
        self.whole = self.whole.wrapping_add(hash((without_suits, cards)) as u32);
        self.ranks = self.ranks.wrapping_add(without_suits as u32);
        self.steps.push(without_suits as u16);
        self.step_count += 1;
    }
}

fn rank_of(face: Face, joker: Option<Rank>) -> Option<Rank> {
    match face {
        Face::Joker => joker,
        _ => face.rank(),
    }
}

fn points_hash(result: &RoundResult, players: &[u64]) -> Option<u32> {
    if !result.is_finished {
        return None;
    }
    let mut sum = 0_u32;
    for (player, points) in players.iter().zip(&result.points) {
        sum = sum.wrapping_add(hash((player, (*points)?)) as u32);
    }
    Some(sum)
}
