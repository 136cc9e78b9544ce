//! Infers Casino hands from later plays. Every card dealt is played, so a deal's lines reveal its
//! hands. They are filled in before the deal's first play, so the rules engine never looks ahead.

use super::Replay;
use crate::cards::{Card, CardSet};
use crate::record::{CasinoFact, Face, Fact, Statement};
use crate::referee::replay::pass::Pass;
use crate::rules::{AnyPosition, MAX_SEATS, Seat, first_holder};

/// The cards that the lines after this one play or hold.
pub(super) fn dealt_later(pass: &Pass<'_>) -> CardSet {
    let dealt = pass.ahead().flat_map(|event| match event.says {
        Statement::Play(_, play) => pass.mentions(play.card().as_list()),
        Statement::CasinoFact(CasinoFact::Draws(_, card)) => pass.mentions(card.as_list()),
        Statement::Fact(Fact::Holds(_, cards)) => pass.mentions(cards),
        _ => &[],
    });
    dealt.filter_map(|mention| mention.face.card()).collect()
}

impl Replay<'_> {
    /// Fills in hidden cards from the rest of this deal. It stops at the first line that is out of
    /// order, because past it nobody knows which deal a card is from.
    #[inline(never)]
    pub(super) fn fill_hands(&mut self, leader: Seat) {
        if self.position.hands.iter().all(|hand| hand.hidden == 0) {
            return;
        }
        let round = self.pass.round;
        let mut plays_left = self.position.hands.map(|hand| hand.len());
        let mut to_move = leader;
        for event in &round.events[self.pass.at..] {
            match event.says {
                Statement::Fact(Fact::Holds(seat, cards)) if cards.len() == plays_left[seat] => {
                    self.pass
                        .mentions(cards)
                        .iter()
                        .for_each(|mention| self.fill(seat, mention.face.card()));
                }
                Statement::Play(seat, play) if seat == to_move => {
                    self.fill(seat, self.played_card(round.face(play.card())));
                    plays_left[seat] -= 1;
                    match first_holder(self.position.seats, seat + 1, |next| plays_left[next] > 0) {
                        Some(next) => to_move = next,
                        None => break,
                    }
                }
                Statement::Play(..)
                | Statement::Unnoted(_)
                | Statement::Fact(Fact::Holds(..) | Fact::Gap)
                | Statement::Unreadable => break,
                _ => {}
            }
        }
        self.pass.amend_step(self.position.under(self.rules));
    }

    /// Fills in hidden cards under `refill=draw`. A card that is played later is known to be in the
    /// hand now only if its player's draws until then are all named, and it is not among them.
    #[inline(never)]
    pub(super) fn fill_hands_beside_draws(&mut self) {
        let round = self.pass.round;
        let mut stock = self.position.stock;
        let mut drawn = [CardSet::EMPTY; MAX_SEATS];
        let mut draws = [0; MAX_SEATS];
        for event in &round.events[self.pass.at..] {
            match event.says {
                Statement::Play(seat, play) => {
                    let card = round.face(play.card()).card();
                    if drawn[seat].len() == draws[seat] {
                        self.fill(seat, card.filter(|&it| !drawn[seat].contains(it)));
                    }
                    draws[seat] += usize::from(stock > 0);
                    stock = stock.saturating_sub(1);
                }
                Statement::CasinoFact(CasinoFact::Draws(seat, card)) => {
                    drawn[seat] |= round.face(card).card().into_iter().collect::<CardSet>();
                }
                Statement::Unnoted(_) | Statement::Fact(Fact::Gap) | Statement::Unreadable => break,
                _ => {}
            }
        }
        self.pass.amend_step(self.position.under(self.rules));
    }

    /// The card that a play names. A rank without a suit resolves only if exactly one unseen card
    /// of that rank is not named in a later play, draw or hand.
    fn played_card(&self, face: Face) -> Option<Card> {
        match face {
            Face::Rank(rank) => {
                ((self.position.unseen & CardSet::of_rank(rank)) - dealt_later(&self.pass)).single()
            }
            face => face.card(),
        }
    }

    /// Reveals a card in a hand. A failure is ignored here, and reported when the card's line is
    /// replayed.
    fn fill(&mut self, seat: Seat, card: Option<Card>) {
        let _ = self.position.reveal(seat, card.into_iter().collect());
    }
}
