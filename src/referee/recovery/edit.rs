//! One small change to a round.

use std::ops::Range;

use crate::cards::{Card, CardSet};
use crate::record::{Event, Face, Fix, Record, Round, Span, Statement, WrittenClause};
use crate::referee::{Guess, WrittenMove};
use crate::rules::Seat;

pub(super) enum Edit {
    Card {
        mention: usize,
        meant: Card,
    },
    /// The events of one line.
    Player {
        events: Range<usize>,
        meant: Seat,
    },
    Drop {
        events: Range<usize>,
        is_double: bool,
    },
    /// A turn in the place of these events, which may be none.
    Insert {
        events: Range<usize>,
        turn: Vec<WrittenMove>,
    },
}

impl Edit {
    pub fn apply(&self, round: &mut Round) {
        match self {
            Edit::Card { mention, meant } => round.mentions[*mention].face = Face::Card(*meant),
            Edit::Player { events, meant } => round.events[events.clone()]
                .iter_mut()
                .for_each(|event| event.says.set_player(*meant)),
            Edit::Drop { events, .. } => drop(round.events.drain(events.clone())),
            Edit::Insert { events, turn } => {
                // An empty span marks it as made up.
                let start = round.events[events.start].whole().start;
                let made: Vec<_> = turn
                    .iter()
                    .map(|it| it.append_to(&mut round.mentions, Span { start, end: start }))
                    .collect();
                round.events.splice(events.clone(), made);
            }
        }
    }

    /// Shows `look` the round with the edit, and leaves it without.
    pub fn trying<T>(&self, round: &mut Round, look: impl FnOnce(&Round) -> T) -> T {
        if let Edit::Card { mention, .. } = *self {
            let written = round.mentions[mention];
            self.apply(round);
            let seen = look(round);
            round.mentions[mention] = written;
            return seen;
        }
        let mut edited = round.clone();
        self.apply(&mut edited);
        look(&edited)
    }

    pub fn is_sweeping(&self) -> bool {
        matches!(
            self,
            Edit::Insert { .. }
                | Edit::Drop {
                    is_double: false,
                    ..
                }
        )
    }

    pub fn place(&self, round: &Round) -> Span {
        match self {
            Edit::Card { mention, .. } => round.mentions[*mention].span,
            Edit::Player { events, .. } => round.events[events.start].subject,
            Edit::Drop { events, .. } => round.events[events.start].span,
            Edit::Insert { events, .. } => {
                let start = round.events[events.start].whole().start;
                Span { start, end: start }
            }
        }
    }

    /// The card as written and as meant.
    pub fn cards(&self, round: &Round) -> CardSet {
        match *self {
            Edit::Card { mention, meant } => round.mentions[mention]
                .face
                .card()
                .into_iter()
                .chain([meant])
                .collect(),
            _ => CardSet::EMPTY,
        }
    }

    /// The written card and where a later line plays or draws it too: that is the mistake to name.
    pub fn twin(&self, round: &Round) -> Option<(Card, Span)> {
        let Edit::Card { mention, .. } = *self else {
            return None;
        };
        let card = round.mentions[mention].face.card()?;
        let brought_in = |event: &Event| match event.says {
            Statement::Play(_, play) => Some(play.card().place()),
            Statement::Clause(_, WrittenClause::Draws(card)) => Some(card.place()),
            _ => None,
        };
        let mut firsts = round.events.iter().filter_map(brought_in);
        firsts.find(|&first| first == mention)?;
        let twin = firsts
            .map(|first| round.mentions[first])
            .find(|later| later.face == Face::Card(card))?;
        Some((card, twin.span))
    }

    pub fn guess(&self, round: &Round) -> Guess {
        match self {
            Edit::Card { meant, .. } => Guess::Card {
                span: self.place(round),
                meant: *meant,
            },
            Edit::Player { meant, .. } => Guess::Player {
                span: self.place(round),
                meant: *meant,
            },
            Edit::Drop { is_double, .. } => Guess::Dropped {
                is_double: *is_double,
            },
            Edit::Insert { turn, .. } => Guess::MissingTurn(turn[0].seat),
        }
    }

    /// Only a doubled line is certain: any other edit is the likeliest of several.
    pub fn fix(&self, record: &Record, round: &Round) -> Option<Fix> {
        let span = self.place(round);
        match *self {
            Edit::Card { meant, .. } => Some(Fix {
                span,
                replacement: meant.to_string(),
                is_certain: false,
            }),
            Edit::Player { meant, .. } => Some(Fix {
                span,
                replacement: record.name(meant).to_owned(),
                is_certain: false,
            }),
            Edit::Drop {
                is_double: true, ..
            } if !record.source.is_json => {
                let line = record.source.line_around(span);
                let before = record.source.line_around(Span {
                    start: line.start.saturating_sub(1),
                    ..line
                });
                let is_certain =
                    record.source.slice(line).trim() == record.source.slice(before).trim();
                Some(Fix {
                    span: line,
                    replacement: String::new(),
                    is_certain,
                })
            }
            _ => None,
        }
    }
}
