//! Plays one world to the round's end, with everyone following the quick policy.

use super::policy::Policy;
use super::world::World;
use crate::banting::{Clause, Melder};
use crate::cards::CardSet;
use crate::game::Dice;
use crate::rules::{AnyPosition, Budget, MAX_SEATS, Seat};
use crate::strategy::margins::{Margins, margins};
use crate::strategy::worlds::fingerprint;

/// No round is as long, unless its players only ever take from the row.
const MOST_CLAUSES: usize = 400;

impl World {
    /// The margins after these first clauses of the player to move. One that the rules do not allow by
    /// then is left out.
    pub fn play_out(mut self, melder: &Melder, first: &[Clause], budget: &mut Budget) -> Margins {
        let steps_before = melder.effort.steps();
        for &clause in first {
            if let Some(seat) = self.position.to_move
                && self.position.under(melder).allows(seat, clause)
            {
                self.make(melder, seat, clause);
            }
        }
        let mut sums = Margins::default();
        let mut likelihood = 1.0;
        for _ in 0..MOST_CLAUSES {
            let Some((seat, clause)) = self.next_clause(melder) else {
                break;
            };
            budget.spend(1);
            if let Clause::Draw(_) = clause
                && let Some((chance, closed)) = self.split_off_a_close(melder, seat)
            {
                add(&mut sums, likelihood * chance, closed.score(melder));
                likelihood *= 1.0 - chance;
                budget.spend(4);
            }
            self.make(melder, seat, clause);
        }
        add(&mut sums, likelihood, self.score(melder));
        // Where jokers fill gaps, the searches for melds take most of the time.
        budget.spend(4 + melder.effort.steps() - steps_before);
        sums
    }

    fn next_clause(&self, melder: &Melder) -> Option<(Seat, Clause)> {
        let seat = self.position.to_move?;
        let clause = Policy::new(self.position.under(melder), seat, true).clause()?;
        (!self.stock.is_empty() || clause != Clause::Draw(None)).then_some((seat, clause))
    }

    fn make(&mut self, melder: &Melder, seat: Seat, clause: Clause) {
        let clause = match clause {
            Clause::Draw(_) => match self.stock.pop() {
                None => return,
                card => Clause::Draw(card),
            },
            other => other,
        };
        self.position.apply(melder, seat, clause);
        if let Clause::Discard(_) = clause {
            // A call that is false does not stand, so calling every time is calling whenever ready.
            let _ = self.position.settle_call(melder, seat, true);
        }
    }

    /// A close from the top is rare and worth much, so it would make samples very noisy. When a ready
    /// player draws, both outcomes are therefore played, each with its chance. This returns the close,
    /// and moves a card that does not close to the top of the stock.
    fn split_off_a_close(&mut self, melder: &Melder, seat: Seat) -> Option<(f64, World)> {
        if !self.position.players[seat].call_stands {
            return None;
        }
        let stock: CardSet = self.stock.iter().copied().collect();
        let outs = melder.closing_draws(&self.position.holding(seat), stock);
        let top = self.stock.len() - 1;
        let out = self.stock.iter().rposition(|&it| outs.contains(it))?;
        let blanks = Some(stock - outs).filter(|it| !it.is_empty())?;
        let mut closed = *self;
        closed.stock.swap(out, top);
        closed.make(melder, seat, Clause::Draw(None));
        let (_, close) = closed
            .next_clause(melder)
            .filter(|it| matches!(it.1, Clause::Close(_)))?;
        closed.make(melder, seat, close);
        if out == top {
            // Swapping with a random blank leaves every order of the rest as likely as before.
            let dice = &mut Dice::new(fingerprint(&[stock, self.stock[0].into()]), 0);
            let blank = blanks.iter().nth(dice.below(blanks.len()))?;
            let place = self.stock.iter().position(|&it| it == blank)?;
            self.stock.swap(place, top);
        }
        Some((outs.len() as f64 / stock.len() as f64, closed))
    }

    fn score(&self, melder: &Melder) -> Margins {
        let state = self.position.under(melder);
        let mut points = [0.0; MAX_SEATS];
        for (seat, points) in points[..state.seats()].iter_mut().enumerate() {
            *points = state.points(seat).unwrap_or(0) as f64;
        }
        margins(&points[..state.seats()])
    }
}

fn add(sums: &mut Margins, weight: f64, margins: Margins) {
    for (sum, margin) in sums.iter_mut().zip(margins) {
        *sum += weight * margin;
    }
}
