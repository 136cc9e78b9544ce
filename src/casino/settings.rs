//! The settings and presets of Casino.

use crate::rules::{Kind, Preset, Rulebook, Setting, USUAL_TARGETS, Value, settings};

/// Where an ace, 2♠ and 10♦ may take their high value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HighValues {
    Anywhere,
    Hand,
    Never,
    /// The played card has only its high value, and a table card only its low one.
    Forced,
}

/// What jacks, queens and kings do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Faces {
    Numbers,
    MatchOne,
    MatchAll,
}

/// Whether 5♠ clears the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FiveOfSpades {
    Clears,
    Plain,
    Optional,
}

/// How many piles a player may own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Piles {
    OneBuild,
    One,
    Many,
    None,
}

/// When a player may trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trail {
    LastResort,
    Free,
    Always,
}

/// Which of a round's last plays can be sweeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FinalSweep {
    Yes,
    No,
    NotLastDeal,
}

/// Who wins when a round brings more than one side to the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    Highest,
    Spades,
    CountOut,
    AtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub in_pairs: bool,
    pub draws: bool,
    pub high_values: HighValues,
    pub only_aces_high: bool,
    pub faces: Faces,
    pub five_of_spades: FiveOfSpades,
    pub must_match: bool,
    pub only_hand_raises: bool,
    pub many_groups: bool,
    pub sum_builds: bool,
    pub many_targets: bool,
    pub piles: Piles,
    pub trail: Trail,
    pub final_sweep: FinalSweep,
    pub sweeps_cancel: bool,
    pub sweeps_until: Option<i64>,
    pub ties_carry: bool,
    pub each_spade: bool,
    pub finish: Finish,
    pub cards_points: i64,
    pub spades_points: i64,
    pub sweep_points: i64,
    pub last_points: i64,
    pub target: i64,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            in_pairs: false,
            draws: false,
            high_values: HighValues::Anywhere,
            only_aces_high: false,
            faces: Faces::Numbers,
            five_of_spades: FiveOfSpades::Clears,
            must_match: false,
            only_hand_raises: false,
            many_groups: true,
            sum_builds: false,
            many_targets: false,
            piles: Piles::OneBuild,
            trail: Trail::LastResort,
            final_sweep: FinalSweep::Yes,
            sweeps_cancel: false,
            sweeps_until: None,
            ties_carry: false,
            each_spade: false,
            finish: Finish::Highest,
            cards_points: 1,
            spades_points: 1,
            sweep_points: 1,
            last_points: 1,
            target: 21,
        }
    }
}

settings! { Rules;
    TEAMS = ("C1", "teams", Points, in_pairs: "no" => false, "pairs" => true);
    REFILL = ("C1", "refill", Deal, draws: "deal" => false, "draw" => true);
    HIGH_VALUES = ("C2", "high_values", Move, high_values:
        "anywhere" => HighValues::Anywhere, "hand" => HighValues::Hand,
        "never" => HighValues::Never, "forced" => HighValues::Forced);
    HIGH_CARDS = ("C2", "high_cards", Move, only_aces_high: "all" => false, "aces" => true);
    FACES = ("C2", "faces", Move, faces:
        "numbers" => Faces::Numbers, "match_one" => Faces::MatchOne, "match_all" => Faces::MatchAll);
    FIVE_SPADES = ("C4", "five_spades", Move, five_of_spades:
        "clears" => FiveOfSpades::Clears, "plain" => FiveOfSpades::Plain,
        "optional" => FiveOfSpades::Optional);
    GROUPS = ("C5", "groups", Move, many_groups: "many" => true, "one" => false);
    SUM_BUILDS = ("C5", "sum_builds", Move, sum_builds: "no" => false, "yes" => true);
    MUST_MATCH = ("C5", "must_match", Move, must_match: "no" => false, "yes" => true);
    BUILD_ON = ("C7", "build_on", Move, many_targets: "one" => false, "many" => true);
    RAISE = ("C7", "raise", Move, only_hand_raises: "any" => false, "hand_card" => true);
    PILES = ("C9", "piles", Move, piles:
        "one_build" => Piles::OneBuild, "one" => Piles::One, "many" => Piles::Many,
        "none" => Piles::None);
    TRAIL = ("C11", "trail", Move, trail:
        "last_resort" => Trail::LastResort, "free" => Trail::Free, "always" => Trail::Always);
    FINAL_SWEEP = ("C12", "final_sweep", Points, final_sweep:
        "yes" => FinalSweep::Yes, "no" => FinalSweep::No, "not_last_deal" => FinalSweep::NotLastDeal);
    SWEEPS = ("C12", "sweeps", Points, sweeps_cancel: "keep" => false, "cancel" => true);
    SWEEPS_UNTIL = ("C12", "sweeps_until", Points, sweeps_until:
        either ["none" => None] or from 1 => Some, usually ["10"]);
    CARDS_POINTS = ("C14", "cards_points", Points, cards_points:
        from 0, usually ["0", "1", "2", "3"]);
    SPADES_POINTS = ("C14", "spades_points", Points, spades_points: from 0, usually ["0", "1", "2"]);
    SWEEP_POINTS = ("C14", "sweep_points", Points, sweep_points: from 0, usually ["0", "1", "2"]);
    LAST_POINTS = ("C14", "last_points", Points, last_points: from 0, usually ["0", "1", "2"]);
    EACH_SPADE = ("C14", "each_spade", Points, each_spade: "no" => false, "yes" => true);
    TIES = ("C14", "ties", Points, ties_carry: "nobody" => false, "carry" => true);
    TARGET = ("C15", "target", End, target: from 1, usually USUAL_TARGETS);
    FINISH = ("C15", "finish", End, finish:
        "highest" => Finish::Highest, "spades" => Finish::Spades, "count_out" => Finish::CountOut,
        "at_once" => Finish::AtOnce);
}

/// What all of Casino's relatives abroad have in common.
const ABROAD: &str = "five_spades=plain trail=free";
/// What the Anglo-American games have in common.
const ANGLO: &str =
    "build_on=many raise=hand_card piles=many cards_points=3 last_points=0 sweep_points=0";
const CASSINO: &str = "faces=match_one high_values=never";
const FINNISH: &str = "high_values=forced piles=none spades_points=2 last_points=0 sweeps=cancel \
    final_sweep=not_last_deal sweeps_until=10 ties=carry target=16 finish=at_once";

impl Rulebook for Rules {
    const SETTINGS: &'static [&'static Setting<Rules>] = ALL;

    const PRESETS: &'static [Preset] = &[
        Preset {
            name: "literal",
            lines: &["groups=one"],
        },
        Preset {
            name: "danish",
            lines: &["trail=free build_on=many"],
        },
        Preset {
            name: "cassino",
            lines: &[ABROAD, ANGLO, CASSINO],
        },
        Preset {
            name: "royal",
            lines: &[ABROAD, ANGLO, "high_cards=aces finish=count_out"],
        },
        Preset {
            name: "spade",
            lines: &[
                ABROAD,
                ANGLO,
                CASSINO,
                "each_spade=yes spades_points=0 target=61 finish=at_once",
            ],
        },
        Preset {
            name: "swedish",
            lines: &[
                ABROAD,
                "high_cards=aces piles=none spades_points=2 target=16 finish=spades",
            ],
        },
        Preset {
            name: "norwegian",
            lines: &[
                ABROAD,
                "high_values=forced build_on=many target=16 finish=spades",
            ],
        },
        Preset {
            name: "finnish",
            lines: &[ABROAD, FINNISH],
        },
        Preset {
            name: "pakkakasino",
            lines: &[ABROAD, FINNISH, "refill=draw"],
        },
    ];
}
