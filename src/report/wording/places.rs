//! Wording for a diagnostic's related places and suggested fixes.

use super::{Wording, terms};
use crate::record::{Fix, FlawKind, Keyword};
use crate::referee::{Problem, Role, suggested_move};
use crate::report::text::say;

impl Wording<'_> {
    pub fn role(self, role: Role) -> String {
        let l = self.language;
        match role {
            Role::Other => match &self.finding.problem {
                Problem::Duplicate(_) => say!(l, "also here", "juga di sini"),
                Problem::CutShort => say!(l, "this round is still open", "ronde ini belum selesai"),
                Problem::AfterTheEnd => say!(l, "the game ends here", "permainan selesai di sini"),
                Problem::Flaw(FlawKind::NotSeated(_)) => {
                    say!(l, "who plays from here on", "yang main mulai di sini")
                }
                Problem::GameOver(_) => say!(
                    l,
                    "this round ends the game",
                    "permainan selesai di ronde ini"
                ),
                Problem::Flaw(FlawKind::UnknownPlayer) => say!(l, "the players", "para pemain"),
                Problem::Flaw(FlawKind::HeaderInRound(_)) => {
                    say!(l, "the round opens here", "ronde dimulai di sini")
                }
                Problem::Flaw(FlawKind::MissingLine(_)) => say!(l, "before this", "sebelum ini"),
                _ => say!(l, "first here", "pertama di sini"),
            },
            Role::Pile(pile) => match (
                pile.owner().map(|seat| self.name_of(seat)),
                terms::pile(l, pile),
            ) {
                (Some(owner), pile) => {
                    say!(l, "{owner} owns this {pile}", "{pile} ini milik {owner}")
                }
                (None, pile) => say!(l, "the {pile}", "{pile}"),
            },
            Role::LastSeen(card, keyword, seat) => {
                let card = self.card(card);
                match (keyword, seat.map(|seat| self.name_of(seat))) {
                    (Keyword::Holds, Some(name)) => {
                        say!(
                            l,
                            "{name} holds {card} here",
                            "{card} ada di tangan {name} di sini"
                        )
                    }
                    (Keyword::Draws, Some(name)) => say!(
                        l,
                        "{name} draws {card} here",
                        "{name} mencangkul {card} di sini"
                    ),
                    (Keyword::Melds | Keyword::Laid, Some(name)) => say!(
                        l,
                        "{name} lays {card} here",
                        "{name} menurunkan {card} di sini"
                    ),
                    _ => say!(
                        l,
                        "{card} was last seen here",
                        "{card} terakhir terlihat di sini"
                    ),
                }
            }
            Role::Hand(seat) => say!(l, "{}'s hand", "kartu {}", self.name_of(seat)),
            Role::Typo(meant) => say!(
                l,
                "probably a slip for {}",
                "mungkin maksudnya {}",
                self.card(meant)
            ),
            Role::Slip => say!(l, "this may be the slip", "mungkin salah tulisnya di sini"),
            Role::ShowsHere => say!(l, "it comes to light here", "ketahuan di sini"),
            Role::PreviousMove(seat) => {
                say!(l, "{} moved last", "{} jalan terakhir", self.name_of(seat))
            }
            Role::Dealer => say!(
                l,
                "the player after the dealer leads",
                "pemain sesudah bandar jalan lebih dulu"
            ),
            Role::LastMove => say!(l, "the round ends here", "ronde selesai di sini"),
            Role::Laid => say!(l, "laid here", "diturunkan di sini"),
            Role::Taken(card) => say!(l, "{} is taken here", "{} diambil di sini", self.card(card)),
            Role::BecameReady => say!(
                l,
                "ready after this, with no call",
                "sudah siap nutup di sini, tanpa ceki"
            ),
            Role::WrongToo(at) => self.wrong_number_label(at),
            Role::Count(seat) => say!(l, "{}'s count", "hitungan {}", self.name_of(seat)),
            Role::Open(seat, open) => self.open_check(seat, open),
        }
    }

    /// What was probably meant, or else a legal move to write instead.
    pub fn suggested_move(self) -> Option<String> {
        let l = self.language;
        let finding = self.finding;
        if let Some(guess) = &finding.guess {
            return Some(self.guess(guess));
        }
        if finding
            .fix
            .as_ref()
            .is_some_and(|it| it.replacement.is_empty())
        {
            return Some(say!(
                l,
                "the line reads without this word",
                "tanpa kata ini barisnya terbaca"
            ));
        }
        if let Some(Fix { replacement, .. }) = &finding.fix {
            return Some(say!(
                l,
                "did you mean `{replacement}`?",
                "apakah maksudnya `{replacement}`?"
            ));
        }
        let moves = suggested_move(finding);
        if !moves.is_empty() {
            let line = self.report.quoted(self.finding.round, &moves, l);
            return Some(say!(
                l,
                "a legal move here: {line}",
                "langkah yang sah di sini: {line}"
            ));
        }
        matches!(finding.code().clause(), Some("B5" | "B6")).then(|| {
            say!(
                l,
                "no meld allows this take: start the turn with `draws` instead",
                "tidak ada susunan yang membolehkannya: awali giliran dengan `cangkul`"
            )
        })
    }
}
