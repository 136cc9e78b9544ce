//! The other meaning of a word that reads two ways, and how a round changes with it.

use super::{
    Amounts, CardList, CasinoFact, Claim, Event, Face, Flaw, FlawKind, Link, Mention, OtherReading,
    Round, Span, Statement,
};
use crate::rules::Seat;

fn has(event: &Event, place: Span) -> bool {
    event.span.contains(place) || event.subject.contains(place)
}

fn amounts_of(event: &mut Event) -> Option<&mut Amounts> {
    match &mut event.says {
        Statement::Claim(Claim::Score(amounts) | Claim::Total(amounts)) => Some(amounts),
        _ => None,
    }
}

impl Round {
    /// The first event with this place among its words, or in the name before them.
    pub fn event_at(&self, place: Span) -> Option<&Event> {
        self.events.iter().find(|event| has(event, place))
    }

    pub fn read_the_other_way(&mut self, flaw: &Flaw) {
        match &flaw.kind {
            FlawKind::TwoReadings { meaning, .. } => match meaning {
                OtherReading::Cards(faces) => self.replace_cards(flaw.span, faces),
                OtherReading::Player(player) => {
                    self.replace_player(flaw.span, self.seating().number_of(*player))
                }
                OtherReading::TwoSpades(_) => self.count_two_spades(flaw.span),
            },
            FlawKind::RepeatedPenalty => self.events.retain(|event| event.span != flaw.span),
            _ => {}
        }
    }

    /// A number beside a name that could be two players' is claimed for neither.
    pub fn drop_claim_at(&mut self, place: Span) {
        for amounts in self.events.iter_mut().filter_map(amounts_of) {
            amounts.retain(|amount| !amount.span.contains(place));
        }
    }

    fn count_two_spades(&mut self, place: Span) {
        self.replace_cards(place, &[]);
        for event in self.events.iter_mut().filter(|event| has(event, place)) {
            if let Statement::CasinoFact(CasinoFact::Counts(_, _, count)) = &mut event.says {
                count.spades = Some(2);
            }
        }
    }

    fn replace_player(&mut self, place: Span, seat: Seat) {
        for event in self.events.iter_mut().filter(|event| has(event, place)) {
            event.says.set_player(seat);
            let amounts = amounts_of(event).into_iter().flatten();
            for amount in amounts.filter(|amount| amount.span.contains(place)) {
                amount.seat = seat;
            }
        }
    }

    fn replace_cards(&mut self, place: Span, faces: &[Face]) {
        let is_there = |mention: &Mention| place.contains(mention.span) && !is_unwritten(mention);
        let Some(start) = self.mentions.iter().position(is_there) else {
            return;
        };
        let count = self.mentions[start..].iter().take_while(|it| is_there(it));
        let old = self.mentions[start..start + count.count()].to_vec();
        let new = faces
            .iter()
            .enumerate()
            .map(|(at, &face)| match old.get(at) {
                Some(old_one) if old.len() == faces.len() => Mention {
                    link: old_one.link,
                    ..Mention::new(face, old_one.span)
                },
                _ => Mention {
                    link: if at == 0 { old[0].link } else { Link::Space },
                    ..Mention::new(face, place)
                },
            });
        self.mentions.splice(start..start + old.len(), new);
        // All the events share one list, so the later cards have moved.
        let moved = |at: usize| match at > start {
            true => at + faces.len() - old.len(),
            false => at,
        };
        for event in &mut self.events {
            let places = event.says.cards().places();
            let cards = CardList::new(moved(places.start)..moved(places.end));
            event.says = event.says.clone().with_cards(cards);
        }
    }
}

/// Whether the mention has an empty span, as the implied hidden card of a bare `draws` has.
fn is_unwritten(mention: &Mention) -> bool {
    mention.span.range().is_empty()
}
