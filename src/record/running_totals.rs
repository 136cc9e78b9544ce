//! Rows of numbers that are the totals after each round, and not its points.

use super::{Amount, Amounts, Claim, Event, Record, Round, Rows, Statement};
use crate::game::{GameKind, Numbers, Seating};

fn numbers(amounts: &Amounts) -> Vec<(usize, i64)> {
    amounts.iter().map(|it| (it.seat, it.points)).collect()
}

impl Round {
    /// The numbers of its `score` lines, if it shows no cards and no moves.
    pub fn row(&self) -> Option<Amounts> {
        if !self.is_told_by_its_points() {
            return None;
        }
        let scores = self.events.iter().flat_map(|event| match &event.says {
            Statement::Claim(Claim::Score(amounts)) => &amounts[..],
            _ => &[],
        });
        let row: Amounts = scores.copied().collect();
        (!row.is_empty()).then_some(row)
    }

    fn rewrite(&mut self, steps: Amounts, totals: Amounts) {
        let is_the_row = |event: &Event| match &event.says {
            Statement::Claim(Claim::Score(_)) => true,
            Statement::Claim(Claim::Total(again)) => numbers(again)
                .iter()
                .all(|it| numbers(&totals).contains(it)),
            _ => false,
        };
        let Some(first) = self.events.iter().position(is_the_row) else {
            return;
        };
        let place = self.events[first].saying(());
        self.events.retain(|event| !is_the_row(event));
        let score = (!steps.is_empty()).then(|| Claim::Score(Box::new(steps)));
        let claims = score.into_iter().chain([Claim::Total(Box::new(totals))]);
        let claims = claims.map(|claim| place.saying(Statement::Claim(claim)));
        self.events.splice(first..first, claims);
    }
}

impl Record {
    /// Reinterprets each row as running totals. It becomes a `total` line, preceded by a `score`
    /// line with the differences from the row above.
    pub fn read_rows_as_totals(&mut self) {
        self.rows = Rows::Totals;
        let mut before: Numbers = self.starting_totals(None).collect();
        let mut last = Seating::everyone(before.len());
        let has_knockouts = self.game == Some(GameKind::Banting);
        for round in &mut self.rounds {
            let seating = std::mem::replace(&mut last, round.seating().clone());
            last.after(&seating).carry(&mut before, Some(0));
            let before = &mut before[..last.seats()];
            let Some(totals) = round.row() else {
                before.fill(None);
                continue;
            };
            let step = |total: &Amount| {
                let had = before[total.seat]?;
                // A drop to 0 hides the round's points. Only someone who was ahead can be
                // overtaken.
                let was_ahead = before
                    .iter()
                    .any(|other| other.is_none_or(|other| other < had));
                let may_have_dropped = has_knockouts && total.points == 0 && was_ahead;
                (!may_have_dropped).then_some(Amount {
                    points: total.points - had,
                    ..*total
                })
            };
            let steps: Amounts = totals.iter().filter_map(step).collect();
            before.fill(None);
            for total in &totals {
                before[total.seat] = Some(total.points);
            }
            round.rewrite(steps, totals);
        }
    }
}
