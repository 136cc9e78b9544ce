//! What the replay of a Casino round keeps from line to line.

use crate::casino::{Position, Rules, State};
use crate::referee::replay::outcome::ValuePick;
use crate::referee::replay::pass::Pass;
use crate::rules::{MAX_SEATS, Seat};

/// How far the round, or its current deal, has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum DealStage {
    /// A position's lines before its first move.
    SetUp {
        has_table: bool,
    },
    /// Before the first play of a position, or after the stock's last card is drawn under
    /// `refill=draw`. The hands have not just been dealt.
    Resumed,
    /// The first hands are dealt, and the `table` line has not come yet.
    NoTable,
    /// Hands are dealt, and nobody has played from them.
    Dealt,
    Playing,
}

pub(super) struct Replay<'a> {
    pub pass: Pass<'a>,
    /// Pile values to take in place of the lowest.
    pub picks: &'a [ValuePick],
    pub rules: &'a Rules,
    pub position: Position,
    pub stage: DealStage,
    /// For each player, whether a `holds` line would now say what they were dealt.
    pub awaits_hand: [bool; MAX_SEATS],
    /// Who has drawn a card that a `draws` line may still name.
    pub has_drawn: Option<Seat>,
    /// A `counts` line has come, or may stand among the lines that the pass leaves unread.
    pub may_be_counted: bool,
}

impl Replay<'_> {
    pub(super) fn state(&self) -> State<'_> {
        self.position.under(self.rules)
    }

    /// Notes that the engine has dealt new hands.
    pub(super) fn start_deal(&mut self) {
        self.stage = DealStage::Dealt;
        self.awaits_hand = [true; MAX_SEATS];
    }

    pub(super) fn end_deal(&mut self) {
        let span = self.pass.span();
        self.pass.so_far.open_values.deal_ends.push(span);
    }
}
