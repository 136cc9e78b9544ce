//! Putting events in their place, whichever format they were read from.

use super::{Event, Face, Flaw, FlawKind, Game, Keyword, Limit, Mention, Record, Round, Source, Span};

/// Room for an ordinary round, so that its lists need not grow.
const EVENTS_IN_A_ROUND: usize = 96;
const CARDS_IN_A_ROUND: usize = 176;

#[derive(Default)]
pub(crate) struct Builder {
    pub game: Option<Game>,
    pub players: Vec<String>,
    pub header: Vec<Event>,
    /// The events of the open round.
    pub events: Vec<Event>,
    /// The cards of the open round.
    pub mentions: Vec<Mention>,
    pub flaws: Vec<Flaw>,
    /// For each keyword of the header, its first line.
    first_lines: [Option<Span>; Keyword::Start as usize + 1],
    rounds: Vec<Round>,
    opener: Option<Event>,
    is_guessed: bool,
}

impl Builder {
    pub fn is_in_round(&self) -> bool {
        self.opener.is_some()
    }

    /// Whether a limit has ended the record.
    pub fn has_stopped(&self) -> bool {
        self.flaws.last().is_some_and(|flaw| matches!(flaw.kind, FlawKind::Limit(_)))
    }

    /// Notes a flaw. An error makes the open round a guess.
    pub fn flaw(&mut self, flaw: Flaw) {
        if self.has_stopped() {
            return;
        }
        self.is_guessed |= self.is_in_round() && !flaw.kind.is_warning();
        let is_one_too_many = self.flaws.len() >= Limit::FLAWS;
        self.flaws.push(if is_one_too_many { Flaw::new(FlawKind::Limit(Limit::Flaws), flaw.span) } else { flaw });
    }

    /// Takes the rest of the open round as a guess, for a flaw that is already noted.
    pub fn guess(&mut self) {
        self.is_guessed |= self.is_in_round();
    }

    /// Adds the card at `index` after a keyword, with a flaw if it cannot stand there.
    pub fn mention(&mut self, mut mention: Mention, keyword: Keyword, index: usize) {
        if let Some(kind) = mention.face.misfit(keyword, index) {
            mention.face = Face::Unreadable;
            self.flaw(Flaw::new(kind, mention.span));
        }
        self.mentions.push(mention);
    }

    pub fn push(&mut self, event: Event) {
        match event.keyword {
            Keyword::Round | Keyword::Position => self.open(event),
            keyword if keyword.is_header() => self.push_header(event),
            _ if self.is_in_round() => self.events.push(event),
            keyword if keyword.is_remark() || keyword == Keyword::Unreadable => self.header.push(event),
            _ => {
                // An unreadable line above was probably the `round` line, and has been reported.
                if self.header.last().is_none_or(|last| last.keyword != Keyword::Unreadable) {
                    self.flaws.push(Flaw::new(FlawKind::MissingLine(Keyword::Round), event.whole()));
                }
                self.opener = Some(Event::new(Keyword::Round, event.whole()));
                self.events.push(event);
            }
        }
    }

    fn push_header(&mut self, event: Event) {
        let may_repeat = matches!(event.keyword, Keyword::Tag | Keyword::Rules);
        let first = &mut self.first_lines[event.keyword as usize];
        let other = first.filter(|_| !may_repeat);
        first.get_or_insert(event.span);
        if let Some(opener) = &self.opener {
            self.flaws.push(Flaw {
                other: Some(opener.span),
                ..Flaw::new(FlawKind::HeaderInRound(event.keyword), event.span)
            });
        } else if other.is_some() {
            self.flaws.push(Flaw { other, ..Flaw::new(FlawKind::RepeatedLine(event.keyword), event.span) });
        }
        // A misplaced `rules` line still counts, or every move that it allows would be an error too.
        if other.is_none() {
            self.header.push(event);
        }
    }

    fn open(&mut self, opener: Event) {
        self.close_round();
        if self.rounds.len() == Limit::ROUNDS {
            return self.flaws.push(Flaw::new(FlawKind::Limit(Limit::Rounds), opener.span));
        }
        self.opener = Some(Event { cards: 0..0, ..opener });
        self.events.reserve(EVENTS_IN_A_ROUND);
        self.mentions.reserve(CARDS_IN_A_ROUND);
    }

    fn close_round(&mut self) {
        if let Some(opener) = self.opener.take() {
            let (events, mentions) = (std::mem::take(&mut self.events), std::mem::take(&mut self.mentions));
            self.rounds.push(Round { opener, events, mentions, is_guessed: std::mem::take(&mut self.is_guessed) });
        }
    }

    /// Ends the record with its text. Events past that text belong to the next record.
    pub fn finish(mut self, source: Source) -> Record {
        let whole = Span::new(0, source.text.len());
        for events in [&mut self.header, &mut self.events] {
            while events.pop_if(|event| !whole.contains(event.span)).is_some() {}
        }
        self.close_round();
        Record {
            source,
            game: self.game,
            players: self.players,
            header: self.header,
            rounds: self.rounds,
            flaws: self.flaws,
        }
    }
}
