//! The settings and presets of Joker Banting.

use crate::rules::{Kind, MAX_NUMBER, Preset, Rulebook, Setting, USUAL_TARGETS, Value, settings};

/// Where an ace may stand in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aces {
    Never,
    Low,
    High,
    Either,
}

/// What follows when a joker is discarded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JokerDiscard {
    Penalty,
    Illegal,
    EndsRound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub needs_four: bool,
    pub runs_through: bool,
    pub aces: Aces,
    pub reach: Option<i64>,
    pub aces_serve_any_set: bool,
    pub joker_discard: JokerDiscard,
    pub call_required: bool,
    pub face_down_scores: bool,
    pub loose_counts: bool,
    pub run_to_score: bool,
    /// Number card, picture, ace.
    pub values: [i64; 3],
    /// Number card, picture, ace, joker.
    pub closing: [i64; 4],
    /// With a joker and a run, with a joker and sets alone, with no joker.
    pub top: [i64; 3],
    pub penalty: i64,
    pub knockout: bool,
    pub knockout_from: i64,
    pub target: Option<i64>,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            needs_four: true,
            runs_through: false,
            aces: Aces::Never,
            reach: None,
            aces_serve_any_set: true,
            joker_discard: JokerDiscard::Penalty,
            call_required: true,
            face_down_scores: true,
            loose_counts: true,
            run_to_score: false,
            values: [1, 2, 3],
            closing: [5, 10, 15, 20],
            top: [50, 75, 100],
            penalty: 25,
            knockout: true,
            knockout_from: 1,
            target: None,
        }
    }
}

settings! { Rules;
    SEATS = ("B1", "seats", Round, needs_four: "four" => true, "any" => false);
    RUNS = ("B4", "runs", Move, runs_through: "split" => false, "through" => true);
    ACES = ("B4", "aces", Move, aces:
        "never" => Aces::Never, "low" => Aces::Low, "high" => Aces::High, "either" => Aces::Either);
    REACH = ("B5", "reach", Move, reach: number or "all", usually ["all"]);
    THREE_ACES = ("B6", "three_aces", Move, aces_serve_any_set:
        "any_set" => true, "fourth_ace" => false);
    JOKER_DISCARD = ("B8", "joker_discard", Round, joker_discard:
        "penalty" => JokerDiscard::Penalty, "illegal" => JokerDiscard::Illegal,
        "ends_round" => JokerDiscard::EndsRound);
    CEKI = ("B10", "ceki", Round, call_required: "required" => true, "optional" => false);
    CLOSING_CARD = ("B12", "closing_card", Points, face_down_scores:
        "face_down" => true, "taken" => false);
    LOOSE = ("B12", "loose", Points, loose_counts: "minus" => true, "free" => false);
    RUN_TO_SCORE = ("B12", "run_to_score", Points, run_to_score: "no" => false, "yes" => true);
    VALUES = ("B12", "values", Points, values: scale of 3, usually ["1/2/3", "5/10/15", "1/1/1"]);
    CLOSING = ("B12", "closing", Points, closing:
        scale of 4, usually ["5/10/15/20", "5/10/15/25", "0/0/0/0"]);
    TOP = ("B12", "top", Points, top:
        scale of 3, usually ["50/75/100", "50/50/100", "50/50/50", "100/100/100"]);
    PENALTY = ("B12", "penalty", Points, penalty: from 0, usually ["25", "0", "10", "20", "50"]);
    KNOCKOUT = ("B13", "knockout", Points, knockout: "on" => true, "off" => false);
    KNOCKOUT_FROM = ("B13", "knockout_from", Points, knockout_from:
        from -MAX_NUMBER, usually ["1", "0", "50", "100"]);
    TARGET = ("B14", "target", End, target: number or "none", usually USUAL_TARGETS);
}

impl Rulebook for Rules {
    const SETTINGS: &'static [&'static Setting<Rules>] = ALL;

    const PRESETS: &'static [Preset<Rules>] = &[Preset {
        name: "rummy",
        changes: &[
            (RUNS, Value::Word("through")),
            (ACES, Value::Word("either")),
        ],
    }];
}
