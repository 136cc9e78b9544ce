//! The words of a review.

use crate::cards::{Card, CardSet};
use crate::record::Language;
use crate::report::say;
use crate::report::text::{alternatives, count, listed};
use crate::report::wording::terms;
use crate::strategy::{Drawback, Grade};

pub(crate) fn grade(l: Language, grade: Grade) -> String {
    let indonesian = ["terbaik", "baik", "kurang tepat", "keliru", "blunder"][grade as usize];
    match l {
        Language::English => grade.name().to_owned(),
        Language::Indonesian => indonesian.to_owned(),
    }
}

/// With two decimals, after a comma in Indonesian.
pub(crate) fn points(l: Language, points: f64) -> String {
    let hundredths = (points.abs() * 100.0).round() as u64;
    let sign = if points < 0.0 { "-" } else { "" };
    say!(
        l,
        "{sign}{}.{:02}",
        "{sign}{},{:02}",
        hundredths / 100,
        hundredths % 100
    )
}

pub(crate) fn signed_points(l: Language, amount: f64) -> String {
    format!(
        "{}{}",
        if amount > 0.0 { "+" } else { "" },
        points(l, amount)
    )
}

/// "any 9 or 2S". The two cards whose suit gives them another value are named in full.
fn any_of(l: Language, cards: CardSet) -> String {
    let plain = cards - Card::LITTLE_CASINO - Card::BIG_CASINO;
    let mut ranks: Vec<String> = plain.by_rank().map(|it| it.rank().to_string()).collect();
    ranks.dedup();
    let ranks = alternatives(l, ranks);
    let special = (cards - CardSet::in_ranks(plain.ranks()))
        .by_rank()
        .map(|it| terms::card(l, it));
    let any = (!ranks.is_empty()).then(|| say!(l, "any {ranks}", "{ranks} apa saja"));
    alternatives(l, any.into_iter().chain(special))
}

#[rustfmt::skip]
pub(super) fn drawback(l: Language, drawback: Drawback) -> String {
    use Drawback::*;
    let name = |card| terms::card(l, card);
    let cards = |number| count(l, number, "card", "kartu");
    match drawback {
        MissesASweep => say!(l, "misses a sweep", "melewatkan sapuan"),
        OffersASweep(takers) => say!(l, "leaves a table that {} sweeps", "meninggalkan meja yang bisa disapu {}", any_of(l, takers)),
        PassesUp(prizes) => say!(l, "passes up {}", "melewatkan {}", listed(l, prizes.by_rank().map(name))),
        Exposes(card) => say!(l, "puts {} where another player may win it", "menaruh {} sehingga bisa diambil lawan", name(card)),
        SpendsTheClear(card) => say!(l, "spends {} on a table that is worth little", "memakai {} untuk meja yang nilainya kecil", name(card)),
        OffersAPile(takers) => say!(l, "makes a pile that {} takes", "membuat tumpukan yang bisa diambil {}", any_of(l, takers)),
        TakesFewer(number) => say!(l, "wins {} fewer", "mendapat {} lebih sedikit", cards(number)),
        MissesAPile(value) => say!(l, "misses a pile of {value}", "melewatkan bangunan atau gabungan {value}"),
        PlaysTooSoon(card) => say!(l, "plays {}, which is of more use later", "memainkan {}, yang lebih berguna nanti", name(card)),
        LeavesAWorseTable => say!(l, "leaves a worse table for the rest of the deal", "meninggalkan meja yang lebih buruk untuk langkah berikutnya"),
        MissesAClose => say!(l, "plays on, although the hand could close", "terus main, padahal bisa nutup"),
        ClosesTooSoon => say!(l, "closes for little, with a better close in reach", "nutup dengan poin kecil, padahal ada peluang nutup yang lebih besar"),
        ClosesForLess(card) => say!(l, "scores less than a close with {} face down", "poinnya lebih kecil daripada nutup dengan {}", name(card)),
        LeavesFewerCloses { own, better } => say!(l, "leaves {} that would close the hand, instead of {better}", "menyisakan {} untuk nutup, bukan {better}", cards(own)),
        ThrowsAJoker => say!(l, "throws a joker", "membuang joker"),
        FeedsACeki(risk) => say!(l, "has about a {risk}% chance of feeding a ceki", "berpeluang sekitar {risk}% kena ceki"),
        BreaksUpARun => say!(l, "breaks up a run", "merusak urutan"),
        BreaksUpASet => say!(l, "breaks up a set", "merusak seri"),
        MissesReadiness => say!(l, "leaves the hand short of ceki", "membuat kartunya belum ceki, padahal bisa"),
        LeavesFewerOuts { own, better } => say!(l, "leaves {} besides jokers that would meld, instead of {better}", "menyisakan {} selain joker yang bisa menjadikan kartunya, bukan {better}", cards(own)),
        Keeps(card) => say!(l, "keeps {}, which is of less use", "menyimpan {}, yang kurang berguna", name(card)),
        MissesATake(card) => say!(l, "leaves {} in the row, where it would meld", "membiarkan {} di bawah, padahal bisa jadi", name(card)),
        TakesTooMany(number) => say!(l, "brings {} along, which makes the hand harder to close", "ikut mengambil {}, sehingga lebih sulit nutup", cards(number)),
        GivesUpADraw => say!(l, "gives up a draw that is worth more than the take", "melewatkan cangkulan yang lebih berharga daripada ambilan ini"),
        TiesUpCards => say!(l, "ties up cards that could meld better", "mengunci kartu yang bisa disusun lebih baik"),
    }
}
