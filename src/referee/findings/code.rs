//! The one table of diagnostic codes.

use std::fmt;

use serde::Serialize;

/// How serious a diagnostic is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The record is wrong.
    Error,
    /// Worth a look, but the record stands.
    Warning,
    /// Something that could not be checked, or that rests on a guess.
    Advice,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Advice => "advice",
        })
    }
}

/// The referee's overall ruling on a record: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// It cannot be read as a record.
    Malformed,
    /// A rule is broken, or a hand or table is not as stated.
    Illegal,
    /// A `score`, `total`, `winner` or count is wrong.
    Misscored,
    /// Nothing is wrong, but something could not be checked.
    Unverified,
    /// Everything was checked, and is right.
    Legal,
}

impl Verdict {
    pub(crate) const ALL: [Verdict; 5] = [
        Verdict::Malformed,
        Verdict::Illegal,
        Verdict::Misscored,
        Verdict::Unverified,
        Verdict::Legal,
    ];

    pub(crate) fn name(self) -> &'static str {
        ["malformed", "illegal", "misscored", "unverified", "legal"][self as usize]
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

macro_rules! codes {
    ($($code:ident $name:literal $clause:literal $verdict:ident;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Code { $($code),+ }

        /// Each code with its name, its clause, and the verdict that it brings as an error.
        const TABLE: &[(Code, &str, &str, Verdict)] = &[$((Code::$code, $name, $clause, Verdict::$verdict)),+];
    };
}

codes! {
    BadCard "syntax::bad_card" "" Malformed;
    UnknownKeyword "syntax::unknown_keyword" "" Malformed;
    Expected "syntax::expected" "" Malformed;
    Ambiguous "syntax::ambiguous" "" Malformed;
    Encoding "syntax::encoding" "" Malformed;
    Limit "syntax::limit" "" Malformed;
    StrayText "syntax::stray_text" "" Legal;
    NoRecord "syntax::no_record" "" Malformed;
    Players "record::players" "" Malformed;
    UnknownPlayer "record::unknown_player" "" Malformed;
    NotSeated "record::not_seated" "" Malformed;
    UnknownSetting "record::unknown_setting" "" Malformed;
    MissingLine "record::missing_line" "" Malformed;
    MisplacedLine "record::misplaced_line" "" Malformed;
    BadPosition "record::bad_position" "" Malformed;
    DealSize "record::deal_size" "" Illegal;
    DuplicateCard "record::duplicate_card" "" Illegal;
    OutOfTurn "record::out_of_turn" "" Illegal;
    NotInHand "record::not_in_hand" "" Illegal;
    RoundOver "record::round_over" "" Illegal;
    GameOver "record::game_over" "" Illegal;
    HandMismatch "record::hand_mismatch" "" Illegal;
    TableMismatch "record::table_mismatch" "" Illegal;
    RoundCutShort "record::round_cut_short" "" Illegal;
    ScoreMismatch "record::score_mismatch" "" Misscored;
    TotalMismatch "record::total_mismatch" "" Misscored;
    WinnerMismatch "record::winner_mismatch" "" Misscored;
    RoundNumber "record::round_number" "" Legal;
    Unfinished "record::unfinished" "" Legal;
    Unverified "record::unverified" "" Legal;
    Skipped "record::skipped" "" Legal;
    DealMark "casino::deal_mark" "C1" Illegal;
    BadDraw "casino::bad_draw" "C1" Illegal;
    FaceInSum "casino::face_in_sum" "C2" Illegal;
    OneFace "casino::one_face" "C2" Illegal;
    NotOnTable "casino::not_on_table" "C3" Illegal;
    PileSplit "casino::pile_split" "C3" Illegal;
    NotFiveOfSpades "casino::not_five_of_spades" "C4" Illegal;
    MustClear "casino::must_clear" "C4" Illegal;
    NothingToClear "casino::nothing_to_clear" "C4" Illegal;
    SumMismatch "casino::sum_mismatch" "C5" Illegal;
    OneGroup "casino::one_group" "C5" Illegal;
    PileInSum "casino::pile_in_sum" "C5" Illegal;
    MustMatch "casino::must_match" "C5" Illegal;
    PairMismatch "casino::pair_mismatch" "C6" Illegal;
    OneTarget "casino::one_target" "C7" Illegal;
    BuildMismatch "casino::build_mismatch" "C7" Illegal;
    PairedRaised "casino::paired_raised" "C7" Illegal;
    TableRaises "casino::table_raises" "C7" Illegal;
    NoTaker "casino::no_taker" "C8" Illegal;
    NoPiles "casino::no_piles" "C9" Illegal;
    SecondPile "casino::second_pile" "C9" Illegal;
    TakerSpent "casino::taker_spent" "C10" Illegal;
    OwnerTrails "casino::owner_trails" "C11" Illegal;
    MustPlay "casino::must_play" "C11" Illegal;
    BadCount "casino::bad_count" "C14" Misscored;
    MeldBroken "banting::meld_broken" "B2" Illegal;
    MeldExtended "banting::meld_extended" "B2" Illegal;
    EmptyHand "banting::empty_hand" "B2" Illegal;
    JokerPatches "banting::joker_patches" "B3" Illegal;
    NotAMeld "banting::not_a_meld" "B4" Illegal;
    NotInRow "banting::not_in_row" "B5" Illegal;
    TooDeep "banting::too_deep" "B5" Illegal;
    TakenUnused "banting::taken_unused" "B5" Illegal;
    TakenUnsupported "banting::taken_unsupported" "B5" Illegal;
    TakeExtends "banting::take_extends" "B5" Illegal;
    TakePatches "banting::take_patches" "B5" Illegal;
    SetNeedsRun "banting::set_needs_run" "B6" Illegal;
    BarredDiscard "banting::barred_discard" "B7" Illegal;
    JokerDiscarded "banting::joker_discarded" "B8" Illegal;
    RowLocked "banting::row_locked" "B8" Illegal;
    CannotClose "banting::cannot_close" "B9" Illegal;
    CloseNeedsRun "banting::close_needs_run" "B9" Illegal;
    CloseMissing "banting::close_missing" "B9" Legal;
    CekiMissing "banting::ceki_missing" "B10" Legal;
    CekiFalse "banting::ceki_false" "B10" Legal;
    CloseUncalled "banting::close_uncalled" "B10" Illegal;
    BetterArrangement "banting::better_arrangement" "B12" Legal;
}

impl Code {
    pub fn all() -> impl Iterator<Item = Code> {
        TABLE.iter().map(|row| row.0)
    }

    pub fn name(self) -> &'static str {
        TABLE[self as usize].1
    }

    pub fn clause(self) -> Option<&'static str> {
        Some(TABLE[self as usize].2).filter(|clause| !clause.is_empty())
    }

    pub fn verdict(self) -> Verdict {
        TABLE[self as usize].3
    }
}
