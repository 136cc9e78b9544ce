//! A game that is being written down as it is played, with cards that nobody may have seen.

use std::collections::HashSet;
use std::fmt;

use crate::cards::{Card, CardSet, Hand};
use crate::game::{Move, State};
use crate::input::records_in_text;
use crate::kept::Hints;
use crate::record::{Language, Span};
use crate::referee::{Code, Finding, PastRounds, Problem, WrittenMove, current_state, round_at};
use crate::report::Diagnosis;
use crate::rules::Seat;
use crate::{Diagnostic, Record, Report, SetupError, Severity, Verdict};

/// A record that grows a move or a line at a time, and is refereed as it grows. Players are named
/// by their place on the `players` line, from 0.
///
/// It is judged whole after each line, so it always has the result that `wasit check` gives its
/// [text](Live::record).
///
/// ```
/// use wasit::play::{Live, Move};
///
/// let record = &wasit::read("table", "game casino\nplayers Ani, Budi\nround\ntable 3H 4C 9D KS\n")[0];
/// let mut game = Live::new(record)?;
/// game.play(Move::Take("7S".parse()?, "3H 4C".parse()?))?;
/// assert_eq!(game.write("Budi: 8H ambil 9D").unwrap_err().code(), "casino::sum_mismatch");
/// game.write("Budi: 9H ambil 9D")?;
/// assert!(game.undo());
/// assert_eq!((game.to_move(), game.hidden_cards(1)), (Some(1), 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Live {
    report: Report,
    history: Vec<Earlier>,
    past: PastRounds,
}

/// An undo step. The earlier text is the first `shared` bytes of the later text, followed by `end`.
#[derive(Clone, Debug)]
struct Earlier {
    shared: usize,
    end: String,
}

/// Why a move or a line was not taken. Nothing has changed.
#[derive(Clone, Debug)]
pub struct Refusal {
    code: Code,
    /// The record as it would have been, and which of its findings are the new errors.
    trial: Option<Box<(Report, Vec<usize>)>>,
}

impl Refusal {
    /// Such as `casino::must_play`.
    pub fn code(&self) -> &'static str {
        self.code.name()
    }

    /// The record as it would have been, and the errors that would be new in it.
    #[cfg(feature = "app")]
    pub(crate) fn faults(&self) -> Option<(&Report, Vec<&Finding>)> {
        let (report, errors) = self.trial.as_deref()?;
        let findings = errors.iter().map(|&at| &report.judgement.findings[at]);
        Some((report, findings.collect()))
    }

    /// The errors that it would have caused. There are none for a move that has no place in the
    /// game at all.
    pub fn diagnostics(&self, language: Language) -> Vec<Diagnostic> {
        let Some((report, errors)) = self.trial.as_deref() else {
            return Vec::new();
        };
        let diagnoses = errors
            .iter()
            .map(|&at| Diagnosis::new(report, &report.judgement.findings[at], language));
        diagnoses
            .map(|diagnosis| Diagnostic::new(diagnosis, &report.record.source))
            .collect()
    }
}

fn refusal(code: Code) -> Refusal {
    Refusal { code, trial: None }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.diagnostics(Language::English).first() {
            Some(error) => write!(f, "{}: {error}", self.code()),
            None => write!(f, "the move has no place here: {}", self.code()),
        }
    }
}

impl std::error::Error for Refusal {}

/// Whether a finding blocks a new line. Ambiguous words do, as well as errors, since later moves
/// would build on a guess.
fn stands_in_the_way(finding: &Finding) -> bool {
    finding.is_error() || matches!(&finding.problem, Problem::Flaw(it) if it.reads_two_ways())
}

/// Judges the text. Returns `None` unless it is exactly one record.
fn judged(text: &str, past: &mut PastRounds) -> Option<Report> {
    let [record] = records_in_text(text, "<live>", Hints::default())
        .try_into()
        .ok()?;
    Some(Report::again(record, past))
}

/// Judges the text, and refuses it unless it is one record. An added `game` line would make two.
fn trial_of(text: &str, past: &mut PastRounds) -> Result<Report, Refusal> {
    judged(text, past).ok_or(refusal(Code::MisplacedLine))
}

impl Live {
    /// Goes on from any record that is not malformed, in Kartu or JSON, with or without errors.
    pub fn new(record: &Record) -> Result<Live, SetupError> {
        let checked = record.check();
        let mut past = PastRounds::default();
        let report = checked
            .record_kartu()
            .and_then(|text| judged(&text, &mut past));
        report
            .map(|report| Live {
                report,
                history: Vec::new(),
                past,
            })
            .ok_or_else(|| {
                let errors = checked.diagnostics(Language::English);
                let first = errors.iter().find(|it| it.severity() == Severity::Error);
                SetupError(
                    first.map_or("the record cannot be written as Kartu".to_owned(), |it| {
                        format!("line {}: {it}", it.line())
                    }),
                )
            })
    }

    /// The game so far, as Kartu in its clean form.
    pub fn record(&self) -> &str {
        &self.report.record.source.text
    }

    /// Its verdict, diagnostics and scores.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The round in play, if the referee can follow it.
    pub(crate) fn state(&self) -> Option<State<'_>> {
        current_state(&self.report.record, &self.report.judgement, None)
    }

    /// Whose move it is; `None` unless a round is in play. If the round names no dealer, the first
    /// seat leads.
    pub fn to_move(&self) -> Option<usize> {
        Some(
            self.report
                .record
                .rounds
                .last()?
                .seating()
                .player_at(self.seat_to_move()?),
        )
    }

    pub(crate) fn seat_to_move(&self) -> Option<Seat> {
        Some(self.state()?.turn()?.seat)
    }

    /// The cards that a player is known to hold.
    pub fn hand(&self, player: usize) -> CardSet {
        self.whole_hand(player).known
    }

    /// How many hidden cards a player holds, besides those of [`Live::hand`].
    pub fn hidden_cards(&self, player: usize) -> usize {
        self.whole_hand(player).hidden
    }

    fn whole_hand(&self, player: usize) -> Hand {
        let round = self.report.record.rounds.last();
        let seat = round.and_then(|it| it.seating().seat_of(player));
        self.state()
            .zip(seat)
            .map_or(Hand::default(), |(state, seat)| state.hand(seat))
    }

    /// The cards that lie open: Casino's table, piles included, or Banting's row, oldest first.
    pub fn table(&self) -> Vec<Card> {
        self.state().map_or(Vec::new(), State::open_cards)
    }

    /// Up to `limit` legal moves with the known cards, those that name the fewest cards first.
    pub fn legal_moves(&self, limit: usize) -> Vec<Move> {
        self.state().map_or(Vec::new(), |it| it.legal_moves(limit))
    }

    /// Makes a move for whoever is to move. Its cards may have been hidden so far, and a draw gets
    /// a hidden card.
    pub fn play(&mut self, made: Move) -> Result<(), Refusal> {
        self.write(&self.line_for(made)?)
    }

    /// Why [`Live::play`] would refuse a move; `None` if it would not.
    pub fn why_not(&self, made: Move) -> Option<Refusal> {
        self.line_for(made)
            .and_then(|line| {
                self.without_new_errors(trial_of(&self.with(&line), &mut self.past.clone())?)
            })
            .err()
    }

    /// Adds a line of Kartu in any spelling, such as a move, a hand, `round` or `score`, unless it
    /// causes an error.
    pub fn write(&mut self, line: &str) -> Result<(), Refusal> {
        self.grow_to(&self.with(line), false)
    }

    /// Adds a line even if it breaks a rule, since a record says what happened. It still has to be
    /// readable.
    pub fn write_anyway(&mut self, line: &str) -> Result<(), Refusal> {
        self.grow_to(&self.with(line), true)
    }

    /// Replaces the record with `text`, which must be the record with something added at its end.
    pub(crate) fn grow_to(&mut self, text: &str, may_break_rules: bool) -> Result<(), Refusal> {
        let mut trial = trial_of(text, &mut self.past)?;
        if !may_break_rules || trial.verdict() == Verdict::Malformed || trial.is_undecided() {
            trial = self.without_new_errors(trial)?;
        }
        self.go_on_to(trial);
        Ok(())
    }

    /// The report on another text, which is quick if it starts as the record does.
    #[cfg(feature = "app")]
    pub(crate) fn trial(&mut self, text: &str) -> Option<Report> {
        judged(text, &mut self.past)
    }

    /// Replaces the record with another, and clears the undo history. This is quick if both start
    /// alike. Returns `false`, and keeps the record, if the text is malformed.
    #[cfg(feature = "app")]
    pub(crate) fn turn_into(&mut self, text: &str) -> bool {
        let trial = self
            .trial(text)
            .filter(|it| it.verdict() != Verdict::Malformed);
        let has_changed = trial.map(|trial| self.go_on_to(trial)).is_some();
        self.history.clear();
        has_changed
    }

    /// Takes back the last move or line. False if there is none since [`Live::new`].
    pub fn undo(&mut self) -> bool {
        let earlier = self.history.pop().and_then(|Earlier { shared, end }| {
            judged(
                &format!("{}{end}", &self.record()[..shared]),
                &mut self.past,
            )
        });
        earlier.map(|report| self.report = report).is_some()
    }

    fn line_for(&self, made: Move) -> Result<String, Refusal> {
        let (Some(state), Some(seat)) = (self.state(), self.seat_to_move()) else {
            return Err(refusal(Code::RoundOver));
        };
        match &WrittenMove::of(state, seat, made, None)[..] {
            [] => Err(refusal(Code::MisplacedLine)),
            _ if made.lacks_targets() => Err(refusal(Code::Expected)),
            clauses => Ok(WrittenMove::line(
                clauses,
                self.report
                    .printer(round_at(&self.report.record, None), Language::English),
            )),
        }
    }

    fn with(&self, line: &str) -> String {
        format!("{}{}\n", self.record(), line.trim_end())
    }

    /// Refuses the trial if it has errors that the current record lacks. They may be on earlier
    /// lines, since revealing a hidden card can show that an earlier move was illegal.
    fn without_new_errors(&self, trial: Report) -> Result<Report, Refusal> {
        // After a wrong card the replay continues from a guess, and downgrades later errors to
        // advice. Those still count here.
        let is_fault = |finding: &Finding| {
            stands_in_the_way(finding) || (finding.rests_on.is_some() && finding.problem.is_error())
        };
        let mark = |finding: &Finding| (finding.code().name(), finding.span);
        let known: HashSet<(&str, Span)> = self
            .report
            .judgement
            .findings
            .iter()
            .filter(|it| is_fault(it))
            .map(mark)
            .collect();
        let findings = &trial.judgement.findings;
        let new: Vec<usize> = (0..findings.len())
            .filter(|&at| is_fault(&findings[at]) && !known.contains(&mark(&findings[at])))
            .collect();
        match new.first() {
            None => Ok(trial),
            Some(&first) => Err(Refusal {
                code: findings[first].code(),
                trial: Some(Box::new((trial, new))),
            }),
        }
    }

    /// The text is kept in the clean form, since what `as` means depends on how other cards are
    /// spelt.
    fn go_on_to(&mut self, typed: Report) {
        let report = typed
            .record_kartu()
            .filter(|clean| *clean != *typed.record.source.text)
            .and_then(|clean| judged(&clean, &mut self.past))
            .unwrap_or(typed);
        let old = self.record();
        let new = &report.record.source.text;
        let same_bytes = old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b);
        let shared = old.floor_char_boundary(same_bytes.count());
        let end = old[shared..].to_owned();
        self.history.push(Earlier { shared, end });
        self.report = report;
    }
}
