//! The reader's state: facts about the whole evening, and context carried over from earlier lines.

use super::book::Book;
use crate::casino::Counted;
use crate::game::{GameKind, Takeover};
use crate::kept::page::Line;
use crate::kept::phrases::{Role, Spelling};
use crate::kept::players::Players;
use crate::kept::tokens::{Token, span_of};
use crate::record::{FlawKind, Layout, Span, Unread};
use crate::rules::Seat;

pub(in crate::kept) struct Evening<'a> {
    pub text: &'a str,
    /// `Layout::Kartu` for a record with a `game` line, in which no line may be skipped.
    pub layout: Layout,
    pub game: GameKind,
    pub players: Players,
    pub lines: Vec<Line>,
    /// For each line, the seat of its sender.
    pub senders: Vec<Option<Seat>>,
    /// Those that are told in free text, each with its place.
    pub takeovers: Vec<(Takeover, Span)>,
    pub has_hands: bool,
    pub spelling: Spelling,
}

/// What the numbers of the next lines are, after a label such as `Total`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Block {
    Totals,
    Start,
    /// Numbers that are not points, as under `Yang bayar:` (who pays).
    NoPoints,
}

/// How much of a line was used: `None` of it, `Some` context, or `Data` (points, cards or counts).
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Use {
    None,
    /// The line says how to read other lines, or has a remark that may affect the score.
    Some,
    Data,
}

/// A part of a line that can be read by itself, with context from that line.
#[derive(Clone, Copy)]
pub(super) struct Statement<'a> {
    /// The statement's tokens, without any round heading at their start.
    pub tokens: &'a [Token],
    /// A leading list number, as in `2.`, with its span.
    pub list_number: Option<(i32, Span)>,
    /// The number of the first round that the statement names, as a heading or in passing.
    pub mentions: Option<i32>,
    pub sender: Option<Seat>,
    pub is_a_correction: bool,
    pub has_a_heading: bool,
}

impl Statement<'_> {
    pub fn span(&self) -> Span {
        span_of(self.tokens)
    }
}

pub(super) struct Reader<'a> {
    pub evening: &'a Evening<'a>,
    pub book: Book,
    /// The seat that each column belongs to, in a row of numbers without names.
    pub order: Vec<Seat>,
    /// The player whose hand or count is continued by a line without a name.
    pub subject: Option<Seat>,
    /// A word that could be a name and stands on a line of its own, below the last player's name.
    pub stranger: Option<Span>,
    pub block: Option<Block>,
    /// Headings such as `R1 R2 R3 Total`: the rounds, and whether a total follows them.
    pub rounds_across: Option<(Vec<i32>, bool)>,
    /// What each number in a row counts, from a line such as `kartu / sekop / as` (cards, spades,
    /// aces).
    pub legend: Vec<Counted>,
    pub is_under_a_rule: bool,
    /// The line above had points, and is in the same paragraph.
    pub follows_points: bool,
    /// A message such as `eh salah` has announced a correction.
    pub awaited_correction: Option<Span>,
    /// The span of each first number after a name, and whether a loose dash precedes it
    /// (`Ani - 4`).
    pub dashes: Vec<(Span, bool)>,
    /// Each pair such as `5 12` whose second number was assumed to be a total, with its round.
    pub bare_totals: Vec<(usize, Span)>,
    /// The span of some points, and of a word beside them that may change their meaning.
    pub qualified: Vec<(Span, Span)>,
    /// The player in this line's `Ani menang` (wins) or `Ani kalah` (loses), and whether they won.
    pub outcome: Option<(Seat, bool)>,
    /// The previous message, if it was an unrelated question that the next numbers may answer.
    pub question: Option<Span>,
    /// Each amendment word, such as `batal` (cancelled), with the index of the round before it.
    pub amendments: Vec<(usize, Span)>,
    pub lines_since_data: usize,
    /// Whether the last numbers entered were points or totals.
    pub last_role: Role,
}

impl<'a> Reader<'a> {
    pub fn new(evening: &'a Evening<'a>) -> Reader<'a> {
        let seats = evening.players.names.len();
        Reader {
            evening,
            book: Book::new(seats),
            order: (0..seats).collect(),
            subject: None,
            stranger: None,
            block: None,
            rounds_across: None,
            legend: Vec::new(),
            is_under_a_rule: false,
            follows_points: false,
            awaited_correction: None,
            dashes: Vec::new(),
            bare_totals: Vec::new(),
            qualified: Vec::new(),
            outcome: None,
            question: None,
            amendments: Vec::new(),
            lines_since_data: 0,
            last_role: Role::Points,
        }
    }

    pub fn seats(&self) -> usize {
        self.book.seats
    }

    pub fn is_a_chat(&self) -> bool {
        self.evening.layout == Layout::Chat
    }

    pub fn name(&self, seat: Seat) -> String {
        self.evening.players.names[seat].shown.clone()
    }

    /// Reports numbers or cards that could belong to the game but could not be read. `tokens`
    /// supplies the numbers for the diagnostic.
    pub fn refuse(&mut self, what: Unread, span: Span, tokens: &[Token]) {
        let numbers = tokens.iter().filter_map(Token::number).take(self.seats());
        self.book
            .refuse(FlawKind::Unread(what, numbers.collect()), span);
    }
}
