//! Finds what is wrong with a Banting clause, beside a better one.

use super::shape::{Laid, Shape};
use super::world::World;
use crate::banting::{Clause, State};
use crate::cards::Card;
use crate::game::Dice;
use crate::rules::{Answer, AnyPosition, Budget, Seat};
use crate::strategy::drawback::Drawback;

/// A discard is blamed for feeding a ceki if it does so in this many more of a hundred worlds.
const NOTABLE_RISK: usize = 10;

pub(in crate::strategy) fn drawback(
    state: State<'_>,
    seat: Seat,
    played: Clause,
    best: Clause,
) -> Drawback {
    match (played, best) {
        (Clause::Close(_), Clause::Close(card)) => Drawback::ClosesForLess(card),
        (_, Clause::Close(_)) => Drawback::MissesAClose,
        (Clause::Close(_), _) => Drawback::ClosesTooSoon,
        (Clause::Discard(card), Clause::Discard(better)) => of_a_discard(state, seat, card, better),
        (Clause::Take(card), _) if depth(state, card) > 1 + depth_of(state, best) => {
            Drawback::TakesTooMany(depth(state, card) - 1)
        }
        (_, Clause::Take(card)) => Drawback::MissesATake(card),
        (Clause::Take(_), _) => Drawback::GivesUpADraw,
        _ => Drawback::TiesUpCards,
    }
}

/// How many cards a take of this one brings.
fn depth(state: State<'_>, card: Card) -> usize {
    state.row.iter().skip_while(|&&it| it != card).count()
}

fn depth_of(state: State<'_>, clause: Clause) -> usize {
    match clause {
        Clause::Take(card) => depth(state, card),
        _ => 0,
    }
}

fn of_a_discard(state: State<'_>, seat: Seat, card: Card, better: Card) -> Drawback {
    let melder = state.melder;
    if melder.jokers.contains(card) {
        return Drawback::ThrowsAJoker;
    }
    let [risk, least_risk] = [card, better].map(|it| risk_of_feeding(state, seat, it));
    if risk >= least_risk + NOTABLE_RISK {
        return Drawback::FeedsACeki(risk);
    }
    let holding = state.holding(seat);
    let [kept, better_kept] = [card, better].map(|it| holding.without(it));
    let [arranged, better_arranged] = [&kept, &better_kept].map(|it| melder.best_arrangement(it));
    let broken = better_arranged
        .melds
        .iter()
        .find(|meld| meld.cards.contains(card));
    match broken.filter(|_| arranged.loose.len() > better_arranged.loose.len() + 1) {
        Some(meld) if meld.is_run() => return Drawback::BreaksUpARun,
        Some(_) => return Drawback::BreaksUpASet,
        None => {}
    }
    if state.stock == 0 {
        return Drawback::Keeps(better);
    }
    let [own, more] = [&kept, &better_kept].map(|it| melder.closing_draws(it, state.unseen).len());
    if own > 0 && own < more {
        return Drawback::LeavesFewerCloses { own, better: more };
    }
    let is_ready = |holding| melder.is_ready(holding, state.unseen) == Answer::Yes;
    if is_ready(&better_kept) && !is_ready(&kept) {
        return Drawback::MissesReadiness;
    }
    let [own, more] = [kept, better_kept].map(|holding| {
        let shape = Shape::of(melder, Laid::of(melder, &holding.laid), holding.hand.known);
        ((shape.outs | shape.extensions) & (state.unseen - melder.jokers)).len()
    });
    match own < more {
        true => Drawback::LeavesFewerOuts { own, better: more },
        false => Drawback::Keeps(better),
    }
}

/// In how many of a hundred worlds the next player, who has called, closes with this discard.
fn risk_of_feeding(state: State<'_>, seat: Seat, card: Card) -> usize {
    let next = (seat + 1) % state.seats();
    if !state.players[next].call_stands {
        return 0;
    }
    let dice = &mut Dice::new(0, 0);
    let feeds = |_: &usize| {
        let mut position = World::sample(state, dice, &mut Budget::unlimited()).position;
        position.apply(state.melder, seat, Clause::Discard(card));
        let after = position.under(state.melder);
        !after.is_over()
            && after.allows(next, Clause::Take(card))
            && after.take_lets_close(next, card)
    };
    (0..100).filter(feeds).count()
}
