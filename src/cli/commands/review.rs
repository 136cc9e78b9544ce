use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::cli::failure::{Failure, Status};
use crate::cli::running::paths::Paths;
use crate::cli::running::pipeline::{Job, Results};
use crate::cli::running::reviewing::Sampling;
use crate::cli::session::Session;
use crate::cli::terminal::tell;
use crate::cli::writing::output::{Format, Output};
use crate::notation::{Roster, tidy};
use crate::referee::Steps;
use crate::report::text::{alternatives, safe};
use crate::report::{Report, say};
use crate::review::ReviewJson;
use crate::strategy::Grade;

/// How many moves of a game a person is shown, unless they give `--min`.
const COSTLIEST: usize = 5;

#[derive(Args)]
pub(crate) struct Review {
    #[command(flatten)]
    paths: Paths,
    /// Review only this player, and only their games. It may repeat
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Show every move of this grade or worse [default: the five costliest flagged ones; in JSON, all]
    #[arg(long, value_name = "GRADE", value_parser = grade_parser())]
    min: Option<Grade>,
    #[command(flatten)]
    sampling: Sampling,
    /// How to write the review
    #[arg(long, default_value = "human")]
    format: Format,
}

fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    let named = |name: String| {
        Grade::ALL
            .into_iter()
            .find(|it| it.name() == name)
            .unwrap_or(Grade::Best)
    };
    PossibleValuesParser::new(Grade::ALL.map(Grade::name)).map(named)
}

impl Review {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        // One game's moves are shared among the cores, so the reports are only gathered here.
        let each = |session: &Session, report: &Report, results: &mut Results<Vec<Report>>| {
            results.remark_on(report, session);
            results.gathered.push(report.clone());
        };
        let mut output = Output::standard(self.format.frame());
        let mut has_found_a_player = false;
        let job = Job::new(session, Steps::All, each).answering_lines(self.format == Format::Jsonl);
        let tally = job.run_while(self.paths.files(session)?, |results, _| {
            for report in &results.gathered {
                let roster = Roster::new(report.players().to_vec());
                let players: Vec<usize> = self
                    .player
                    .iter()
                    .filter_map(|it| roster.exactly(&tidy(it)))
                    .collect();
                if (self.player.is_empty() || !players.is_empty()) && !output.is_closed {
                    has_found_a_player = true;
                    output.write(&self.written(report, players, session))?;
                }
            }
            Ok(!output.is_closed)
        })?;
        output.finish()?;
        if self.player.is_empty() || has_found_a_player {
            return Ok(tally.status(session));
        }
        let l = session.language;
        let names = alternatives(l, self.player.iter().map(|it| safe(it)));
        tell(&say!(
            l,
            "no player is called {names}\n",
            "tidak ada pemain bernama {names}\n"
        ));
        Ok(tally.status_if(true))
    }

    fn written(&self, report: &Report, players: Vec<usize>, session: &Session) -> Vec<u8> {
        let review = self.sampling.review(report, players, session);
        let (frame, mut out) = (self.format.frame(), Vec::new());
        if self.format != Format::Human {
            frame.push_json(
                &ReviewJson::new(report, &review, self.min.unwrap_or(Grade::Best)),
                &mut out,
            );
        } else if report.record.game.is_some() {
            let (least, limit) = self
                .min
                .map_or((Grade::Inaccuracy, COSTLIEST), |it| (it, usize::MAX));
            let mut text = String::new();
            review.write(report, least, limit, session.out_style, &mut text);
            frame.push_text(&text, &mut out);
        }
        out
    }
}
