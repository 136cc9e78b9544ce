//! Two quick ways to choose a play, which look only at the player's own hand and the table.

use crate::cards::{Card, CardSet, Hand};
use crate::casino::{Play, PlayKind, Position, State};
use crate::rules::Seat;
use crate::sorting::OrderBy;

/// The most plays that are compared inside a search. Only a very crowded table has more.
pub(super) const MOST_PLAYS: usize = 64;

pub(super) fn after(state: State<'_>, seat: Seat, play: Play) -> Position {
    let mut after = *state.position;
    after.play_unchecked(state.rules, seat, state.effect_of(play));
    after
}

/// The cards that a play wins.
pub(super) fn won_by(state: State<'_>, play: Play) -> CardSet {
    match play.kind {
        PlayKind::Take => play.targets | play.card,
        PlayKind::Clear => state.table() | play.card,
        PlayKind::Pair | PlayKind::Build | PlayKind::Trail => CardSet::EMPTY,
    }
}

/// What a play wins at once, in hundredths of a point.
fn gain(state: State<'_>, play: Play) -> i64 {
    match won_by(state, play) {
        won if won.is_empty() => 0,
        won if won.covers(state.table()) => state.rules.worth(won) + 100 * state.rules.sweep_points,
        won => state.rules.worth(won),
    }
}

/// Ranks takes by their gain, then pairs and builds, and last trails, the cheapest card first.
pub(super) fn appeal(state: State<'_>, play: Play) -> (u8, i64) {
    match play.kind {
        PlayKind::Take | PlayKind::Clear => (2, gain(state, play)),
        PlayKind::Pair | PlayKind::Build => (1, state.rules.worth(play.targets | play.card)),
        PlayKind::Trail => (0, -state.rules.worth(play.card.into())),
    }
}

pub(in crate::strategy) fn greedy(state: State<'_>, plays: &[Play]) -> Option<Play> {
    match *plays {
        [only] => Some(only),
        _ => plays
            .iter()
            .copied()
            .max_by_key(|&play| appeal(state, play)),
    }
}

/// Like [`greedy`], less what the next player is likely to win in reply.
pub(in crate::strategy) fn counter(state: State<'_>, seat: Seat, plays: &[Play]) -> Option<Play> {
    let net_gain = |play: Play| {
        let claimed = match play.kind.binds() {
            true => state.rules.worth(play.targets | play.card) / 2,
            false => gain(state, play),
        };
        let after = after(state, seat, play);
        (
            claimed - likely_reply(after.under(state.rules)),
            appeal(state, play),
        )
    };
    plays.iter().copied().max_by_key(|&play| net_gain(play))
}

/// What the player to move would win at most with this card.
pub(super) fn best_take_with(state: State<'_>, seat: Seat, card: Card) -> Option<Play> {
    let mut position = *state.position;
    position.hands[seat] = Hand::open(card.into());
    // The player's other cards are not known, so they are not asked to keep a taker.
    position.piles.iter_mut().for_each(|pile| pile.disown());
    let plays = position.under(state.rules).legal_plays(seat, MOST_PLAYS);
    let takes = plays
        .into_iter()
        .filter(|&it| !won_by(state, it).is_empty());
    takes.max_by_key(|&it| gain(state, it))
}

/// The mean gain of the best take in a random hand of unseen cards.
fn likely_reply(state: State<'_>) -> i64 {
    let Some(seat) = state.to_move else {
        return 0;
    };
    let gain_with = |card| best_take_with(state, seat, card).map_or(0, |it| gain(state, it));
    let mut gains: Vec<i64> = state.unseen.iter().map(gain_with).collect();
    gains.order_by(|&gain| -gain);
    let held = state.hands[seat].len() as f64;
    let mut holds_no_better = 1.0;
    let mut mean = 0.0;
    for (better, &gain) in gains.iter().enumerate() {
        let holds_it = (held / (gains.len() - better) as f64).min(1.0);
        mean += holds_no_better * holds_it * gain as f64;
        holds_no_better *= 1.0 - holds_it;
    }
    mean as i64
}
