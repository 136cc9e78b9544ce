//! Made-up games, for `wasit simulate`.

use super::casual::{Casual, needs_a_run};
use super::{Agent, Game, PlayerView};
use crate::SetupError;
use crate::game::{Dice, GameKind, GameRules, Move, RuleItem};
use crate::record::{self, Header, Language};

pub(crate) const NAMES: [&str; 5] = ["Ani", "Budi", "Citra", "Dewi", "Eko"];
/// How many rounds a game with no target lasts.
const ROUNDS: usize = 4;
/// Under rules where totals tend to fall, the game might never reach its target. So a round that
/// lowers the highest total is dealt again, up to this many times in a row.
const MOST_REDEALS: usize = 20;
const TITLE: &str = "Made-up game";

/// Whether a [`Simulation`] made it and nobody has added notes, so that it can be made again.
pub(crate) fn is_simulated(record: &record::Record) -> bool {
    let has_notes =
        record.entries().any(|entry| entry.says.remark().is_some()) || !record.flaws.is_empty();
    !has_notes
        && record
            .title()
            .is_some_and(|title| title.starts_with(TITLE) && title.contains(" of seed "))
}

/// Chooses the move of whoever is to move, or says why it cannot.
pub(crate) type Chooser<'a> = &'a mut dyn FnMut(&PlayerView<'_>) -> Result<Move, SetupError>;

/// A series of made-up games.
#[derive(Clone)]
pub(crate) struct Simulation {
    pub game: GameKind,
    pub players: usize,
    pub rules: Vec<RuleItem>,
    pub seed: u64,
    pub language: Language,
}

pub(crate) struct Simulated {
    pub record: String,
    /// The winner, and any partner.
    pub winners: Vec<usize>,
    /// Each round's points, by seat.
    pub rounds: Vec<Vec<i64>>,
}

impl Simulation {
    /// Plays the `number`th game. Its deals do not depend on who chooses the moves.
    pub fn play(&self, number: u64, chooser: Option<Chooser<'_>>) -> Result<Simulated, SetupError> {
        let seed = self.seed;
        let names: Vec<&str> = NAMES.into_iter().cycle().take(self.players).collect();
        let mut played = Game::new(
            self.game,
            &names,
            self.rules.clone(),
            Dice::new(seed, 2 * number),
            self.language,
        )?;
        played.writer.header(Header::Title(format!(
            "{TITLE} {} of seed {seed}",
            number + 1
        )));
        let mut casual = Casual::new(Dice::new(seed, 2 * number + 1));
        let mut casually = |view: &PlayerView<'_>| Ok(casual.choose(view));
        let choose: Chooser<'_> = match chooser {
            Some(chooser) => chooser,
            None => &mut casually,
        };
        let in_force = played.rules().settings.clone();
        let has_target = in_force.target().is_some();
        let tends_to_sink =
            has_target && matches!(&in_force, GameRules::Banting(it) if needs_a_run(it));
        let mut rounds = Vec::new();
        let mut redeals = 0;
        while has_target || rounds.len() < ROUNDS {
            let before = (tends_to_sink && redeals < MOST_REDEALS).then(|| played.clone());
            if !played.deal() {
                break;
            }
            while let Some(view) = played.view() {
                played
                    .apply(choose(&view)?)
                    .map_err(|refused| SetupError(refused.to_string()))?;
            }
            if let Some(before) =
                before.filter(|it| it.totals().iter().max() > played.totals().iter().max())
            {
                played.go_back_to(before);
                redeals += 1;
            } else {
                rounds.extend(played.score().map(<[i64]>::to_vec));
                redeals = 0;
            }
        }
        let winner = played.winner();
        if let (Some(winner), None) = (winner, played.scoreboard.end()) {
            played.writer.winner(winner);
        }
        let partner = winner.and_then(|it| in_force.partner_of(it));
        Ok(Simulated {
            record: played.writer.text,
            winners: winner.into_iter().chain(partner).collect(),
            rounds,
        })
    }
}
