//! Random tables: a game, a number of players and a mix of settings.

use std::sync::LazyLock;

use crate::common::{Dice, simulated, soak};

const CASINO: &[&[&str]] = &[
    &["high_values=hand", "high_values=never"],
    &["five_spades=plain"],
    &["groups=one"],
    &["sum_builds=yes"],
    &["build_on=many"],
    &["piles=one", "piles=many"],
    &["trail=free", "trail=always"],
    &["final_sweep=no"],
    &["cards_points=3"],
    &["spades_points=2"],
    &["sweep_points=0"],
    &["last_points=0"],
];

const BANTING: &[&[&str]] = &[
    &["runs=through"],
    &["aces=low", "aces=high", "aces=either"],
    &["reach=1", "reach=3"],
    &["three_aces=fourth_ace"],
    &["joker_discard=illegal", "joker_discard=ends_round"],
    &["ceki=optional"],
    &["closing_card=taken"],
    &["loose=free"],
    &["run_to_score=yes"],
    &["values=5/10/15"],
    &["closing=1/2/3/4"],
    &["top=30/20/10"],
    &["penalty=10"],
    &["knockout=off"],
    &["knockout_from=20", "knockout_from=-100"],
    &["target=60"],
];

/// Two games at each of some random tables. Making them up is slow, so the tests share them.
pub static EVENINGS: LazyLock<Vec<(Table, Vec<String>)>> = LazyLock::new(|| {
    let mut dice = Dice::new(1);
    let evening = |_| {
        let table = Table::random(&mut dice);
        let games = table.games(2, &mut dice);
        (table, games)
    };
    (0..40 * soak()).map(evening).collect()
});

pub fn every_game() -> impl Iterator<Item = &'static String> {
    EVENINGS.iter().flat_map(|(_, games)| games)
}

/// One game from each of so many of the tables, from a random one on.
pub fn some_games(count: usize, dice: &mut Dice) -> Vec<String> {
    let tables = EVENINGS.iter().cycle().skip(dice.below(EVENINGS.len()));
    tables
        .take(count)
        .map(|(_, games)| games[0].clone())
        .collect()
}

pub struct Table {
    pub game: &'static str,
    pub players: usize,
    pub rules: String,
}

impl Table {
    pub fn random(dice: &mut Dice) -> Table {
        let (game, settings, most, always) = dice.pick(&[
            ("casino", CASINO, 4, "target=8"),
            ("banting", BANTING, 5, "seats=any"),
        ]);
        let mut rules = always.to_owned();
        for values in settings {
            if dice.below(3) == 0 {
                rules.extend([" ", dice.pick(values)]);
            }
        }
        Table {
            game,
            players: 2 + dice.below(most - 1),
            rules,
        }
    }

    pub fn games(&self, count: usize, dice: &mut Dice) -> Vec<String> {
        simulated(
            self.game,
            count,
            self.players,
            &self.rules,
            dice.below(1000),
        )
    }
}
