//! A question about one hand, which may start from the game in play.

use super::hand_answer::HandAnswer;
use serde::{Deserialize, Serialize};

use super::rulebook::read_rules;
use super::stage::Stage;
use super::wire::{CardName, GameName, named, spaced};
use crate::cards::CardSet;
use crate::game::{GameKind, State};
use crate::page::words::without_commands;
use crate::play::Live;
use crate::record::{Face, Language};
use crate::report::question::{AskedPile, BantingTable, Question};
use crate::rules::Seat;
use crate::{banting, casino};

/// The plays with the fewest cards are found first, so this must be high enough to reach the best.
const MOST_PLAYS: usize = 5000;

#[derive(Deserialize, Serialize)]
pub(super) struct HandQuestion {
    game: GameName,
    /// The rules, written as on a `rules` line.
    rules: String,
    hand: Vec<CardName>,
    /// Casino's loose cards, or the row from its oldest card.
    open: Vec<CardName>,
    /// The card turned up, or its rank.
    joker: Option<String>,
    /// The melds that the player has laid, or Casino's piles.
    groups: Vec<Group>,
    seen: Vec<CardName>,
    missed_call: bool,
}

/// A Casino pile or a Banting meld. A meld uses only `cards`.
#[derive(Default, Deserialize, Serialize)]
struct Group {
    cards: Vec<CardName>,
    value: Option<u8>,
    is_own: bool,
    paired: Option<bool>,
}

impl HandQuestion {
    /// All that the record shows of one player's position. Between rounds, that is only the rules.
    pub fn for_seat(game: &Live, seat: Seat) -> Option<HandQuestion> {
        let report = game.report();
        let stage = Stage::of(game);
        stage.lineup().seated().get(seat)?;
        let mut question = HandQuestion {
            game: GameName(report.record.game?),
            rules: report.rules_by_preset().unwrap_or_default(),
            hand: Vec::new(),
            open: Vec::new(),
            joker: None,
            groups: Vec::new(),
            seen: Vec::new(),
            missed_call: false,
        };
        match stage.state() {
            Some(State::Casino(state)) => question.set_casino(state, seat),
            Some(State::Banting(state)) => {
                question.set_banting(state, seat, report.record.rounds.last()?.joker())
            }
            None => {}
        }
        Some(question)
    }

    fn set_casino(&mut self, state: casino::State<'_>, seat: Seat) {
        self.hand = named(state.hands[seat].known.by_rank());
        self.open = named(state.loose.by_rank());
        self.groups.extend(state.piles.iter().map(|pile| Group {
            cards: named(pile.cards.by_rank()),
            value: Some(pile.value),
            is_own: pile.owner() == Some(seat),
            paired: Some(pile.paired),
        }));
    }

    fn set_banting(&mut self, state: banting::State<'_>, seat: Seat, joker: Option<Face>) {
        let player = &state.players[seat];
        self.hand = named(player.hand.known.by_rank());
        self.open = named(state.row.iter().copied());
        self.joker = match joker {
            Some(Face::Card(card)) => Some(card.to_string()),
            Some(Face::Rank(rank)) => Some(rank.to_string()),
            _ => None,
        };
        self.groups
            .extend(state.melds(seat).iter().map(|meld| Group {
                cards: named(meld.by_rank()),
                ..Group::default()
            }));
        let of_all: CardSet = (0..state.players.len())
            .map(|it| state.holding(it).cards())
            .collect();
        self.seen = named((of_all - state.holding(seat).cards()).by_rank());
        self.missed_call =
            state.rules().call_required && player.could_have_called && !player.call_stands;
    }

    pub fn answer(&self, l: Language) -> Result<HandAnswer, String> {
        let rules = read_rules(self.game.0, &self.rules, l)?;
        let question = Question::new(&spaced(&self.hand), &rules, l, l);
        let open = spaced(&self.open);
        let groups = self.groups.iter().filter(|it| !it.cards.is_empty());
        match self.game.0 {
            GameKind::Casino => {
                let piles = groups.map(|it| AskedPile {
                    cards: spaced(&it.cards),
                    value: it.value,
                    is_own: it.is_own,
                    paired: it.paired,
                });
                question.with_plays(&open, &piles.collect::<Vec<_>>(), MOST_PLAYS, |it| {
                    HandAnswer::of_plays(it, l)
                })
            }
            GameKind::Banting => question
                .of_banting(&BantingTable {
                    joker: self.joker.as_deref(),
                    row: &open,
                    laid: &groups.map(|it| spaced(&it.cards)).collect::<Vec<_>>(),
                    seen: &spaced(&self.seen),
                    missed_call: self.missed_call,
                })
                .map(|(lines, _)| HandAnswer::of_lines(&lines)),
        }
        .map_err(|reason| without_commands(&reason))
    }
}
