//! B2 and B5 to B9 as they are written, for one turn of an open hand.

use std::cell::OnceCell;

use super::oracle::{self, MeldReading};
use crate::banting::settings::{Barred, Base, Extend, Gaps, ThreeAces};
use crate::banting::{Clause, Holding, JokerDiscard, Melder};
use crate::cards::{Card, CardSet, Hand, Rank};

/// The name of the error, if there is one.
pub type Judgement = Result<(), &'static str>;

/// The verdicts on the use of a taken card, ordered by how many rules it passes first.
const BY_PROGRESS: [Judgement; 6] = [
    Err("TakenUnused"),
    Err("TakenUnsupported"),
    Err("TakeExtends"),
    Err("TakePatches"),
    Err("SetNeedsRun"),
    Ok(()),
];

pub struct Turn {
    pub melder: Melder,
    pub before: Holding,
    pub now: Holding,
    /// The cards taken from the row, deepest first, until a meld holds that one.
    pub taken: Vec<Card>,
    melds: OnceCell<Vec<MeldReading>>,
}

impl Turn {
    pub fn new(melder: Melder, before: Holding, now: Holding, taken: Vec<Card>) -> Turn {
        Turn {
            melder,
            before,
            now,
            taken,
            melds: OnceCell::new(),
        }
    }

    pub fn melds(&self) -> &[MeldReading] {
        self.melds
            .get_or_init(|| oracle::melds(&self.melder, &self.now))
    }

    pub fn judge(&self, clause: Clause) -> Judgement {
        match clause {
            Clause::Meld(cards) => self.meld(cards),
            Clause::Discard(card) | Clause::Close(card) if !self.now.hand.known.contains(card) => {
                Err("MeldBroken")
            }
            Clause::Discard(card) => self.discard(card),
            Clause::Close(card) => self.close(card),
            Clause::Draw(_) | Clause::Take(_) | Clause::Call => Ok(()),
        }
    }

    pub fn after_meld(&self, cards: CardSet) -> Turn {
        let laid = self
            .now
            .laid
            .iter()
            .copied()
            .filter(|meld| !meld.meets(cards))
            .chain([cards])
            .collect();
        let now = Holding {
            hand: self.now.hand.without(cards),
            laid,
            is_spoiled: false,
        };
        let is_used = self.taken.first().is_some_and(|&card| cards.contains(card));
        Turn::new(
            self.melder.clone(),
            self.before.clone(),
            now,
            if is_used {
                Vec::new()
            } else {
                self.taken.clone()
            },
        )
    }

    /// The melds that may be laid now, whatever follows.
    pub fn legal_melds(&self) -> Vec<CardSet> {
        let mut melds: Vec<CardSet> = self.melds().iter().map(|meld| meld.cards).collect();
        melds.dedup();
        melds.retain(|&meld| meld.meets(self.now.hand.known) && self.meld(meld).is_ok());
        melds
    }

    pub fn legal_endings(&self) -> impl Iterator<Item = Clause> {
        let hand = self.now.hand.known;
        let closes = hand
            .iter()
            .filter(|&card| self.close(card).is_ok())
            .map(Clause::Close);
        hand.iter()
            .filter(|&card| self.discard(card).is_ok())
            .map(Clause::Discard)
            .chain(closes)
    }

    pub fn can_end(&self) -> bool {
        self.legal_endings().next().is_some()
            || self
                .legal_melds()
                .iter()
                .any(|&meld| self.after_meld(meld).can_end())
    }

    fn meld(&self, cards: CardSet) -> Judgement {
        let touched = || self.now.laid.iter().filter(|meld| meld.meets(cards));
        let readings = oracle::readings(&self.melder, cards, false);
        if touched().count() > 1 || touched().any(|&meld| !cards.covers(meld)) {
            Err("MeldBroken")
        } else if self.melder.rules.extend == Extend::Never && touched().any(|&meld| meld != cards)
        {
            Err("MeldExtended")
        } else if cards.covers(self.now.hand.known) {
            Err("EmptyHand")
        } else if readings.is_empty() {
            Err(if oracle::readings(&self.melder, cards, true).is_empty() {
                "NotAMeld"
            } else {
                "JokerPatches"
            })
        } else if self.taken.first().is_some_and(|&card| cards.contains(card)) {
            self.best_use(readings.iter())
        } else {
            Ok(())
        }
    }

    fn best_use<'a>(&self, melds: impl Iterator<Item = &'a MeldReading>) -> Judgement {
        let uses = melds
            .filter(|meld| meld.cards.contains(self.taken[0]))
            .map(|meld| self.use_in(meld));
        uses.max_by_key(|it| BY_PROGRESS.iter().position(|step| step == it))
            .unwrap_or(Err("TakenUnused"))
    }

    fn use_in(&self, meld: &MeldReading) -> Judgement {
        let had = meld.cards & self.before.cards();
        if had.len() < 2 {
            return Err("TakenUnsupported");
        }
        let rules = &self.melder.rules;
        if rules.extend == Extend::FromHand && had.meets(self.before.laid_cards()) {
            return Err("TakeExtends");
        }
        if let Some(row) = &meld.row {
            let side_by_side = row.windows(2).any(|pair| {
                let apart = pair[0].rank().number().abs_diff(pair[1].rank().number());
                had.contains(pair[0]) && had.contains(pair[1]) && matches!(apart, 1 | 12)
            });
            let may_patch = matches!(rules.gaps, Gaps::Take | Gaps::Both);
            return if may_patch || side_by_side || had.meets(self.melder.jokers) {
                Ok(())
            } else {
                Err("TakePatches")
            };
        }
        let is_ace = |at: usize| {
            self.taken
                .get(at)
                .is_some_and(|card| card.rank() == Rank::ACE)
        };
        let aces = (self.before.cards() & CardSet::of_rank(Rank::ACE)).len();
        let takes_two_aces = aces >= 2 && is_ace(0) && is_ace(1);
        let aces_serve = match rules.three_aces {
            ThreeAces::AnySet => aces >= 3 || takes_two_aces,
            ThreeAces::FourthAce => (aces >= 3 && is_ace(0)) || takes_two_aces,
            ThreeAces::Base => oracle::is_base(&self.melder, meld),
            ThreeAces::Never => false,
        };
        if rules.base == Base::None || aces_serve || self.has_run(&self.before, meld.cards) {
            Ok(())
        } else {
            Err("SetNeedsRun")
        }
    }

    fn has_run(&self, holding: &Holding, apart_from: CardSet) -> bool {
        let hand = Holding {
            hand: Hand::open(holding.hand.known),
            ..Holding::default()
        };
        let laid = holding
            .laid
            .iter()
            .flat_map(|&meld| oracle::readings(&self.melder, meld, false));
        laid.chain(oracle::melds(&self.melder, &hand))
            .any(|meld| oracle::is_base(&self.melder, &meld) && !meld.cards.meets(apart_from))
    }

    fn discard(&self, card: Card) -> Judgement {
        let hand = self.now.hand.known;
        let jokers = self.melder.jokers;
        let guarded = match self.melder.rules.barred {
            Barred::AcesAndQueens => CardSet::of_rank(Rank::ACE) | CardSet::of_rank(Rank::QUEEN),
            Barred::Aces => CardSet::of_rank(Rank::ACE),
            Barred::None => CardSet::EMPTY,
        };
        if hand.len() == 1 {
            Err("EmptyHand")
        } else if !self.taken.is_empty() {
            Err("TakenUnused")
        } else if jokers.contains(card) {
            let is_illegal =
                self.melder.rules.joker_discard == JokerDiscard::Illegal && !jokers.covers(hand);
            if is_illegal {
                Err("JokerDiscarded")
            } else {
                Ok(())
            }
        } else if guarded.contains(card)
            && !(guarded | jokers).covers(hand)
            && !self.has_run(&self.now, card.into())
        {
            Err("BarredDiscard")
        } else {
            Ok(())
        }
    }

    fn close(&self, face_down: Card) -> Judgement {
        let cards = self.now.cards() - face_down;
        let arrangements = oracle::closes(&self.melder, self.melds(), cards);
        if oracle::arrangements(self.melds(), cards, cards).is_empty() {
            Err("CannotClose")
        } else if arrangements.is_empty() {
            Err("CloseNeedsRun")
        } else if self.taken.is_empty() {
            Ok(())
        } else {
            self.best_use(arrangements.into_iter().flatten())
        }
    }
}
