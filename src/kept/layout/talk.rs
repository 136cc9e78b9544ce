//! A safety net for mentions of a close, a penalty or a sweep. These change the score and no card
//! shows them, so each must be assigned to a player or reported as an error.

use super::reader::{Reader, Statement, Use};
use super::rounds::{Round, Share, Talk, Told, Topic};
use crate::banting::Side;
use crate::casino::Counted;
use crate::kept::phrases::{CountPart, Event, PENALTY, is_cards, remarks_in};
use crate::kept::tokens::{Kind, Token, has_word, is_a_question};
use crate::kept::words::Word;
use crate::record::{Doubt, Span};
use crate::rules::Seat;
use crate::sorting::OrderBy;

fn who_has(round: &Round, event: Event) -> Option<Seat> {
    let mut shares = round.shares.iter();
    shares.position(|it| it.told.iter().any(|it| it.event == event))
}

fn has_swept(round: &Round, seat: Seat) -> bool {
    let mut parts = round.shares[seat].pile.iter();
    parts.any(|it| matches!(it.0, CountPart::Number(Counted::Sweeps, _)))
}

fn topics_in(tokens: &[Token], used: Use) -> Vec<(Topic, Span)> {
    let remarks = remarks_in(tokens, false).into_iter();
    let topics = remarks.filter_map(|remark| {
        let topic = match remark.event {
            Event::Fed => Topic::Fed,
            Event::Ceki => Topic::Ceki,
            Event::ThrewJoker => Topic::ThrewJoker,
            Event::Closed(Some(_)) if !remark.is_weak => Topic::Close,
            _ => return None,
        };
        Some((topic, remark.span))
    });
    let mut topics: Vec<(Topic, Span)> = topics.collect();
    if has_word(tokens, Word::Not) || is_a_question(tokens) {
        return topics;
    }
    let has_a_close = topics.iter().any(|it| it.0 == Topic::Close);
    for (at, token) in tokens.iter().enumerate() {
        let is_before_cards = || tokens[at + 1..].iter().take(3).any(is_cards);
        let topic = match token.kind {
            Kind::Word(Word::Sweeps) if used == Use::None => Topic::Sweep,
            Kind::Word(Word::Loose) if used == Use::None && is_before_cards() => Topic::LooseCards,
            // For example `nutup bawah pakai buangan Ani` (closed from the bottom with Ani's
            // discard).
            _ if has_a_close && matches!(&*token.text, "buangan" | "discard") => Topic::Discard,
            _ => continue,
        };
        topics.push((topic, token.span));
    }
    topics
}

/// Returns the closer if the round was closed from the bottom, and the text has neither named nor
/// denied a player who fed the ceki.
fn closer_without_a_feeder(round: &Round) -> Option<Seat> {
    let is_open = !round.denies_a_ceki && who_has(round, Event::Fed).is_none();
    let closer = round
        .closer()
        .filter(|it| it.1 == Some(Side::Bottom) && is_open);
    closer.map(|it| it.0)
}

impl Reader<'_> {
    pub(super) fn note_talk(&mut self, statement: &Statement<'_>, used: Use) {
        let tokens = statement.tokens;
        let mentioned = statement.mentions.and_then(|it| self.book.numbered(it));
        let Some(at) = mentioned
            .or(self.book.current())
            .or(self.book.last_written())
        else {
            return;
        };
        let topics = topics_in(tokens, used);
        let round = &mut self.book.rounds[at];
        let has_the_word = has_word(tokens, Word::Fed) || has_word(tokens, Word::Ceki);
        let tells_of_one = topics
            .iter()
            .any(|it| matches!(it.0, Topic::Fed | Topic::Ceki));
        round.denies_a_ceki |= has_the_word && !tells_of_one && !is_a_question(tokens);
        // Senders mostly talk about other people, so assume that they mean themselves only if the
        // line has a number or a card and the players report their own scores.
        let has_a_number = tokens
            .iter()
            .any(|it| is_cards(it) || matches!(it.kind, Kind::Number { .. } | Kind::Times(_)));
        let sender = if has_a_number && self.evening.players.report_themselves {
            statement.sender
        } else {
            None
        };
        round.talk.extend(topics.into_iter().map(|(topic, span)| {
            Talk {
                topic,
                span,
                seat: remarks_in(tokens, false)
                    .iter()
                    .find(|it| it.span == span)
                    .and_then(|it| it.seat),
                named: tokens.iter().filter_map(Token::seat).collect(),
                subject: self.subject.or(sender),
                tells_of_a_take: (has_word(tokens, Word::Move) || has_word(tokens, Word::From))
                    && !has_word(tokens, Word::Not),
            }
        }));
    }

    pub(super) fn settle_talk(&mut self, at: usize) {
        let mut all = std::mem::take(&mut self.book.rounds[at].talk);
        // Handle the most definite topics first, since they may resolve the vaguer ones.
        all.order_by(|it| it.topic as u8);
        for talk in all {
            if self.book.is_full() {
                return;
            }
            let earlier = &self.book.rounds[..at];
            let round = &self.book.rounds[at];
            let is_unplaced = match talk.topic {
                Topic::Sweep => {
                    let has_swept =
                        |seat| earlier.iter().chain([round]).any(|it| has_swept(it, seat));
                    let mut players = talk.named.iter().copied().chain(talk.subject).peekable();
                    round.has_counts() && players.peek().is_some() && !players.any(has_swept)
                }
                Topic::Fed | Topic::ThrewJoker if !round.has_hands() => {
                    self.check_penalty_in_points(at, &talk);
                    false
                }
                _ if !round.has_hands() => false,
                Topic::Close => {
                    let could_close = round
                        .shares
                        .iter()
                        .filter_map(|it| it.hand.as_ref())
                        .any(|it| !it.has_loose_cards());
                    round.closer().is_none() && could_close
                }
                Topic::ThrewJoker => earlier
                    .iter()
                    .chain([round])
                    .all(|it| who_has(it, Event::ThrewJoker).is_none()),
                Topic::LooseCards => {
                    let has_none = |it: &Share| {
                        it.close().is_none()
                            && it.hand.as_ref().is_some_and(|it| !it.has_loose_cards())
                    };
                    round.shares.iter().any(has_none)
                }
                Topic::Fed | Topic::Ceki | Topic::Discard => {
                    self.find_the_feeder(at, &talk);
                    false
                }
            };
            if is_unplaced {
                self.book.doubt(at, Doubt::Whose, talk.span, None);
            }
        }
    }

    /// Reports an ambiguity if a player is said to have a penalty but has no negative points so
    /// far, because the penalty may not have been subtracted yet.
    fn check_penalty_in_points(&mut self, at: usize, talk: &Talk) {
        let Some(seat) = talk.seat else {
            return;
        };
        let points = |round: &Round| round.shares[seat].points;
        let has_a_minus = self.book.rounds[..=at]
            .iter()
            .filter_map(points)
            .any(|it| it.number < 0);
        if !has_a_minus && let Some(own) = points(&self.book.rounds[at]) {
            let doubt = Doubt::Penalty(own.number, own.number - PENALTY);
            self.book.doubt(at, doubt, talk.span, Some(own.span));
        }
    }

    /// Works out who fed the ceki. It is fed to the closer, so the feeder is the other player that
    /// the sentence names.
    fn find_the_feeder(&mut self, at: usize, talk: &Talk) {
        let rounds = &self.book.rounds;
        let has_fed = |seat: &Seat| {
            rounds
                .iter()
                .any(|it| who_has(it, Event::Fed) == Some(*seat))
        };
        let Some(closer) = closer_without_a_feeder(&rounds[at]) else {
            // A late message may be about an earlier round, and does not say which.
            let is_news = talk.topic == Topic::Fed
                && !talk.named.is_empty()
                && !talk.named.iter().any(has_fed);
            if is_news
                && rounds[..at]
                    .iter()
                    .any(|it| closer_without_a_feeder(it).is_some())
            {
                self.book.doubt(at, Doubt::Whose, talk.span, None);
            }
            return;
        };
        let mut others: Vec<Seat> = talk
            .named
            .iter()
            .copied()
            .filter(|it| *it != closer)
            .collect();
        others.dedup();
        if others.is_empty() {
            others.extend(talk.subject.filter(|it| *it != closer));
        }
        let mut earlier_feeders = self.book.rounds[..at]
            .iter()
            .filter_map(|it| who_has(it, Event::Fed));
        let is_old_news =
            talk.subject.is_none() && earlier_feeders.any(|it| others.is_empty() || others == [it]);
        // A bare `ceki` may be just the call. It means the penalty if the line also mentions a
        // take.
        match (talk.topic, &others[..]) {
            _ if is_old_news => {}
            (Topic::Ceki | Topic::Discard, []) => {}
            (Topic::Discard, _) => self.book.doubt(at, Doubt::Ceki, talk.span, None),
            (topic, &[seat]) if topic == Topic::Fed || talk.tells_of_a_take => {
                self.book.rounds[at].shares[seat].told.push(Told {
                    event: Event::Fed,
                    span: talk.span,
                    is_weak: false,
                })
            }
            (Topic::Ceki, _) => self.book.doubt(at, Doubt::Ceki, talk.span, None),
            _ => self.book.doubt(at, Doubt::Whose, talk.span, None),
        }
    }
}
