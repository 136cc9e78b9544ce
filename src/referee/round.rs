//! Replaying a round, as many times as its unsaid pile values need.

use super::GameRules;
use super::pass::{Choice, Outcome, Pass};
use crate::record::{Round, Span};
use crate::rules::spend;

/// Far more than the two-valued cards of one deal can make.
const CHOICES_TRIED: usize = 256;

/// What stays the same from one replay of a round to the next.
#[derive(Clone, Copy)]
pub(super) struct Replayer<'a> {
    pub rules: &'a GameRules,
    pub seats: usize,
    pub keeps_steps: bool,
}

impl Replayer<'_> {
    fn pass(&self, round: &Round, picks: &[Choice]) -> Outcome {
        spend(round.events.len());
        let mut pass =
            Pass { round, seats: self.seats, keeps_steps: self.keeps_steps, picks, at: 0, outcome: Outcome::default() };
        match *self.rules {
            GameRules::Casino(rules) => super::casino::replay(&mut pass, rules),
            GameRules::Banting(rules) => super::banting::replay(&mut pass, rules),
        }
        pass.outcome
    }

    /// Each pile of unsaid value gets the lowest that keeps the rest legal. No pile outlasts its
    /// deal, so the deals are settled one by one.
    pub fn replay(&self, round: &Round) -> Outcome {
        let mut best = self.pass(round, &[]);
        let mut deal = 0;
        while let Some(next) = best.choices.iter().map(|choice| choice.deal).find(|&next| next >= deal) {
            deal = next;
            let mut choices = best.choices.clone();
            for _ in 0..CHOICES_TRIED {
                if errors_in(&best, deal) == 0 || !advance(&mut choices, deal) {
                    break;
                }
                let trial = self.pass(round, &choices);
                choices.clone_from(&trial.choices);
                if errors_in(&trial, deal) < errors_in(&best, deal) {
                    best = trial;
                }
            }
            deal += 1;
        }
        best
    }
}

fn errors_in(outcome: &Outcome, deal: usize) -> usize {
    let deal_of = |span: Span| outcome.deal_ends.iter().filter(|end| end.end <= span.start).count();
    outcome.errors().filter(|finding| deal_of(finding.span) == deal).count()
}

/// The next combination of the deal's choices, the latest changing fastest. False after the last.
fn advance(choices: &mut Vec<Choice>, deal: usize) -> bool {
    let Some(last) = choices.iter().rposition(|choice| choice.deal == deal && choice.pick + 1 < choice.options) else {
        return false;
    };
    choices.truncate(last + 1);
    choices[last].pick += 1;
    true
}
