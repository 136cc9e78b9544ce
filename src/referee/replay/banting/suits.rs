//! Shown hands that leave suits out, such as `shows 4 5 6 9 9 9 K`. A *reading* is one assignment
//! of the missing suits. The hand is scored if every reading gives the same points.

use super::Replay;
use super::gap::WrittenTurns;
use super::labels::{Said, bare_rank};
use crate::banting::{Close, SuitReadings, Want};
use crate::cards::{CardSet, Hand, Rank};
use crate::record::{CardList, Event, Face, Keyword, Mention, Span};
use crate::referee::replay::outcome::{OrStop, RepairHints, Shown};
use crate::referee::{Problem, Whereabouts};
use crate::rules::{MAX_SEATS, Seat};
use crate::sorting::OrderBy;

/// Each player's labelled groups and suit readings at the end of the round.
#[derive(Default)]
pub(super) struct OpenSuits {
    pub said: [Said; MAX_SEATS],
    pub readings: [Option<SuitReadings>; MAX_SEATS],
    /// The face-down card of a close, if its suit was made up because the record gives only its
    /// rank.
    pub face_down: CardSet,
}

impl<'a> Replay<'a> {
    /// Adds the current line's cards to a hand. If more are hidden than the line has `?` marks, the
    /// rest are ranks without a suit, and the line is noted in `open_lines`.
    pub(super) fn add_to_hand(&mut self, seat: Seat, written: CardList, cards: Hand) {
        let hand = &mut self.position.players[seat].hand;
        hand.known |= cards.known;
        hand.hidden += cards.hidden;
        let unknown = self
            .pass
            .mentions(written)
            .iter()
            .filter(|it| it.face == Face::Hidden);
        if cards.hidden > unknown.count() {
            self.open_lines.push(self.pass.at);
        }
    }

    fn open_events(&self) -> impl Iterator<Item = (usize, &'a Event)> {
        let events = &self.pass.round.events;
        self.open_lines.iter().map(move |&at| (at, &events[at]))
    }

    /// Each card without a suit on the wanted lines, as its event index, its mention and its rank.
    fn open_cards(&self, is_wanted: impl Fn(&Event) -> bool) -> Vec<(usize, Mention, Rank)> {
        let round = self.pass.round;
        let joker = self.pass.joker_rank();
        let of_event = |(at, event)| {
            let cards = round.cards(event).iter();
            cards.filter_map(move |&it| Some((at, it, bare_rank(it.face, joker)?)))
        };
        self.open_events()
            .filter(|(_, event)| is_wanted(event))
            .flat_map(of_event)
            .collect()
    }

    pub(super) fn has_open_meld(&self, seat: Seat) -> bool {
        self.open_events()
            .any(|(_, it)| (it.says.keyword(), it.says.player()) == (Keyword::Laid, Some(seat)))
    }

    /// Checks that the pack has a card left for each rank written without a suit, besides the
    /// turned-up card.
    pub(super) fn count_open_ranks(&mut self) -> OrStop {
        let mut left = self.position.unseen;
        let jokers = left & self.melder.jokers;
        if self.is_joker_a_bare_rank
            && let Some(turned_up) = jokers.first()
        {
            left -= turned_up;
        }
        for (at, mention, rank) in self.open_cards(|_| true) {
            if let Some(card) = (left & CardSet::of_rank(rank)).first() {
                left -= card;
                continue;
            }
            self.pass.at = at;
            let problem = match self.is_joker_a_bare_rank && jokers.meets(CardSet::of_rank(rank)) {
                true => Problem::FourthJoker,
                false => Problem::NoSuchCard(mention.face, Whereabouts::Pack),
            };
            return Err(self.pass.stop(
                self.pass.finding(problem, mention.span),
                RepairHints::default(),
            ));
        }
        Ok(())
    }

    /// Fills in the suits of each hand whose readings all score the same, and reports the other
    /// hands. A hand that no suits can make legal is marked `Shown::Nothing`.
    pub(super) fn settle_suits(
        &mut self,
        from: usize,
        hands: &mut [Shown],
        told: &WrittenTurns,
    ) -> OpenSuits {
        let mut open = OpenSuits::default();
        if self.open_lines.is_empty() && !self.has_labels(0) {
            return open;
        }
        let face_down = self
            .open_cards(|it| it.says.keyword() == Keyword::Closes)
            .pop();
        if let (
            Some((_, _, rank)),
            Some(
                close @ &mut Close {
                    face_down: None, ..
                },
            ),
        ) = (face_down, self.position.close.as_mut())
        {
            close.face_down = CardSet::of_rank(rank).first();
            open.face_down = close.face_down.into_iter().collect();
        }
        for seat in 0..self.pass.seats {
            open.said[seat] = self.check_labels(seat, from);
        }
        let needs_suits = |&seat: &Seat| self.needs_suits(seat, &open.said[seat], hands[seat]);
        let seats: Vec<Seat> = (0..self.pass.seats).filter(needs_suits).collect();
        // Propagate constraints until nothing changes: cards that one hand must have, such as a run
        // that fits only one suit, are not available to the others.
        let mut taken = [CardSet::EMPTY; MAX_SEATS];
        for _ in 0..self.pass.seats {
            let before = taken;
            for &seat in &seats {
                let readings = open.readings[seat].as_ref();
                if readings.is_some_and(|it| it.agreed().is_some()) {
                    continue;
                }
                let of_others = taken.into_iter().collect::<CardSet>() - taken[seat];
                let pool = self.position.unseen - of_others - told.out_of_reach(seat);
                let readings =
                    self.state()
                        .readings(seat, &open.said[seat].groups, pool, Want::Scores);
                if !readings.found.is_empty() {
                    taken[seat] = readings.fixed & pool;
                }
                open.readings[seat] = Some(readings);
            }
            if taken == before {
                break;
            }
        }
        for seat in seats {
            // If no suits would make the score known, they only tell whether the hand is legal.
            let is_unknown = self.state().lacks_the_closing_card(seat);
            open.readings[seat].take_if(|it| is_unknown && (!it.found.is_empty() || !it.are_all));
            let Some(readings) = &open.readings[seat] else {
                continue;
            };
            match readings.agreed() {
                Some(reading) => self.position.set_holding(seat, &reading.holding),
                // The hand already has an error, and fixing that may settle its suits.
                None if open.said[seat].has_false_meld => hands[seat] = Shown::Nothing,
                None => self.report_readings(seat, readings, &mut hands[seat]),
            }
        }
        open
    }

    /// Whether some of a player's cards lack a suit, none is hidden, and they score.
    fn needs_suits(&self, seat: Seat, said: &Said, shown: Shown) -> bool {
        let bare: usize = said.groups.iter().map(|group| group.ranks.len()).sum();
        bare > 0
            && bare == self.position.holding(seat).hand.hidden
            && shown != Shown::Nothing
            && self.state().do_cards_score(seat)
    }

    /// Reports a hand that has no valid reading, or several with different points.
    fn report_readings(&mut self, seat: Seat, readings: &SuitReadings, shown: &mut Shown) {
        let cards = self.open_cards(|it| {
            it.says.player() == Some(seat) && it.says.keyword() != Keyword::Closes
        });
        let Some(&(line, ..)) = cards.last() else {
            return;
        };
        self.pass.at = line;
        if readings.found.is_empty() && readings.are_all {
            *shown = Shown::Nothing;
            let is_closer = self.position.close.is_some_and(|close| close.seat == seat);
            let problem = if is_closer {
                Problem::NoSuitsClose
            } else {
                Problem::NoSuitsMeld
            };
            return self.pass.report(problem, self.pass.span());
        }
        let ranks = readings.deciding(&cards.iter().map(|card| card.2).collect::<Vec<_>>());
        let deciding = || cards.iter().filter(|card| ranks.contains(&card.2));
        self.pass.at = deciding().next().map_or(line, |card| card.0);
        let on_the_line = deciding().filter(|card| card.0 == self.pass.at);
        let span = on_the_line.map(|card| card.1.span).reduce(Span::to);
        let mut faces: Vec<Face> = deciding().map(|card| card.1.face).collect();
        faces.order_by(|face| face.rank());
        faces.dedup();
        let points = readings.points();
        let are_all = readings.are_all;
        self.pass.report(
            Problem::SuitDecides {
                faces,
                points,
                are_all,
            },
            span.unwrap_or(self.pass.span()),
        );
    }
}
