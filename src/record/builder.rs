//! Assembles a [`Record`] from entries, whichever format they were read from.

use std::sync::Arc;

use super::{
    Claim, Entry, Event, Face, Flaw, FlawKind, Header, Keyword, Limit, Lineup, Mention, Opener,
    Record, Round, Rows, SeatChange, Source, Span, Statement, Written,
};
use crate::game::{GameKind, Player, Seating};

/// Room for an ordinary round, so that its lists need not grow.
const EVENTS_IN_A_ROUND: usize = 96;
const CARDS_IN_A_ROUND: usize = 176;

#[derive(Default)]
pub(crate) struct Builder {
    pub game: Option<GameKind>,
    pub players: Vec<String>,
    pub header: Vec<Written<Header>>,
    /// The events of the open round.
    pub events: Vec<Event>,
    /// The cards of the open round.
    pub mentions: Vec<Mention>,
    pub flaws: Vec<Flaw>,
    /// Who plays, going by the lines so far. `None` until one of them changes the seats.
    pub seated: Option<Vec<Player>>,
    /// The lineup that rounds have until the record is finished.
    no_lineup: Arc<Lineup>,
    /// For each keyword of the header, its first line.
    first_lines: [Option<Span>; Keyword::Start as usize + 1],
    rounds: Vec<Round>,
    opener: Option<Written<Opener>>,
    is_guessed: bool,
    /// The open round is only a score, with no `round` line of its own.
    is_row: bool,
}

impl Builder {
    pub fn is_in_round(&self) -> bool {
        self.opener.is_some()
    }

    /// Whether one more round stays within the limit.
    pub fn may_open_round(&self) -> bool {
        self.rounds.len() + usize::from(self.is_in_round()) < Limit::ROUNDS
    }

    /// Whether a limit has ended the record.
    pub fn has_stopped(&self) -> bool {
        self.flaws
            .last()
            .is_some_and(|flaw| matches!(flaw.kind, FlawKind::Limit(_)))
    }

    /// Records a flaw. Unless it is a warning, it also marks the open round as guessed.
    pub fn flaw(&mut self, flaw: Flaw) {
        if self.has_stopped() {
            return;
        }
        self.is_guessed |= self.is_in_round() && !flaw.kind.is_warning();
        let is_one_too_many = self.flaws.len() >= Limit::FLAWS;
        self.flaws.push(if is_one_too_many {
            Flaw::new(FlawKind::Limit(Limit::Flaws), flaw.span)
        } else {
            flaw
        });
    }

    /// Marks the open round as guessed, for a flaw that is already recorded.
    pub fn guess(&mut self) {
        self.is_guessed |= self.is_in_round();
    }

    /// Notes a flaw for each of these cards that cannot stand where it does after the keyword.
    pub fn check_cards(&mut self, keyword: Keyword, places: std::ops::Range<usize>) {
        for (index, place) in places.enumerate() {
            if let Some(kind) = self.mentions[place].face.misfit(keyword, index) {
                self.mentions[place].face = Face::Unreadable;
                self.flaw(Flaw::new(kind, self.mentions[place].span));
            }
        }
    }

    #[inline]
    pub fn push(&mut self, entry: Written<Entry>) {
        let place = entry.saying(());
        if let Entry::Statement(Statement::Seating(change)) = &entry.says {
            self.change_seats(change);
        }
        match entry.says {
            Entry::Statement(statement) if self.starts_a_row(&statement) => {
                self.open(Written {
                    language: place.language,
                    ..Written::new(Opener::ROUND, place.whole())
                });
                self.is_row = true;
                self.events.push(place.saying(statement));
            }
            Entry::Statement(statement) if self.is_in_round() => {
                self.events.push(place.saying(statement))
            }
            Entry::Statement(statement) => self.push_before_any_round(place.saying(statement)),
            Entry::Opener(opener) => self.open(place.saying(opener)),
            Entry::Header(header) => self.push_header(place.saying(*header)),
        }
    }

    fn change_seats(&mut self, change: &SeatChange) {
        let everyone = || (0..self.players.len()).collect();
        change.apply_to(self.seated.get_or_insert_with(everyone));
    }

    /// Says that the open round is only a score, so that the next score opens another.
    pub fn allow_rows(&mut self) {
        self.is_row = true;
    }

    /// Whether a score for every player would open a round.
    pub fn is_between_rows(&self) -> bool {
        !self.is_in_round() || self.is_row
    }

    /// Whether this statement opens a round implicitly. In a list of scores without `round` lines,
    /// a player's second score starts the next round, as does any score after a change of seats.
    #[inline]
    fn starts_a_row(&self, statement: &Statement) -> bool {
        let Statement::Claim(Claim::Score(amounts)) = statement else {
            return false;
        };
        let has_one_of_them = |event: &Event| match &event.says {
            Statement::Claim(Claim::Score(earlier)) => earlier
                .iter()
                .any(|one| amounts.iter().any(|other| one.seat == other.seat)),
            Statement::Seating(_) | Statement::Unreadable => true,
            _ => false,
        };
        !self.is_in_round() || (self.is_row && self.events.iter().any(has_one_of_them))
    }

    fn push_before_any_round(&mut self, event: Event) {
        let place = event.saying(());
        match event.says {
            Statement::Remark(remark) => self.header.push(place.saying(Header::Remark(*remark))),
            Statement::Seating(change) => self.header.push(place.saying(Header::Seating(change))),
            Statement::Unreadable => self.header.push(place.saying(Header::Unreadable)),
            _ => {
                // An unreadable line above was probably the `round` line, and has been reported.
                if self
                    .header
                    .last()
                    .is_none_or(|last| last.says != Header::Unreadable)
                {
                    self.flaws.push(Flaw::new(
                        FlawKind::MissingLine(Keyword::Round),
                        event.whole(),
                    ));
                }
                self.opener = Some(Written::new(Opener::ROUND, event.whole()));
                self.events.push(event);
            }
        }
    }

    fn push_header(&mut self, line: Written<Header>) {
        let keyword = line.says.keyword();
        let mut other = None;
        if !matches!(keyword, Keyword::Tag | Keyword::Rules)
            && let Some(first) = self.first_lines.get_mut(keyword as usize)
        {
            other = *first;
            first.get_or_insert(line.span);
        }
        if let Some(opener) = &self.opener {
            self.flaws.push(Flaw {
                other: Some(opener.span),
                ..Flaw::new(FlawKind::HeaderInRound(keyword), line.span)
            });
        } else if other.is_some() {
            self.flaws.push(Flaw {
                other,
                ..Flaw::new(FlawKind::RepeatedLine(keyword), line.span)
            });
        }
        // A misplaced `rules` line still counts, or every move that it allows would be an error
        // too.
        if other.is_none() {
            self.header.push(line);
        }
    }

    fn open(&mut self, opener: Written<Opener>) {
        self.close_round();
        self.is_row = false;
        if !self.may_open_round() {
            return self.flaw(Flaw::new(FlawKind::Limit(Limit::Rounds), opener.span));
        }
        self.opener = Some(opener);
        self.events.reserve(EVENTS_IN_A_ROUND);
        self.mentions.reserve(CARDS_IN_A_ROUND);
    }

    fn close_round(&mut self) {
        if let Some(opener) = self.opener.take() {
            let events = std::mem::take(&mut self.events);
            let mentions = std::mem::take(&mut self.mentions);
            self.rounds.push(Round {
                opener,
                lineup: Arc::clone(&self.no_lineup),
                events,
                mentions,
                is_guessed: std::mem::take(&mut self.is_guessed),
                undecided: None,
            });
        }
    }

    /// Finishes the record. Entries that lie past the end of `source` belong to the next record,
    /// and are dropped.
    pub fn finish(mut self, source: Source) -> Record {
        let whole = Span::new(0, source.text.len());
        while self
            .header
            .pop_if(|line| !whole.contains(line.span))
            .is_some()
        {}
        while self
            .events
            .pop_if(|event| !whole.contains(event.span))
            .is_some()
        {}
        self.close_round();
        let seating = Seating::everyone(self.players.len());
        let everyone = Arc::new(Lineup::new(seating, &self.players, None));
        for round in &mut self.rounds {
            round.lineup = Arc::clone(&everyone);
        }
        let mut record = Record {
            source,
            next_lineup: everyone,
            game: self.game,
            players: self.players,
            header: self.header,
            rounds: self.rounds,
            flaws: self.flaws,
            rows: Rows::Points,
        };
        if self.seated.is_some() {
            record.follow_seat_changes();
        }
        record
    }
}
