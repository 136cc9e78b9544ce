//! Shown hands that leave suits out.

use super::{Wording, Words, terms, words};
use crate::cards::Suit;
use crate::record::Face;
use crate::report::text::{alternatives, listed, say};

/// The most possible scores that a message lists.
const MOST_LISTED: usize = 4;

impl Wording<'_> {
    pub(super) fn suit_decides(self, faces: &[Face], points: &[i64], are_all: bool) -> Words {
        let l = self.language;
        let name = self.name();
        let cards = listed(l, faces.iter().map(|face| format!("`{face}`")));
        let suits = if faces.len() == 1 { "suit" } else { "suits" };
        let outcomes = match points.len() {
            2..=MOST_LISTED if are_all => {
                say!(l, ": it is {}", ": bisa {}", alternatives(l, points))
            }
            _ => String::new(),
        };
        let depends = match points.len() {
            0 | 1 => say!(l, "may depend", "mungkin bergantung"),
            _ => say!(l, "depends", "bergantung"),
        };
        let example = faces
            .iter()
            .find_map(|face| face.in_suit(Suit::Hearts).card());
        let help = match example.map(|card| terms::card(l, card)) {
            Some(card) => say!(
                l,
                "add the suit, as in `{card}`; or write `meld` before cards that meld, and `loose` before those that do not",
                "tambahkan jenisnya, seperti `{card}`; atau tulis `urut` di depan urutan, dan `sisa` di depan kartu lepas"
            ),
            None => say!(
                l,
                "write the joker as the card that it is",
                "tulis joker sebagai kartu aslinya"
            ),
        };
        Words {
            help,
            ..words!(l,
                "{name}'s score {depends} on the {suits} of {cards}{outcomes}"
                "skor {name} {depends} pada jenis kartu {cards}{outcomes}",
                "which suit?" "jenisnya apa?",
                "" "")
        }
    }

    pub(super) fn no_suits_meld(self) -> Words {
        let typed = self.typed();
        let mut words = words!(self.language,
            "`{typed}` is neither a set nor a run, whatever its suits"
            "`{typed}` bukan seri dan bukan urutan, apa pun jenisnya",
            "not a meld" "bukan kartu jadi",
            "a meld is three or more cards of one rank, or in a row in one suit, that no other hand has"
            "kartu jadi adalah tiga kartu atau lebih yang seangka, atau berurutan dan sejenis, dan tidak dipegang pemain lain");
        if self.finding.why_no_meld().is_some() {
            words.help = self.why_no_meld();
        }
        words
    }

    pub(super) fn loose_cards_meld(self, as_written: i64, best: i64) -> Words {
        let name = self.name();
        words!(self.language,
            "{name} scores {best} by the rules, and {as_written} as the hand is written"
            "skor {name} menurut aturan {best}, sedangkan menurut tulisan ini {as_written}",
            "not all of these are loose" "tidak semuanya kartu lepas",
            "a hand counts in its best arrangement, so {best} stands; `wasit score` shows the melds"
            "kartu dihitung menurut susunan terbaiknya, jadi yang dipakai {best}; `wasit score` menunjukkan susunannya")
    }

    pub(super) fn no_suits_close(self) -> Words {
        let name = self.name();
        words!(self.language,
            "{name} cannot close with this hand, whatever its suits"
            "{name} tidak bisa nutup dengan kartu ini, apa pun jenisnya",
            "some cards stay loose" "masih ada kartu lepas",
            "every card but the face-down one must be in a meld"
            "semua kartu selain kartu penutup harus jadi")
    }
}
