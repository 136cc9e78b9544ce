//! Random tables: a game, a number of players and a mix of settings.

use std::sync::LazyLock;

use crate::common::{Dice, simulated, soak};

const CASINO: &[&[&str]] = &[
    &["teams=pairs"],
    &["refill=draw"],
    &[
        "high_values=hand",
        "high_values=never",
        "high_values=forced",
    ],
    &["high_cards=aces"],
    &["faces=match_one", "faces=match_all"],
    &["five_spades=plain", "five_spades=optional"],
    &["groups=one"],
    &["sum_builds=yes"],
    &["must_match=yes"],
    &["build_on=many"],
    &["raise=hand_card"],
    &["piles=one", "piles=many", "piles=none"],
    &["trail=free", "trail=always"],
    &["final_sweep=no", "final_sweep=not_last_deal"],
    &["sweeps=cancel"],
    &["sweeps_until=3"],
    &["cards_points=3"],
    &["spades_points=2"],
    &["sweep_points=0"],
    &["last_points=0"],
    &["each_spade=yes"],
    &["ties=carry"],
    &["finish=spades", "finish=count_out", "finish=at_once"],
];

const BANTING: &[&[&str]] = &[
    &["jokers=rank", "jokers=none"],
    &["hand=5", "hand=6", "hand=9"],
    &["extend=from_hand", "extend=never"],
    &["gaps=joker", "gaps=take", "gaps=both"],
    &["runs=through"],
    &["aces=low", "aces=high", "aces=either"],
    &["naturals=1"],
    &["reach=1", "reach=3"],
    &[
        "three_aces=fourth_ace",
        "three_aces=base",
        "three_aces=never",
    ],
    &["base=pure_run", "base=none"],
    &["barred=aces", "barred=none"],
    &[
        "joker_discard=illegal",
        "joker_discard=ends_round",
        "joker_discard=locks",
    ],
    &["ceki=optional"],
    &["closing_card=taken"],
    &["loose=free"],
    &["run_to_score=yes", "run_to_score=all"],
    &["values=5/10/15"],
    &["closing=1/2/3/4"],
    &["top=30/20/10"],
    &["top_close=no_take", "top_close=off"],
    &["top_others=zero"],
    &["penalty=10"],
    &["burnt=card", "burnt=40"],
    &["thrown=card", "thrown=0"],
    &["fed=card", "fed=5"],
    &["knockout=off", "knockout=leader"],
    &["knockout_from=20", "knockout_from=-100"],
    &["target=60"],
    &["floor=40"],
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
        let players = match rules.contains("teams=pairs") {
            true => 4,
            false => 2 + dice.below(most - 1),
        };
        Table {
            game,
            players,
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
