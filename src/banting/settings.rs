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
    /// Nobody may take the joker, or anything under it.
    Locks,
}

/// Which cards are the jokers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Jokers {
    /// The three others of a card that is turned up.
    Turned,
    /// All four of a rank.
    Rank,
    None,
}

/// What may fill a gap in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gaps {
    Never,
    Joker,
    Take,
    Both,
}

/// The run that some rules ask a player to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Base {
    Run,
    PureRun,
    /// A take for a set needs none. The other rules ask for any run.
    None,
}

/// Whether holding aces lets a player without a run take a card for a set (B6).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThreeAces {
    AnySet,
    FourthAce,
    Base,
    Never,
}

/// What may go on a laid meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Extend {
    Own,
    FromHand,
    Never,
}

/// Which cards a player may not discard until they have a run (B7).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Barred {
    AcesAndQueens,
    Aces,
    None,
}

/// Who needs a run for their melds to count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunToScore {
    Nobody,
    AllButTheCloser,
    Everyone,
}

/// When a close after a draw scores as one from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FromTheTop {
    Always,
    WithNoTake,
    Never,
}

/// What one of the three penalties costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fine {
    /// The setting `penalty`.
    Common,
    /// The `closing` bonus of a card.
    Card,
    Points(i64),
}

/// Who drops to 0 when they are overtaken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drops {
    Anyone,
    Nobody,
    Leader,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    pub needs_four: bool,
    pub jokers: Jokers,
    pub hand: i64,
    pub extend: Extend,
    pub gaps: Gaps,
    /// The fewest natural cards in a meld.
    pub naturals: i64,
    pub runs_through: bool,
    pub aces: Aces,
    pub reach: Option<i64>,
    pub base: Base,
    pub three_aces: ThreeAces,
    pub barred: Barred,
    pub joker_discard: JokerDiscard,
    pub call_required: bool,
    pub face_down_scores: bool,
    pub loose_counts: bool,
    pub run_to_score: RunToScore,
    pub from_the_top: FromTheTop,
    pub others_score_after_top: bool,
    /// The value of a number card, of a jack, queen or king, and of an ace.
    pub values: [i64; 3],
    /// The bonus for closing with a number card, with a jack, queen or king, with an ace, and with
    /// a joker.
    pub closing: [i64; 4],
    /// The points for a close from the top: with a joker and a run, with a joker and only sets, and
    /// with no joker.
    pub top: [i64; 3],
    pub penalty: i64,
    pub burnt: Fine,
    pub thrown: Fine,
    pub fed: Fine,
    pub knockout: Drops,
    pub knockout_from: i64,
    pub target: Option<i64>,
    pub floor: Option<i64>,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            needs_four: true,
            jokers: Jokers::Turned,
            hand: 7,
            extend: Extend::Own,
            gaps: Gaps::Never,
            naturals: 2,
            runs_through: false,
            aces: Aces::Never,
            reach: None,
            base: Base::Run,
            three_aces: ThreeAces::AnySet,
            barred: Barred::AcesAndQueens,
            joker_discard: JokerDiscard::Penalty,
            call_required: true,
            face_down_scores: true,
            loose_counts: true,
            run_to_score: RunToScore::Nobody,
            from_the_top: FromTheTop::Always,
            others_score_after_top: true,
            values: [1, 2, 3],
            closing: [5, 10, 15, 20],
            top: [50, 75, 100],
            penalty: 25,
            burnt: Fine::Common,
            thrown: Fine::Common,
            fed: Fine::Common,
            knockout: Drops::Anyone,
            knockout_from: 1,
            target: None,
            floor: None,
        }
    }
}

impl Rules {
    #[inline]
    pub fn joker_fills_gaps(&self) -> bool {
        matches!(self.gaps, Gaps::Joker | Gaps::Both)
    }

    pub fn take_fills_gaps(&self) -> bool {
        matches!(self.gaps, Gaps::Take | Gaps::Both)
    }

    /// Whether jokers can meld a card that has no neighbour and no second card of its rank.
    #[inline]
    pub fn jokers_reach_far(&self) -> bool {
        self.joker_fills_gaps() || self.naturals == 1
    }
}

settings! { Rules;
    SEATS = ("B1", "seats", Round, needs_four: "four" => true, "any" => false);
    JOKERS = ("B1", "jokers", Deal, jokers:
        "turned" => Jokers::Turned, "rank" => Jokers::Rank, "none" => Jokers::None);
    HAND = ("B1", "hand", Deal, hand: from 5, to 9, usually ["7", "5", "6", "8", "9"]);
    EXTEND = ("B2", "extend", Move, extend:
        "own" => Extend::Own, "from_hand" => Extend::FromHand, "never" => Extend::Never);
    GAPS = ("B3", "gaps", Move, gaps:
        "never" => Gaps::Never, "joker" => Gaps::Joker, "take" => Gaps::Take, "both" => Gaps::Both);
    RUNS = ("B4", "runs", Move, runs_through: "split" => false, "through" => true);
    ACES = ("B4", "aces", Move, aces:
        "never" => Aces::Never, "low" => Aces::Low, "high" => Aces::High, "either" => Aces::Either);
    NATURALS = ("B4", "naturals", Move, naturals: from 1, to 2, usually ["2", "1"]);
    REACH = ("B5", "reach", Move, reach: either ["all" => None] or from 1 => Some, usually []);
    THREE_ACES = ("B6", "three_aces", Move, three_aces:
        "any_set" => ThreeAces::AnySet, "fourth_ace" => ThreeAces::FourthAce,
        "base" => ThreeAces::Base, "never" => ThreeAces::Never);
    BASE = ("B6", "base", Move, base:
        "run" => Base::Run, "pure_run" => Base::PureRun, "none" => Base::None);
    BARRED = ("B7", "barred", Move, barred:
        "aces_queens" => Barred::AcesAndQueens, "aces" => Barred::Aces, "none" => Barred::None);
    JOKER_DISCARD = ("B8", "joker_discard", Round, joker_discard:
        "penalty" => JokerDiscard::Penalty, "illegal" => JokerDiscard::Illegal,
        "ends_round" => JokerDiscard::EndsRound, "locks" => JokerDiscard::Locks);
    CEKI = ("B10", "ceki", Round, call_required: "required" => true, "optional" => false);
    CLOSING_CARD = ("B12", "closing_card", Points, face_down_scores:
        "face_down" => true, "taken" => false);
    LOOSE = ("B12", "loose", Points, loose_counts: "minus" => true, "free" => false);
    RUN_TO_SCORE = ("B12", "run_to_score", Round, run_to_score:
        "no" => RunToScore::Nobody, "yes" => RunToScore::AllButTheCloser,
        "all" => RunToScore::Everyone);
    VALUES = ("B12", "values", Points, values: scale of 3, usually ["1/2/3", "5/10/15", "1/1/1"]);
    CLOSING = ("B12", "closing", Points, closing:
        scale of 4, usually ["5/10/15/20", "5/10/15/25", "0/0/0/0", "50/100/150/250"]);
    TOP = ("B12", "top", Points, top:
        scale of 3, usually ["50/75/100", "50/50/100", "50/50/50", "100/100/100", "250/250/250"]);
    TOP_CLOSE = ("B12", "top_close", Points, from_the_top:
        "last_draw" => FromTheTop::Always, "no_take" => FromTheTop::WithNoTake,
        "off" => FromTheTop::Never);
    TOP_OTHERS = ("B12", "top_others", Points, others_score_after_top:
        "count" => true, "zero" => false);
    PENALTY = ("B12", "penalty", Points, penalty: from 0, usually ["25", "0", "10", "20", "50"]);
    BURNT = ("B12", "burnt", Points, burnt:
        either ["penalty" => Fine::Common, "card" => Fine::Card] or from 0 => Fine::Points,
        usually USUAL_FINES);
    THROWN = ("B12", "thrown", Points, thrown:
        either ["penalty" => Fine::Common, "card" => Fine::Card] or from 0 => Fine::Points,
        usually USUAL_FINES);
    FED = ("B12", "fed", Points, fed:
        either ["penalty" => Fine::Common, "card" => Fine::Card] or from 0 => Fine::Points,
        usually USUAL_FINES);
    KNOCKOUT = ("B13", "knockout", Points, knockout:
        "on" => Drops::Anyone, "off" => Drops::Nobody, "leader" => Drops::Leader);
    KNOCKOUT_FROM = ("B13", "knockout_from", Points, knockout_from:
        from -MAX_NUMBER, usually ["1", "0", "50", "100"]);
    TARGET = ("B14", "target", End, target:
        either ["none" => None] or from 1 => Some, usually USUAL_TARGETS);
    FLOOR = ("B14", "floor", End, floor:
        either ["none" => None] or from 1 => Some, usually ["500", "1000"]);
}

const USUAL_FINES: [&str; 3] = ["0", "50", "100"];

impl Rulebook for Rules {
    const SETTINGS: &'static [&'static Setting<Rules>] = ALL;

    const PRESETS: &'static [Preset] = &[
        Preset {
            name: "rummy",
            lines: &["runs=through aces=either"],
        },
        Preset {
            name: "cekih",
            lines: &[
                "reach=7 barred=none gaps=both base=pure_run three_aces=base extend=from_hand",
                "joker_discard=locks ceki=optional run_to_score=all target=1000",
                "values=5/10/15 closing=50/100/150/250 top=250/250/250 top_close=no_take",
                "burnt=card thrown=card fed=card",
            ],
        },
        Preset {
            name: "remi_polos",
            lines: &[
                "seats=any jokers=none reach=3 barred=none gaps=take three_aces=never extend=never",
                "ceki=optional run_to_score=all knockout=off",
                "values=5/10/15 closing=50/100/150/0 top_close=off fed=0",
            ],
        },
    ];
}
