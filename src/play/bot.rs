//! Made-up games, by players who choose well enough to close, call and overtake.

use super::banting::BantingRound;
use super::dice::Chance;
use super::game::Dealt;
use super::{Game, Move};
use crate::SetupError;
use crate::banting::settings::RunToScore;
use crate::banting::{Clause, Holding, Melder, Rules};
use crate::cards::{Card, CardSet};
use crate::record::{self, Claim, GameKind, GameRules, Header, Language, RuleItem};
use crate::rules::Seat;

const NAMES: [&str; 5] = ["Ani", "Budi", "Citra", "Dewi", "Eko"];
/// How many rounds a game with no target lasts.
const ROUNDS: usize = 4;
/// Casino plays that a player weighs; a large table has millions.
const WEIGHED: usize = 24;
/// A deeper take leaves too many loose cards to be worth it, unless it closes.
const DEEPEST_TAKE: usize = 4;
/// More than the whole pack has.
const BEYOND_ALL_PROSPECTS: usize = 2000;
/// Where totals tend to sink, a round that lowers the highest is dealt anew, or no game would end.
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
        Chance::new(seed, 2 * number),
        language,
    )?;
    played.scribe.header(Header::Title(format!(
        "{TITLE} {} of seed {seed}",
        number + 1
    )));
    let mut dice = Chance::new(seed, 2 * number + 1);
    let in_force = GameRules::new(game, rules.iter().copied());
    let has_target = in_force.target().is_some();
    let tends_to_sink =
        has_target && matches!(&in_force, GameRules::Banting(it) if needs_a_run(it));
    let (mut rounds, mut redeals) = (0, 0);
    while has_target || rounds < ROUNDS {
        let before = (tends_to_sink && redeals < MOST_REDEALS).then(|| played.clone());
        if !played.deal() {
            break;
        }
        play_round(&mut played, &mut dice)?;
        if let Some(before) =
            before.filter(|it| it.totals().iter().max() > played.totals().iter().max())
        {
            played.go_back_to(before);
            redeals += 1;
        } else {
            (rounds, redeals) = (rounds + 1, 0);
        }
    }
    if let (Some(winner), None) = (played.winner(), played.end) {
        played.scribe.claim(Claim::Winner(winner));
    }
    Ok(played.scribe.text)
}

fn play_round(game: &mut Game, dice: &mut Chance) -> Result<(), SetupError> {
    while let Some(choice) = choose(game, dice) {
        game.apply(choice)
            .map_err(|refused| SetupError(refused.to_string()))?;
    }
    Ok(())
}

/// Whether nothing scores without a run. Most hands then lose points.
fn needs_a_run(rules: &Rules) -> bool {
    rules.run_to_score == RunToScore::Everyone
}

fn choose(game: &Game, dice: &mut Chance) -> Option<Move> {
    let seat = game.to_move()?;
    match game.round.as_ref()? {
        Dealt::Banting(round) => {
            Move::of_clause(&round.state, seat, choose_clause(round, seat, dice)?)
        }
        Dealt::Casino(round) => {
            let moves = game.legal_moves(WEIGHED);
            let may_trail_freely = moves.iter().any(|made| matches!(made, Move::Take(..)));
            let appeal = |made: &Move| match *made {
                Move::Clear(_) => round.state.table().len(),
                Move::Take(_, cards) => 1 + cards.len(),
                Move::Pair(..) | Move::Build(..) => 2,
                _ => 2 * usize::from(may_trail_freely),
            };
            let rated: Vec<_> = moves
                .into_iter()
                .map(|made| (2 * appeal(&made) + dice.below(5), made))
                .collect();
            rated
                .into_iter()
                .max_by_key(|rated| rated.0)
                .map(|rated| rated.1)
        }
    }
}

fn choose_clause(round: &BantingRound, seat: Seat, dice: &mut Chance) -> Option<Clause> {
    let state = &round.state;
    let is_close = |clause: &Clause| matches!(clause, Clause::Close(_));
    if !state.is_in_turn() {
        let lets_close = |&take: &Clause| {
            let mut after = state.clone();
            after.apply(seat, take);
            after.endings(seat).any(|ending| is_close(&ending))
        };
        let takes = || {
            state
                .row
                .iter()
                .rev()
                .map(|&card| Clause::Take(card))
                .filter(|&take| state.allows(seat, take))
        };
        let worthwhile = || {
            let take = takes()
                .take(DEEPEST_TAKE)
                .find(|&take| state.leads_on(seat, take))?;
            (dice.below(4) > 0).then_some(take)
        };
        return takes()
            .take(2 * DEEPEST_TAKE)
            .find(lets_close)
            .or_else(worthwhile)
            .or(Some(Clause::Draw(None)));
    }
    let endings: Vec<Clause> = state.endings(seat).collect();
    if let Some(&close) = endings.iter().find(|ending| is_close(ending)) {
        return Some(close);
    }
    let holding = state.holding(seat);
    let best = state.melder.best_arrangement(holding);
    let mut melds = best
        .melds
        .iter()
        .filter(|meld| meld.cards.meets(holding.hand.known))
        .map(|meld| meld.cards);
    if let Some(take) = state.unmelded_take() {
        let mut melds = melds
            .chain(state.melder.possible_melds(holding))
            .filter(|meld| meld.contains(take.card))
            .map(Clause::Meld);
        return melds.find(|&meld| state.leads_on(seat, meld));
    }
    if let Some(meld) = melds
        .next()
        .map(Clause::Meld)
        .filter(|&meld| dice.below(3) == 0 && state.leads_on(seat, meld))
    {
        return Some(meld);
    }
    let use_of = |card: Card| {
        let partners = (state.melder.beside(card.into()) | CardSet::of_rank(card.rank()))
            & (best.loose - card);
        partners.len()
            + 4 * usize::from(!best.loose.contains(card))
            + 16 * usize::from(state.melder.jokers.contains(card))
    };
    let rated = endings.into_iter().map(|ending| match ending {
        Clause::Discard(card) if needs_a_run(state.rules()) => {
            let kept = prospects(&state.melder, &holding.without(card));
            let is_joker = state.melder.jokers.contains(card);
            (
                BEYOND_ALL_PROSPECTS * (1 + usize::from(is_joker)) - kept,
                ending,
            )
        }
        Clause::Discard(card) => (4 * use_of(card) + dice.below(4), ending),
        _ => (0, ending),
    });
    rated.min_by_key(|rated| rated.0).map(|rated| rated.1)
}

/// How near a hand is to a close, for a player who needs a run before anything else.
fn prospects(melder: &Melder, holding: &Holding) -> usize {
    let best = melder.best_arrangement(holding);
    let (melded, plain) = (holding.cards() - best.loose, best.loose - melder.jokers);
    let (beside, near) = (plain & melder.beside(plain), plain & melder.near(plain, 2));
    let has_a_twin = |card: &Card| (plain & CardSet::of_rank(card.rank())).len() > 1;
    let worth_of_a_twin = if melded.is_empty() { 1 } else { 4 };
    20 * melded.len()
        + 4 * beside.len()
        + 3 * near.len()
        + worth_of_a_twin * plain.iter().filter(has_a_twin).count()
}
