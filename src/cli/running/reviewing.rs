//! Running a review on all cores.

use std::sync::Arc;

use clap::Args;

use super::progress::Progress;
use super::workers::map_in_order;
use crate::cli::session::Session;
use crate::report::Report;
use crate::review::{Plan, Review, ReviewOptions};
use crate::strategy::Judge;

/// The flags of every command that asks the judge.
#[derive(Args, Clone, Copy)]
pub(crate) struct Sampling {
    /// How much to search, from 1 to 1000; the time is in proportion
    #[arg(long, value_name = "N", default_value_t = Judge::USUAL_EFFORT, value_parser = clap::value_parser!(u32).range(1..=1000))]
    effort: u32,
    /// Other samples of the hidden cards, to see how much a verdict rests on them
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
}

impl Sampling {
    pub fn judge(self) -> Judge {
        Judge {
            effort: self.effort,
            seed: self.seed,
        }
    }

    /// Reviews these players, or everyone if there are none.
    pub fn review(self, report: &Report, players: Vec<usize>, session: &Session) -> Review {
        let Sampling { effort, seed } = self;
        let plan = Arc::new(Plan::new(
            report,
            &ReviewOptions {
                effort,
                seed,
                players,
            },
        ));
        let (tasks, shared) = (plan.len(), Arc::clone(&plan));
        let mut progress = Progress::of_tasks(tasks as u64);
        let outcomes = map_in_order(0..tasks, session.cores(tasks > 1), move |task| {
            shared.run(task)
        });
        plan.finish(outcomes.map(|outcome| progress.one_more(false, || outcome)))
    }
}
