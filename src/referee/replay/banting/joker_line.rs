//! The `joker` line, and the card that it turns up.

use super::{JokerLine, Replay};
use crate::banting::settings::Jokers;
use crate::record::{Face, FlawKind, Keyword, OneCard};
use crate::referee::Problem;
use crate::referee::replay::outcome::OrStop;

impl Replay<'_> {
    #[inline]
    pub(super) fn need_joker(&self) -> OrStop {
        if self.joker_line == JokerLine::Missing {
            Err(self.pass.lacks(Keyword::Joker))
        } else {
            Ok(())
        }
    }

    pub(super) fn joker(&mut self, card: OneCard) -> OrStop {
        if self.melder.rules.jokers == Jokers::None {
            return Err(self.pass.refuse(Problem::NoJokers));
        }
        if std::mem::replace(&mut self.joker_line, JokerLine::Passed) == JokerLine::Passed {
            return Err(self
                .pass
                .refuse(Problem::Flaw(FlawKind::RepeatedLine(Keyword::Joker))));
        }
        match self.pass.round.face(card) {
            Face::Rank(_) => Ok(()),
            Face::Card(_) if self.melder.rules.jokers == Jokers::Rank => Ok(()),
            _ => self
                .pass
                .new_cards(card.as_list(), &mut self.position.unseen)
                .map(drop),
        }
    }

    /// Stops if all four cards of the joker's rank are in play. With `joker 7` any three sevens may
    /// be, but one was turned up.
    #[inline(always)]
    pub(super) fn check_turned_up_card(&self) -> OrStop {
        let jokers = self.melder.jokers;
        if self.is_joker_a_bare_rank && !self.position.unseen.meets(jokers) {
            return Err(self.pass.stop(
                self.pass
                    .finding(Problem::FourthJoker, self.pass.span_of(jokers)),
                Default::default(),
            ));
        }
        Ok(())
    }
}
