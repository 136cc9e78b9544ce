//! The result of one replay pass through a round.

use smallvec::SmallVec;

use crate::banting::Arrangement;
use crate::cards::CardSet;
use crate::casino;
use crate::game::Scene;
use crate::record::{OpenScore, Span};
use crate::referee::{Choice, Code, Finding, OpenCheck, Possible, Step, Supposed};
use crate::rules::{Item, MAX_SEATS, Seat, points_of};

/// How far a round was written down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Ending {
    #[default]
    Open,
    Played,
    /// Only its end is written: the last hands in Banting, or the counts in Casino.
    Showdown,
    /// It has a `...` line.
    Gap,
    /// The round ends, but has an unnoted move (`Budi: ?`) that could not be determined.
    Filled,
    /// The replay met a line that it could not get past.
    Abandoned,
}

/// What shorthand turned out to mean. Events and mentions are named by their index in the round.
#[derive(Clone, Debug)]
pub(crate) enum Meaning {
    Mention(usize, CardSet),
    Value(usize, u8),
    /// `clears` by another card than 5♠.
    TakesAll(usize, CardSet),
    Melds(usize, Vec<CardSet>),
    /// The event starts a turn whose `draws` is left out, so it drew a hidden card.
    AfterDraw(usize),
}

/// A choice point: a pair or build with `options` possible values, of which the pass took the one
/// at index `pick`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ValuePick {
    pub event: usize,
    pub deal: usize,
    pub pick: usize,
    pub options: usize,
}

/// Hints for the repair of a line that cannot be carried out.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RepairHints {
    /// Cards that are named where they cannot be.
    pub wrong: CardSet,
    /// Cards that could have been named there.
    pub instead: CardSet,
    /// Whose move may be missing.
    pub to_move: Option<Seat>,
}

/// The line that a pass could not get past.
#[derive(Clone)]
pub(crate) struct Stop {
    pub event: usize,
    /// `None` if the line is an unnoted move, or the parser has already reported it.
    pub finding: Option<Finding>,
    pub hints: RepairHints,
}

/// A value, or else the stop that ends the pass.
pub(crate) type OrStop<T = ()> = Result<T, Box<Stop>>;

/// A stop, with the game state from which a repair starts.
#[derive(Clone)]
pub(crate) struct Stopped {
    pub stop: Stop,
    pub scene: Scene,
}

/// What the round shows of one player's points.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Shown {
    #[default]
    Nothing,
    Exactly,
    /// The points are an upper bound. The showdown does not say which melds the player had laid,
    /// and an early meld can rule out the best arrangement, so they may claim less.
    AtMost,
}

#[derive(Clone, Default)]
pub(crate) struct Scores {
    pub items: Vec<Item>,
    pub shown: [Shown; MAX_SEATS],
    /// What each player may claim, where their points are not shown exactly.
    pub possible: [Possible; MAX_SEATS],
    /// The hand is shown, but the search for its best arrangement hit its step limit.
    pub is_too_large: [bool; MAX_SEATS],
    pub arrangements: Vec<Option<Arrangement>>,
    /// The end of a Casino round, for rules that need more than its points, such as to break a tie.
    pub end: Option<RoundEnd>,
    pub unawarded: Vec<casino::Unawarded>,
}

#[derive(Clone)]
pub(crate) enum RoundEnd {
    Played(Box<casino::OwnedState>),
    Counted(Box<casino::RoundCount>),
}

impl RoundEnd {
    pub fn ties(&self) -> Option<casino::Ties> {
        match self {
            RoundEnd::Played(owned) => Some(owned.state().ties()),
            RoundEnd::Counted(count) => count.ties(),
        }
    }

    /// Each result that the round allows where several `contenders` have reached the target: a
    /// winner, or None if play goes on.
    pub fn possible_winners(&self, contenders: &[Seat]) -> Vec<Option<Seat>> {
        match self {
            RoundEnd::Played(owned) if owned.state().can_decide() => {
                vec![owned.state().decide_between(contenders)]
            }
            RoundEnd::Played(_) => contenders.iter().copied().map(Some).collect(),
            RoundEnd::Counted(count) => count.possible_winners(contenders),
        }
    }
}

impl Scores {
    /// The sum of a player's items.
    pub fn points(&self, seat: Seat) -> i64 {
        points_of(seat, &self.items)
    }
}

/// What a pass has shown of the round as it is written.
#[derive(Clone, Default)]
pub(crate) struct Established {
    pub scores: Scores,
    pub open_checks: Vec<OpenCheck>,
}

#[expect(
    clippy::large_enum_variant,
    reason = "nearly every pass follows the record as written"
)]
#[derive(Clone)]
pub(crate) enum Basis {
    AsWritten(Established),
    /// The replay went on from something other than what is written, so it establishes nothing.
    Guessed,
}

/// The choice points for Casino piles whose value is not written, deal by deal.
#[derive(Clone, Default)]
pub(crate) struct OpenValues {
    pub picks: Vec<ValuePick>,
    /// The statement that ends each deal but the last.
    pub deal_ends: SmallVec<[Span; 8]>,
}

#[derive(Clone)]
pub(crate) struct RoundOutcome {
    /// The findings, except for the one at which the pass stopped, which is in `stopped`.
    pub findings: Vec<Finding>,
    pub ending: Ending,
    pub stopped: Option<Box<Stopped>>,
    pub basis: Basis,
    pub meanings: Vec<Meaning>,
    pub open_values: OpenValues,
    pub steps: Vec<Step>,
    pub choices: Vec<Choice>,
    pub supposed: Option<Box<Supposed>>,
    /// For a Casino round with `counts` lines, the position after its written plays.
    pub before_the_count: Option<Box<casino::Position>>,
    /// The scores from the `counts` lines, if the replay itself rests on a guess.
    pub by_the_count: Option<Box<Scores>>,
}

impl RoundOutcome {
    /// An empty outcome, before any line is replayed.
    pub fn new() -> RoundOutcome {
        RoundOutcome {
            findings: Vec::new(),
            ending: Ending::Open,
            stopped: None,
            basis: Basis::AsWritten(Established::default()),
            meanings: Vec::new(),
            open_values: OpenValues::default(),
            steps: Vec::new(),
            choices: Vec::new(),
            supposed: None,
            before_the_count: None,
            by_the_count: None,
        }
    }

    pub fn stop(&self) -> Option<&Stop> {
        self.stopped.as_ref().map(|stopped| &stopped.stop)
    }

    #[inline]
    pub fn has_trouble(&self) -> bool {
        self.stopped.is_some() || !self.findings.is_empty()
    }

    /// A player's points, if the pass has established them.
    pub fn points(&self, seat: Seat) -> Option<i64> {
        match &self.basis {
            Basis::AsWritten(it) if it.scores.shown[seat] != Shown::Nothing => {
                Some(it.scores.points(seat))
            }
            _ => None,
        }
    }

    /// Makes a player's points unknown, because they depend on how an ambiguous word is read.
    pub fn forget_points(&mut self, open: &OpenScore) {
        let seat = open.seat;
        self.findings.retain(|it| {
            it.seat != Some(seat) || !matches!(it.code(), Code::BetterArrangement | Code::Ambiguous)
        });
        let Basis::AsWritten(Established { scores, .. }) = &mut self.basis else {
            return;
        };
        scores.items.retain(|item| item.seat != seat);
        scores.shown[seat] = Shown::Nothing;
        scores.possible[seat] = open.points.clone().map_or(Possible::Any, Possible::OneOf);
        if let Some(arrangement) = scores.arrangements.get_mut(seat) {
            *arrangement = None;
        }
    }

    pub fn all_findings(&self) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .chain(self.stop().and_then(|stop| stop.finding.as_ref()))
    }

    pub fn errors(&self) -> impl Iterator<Item = &Finding> {
        self.all_findings().filter(|finding| finding.is_error())
    }

    /// Moves the stop's finding to the others, once no repair is going to replace it.
    pub fn accept_stop(&mut self) {
        self.findings.extend(
            self.stopped
                .as_mut()
                .and_then(|stopped| stopped.stop.finding.take()),
        );
    }
}
