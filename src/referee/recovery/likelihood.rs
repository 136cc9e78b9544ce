//! Heuristics for how likely it is that an edit undoes a real mistake.

use super::cards::is_unlike;
use super::edit::Edit;
use super::lines::line_of;
use crate::cards::CardSet;
use crate::record::{Round, Statement, WrittenClause};
use crate::referee::WrittenMove;

/// The [`Edit::oddness`] of most edits.
const USUAL: usize = 2;

impl Edit {
    /// A tie-break between edits that both explain a round. Lower is likelier: such an edit would
    /// seldom fit by coincidence.
    pub fn oddness(&self, round: &Round) -> usize {
        let place = self.place(round);
        let Some(event) = round.events.iter().position(|it| it.span.contains(place)) else {
            return USUAL;
        };
        let Statement::Clause(_, clause) = round.events[event].says else {
            return USUAL;
        };
        let is_in_the_turn = |card| {
            let turn = &round.events[line_of(round, event)];
            round.named_by(turn).contains(card)
        };
        match (self, clause) {
            // `draws` was written for `takes`: the card would hardly be in the row by chance.
            (Edit::Move { .. }, WrittenClause::Draws(_)) => USUAL - 2,
            (&Edit::Card { meant, .. }, _) if is_in_the_turn(meant) => USUAL - 2,
            // Any card can be drawn or discarded, but a wrong one seldom fits a take or a meld.
            (Edit::Card { .. }, WrittenClause::Draws(_) | WrittenClause::Discards(_)) => USUAL - 1,
            // Changing `takes` to `draws` nearly always fits, so it is weak evidence.
            (Edit::Move { .. }, WrittenClause::Takes(_)) => USUAL + 1,
            _ => USUAL,
        }
    }

    /// Whether the edit replaces a card and also adds or drops one, which would take two mistakes.
    pub fn mends_two_slips(&self, round: &Round) -> bool {
        let Edit::Move { event, meant } = self else {
            return false;
        };
        let written = round.named_by([&round.events[*event]]);
        let meant: CardSet = meant.iter().map(WrittenMove::cards).collect();
        let dropped = (written - meant).len();
        let added = (meant - written).len();
        dropped > 0 && added > 0 && dropped + added > 2
    }

    /// Whether the edit replaces a card by one that shares neither its rank nor its suit.
    pub fn is_far_fetched(&self, round: &Round) -> bool {
        let Edit::Card { mention, meant } = *self else {
            return false;
        };
        let written = round.mentions[mention].face.card();
        written.is_some_and(|written| is_unlike(written, meant))
    }
}
