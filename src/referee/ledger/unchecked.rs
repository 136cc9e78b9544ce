//! The advice on what a round leaves unchecked.

use crate::record::Round;
use crate::referee::replay::outcome::{Ending, Established, Shown};
use crate::referee::{Finding, Problem, Trust};
use crate::rules::Seat;

#[derive(Clone, Default)]
pub(crate) struct Unchecked {
    /// The index of the finding that covers all showdowns and score sheets, which share one advice.
    trust_advice: Option<usize>,
}

impl Unchecked {
    /// Adds a `record::unverified` advice for whatever in the round could not be checked.
    pub fn advise(
        &mut self,
        seats: usize,
        round: &Round,
        ending: Ending,
        has_score: bool,
        established: &mut Established,
        findings: &mut Vec<Finding>,
    ) {
        let trust = match ending {
            Ending::Showdown => Some(Trust::Showdown),
            Ending::Gap => Some(Trust::Gap),
            Ending::Open if has_score && round.events.iter().any(|event| event.says.is_move()) => {
                Some(Trust::Stopped)
            }
            Ending::Open if has_score => Some(Trust::ScoreSheet),
            _ => None,
        };
        let is_hidden = |&seat: &Seat| {
            let scores = &established.scores;
            ending == Ending::Played
                && scores.shown[seat] == Shown::Nothing
                && !scores.is_too_large[seat]
        };
        let hidden_hands: Vec<Seat> = (0..seats).filter(is_hidden).collect();
        if trust.is_none() && hidden_hands.is_empty() && established.open_checks.is_empty() {
            return;
        }
        if matches!(trust, Some(Trust::Showdown | Trust::ScoreSheet)) {
            if let Some(Problem::Unverified { rounds, .. }) =
                self.trust_advice.map(|at| &mut findings[at].problem)
            {
                *rounds += 1;
                return;
            }
            self.trust_advice = Some(findings.len());
        }
        let checks = std::mem::take(&mut established.open_checks);
        findings.push(Finding::new(
            Problem::Unverified {
                checks,
                hidden_hands,
                trust,
                rounds: 1,
            },
            round.opener.span,
        ));
    }
}
