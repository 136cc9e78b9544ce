//! The other places of a diagnostic, and its ways out.

use super::{Wording, terms};
use crate::record::{FlawKind, Keyword};
use crate::referee::{Guess, Problem, Role, way_out};
use crate::report::text::say;

impl Wording<'_> {
    pub fn role(self, role: Role) -> String {
        let l = self.language;
        match role {
            Role::Other => match &self.finding.problem {
                Problem::Duplicate(_) => say!(l, "and here", "dan di sini"),
                Problem::CutShort => say!(l, "this round is still open", "ronde ini belum selesai"),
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
                pile.owner.map(|seat| self.name_of(seat)),
                terms::pile(l, pile),
            ) {
                (Some(owner), pile) => {
                    say!(l, "{owner} owns this {pile}", "{pile} ini milik {owner}")
                }
                (None, pile) => say!(l, "the {pile}", "{pile}"),
            },
            Role::LastSeen(card, keyword, seat) => {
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
                "probably a slip for {meant}",
                "mungkin maksudnya {meant}"
            ),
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
            Role::Taken(card) => say!(l, "{card} is taken here", "{card} diambil di sini"),
            Role::BecameReady => say!(
                l,
                "ready after this, with no call",
                "sudah siap nutup di sini, tanpa ceki"
            ),
            Role::WrongToo(right) => say!(l, "should be {right}", "seharusnya {right}"),
            Role::Open(seat, open) => self.open_check(seat, open),
        }
    }

    /// What was probably meant, or else a legal move to write instead.
    pub fn way_out(self) -> Option<String> {
        let (l, finding, source) = (self.language, self.finding, &self.report.record.source);
        match (finding.guess, &finding.fix) {
            (Some(Guess::Card { span, meant }), _) => {
                let (typed, line) = (source.slice(span).trim_matches('"'), source.line(span));
                Some(say!(
                    l,
                    "did you mean `{meant}` for `{typed}` on line {line}?",
                    "apakah `{typed}` di baris {line} maksudnya `{meant}`?"
                ))
            }
            (Some(Guess::Dropped { is_double: true }), _) => Some(say!(
                l,
                "the line seems to be written twice",
                "baris ini tampaknya tertulis dua kali"
            )),
            (Some(Guess::MissingTurn(seat)), _) => Some(say!(
                l,
                "a move of {}'s seems to be missing here",
                "langkah {} tampaknya terlewat di sini",
                self.name_of(seat)
            )),
            (_, Some(fix)) => Some(say!(
                l,
                "did you mean `{}`?",
                "apakah maksudnya `{}`?",
                fix.replacement
            )),
            _ => {
                let mut line = String::new();
                for clause in way_out(finding) {
                    line.push_str(if line.is_empty() { "" } else { ", " });
                    self.report.printer(l).clause(&clause.entry(), &mut line);
                }
                let is_bad_take = matches!(finding.code().clause(), Some("B5" | "B6"));
                if line.is_empty() && is_bad_take {
                    return Some(say!(
                        l,
                        "no meld allows this take: start the turn with `draws` instead",
                        "tidak ada susunan yang membolehkannya: awali giliran dengan `cangkul`"
                    ));
                }
                (!line.is_empty()).then(|| {
                    say!(
                        l,
                        "a legal move here: `{line}`",
                        "langkah yang sah di sini: `{line}`"
                    )
                })
            }
        }
    }
}
