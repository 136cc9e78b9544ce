//! A review that is worked out one task at a time, so that the script can show its progress.

use serde::Serialize;

use crate::page::review::ShownReview;
use crate::play::Live;
use crate::report::Report;
use crate::review::{Outcome, Plan, ReviewOptions};

pub(super) struct Reviewing {
    report: Report,
    plan: Plan,
    outcomes: Vec<Outcome>,
}

#[derive(Serialize)]
pub(super) struct ReviewProgress {
    done: usize,
    tasks: usize,
    /// It comes with the last task.
    review: Option<ShownReview>,
}

impl Reviewing {
    pub fn new(game: &Live) -> Reviewing {
        let report = game.report().clone();
        let plan = Plan::new(&report, &ReviewOptions::default());
        Reviewing {
            report,
            plan,
            outcomes: Vec::new(),
        }
    }

    pub fn go_on(&mut self) -> ReviewProgress {
        let tasks = self.plan.len();
        if self.outcomes.len() < tasks {
            self.outcomes.push(self.plan.run(self.outcomes.len()));
        }
        let done = self.outcomes.len();
        let finish = || ShownReview::new(&self.report, &self.plan.finish(self.outcomes.drain(..)));
        ReviewProgress {
            done,
            tasks,
            review: (done == tasks).then(finish),
        }
    }
}
