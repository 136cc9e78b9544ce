//! Faults that either game can have.

use super::{Wording, Words, terms, words};
use crate::banting::JokerDiscard;
use crate::cards::{Card, CardSet};
use crate::record::{Event, Face, Keyword, Round, Statement};
use crate::referee::{Problem, Whereabouts};
use crate::report::text::{count, say};

impl Wording<'_> {
    pub(super) fn record(self, problem: &Problem) -> Words {
        let l = self.language;
        let name = self.name();
        let cards_counted = |number| count(l, number, "card", "kartu");
        match *problem {
            Problem::PlayerCount(seated) => self.player_count(seated),
            Problem::Misplaced(keyword @ (Keyword::ThrewJoker | Keyword::FedCeki)) => {
                let word = keyword.spelling(l);
                words!(l,
                    "`{word}` belongs in a showdown" "`{word}` hanya dipakai bersama `buka`",
                    "" "",
                    "where the turns are written, the referee finds this penalty in them"
                    "jika gilirannya ditulis, wasit menghitung denda ini sendiri")
            }
            Problem::Misplaced(keyword) if self.is_in_a_showdown() => {
                let word = keyword.spelling(l);
                words!(l,
                    "`{word}` has no place in a showdown" "`{word}` tidak dipakai di ronde yang hanya berisi kartu akhir",
                    "" "",
                    "a round with no turns gives each last hand with `shows`; to write how it began, put `...` before the `shows` lines"
                    "ronde tanpa giliran memuat kartu akhir dengan `buka`; jika awal rondenya ingin ditulis, beri `...` sebelum baris `buka`")
            }
            Problem::Misplaced(Keyword::Laid) => {
                words!(l,
                    "`laid` has no place among the turns" "`sudah turun` tidak bisa ditulis di antara giliran",
                    "" "",
                    "a meld is laid in its turn, with `melds`; `laid` is for a `position` or a showdown"
                    "kartu diturunkan pada gilirannya, dengan `turun`; `sudah turun` hanya untuk `posisi` atau bersama `buka`")
            }
            Problem::Misplaced(keyword) => {
                let word = keyword.spelling(l);
                words!(l,
                    "`{word}` has no place here" "`{word}` tidak bisa ditulis di sini",
                    "" "",
                    "it sets up a `position`, before the first move"
                    "baris ini menyiapkan `posisi`, sebelum langkah pertama")
            }
            Problem::ClauseOrder(keyword) => {
                let word = keyword.spelling(l);
                words!(l,
                    "`{word}` cannot come at this point of a turn"
                    "`{word}` tidak bisa ditulis di bagian giliran ini",
                    "out of order" "salah urutan",
                    "a turn is `draws` or `takes`, any `melds`, then `discards` or `closes`; \
                     `ceki` follows a discard"
                    "giliran terdiri atas `cangkul` atau `ambil`, `turun` jika ada, lalu `buang` \
                     atau `tutup`; `ceki` ditulis sesudah `buang`")
            }
            Problem::MissingDraw => {
                words!(l,
                    "expected {name}'s turn to start with `draws` or `takes`"
                    "giliran {name} seharusnya diawali `cangkul` atau `ambil`",
                    "no draw before this" "belum mengambil kartu",
                    "the round's other draws are named; for one that nobody saw, write `draws ?`"
                    "cangkulan lain di ronde ini disebut; jika kartunya tidak terlihat, tulis \
                     `cangkul ?`")
            }
            Problem::WrongSide => {
                words!(l,
                    "{name}'s close is from the other side" "{name} nutup dari arah sebaliknya",
                    "" "",
                    "a close is from the top after a draw, and from the bottom after a take"
                    "nutup atas terjadi sesudah cangkul, nutup bawah sesudah ambil buangan")
            }
            Problem::UnnamedClose => {
                words!(l,
                    "expected the card that {name} lays face down" "seharusnya ada kartu penutup {name}",
                    "no card" "tanpa kartu",
                    "it may be left out only in a round without turns: by a close from the top, or where a `score` stands for the hands"
                    "kartu penutup hanya boleh tidak ditulis di ronde tanpa giliran: pada `nutup atas`, atau kalau ada `skor` sebagai ganti kartunya")
            }
            Problem::DealSize { dealt, needed } => {
                let dealt = cards_counted(dealt);
                let whom = if self.finding.seat.is_some() {
                    name.to_owned()
                } else {
                    say!(l, "the table", "meja")
                };
                words!(l,
                    "{whom} is dealt {dealt}, not {needed}"
                    "{whom} mendapat {dealt}, seharusnya {needed}",
                    "{dealt}" "{dealt}",
                    "list exactly {needed}; in a hand, `?` is a card that nobody saw"
                    "tulis tepat {needed} kartu; di tangan, `?` berarti kartu yang tidak terlihat")
            }
            Problem::Duplicate(card)
                if self.round().and_then(Round::joker) == Some(Face::Card(card))
                    && self
                        .banting_rules()
                        .is_some_and(|it| it.cards_turned_up() > 0) =>
            {
                let card = self.card(card);
                words!(l,
                    "{card} occurs twice" "{card} muncul dua kali",
                    "here" "di sini",
                    "the card that is turned up stays out of play; the jokers are the other three of its rank"
                    "kartu yang dibanting tidak ikut dimainkan; jokernya adalah tiga kartu lain yang seangka")
            }
            Problem::Duplicate(card) if self.is_played_twice(card) => self.played_twice(card),
            Problem::OutOfReach(cards) => {
                let cards = self.cards(cards);
                let help = match self.banting_rules() {
                    Some(_) => say!(
                        l,
                        "a laid meld stays whole with its player, and a card is drawn only once",
                        "kartu yang sudah turun tetap utuh pada pemiliknya, dan tiap kartu hanya dicangkul sekali"
                    ),
                    None => say!(
                        l,
                        "a card is played once, by the player who was dealt it, and stays with whoever takes it",
                        "tiap kartu dimainkan sekali oleh pemegangnya, lalu tetap pada yang mengambilnya"
                    ),
                };
                Words {
                    help,
                    ..words!(l,
                    "{cards} cannot be here, whatever happened in the `...`"
                    "{cards} tidak mungkin ada di sini, apa pun yang terjadi selama `...`",
                    "already elsewhere" "sudah ada di tempat lain",
                    "" "")
                }
            }
            Problem::NoHand { .. } => {
                words!(l,
                    "{name} moves, but the position gives {name} no hand"
                    "{name} jalan, padahal kartu {name} belum ditulis di posisi ini",
                    "holds nothing" "tidak memegang kartu",
                    "list the hand above the first move with `{name}: holds`, and write `?` for each card that is not known"
                    "tulis kartunya sebelum langkah pertama dengan `{name}: pegang`, dan `?` untuk tiap kartu yang tidak diketahui")
            }
            Problem::Duplicate(card) => {
                let card = self.card(card);
                words!(l,
                    "{card} occurs twice" "{card} muncul dua kali",
                    "here" "di sini",
                    "the pack has one of each card" "tiap kartu hanya ada satu")
            }
            Problem::NoJokers => {
                words!(l,
                    "a joker is named in a game that has none" "ada joker, padahal permainan ini tanpa joker",
                    "not used" "tidak dipakai",
                    "under `jokers=none` a round has no `joker` line, and nobody throws one"
                    "dengan `jokers=none` ronde tidak punya baris `joker`, dan tidak ada yang membuangnya")
            }
            Problem::FourthJoker => {
                words!(l,
                    "all four cards of the joker's rank are in play"
                    "keempat kartu seangka joker ada dalam permainan",
                    "the fourth" "yang keempat",
                    "one of them was turned up, and is out of play"
                    "salah satunya sudah dibanting dan tidak ikut dimainkan")
            }
            Problem::NoSuchCard(face @ (Face::Rank(_) | Face::Joker), Whereabouts::Pack) => {
                words!(l,
                    "there is no such `{face}` left in the pack" "tidak ada `{face}` lagi yang tersisa",
                    "one too many" "kelebihan satu",
                    "the pack has four of each rank, and a card that is turned up is one of them"
                    "tiap angka hanya ada empat, termasuk kartu yang dibanting")
            }
            Problem::NoSuchCard(face, whereabouts) => {
                let face = face.card().map_or(face.to_string(), |card| self.card(card));
                let place = match whereabouts {
                    Whereabouts::Hand => say!(l, "in {name}'s hand", "di tangan {name}"),
                    Whereabouts::Table => say!(l, "on the table", "di meja"),
                    Whereabouts::Row => say!(l, "in the row", "di buangan"),
                    Whereabouts::Pack => say!(l, "left in the pack", "yang tersisa"),
                };
                words!(l,
                    "there is no such `{face}` {place}" "tidak ada `{face}` seperti itu {place}",
                    "none fits" "tidak ada yang cocok",
                    "check the card, and the lines above that should have put it there"
                    "periksa kartunya, dan baris-baris di atas yang seharusnya menaruhnya di sana")
            }
            Problem::OutOfTurn {
                to_move,
                is_mid_turn: true,
            } => {
                let other = self.name_of(to_move);
                words!(l,
                    "{name} moves before {other}'s turn has ended"
                    "{name} jalan sebelum giliran {other} selesai",
                    "too early" "terlalu cepat",
                    "a turn ends with `discards` or `closes`"
                    "giliran diakhiri `buang` atau `tutup`")
            }
            Problem::OutOfTurn { to_move, .. } => {
                let is_reseated = self.round().is_some_and(|it| it.lineup.line.is_some());
                let line = if is_reseated {
                    Keyword::Seated
                } else {
                    Keyword::Players
                }
                .spelling(l);
                let other = self.name_of(to_move);
                words!(l,
                    "{name} moves, but it is {other}'s turn"
                    "{name} jalan, padahal giliran {other}",
                    "{other} is next" "seharusnya {other}",
                    "players move in the order of the `{line}` line"
                    "giliran mengikuti urutan di baris `{line}`")
            }
            Problem::NotInHand { cards, .. }
                if let Some(card) = cards.single().filter(|&it| self.is_played_twice(it)) =>
            {
                self.played_twice(card)
            }
            Problem::NotInHand { cards, hand } => {
                let cards = self.cards(cards);
                let hand = terms::hand(l, hand);
                words!(l,
                    "{name} does not hold {cards}" "{name} tidak memegang {cards}",
                    "not in the hand" "tidak ada di tangan",
                    "{name} holds {hand}" "kartu di tangan {name}: {hand}")
            }
            Problem::RoundOver => {
                let cause = self.why_the_round_is_over();
                words!(l,
                    "{name} moves after the round has ended" "{name} jalan sesudah ronde selesai",
                    "too late" "ronde sudah selesai",
                    "{cause}; a new round starts with a `round` line"
                    "{cause}; ronde baru diawali baris `ronde`")
            }
            Problem::HandMismatch { stated, actual } => {
                let stated = terms::hand(l, stated);
                let actual = terms::hand(l, actual);
                let word = self.keyword().unwrap_or(Keyword::Holds).spelling(l);
                words!(l,
                    "{name} holds {actual} here, not {stated}"
                    "kartu {name} di sini {actual}, bukan {stated}",
                    "not as the moves leave it" "tidak sesuai dengan langkah-langkahnya",
                    "`{word}` lists the whole hand, without laid melds; mend it, or the move that \
                     is wrong"
                    "`{word}` memuat seluruh kartu di tangan, tanpa yang sudah turun; perbaiki \
                     baris ini, atau langkah yang keliru")
            }
            Problem::TableMismatch { ref actual, .. } => {
                let actual = if actual.is_empty() {
                    terms::cards(l, CardSet::EMPTY)
                } else {
                    terms::in_order(l, actual.iter().copied())
                };
                words!(l,
                    "what lies there now is {actual}" "yang ada di sana sekarang: {actual}",
                    "not as the moves leave it" "tidak sesuai dengan langkah-langkahnya",
                    "the line lists every card, a row oldest first; a new round needs its `round` \
                     line"
                    "baris ini memuat semua kartu, buangan mulai dari yang terlama; ronde baru \
                     perlu baris `ronde`")
            }
            Problem::RoundNumber(number)
                if self
                    .round()
                    .and_then(|it| it.opener.says.number)
                    .is_some_and(|it| it < number as i32) =>
            {
                words!(l,
                    "this is round {number} of the record" "ini ronde ke-{number} dalam catatan",
                    "numbered otherwise" "nomornya lain",
                    "if a round is written twice, both count: take one out"
                    "jika ada ronde yang tertulis dua kali, keduanya dihitung: hapus salah satu")
            }
            Problem::RoundNumber(number) => {
                words!(l,
                    "this is round {number} of the record" "ini ronde ke-{number} dalam catatan",
                    "numbered otherwise" "nomornya lain",
                    "a round may be missing above" "mungkin ada ronde yang terlewat di atas")
            }
            Problem::Unfinished => {
                words!(l,
                    "the record stops before this round ends"
                    "catatan berhenti sebelum ronde ini selesai",
                    "scores nothing" "belum dihitung",
                    "write the rest, or end it with `...` and a `score` line"
                    "tulis sisanya, atau akhiri dengan `...` dan baris `skor`")
            }
            Problem::CutShort => {
                words!(l,
                    "a new round opens before the last one has ended"
                    "ronde baru dimulai sebelum ronde sebelumnya selesai",
                    "opens here" "dimulai di sini",
                    "end that round with `...` for the moves that nobody wrote down, or give it a \
                     `score` line"
                    "akhiri ronde itu dengan `...` untuk langkah yang tidak tercatat, atau beri \
                     baris `skor`")
            }
            Problem::Skipped(lines) => {
                let lines = count(l, lines, "line", "baris");
                words!(l,
                    "no repair was found, so the rest of the round, {lines}, is skipped"
                    "tidak ada perbaikan yang cocok, jadi sisa ronde ini, {lines}, dilewati",
                    "after this" "sesudah ini",
                    "mend this line, and check again" "perbaiki baris ini, lalu periksa lagi")
            }
            _ => Words::default(),
        }
    }

    fn round(&self) -> Option<&Round> {
        self.report.record.rounds.get(self.finding.round?)
    }

    /// The keyword of the statement at fault.
    fn keyword(self) -> Option<Keyword> {
        let mut events = self.round()?.events.iter();
        let event = events.find(|event| self.finding.statement.contains(event.span))?;
        Some(event.says.keyword())
    }

    fn is_in_a_showdown(self) -> bool {
        let has_turns = |round: &Round| {
            [Keyword::Draws, Keyword::Takes, Keyword::Discards]
                .into_iter()
                .any(|it| round.has(it))
        };
        self.round()
            .is_some_and(|round| round.has(Keyword::Shows) && !has_turns(round))
    }

    fn is_played_twice(self, card: Card) -> bool {
        self.round().is_some_and(|round| {
            let plays_it = |event: &&Event| {
                matches!(event.says, Statement::Play(_, play) if round.face(play.card()) == Face::Card(card))
            };
            round.events.iter().filter(plays_it).count() > 1
        })
    }

    fn played_twice(self, card: Card) -> Words {
        let card = self.card(card);
        words!(self.language,
            "{card} is played twice" "{card} dimainkan dua kali",
            "here" "di sini",
            "the pack has one of each card" "tiap kartu hanya ada satu")
    }

    fn why_the_round_is_over(self) -> String {
        let l = self.language;
        let is_above = |event: &&Event| event.span.end <= self.finding.statement.start;
        let is_close = |event: &Event| event.says.keyword() == Keyword::Closes;
        let has_close = self
            .round()
            .is_some_and(|it| it.events.iter().filter(is_above).any(is_close));
        match self.banting_rules().map(|rules| rules.joker_discard) {
            None => say!(
                l,
                "every card has been played",
                "semua kartu sudah dimainkan"
            ),
            Some(_) if has_close => {
                say!(l, "a close ends it", "ronde selesai begitu ada yang nutup")
            }
            Some(JokerDiscard::EndsRound) => say!(
                l,
                "it ends with a discarded joker, or with the stock's last card",
                "ronde selesai jika joker dibuang atau tumpukan habis"
            ),
            Some(_) => say!(l, "the stock has run out", "tumpukan sudah habis"),
        }
    }
}
