//! Finds what is wrong with a Casino play, beside a better one.

use super::policy::{after, best_take_with, won_by};
use crate::cards::CardSet;
use crate::casino::{Play, PlayKind, State};
use crate::rules::Seat;
use crate::strategy::drawback::Drawback;

/// The unseen cards, other than one that clears any table, with which the next player could take all of
/// `wanted` after this play.
fn takers(state: State<'_>, seat: Seat, play: Play, wanted: Option<CardSet>) -> CardSet {
    let after = after(state, seat, play);
    let after = after.under(state.rules);
    let wanted = wanted.unwrap_or(after.table());
    let Some(next) = after.to_move.filter(|_| !wanted.is_empty()) else {
        return CardSet::EMPTY;
    };
    let takes_it = |&card: &_| {
        let take = best_take_with(after, next, card).filter(|it| it.kind == PlayKind::Take);
        take.is_some_and(|it| it.targets.covers(wanted))
    };
    state.unseen.iter().filter(takes_it).collect()
}

pub(in crate::strategy) fn drawback(
    state: State<'_>,
    seat: Seat,
    played: Play,
    best: Play,
) -> Drawback {
    let [won, could_have_won] = [played, best].map(|it| won_by(state, it));
    let sweeps = |won: CardSet| !won.is_empty() && won.covers(state.table());
    let prizes = state.rules.scoring_cards();
    let passed_up = (could_have_won - won) & prizes & state.table();
    if state.can_sweeps_score() {
        let [offered, otherwise] = [played, best].map(|it| takers(state, seat, it, None));
        if sweeps(could_have_won) && !sweeps(won) {
            return Drawback::MissesASweep;
        }
        if offered.len() > otherwise.len() && passed_up.is_empty() {
            return Drawback::OffersASweep(offered);
        }
    }
    let pile_takers = match played.kind.binds() {
        true => takers(state, seat, played, Some(played.targets | played.card)),
        false => CardSet::EMPTY,
    };
    let keeps_the_card = best.card != played.card;
    if !passed_up.is_empty() {
        Drawback::PassesUp(passed_up)
    } else if played.kind == PlayKind::Clear && keeps_the_card {
        Drawback::SpendsTheClear(played.card)
    } else if won.is_empty() && prizes.contains(played.card) && keeps_the_card {
        Drawback::Exposes(played.card)
    } else if !pile_takers.is_empty() {
        Drawback::OffersAPile(pile_takers)
    } else if could_have_won.len() > won.len() {
        Drawback::TakesFewer(could_have_won.len() - won.len())
    } else if let Some(value) = best
        .value
        .filter(|_| best.kind.binds() && !played.kind.binds())
    {
        Drawback::MissesAPile(value)
    } else if keeps_the_card {
        Drawback::PlaysTooSoon(played.card)
    } else {
        Drawback::LeavesAWorseTable
    }
}
