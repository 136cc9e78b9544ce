//! Turns an engine's move into a statement, for suggestions, repairs and lists of legal moves.

use crate::banting::{self, Clause};
use crate::cards::{Card, CardSet};
use crate::casino::{self, Play, PlayKind};
use crate::game::{LaidMeld, Move, State};
use crate::notation::Printer;
use crate::record::{
    Aim, CardList, EntryRef, Event, Face, Keyword, Link, Mention, OneCard, Span, Statement,
    Written, WrittenClause, WrittenPlay,
};
use crate::rules::Seat;

/// A move in the order and grouping in which a person would write it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WrittenMove {
    pub seat: Seat,
    statement: Statement,
    cards: Vec<Mention>,
}

fn mention(card: Card) -> Mention {
    Mention::new(Face::Card(card), Span::default())
}

impl WrittenMove {
    /// Writes a move as one play or clause, or as a discard and its call. Returns nothing for a
    /// move of the other game. `top` is the card that a draw gets, if that is known.
    pub fn of(state: State<'_>, seat: Seat, made: Move, top: Option<Card>) -> Vec<WrittenMove> {
        match state {
            State::Casino(state) => Vec::from_iter(
                made.as_play()
                    .map(|play| WrittenMove::of_play(state, seat, play)),
            ),
            State::Banting(state) => {
                let call = matches!(made, Move::DiscardAndCall(_)).then_some(Clause::Call);
                let clauses = made.as_clause(top).into_iter().chain(call);
                clauses
                    .map(|clause| WrittenMove::of_clause(state, seat, clause))
                    .collect()
            }
        }
    }

    pub fn of_play(state: casino::State<'_>, seat: Seat, play: Play) -> WrittenMove {
        let groups = if play.kind == PlayKind::Take {
            state.take_groups(play)
        } else {
            None
        };
        let mut cards = vec![mention(play.card)];
        for group in groups.unwrap_or_else(|| vec![play.targets]) {
            let link = |at| if at == 0 { Link::Comma } else { Link::Plus };
            cards.extend(group.by_rank().enumerate().map(|(at, card)| Mention {
                link: link(at),
                ..mention(card)
            }));
        }
        let card = OneCard::at(0);
        let value = play.value.map(i32::from);
        let aim = |value| Aim::new(card, cards.len() - 1, value);
        let written = match play.kind {
            PlayKind::Take => WrittenPlay::Takes(aim(None)),
            PlayKind::Pair => WrittenPlay::Pairs(aim(value)),
            PlayKind::Build => WrittenPlay::Builds(aim(value)),
            PlayKind::Trail => WrittenPlay::Trails(card),
            PlayKind::Clear => WrittenPlay::Clears(card),
        };
        WrittenMove {
            seat,
            statement: Statement::Play(seat, written),
            cards,
        }
    }

    pub fn of_clause(state: banting::State<'_>, seat: Seat, clause: Clause) -> WrittenMove {
        let first = OneCard::at(0);
        let (written, cards) = match clause {
            Clause::Draw(card) => (
                WrittenClause::Draws(first),
                vec![card.map_or(Mention::new(Face::Hidden, Span::default()), mention)],
            ),
            Clause::Take(card) => (WrittenClause::Takes(first), vec![mention(card)]),
            Clause::Meld(cards) => {
                let in_order = LaidMeld::new(state.melder, cards)
                    .in_order()
                    .into_iter()
                    .map(mention);
                (
                    WrittenClause::Melds(CardList::new(0..cards.len())),
                    in_order.collect(),
                )
            }
            Clause::Discard(card) => (WrittenClause::Discards(first), vec![mention(card)]),
            Clause::Close(card) => (WrittenClause::Closes(first, None), vec![mention(card)]),
            Clause::Call => (WrittenClause::Ceki, Vec::new()),
        };
        WrittenMove {
            seat,
            statement: Statement::Clause(seat, written),
            cards,
        }
    }

    /// Returns the move as an event, and appends its cards to a round's `mentions`.
    pub fn append_to(&self, mentions: &mut Vec<Mention>, span: Span) -> Event {
        let first = mentions.len();
        mentions.extend(
            self.cards
                .iter()
                .map(|&mention| Mention { span, ..mention }),
        );
        Written::new(
            self.statement
                .clone()
                .with_cards(CardList::new(first..mentions.len())),
            span,
        )
    }

    /// The card from the hand, if it is a play of Casino with its suit.
    pub fn played(&self) -> Option<Card> {
        self.cards.first()?.face.card()
    }

    pub fn keyword(&self) -> Keyword {
        self.statement.keyword()
    }

    pub(crate) fn cards(&self) -> CardSet {
        self.cards
            .iter()
            .filter_map(|mention| mention.face.card())
            .collect()
    }

    /// Returns the move with these cards written by rank alone.
    #[cfg(feature = "app")]
    pub fn without_suits_of(mut self, cards: CardSet) -> WrittenMove {
        for mention in &mut self.cards {
            if let Some(card) = mention.face.card().filter(|&card| cards.contains(card)) {
                mention.face = Face::Rank(card.rank());
            }
        }
        self
    }

    /// A play, or the clauses of a turn, without the player's name.
    pub fn print(moves: &[WrittenMove], printer: Printer<'_>) -> String {
        let mut line = String::new();
        for clause in moves {
            line.push_str(if line.is_empty() { "" } else { ", " });
            printer.clause(&clause.entry(), &mut line);
        }
        line
    }

    /// Prints a play, or the clauses of a turn, as a whole line with the player's name.
    pub fn line(moves: &[WrittenMove], printer: Printer<'_>) -> String {
        let Some((first, later)) = moves.split_first() else {
            return String::new();
        };
        let mut line = printer.line(&first.entry());
        for clause in later {
            line.push_str(", ");
            printer.clause(&clause.entry(), &mut line);
        }
        line
    }

    /// The move as an entry that a `Printer` can print.
    pub fn entry(&self) -> Written<EntryRef<'_>> {
        Written::new(
            EntryRef::Statement(&self.statement, &self.cards),
            Span::default(),
        )
    }
}
