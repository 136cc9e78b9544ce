//! A whole record, and one round of it.

use std::sync::Arc;

use super::{
    Amount, BantingFact, EntryRef, Event, Face, Fact, Flaw, Header, Keyword, Lineup, Mention,
    OneCard, Opener, RoundKind, Source, Span, Statement, Written, WrittenClause,
};
use crate::cards::CardSet;
use crate::game::{GameKind, GameRules, Player, RuleItem, Seating};
use crate::rules::Seat;

/// A `round` or `position`, and the lines under it.
#[derive(Clone, Debug)]
pub(crate) struct Round {
    pub opener: Written<Opener>,
    /// Who plays it. Its events name people by their numbers in this.
    pub lineup: Arc<Lineup>,
    pub events: Vec<Event>,
    /// Every card that the events name. One shared list avoids an allocation for each event.
    pub mentions: Vec<Mention>,
    /// A line of it could not be read as written.
    pub is_guessed: bool,
    pub undecided: Option<Box<Undecided>>,
}

/// The ambiguous words of a round, where the referee found no reason to prefer either reading.
#[derive(Clone, Debug, Default)]
pub(crate) struct Undecided {
    pub words: Vec<Flaw>,
    /// The scores that depend on which reading is meant.
    pub scores: Vec<OpenScore>,
}

#[derive(Clone, Debug)]
pub(crate) struct OpenScore {
    pub seat: Seat,
    /// The points under each reading, lowest first. `None` if a reading leaves them unknown.
    pub points: Option<Vec<i64>>,
}

impl Round {
    pub fn seating(&self) -> &Seating {
        &self.lineup.seating
    }

    /// The names of those who play it, by seat.
    pub fn seated(&self) -> &[String] {
        self.lineup.seated()
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.lineup.names[seat]
    }

    pub fn is_position(&self) -> bool {
        self.opener.says.kind == RoundKind::Position
    }

    /// Every card that an event names.
    pub fn cards(&self, event: &Event) -> &[Mention] {
        &self.mentions[event.says.cards().places()]
    }

    /// The cards that some of its events name outright.
    pub fn named_by<'a>(&self, events: impl IntoIterator<Item = &'a Event>) -> CardSet {
        let mentions = events.into_iter().flat_map(|event| self.cards(event));
        mentions.filter_map(|mention| mention.face.card()).collect()
    }

    pub fn face(&self, card: OneCard) -> Face {
        self.mentions[card.place()].face
    }

    /// The turned-up card of Banting, as written.
    pub fn joker(&self) -> Option<Face> {
        turned_up(&self.events, &self.mentions)
    }

    pub fn has(&self, keyword: Keyword) -> bool {
        self.events
            .iter()
            .any(|event| event.says.keyword() == keyword)
    }

    /// Whether the round is recorded only by its points: it has a `score` line, but no hands and no
    /// play. It may also name the dealer, the joker, the closer and penalties.
    pub fn is_told_by_its_points(&self) -> bool {
        let goes_with_points = |event: &Event| match event.says {
            Statement::Clause(_, WrittenClause::Closes(_, side)) => side.is_some(),
            Statement::BantingFact(
                BantingFact::Joker(_) | BantingFact::FedCeki(_) | BantingFact::ThrewJoker(_),
            )
            | Statement::Fact(Fact::Dealer(_))
            | Statement::Claim(_)
            | Statement::Seating(_)
            | Statement::Remark(_)
            | Statement::Unreadable => true,
            _ => false,
        };
        !self.is_position() && self.events.iter().all(goes_with_points) && self.has(Keyword::Score)
    }

    /// Its opening line and its events.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Written<EntryRef<'_>>> {
        let events = self
            .events
            .iter()
            .map(|event| event.saying(EntryRef::Statement(&event.says, &self.mentions)));
        std::iter::once(self.opener.saying(EntryRef::Opener(self.opener.says))).chain(events)
    }
}

/// The card of the first `joker` line among these events.
pub(crate) fn turned_up(events: &[Event], mentions: &[Mention]) -> Option<Face> {
    events.iter().find_map(|event| match event.says {
        Statement::BantingFact(BantingFact::Joker(card)) => Some(mentions[card.place()].face),
        _ => None,
    })
}

/// How to interpret rounds that consist only of a row of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rows {
    Points,
    /// They are read as each round's points, but the referee also tries them as running totals.
    InDoubt,
    /// They were running totals, and the rounds have been rewritten to say so.
    Totals,
}

/// One game as it was written down, or a stretch of a file that is no game.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub source: Source,
    pub game: Option<GameKind>,
    pub players: Vec<String>,
    /// The lines before the first round, from any comments above `game`.
    pub header: Vec<Written<Header>>,
    pub rounds: Vec<Round>,
    /// Who would play one more round.
    pub next_lineup: Arc<Lineup>,
    /// What could not be read.
    pub flaws: Vec<Flaw>,
    pub rows: Rows,
}

impl Record {
    /// The lineup of the round at this index, which may be the one after the last.
    pub fn lineup(&self, round: usize) -> &Lineup {
        self.rounds
            .get(round)
            .map_or(&self.next_lineup, |it| &it.lineup)
    }

    /// The lineup of each round, and then the next.
    pub fn lineups(&self) -> impl Iterator<Item = &Lineup> {
        (0..=self.rounds.len()).map(|round| self.lineup(round))
    }

    /// The names that go with the numbers in a round, or outside any round.
    pub fn names_in(&self, round: Option<usize>) -> &[String] {
        round.map_or(&self.players, |it| &self.lineup(it).names)
    }

    /// Whether the engine has room for everyone who is seated, in every round.
    pub fn can_be_replayed(&self, rules: &GameRules) -> bool {
        self.lineups()
            .all(|it| rules.can_replay(it.seating.seats()))
    }

    /// An empty record that carries a flaw of the whole file.
    pub fn of_flaw(source: Source, flaw: Flaw) -> Record {
        Record {
            source,
            game: None,
            players: Vec::new(),
            header: Vec::new(),
            rounds: Vec::new(),
            next_lineup: Arc::default(),
            flaws: vec![flaw],
            rows: Rows::Points,
        }
    }

    pub fn header_line(&self, keyword: Keyword) -> Option<&Written<Header>> {
        self.header
            .iter()
            .find(|line| line.says.keyword() == keyword)
    }

    /// Gives the players these names, in their order. Any further names are of new players, who are
    /// away. It is for printing the record, which must then be read again.
    #[cfg(feature = "app")]
    pub fn rename_players(&mut self, names: &[String]) {
        self.players = names.to_vec();
        for round in &mut self.rounds {
            round.lineup = Arc::new(Lineup::new(
                round.seating().clone(),
                names,
                round.lineup.line,
            ));
        }
    }

    pub fn has_an_end_line(&self) -> bool {
        self.rounds.iter().any(|it| it.has(Keyword::End))
    }

    pub fn event_count(&self) -> usize {
        self.rounds.iter().map(|round| round.events.len()).sum()
    }

    /// Where to point for the record as a whole: its `game` line, or else its first flaw.
    pub fn start(&self) -> Span {
        let game = self.header_line(Keyword::Game).map(|line| line.span);
        game.or(self.flaws.first().map(|flaw| flaw.span))
            .unwrap_or_default()
    }

    /// Everything that it says: the header, then each round.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Written<EntryRef<'_>>> {
        self.named_entries().map(|(entry, _)| entry)
    }

    /// Each entry, with the names that its numbers stand for.
    pub fn named_entries(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Written<EntryRef<'_>>, &[String])> {
        let header = self
            .header
            .iter()
            .map(|line| (line.saying(EntryRef::Header(&line.says)), &self.players[..]));
        let rounds = self.rounds.iter();
        header
            .chain(rounds.flat_map(|round| round.entries().map(|it| (it, &round.lineup.names[..]))))
    }

    /// The text of its `title`, `place` or `date` line.
    pub fn text_of(&self, keyword: Keyword) -> Option<&str> {
        match &self.header_line(keyword)?.says {
            Header::Title(text) | Header::Place(text) | Header::Date(text) => Some(text),
            _ => None,
        }
    }

    pub fn title(&self) -> Option<&str> {
        self.text_of(Keyword::Title)
    }

    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.header.iter().filter_map(|line| match &line.says {
            Header::Tag { key, value } => Some((key.as_str(), value.as_str())),
            _ => None,
        })
    }

    pub fn player_name(&self, player: Player) -> &str {
        &self.players[player]
    }

    /// The totals before the first round. A total that is not stated is 0, unless a header line was
    /// unreadable: that may have been `start`, so the total is then `None`.
    pub fn starting_totals(&self, rules: Option<&GameRules>) -> impl Iterator<Item = Option<i64>> {
        let unstated = self.header_line(Keyword::Unreadable).is_none().then_some(0);
        (0..self.players.len()).map(move |player| {
            let partner = rules.and_then(|rules| rules.partner_in(&self.lineup(0).seating, player));
            let mut stated = self.start_amounts().iter();
            let of_the_side = stated.find(|it| it.seat == player || Some(it.seat) == partner);
            of_the_side.map(|amount| amount.points).or(unstated)
        })
    }

    pub fn start_amounts(&self) -> &[Amount] {
        match self.header_line(Keyword::Start).map(|line| &line.says) {
            Some(Header::Start(amounts)) => amounts,
            _ => &[],
        }
    }

    /// The record's rules, with `overrides` applied on top. Returns `None` if it names no game.
    pub fn rules(&self, overrides: impl Iterator<Item = RuleItem>) -> Option<GameRules> {
        Some(GameRules::new(
            self.game?,
            self.rule_items().chain(overrides),
        ))
    }

    /// The presets and settings of its `rules` lines, in the order in which they apply.
    pub fn rule_items(&self) -> impl Iterator<Item = RuleItem> {
        let lines = self.header.iter().map(|line| {
            if let Header::Rules(items) = &line.says {
                &items[..]
            } else {
                &[]
            }
        });
        lines.flatten().copied()
    }
}
