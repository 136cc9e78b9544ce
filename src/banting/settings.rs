use crate::rules::{Kind, Rulebook, Setting, Value, setting};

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

impl Rulebook for Rules {
    const SETTINGS: &'static [Setting<Rules>] = &[
        setting!("B1", "seats", needs_four: "four" => true, "any" => false),
        setting!("B4", "runs", runs_through: "split" => false, "through" => true),
        setting!("B4", "aces", aces: "never" => Aces::Never, "low" => Aces::Low, "high" => Aces::High, "either" => Aces::Either),
        setting!("B5", "reach", reach: number or "all"),
        setting!("B6", "three_aces", aces_serve_any_set: "any_set" => true, "fourth_ace" => false),
        setting!("B8", "joker_discard", joker_discard:
            "penalty" => JokerDiscard::Penalty, "illegal" => JokerDiscard::Illegal, "ends_round" => JokerDiscard::EndsRound),
        setting!("B10", "ceki", call_required: "required" => true, "optional" => false),
        setting!("B12", "closing_card", face_down_scores: "face_down" => true, "taken" => false),
        setting!("B12", "loose", loose_counts: "minus" => true, "free" => false),
        setting!("B12", "run_to_score", run_to_score: "no" => false, "yes" => true),
        setting!("B12", "values", values: scale of 3),
        setting!("B12", "closing", closing: scale of 4),
        setting!("B12", "top", top: scale of 3),
        setting!("B12", "penalty", penalty: from 0),
        setting!("B13", "knockout", knockout: "on" => true, "off" => false),
        setting!("B13", "knockout_from", knockout_from: from -crate::rules::MAX_NUMBER),
        setting!("B14", "target", target: number or "none"),
    ];

    const PRESETS: &'static [(&'static str, &'static [(&'static str, &'static str)])] =
        &[("rummy", &[("runs", "through"), ("aces", "either")])];
}
