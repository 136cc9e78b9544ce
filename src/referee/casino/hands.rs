//! Every card dealt is played, so a deal's later lines give its hands. Filling them in before the
//! deal's first play means that the rules never look ahead.

use super::{Replay, scene};
use crate::cards::CardSet;
use crate::record::{Face, Keyword};
use crate::referee::pass::Pass;

/// The cards that the lines after this one play or hold.
pub(super) fn dealt_later(pass: &Pass<'_>) -> CardSet {
    let moves = pass.ahead().filter(|event| event.keyword.is_move());
    let played: CardSet = moves.filter_map(|event| pass.round.cards(event)[0].face.card()).collect();
    played | pass.named_by(pass.ahead().filter(|event| event.keyword == Keyword::Holds))
}

impl Replay<'_, '_> {
    /// Stops at the first line that is out of order: past it, nobody knows which deal a card is from.
    pub(super) fn fill_hands(&mut self) {
        let state = &mut self.state;
        if std::mem::replace(&mut self.has_looked_ahead, true) || state.hands.iter().all(|hand| hand.hidden == 0) {
            return;
        }
        let round = self.pass.round;
        let mut plays_left = state.hands.map(|hand| hand.len());
        let mut to_move = self.to_move.unwrap_or(self.pass.event().seat());
        for event in &round.events[self.pass.at..] {
            let seat = event.seat();
            let cards = match event.keyword {
                Keyword::Holds if round.cards(event).len() == plays_left[seat] => round.cards(event),
                keyword if keyword.is_move() && seat == to_move && plays_left[seat] > 0 => {
                    plays_left[seat] -= 1;
                    to_move =
                        (seat + 1..state.seats).chain(0..=seat).find(|&next| plays_left[next] > 0).unwrap_or(seat);
                    &round.cards(event)[..1]
                }
                keyword
                    if keyword.is_move() || matches!(keyword, Keyword::Holds | Keyword::Gap | Keyword::Unreadable) =>
                {
                    break;
                }
                _ => continue,
            };
            for mention in cards {
                let card = match mention.face {
                    // A bare rank is the one card of that rank which no other line deals.
                    Face::Rank(rank) if event.keyword.is_move() => {
                        let left = (state.unseen & CardSet::of_rank(rank)) - dealt_later(self.pass);
                        left.first().filter(|_| left.len() == 1)
                    }
                    face => face.card(),
                };
                if let Some(card) = card
                    && state.unseen.contains(card)
                    && state.hands[seat].reveal(card.into())
                {
                    state.unseen -= card;
                }
            }
            if plays_left == [0; 4] {
                break;
            }
        }
        self.pass.amend_step(|| scene(state, self.to_move));
    }
}
