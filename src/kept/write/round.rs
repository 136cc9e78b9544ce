//! Writes one round's statements into the record.

use super::writer::Writer;
use crate::banting::Side;
use crate::cards::Card;
use crate::casino::{Count, Counted};
use crate::game::GameRules;
use crate::kept::layout::{Extra, Figure, Round, Share};
use crate::kept::phrases::{CountPart, Event};
use crate::record::{
    Amount, Amounts, BantingFact, CardList, CasinoFact, Claim, Entry, Face, Flaw, FlawKind, Header,
    Mention, OneCard, Opener, OtherReading, SeatChange, Span, Statement, Written, WrittenClause,
};
use crate::rules::Seat;

impl Writer<'_> {
    /// Collects the players' figures in seat order. `figure` takes an index into the evening's
    /// names, not a seat of the record. Returns `None` if no player has one.
    pub(super) fn amounts(
        &self,
        figure: impl Fn(Seat) -> Option<Figure>,
    ) -> Option<(Amounts, Span)> {
        let figures = self
            .seating
            .iter()
            .enumerate()
            .filter_map(|(seat, &it)| Some((seat, figure(it)?)));
        let figures: Vec<(Seat, Figure)> = figures.collect();
        let amount = |&(seat, figure): &(Seat, Figure)| Amount {
            seat,
            points: figure.number,
            span: self.place(figure.span),
        };
        let span = figures.iter().map(|it| it.1.span).reduce(Span::to)?;
        Some((figures.iter().map(amount).collect(), span))
    }

    fn mention(&mut self, cards: impl IntoIterator<Item = Mention>) -> CardList {
        let placed: Vec<Mention> = cards
            .into_iter()
            .map(|it| Mention {
                span: self.place(it.span),
                ..it
            })
            .collect();
        let mentions = &mut self.lines.builder().mentions;
        let first = mentions.len();
        mentions.extend(placed);
        CardList::new(first..mentions.len())
    }

    fn one_card(&mut self, card: Mention) -> OneCard {
        OneCard::at(self.mention([card]).places().start)
    }

    /// The points for a top close that was described in words, under the record's own rules.
    fn told_points(&mut self, share: &Share) -> Option<Figure> {
        let lines = self.lines.builder().header.iter();
        let items = lines.flat_map(|line| match &line.says {
            Header::Rules(items) => &items[..],
            _ => &[],
        });
        let GameRules::Banting(rules) = GameRules::new(self.evening.game, items.copied()) else {
            return None;
        };
        Some(Figure {
            number: rules.top[share.top_close? as usize],
            span: share.close()?.1,
            is_weak: false,
        })
    }

    pub(super) fn round(&mut self, round: &Round) {
        if self.lines.builder().has_stopped() {
            return;
        }
        if !round.opens_itself {
            let opener = Opener {
                number: round.number,
                ..Opener::ROUND
            };
            self.push(Entry::Opener(opener), round.span);
        }
        self.seat(round);
        if let Some(joker) = round.joker {
            let card = self.one_card(joker);
            self.state(Statement::BantingFact(BantingFact::Joker(card)), joker.span);
        }
        for &extra in &round.extras {
            self.extra(extra);
        }
        for seat in 0..self.seating.len() {
            let share = &round.shares[self.seating[seat]];
            self.showdown(seat, share, round);
            self.count(seat, share, round);
        }
        let points: Vec<Option<Figure>> = round
            .shares
            .iter()
            .map(|it| it.points.or_else(|| self.told_points(it)))
            .collect();
        if let Some((amounts, span)) = self.amounts(|seat| points[seat]) {
            self.state(Statement::Claim(Claim::Score(Box::new(amounts))), span);
        }
        for layer in 0.. {
            let Some((amounts, span)) =
                self.amounts(|seat| round.shares[seat].totals.get(layer).copied())
            else {
                break;
            };
            self.state(Statement::Claim(Claim::Total(Box::new(amounts))), span);
        }
        if let Some((winner, span)) = round.winner {
            let seat = self
                .seating
                .iter()
                .position(|&it| it == winner)
                .unwrap_or(winner);
            self.state(Statement::Claim(Claim::Winner(seat)), span);
        }
        for &span in &round.closing {
            self.extra(Extra::Kartu(span));
        }
    }

    /// Writes the round's takeovers, and a `seated` line if others sit out than before.
    fn seat(&mut self, round: &Round) {
        for &(takeover, span) in &round.takeovers {
            let [by, from] = [takeover.by, takeover.from]
                .map(|name| self.seating.iter().take_while(|&&it| it != name).count());
            self.state(Statement::Seating(SeatChange::Replaces { by, from }), span);
        }
        let is_present = |&player: &usize| !round.shares[self.seating[player]].is_away;
        let mut present: Vec<usize> = (0..self.seating.len()).filter(is_present).collect();
        if let Some(seated) = &self.lines.builder().seated {
            present = in_the_free_seats(seated, &present);
        }
        let has_anyone_sat_out = present.len() < self.seating.len();
        let is_in_doubt = round.has_an_error()
            || round
                .shares
                .iter()
                .any(|it| !it.has_something() && !it.is_away);
        let is_new = match &self.lines.builder().seated {
            Some(seated) => *seated != present && self.has_inferred_seats && !is_in_doubt,
            None => has_anyone_sat_out,
        };
        if is_new {
            self.has_inferred_seats = true;
            self.state(
                Statement::Seating(SeatChange::Seated(present.into())),
                round.span,
            );
        }
    }

    fn showdown(&mut self, seat: Seat, share: &Share, round: &Round) {
        let mut clauses: Vec<(Statement, Span)> = Vec::new();
        let close = share.close().filter(|it| it.0.is_some());
        if let Some(hand) = share.hand.as_ref().filter(|it| it.len() > 0) {
            let joker = round.joker.and_then(|it| it.face.rank());
            let shown = hand.shown(joker, close.is_some());
            for meld in shown.laid {
                let span = meld
                    .iter()
                    .map(|it| it.span)
                    .reduce(Span::to)
                    .unwrap_or(hand.span);
                let cards = self.mention(meld);
                clauses.push((Statement::BantingFact(BantingFact::Laid(seat, cards)), span));
            }
            let cards = self.mention(shown.rest);
            clauses.push((
                Statement::BantingFact(BantingFact::Shows(seat, cards)),
                hand.span,
            ));
        }
        if let Some((side, span)) = close {
            let hidden = Mention::new(
                Face::Hidden,
                Span {
                    start: span.end,
                    ..span
                },
            );
            // In `nutup atas pakai joker` (top close with a joker) the joker is melded, not face
            // down.
            let is_face_down = |it: &Mention| it.face != Face::Joker || side != Some(Side::Top);
            let face_down = share
                .hand
                .as_ref()
                .and_then(|it| it.face_down)
                .filter(is_face_down);
            let card = self.one_card(face_down.unwrap_or(hidden));
            clauses.push((
                Statement::Clause(seat, WrittenClause::Closes(card, side)),
                span,
            ));
        }
        for told in &share.told {
            let fact = match told.event {
                Event::ThrewJoker => BantingFact::ThrewJoker(seat),
                Event::Fed => BantingFact::FedCeki(seat),
                Event::Closed(_) | Event::Ceki | Event::KnockedOut => continue,
            };
            clauses.push((Statement::BantingFact(fact), told.span));
        }
        // Closes and penalties are written only if the round also has hands, points or Kartu lines.
        let has_points = round
            .shares
            .iter()
            .any(|it| it.points.is_some() || it.top_close.is_some());
        if !(round.has_hands() || has_points || round.has_kartu()) {
            return;
        }
        for (at, (statement, span)) in clauses.into_iter().enumerate() {
            let entry = Written {
                is_joined: at > 0,
                ..self.written(Entry::Statement(statement), span)
            };
            self.lines.builder().push(entry);
        }
    }

    fn count(&mut self, seat: Seat, share: &Share, round: &Round) {
        let Some(span) = share.pile.iter().map(|it| it.1).reduce(Span::to) else {
            return;
        };
        let little = CountPart::Card(Card::LITTLE_CASINO);
        let mut count = Count::default();
        let mut cards = Vec::<Mention>::new();
        let mut twos = Vec::new();
        for &(part, span) in &share.pile {
            match part {
                CountPart::Number(Counted::Cards, number) => count.cards = Some(number),
                CountPart::Number(Counted::Spades, number) => count.spades = Some(number),
                CountPart::Number(Counted::Aces, number) => count.aces = number,
                CountPart::Number(Counted::Sweeps, number) => count.sweeps = number,
                CountPart::Most(Counted::Cards) => count.most_cards = true,
                CountPart::Most(Counted::Spades) => count.most_spades = true,
                CountPart::Most(_) => {}
                CountPart::LastTake => count.last_take = true,
                CountPart::TwoSpades => twos.push(span),
                CountPart::Card(card) if cards.iter().any(|it| it.face == Face::Card(card)) => {}
                CountPart::Card(card) => cards.push(Mention::new(Face::Card(card), span)),
            }
        }
        // Resolve `2 sekop`. It means two spades if Little Casino is named elsewhere, and Little
        // Casino if the spades are counted elsewhere. With neither, it is ambiguous.
        let is_named = round
            .shares
            .iter()
            .any(|it| it.pile.iter().any(|it| it.0 == little));
        let has_spades = count.spades.is_some() || count.most_spades;
        if !twos.is_empty() && !has_spades && (is_named || twos.len() > 1) {
            count.spades = Some(2);
            twos.remove(0);
        } else if let ([only], false) = (&twos[..], has_spades) {
            let kind = FlawKind::TwoReadings {
                read: Card::LITTLE_CASINO.with_symbol().into(),
                other: "2 kartu sekop".into(),
                meaning: OtherReading::TwoSpades(seat),
            };
            let flaw = Flaw::new(kind, self.place(*only));
            self.lines.builder().flaws.push(flaw);
        }
        if let Some(&span) = twos.last()
            && share.pile.iter().all(|it| it.0 != little)
        {
            cards.push(Mention::new(Face::Card(Card::LITTLE_CASINO), span));
        }
        let cards = self.mention(cards);
        self.state(
            Statement::CasinoFact(CasinoFact::Counts(seat, cards, count)),
            span,
        );
    }
}

/// Those who stay keep their seats, and so their partners. Those who come take the free ones.
fn in_the_free_seats(before: &[Seat], present: &[Seat]) -> Vec<Seat> {
    let mut coming = present.iter().copied().filter(|it| !before.contains(it));
    let kept_or_taken = |player: &Seat| {
        if present.contains(player) {
            Some(*player)
        } else {
            coming.next()
        }
    };
    let mut seated: Vec<Seat> = before.iter().filter_map(kept_or_taken).collect();
    seated.extend(coming);
    seated
}
