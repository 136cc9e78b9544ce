//! Everything that can be wrong with a record, as small values, and the code of each.

use super::{Code, Severity};
use crate::banting::{self, Arrangement};
use crate::cards::{Card, CardSet, Hand};
use crate::casino;
use crate::record::{Amount, Face, FlawKind, Keyword, Span};
use crate::rules::Seat;

/// Where a card was looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    Hand,
    Table,
    Row,
    /// Among the cards not yet seen.
    Pack,
}

/// A set-up or showdown that no play could lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadPosition {
    /// With the number of cards in one deal.
    StockNotDeals(usize),
    /// With the most that it could hold.
    StockSize(usize),
    TooManyCards,
    NegativeCount,
    NotAPile,
    NoTaker,
    SecondPile,
    NotAMeld,
    CallNotReady,
    SecondCloser,
    TooFewCards(usize),
    NoMeldAfterTake(usize),
    NoCardInHand,
    NobodyFed,
}

/// What is wrong with a `deal` or `last deal` mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    InsideDeal,
    /// With the number of deals after this one.
    NotLast(usize),
    StockOut,
}

/// A check that hidden cards could decide either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Open {
    Casino(casino::Doubt),
    Banting(banting::Doubt),
}

/// A check that hidden cards leave open, and the move that it is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenCheck {
    pub span: Span,
    pub seat: Seat,
    pub open: Open,
}

/// Why a round's moves could not be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trust {
    Showdown,
    ScoreSheet,
    Gap,
    /// It stops early, and has a `score` line.
    Stopped,
}

/// A number on a `score` or `total` line, and the right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WrongAmount {
    pub claimed: Amount,
    pub actual: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Problem {
    Flaw(FlawKind),
    /// With the fewest and the most that may play.
    PlayerCount(usize, usize),
    Misplaced(Keyword),
    ClauseOrder(Keyword),
    MissingDraw,
    WrongSide,
    BadPosition(BadPosition),
    DealSize {
        dealt: usize,
        needed: usize,
    },
    Duplicate(Card),
    /// All four cards of the joker's rank are in play, though one was turned up.
    FourthJoker,
    NoSuchCard(Face, Whereabouts),
    OutOfTurn {
        to_move: Seat,
        is_mid_turn: bool,
    },
    NotInHand {
        cards: CardSet,
        hand: Hand,
    },
    RoundOver,
    GameOver(Seat),
    HandMismatch {
        stated: Hand,
        actual: Hand,
    },
    TableMismatch {
        stated: CardSet,
        actual: Vec<Card>,
    },
    RoundNumber(usize),
    Unfinished,
    CutShort,
    Skipped(usize),
    /// `rounds` counts the showdowns and score sheets that this one advice stands for.
    Unverified {
        checks: Vec<OpenCheck>,
        hidden_hands: Vec<Seat>,
        trust: Option<Trust>,
        rounds: usize,
    },
    ScoreMismatch(Vec<WrongAmount>),
    TotalMismatch(Vec<WrongAmount>),
    WinnerMismatch {
        winner: Option<Seat>,
        round_best: Option<Seat>,
        totals: Vec<i64>,
    },
    BetterArrangement {
        claimed: i64,
        best: i64,
        arrangement: Arrangement,
    },
    DealMark(Mark),
    Casino(casino::Fault),
    Banting(banting::Fault),
}

impl Problem {
    pub fn code(&self) -> Code {
        match self {
            Problem::Flaw(kind) => flaw_code(kind),
            Problem::PlayerCount(..) => Code::Players,
            Problem::Misplaced(_) => Code::MisplacedLine,
            Problem::ClauseOrder(_) | Problem::MissingDraw | Problem::WrongSide => Code::Expected,
            Problem::BadPosition(_) => Code::BadPosition,
            Problem::DealSize { .. } => Code::DealSize,
            Problem::Duplicate(_)
            | Problem::FourthJoker
            | Problem::NoSuchCard(_, Whereabouts::Pack) => Code::DuplicateCard,
            Problem::NotInHand { .. } | Problem::NoSuchCard(_, Whereabouts::Hand) => {
                Code::NotInHand
            }
            Problem::NoSuchCard(_, Whereabouts::Table) => Code::NotOnTable,
            Problem::NoSuchCard(_, Whereabouts::Row) => Code::NotInRow,
            Problem::OutOfTurn { .. } => Code::OutOfTurn,
            Problem::RoundOver => Code::RoundOver,
            Problem::GameOver(_) => Code::GameOver,
            Problem::HandMismatch { .. } => Code::HandMismatch,
            Problem::TableMismatch { .. } => Code::TableMismatch,
            Problem::RoundNumber(_) => Code::RoundNumber,
            Problem::Unfinished => Code::Unfinished,
            Problem::CutShort => Code::RoundCutShort,
            Problem::Skipped(_) => Code::Skipped,
            Problem::Unverified { .. } => Code::Unverified,
            Problem::ScoreMismatch(_) => Code::ScoreMismatch,
            Problem::TotalMismatch(_) => Code::TotalMismatch,
            Problem::WinnerMismatch { .. } => Code::WinnerMismatch,
            Problem::BetterArrangement { .. } => Code::BetterArrangement,
            Problem::DealMark(_) => Code::DealMark,
            Problem::Casino(fault) => casino_code(fault),
            Problem::Banting(fault) => banting_code(fault),
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    pub(super) fn severity(&self) -> Severity {
        match self {
            Problem::Flaw(kind) if kind.is_warning() => Severity::Warning,
            Problem::Banting(fault) if fault.is_tolerated() => Severity::Warning,
            Problem::RoundNumber(_) | Problem::Unfinished => Severity::Warning,
            Problem::Skipped(_)
            | Problem::Unverified { .. }
            | Problem::BetterArrangement { .. } => Severity::Advice,
            _ => Severity::Error,
        }
    }
}

fn flaw_code(kind: &FlawKind) -> Code {
    use FlawKind::*;
    match kind {
        BadCard => Code::BadCard,
        UnknownKeyword => Code::UnknownKeyword,
        Expected(_) | UnreadableDate | Json(_) | MissingField(_) | StrayField(_) | SharedSuit
        | LineBreak | Version => Code::Expected,
        Ambiguous(..) | AmbiguousDate(..) => Code::Ambiguous,
        StrayText => Code::StrayText,
        NoRecord => Code::NoRecord,
        NotText | BadBytes | Windows1252 => Code::Encoding,
        Limit(_) => Code::Limit,
        BadName | RepeatedName | UnpartedNames | PlayerCount(_) => Code::Players,
        UnknownPlayer => Code::UnknownPlayer,
        UnknownSetting | BadValue(_) => Code::UnknownSetting,
        MissingLine(_) => Code::MissingLine,
        OtherGame(_) | HeaderInRound(_) | RepeatedLine(_) => Code::MisplacedLine,
    }
}

fn casino_code(fault: &casino::Fault) -> Code {
    use casino::Fault::*;
    match fault {
        NotOnTable(_) => Code::NotOnTable,
        PileSplit(_) => Code::PileSplit,
        NotFiveOfSpades => Code::NotFiveOfSpades,
        MustClear => Code::MustClear,
        NothingToClear => Code::NothingToClear,
        SumMismatch => Code::SumMismatch,
        OneGroup => Code::OneGroup,
        PileInSum(_) => Code::PileInSum,
        PairMismatch => Code::PairMismatch,
        OneTarget => Code::OneTarget,
        BuildMismatch => Code::BuildMismatch,
        PairedRaised(_) => Code::PairedRaised,
        NoTaker(_) => Code::NoTaker,
        SecondPile(_) => Code::SecondPile,
        TakerSpent(_) => Code::TakerSpent,
        OwnerTrails(_) => Code::OwnerTrails,
        MustPlay => Code::MustPlay,
    }
}

fn banting_code(fault: &banting::Fault) -> Code {
    use banting::Fault::*;
    match fault {
        MeldBroken(_) => Code::MeldBroken,
        EmptyHand => Code::EmptyHand,
        JokerPatches(_) => Code::JokerPatches,
        NotAMeld(_) => Code::NotAMeld,
        NotInRow(_) => Code::NotInRow,
        TooDeep { .. } => Code::TooDeep,
        TakenUnused(_) => Code::TakenUnused,
        TakenUnsupported(_) => Code::TakenUnsupported,
        TakePatches(_) => Code::TakePatches,
        SetNeedsRun(_) => Code::SetNeedsRun,
        BarredDiscard(_) => Code::BarredDiscard,
        JokerDiscarded { .. } => Code::JokerDiscarded,
        CannotClose => Code::CannotClose,
        CekiMissing => Code::CekiMissing,
        CekiFalse => Code::CekiFalse,
        CloseUncalled => Code::CloseUncalled,
    }
}
