//! Made-up games, for `wasit simulate`.

use super::bot::{Bot, needs_a_run};
use super::{Agent, Game};
use crate::SetupError;
use crate::game::{Dice, GameKind, GameRules, RuleItem};
use crate::record::{self, Header, Language};

const NAMES: [&str; 5] = ["Ani", "Budi", "Citra", "Dewi", "Eko"];
/// How many rounds a game with no target lasts.
const ROUNDS: usize = 4;
/// Under rules where totals tend to fall, the game might never reach its target. So a round that
/// lowers the highest total is dealt again, up to this many times in a row.
const MOST_REDEALS: usize = 20;
const TITLE: &str = "Made-up game";

/// Whether [`simulate`] made it and nobody has added notes, so that it can be made again.
pub(crate) fn is_simulated(record: &record::Record) -> bool {
    let has_notes =
        record.entries().any(|entry| entry.says.remark().is_some()) || !record.flaws.is_empty();
    !has_notes
        && record
            .title()
            .is_some_and(|title| title.starts_with(TITLE) && title.contains(" of seed "))
}

/// The record of the `number`th game of a seed.
pub(crate) fn simulate(
    game: GameKind,
    players: usize,
    rules: &[RuleItem],
    seed: u64,
    number: u64,
    language: Language,
) -> Result<String, SetupError> {
    let names: Vec<&str> = NAMES.into_iter().cycle().take(players).collect();
    let mut played = Game::new(
        game,
        &names,
        rules.to_vec(),
        Dice::new(seed, 2 * number),
        language,
    )?;
    played.writer.header(Header::Title(format!(
        "{TITLE} {} of seed {seed}",
        number + 1
    )));
    let mut bot = Bot::new(Dice::new(seed, 2 * number + 1));
    let in_force = &played.rules().settings;
    let has_target = in_force.target().is_some();
    let tends_to_sink = has_target && matches!(in_force, GameRules::Banting(it) if needs_a_run(it));
    let mut rounds = 0;
    let mut redeals = 0;
    while has_target || rounds < ROUNDS {
        let before = (tends_to_sink && redeals < MOST_REDEALS).then(|| played.clone());
        if !played.deal() {
            break;
        }
        play_round(&mut played, &mut bot)?;
        if let Some(before) =
            before.filter(|it| it.totals().iter().max() > played.totals().iter().max())
        {
            played.go_back_to(before);
            redeals += 1;
        } else {
            rounds += 1;
            redeals = 0;
        }
    }
    if let (Some(winner), None) = (played.winner(), played.scoreboard.end()) {
        played.writer.winner(winner);
    }
    Ok(played.writer.text)
}

fn play_round(game: &mut Game, agent: &mut impl Agent) -> Result<(), SetupError> {
    while let Some(view) = game.view() {
        game.apply(agent.choose(&view))
            .map_err(|refused| SetupError(refused.to_string()))?;
    }
    Ok(())
}
