//! The settings and presets of Casino.

use crate::rules::{Kind, Preset, Rulebook, Setting, USUAL_TARGETS, Value, settings};

/// Where an ace, 2♠ and 10♦ may take their high value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HighValues {
    Anywhere,
    Hand,
    Never,
}

/// How many piles a player may own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piles {
    OneBuild,
    One,
    Many,
}

/// When a player may trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trail {
    LastResort,
    Free,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub high_values: HighValues,
    pub five_clears: bool,
    pub many_groups: bool,
    pub sum_builds: bool,
    pub many_targets: bool,
    pub piles: Piles,
    pub trail: Trail,
    pub final_sweep: bool,
    pub cards_points: i64,
    pub spades_points: i64,
    pub sweep_points: i64,
    pub last_points: i64,
    pub target: i64,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            high_values: HighValues::Anywhere,
            five_clears: true,
            many_groups: true,
            sum_builds: false,
            many_targets: false,
            piles: Piles::OneBuild,
            trail: Trail::LastResort,
            final_sweep: true,
            cards_points: 1,
            spades_points: 1,
            sweep_points: 1,
            last_points: 1,
            target: 21,
        }
    }
}

settings! { Rules;
    HIGH_VALUES = ("C2", "high_values", Move, high_values:
        "anywhere" => HighValues::Anywhere, "hand" => HighValues::Hand,
        "never" => HighValues::Never);
    FIVE_SPADES = ("C4", "five_spades", Move, five_clears: "clears" => true, "plain" => false);
    GROUPS = ("C5", "groups", Move, many_groups: "many" => true, "one" => false);
    SUM_BUILDS = ("C5", "sum_builds", Move, sum_builds: "no" => false, "yes" => true);
    BUILD_ON = ("C7", "build_on", Move, many_targets: "one" => false, "many" => true);
    PILES = ("C9", "piles", Move, piles:
        "one_build" => Piles::OneBuild, "one" => Piles::One, "many" => Piles::Many);
    TRAIL = ("C11", "trail", Move, trail:
        "last_resort" => Trail::LastResort, "free" => Trail::Free, "always" => Trail::Always);
    FINAL_SWEEP = ("C12", "final_sweep", Points, final_sweep: "yes" => true, "no" => false);
    CARDS_POINTS = ("C14", "cards_points", Points, cards_points:
        from 0, usually ["0", "1", "2", "3"]);
    SPADES_POINTS = ("C14", "spades_points", Points, spades_points: from 0, usually ["0", "1", "2"]);
    SWEEP_POINTS = ("C14", "sweep_points", Points, sweep_points: from 0, usually ["0", "1", "2"]);
    LAST_POINTS = ("C14", "last_points", Points, last_points: from 0, usually ["0", "1", "2"]);
    TARGET = ("C15", "target", End, target: from 1, usually USUAL_TARGETS);
}

impl Rulebook for Rules {
    const SETTINGS: &'static [&'static Setting<Rules>] = ALL;

    const PRESETS: &'static [Preset<Rules>] = &[
        Preset {
            name: "literal",
            changes: &[(GROUPS, Value::Word("one"))],
        },
        Preset {
            name: "danish",
            changes: &[
                (TRAIL, Value::Word("free")),
                (BUILD_ON, Value::Word("many")),
            ],
        },
    ];
}
