use clap::Args;

use super::convert::{Format, write_record};
use crate::SetupError;
use crate::cli::failure::{Failure, Status};
use crate::cli::running::workers::map_in_order;
use crate::cli::session::Session;
use crate::cli::writing::overwrite::Destination;
use crate::game::{GameKind, GameRules, RuleItem};
use crate::input::records_in;
use crate::notation::game_named;
use crate::play::{is_simulated, simulate};
use crate::referee::Steps;
use crate::report::Report;

/// How many games a worker generates at a time.
const BATCH: u64 = 16;

#[derive(Args)]
pub(crate) struct Simulate {
    /// casino or banting
    #[arg(value_parser = |name: &str| game_named(&name.to_lowercase()).ok_or("the games are casino and banting"))]
    game: GameKind,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 1)]
    games: u32,
    /// The same seed gives the same games on every platform
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// How many players [default: 2 for casino, 4 for pairs and for banting]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// What to write [default: as the output file's name ends, else kartu]
    #[arg(long, visible_alias = "to")]
    format: Option<Format>,
    #[command(flatten)]
    destination: Destination,
}

impl Simulate {
    pub fn run(self, session: &Session) -> Result<Status, Failure> {
        let format = self
            .format
            .or(Format::of_file(self.destination.output.as_deref()))
            .unwrap_or(Format::Kartu);
        let refused = |error: SetupError| Failure::Call(error.to_string());
        // Parse the rules for this game only, so that a setting of the other game is an error.
        let rules: Vec<RuleItem> =
            SetupError::read_rules(&session.rules_text, &[self.game], session.language)
                .map_err(refused)?
                .into_iter()
                .map(|it| it.1)
                .collect();
        let usual = match GameRules::new(self.game, rules.iter().copied()) {
            rules @ GameRules::Casino(_) => *rules.seats().start(),
            GameRules::Banting(_) => 4,
        };
        let players = self.players.map_or(usual, usize::from);
        let plain = Session {
            rules: [].into(),
            ..session.clone()
        };
        let Simulate {
            game: kind, seed, ..
        } = self;
        let game = move |number| {
            let text = simulate(kind, players, &rules, seed, number, plain.language)?;
            let mut out = Vec::new();
            if format == Format::Kartu {
                format.frame().push_text(&text, &mut out);
                return Ok(out);
            }
            for record in records_in(text.as_bytes(), "") {
                write_record(
                    &Report::new(record, plain.options(Steps::None)),
                    &plain,
                    format,
                    false,
                    false,
                    &mut out,
                );
            }
            Ok(out)
        };
        let (mut output, old) = self.destination.open(format.frame())?;
        if let Some(old) =
            old.filter(|old| self.games == 0 || !old.all(|record| is_simulated(&record)))
        {
            return Err(old.refusal(session.language));
        }
        let games = u64::from(self.games);
        let batch_from = move |first: u64| -> Result<Vec<Vec<u8>>, SetupError> {
            (first..games.min(first + BATCH)).map(&game).collect()
        };
        let cores = session.cores(games > BATCH);
        for batch in map_in_order((0..games).step_by(BATCH as usize), cores, batch_from) {
            output.write(&batch.map_err(refused)?.concat())?;
            if output.is_closed {
                break;
            }
        }
        output.finish().map(|_| Status::Fine)
    }
}
