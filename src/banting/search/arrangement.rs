use smallvec::SmallVec;

use crate::banting::Meld;
use crate::cards::CardSet;
use crate::sorting::OrderBy;

/// A player's cards as melds and cards in no meld.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Arrangement {
    pub melds: SmallVec<[Meld; 4]>,
    pub loose: CardSet,
    /// The kind of close from the top that it earns, if it was arranged for one.
    pub top_close: Option<TopClose>,
    /// Those of its cards of which the record gives only the rank.
    pub unsuited: CardSet,
}

/// The kinds of close from the top, in the order of the setting `top`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TopClose {
    JokerAndRun,
    JokerAndSets,
    NoJoker,
}

impl Arrangement {
    /// These melds from the lowest rank up, with the rest of `cards` loose.
    pub(crate) fn of(cards: CardSet, mut melds: SmallVec<[Meld; 4]>) -> Arrangement {
        melds.order_by(|meld| {
            let naturals = meld.cards - meld.stand_ins;
            (naturals.ranks().trailing_zeros(), naturals.bits())
        });
        let loose = melds.iter().fold(cards, |loose, meld| loose - meld.cards);
        Arrangement {
            melds,
            loose,
            ..Arrangement::default()
        }
    }
}
