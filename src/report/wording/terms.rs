//! The names of things, in the source texts' own terms.

use crate::banting::{Meld, Shape};
use crate::cards::{Card, CardSet, Hand};
use crate::casino::Pile;
use crate::game::GameKind;
use crate::record::Language;
use crate::referee::Verdict;
use crate::report::text::{parted, say};
use crate::rules::Reason;

pub(crate) fn game_title(game: GameKind) -> &'static str {
    match game {
        GameKind::Casino => "Casino",
        GameKind::Banting => "Joker Banting",
    }
}

pub(crate) fn verdict(language: Language, verdict: Verdict) -> String {
    match verdict {
        Verdict::Malformed => say!(language, "malformed", "tidak terbaca"),
        Verdict::Illegal => say!(language, "illegal", "melanggar aturan"),
        Verdict::Misscored => say!(language, "misscored", "salah hitung"),
        Verdict::Unverified => say!(language, "unverified", "belum terverifikasi"),
        Verdict::Legal => say!(language, "legal", "sah"),
    }
}

pub(crate) fn reason(language: Language, reason: Reason) -> String {
    match reason {
        Reason::MostCards => say!(language, "most cards", "kartu terbanyak"),
        Reason::MostSpades => say!(language, "most spades", "sekop terbanyak"),
        Reason::BigCasino => say!(language, "Big Casino", "Casino Besar"),
        Reason::LittleCasino => say!(language, "Little Casino", "Casino Kecil"),
        Reason::Ace => say!(language, "ace", "As"),
        Reason::EachSpade => say!(language, "spades", "sekop"),
        Reason::JackOfSpades => say!(language, "jack of spades", "J sekop"),
        Reason::Sweep => say!(language, "sweep", "sapuan"),
        Reason::LastTake => say!(language, "last take", "pengambilan terakhir"),
        Reason::TopClose => say!(language, "close from the top", "nutup atas"),
        Reason::Meld => say!(language, "meld", "kartu jadi"),
        Reason::ClosingCard => say!(language, "closing card", "kartu nutup"),
        Reason::Loose => say!(language, "loose cards", "kartu lepas"),
        Reason::BurntJoker => say!(language, "burnt joker", "joker hangus"),
        Reason::JokerDiscard => say!(language, "discarded joker", "buang joker"),
        Reason::FedCeki => say!(language, "fed a ceki", "kena ceki"),
        Reason::Claimed => say!(language, "as claimed", "sesuai catatan"),
    }
}

/// "build of 12".
pub(crate) fn pile(language: Language, pile: Pile) -> String {
    let value = pile.value;
    match pile.paired {
        true => say!(language, "paired pile of {value}", "gabungan {value}"),
        false => say!(language, "build of {value}", "bangunan {value}"),
    }
}

pub(crate) fn meld_kind(language: Language, meld: &Meld) -> String {
    if meld.is_run() {
        say!(language, "run", "urutan")
    } else {
        say!(language, "set", "seri")
    }
}

/// The letters S, H, D and C are the English initials, and mean nothing to an Indonesian reader.
pub(crate) fn has_suit_symbols(language: Language) -> bool {
    language == Language::Indonesian
}

pub(crate) fn card(language: Language, card: Card) -> String {
    if has_suit_symbols(language) {
        card.with_symbol()
    } else {
        card.to_string()
    }
}

/// The cards in the given order. Returns an empty string for no cards.
pub(crate) fn in_order(language: Language, cards: impl IntoIterator<Item = Card>) -> String {
    parted(cards.into_iter().map(|it| card(language, it)), " ")
}

/// A card, or only its rank if it is one of the `unsuited`.
fn as_written(language: Language, own: Card, unsuited: CardSet) -> String {
    if unsuited.contains(own) {
        own.rank().to_string()
    } else {
        card(language, own)
    }
}

/// The cards by rank, aces first, with the `unsuited` ones as ranks alone. Empty for no cards.
pub(crate) fn partly_suited(language: Language, cards: CardSet, unsuited: CardSet) -> String {
    parted(
        cards.by_rank().map(|it| as_written(language, it, unsuited)),
        " ",
    )
}

/// "5H 6H 7S(=7H)": each joker with what it stands for.
pub(crate) fn meld(language: Language, meld: &Meld, unsuited: CardSet) -> String {
    let has_a_suit = !unsuited.covers(meld.cards - meld.stand_ins);
    let spelt = |(own, rank)| match (as_written(language, own, unsuited), rank, meld.shape) {
        (own, None, _) => own,
        (own, Some(rank), Shape::Run { suit, .. }) if has_a_suit => {
            format!("{own}(={})", card(language, Card::new(rank, suit)))
        }
        (own, Some(rank), _) => format!("{own}(={rank})"),
    };
    parted(meld.spelled_out().into_iter().map(spelt), " ")
}

pub(crate) fn cards(language: Language, cards: CardSet) -> String {
    hand(language, Hand::open(cards))
}

/// The known cards, then `?` for each hidden one.
pub(crate) fn hand(language: Language, hand: Hand) -> String {
    if hand.is_empty() {
        return say!(language, "nothing", "kosong");
    }
    let known = hand.known.by_rank().map(|it| card(language, it));
    parted(
        known.chain(std::iter::repeat_n("?".to_owned(), hand.hidden)),
        " ",
    )
}
