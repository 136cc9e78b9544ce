//! Candidate repairs for Casino: other plays that a line may have meant, and missing plays.

use std::cmp::Reverse;

use super::edit::Edit;
use crate::cards::{Card, CardSet};
use crate::casino::{Play, PlayKind, Plays, State};
use crate::game::{self};
use crate::record::{Event, Round, Statement, WrittenPlay};
use crate::referee::{Step, WrittenMove};
use crate::rules::{AnyPosition, Seat};
use crate::sorting::OrderBy;

/// Caps the plays that are tried for one card. A real table allows only a handful.
const PLAYS_OF_A_CARD: usize = 24;

/// The play on a line, without any targets that are shorthand. Returns `None` if the line is not a
/// play, or does not name the played card in full.
fn as_written(round: &Round, event: &Event) -> Option<(Seat, Play)> {
    let Statement::Play(seat, written) = event.says else {
        return None;
    };
    let card = round.face(written.card()).card()?;
    let kind = match written {
        WrittenPlay::Takes(_) => PlayKind::Take,
        WrittenPlay::Pairs(_) => PlayKind::Pair,
        WrittenPlay::Builds(_) => PlayKind::Build,
        WrittenPlay::Trails(_) => PlayKind::Trail,
        WrittenPlay::Clears(_) => PlayKind::Clear,
    };
    let targets = round.named_by([event]) - card;
    Some((
        seat,
        Play {
            targets,
            ..Play::alone(kind, card)
        },
    ))
}

/// The cards that a play takes away for good.
fn won_by(play: Play) -> CardSet {
    if play.kind == PlayKind::Take {
        play.targets | play.card
    } else {
        CardSet::EMPTY
    }
}

/// The cards that two plays of one card treat differently.
fn difference(one: Play, other: Play) -> CardSet {
    if one.kind == other.kind {
        (one.targets - other.targets) | (other.targets - one.targets)
    } else {
        one.targets | other.targets | one.card
    }
}

/// Edits that replace a play by another legal play of the same card, the most similar first.
/// `is_wanted` filters them by the cards that differ. None of them takes a card of `kept`.
pub(super) fn other_plays(
    round: &Round,
    event: usize,
    state: State<'_>,
    kept: CardSet,
    is_wanted: impl Fn(CardSet) -> bool,
) -> Vec<Edit> {
    let Some((seat, written)) = as_written(round, &round.events[event]) else {
        return Vec::new();
    };
    if !state.could_hold(seat).contains(written.card) {
        return Vec::new();
    }
    let mut plays = plays_of(state, seat, written.card);
    plays.retain(|&mut play| !won_by(play).meets(kept) && is_wanted(difference(play, written)));
    plays.order_by(|&play| {
        (
            difference(play, written).len(),
            Reverse(play.kind == written.kind),
        )
    });
    let edit = |play| Edit::Move {
        event,
        meant: vec![WrittenMove::of_play(state, seat, play)],
    };
    plays.into_iter().map(edit).collect()
}

/// Every play of a card that is legal, or could be with the player's hidden cards.
fn plays_of(state: State<'_>, seat: Seat, card: Card) -> Plays {
    if state.hand(seat).hidden == 0 {
        return state.legal_plays_of(seat, card.into(), PLAYS_OF_A_CARD);
    }
    let mut at_best = *state.position;
    at_best.hands[seat].known = state.could_hold(seat);
    let mut plays = at_best
        .under(state.rules)
        .legal_plays_of(seat, card.into(), PLAYS_OF_A_CARD);
    plays.retain(|play| play.kind != PlayKind::Trail);
    plays.insert(0, Play::alone(PlayKind::Trail, card));
    plays
}

/// Edits of the plays before `event` that are legal as written, but may have wrongly taken or left
/// one of the `suspects`. `steps` are those of the round's replay.
pub(super) fn earlier_plays(
    round: &Round,
    event: usize,
    suspects: CardSet,
    steps: &[Step],
) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut named_later = round.named_by(&round.events[event..]);
    for (at, earlier) in round.events[..event].iter().enumerate().rev() {
        let named = round.named_by([earlier]);
        if (named.meets(suspects)
            || matches!(earlier.says, Statement::Play(_, WrittenPlay::Takes(_))))
            && let Some(game::State::Casino(state)) = Step::state_before(steps, earlier.span)
            && (state.table() | named).meets(suspects)
        {
            edits.extend(other_plays(round, at, state, named_later, |cards| {
                cards.meets(suspects)
            }));
        }
        if earlier.says.is_move() {
            named_later |= named;
        }
    }
    edits
}

/// The plays that a player can have made just before `event`, and whether those are all.
pub(super) fn missing_plays(
    round: &Round,
    event: usize,
    state: State<'_>,
    seat: Seat,
) -> (Vec<Vec<WrittenMove>>, bool) {
    let played_later = round.events[event..]
        .iter()
        .filter_map(|it| as_written(round, it));
    let cards =
        state.could_hold(seat) - played_later.map(|(_, play)| play.card).collect::<CardSet>();
    let mut plays = Vec::new();
    let mut are_all = true;
    for card in cards {
        let of_card = plays_of(state, seat, card);
        are_all &= of_card.len() < PLAYS_OF_A_CARD - 1;
        plays.extend(of_card);
    }
    // A card that a later line names must have stayed on the table, so try such plays first.
    let named_later = round.named_by(&round.events[event..]);
    plays.order_by(|&play| {
        (
            won_by(play).meets(named_later),
            !named_later.contains(play.card),
        )
    });
    let turn = |play| vec![WrittenMove::of_play(state, seat, play)];
    (plays.into_iter().map(turn).collect(), are_all)
}
