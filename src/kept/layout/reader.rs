//! What the reader knows of the whole evening, and what earlier lines have left standing.

use super::book::Book;
use crate::casino::Counted;
use crate::game::GameKind;
use crate::kept::page::Line;
use crate::kept::phrases::{Role, Spelling};
use crate::kept::players::Players;
use crate::kept::tokens::{Token, span_of};
use crate::record::{FlawKind, Layout, Span, Unread};
use crate::rules::Seat;

pub(in crate::kept) struct Evening<'a> {
    pub text: &'a str,
    /// `Kartu` for a record with a `game` line, in which no line may be passed over.
    pub layout: Layout,
    pub game: GameKind,
    pub players: Players,
    pub lines: Vec<Line>,
    /// For each line, the seat of its sender.
    pub senders: Vec<Option<Seat>>,
    pub has_hands: bool,
    pub spelling: Spelling,
}

/// What the numbers of the next lines are, after a label such as `Total`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Block {
    Totals,
    Start,
    /// `Yang bayar:`
    NoPoints,
}

/// What has been made of a line.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Use {
    None,
    /// It says how to read other lines, or tells something that may count.
    Some,
    Data,
}

/// A part of a line that stands by itself, with what is known of that line.
#[derive(Clone, Copy)]
pub(super) struct Statement<'a> {
    /// Without its round's heading.
    pub tokens: &'a [Token],
    /// The number of a list, as in `2.`, with its place.
    pub list_number: Option<(i32, Span)>,
    /// A round that it speaks of after its start.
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
    /// The seats of a row of numbers.
    pub order: Vec<Seat>,
    /// Whose hand or count a line without a name goes on with.
    pub subject: Option<Seat>,
    pub block: Option<Block>,
    /// Headings such as `R1 R2 R3 Total`: the rounds, and whether a total follows them.
    pub rounds_across: Option<(Vec<i32>, bool)>,
    /// What the numbers of a row count, as in `kartu / sekop / as`.
    pub legend: Vec<Counted>,
    pub is_under_a_rule: bool,
    /// The line above had points, and is in the same paragraph.
    pub follows_points: bool,
    /// A message such as `eh salah` has announced a correction.
    pub awaited_correction: Option<Span>,
    /// Each first number after a name, and whether a dash that is no minus stands before it.
    pub dashes: Vec<(Span, bool)>,
    /// Each `5 12`, in which nothing marks the second number as a total, with its round.
    pub bare_totals: Vec<(usize, Span)>,
    /// Points with a word beside them that may change them, and the place of that word.
    pub qualified: Vec<(Span, Span)>,
    /// The line's `Ani menang` or `Ani kalah`, and whether that is a win.
    pub outcome: Option<(Seat, bool)>,
    /// The last message asked something that is not about the game.
    pub question: Option<Span>,
    /// Words such as `batal`, each with the round before it.
    pub amendments: Vec<(usize, Span)>,
    pub lines_since_data: usize,
    /// Which kind of number the last row had.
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

    /// Reports numbers or cards that could be part of the game. `tokens` are their line's.
    pub fn refuse(&mut self, what: Unread, span: Span, tokens: &[Token]) {
        let numbers = tokens.iter().filter_map(Token::number).take(self.seats());
        self.book
            .refuse(FlawKind::Unread(what, numbers.collect()), span);
    }
}
