//! The problems that can be found while reading a record, before any rule is judged. An *evening*
//! is informal input: notes, a chat or a sheet.

use super::{Face, Keyword, Span};
use crate::cards::CardSet;
use crate::game::{GameSetting, Player};

/// A limit on a record's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Line,
    Record,
    Rounds,
    Number,
    Flaws,
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "only files are unzipped")
    )]
    Unpacked,
}

impl Limit {
    pub const LINE_BYTES: usize = 4096;
    pub const RECORD_BYTES: usize = 8 << 20;
    pub const ROUNDS: usize = 1000;
    pub const ZIPPED_CHAT_BYTES: u64 = 256 << 20;
    pub const WORKBOOK_BYTES: u64 = 32 << 20;
    pub const FLAWS: usize = 10_000;
}

/// What the parser expected at the place of an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Card,
    /// A named card, where `?` is not allowed.
    NamedCard,
    Number,
    Name,
    /// A name before a move.
    Subject,
    Play,
    Clause,
    /// `with` and the played card, after the table cards.
    PlayedCard,
    Value,
    CountPart,
    Side,
    Text,
    Word,
    Setting,
    GameName,
    /// One number for each of so many players.
    Numbers(usize),
    LineEnd,
    /// A heading above a table's column of numbers.
    ColumnName,
    /// A JSON record.
    Object,
    /// `,` or `]` after a record in a JSON array.
    ArrayEnd,
    /// The end of a line of JSON, after its record.
    RecordEnd,
}

/// The alternative meaning of an ambiguous word.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OtherReading {
    Cards(Vec<Face>),
    Player(Player),
    /// In this player's count, `2 sekop` is the number of spades and no card.
    TwoSpades(Player),
}

/// Something in an evening that may belong to the game, but that the reader could not place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unread {
    /// A number beside a player's name or points.
    Number,
    /// Text in a hand that cannot be read as its cards.
    Card,
    /// Cards that belong to no player.
    Cards,
    /// The card of a close from the bottom is not there.
    FaceDown,
    Count,
    Correction,
}

/// Why a part of an evening is ambiguous.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// One player has these two numbers for one thing.
    OtherPoints(i64, i64),
    OtherHand,
    /// A round's points may be any of a player's numbers.
    SeveralNumbers,
    /// It is unclear whether the points include a penalty. Holds the result of each reading.
    Penalty(i64, i64),
    /// A message repeats the previous round, or nearly does.
    SameAgain,
    /// A row of numbers follows words that are not understood, so it may not be a round.
    RoundOrNot,
    /// A dash may be a minus sign.
    Dash,
    /// A word beside the points may make them a minus, or something else.
    Qualified,
    /// Words may strike out or change a round.
    Amended,
    /// A penalty, a close or a sweep is mentioned, but not whose it is.
    Whose,
    /// The word *ceki* may mean the call, or the penalty for feeding one.
    Ceki,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FlawKind {
    BadCard,
    UnknownKeyword,
    Expected(Expected),
    /// Text with several meanings. Holds two of them.
    Ambiguous(String, String),
    /// Cards that can be read in several ways. Holds two readings, each as its groups of cards.
    AmbiguousCards(Vec<CardSet>, Vec<CardSet>),
    /// A word that was read one way but may mean something else, so the referee tries both. `read`
    /// and `other` are the two readings as text, for the message.
    TwoReadings {
        read: Box<str>,
        other: Box<str>,
        meaning: OtherReading,
    },
    AmbiguousDate(String, String),
    UnreadableDate,
    StrayText,
    /// Messages or lines of an evening that were skipped. Holds how many, and the line numbers of
    /// the first few.
    Chatter(usize, Vec<u64>),
    /// Chatter that may take an earlier message back.
    Correction,
    /// A later line has corrected this player's hand, or has replaced the first of these numbers.
    Corrected(String, Option<(i64, i64)>),
    /// Also holds the first numbers on its line.
    Unread(Unread, Vec<i64>),
    TwoWays(Doubt),
    /// A `buang joker` on a line of its own, after another of the same player. It may be the same
    /// joker.
    RepeatedPenalty,
    NoRecord,
    /// There are rounds, but no `game` line and no players.
    NoPlayers,
    /// There are players, but nothing says what they play.
    NoGame,
    NoGameInChat,
    /// Rows that could be each round's points or running totals.
    LooksLikeTotals,
    /// A round of an evening has no points and no cards for this player.
    NothingFor(String),
    NotText,
    /// An `.xls`, or any zip where only text can be read.
    Workbook,
    /// Holds the zip reader's error message.
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "only files are unzipped")
    )]
    DamagedZip(String),
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "only files are unzipped")
    )]
    NoChatInZip,
    BadBytes,
    /// The text is not UTF-8, and is read in the code page of this name.
    CodePage(&'static str),
    Limit(Limit),
    BadName,
    RepeatedName,
    /// The `players` line has no commas, and later lines do not agree with its spaces.
    UnpartedNames,
    /// More names than a game may list.
    PlayerCount(usize),
    /// This player takes part in a round, or is replaced, while they are away.
    NotSeated(String),
    /// This player replaces another, but has a seat of their own.
    AlreadySeated(String),
    /// A `seated` or `replaces` line has play both above and below it.
    SeatsInMidRound,
    UnknownPlayer,
    UnknownSetting,
    BadValue(GameSetting),
    MissingLine(Keyword),
    OtherGame(Keyword),
    HeaderInRound(Keyword),
    RepeatedLine(Keyword),
    /// A count gives two numbers for one thing.
    RepeatedPart,
    /// Holds the JSON parser's error message.
    Json(String),
    /// A JSON event lacks this field.
    MissingField(&'static str),
    /// A JSON event has this field, which its type has no use for.
    StrayField(&'static str),
    /// The JSON field `groups` has a grouping that Kartu's labels cannot express.
    Groups,
    /// `shared_suit` names something other than a rank before a card.
    SharedSuit,
    /// JSON text with a line break, which no Kartu line could hold.
    LineBreak,
    Version,
}

impl FlawKind {
    /// Whether the referee is to try the round in another reading too.
    pub fn reads_two_ways(&self) -> bool {
        matches!(
            self,
            FlawKind::TwoReadings { .. } | FlawKind::RepeatedPenalty
        )
    }

    /// Whether this is only a warning, which leaves the record valid.
    pub fn is_warning(&self) -> bool {
        matches!(
            self,
            FlawKind::Chatter(..)
                | FlawKind::Corrected(..)
                | FlawKind::Correction
                | FlawKind::RepeatedPenalty
                | FlawKind::NothingFor(_)
                | FlawKind::TwoReadings { .. }
                | FlawKind::AmbiguousDate(..)
                | FlawKind::UnreadableDate
                | FlawKind::StrayText
                | FlawKind::CodePage(_)
        )
    }
}

impl Face {
    /// Returns the flaw if this face is not allowed as the card at `index` after `keyword`.
    pub(crate) fn misfit(self, keyword: Keyword, index: usize) -> Option<FlawKind> {
        let is_target =
            index > 0 && matches!(keyword, Keyword::Takes | Keyword::Pairs | Keyword::Builds);
        match self {
            // The referee decides whether a close needs its card.
            Face::Hidden if !keyword.allows_hidden() && keyword != Keyword::Closes => {
                Some(FlawKind::Expected(Expected::NamedCard))
            }
            _ if keyword == Keyword::Counts && self.card().is_none() => Some(FlawKind::BadCard),
            Face::Pile(_) if !is_target => Some(FlawKind::BadCard),
            Face::Joker if keyword == Keyword::Joker => Some(FlawKind::BadCard),
            Face::Unreadable => Some(FlawKind::BadCard),
            _ => None,
        }
    }
}

/// An edit that would mend a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fix {
    pub span: Span,
    pub replacement: String,
    /// Nothing else could have been meant.
    pub is_certain: bool,
}

/// Something that could not be read as written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Flaw {
    pub kind: FlawKind,
    pub span: Span,
    pub fix: Option<Fix>,
    /// A related place, such as the first of two repeated lines.
    pub other: Option<Span>,
}

impl Flaw {
    pub fn new(kind: FlawKind, span: Span) -> Flaw {
        Flaw {
            kind,
            span,
            fix: None,
            other: None,
        }
    }

    pub fn expected(what: Expected, span: Span) -> Flaw {
        Flaw::new(FlawKind::Expected(what), span)
    }
}
