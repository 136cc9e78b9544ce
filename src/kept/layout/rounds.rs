//! What is known of each round, whatever order it was written in.

use crate::game::Takeover;
use std::sync::LazyLock;

use smallvec::SmallVec;

use crate::banting::{self, Side, TopClose};
use crate::casino::Counted;
use crate::kept::phrases::{CountPart, Event, Hand};
use crate::record::{Mention, Span};
use crate::rules::{MAX_SEATS, Seat};

#[derive(Clone, Copy, Debug)]
pub(in crate::kept) struct Figure {
    pub number: i64,
    pub span: Span,
    /// The number may be chatter, so a sure one replaces it.
    pub is_weak: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::kept) struct Told {
    pub event: Event,
    pub span: Span,
    /// The remark was written apart from the player's points or cards, and counts only if it fits
    /// them.
    pub is_weak: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::kept) enum Topic {
    Close,
    Fed,
    /// The word `ceki` alone, which may mean the call or the penalty.
    Ceki,
    /// The closer has taken somebody's discard.
    Discard,
    ThrewJoker,
    /// Loose cards, among so many other words that they were not read.
    LooseCards,
    Sweep,
}

/// Words that would change a score, with the players that they could be about.
#[derive(Clone)]
pub(in crate::kept) struct Talk {
    pub topic: Topic,
    pub span: Span,
    /// The player named right beside the words.
    pub seat: Option<Seat>,
    pub named: Vec<Seat>,
    /// The player whose hand or count the words are in or under.
    pub subject: Option<Seat>,
    pub tells_of_a_take: bool,
}

/// One player's part of a round.
#[derive(Clone, Default)]
pub(in crate::kept) struct Share {
    pub points: Option<Figure>,
    /// Each different total that is claimed after this round.
    pub totals: Vec<Figure>,
    pub hand: Option<Hand>,
    pub pile: Vec<(CountPart, Span)>,
    pub told: Vec<Told>,
    /// The kind of top close, if it was described in words instead of points.
    pub top_close: Option<TopClose>,
    /// The player sat this round out.
    pub is_away: bool,
}

/// A line that goes into the record as it stands.
#[derive(Clone, Copy)]
pub(in crate::kept) enum Extra {
    Kartu(Span),
    Comment(Span),
    /// A line that could not be read. It may hold points or cards, so the result is unknown.
    Unread(Span),
}

#[derive(Clone, Default)]
pub(in crate::kept) struct Round {
    pub number: Option<i32>,
    /// The span of the round's heading, or else of its first line.
    pub span: Span,
    pub has_a_heading: bool,
    /// The round is a column, in a layout where each row holds all of one player's rounds.
    pub runs_down: bool,
    /// The round starts with Kartu's `position` line, so it needs no `round` line.
    pub opens_itself: bool,
    /// The round's row is under a ruled line, as a sum often is.
    pub is_under_a_rule: bool,
    pub doubt: Option<Span>,
    /// The round was opened by a short `name number` message right after another round's data.
    pub follows_a_round: bool,
    pub joker: Option<Mention>,
    pub shares: Vec<Share>,
    pub winner: Option<(Seat, Span)>,
    /// Those that hold from this round on.
    pub takeovers: Vec<(Takeover, Span)>,
    pub extras: Vec<Extra>,
    /// Lines of Kartu that go below the points: `end`, and changes of seats for the next round.
    pub closing: Vec<Span>,
    pub talk: Vec<Talk>,
    /// The text says that nobody fed a ceki.
    pub denies_a_ceki: bool,
}

impl Share {
    pub fn has_something(&self) -> bool {
        self.points.is_some()
            || self.hand.is_some()
            || !self.pile.is_empty()
            || self.top_close.is_some()
    }

    /// The number that this player's count gives for `what`, or `None` if it gives none.
    pub fn number_of(&self, what: Counted) -> Option<(u8, Span)> {
        self.pile.iter().find_map(|&(part, span)| match part {
            CountPart::Number(it, number) if it == what => Some((number, span)),
            _ => None,
        })
    }

    pub fn close(&self) -> Option<(Option<Side>, Span)> {
        let closes = self.told.iter().filter_map(|it| match it.event {
            Event::Closed(side) => Some((side, it.span)),
            _ => None,
        });
        closes.reduce(|first, later| (first.0.or(later.0), first.1))
    }
}

impl Round {
    pub fn new(seats: usize, span: Span) -> Round {
        Round {
            span,
            shares: vec![Share::default(); seats],
            ..Round::default()
        }
    }

    pub fn points(&self) -> Vec<Option<i64>> {
        self.shares
            .iter()
            .map(|it| Some(it.points?.number))
            .collect()
    }

    pub fn has_hands(&self) -> bool {
        self.shares.iter().any(|it| it.hand.is_some())
    }

    pub fn has_counts(&self) -> bool {
        self.shares.iter().any(|it| !it.pile.is_empty())
    }

    /// Who closed, and from which side if that is said.
    pub fn closer(&self) -> Option<(Seat, Option<Side>)> {
        let mut shares = self.shares.iter().enumerate();
        shares.find_map(|(seat, share)| Some((seat, share.close()?.0)))
    }

    pub fn has_an_error(&self) -> bool {
        self.extras.iter().any(|it| matches!(it, Extra::Unread(_)))
    }

    pub fn has_kartu(&self) -> bool {
        self.extras.iter().any(|it| matches!(it, Extra::Kartu(_)))
    }

    pub fn has_something(&self) -> bool {
        self.shares
            .iter()
            .any(|it| it.has_something() || !it.totals.is_empty())
            || self.has_kartu()
    }

    pub fn is_complete(&self) -> bool {
        self.shares
            .iter()
            .all(|it| it.has_something() || it.is_away)
    }

    /// Whether the round has no hands, counts, closes in words or lines of Kartu.
    pub fn is_only_points(&self) -> bool {
        let is_plain =
            |it: &Share| it.hand.is_none() && it.pile.is_empty() && it.top_close.is_none();
        self.shares.iter().all(is_plain) && !self.has_kartu()
    }
}

type Totals = SmallVec<[Option<i64>; MAX_SEATS]>;

/// Each player's running total. Groups differ on whether a knock-out resets a total, so both
/// versions are kept.
#[derive(Clone)]
pub(super) struct Sums {
    pub with_knockouts: Totals,
    pub plain: Totals,
}

impl Sums {
    pub fn new(start: Totals) -> Sums {
        Sums {
            with_knockouts: start.clone(),
            plain: start,
        }
    }

    pub fn add(&mut self, round: &Round) {
        static USUAL_RULES: LazyLock<banting::Rules> = LazyLock::new(banting::Rules::default);
        let seated = || (0..round.shares.len()).filter(|&it| !round.shares[it].is_away);
        let before: Totals = seated().map(|it| self.with_knockouts[it]).collect();
        for totals in [&mut self.with_knockouts, &mut self.plain] {
            for player in seated() {
                let both = totals[player].zip(round.shares[player].points);
                totals[player] = both.and_then(|(had, points)| had.checked_add(points.number));
            }
        }
        let mut after: Totals = seated().map(|it| self.with_knockouts[it]).collect();
        USUAL_RULES.knock_out(&before, &mut after);
        for (player, total) in seated().zip(after) {
            self.with_knockouts[player] = total;
        }
    }

    pub fn both(&self) -> [&[Option<i64>]; 2] {
        [&self.with_knockouts, &self.plain]
    }
}
