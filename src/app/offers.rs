//! The moves that some tapped cards could be. Illegal ones are offered too, since a record says
//! what happened.

use super::stage::Stage;
use serde::Serialize;

use super::entry::{Action, Entry, Tapped};
use super::wire::{CardName, as_set, named};
use crate::banting::{self, Clause};
use crate::cards::{Card, CardSet};
use crate::casino::{self, Play, PlayKind};
use crate::game::State;
use crate::play::Live;
use crate::rules::{AnyPosition, Phase, Seat};

#[derive(Serialize)]
pub(super) struct Offer {
    entry: Entry,
    is_legal: bool,
}

/// `cards` are from the hand, and `targets` from the table or the row. The legal offers come first.
pub(super) fn offers(game: &Live, cards: &[CardName], targets: &[CardName]) -> Vec<Offer> {
    let stage = Stage::of(game);
    let moves = match (stage.state(), stage.to_move(), cards) {
        (Some(State::Casino(state)), Some(seat), &[card]) => plays(state, seat, card.0, targets),
        (Some(State::Banting(state)), Some(seat), _) => clauses(state, seat, cards, targets),
        _ => Vec::new(),
    };
    // After a missed play, the cards that would forbid a trail may be gone.
    let may_trail = stage.sketch.is_some();
    let offer = |(tapped, is_legal): (Tapped, bool)| Offer {
        is_legal: is_legal || (may_trail && matches!(tapped.action, Action::Trails)),
        entry: Entry::Move(tapped),
    };
    let (legal, others): (Vec<_>, Vec<_>) =
        moves.into_iter().map(offer).partition(|it| it.is_legal);
    legal.into_iter().chain(others).collect()
}

/// The position with `cards` revealed in the player's hand, or `None` if the player cannot hold
/// them.
fn holding<P: AnyPosition>(mut position: P, seat: Seat, cards: CardSet) -> Option<P> {
    position.reveal(seat, cards).ok().map(|()| position)
}

fn plays(
    state: casino::State<'_>,
    seat: Seat,
    card: Card,
    targets: &[CardName],
) -> Vec<(Tapped, bool)> {
    // After a missed play, a target may be a card that no line has named yet.
    let mut position = *state.position;
    position.loose |= as_set(targets) - position.table();
    let with_card = holding(position, seat, card.into());
    let state_with_card = with_card.as_ref().map(|it| it.under(state.rules));
    let play = |kind| Play {
        targets: as_set(targets),
        ..Play::alone(kind, card)
    };
    let tapped = |action, value| Tapped {
        action,
        played: Some(CardName(card)),
        cards: targets.to_vec(),
        value,
    };
    let plain = |action, kind| {
        let is_legal = |state: casino::State<'_>| state.judge(seat, play(kind)).verdict.is_ok();
        (tapped(action, None), state_with_card.is_some_and(is_legal))
    };
    if targets.is_empty() {
        let clear = state
            .may_clear(card)
            .then(|| plain(Action::Clears, PlayKind::Clear));
        return clear
            .into_iter()
            .chain([plain(Action::Trails, PlayKind::Trail)])
            .collect();
    }
    let mut plays = vec![plain(Action::Takes, PlayKind::Take)];
    for (action, kind) in [
        (Action::Builds, PlayKind::Build),
        (Action::Pairs, PlayKind::Pair),
    ] {
        let legal = state_with_card
            .iter()
            .flat_map(|it| it.legal_values(seat, play(kind)).iter());
        match legal.collect::<Vec<u8>>()[..] {
            [] => plays.push((tapped(action, None), false)),
            ref values => plays.extend(values.iter().map(|&it| (tapped(action, Some(it)), true))),
        }
    }
    plays
}

fn clauses(
    state: banting::State<'_>,
    seat: Seat,
    cards: &[CardName],
    targets: &[CardName],
) -> Vec<(Tapped, bool)> {
    let from_the_hand = as_set(cards) - state.laid_cards(seat);
    let with_cards = holding(*state.position, seat, from_the_hand);
    let state_with_cards = with_cards.as_ref().map(|it| it.under(state.melder));
    let offer = |action, cards: &[CardName], clause| {
        let tapped = Tapped {
            action,
            played: None,
            cards: cards.to_vec(),
            value: None,
        };
        (
            tapped,
            state_with_cards.is_some_and(|it| it.allows(seat, clause)),
        )
    };
    let tapped = as_set(cards);
    // Offer each extended meld with all its cards, since the tapped cards may fit two melds.
    let laid = state.melds(seat).iter();
    let longer = laid.filter(|&&meld| !meld.meets(tapped) && state.melder.is_meld(meld | tapped));
    let longer = longer.map(|&meld| {
        let cards = named((meld | tapped).by_rank());
        offer(Action::Melds, &cards, Clause::Meld(meld | tapped))
    });
    let own = match (state.phase, cards, targets) {
        (Some(Phase::Start), _, []) => return vec![offer(Action::Draws, &[], Clause::Draw(None))],
        (Some(Phase::Start), _, &[card, ..]) => {
            return vec![offer(Action::Takes, &[card], Clause::Take(card.0))];
        }
        (_, [], _) => return Vec::new(),
        (_, &[card], _) => vec![
            offer(Action::Discards, cards, Clause::Discard(card.0)),
            offer(Action::DiscardsAndCalls, cards, Clause::Discard(card.0)),
            offer(Action::Closes, cards, Clause::Close(card.0)),
        ],
        _ => vec![offer(Action::Melds, cards, Clause::Meld(tapped))],
    };
    own.into_iter().chain(longer).collect()
}
