//! Judges a play: whether it is legal, which rule it breaks if not, and what it does to the table.

use super::settings::{Piles, Trail};
use super::{Doubt, Effect, Fault, Landing, Play, PlayKind, State, Values};
use crate::cards::{Card, CardSet};
use crate::rules::{Answer, Seat};

/// The result of judging a play.
#[derive(Clone, Copy)]
pub(crate) struct Ruling {
    /// The play as far as it can be carried out, legal or not.
    pub effect: Effect,
    /// The broken rule, if any. `Ok(Some(doubt))` means that legality depends on hidden cards.
    pub verdict: Result<Option<Doubt>, Fault>,
}

impl State<'_> {
    /// Judges the play of a card that `seat` holds. A pile of unstated value gets the lowest legal
    /// one.
    #[inline(always)]
    pub fn judge(&self, seat: Seat, play: Play) -> Ruling {
        // Fast paths: most plays are trails, or takes of loose cards and at most one whole pile.
        match play.kind {
            _ if self.must_clear(play.card) => self.judge_any(seat, play),
            PlayKind::Trail if play.targets.is_empty() => self.judge_trail(seat, play.card),
            PlayKind::Take if self.lie_whole_on_the_table(play.targets) => {
                self.judge_take(seat, play)
            }
            _ => self.judge_any(seat, play),
        }
    }

    #[inline(always)]
    fn lie_whole_on_the_table(&self, cards: CardSet) -> bool {
        let bound = cards - self.loose;
        bound.is_empty() || self.piles.iter().any(|pile| { pile.cards } == bound)
    }

    fn judge_any(&self, seat: Seat, play: Play) -> Ruling {
        let table = self.table();
        let must_clear = self.must_clear(play.card) && !table.is_empty();
        let targets = if play.kind == PlayKind::Clear {
            table
        } else {
            play.targets
        };
        let whole = Play {
            targets: self.whole(targets & table),
            ..play
        };
        let mut ruling = match play.kind {
            PlayKind::Trail => self.judge_trail(seat, play.card),
            PlayKind::Take | PlayKind::Clear => self.judge_take(seat, whole),
            PlayKind::Pair | PlayKind::Build if self.rules.piles == Piles::None => Ruling {
                verdict: Err(Fault::NoPiles),
                ..self.judge_bind(seat, whole)
            },
            PlayKind::Pair | PlayKind::Build => self.judge_bind(seat, whole),
        };
        if !table.covers(targets) {
            ruling.verdict = Err(Fault::NotOnTable(targets - table));
        } else if whole.targets != targets
            && let Some(&pile) = self.piles_in(whole.targets - targets).next()
        {
            ruling.verdict = Err(Fault::PileSplit(pile));
        } else if must_clear && (targets != table || play.kind.binds()) {
            ruling.verdict = Err(Fault::MustClear);
        }
        ruling
    }

    /// The effect of a play, without judging it. The play must be legal, and must state the value
    /// of any pile that it makes.
    #[inline]
    pub fn effect_of(&self, play: Play) -> Effect {
        match (play.kind, play.value) {
            (PlayKind::Take, _) => Effect::of(play, Landing::Taken),
            (PlayKind::Clear, _) => Effect::of(
                Play {
                    targets: self.table(),
                    ..play
                },
                Landing::Taken,
            ),
            (PlayKind::Pair | PlayKind::Build, Some(value))
                if let Ok(pile) = self.bind_at(play, value) =>
            {
                Effect::of(play, pile)
            }
            _ => Effect::of_trail(play.card),
        }
    }

    /// Every value at which a pair or build is legal.
    pub fn legal_values(&self, seat: Seat, play: Play) -> Values {
        let legal = |&value: &u8| {
            self.judge(
                seat,
                Play {
                    value: Some(value),
                    ..play
                },
            )
            .verdict
            .is_ok()
        };
        self.bind_candidates(play).iter().filter(legal).collect()
    }

    /// Every value at which the cards of a pair or build add up, legal or not.
    pub fn fitting_values(&self, play: Play) -> Values {
        self.bind_candidates(play)
            .iter()
            .filter(|&value| self.bind_at(play, value).is_ok())
            .collect()
    }

    #[inline(always)]
    fn judge_trail(&self, seat: Seat, card: Card) -> Ruling {
        Ruling {
            effect: Effect::of_trail(card),
            verdict: self.check_trail(seat, card, || self.has_forced_play(self.hands[seat])),
        }
    }

    /// Judges a trail. `has_forced_play` is a closure because its answer is the same for every card
    /// of a hand, so the move generator can compute it once.
    #[inline(always)]
    pub(super) fn check_trail(
        &self,
        seat: Seat,
        card: Card,
        has_forced_play: impl FnOnce() -> Answer,
    ) -> Result<Option<Doubt>, Fault> {
        self.check_match(seat, Play::alone(PlayKind::Trail, card))?;
        match (self.piles_of(seat).next(), self.rules.trail) {
            (Some(_), Trail::Always) => self.judge_duties(seat, Effect::of_trail(card)),
            (Some(&pile), _) => Err(Fault::OwnerTrails(pile)),
            (None, Trail::LastResort) => match has_forced_play() {
                Answer::Yes => Err(Fault::MustPlay),
                Answer::CannotTell => Ok(Some(Doubt::ForcedPlay)),
                Answer::No => Ok(None),
            },
            (None, _) => Ok(None),
        }
    }

    #[inline(always)]
    fn judge_take(&self, seat: Seat, play: Play) -> Ruling {
        let effect = Effect::of(play, Landing::Taken);
        Ruling {
            effect,
            verdict: self.check_take(seat, play, effect),
        }
    }

    #[inline]
    fn check_take(&self, seat: Seat, play: Play, effect: Effect) -> Result<Option<Doubt>, Fault> {
        let clears = self.must_clear(play.card)
            || (self.may_clear(play.card) && play.targets == self.table());
        if clears && effect.landing == Landing::Trailed {
            return Err(Fault::NothingToClear);
        }
        if !clears {
            match self.take_value(play) {
                Err(Fault::SumMismatch) if play.kind == PlayKind::Clear => {
                    return Err(Fault::NotFiveOfSpades);
                }
                taken => taken?,
            };
            self.check_match(seat, play)?;
        }
        self.judge_duties(seat, effect)
    }

    /// Judges a pair or build at each candidate value, lowest first. If none is legal, returns the
    /// ruling of the value that passes the most checks.
    fn judge_bind(&self, seat: Seat, play: Play) -> Ruling {
        let at = |value: u8| {
            let shape = self.bind_at(play, value);
            let landing = shape.unwrap_or(Landing::Bound {
                value,
                paired: play.kind == PlayKind::Pair,
            });
            let effect = Effect::of(play, landing);
            Ruling {
                effect,
                verdict: shape.and_then(|_| self.judge_duties(seat, effect)),
            }
        };
        let progress = |ruling: &Ruling| match ruling.verdict {
            Err(Fault::TakerSpent(_)) => 5,
            Err(Fault::SecondPile(_)) => 4,
            Err(Fault::NoTaker(_)) => 3,
            Err(Fault::TableRaises(_)) => 2,
            Err(Fault::PairedRaised(_)) => 1,
            _ => 0,
        };
        let mut best: Option<Ruling> = None;
        for ruling in self.bind_candidates(play).iter().map(at) {
            if ruling.verdict.is_ok() {
                return ruling;
            }
            if best.is_none_or(|best| progress(&ruling) > progress(&best)) {
                best = Some(ruling);
            }
        }
        best.unwrap_or_else(|| at(play.value.unwrap_or(u8::MAX)))
    }

    /// Checks C8 to C10 after the play: the player must hold a taker for each pile that they own,
    /// and must not own too many piles.
    #[inline(always)]
    pub(super) fn judge_duties(&self, seat: Seat, effect: Effect) -> Result<Option<Doubt>, Fault> {
        let keeps_a_pile = || {
            self.piles_of(seat)
                .any(|pile| !pile.cards.meets(effect.targets))
        };
        if !matches!(effect.landing, Landing::Bound { .. }) && !keeps_a_pile() {
            return Ok(None);
        }
        self.judge_piles_left(seat, effect)
    }

    fn judge_piles_left(&self, seat: Seat, effect: Effect) -> Result<Option<Doubt>, Fault> {
        let hand = self.hands[seat].without(effect.card);
        let kept = self
            .piles_of(seat)
            .filter(|pile| !pile.cards.meets(effect.targets));
        let mut made = None;
        let mut answer = Answer::Yes;
        if let Landing::Bound { value, paired } = effect.landing {
            answer = self.answers_for(hand, std::iter::once(value));
            if answer == Answer::No {
                return Err(Fault::NoTaker(value));
            }
            if let Some(pile) = self.pile_in_the_way(kept.clone(), paired) {
                return Err(Fault::SecondPile(pile));
            }
            made = Some(value);
        }
        for (earlier, &pile) in kept.clone().enumerate() {
            answer = self.answers_for(
                hand,
                kept.clone()
                    .take(earlier + 1)
                    .map(|pile| pile.value)
                    .chain(made),
            );
            if answer == Answer::No {
                return Err(Fault::TakerSpent(pile));
            }
        }
        Ok((answer == Answer::CannotTell).then_some(Doubt::Taker))
    }
}
