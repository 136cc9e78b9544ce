//! Candidate repairs for Banting: other clauses that a line may have meant, and missing turns.

use super::cards::{later_cards, look_alikes};
use super::edit::Edit;
use super::lines::line_of;
use crate::banting::{Clause, Position, State};
use crate::cards::{Card, CardSet};
use crate::game::{self};
use crate::record::{Event, Round, Statement, WrittenClause};
use crate::referee::replay::outcome::Stop;
use crate::referee::{Step, WrittenMove};
use crate::rules::{Answer, AnyPosition, Seat};
use crate::sorting::OrderBy;

/// Caps the takes and melds that are tried at one point. A real row and hand allow only a handful.
const CLAUSES_TRIED: usize = 24;

fn written(state: State<'_>, seat: Seat, clauses: &[Clause]) -> Vec<WrittenMove> {
    let write = |&clause| WrittenMove::of_clause(state, seat, clause);
    clauses.iter().map(write).collect()
}

/// Edits that change a clause's verb (`draws` and `takes`, `discards` and `closes`), or that add,
/// drop or replace one card of a meld. `is_wanted` filters them by the cards that change.
pub(super) fn other_clauses(
    round: &Round,
    event: usize,
    state: State<'_>,
    is_wanted: impl Fn(CardSet) -> bool,
) -> Vec<Edit> {
    let Statement::Clause(seat, clause) = round.events[event].says else {
        return Vec::new();
    };
    let named = round.named_by([&round.events[event]]);
    let others: Vec<Vec<Clause>> = match (clause, named.single()) {
        (WrittenClause::Melds(_), _) => {
            let own = state.could_hold(seat) | state.holding(seat).laid_cards();
            let names_one_twice = round.cards(&round.events[event]).len() > named.len();
            let each_once = names_one_twice.then_some(named);
            let near = each_once
                .into_iter()
                .chain(near_cards(named, own))
                .filter(|&meld| {
                    is_wanted((meld - named) | (named - meld))
                        && own.covers(meld)
                        && state.melder.read(meld).is_some()
                });
            near.map(|meld| vec![Clause::Meld(meld)]).collect()
        }
        _ if !is_wanted(named) => Vec::new(),
        (WrittenClause::Draws(_), Some(card)) if state.row.contains(&card) => {
            vec![vec![Clause::Take(card)]]
        }
        (WrittenClause::Takes(_), Some(card)) if state.unseen.contains(card) => {
            vec![vec![Clause::Draw(Some(card))]]
        }
        (WrittenClause::Takes(_), _) => vec![vec![Clause::Draw(None)]],
        (WrittenClause::Discards(_), Some(card)) => vec![vec![Clause::Close(card)]],
        (WrittenClause::Closes(_, None), Some(card)) => {
            vec![
                vec![Clause::Discard(card)],
                vec![Clause::Discard(card), Clause::Call],
            ]
        }
        _ => Vec::new(),
    };
    let edit = |clauses: Vec<Clause>| Edit::Move {
        event,
        meant: written(state, seat, &clauses),
    };
    others.into_iter().map(edit).collect()
}

/// Edits that replace the card of a take, a discard or a close by one of the same rank or suit.
pub(super) fn other_cards(round: &Round, event: usize, state: State<'_>) -> Vec<Edit> {
    let says = &round.events[event].says;
    let among = match *says {
        // A card that is taken is melded in the same turn.
        Statement::Clause(_, WrittenClause::Takes(_)) => {
            round.named_by(&round.events[line_of(round, event)])
        }
        Statement::Clause(seat, WrittenClause::Discards(_) | WrittenClause::Closes(..)) => {
            state.could_hold(seat) - later_cards(round, event).brought_in
        }
        _ => return Vec::new(),
    };
    look_alikes(round, says.cards().places().start, among)
}

/// Whether replacing the one wrong card of a `melds` clause still gives no meld. Such an edit can
/// be pruned without a replay.
pub(super) fn leaves_no_meld(round: &Round, stop: &Stop, state: State<'_>, edit: &Edit) -> bool {
    let (&Statement::Clause(seat, WrittenClause::Melds(list)), &Edit::Card { mention, meant }) =
        (&round.events[stop.event].says, edit)
    else {
        return false;
    };
    let may_be_two_melds = list.len() >= 6;
    if may_be_two_melds || stop.hints.wrong.len() > 1 || !list.places().contains(&mention) {
        return false;
    }
    let others = list.places().filter(|&at| at != mention);
    let others: Option<CardSet> = others
        .map(|at| round.mentions[at].as_typed().card())
        .collect();
    let laid = state.melds(seat);
    // The clause may name only the cards that extend laid melds.
    others.is_some_and(|others| laid.is_empty() && state.melder.read(others | meant).is_none())
}

/// Every set that is `cards` with one card removed, with one of `others` added, or with both.
fn near_cards(cards: CardSet, others: CardSet) -> impl Iterator<Item = CardSet> {
    let fewer = move || cards.iter().map(move |card| cards - card);
    let with_another = move |base: CardSet| (others - cards).iter().map(move |card| base | card);
    fewer()
        .chain(with_another(cards))
        .chain(fewer().flat_map(with_another))
}

/// Edits of the melds and closes before `event` that may be wrong about one of the `suspects`,
/// though they are legal as written. `steps` are those of the round's replay.
pub(super) fn earlier_clauses(
    round: &Round,
    event: usize,
    suspects: CardSet,
    steps: &[Step],
) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (at, earlier) in round.events[..event].iter().enumerate().rev() {
        let may_be_wrong = matches!(
            earlier.says,
            Statement::Clause(_, WrittenClause::Melds(_) | WrittenClause::Closes(..))
        );
        if may_be_wrong
            && let Some(game::State::Banting(state)) = Step::state_before(steps, earlier.span)
        {
            edits.extend(other_clauses(round, at, state, |cards| {
                cards.meets(suspects)
            }));
        }
    }
    edits
}

/// The plainest turns that a player can have made just before `event`: no meld but the one that a
/// take needs, and no call but one that a later close needs.
pub(super) fn missing_turns(
    round: &Round,
    event: usize,
    state: State<'_>,
    seat: Seat,
) -> Vec<Vec<WrittenMove>> {
    let later = &round.events[event..];
    let is_draw =
        |event: &&Event| matches!(event.says, Statement::Clause(_, WrittenClause::Draws(_)));
    let drawn_later = round.named_by(later.iter().filter(is_draw));
    let named_later = round.named_by(later);
    let mut turns = Vec::new();
    for (start, after) in starts(state, seat) {
        let mut discards: Vec<_> = (after.could_hold(seat) - drawn_later).iter().collect();
        // Most turns discard the card that they drew, and most discards are never named again.
        discards.order_by(|&card| {
            (
                named_later.contains(card),
                after.hand(seat).known.contains(card),
            )
        });
        for card in discards {
            let mut turn = [&start[..], &[Clause::Discard(card)]].concat();
            if closes_before_calling(later, seat) && may_call(after.under(state.melder), seat, card)
            {
                turn.push(Clause::Call);
            }
            turns.push(written(state, seat, &turn));
        }
    }
    turns
}

/// Each sequence of clauses that brings the player to their discard, with the position after it.
fn starts(state: State<'_>, seat: Seat) -> Vec<(Vec<Clause>, Position)> {
    if state.is_in_turn() && state.unmelded_take().is_none() {
        return vec![(Vec::new(), *state.position)];
    }
    let is_needed = |clause: &Clause| match (*clause, state.unmelded_take()) {
        (Clause::Meld(cards), Some(take)) => cards.contains(take.card),
        (_, take) => take.is_none(),
    };
    let mut all = Vec::new();
    for clause in state
        .legal_clauses(seat, usize::MAX)
        .into_iter()
        .filter(is_needed)
        .take(CLAUSES_TRIED)
    {
        let after = state.after(seat, clause);
        let longer = |(rest, end): (Vec<Clause>, Position)| ([&[clause], &rest[..]].concat(), end);
        all.extend(
            starts(after.under(state.melder), seat)
                .into_iter()
                .map(longer),
        );
    }
    all
}

fn closes_before_calling(later: &[Event], seat: Seat) -> bool {
    let call_or_close = later.iter().find_map(|event| match event.says {
        Statement::Clause(player, WrittenClause::Ceki) if player == seat => Some(false),
        Statement::Clause(player, WrittenClause::Closes(..)) if player == seat => Some(true),
        _ => None,
    });
    call_or_close == Some(true)
}

fn may_call(state: State<'_>, seat: Seat, discard: Card) -> bool {
    let mut after = *state.position;
    let _ = after.reveal(seat, discard.into());
    after.apply(state.melder, seat, Clause::Discard(discard));
    after.under(state.melder).readiness(seat) != Answer::No
}
