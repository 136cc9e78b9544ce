//! Replays a round, backtracking over the values of Casino piles where the record leaves them out.

use super::outcome::{RoundOutcome, ValuePick};
use super::pass::Pass;
use crate::casino::Standing;
use crate::game::GameRules;
use crate::record::{Round, Span};
use crate::referee::Steps;
use crate::rules::Budget;

/// The most combinations of pile values tried for one deal. Real deals have far fewer.
const PICKS_TRIED: usize = 256;

/// What stays the same from one replay of a round to the next.
#[derive(Clone, Copy)]
pub(crate) struct Replayer<'a> {
    pub rules: &'a GameRules,
    pub seats: usize,
    pub standing: Standing,
    pub steps: Steps,
}

impl Replayer<'_> {
    fn pass(&self, round: &Round, picks: &[ValuePick], budget: &mut Budget) -> RoundOutcome {
        budget.spend(round.events.len() as u64);
        let pass = Pass::new(round, self.seats, self.steps);
        match self.rules {
            GameRules::Casino(rules) => super::casino::replay(pass, rules, self.standing, picks),
            GameRules::Banting(rules) => super::banting::replay(pass, rules, budget),
        }
    }

    /// Replays a round. Each pile whose value is not written gets the lowest that keeps the rest
    /// legal: `AH builds 2C` is 3, unless a later play needs it to be 16. No pile outlasts its
    /// deal, so the deals are searched one by one. The work is charged to `budget`, but does not
    /// stop when that runs out.
    pub fn replay(&self, round: &Round, budget: &mut Budget) -> RoundOutcome {
        let mut best = self.pass(round, &[], budget);
        let mut deal = 0;
        while let Some(next) = best
            .open_values
            .picks
            .iter()
            .map(|pick| pick.deal)
            .find(|&next| next >= deal)
        {
            deal = next;
            let mut picks = best.open_values.picks.clone();
            for _ in 0..PICKS_TRIED {
                if errors_in(&best, deal) == 0 || !advance(&mut picks, deal) {
                    break;
                }
                let trial = self.pass(round, &picks, budget);
                picks.clone_from(&trial.open_values.picks);
                if errors_in(&trial, deal) < errors_in(&best, deal) {
                    best = trial;
                }
            }
            deal += 1;
        }
        best
    }
}

fn errors_in(replayed: &RoundOutcome, deal: usize) -> usize {
    let deal_of = |span: Span| {
        replayed
            .open_values
            .deal_ends
            .iter()
            .filter(|end| end.end <= span.start)
            .count()
    };
    replayed
        .errors()
        .filter(|finding| deal_of(finding.span) == deal)
        .count()
}

/// Advances the deal's picks to the next combination, like an odometer. Returns `false` after the
/// last.
fn advance(picks: &mut Vec<ValuePick>, deal: usize) -> bool {
    let Some(last) = picks
        .iter()
        .rposition(|it| it.deal == deal && it.pick + 1 < it.options)
    else {
        return false;
    };
    picks.truncate(last + 1);
    picks[last].pick += 1;
    true
}
