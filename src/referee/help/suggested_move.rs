//! Suggests the legal move that is most similar to an illegal one.

use std::cmp::Reverse;

use crate::banting::{self, Clause};
use crate::cards::CardSet;
use crate::casino::{self, Play, PlayKind};
use crate::referee::{FaultyMove, Finding, Problem, WrittenMove};
use crate::rules::Seat;

/// The most legal moves that are listed at a time, so that help stays quick on a huge table.
const CONSIDERED: usize = 200;

/// What to write instead: one play, or the clauses that replace the one at fault. Empty if nothing
/// is near.
pub(crate) fn suggested_move(finding: &Finding) -> Vec<WrittenMove> {
    match (finding.faulty_move.as_deref(), &finding.problem) {
        (Some(&FaultyMove::Casino(ref owned, seat, play)), &Problem::Casino(fault)) => {
            let state = owned.state();
            nearest_play(state, seat, play, fault)
                .map(|play| WrittenMove::of_play(state, seat, play))
                .into_iter()
                .collect()
        }
        (
            Some(&FaultyMove::Banting(ref owned, seat, clause)),
            &(Problem::Banting(fault) | Problem::DeadEnd(fault)),
        ) => {
            let state = owned.state();
            let clauses = match fault {
                banting::Fault::CekiMissing => vec![clause, Clause::Call],
                _ if state.close.is_some() => Vec::new(),
                _ => nearest_clauses(state, seat, clause, fault),
            };
            clauses
                .into_iter()
                .map(|clause| WrittenMove::of_clause(state, seat, clause))
                .collect()
        }
        _ => Vec::new(),
    }
}

fn nearest_play(
    state: casino::State<'_>,
    seat: Seat,
    written: Play,
    fault: casino::Fault,
) -> Option<Play> {
    let targets = state.whole(written.targets & state.table());
    let own_piles: CardSet = state.piles_of(seat).map(|pile| pile.cards).collect();
    let kinds = [
        written.kind,
        PlayKind::Take,
        PlayKind::Build,
        PlayKind::Pair,
    ];
    let mended = [targets, targets | own_piles]
        .into_iter()
        .flat_map(|targets| {
            kinds.map(|kind| Play {
                kind,
                targets,
                value: None,
                ..written
            })
        });
    let mended = mended
        .filter(|play| {
            !play.targets.is_empty() && !state.must_clear(play.card) && play.kind != PlayKind::Trail
        })
        .find_map(|play| {
            let ruling = state.judge(seat, play);
            let value = match ruling.effect.landing {
                casino::Landing::Bound { value, .. } => Some(value),
                _ => None,
            };
            ruling.verdict.is_ok().then_some(Play { value, ..play })
        });
    // A clear with 5♠ is never what forbids a trail (rule C11), so do not suggest it then.
    let cards: CardSet = state.hands[seat]
        .known
        .iter()
        .filter(|&card| fault != casino::Fault::MustPlay || !state.must_clear(card))
        .collect();
    let likeness = |play: &Play| {
        (
            play.card == written.card,
            (play.targets & targets).len(),
            play.kind == written.kind,
            play.kind != PlayKind::Trail,
        )
    };
    let listed = || {
        let same_card = state.legal_plays_of(seat, cards & written.card, CONSIDERED);
        same_card
            .into_iter()
            .chain(state.legal_plays_of(seat, cards - written.card, CONSIDERED))
            .filter(|play| fault != casino::Fault::MustPlay || play.kind != PlayKind::Clear)
            .min_by_key(|play| Reverse(likeness(play)))
    };
    mended.or_else(listed)
}

fn nearest_clauses(
    state: banting::State<'_>,
    seat: Seat,
    written: Clause,
    fault: banting::Fault,
) -> Vec<Clause> {
    let legal = || state.legal_clauses(seat, CONSIDERED).into_iter();
    let best_meld = |near: CardSet| {
        let melds = legal().filter_map(|clause| match clause {
            Clause::Meld(cards)
                if state
                    .unmelded_take()
                    .is_none_or(|take| cards.contains(take.card)) =>
            {
                Some(cards)
            }
            _ => None,
        });
        melds
            .min_by_key(|&cards| (Reverse((cards & near).len()), cards.len()))
            .filter(|cards| cards.meets(near))
    };
    let ending = |state: banting::State<'_>| {
        let is_blameless = |&clause: &Clause| state.judge(seat, clause) == Ok(None);
        let closes = matches!(written, Clause::Close(_));
        state
            .endings(seat)
            .filter(is_blameless)
            .min_by_key(|&clause| {
                (
                    clause != written,
                    matches!(clause, Clause::Close(_)) != closes,
                )
            })
    };
    match (written, state.unmelded_take()) {
        _ if fault == banting::Fault::CekiFalse => vec![written],
        (Clause::Draw(_) | Clause::Take(_), _) => legal()
            .nth(1)
            .or(Some(Clause::Draw(None)))
            .into_iter()
            .collect(),
        (Clause::Meld(cards), _) => best_meld(cards).map(Clause::Meld).into_iter().collect(),
        (_, Some(take)) if ending(state).is_none() => {
            best_meld(take.card.into()).map_or_else(Vec::new, |cards| {
                let after = state.after(seat, Clause::Meld(cards));
                std::iter::once(Clause::Meld(cards))
                    .chain(ending(after.under(state.melder)))
                    .collect()
            })
        }
        _ => ending(state).into_iter().collect(),
    }
}
