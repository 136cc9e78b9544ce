//! Everything that can be wrong with a record, as small values, and the code of each.

use crate::banting::{self, Arrangement};
use crate::cards::{Card, CardSet, Hand};
use crate::casino;
use crate::record::{Amount, Face, FlawKind, Keyword, Span};
use crate::referee::{Code, Possible, Severity, WrittenMove};
use crate::rules::{Impossible, Seat};

/// Where a card was looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whereabouts {
    Hand,
    Table,
    Row,
    /// Among the cards not yet seen.
    Pack,
}

/// Why no play could lead to a position or a showdown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadPosition {
    /// The stock is not a whole number of deals. Holds the number of cards in one deal.
    StockNotDeals(usize),
    /// The stock's size is impossible. Holds the most cards that it could have.
    StockSize(usize),
    TooManyCards,
    NegativeCount,
    NotAPile,
    NoTaker,
    SecondPile,
    NotAMeld,
    CallNotReady,
    SecondCloser,
    /// Holds the number of cards shown, and the fewest that the player can have.
    TooFewCards(usize, usize),
    /// Holds the number of cards shown, and the most that the other hands leave room for.
    TooLargeHand(usize, usize),
    /// A hand is larger than was dealt, which `reach=1` rules out. Holds its number of cards.
    GrownHand(usize),
    /// This card can only have been taken from the row, but the hand has no meld.
    TakenWithoutMeld(Card),
    NoMeldAfterTake(usize),
    NoCardInHand,
    NobodyFed,
}

/// What is wrong with a `deal` or `last deal` mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    InsideDeal,
    /// `last deal` comes too early. Holds the number of deals after this one.
    NotLast(usize),
    StockOut,
}

/// What is wrong with a Casino `draws` line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadDraw {
    CardsAreDealt,
    NotAfterPlay,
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
    /// The round stops early, and has a `score` line.
    Stopped,
}

/// A number on a `score` or `total` line, and what it should be.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WrongAmount {
    pub claimed: Amount,
    /// None if the record does not establish it.
    pub actual: Option<i64>,
    pub possible: Possible,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Problem {
    Flaw(FlawKind),
    /// The rules do not allow this many players at the table.
    PlayerCount(usize),
    Misplaced(Keyword),
    ClauseOrder(Keyword),
    MissingDraw,
    WrongSide,
    /// A close that needs its face-down card has none.
    UnnamedClose,
    BadPosition(BadPosition),
    DealSize {
        dealt: usize,
        needed: usize,
    },
    Duplicate(Card),
    /// All four cards of the joker's rank are in play, though one was turned up.
    FourthJoker,
    /// A `joker` line under `jokers=none`.
    NoJokers,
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
    /// A move by a player to whom a position gives no cards.
    NoHand {
        is_round_over: bool,
    },
    /// Cards named after a `...` that the player cannot have, given the lines before it.
    OutOfReach(CardSet),
    /// A round starts after the game has ended. Holds the winner, if one is known.
    GameOver(Option<Seat>),
    /// A round or a move follows `end`.
    AfterTheEnd,
    /// Play goes on after this player has won under `finish=at_once`.
    PlayAfterWin(Seat),
    BadDraw(BadDraw),
    /// A `start` line gives partners different totals.
    PartnersDiffer,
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
    /// Some checks could not be made. `rounds` counts the showdowns and score sheets that share
    /// this one advice.
    Unverified {
        checks: Vec<OpenCheck>,
        hidden_hands: Vec<Seat>,
        trust: Option<Trust>,
        rounds: usize,
    },
    /// `Budi: ?`, with moves that would make the round legal.
    Unnoted {
        fits: Vec<Vec<WrittenMove>>,
        are_all: bool,
    },
    /// This player's hand is not scored, because it has too many arrangements to search.
    TooManyArrangements(Seat),
    ScoreMismatch(Vec<WrongAmount>),
    TotalMismatch(Vec<WrongAmount>),
    /// The claimed points are impossible together. The keyword is that of their line: `score` or
    /// `total`.
    ImpossiblePoints(Keyword, Impossible),
    BadCount(casino::Miscount),
    CountLacks(casino::Lack),
    WinnerMismatch {
        winner: Option<Seat>,
        round_best: Option<Seat>,
        /// The totals of those who can win.
        totals: Vec<(Seat, i64)>,
    },
    BetterArrangement {
        claimed: i64,
        best: i64,
        arrangement: Arrangement,
    },
    /// The best arrangement melds cards that are called loose.
    LooseCardsMeld {
        as_written: i64,
        best: i64,
    },
    CloseMissing,
    /// A shown hand's points depend on the missing suits of `faces`, and can be any of `points`.
    SuitDecides {
        faces: Vec<Face>,
        points: Vec<i64>,
        /// Whether the search tried every assignment of suits.
        are_all: bool,
    },
    /// Cards that are said to be a meld are not one, whatever their suits.
    NoSuitsMeld,
    /// Cards without suits are not a meld, but would be a run if a joker could fill a gap.
    NoSuitsPatch,
    NoSuitsClose,
    DealMark(Mark),
    Casino(casino::Fault),
    Banting(banting::Fault),
    /// The record stops in a turn, and this rule bars every way to end it.
    DeadEnd(banting::Fault),
}

impl Problem {
    pub fn code(&self) -> Code {
        match self {
            Problem::Flaw(kind) => flaw_code(kind),
            Problem::PlayerCount(..) => Code::Players,
            Problem::Misplaced(_) | Problem::NoJokers => Code::MisplacedLine,
            Problem::ClauseOrder(_)
            | Problem::MissingDraw
            | Problem::WrongSide
            | Problem::UnnamedClose => Code::Expected,
            Problem::BadPosition(_) => Code::BadPosition,
            Problem::DealSize { .. } => Code::DealSize,
            Problem::Duplicate(_)
            | Problem::FourthJoker
            | Problem::OutOfReach(_)
            | Problem::NoSuchCard(_, Whereabouts::Pack) => Code::DuplicateCard,
            Problem::NotInHand { .. } | Problem::NoSuchCard(_, Whereabouts::Hand) => {
                Code::NotInHand
            }
            Problem::NoSuchCard(_, Whereabouts::Table) => Code::NotOnTable,
            Problem::NoSuchCard(_, Whereabouts::Row) => Code::NotInRow,
            Problem::RoundOver
            | Problem::NoHand {
                is_round_over: true,
            } => Code::RoundOver,
            Problem::OutOfTurn { .. } | Problem::NoHand { .. } => Code::OutOfTurn,
            Problem::GameOver(_) | Problem::AfterTheEnd | Problem::PlayAfterWin(_) => {
                Code::GameOver
            }
            Problem::BadDraw(BadDraw::CardsAreDealt) => Code::MisplacedLine,
            Problem::BadDraw(_) => Code::BadDraw,
            Problem::PartnersDiffer => Code::TotalMismatch,
            Problem::HandMismatch { .. } => Code::HandMismatch,
            Problem::TableMismatch { .. } => Code::TableMismatch,
            Problem::RoundNumber(_) => Code::RoundNumber,
            Problem::Unfinished => Code::Unfinished,
            Problem::CutShort => Code::RoundCutShort,
            Problem::Skipped(_) => Code::Skipped,
            Problem::Unverified { .. }
            | Problem::Unnoted { .. }
            | Problem::TooManyArrangements(_) => Code::Unverified,
            Problem::ScoreMismatch(_) | Problem::ImpossiblePoints(Keyword::Score, _) => {
                Code::ScoreMismatch
            }
            Problem::TotalMismatch(_) | Problem::ImpossiblePoints(..) => Code::TotalMismatch,
            Problem::BadCount(_) | Problem::CountLacks(_) => Code::BadCount,
            Problem::WinnerMismatch { .. } => Code::WinnerMismatch,
            Problem::BetterArrangement { .. } | Problem::LooseCardsMeld { .. } => {
                Code::BetterArrangement
            }
            Problem::CloseMissing => Code::CloseMissing,
            Problem::SuitDecides { .. } => Code::Ambiguous,
            Problem::NoSuitsMeld => Code::NotAMeld,
            Problem::NoSuitsPatch => Code::JokerPatches,
            Problem::NoSuitsClose => Code::CannotClose,
            Problem::DealMark(_) => Code::DealMark,
            Problem::Casino(fault) => casino_code(fault),
            Problem::Banting(fault) | Problem::DeadEnd(fault) => banting_code(fault),
        }
    }

    /// Whether the line is wrong in itself, whatever came before it, like `6S takes 2D+5C`.
    pub(crate) fn is_wrong_on_its_face(&self) -> bool {
        use {banting::Fault as B, casino::Fault as C};
        match self {
            Problem::Casino(fault) => matches!(
                fault,
                C::SumMismatch
                    | C::PairMismatch
                    | C::BuildMismatch
                    | C::OneTarget
                    | C::FaceInSum(_)
                    | C::PileSplit(_)
                    | C::PileInSum(_)
            ),
            Problem::Banting(fault) => matches!(fault, B::NotAMeld(_) | B::JokerPatches(_)),
            problem => matches!(problem, Problem::DealSize { .. }),
        }
    }

    pub(crate) fn is_a_broken_rule(&self) -> bool {
        matches!(
            self,
            Problem::Casino(_)
                | Problem::Banting(_)
                | Problem::DeadEnd(_)
                | Problem::NoSuitsMeld
                | Problem::NoSuitsPatch
                | Problem::NoSuitsClose
        )
    }

    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }

    pub(crate) fn severity(&self) -> Severity {
        match self {
            Problem::Flaw(FlawKind::Chatter(..) | FlawKind::Corrected(..)) => Severity::Advice,
            Problem::SuitDecides { .. } | Problem::LooseCardsMeld { .. } => Severity::Warning,
            Problem::Flaw(kind) if kind.is_warning() => Severity::Warning,
            Problem::Banting(fault) if fault.is_tolerated() => Severity::Warning,
            Problem::RoundNumber(_) | Problem::Unfinished | Problem::CountLacks(_) => {
                Severity::Warning
            }
            Problem::Skipped(_)
            | Problem::Unverified { .. }
            | Problem::Unnoted { .. }
            | Problem::TooManyArrangements(_)
            | Problem::CloseMissing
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
        | Groups | Unread(..) | RepeatedPart | LineBreak | Version => Code::Expected,
        Ambiguous(..)
        | AmbiguousCards(..)
        | TwoReadings { .. }
        | AmbiguousDate(..)
        | LooksLikeTotals
        | TwoWays(_)
        | Correction
        | RepeatedPenalty
        | NothingFor(_) => Code::Ambiguous,
        StrayText | Chatter(..) | Corrected(..) => Code::StrayText,
        NoRecord | NoGame | NoGameInChat | NoPlayers => Code::NoRecord,
        NotText | Workbook | DamagedZip(_) | NoChatInZip | BadBytes | CodePage(_) => Code::Encoding,
        Limit(_) => Code::Limit,
        BadName | RepeatedName | UnpartedNames | PlayerCount(_) | AlreadySeated(_) => Code::Players,
        NotSeated(_) => Code::NotSeated,
        UnknownPlayer => Code::UnknownPlayer,
        UnknownSetting | BadValue(_) => Code::UnknownSetting,
        MissingLine(_) => Code::MissingLine,
        OtherGame(_) | HeaderInRound(_) | RepeatedLine(_) | SeatsInMidRound => Code::MisplacedLine,
    }
}

fn casino_code(fault: &casino::Fault) -> Code {
    use casino::Fault::*;
    match fault {
        FaceInSum(_) => Code::FaceInSum,
        OneFace => Code::OneFace,
        MatchLeft(_) => Code::MustMatch,
        TableRaises(_) => Code::TableRaises,
        NoPiles => Code::NoPiles,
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
        MeldExtended(_) => Code::MeldExtended,
        RowLocked(_) => Code::RowLocked,
        TakeExtends(_) => Code::TakeExtends,
        CloseNeedsRun => Code::CloseNeedsRun,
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
