use std::time::Duration;

use clap::Args;

use super::convert::{Format, write_record};
use crate::SetupError;
use crate::cli::arena::{Entrant, Results, Seats};
use crate::cli::failure::{Failure, Status};
use crate::cli::running::progress::Progress;
use crate::cli::running::workers::map_in_order;
use crate::cli::session::Session;
use crate::cli::terminal::tell;
use crate::cli::writing::overwrite::Destination;
use crate::game::{GameKind, GameRules, RuleItem};
use crate::input::records_in;
use crate::notation::game_named;
use crate::play::{NAMES, Simulated, Simulation, is_simulated};
use crate::record::Language;
use crate::referee::Steps;
use crate::report::{Report, say};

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
    /// Who plays each seat: random, greedy, counter, best, or a program with its arguments. The last fills the other seats
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    bots: Vec<String>,
    /// How long a program may take for a move
    #[arg(long, value_name = "SECONDS", default_value_t = 10, requires = "bots", value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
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
        let l = session.language;
        let simulation = Simulation {
            game: self.game,
            players: self.players.map_or(usual.max(self.bots.len()), usize::from),
            rules,
            seed: self.seed,
            language: l,
        };
        let entrants = self.entrants(simulation.players, l)?;
        let (mut output, old) = self.destination.open(format.frame())?;
        if let Some(old) =
            old.filter(|old| self.games == 0 || !old.all(|record| is_simulated(&record)))
        {
            return Err(old.refusal(l));
        }
        let plain = Session {
            rules: [].into(),
            ..session.clone()
        };
        let written = move |game: Result<Simulated, SetupError>| {
            game.map(|it| (write_as(format, &it.record, &plain), it))
        };
        let games = u64::from(self.games);
        let patience = Duration::from_secs(self.timeout);
        let (own, seated) = (simulation.clone(), entrants.clone());
        let played: Box<dyn Iterator<Item = _>> =
            if entrants.iter().any(|it| matches!(it, Entrant::Outside(_))) {
                // One process plays all of a seat's games in their order, so that it can learn from them.
                let mut seats = Seats::new(&simulation, &entrants, patience).map_err(refused)?;
                Box::new((0..games).map(move |number| written(seats.play(number))))
            } else {
                let batch = if entrants.is_empty() { BATCH } else { 1 };
                let play = move |number| match seated.is_empty() {
                    true => own.play(number, None),
                    false => Seats::new(&own, &seated, patience)?.play(number),
                };
                let batch_from = move |first: u64| {
                    Vec::from_iter((first..games.min(first + batch)).map(|it| written(play(it))))
                };
                let firsts = (0..games).step_by(batch as usize);
                Box::new(map_in_order(firsts, session.cores(games > batch), batch_from).flatten())
            };
        let mut progress = Progress::of_tasks(games);
        let mut results = Results::default();
        for game in played {
            let (text, game) = game.map_err(refused)?;
            results.add(&game);
            progress.one_more(output.is_terminal(), || output.write(&text))?;
            if output.is_closed {
                break;
            }
        }
        drop(progress);
        output.finish()?;
        tell(&results.summary(&entrants, l));
        Ok(Status::Fine)
    }

    /// One for each seat, or none without `--bots`.
    fn entrants(&self, players: usize, l: Language) -> Result<Vec<Entrant>, Failure> {
        let named = self.bots.len();
        if named > players {
            return Err(Failure::Call(say!(
                l,
                "--bots names {named} players, and --players only {players}",
                "--bots menyebut {named} pemain, tetapi --players hanya {players}"
            )));
        }
        let names = self.bots.iter().chain(self.bots.last().into_iter().cycle());
        Ok(names
            .take(players.min(NAMES.len()))
            .map(|it| Entrant::named(it))
            .collect())
    }
}

fn write_as(format: Format, text: &str, session: &Session) -> Vec<u8> {
    let mut out = Vec::new();
    if format == Format::Kartu {
        format.frame().push_text(text, &mut out);
        return out;
    }
    for record in records_in(text.as_bytes(), "") {
        let report = Report::new(record, session.options(Steps::None));
        write_record(&report, session, format, false, false, &mut out);
    }
    out
}
