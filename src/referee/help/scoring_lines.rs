//! The line that earned each item of a round's points.

use crate::game::{GameRules, State};
use crate::record::{
    Claim, Event, Face, Fact, Keyword, Round, Span, Statement, WrittenClause, WrittenPlay,
};
use crate::referee::{Ending, RoundResult, Step};
use crate::rules::{Item, Reason, Seat};
use crate::sorting::OrderBy;
use crate::{banting, casino};

/// Pairs each wanted score item with the statement that earned it. Items of one player and reason
/// are sorted in text order. The result must have kept its scoring steps.
pub(crate) fn placed_items(
    round: &Round,
    result: &RoundResult,
    rules: Option<&GameRules>,
    is_wanted: impl Fn(&Item) -> bool,
) -> Vec<(Item, Span)> {
    let items: Vec<Item> = result.items.iter().copied().filter(is_wanted).collect();
    let is_played = result.ending == Ending::Played && !result.is_guessed;
    let is_counted = !is_played && round.has(Keyword::Counts);
    let mut placed = Vec::with_capacity(items.len());
    for alike in items.chunk_by(|one, other| (one.seat, one.reason) == (other.seat, other.reason)) {
        let earner = Earner {
            round,
            steps: &result.steps,
            seat: alike[0].seat,
            is_counted,
            partner: rules.and_then(|rules| rules.partner_of(alike[0].seat)),
        };
        let first = placed.len();
        if alike[0].reason == Reason::JokerDiscard {
            let thrown = alike.iter().zip(earner.joker_discards());
            placed.extend(thrown.map(|(item, (state, span))| {
                (
                    Item {
                        cards: state.row.last().copied().into_iter().collect(),
                        ..*item
                    },
                    span,
                )
            }));
        }
        let unplaced = &alike[placed.len() - first..];
        placed.extend(unplaced.iter().map(|item| {
            (
                *item,
                earner.place_of(item).unwrap_or_else(|| earner.round_end()),
            )
        }));
        placed[first..].order_by(|&(_, span)| span);
    }
    placed
}

/// Whether a statement could earn a score item. If not, `Steps::Scoring` need not keep its step.
pub(crate) fn may_score(round: &Round, statement: &Statement) -> bool {
    match *statement {
        Statement::Play(_, play) => matches!(play, WrittenPlay::Takes(_) | WrittenPlay::Clears(_)),
        Statement::Clause(_, WrittenClause::Discards(card)) => {
            let rank = round.face(card).rank();
            rank.is_none() || rank == round.joker().and_then(Face::rank)
        }
        Statement::Clause(
            _,
            WrittenClause::Draws(_) | WrittenClause::Takes(_) | WrittenClause::Ceki,
        )
        | Statement::Fact(Fact::Holds(..)) => false,
        _ => true,
    }
}

/// Looks up the lines on which one player earned their points in a round.
struct Earner<'a> {
    round: &'a Round,
    steps: &'a [Step],
    seat: Seat,
    partner: Option<Seat>,
    /// The points come from the round's counts, and not from its plays.
    is_counted: bool,
}

impl<'a> Earner<'a> {
    /// The statement that earned an item. Returns `None` if no single one did, as for most cards.
    fn place_of(&self, item: &Item) -> Option<Span> {
        let seat = self.seat;
        let cards = item.cards;
        let last_take = || self.last_line(&[Keyword::Takes, Keyword::Clears, Keyword::Won]);
        match item.reason {
            reason if self.is_counted && reason != Reason::Claimed => {
                let anyones = || {
                    self.round
                        .events
                        .iter()
                        .rfind(|it| it.says.count().is_some())
                };
                let own = self.last_line(&[Keyword::Counts]);
                own.or_else(|| Some(anyones()?.span))
            }
            Reason::BigCasino | Reason::LittleCasino | Reason::Ace | Reason::JackOfSpades => self
                .first_in_casino(|state| state.won_by_side(seat).cards.covers(cards))
                .or_else(last_take),
            Reason::Sweep if item.points < 0 => None,
            Reason::Sweep if cards.is_empty() => self.last_line(&[Keyword::Swept]),
            Reason::Sweep => {
                self.first_in_casino(|state| state.won_by_side(seat).sweeps.covers(cards))
            }
            Reason::LastTake => last_take(),
            Reason::Meld => banting_steps(self.steps)
                .find(|(state, _)| state.melds(seat).contains(&cards))
                .map(|(_, span)| span),
            Reason::TopClose | Reason::ClosingCard => self.last_line(&[Keyword::Closes]),
            Reason::FedCeki => self.last_line(&[Keyword::FedCeki, Keyword::Discards]),
            Reason::Claimed => self
                .round
                .events
                .iter()
                .find_map(|event| match &event.says {
                    Statement::Claim(Claim::Score(amounts)) => {
                        amounts.iter().find(|it| it.seat == seat).map(|it| it.span)
                    }
                    _ => None,
                }),
            Reason::MostCards
            | Reason::MostSpades
            | Reason::EachSpade
            | Reason::Loose
            | Reason::BurntJoker
            | Reason::JokerDiscard => None,
        }
    }

    fn round_end(&self) -> Span {
        let last_move = || {
            self.round
                .events
                .iter()
                .rfind(|event| event.says.is_move())
                .map(|event| event.span)
        };
        self.last_line(&[Keyword::Shows])
            .or_else(last_move)
            .unwrap_or(self.round.opener.span)
    }

    fn last_line(&self, keywords: &[Keyword]) -> Option<Span> {
        let is_it = |event: &&Event| {
            let is_theirs = |player| player == self.seat || Some(player) == self.partner;
            keywords.contains(&event.says.keyword()) && event.says.player().is_some_and(is_theirs)
        };
        self.round
            .events
            .iter()
            .rfind(is_it)
            .map(|event| event.span)
    }

    fn first_in_casino(&self, has_earned: impl Fn(casino::State<'_>) -> bool) -> Option<Span> {
        self.steps
            .iter()
            .find(|step| matches!(step.scene.state(), State::Casino(state) if has_earned(state)))
            .map(|step| step.span)
    }

    /// Each step at which the player's count of thrown jokers rises.
    fn joker_discards(&self) -> impl Iterator<Item = (banting::State<'a>, Span)> + use<'a> {
        let seat = self.seat;
        let mut thrown = 0;
        banting_steps(self.steps).filter(move |(state, _)| {
            let now = state.players[seat].jokers_thrown;
            std::mem::replace(&mut thrown, now) < now
        })
    }
}

fn banting_steps(steps: &[Step]) -> impl Iterator<Item = (banting::State<'_>, Span)> {
    steps.iter().filter_map(|step| match step.scene.state() {
        State::Banting(state) => Some((state, step.span)),
        State::Casino(_) => None,
    })
}
