use super::{Face, GameSetting, Keyword, Span};
use crate::cards::CardSet;
use crate::rules::Seat;

/// A limit on a record's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    Line,
    Record,
    Rounds,
    Number,
    Flaws,
}

impl Limit {
    pub const LINE_BYTES: usize = 4096;
    pub const RECORD_BYTES: usize = 8 << 20;
    pub const ROUNDS: usize = 1000;
    pub const FLAWS: usize = 10_000;
}

/// What should have stood at a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Card,
    /// A card, where `?` stands.
    NamedCard,
    Number,
    Name,
    /// A name before a move.
    Subject,
    Play,
    Clause,
    /// The table cards' `with` and the played card.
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
    /// What a table's row starts with.
    RowLabel,
    /// Over a table's column of numbers.
    ColumnName,
    /// A JSON record.
    Object,
    /// `,` or `]` after a record in a JSON array.
    ArrayEnd,
    /// The end of a line of JSON, after its record.
    RecordEnd,
}

/// What may be meant in the place of what has been read.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum OtherReading {
    Cards(Vec<Face>),
    Player(Seat),
    /// In this player's count, `2 sekop` is the number of spades and no card.
    TwoSpades(Seat),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FlawKind {
    BadCard,
    UnknownKeyword,
    Expected(Expected),
    /// With two of the readings.
    Ambiguous(String, String),
    /// With two of the readings, each as its groups of cards.
    AmbiguousCards(Vec<CardSet>, Vec<CardSet>),
    /// It is read in one way and may be meant in another, until the referee has tried both. Each
    /// way is spelt out for the message.
    TwoReadings {
        read: Box<str>,
        other: Box<str>,
        meaning: OtherReading,
    },
    AmbiguousDate(String, String),
    UnreadableDate,
    StrayText,
    /// So many messages of a chat are passed over, with the lines of the first few.
    Chatter(usize, Vec<u64>),
    /// Chatter that may take an earlier message back.
    Correction,
    /// A `buang joker` on a line of its own, after another of the same player. It may be the same joker.
    RepeatedPenalty,
    NoRecord,
    /// There are rounds, but no `game` line and no players.
    NoPlayers,
    /// There are players, but nothing says what they play.
    NoGame,
    /// Rows that are read as each round's points.
    LooksLikeTotals,
    /// A table's first column, whose heading could be a player's name.
    CountsTheRounds,
    /// A table's last row, which has no label and is read as its totals.
    BareTotals,
    /// A player's cell in a row of a table.
    EmptyCell(String),
    NotText,
    Workbook,
    BadBytes,
    Windows1252,
    Limit(Limit),
    BadName,
    RepeatedName,
    /// The `players` line has no commas, and later lines do not agree with its spaces.
    UnpartedNames,
    /// More names than any game seats.
    PlayerCount(usize),
    UnknownPlayer,
    UnknownSetting,
    BadValue(GameSetting),
    MissingLine(Keyword),
    OtherGame(Keyword),
    HeaderInRound(Keyword),
    RepeatedLine(Keyword),
    /// A count gives two numbers for one thing.
    RepeatedPart,
    /// The JSON parser's own account of what is wrong.
    Json(String),
    /// A JSON event lacks this field.
    MissingField(&'static str),
    /// A JSON event has this field, which its type has no use for.
    StrayField(&'static str),
    /// `groups` names cards that no labels could group so.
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

    /// Whether the record stands in spite of it.
    pub fn is_warning(&self) -> bool {
        matches!(
            self,
            FlawKind::Chatter(..)
                | FlawKind::LooksLikeTotals
                | FlawKind::CountsTheRounds
                | FlawKind::BareTotals
                | FlawKind::Correction
                | FlawKind::RepeatedPenalty
                | FlawKind::EmptyCell(_)
                | FlawKind::TwoReadings { .. }
                | FlawKind::AmbiguousDate(..)
                | FlawKind::UnreadableDate
                | FlawKind::StrayText
                | FlawKind::Windows1252
        )
    }
}

impl Face {
    /// Why it cannot be the card at `index` after this keyword, if it cannot.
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
    /// Another place that bears on it.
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
