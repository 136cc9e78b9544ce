//! Who sits in each seat of the arena, and asking them for a move.

use std::time::Duration;

use super::program::{NoAnswer, Program};
use super::question::Question;
use crate::SetupError;
use crate::game::Move;
use crate::play::{Agent, Bot, Level, NAMES, PlayerView, Simulated, Simulation};
use crate::report::say;
use crate::report::text::{listed, safe};

/// In characters: how much of a wrong answer is quoted.
const QUOTED: usize = 200;

/// A word of `--bots`.
#[derive(Clone)]
pub(crate) enum Entrant {
    BuiltIn(Level),
    /// A command line.
    Outside(String),
}

impl Entrant {
    pub fn named(name: &str) -> Entrant {
        let name = name.trim();
        let level = Level::ALL
            .into_iter()
            .find(|it| it.name().eq_ignore_ascii_case(name));
        level.map_or_else(|| Entrant::Outside(name.to_owned()), Entrant::BuiltIn)
    }

    pub fn name(&self) -> &str {
        match self {
            Entrant::BuiltIn(level) => level.name(),
            Entrant::Outside(command) => command,
        }
    }
}

enum Seat {
    BuiltIn(Level),
    Outside(String, Program),
}

/// The players of a series of games. An outside program runs for as long as this lives.
pub(crate) struct Seats<'a> {
    simulation: &'a Simulation,
    patience: Duration,
    seats: Vec<Seat>,
}

impl<'a> Seats<'a> {
    pub fn new(
        simulation: &'a Simulation,
        entrants: &[Entrant],
        patience: Duration,
    ) -> Result<Seats<'a>, SetupError> {
        let l = simulation.language;
        let seat = |entrant: &Entrant| match entrant {
            Entrant::BuiltIn(level) => Ok(Seat::BuiltIn(*level)),
            Entrant::Outside(command) => {
                let program = Program::start(&shlex::split(command).unwrap_or_default()).map_err(|error| {
                    let (command, levels) = (safe(command), listed(l, Level::ALL.map(Level::name)));
                    SetupError(say!(
                        l,
                        "--bots: `{command}` cannot be started: {error}; the built-in bots are {levels}",
                        "--bots: `{command}` tidak bisa dijalankan: {error}; bot bawaan adalah {levels}"
                    ))
                })?;
                Ok(Seat::Outside(command.clone(), program))
            }
        };
        let seats = entrants.iter().map(seat).collect::<Result<_, _>>()?;
        Ok(Seats {
            simulation,
            patience,
            seats,
        })
    }

    pub fn play(&mut self, number: u64) -> Result<Simulated, SetupError> {
        let simulation = self.simulation;
        let names: Vec<String> = NAMES
            .iter()
            .take(self.seats.len())
            .map(|&it| it.to_owned())
            .collect();
        // `best` has the seed of a review, which then agrees with it.
        let seed_of = |level, seat: usize| match level {
            Level::Random => {
                simulation.seed.rotate_left(32) ^ (number * NAMES.len() as u64 + seat as u64)
            }
            _ => 0,
        };
        let mut bots: Vec<Option<Bot>> = vec![None; names.len()];
        let mut choose = |view: &PlayerView<'_>| match &mut self.seats[view.seat()] {
            &mut Seat::BuiltIn(level) => {
                let bot = bots[view.seat()]
                    .get_or_insert_with(|| Bot::new(level, seed_of(level, view.seat())));
                Ok(bot.choose(view))
            }
            Seat::Outside(command, program) => {
                let question = Question::new(view, simulation.game.name(), &names);
                ask(program, &question, self.patience, simulation).map_err(|fault| {
                    let (command, name, game) = (safe(command), &names[view.seat()], number + 1);
                    SetupError(say!(
                        simulation.language,
                        "`{command}`, as {name} in game {game}, {fault}",
                        "`{command}`, sebagai {name} di permainan {game}, {fault}"
                    ))
                })
            }
        };
        simulation.play(number, Some(&mut choose))
    }
}

/// The program's move, or what it did instead.
fn ask(
    program: &mut Program,
    question: &Question,
    patience: Duration,
    simulation: &Simulation,
) -> Result<Move, String> {
    let l = simulation.language;
    let seconds = patience.as_secs();
    let answer = program.ask(&question.line, patience).map_err(|fault| match fault {
        NoAnswer::Silent => say!(
            l,
            "gave no answer in {seconds} s; it must write a line and flush it, and --timeout gives it longer",
            "tidak menjawab dalam {seconds} detik; ia harus menulis satu baris lalu flush, dan --timeout memberinya waktu lebih lama"
        ),
        NoAnswer::Ended => say!(l, "ended without an answer", "berhenti tanpa menjawab"),
    })?;
    question.move_meant_by(&answer).ok_or_else(|| {
        let quoted: String = answer.trim().chars().take(QUOTED).collect();
        let (quoted, asked) = (safe(&quoted), &question.line);
        say!(
            l,
            "answered `{quoted}`, which is not one of the legal `moves`, nor the index of one. It was asked: {asked}",
            "menjawab `{quoted}`, yang bukan salah satu langkah sah di `moves`, dan bukan nomor urutnya. Pertanyaannya: {asked}"
        )
    })
}
