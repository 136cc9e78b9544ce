//! Listing legal plays. Only someone who asks pays for it, and only up to their limit.

use std::ops::ControlFlow;

use super::values::Unit;
use super::{Effect, Outcome, Play, PlayKind, State};
use crate::cards::{Card, CardSet};
use crate::rules::Seat;

/// Table cards that are alike to every rule, or one pile.
struct Class {
    cards: CardSet,
    is_pile: bool,
    low: u8,
}

/// One card, played one way at one value, and the table cards that could be part of it.
struct Aim {
    card: Card,
    binds: bool,
    value: u8,
    classes: Vec<Class>,
    /// The low values of the targets add up to no more.
    budget: usize,
}

impl State {
    /// Up to `limit` legal plays of the known cards, those that name the fewest cards first.
    pub fn legal_plays(&self, seat: Seat, limit: usize) -> Vec<Play> {
        self.legal_plays_of(seat, self.hands[seat].known, limit)
    }

    /// The same, for some cards of the hand.
    pub fn legal_plays_of(&self, seat: Seat, cards: CardSet, limit: usize) -> Vec<Play> {
        let mut listing = Listing { state: self, seat, limit, plays: Vec::new() };
        let _ = listing.fill(cards);
        listing.plays
    }

    fn aims(&self, seat: Seat, card: Card) -> impl Iterator<Item = Aim> {
        let takes = self.rules.in_hand(card).values().iter().map(|value| (false, value));
        let binds = self.rules.hand_values(self.hands[seat].known - card).iter().map(|value| (true, value));
        takes.chain(binds).filter_map(move |(binds, value)| self.aim(seat, card, binds, value))
    }

    fn aim(&self, seat: Seat, card: Card, binds: bool, value: u8) -> Option<Aim> {
        let room = if binds { value.checked_sub(self.rules.in_hand(card).low)? } else { value };
        let mut loose: Vec<(Unit, Card)> = self.loose.iter().map(|card| (self.rules.on_table(card), card)).collect();
        loose.sort_by_key(|&(unit, _)| std::cmp::Reverse(unit));
        let loose = loose.chunk_by(|a, b| a.0 == b.0).map(|alike| Class {
            cards: alike.iter().map(|&(_, card)| card).collect(),
            is_pile: false,
            low: alike[0].0.low,
        });
        let piles = self.piles.iter().filter(|pile| match binds {
            true => pile.value == value || (!pile.paired && pile.value <= room),
            false => self.pile_fits_take(pile, value),
        });
        let piles = piles.map(|pile| Class { cards: pile.cards, is_pile: true, low: pile.value });
        let classes: Vec<Class> = piles.chain(loose).filter(|class| class.low <= value).collect();

        // If the player's duties forbid it even with every possible pile gone, no choice of cards helps.
        let targets = classes.iter().map(|class| class.cards).collect();
        let outcome = if binds { Outcome::Bound { value, paired: true } } else { Outcome::Taken };
        self.judge_duties(seat, Effect { card, targets, outcome }).ok()?;

        let several_groups = if binds { self.rules.many_targets } else { self.rules.many_groups };
        Some(Aim { card, binds, value, classes, budget: if several_groups { usize::MAX } else { value.into() } })
    }
}

struct Listing<'a> {
    state: &'a State,
    seat: Seat,
    limit: usize,
    plays: Vec<Play>,
}

impl Listing<'_> {
    fn fill(&mut self, cards: CardSet) -> ControlFlow<()> {
        let state = self.state;
        let mut aims = Vec::new();
        for card in cards.by_rank() {
            let clear = state.clears(card).then_some(PlayKind::Clear);
            for play in clear.into_iter().chain([PlayKind::Trail]).map(|kind| Play::alone(kind, card)) {
                if state.judge(self.seat, play).verdict.is_ok() {
                    self.push(play)?;
                }
            }
            if clear.is_none() {
                aims.extend(state.aims(self.seat, card));
            }
        }
        for size in 1..=state.table().len() {
            for aim in &aims {
                self.choose_counts(aim, &aim.classes, size, aim.budget, CardSet::EMPTY)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn push(&mut self, play: Play) -> ControlFlow<()> {
        if self.plays.len() == self.limit {
            return ControlFlow::Break(());
        }
        self.plays.push(play);
        ControlFlow::Continue(())
    }

    /// Chooses how many cards of each class to use, so that alike choices are judged once.
    fn choose_counts(
        &mut self,
        aim: &Aim,
        classes: &[Class],
        size: usize,
        budget: usize,
        sample: CardSet,
    ) -> ControlFlow<()> {
        if size == 0 {
            return match self.legal_play(aim, sample) {
                Some(play) => self.choose_cards(play, &aim.classes),
                None => ControlFlow::Continue(()),
            };
        }
        let one_target_only = aim.binds && !self.state.rules.many_targets;
        if one_target_only && !sample.is_empty() {
            return ControlFlow::Continue(());
        }
        for (at, class) in classes.iter().enumerate() {
            let counts = if class.is_pile { class.cards.len()..=class.cards.len() } else { 1..=class.cards.len() };
            for count in counts.take_while(|&count| count <= size) {
                let cost = usize::from(class.low) * if class.is_pile { 1 } else { count };
                if let Some(budget) = budget.checked_sub(cost) {
                    let cards: CardSet = class.cards.iter().take(count).collect();
                    self.choose_counts(aim, &classes[at + 1..], size - count, budget, sample | cards)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn legal_play(&self, aim: &Aim, targets: CardSet) -> Option<Play> {
        let state = self.state;
        let play = Play { kind: PlayKind::Take, card: aim.card, targets, value: None };
        let play = if aim.binds {
            let pairs = state.rules.in_hand(aim.card).values().contains(aim.value) && {
                let pair = Play { kind: PlayKind::Pair, ..play };
                matches!(state.bind_at(pair, aim.value), Ok(Outcome::Bound { paired: true, .. }))
            };
            Play { kind: if pairs { PlayKind::Pair } else { PlayKind::Build }, value: Some(aim.value), ..play }
        } else if state.take_value(play) == Ok(aim.value) {
            play
        } else {
            // A take that works at both of the card's values is listed at the lower.
            return None;
        };
        state.judge(self.seat, play).verdict.is_ok().then_some(play)
    }

    /// Lists a legal play with every choice of as many cards from each class.
    fn choose_cards(&mut self, play: Play, classes: &[Class]) -> ControlFlow<()> {
        let Some((class, rest)) = classes.split_first() else {
            return self.push(play);
        };
        if class.is_pile {
            return self.choose_cards(play, rest);
        }
        let count = (class.cards & play.targets).len();
        let mut choices = class.cards.subsets().filter(|cards| cards.len() == count);
        choices.try_for_each(|cards| {
            self.choose_cards(Play { targets: (play.targets - class.cards) | cards, ..play }, rest)
        })
    }
}
