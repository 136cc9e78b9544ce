//! Casino's counts, and points that no round could give.

use super::{Wording, Words, words};
use crate::casino::{Counted, Lack, Miscount, Prize};
use crate::game::GameKind;
use crate::record::Keyword;
use crate::report::text::{listed, say};
use crate::rules::{Impossible, Seat};

impl Wording<'_> {
    fn prize(self, prize: Prize) -> String {
        let l = self.language;
        match prize {
            Prize::Card(card) => self.card(card),
            Prize::LastTake => say!(l, "the last take", "pengambilan terakhir"),
            Prize::Most(Counted::Cards) => say!(l, "the most cards", "kartu terbanyak"),
            Prize::Most(_) => say!(l, "the most spades", "sekop terbanyak"),
        }
    }

    /// A player, and any partner.
    fn side(self, side: Seat) -> String {
        let rules = self.report.judgement.rules.as_ref();
        let partner = rules.and_then(|rules| rules.partner_of(side));
        match partner {
            Some(partner) => {
                let names = listed(self.language, [side, partner].map(|it| self.name_of(it)));
                say!(self.language, "the side of {names}", "regu {names}")
            }
            None => self.name_of(side).to_owned(),
        }
    }

    pub(super) fn bad_count(self, miscount: Miscount) -> Words {
        let l = self.language;
        let side = miscount.side().map(|it| self.side(it)).unwrap_or_default();
        match miscount {
            Miscount::Sum {
                what,
                sum,
                is_exact,
            } => self.wrong_sum(what, sum, is_exact),
            Miscount::Twice(prize) => {
                let prize = self.prize(prize);
                words!(l,
                    "{prize} is counted twice" "{prize} dihitung dua kali",
                    "one too many" "kelebihan satu",
                    "only one player can have it" "hanya satu pemain yang bisa mendapatkannya")
            }
            Miscount::Nobody(prize) => {
                let prize = self.prize(prize);
                words!(l,
                    "no count has {prize}" "{prize} tidak ada di hitungan siapa pun",
                    "one short" "kurang satu",
                    "add it to the count of whoever has it"
                    "tambahkan di hitungan pemain yang mendapatkannya")
            }
            Miscount::TooFew {
                what, said, needed, ..
            } => {
                let [said, needed] = [said, needed].map(|it| what.spelling(it, l));
                words!(l,
                    "{side} has {said}, but the rest of the count needs at least {needed}"
                    "{side} punya {said}, padahal sisa hitungannya perlu paling sedikit {needed}",
                    "too few" "terlalu sedikit",
                    "spades, aces and named cards are all among a pile's cards"
                    "sekop, As, dan kartu yang disebut semuanya termasuk dalam jumlah kartu")
            }
            Miscount::TooManySweeps { sweeps, cards, .. } => {
                let sweeps = Counted::Sweeps.spelling(sweeps, l);
                let cards = Counted::Cards.spelling(cards, l);
                words!(l,
                    "{side} cannot have {sweeps} in a pile of {cards}"
                    "{side} tidak mungkin mendapat {sweeps} dengan {cards}",
                    "too many sweeps" "sapuannya terlalu banyak",
                    "a sweep wins at least two cards" "tiap sapuan mendapat paling sedikit dua kartu")
            }
            Miscount::NotMost(_, what) => {
                let prize = self.prize(Prize::Most(what));
                words!(l,
                    "by the numbers, {side} cannot have {prize}"
                    "menurut angkanya, {side} tidak mungkin punya {prize}",
                    "not the most" "bukan yang terbanyak",
                    "on a tie nobody has the most; write the numbers"
                    "jika sama banyak, tidak ada yang terbanyak; tulis angkanya")
            }
            Miscount::OtherNumber {
                what,
                said,
                seen,
                is_final,
                ..
            } => {
                let seen = what.spelling(seen, l);
                let message = match is_final {
                    true => say!(
                        l,
                        "{side} has {seen}, not {said}",
                        "{side} seharusnya punya {seen} (tertulis {said})"
                    ),
                    false => say!(
                        l,
                        "{side} counts {said}, but was seen to win {seen} already",
                        "{side} menghitung {said}, padahal sudah terlihat mendapat {seen}"
                    ),
                };
                self.against_the_plays(message)
            }
            Miscount::OtherHolder { prize, has_it, .. } => {
                let prize = self.prize(prize);
                self.against_the_plays(match has_it {
                    true => say!(
                        l,
                        "{side} has {prize}, which the count leaves out",
                        "{side} mendapat {prize}, tetapi tidak ada di hitungannya"
                    ),
                    false => say!(
                        l,
                        "{side} does not have {prize}",
                        "{side} tidak mendapat {prize}"
                    ),
                })
            }
        }
    }

    fn against_the_plays(self, message: String) -> Words {
        Words {
            message,
            ..words!(self.language,
                "" "",
                "not as played" "tidak sesuai langkahnya",
                "a count must agree with the plays; `wasit replay` shows who took what"
                "hitungan harus sesuai dengan langkahnya; `wasit replay` menunjukkan siapa mengambil apa")
        }
    }

    fn wrong_sum(self, what: Counted, sum: i32, is_exact: bool) -> Words {
        let l = self.language;
        let in_the_pack = what.in_the_pack().unwrap_or(0);
        let off = sum.abs_diff(in_the_pack);
        let bound = match (is_exact, sum > in_the_pack) {
            (true, _) => String::new(),
            (false, true) => say!(l, "at least ", "paling sedikit "),
            (false, false) => say!(l, "at most ", "paling banyak "),
        };
        let label = match sum > in_the_pack {
            true => say!(l, "{off} over", "kelebihan {off}"),
            false => say!(l, "{off} short", "kurang {off}"),
        };
        let [sum, in_the_pack] = [sum, in_the_pack].map(|it| what.spelling(it, l));
        let help = match what {
            Counted::Aces => say!(
                l,
                "the pack has {in_the_pack}, and a count that leaves them out has none",
                "satu set kartu berisi {in_the_pack}, dan hitungan yang tidak menyebut As berarti tanpa As"
            ),
            _ => say!(
                l,
                "the pack has {in_the_pack}; those left on the table go to whoever took last",
                "satu set kartu berisi {in_the_pack}; sisa di meja menjadi milik pengambil terakhir"
            ),
        };
        Words {
            message: say!(
                l,
                "the counts come to {bound}{sum}: {label}",
                "hitungannya berjumlah {bound}{sum}: {label}"
            ),
            label,
            help,
        }
    }

    pub(super) fn count_lacks(self, lack: Lack) -> Words {
        let l = self.language;
        match lack {
            Lack::Number(Counted::Cards) => words!(l,
                "the counts do not say who has the most cards"
                "hitungannya tidak menyebut siapa yang kartunya terbanyak",
                "how many cards?" "berapa kartu?",
                "add the numbers, as in `30 cards`, or `most cards`; until then, a score that depends on it is unknown"
                "tambahkan jumlahnya, seperti `30 kartu`, atau `kartu terbanyak`; sebelum itu, skor yang bergantung padanya tidak diketahui"),
            Lack::Number(_) => words!(l,
                "the counts do not say how many spades each pile has"
                "hitungannya tidak menyebut jumlah sekop tiap pemain",
                "how many spades?" "berapa sekop?",
                "add the numbers, as in `8 spades`; until then, a score that depends on them is unknown"
                "tambahkan jumlahnya, seperti `8 sekop`; sebelum itu, skor yang bergantung padanya tidak diketahui"),
            Lack::Holder(card) => {
                let card = self.card(card);
                words!(l,
                    "the counts do not say who has {card}, which scores at this table"
                    "hitungannya tidak menyebut siapa yang punya {card}, padahal kartu itu bernilai di meja ini",
                    "who has {card}?" "siapa yang punya {card}?",
                    "add it to that player's count; until then, a score that depends on it is unknown"
                    "tambahkan di hitungan pemain itu; sebelum itu, skor yang bergantung padanya tidak diketahui")
            }
            Lack::Winner => words!(l,
                "several players reach the target, and the counts do not say who has won"
                "beberapa pemain mencapai target, dan hitungannya tidak menunjukkan siapa yang menang",
                "who won?" "siapa yang menang?",
                "add a `winner` line; the numbers of spades and the suits of the aces, as in `AH AD`, may also tell"
                "tambahkan baris `pemenang`; jumlah sekop dan jenis tiap As, seperti `A♥ A♦`, mungkin juga cukup"),
        }
    }

    pub(super) fn impossible_points(self, keyword: Keyword, why: Impossible) -> Words {
        let l = self.language;
        let these = match keyword {
            Keyword::Score => say!(l, "these points come to", "jumlah poin ini"),
            _ => say!(l, "these totals have grown by", "semua jumlah ini naik"),
        };
        let message = match why {
            Impossible::TooFew(sum, least) => say!(
                l,
                "{these} {sum}, but a round gives at least {least}",
                "{these} {sum}, padahal satu ronde memberi paling sedikit {least}"
            ),
            Impossible::TooMany(sum, most) => say!(
                l,
                "{these} {sum}, but a round gives at most {most}",
                "{these} {sum}, padahal satu ronde memberi paling banyak {most}"
            ),
            Impossible::TooLow(seat, least) => say!(
                l,
                "{} cannot score less than {least} in one round",
                "skor {} dalam satu ronde tidak mungkin kurang dari {least}",
                self.name_of(seat)
            ),
            Impossible::NotAsTold(seat) => say!(
                l,
                "no round gives these points with the close or the penalty that is written for {}",
                "poin ini tidak cocok dengan nutup atau denda yang ditulis untuk {}",
                self.name_of(seat)
            ),
            Impossible::Together => say!(
                l,
                "no round gives these points together",
                "tidak ada ronde yang memberi poin-poin ini sekaligus"
            ),
        };
        let record = &self.report.record;
        let mut help = match (record.game, why) {
            (_, Impossible::TooMany(sum, _))
                if Some(sum as i32) == Counted::Cards.in_the_pack() =>
            {
                say!(
                    l,
                    "these look like numbers of cards; write each pile's count, as in `{}: counts 30 cards, 8 spades, 3 aces, 10D`",
                    "ini tampaknya jumlah kartu; tulis hitungan tiap pemain, seperti `{}: hitung 30 kartu, 8 sekop, 3 as, 10♦`",
                    self.name_of(0)
                )
            }
            (Some(GameKind::Casino), _) => say!(
                l,
                "`wasit explain C14` lists a round's points",
                "`wasit explain C14` merinci poin satu ronde"
            ),
            _ => say!(
                l,
                "only one player closes, and the others score what their cards are worth; `wasit explain B12` has the points",
                "hanya satu pemain yang nutup, dan yang lain mendapat nilai kartunya; `wasit explain B12` merinci poinnya"
            ),
        };
        if record.source.layout.is_an_evening() && !matches!(why, Impossible::TooFew(..)) {
            help += &say!(
                l,
                "\nif the rows are running totals, give `--scores running`",
                "\njika barisnya jumlah berjalan, pakai `--scores running`"
            );
        }
        Words {
            message,
            label: say!(l, "not possible", "tidak mungkin"),
            help,
        }
    }
}
