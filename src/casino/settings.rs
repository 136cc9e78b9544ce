use crate::rules::{Kind, Rulebook, Setting, Value, setting};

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

impl Rulebook for Rules {
    const SETTINGS: &'static [Setting<Rules>] = &[
        setting!("C2", "high_values", high_values:
            "anywhere" => HighValues::Anywhere, "hand" => HighValues::Hand, "never" => HighValues::Never),
        setting!("C4", "five_spades", five_clears: "clears" => true, "plain" => false),
        setting!("C5", "groups", many_groups: "many" => true, "one" => false),
        setting!("C5", "sum_builds", sum_builds: "no" => false, "yes" => true),
        setting!("C7", "build_on", many_targets: "one" => false, "many" => true),
        setting!("C9", "piles", piles: "one_build" => Piles::OneBuild, "one" => Piles::One, "many" => Piles::Many),
        setting!("C11", "trail", trail: "last_resort" => Trail::LastResort, "free" => Trail::Free, "always" => Trail::Always),
        setting!("C12", "final_sweep", final_sweep: "yes" => true, "no" => false),
        setting!("C14", "cards_points", cards_points: from 0),
        setting!("C14", "spades_points", spades_points: from 0),
        setting!("C14", "sweep_points", sweep_points: from 0),
        setting!("C14", "last_points", last_points: from 0),
        setting!("C15", "target", target: from 1),
    ];

    const PRESETS: &'static [(&'static str, &'static [(&'static str, &'static str)])] =
        &[("literal", &[("groups", "one")]), ("danish", &[("trail", "free"), ("build_on", "many")])];
}
