//! One small change to a round.

use std::ops::Range;

use crate::cards::{Card, CardSet};
use crate::notation::Printer;
use crate::record::{Face, Fix, Record, Round, Span};
use crate::referee::{Guess, WrittenMove};
use crate::rules::Seat;

/// Events and mentions are named by their index in the round.
#[derive(Clone)]
pub(super) enum Edit {
    Card {
        mention: usize,
        meant: Card,
    },
    /// Other cards or another verb for one play or clause.
    Move {
        event: usize,
        meant: Vec<WrittenMove>,
    },
    /// Another player made the move. `events` are those of one line.
    Player {
        events: Range<usize>,
        meant: Seat,
    },
    Drop {
        events: Range<usize>,
        is_double: bool,
    },
    /// Inserts a turn in place of `events`. With an empty range, it replaces nothing.
    Insert {
        events: Range<usize>,
        turn: Vec<WrittenMove>,
    },
    /// A line and the next change places.
    Swap {
        first: Range<usize>,
        second: Range<usize>,
    },
}

impl Edit {
    pub fn applied_to(&self, round: &Round) -> Round {
        let mut edited = round.clone();
        let place = self.place(round);
        let Round {
            events, mentions, ..
        } = &mut edited;
        match self {
            Edit::Card { mention, meant } => {
                (mentions[*mention].face, mentions[*mention].borrows_suit) =
                    (Face::Card(*meant), false);
            }
            Edit::Move { event, meant } => {
                let written = &round.events[*event];
                let made = meant.iter().enumerate().map(|(at, it)| {
                    let mut made = written.saying(it.append_to(mentions, place).says);
                    made.is_joined |= at > 0;
                    made
                });
                events.splice(*event..=*event, made);
            }
            Edit::Player {
                events: line,
                meant,
            } => events[line.clone()]
                .iter_mut()
                .for_each(|event| event.says.set_player(*meant)),
            Edit::Drop { events: line, .. } => drop(events.drain(line.clone())),
            Edit::Insert { events: line, turn } => {
                let made = turn.iter().enumerate().map(|(at, it)| {
                    let mut made = it.append_to(mentions, place);
                    made.is_joined = at > 0;
                    made
                });
                events.splice(line.clone(), made);
            }
            Edit::Swap { first, second } => {
                events[first.start..second.end].rotate_right(second.len())
            }
        }
        edited
    }

    /// The span of text that the edit changes. It is empty for a turn that is inserted between
    /// lines.
    pub fn place(&self, round: &Round) -> Span {
        match self {
            Edit::Card { mention, .. } => round.mentions[*mention].span,
            Edit::Move { event, .. } => round.events[*event].span,
            Edit::Player { events, .. } => round.events[events.start].subject,
            Edit::Insert { events, .. } if events.is_empty() => {
                let start = round.events[events.start].whole().start;
                Span { start, end: start }
            }
            Edit::Drop { events, .. } | Edit::Insert { events, .. } => {
                round.events[events.start].span
            }
            Edit::Swap { first, second } => round.events[first.start]
                .whole()
                .to(round.events[second.end - 1].span),
        }
    }

    /// The whole statement that it changes.
    pub fn statement(&self, round: &Round) -> Span {
        let place = self.place(round);
        let mut statements = round.events.iter().map(|event| event.whole());
        statements.find(|it| it.contains(place)).unwrap_or(place)
    }

    /// The cards whose whereabouts it changes.
    pub fn cards(&self, round: &Round) -> CardSet {
        let written = |events: Range<usize>| round.named_by(&round.events[events]);
        let meant =
            |moves: &[WrittenMove]| moves.iter().map(WrittenMove::cards).collect::<CardSet>();
        match self {
            Edit::Card { mention, meant } => round.mentions[*mention]
                .face
                .card()
                .into_iter()
                .chain([*meant])
                .collect(),
            Edit::Move {
                event,
                meant: moves,
            } => written(*event..event + 1) | meant(moves),
            Edit::Drop {
                events,
                is_double: false,
            } => written(events.clone()),
            Edit::Insert { turn, .. } => meant(turn),
            Edit::Player { .. } | Edit::Drop { .. } | Edit::Swap { .. } => CardSet::EMPTY,
        }
    }

    pub fn guess(&self, round: &Round) -> Guess {
        let span = self.place(round);
        match self.clone() {
            Edit::Card { meant, .. } => Guess::Card { span, meant },
            Edit::Move { meant, .. } => Guess::Move { span, meant },
            Edit::Player { meant, .. } => Guess::Player { span, meant },
            Edit::Drop { is_double, .. } => Guess::Dropped { span, is_double },
            Edit::Insert { events, turn } if events.is_empty() => Guess::Missing { span, turn },
            Edit::Insert { turn, .. } => Guess::Move { span, meant: turn },
            Edit::Swap { first, second } => Guess::Swapped {
                first: round.events[first.start].span,
                second: round.events[second.start].span,
            },
        }
    }

    /// The edit as a text replacement, if it can be written as one. Only the removal of an exactly
    /// repeated line is marked certain: any other edit is just the likeliest of several.
    pub fn fix(&self, record: &Record, round: &Round) -> Option<Fix> {
        let span = self.place(round);
        let source = &record.source;
        // If the record has no suit letters, write a suit symbol. A single letter would change
        // whether `as` is read as A♠ or as the Indonesian for "ace".
        let has_letters = || {
            let mut typed = round.mentions.iter().map(|it| source.slice(it.span));
            source.is_json()
                || typed.any(|typed| {
                    typed.len() <= 3 && typed.is_ascii() && typed.parse::<Card>().is_ok()
                })
        };
        let replacement = match self {
            Edit::Card { meant, .. } if has_letters() => meant.to_string(),
            Edit::Card { meant, .. } => meant.with_symbol(),
            Edit::Player { meant, .. } => round.name(*meant).to_owned(),
            Edit::Move { event, meant } if !source.is_json() => {
                let printer = Printer {
                    has_suit_symbols: !has_letters(),
                    ..Printer::of(record, Some(round.events[*event].language)).in_round(round)
                };
                WrittenMove::print(meant, printer)
            }
            Edit::Drop {
                is_double: true, ..
            } if !source.is_json() => {
                let line = source.line_around(span);
                let before = source.line_around(Span {
                    start: line.start.saturating_sub(1),
                    ..line
                });
                return Some(Fix {
                    span: line,
                    replacement: String::new(),
                    is_certain: source.slice(line).trim() == source.slice(before).trim(),
                });
            }
            _ => return None,
        };
        Some(Fix {
            span,
            replacement,
            is_certain: false,
        })
    }
}
