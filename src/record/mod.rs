//! What a record says, as plain data with spans. Nothing here knows whether it is legal.

mod builder;
mod event;
mod face;
mod flaw;
mod house;
mod keyword;
mod source;

pub(crate) use builder::Builder;
pub(crate) use event::{Amount, Detail, Event, Expectation};
pub(crate) use face::{Face, Link, Mention};
pub(crate) use flaw::{Expected, Fix, Flaw, FlawKind, Limit};
pub(crate) use house::{RuleItem, SettingInfo, apply_rules};
pub(crate) use keyword::{Keyword, Operands};
pub(crate) use source::{Origin, Position, Source, Span, is_control};

use crate::rules::Seat;

/// A human language: that of a keyword as it was typed, or of a report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Bahasa Indonesia.
    Indonesian,
}

impl Language {
    pub(crate) const ALL: [Language; 2] = [Language::English, Language::Indonesian];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Casino,
    Banting,
}

impl Game {
    pub const ALL: [Game; 2] = [Game::Casino, Game::Banting];

    pub fn name(self) -> &'static str {
        match self {
            Game::Casino => "casino",
            Game::Banting => "banting",
        }
    }
}

/// A `round` or `position`, and the lines under it.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub opener: Event,
    pub events: Vec<Event>,
    /// Every card that the events name, in one list to spare an allocation for each.
    pub mentions: Vec<Mention>,
    /// A line of it could not be read as written.
    pub is_guessed: bool,
}

impl Round {
    pub fn is_position(&self) -> bool {
        self.opener.keyword == Keyword::Position
    }

    pub fn cards(&self, event: &Event) -> &[Mention] {
        &self.mentions[event.cards.start as usize..event.cards.end as usize]
    }

    /// The turned-up card of Banting, as written.
    pub fn joker(&self) -> Option<Face> {
        let event = self.events.iter().find(|event| event.keyword == Keyword::Joker)?;
        self.cards(event).first().map(|mention| mention.face)
    }

    pub fn has(&self, keyword: Keyword) -> bool {
        self.events.iter().any(|event| event.keyword == keyword)
    }
}

/// One game as it was written down, or a stretch of a file that is no game.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub source: Source,
    pub game: Option<Game>,
    pub players: Vec<String>,
    /// The lines before the first round, from any comments above `game`.
    pub header: Vec<Event>,
    pub rounds: Vec<Round>,
    /// What could not be read.
    pub flaws: Vec<Flaw>,
}

impl Record {
    /// Stands for a fault that belongs to the file.
    pub fn of_flaw(source: Source, flaw: Flaw) -> Record {
        Record { source, game: None, players: Vec::new(), header: Vec::new(), rounds: Vec::new(), flaws: vec![flaw] }
    }

    pub fn header_line(&self, keyword: Keyword) -> Option<&Event> {
        self.header.iter().find(|event| event.keyword == keyword)
    }

    /// The `game` line, or else the first fault.
    pub fn start(&self) -> Span {
        let game = self.header_line(Keyword::Game).map(|event| event.span);
        game.or(self.flaws.first().map(|flaw| flaw.span)).unwrap_or_default()
    }

    /// Every event with its cards: the header's, then each round's from its opening line.
    pub fn events(&self) -> impl Iterator<Item = (&Event, &[Mention])> {
        let rounds = self.rounds.iter().flat_map(|round| {
            std::iter::once(&round.opener).chain(&round.events).map(|event| (event, round.cards(event)))
        });
        self.header.iter().map(|event| (event, &[][..])).chain(rounds)
    }

    pub fn title(&self) -> Option<&str> {
        self.header_line(Keyword::Title).map(Event::text)
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.players[seat]
    }

    /// The totals before the first round. None is known if a header line, perhaps `start`, could not be read.
    pub fn starting_totals(&self) -> impl Iterator<Item = Option<i64>> {
        let start = self.header_line(Keyword::Start).map_or(&[][..], Event::amounts);
        let unstated = self.header_line(Keyword::Unreadable).is_none().then_some(0);
        (0..self.players.len())
            .map(move |seat| start.iter().find(|amount| amount.seat == seat).map(|amount| amount.points).or(unstated))
    }

    /// The presets and settings of its `rules` lines, in the order in which they apply.
    pub fn rule_items(&self) -> impl Iterator<Item = RuleItem> {
        self.header.iter().flat_map(Event::rule_items).copied()
    }
}
