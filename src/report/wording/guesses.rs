//! Wording for the referee's guesses and repairs.

use super::{Wording, Words, terms, words};
use crate::notation::Printer;
use crate::record::{Language, Span};
use crate::referee::{Guess, Premise, RoundResult, WrittenMove};
use crate::report::Report;
use crate::report::sheet::with_names;
use crate::report::text::{alternatives, listed, say};

impl Report {
    /// A printer for moves that a report quotes, which writes suits as the rest of the report does.
    pub(crate) fn quoting_printer(&self, round: Option<usize>, language: Language) -> Printer<'_> {
        Printer {
            has_suit_symbols: terms::has_suit_symbols(language),
            ..self.printer(round, language)
        }
    }

    pub(super) fn quoted(
        &self,
        round: Option<usize>,
        moves: &[WrittenMove],
        l: Language,
    ) -> String {
        format!(
            "`{}`",
            WrittenMove::print(moves, self.quoting_printer(round, l))
        )
    }

    fn typed_at(&self, span: Span) -> &str {
        self.record.source.slice(span).trim_matches('"')
    }

    /// A guess as a clause that can follow "if", such as "`6H` on line 8 means `9H`".
    pub(crate) fn guess_words(&self, round: Option<usize>, guess: &Guess, l: Language) -> String {
        let line = self.record.source.line(guess.span());
        match guess {
            Guess::Card { span, meant } => {
                let typed = self.typed_at(*span);
                let meant = terms::card(l, *meant);
                say!(
                    l,
                    "`{typed}` on line {line} means `{meant}`",
                    "`{typed}` di baris {line} maksudnya `{meant}`"
                )
            }
            Guess::Move { meant, .. } => {
                let meant = self.quoted(round, meant, l);
                say!(
                    l,
                    "line {line} means {meant}",
                    "baris {line} maksudnya {meant}"
                )
            }
            Guess::Player { meant, .. } => {
                let name = &self.record.names_in(round)[*meant];
                say!(
                    l,
                    "line {line} is {name}'s",
                    "baris {line} adalah langkah {name}"
                )
            }
            Guess::Dropped { .. } => say!(l, "line {line} is left out", "baris {line} dihapus"),
            Guess::Missing { turn, .. } => {
                let name = &self.record.names_in(round)[turn[0].seat];
                let turn = self.quoted(round, turn, l);
                say!(
                    l,
                    "{name}'s {turn} goes above line {line}",
                    "langkah {name} {turn} disisipkan di atas baris {line}"
                )
            }
            Guess::Swapped { second, .. } => {
                let next = self.record.source.line(*second);
                say!(
                    l,
                    "lines {line} and {next} change places",
                    "baris {line} dan {next} ditukar"
                )
            }
        }
    }

    /// The points of a round that only one set of guesses makes legal.
    pub(crate) fn supposition(&self, round: usize, l: Language) -> Option<String> {
        let supposed = self
            .judgement
            .rounds
            .get(round)?
            .supposed
            .as_ref()
            .filter(|it| it.points.iter().any(Option::is_some))?;
        let guesses = listed(
            l,
            supposed
                .guesses
                .iter()
                .map(|guess| self.guess_words(Some(round), guess, l)),
        );
        let points = with_names(self.record.rounds[round].seated(), &supposed.points);
        Some(say!(
            l,
            "if {guesses}, the round scores {points}",
            "jika {guesses}, skor ronde ini {points}"
        ))
    }
}

impl Wording<'_> {
    /// The message of a finding that is a fault only if `premise` holds.
    pub(super) fn on_premise(self, premise: &Premise, message: &str) -> String {
        let l = self.language;
        let report = self.report;
        let premise = match premise {
            Premise::Guess(guess) => report.guess_words(self.finding.round, guess, l),
            Premise::Respelling(fix) if fix.replacement.is_empty() => {
                let typed = report.typed_at(fix.span);
                say!(l, "`{typed}` is left out", "`{typed}` dihapus")
            }
            Premise::Respelling(fix) => {
                let typed = report.typed_at(fix.span);
                let meant = &fix.replacement;
                say!(
                    l,
                    "`{typed}` means `{meant}`",
                    "`{typed}` maksudnya `{meant}`"
                )
            }
            Premise::RightTotals => say!(
                l,
                "the wrong numbers above are mended",
                "angka yang salah di atas diperbaiki"
            ),
        };
        say!(l, "if {premise}: {message}", "jika {premise}: {message}")
    }

    /// Rewords the error on the line `later` for the earlier line that is blamed for it.
    pub(super) fn of_earlier_slip(self, later: Span, words: Words) -> Words {
        let (line, Words { message, help, .. }) = (self.report.record.source.line(later), words);
        words!(self.language,
            "this line seems to be a slip: as it stands, on line {line} {message}"
            "baris ini tampaknya salah tulis: akibatnya, di baris {line} {message}",
            "the later lines do not fit this" "tidak cocok dengan baris-baris sesudahnya",
            "{help}" "{help}")
    }

    /// What was probably meant.
    pub(super) fn guess(self, guess: &Guess) -> String {
        let l = self.language;
        let report = self.report;
        let line = report.record.source.line(guess.span());
        let is_sole = self.result().is_some_and(|it| it.supposed.is_some());
        let question = match guess {
            Guess::Card { span, meant } => {
                let typed = report.typed_at(*span);
                let meant = terms::card(l, *meant);
                say!(
                    l,
                    "did you mean `{meant}` for `{typed}` on line {line}?",
                    "apakah `{typed}` di baris {line} maksudnya `{meant}`?"
                )
            }
            Guess::Move { meant, .. } => {
                let meant = report.quoted(self.finding.round, meant, l);
                say!(
                    l,
                    "did you mean {meant} on line {line}?",
                    "apakah baris {line} maksudnya {meant}?"
                )
            }
            Guess::Player { meant, .. } => {
                let name = self.name_of(*meant);
                say!(l, "did you mean `{name}`?", "apakah maksudnya `{name}`?")
            }
            Guess::Dropped {
                is_double: true, ..
            } => {
                return say!(
                    l,
                    "the line seems to be written twice",
                    "baris ini tampaknya tertulis dua kali"
                );
            }
            Guess::Dropped { .. } => {
                return say!(
                    l,
                    "the referee goes on without this line",
                    "wasit melanjutkan tanpa baris ini"
                );
            }
            Guess::Missing { turn, .. } => {
                let name = self.name_of(turn[0].seat);
                match report.quoted(self.finding.round, turn, l) {
                    turn if is_sole => say!(
                        l,
                        "a move of {name}'s seems to be missing here: {turn}",
                        "langkah {name} tampaknya terlewat di sini: {turn}"
                    ),
                    _ => say!(
                        l,
                        "a move of {name}'s seems to be missing here; if nobody noted it, write \
                         `{name}: ?`",
                        "langkah {name} tampaknya terlewat di sini; jika tidak ada yang \
                         mencatatnya, tulis `{name}: ?`"
                    ),
                }
            }
            Guess::Swapped { second, .. } => {
                let next = report.record.source.line(*second);
                say!(
                    l,
                    "lines {line} and {next} seem to be in the wrong order",
                    "baris {line} dan {next} tampaknya tertukar"
                )
            }
        };
        match self.result().and_then(|it| self.score_with_guess(it)) {
            Some(score) => format!("{question}\n{score}"),
            None => question,
        }
    }

    /// The round's score if the guess is right. It follows the text of one guess, so it lists the
    /// guesses only if there are several.
    fn score_with_guess(self, result: &RoundResult) -> Option<String> {
        let l = self.language;
        let supposed = result.supposed.as_ref()?;
        let in_full = self.report.supposition(self.finding.round?, l)?;
        let points = with_names(self.names(), &supposed.points);
        Some(match supposed.guesses.len() {
            1 => say!(
                l,
                "no other small change fits; if this one is right, the round scores {points}",
                "tidak ada perubahan kecil lain yang cocok; jika ini benar, skor ronde ini {points}"
            ),
            _ => say!(
                l,
                "no other small changes fit; {in_full}",
                "tidak ada perubahan kecil lain yang cocok; {in_full}"
            ),
        })
    }

    /// `Budi: ?`, with the moves that fit there.
    pub(super) fn unnoted(self, fits: &[Vec<WrittenMove>], are_all: bool) -> Words {
        let l = self.language;
        let name = self.name();
        let moves = alternatives(
            l,
            fits.iter()
                .map(|turn| self.report.quoted(self.finding.round, turn, l)),
        );
        let message = match (fits, are_all) {
            ([], _) => say!(
                l,
                "nobody noted {name}'s move",
                "langkah {name} tidak tercatat"
            ),
            ([_], true) => say!(
                l,
                "nobody noted {name}'s move, but only {moves} fits",
                "langkah {name} tidak tercatat, tetapi hanya {moves} yang cocok"
            ),
            (_, true) => say!(
                l,
                "nobody noted {name}'s move: it was {moves}",
                "langkah {name} tidak tercatat: antara {moves}"
            ),
            (_, false) => say!(
                l,
                "nobody noted {name}'s move: it could have been {moves}, for instance",
                "langkah {name} tidak tercatat: bisa saja, misalnya, {moves}"
            ),
        };
        let score = self
            .finding
            .round
            .and_then(|round| self.report.supposition(round, l));
        Words {
            message,
            label: say!(l, "not noted", "tidak tercatat"),
            help: score.unwrap_or_else(|| {
                say!(
                    l,
                    "if anyone remembers it, write it in the place of `?`",
                    "jika ada yang ingat, tulis langkahnya di tempat `?`"
                )
            }),
        }
    }
}
