//! What a Banting hand could do next: the draws that would close it, and the takes that it allows.

use std::sync::Arc;

use crate::banting::{Clause, Holding, Meld, Melder, Part, Position, Rules, State, Want};
use crate::cards::{Card, CardSet, Rank};
use crate::record::{Face, Keyword, Round, Span};
use crate::referee::replay::banting::groups_of;
use crate::referee::{FaultyMove, Finding, Problem};
use crate::rules::Answer;

/// The most suit assignments that are tried: 4^5, enough for five cards without a suit.
const MOST_READINGS: usize = 1024;

/// Whether a card of the row may be taken.
pub(crate) enum Taking {
    Allowed {
        /// A meld for the card.
        meld: Meld,
        /// The cards of the meld whose suit is made up.
        unsuited: CardSet,
        /// The player can then close, whatever suits the hand leaves out.
        closes: bool,
    },
    Barred(Box<Finding>),
    /// The answer depends on suits that the hand leaves out.
    Open,
}

/// What lies outside the player's own cards.
pub(crate) struct Surroundings {
    /// The card turned up.
    pub joker: Face,
    /// The discards, oldest first.
    pub row: Vec<Card>,
    /// Other players have these, so they cannot be drawn.
    pub seen: CardSet,
    /// The player's last turn ended without a valid ceki call.
    pub missed_call: bool,
}

pub(crate) struct HandOutlook {
    /// The cards that the player could draw.
    pub draws: CardSet,
    pub closing: CardSet,
    /// The draws that close the hand under only some assignments of its missing suits.
    pub perhaps_closing: CardSet,
    /// Whether each card of the row may be taken, in the row's order.
    pub takes: Vec<(Card, Taking)>,
}

impl HandOutlook {
    /// `round` has one player's `shows` and `laid` lines. Returns `None` if they leave too many
    /// suits out, or if no suits fit.
    pub fn of(rules: &Rules, round: &Round, around: &Surroundings) -> Option<HandOutlook> {
        let Surroundings { joker, row, .. } = around;
        // Without jokers any rank will do.
        let rank = joker.rank().unwrap_or(Rank::ACE);
        let mut groups = Vec::new();
        for event in &round.events {
            let part = match event.says.keyword() {
                Keyword::Shows => Part::Any,
                Keyword::Laid => Part::Laid,
                _ => continue,
            };
            let of_the_line = groups_of(round.cards(event), part, joker.rank());
            groups.extend(of_the_line.into_iter().map(|(group, _)| group));
        }
        let named: CardSet = groups.iter().map(|group| group.named).collect();
        let turned_up = if rules.cards_turned_up() > 0 {
            joker.card()
        } else {
            None
        };
        let elsewhere: CardSet = row.iter().copied().chain(turned_up).collect();
        let melder = &Melder::new(*rules, rank);
        let mut table = Position::new(rules, 2);
        table.row.extend(row.iter().copied());
        table.unseen -= named | elsewhere | around.seen;
        let player = &mut table.players[0];
        player.call_stands = !around.missed_call;
        player.could_have_called = true;
        player.ready = Answer::CannotTell;
        let readings = table
            .under(melder)
            .readings(0, &groups, table.unseen, Want::Every);
        let holdings: Vec<&Holding> = readings.found.iter().map(|it| &it.holding).collect();
        if !readings.are_all || !(1..=MOST_READINGS).contains(&holdings.len()) {
            return None;
        }
        // If three jokers are in play, no more can be drawn: the fourth is the turned-up card.
        let jokers = melder.jokers;
        let in_play = row
            .iter()
            .fold(holdings[0].cards() | around.seen, |cards, &card| {
                cards | card
            })
            & jokers;
        let no_more = if in_play.len() + rules.cards_turned_up() < jokers.len() {
            CardSet::EMPTY
        } else {
            jokers
        };
        let draws = table.unseen - readings.fixed - no_more;
        let mut always = draws;
        let mut ever = CardSet::EMPTY;
        for holding in &holdings {
            let closing = melder.closing_draws(holding, draws);
            always = always & (closing | holding.cards());
            ever |= closing;
        }
        let taking = |&card: &Card| {
            (
                card,
                taking(table.under(melder), &holdings, readings.fixed, card),
            )
        };
        Some(HandOutlook {
            draws,
            closing: always & ever,
            perhaps_closing: ever - always,
            takes: row.iter().map(taking).collect(),
        })
    }
}

/// Whether `card` may be taken. `holdings` has the hand under each assignment of its missing suits,
/// and `named` the cards whose suits are certain.
fn taking(table: State<'_>, holdings: &[&Holding], named: CardSet, card: Card) -> Taking {
    let take = Clause::Take(card);
    let with = |holding: &Holding| {
        let mut position = *table.position;
        position.set_holding(0, holding);
        position.unseen -= holding.cards();
        position
    };
    let fault_of = |holding: &&Holding| {
        let position = with(holding);
        let state = position.under(table.melder);
        state
            .judge(0, take)
            .err()
            .or_else(|| state.dead_end_after(0, take))
    };
    let first = fault_of(&holdings[0]);
    if holdings
        .iter()
        .any(|other| fault_of(other).is_some() != first.is_some())
    {
        return Taking::Open;
    }
    let position = with(holdings[0]);
    let state = position.under(table.melder);
    if let Some(fault) = first {
        let problem = if state.judge(0, take).is_err() {
            Problem::Banting(fault)
        } else {
            Problem::DeadEnd(fault)
        };
        let faulty_move = FaultyMove::Banting(Arc::new(state.into()), 0, take);
        return Taking::Barred(Box::new(
            Finding::new(problem, Span::default()).at_move(faulty_move),
        ));
    }
    let meld = state
        .after(0, take)
        .under(table.melder)
        .legal_clauses(0, usize::MAX)
        .into_iter()
        .find_map(|clause| match clause {
            Clause::Meld(cards) if cards.contains(card) => state.melder.read(cards),
            _ => None,
        });
    let lets_close =
        |holding: &&Holding| with(holding).under(table.melder).take_lets_close(0, card);
    meld.map_or(Taking::Open, |meld| Taking::Allowed {
        meld,
        unsuited: holdings[0].cards() - named,
        closes: holdings.iter().all(lets_close),
    })
}
