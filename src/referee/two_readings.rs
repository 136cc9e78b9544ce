//! Settles ambiguous words, such as `JK` for J♣ or a joker, by replaying their round with each
//! meaning. If only one reading is possible, or all score the same, it is used. Otherwise the
//! warning stays, and the scores that differ are unknown.

use super::ledger::booking::Ledger;
use super::ledger::running_totals::choose_rows;
use super::recovery::AtAnError;
use super::replay::replayer::Replayer;
use super::{Finding, Options, Steps, Verdict};
use crate::game::{GameRules, Numbers};
use crate::record::{Flaw, OpenScore, Record, Round, Rows, Undecided};
use crate::rules::{Budget, Seat};
use crate::sorting::OrderBy;

/// The budget of steps for all the readings of one round. Real notes need far less.
const EFFORT: u64 = 2_000_000;
const MOST_WORDS: usize = 8;

/// Every use of one ambiguous word in a round. All of them are assumed to mean the same.
struct Word<'a>(Vec<&'a Flaw>);

/// A round with one meaning chosen for each ambiguous word, and the result of replaying it.
struct WordReading {
    /// A bit for each word, set if it has its other meaning.
    meanings: u32,
    round: Round,
    /// Less is better: the worst verdict of its errors, and their number.
    errors: (std::cmp::Reverse<Verdict>, usize),
    /// Empty if the replay did not reach the round's end.
    points: Numbers,
    totals: Numbers,
}

/// Returns the record with its ambiguous words and rows settled, and their flaws removed where
/// possible.
pub(crate) fn choose_readings(mut record: Record, options: Options<'_>) -> Record {
    let has_words = record.flaws.iter().any(|it| it.kind.reads_two_ways());
    if !has_words && record.rows != Rows::InDoubt {
        return record;
    }
    let rules = options.rules_of(&record);
    let Some(rules) = rules.filter(|it| record.can_be_replayed(it)) else {
        return record;
    };
    if record.rows == Rows::InDoubt {
        record.rows = Rows::Points;
        record = choose_rows(record, &rules);
    }
    if !has_words {
        return record;
    }
    record.rounds = choose(&record, &rules);
    record.flaws.retain(|flaw| !flaw.kind.reads_two_ways());
    for undecided in record.rounds.iter().flat_map(|round| &round.undecided) {
        let mut words = undecided.words.clone();
        words.dedup_by(|later, first| later.kind == first.kind);
        record.flaws.extend(words);
    }
    record
}

/// Returns the record's rounds, each in its best reading.
fn choose(record: &Record, rules: &GameRules) -> Vec<Round> {
    let mut flaws: Vec<&Flaw> = record
        .flaws
        .iter()
        .filter(|it| it.kind.reads_two_ways())
        .collect();
    flaws.order_by(|flaw| flaw.span);
    let mut later = &flaws[..];
    let mut ledger = Ledger::new(record, rules);
    let mut rounds = Vec::new();
    for (index, written) in record.rounds.iter().enumerate() {
        let next = record.rounds.get(index + 1);
        let end = next.map_or(u32::MAX, |it| it.opener.span.start);
        let own;
        (own, later) = later.split_at(later.partition_point(|flaw| flaw.span.start < end));
        let trial = Trial {
            record,
            rules,
            index,
            ledger: &ledger,
        };
        let round = match own {
            [] => written.clone(),
            _ => trial.decide(&words_of(own)),
        };
        ledger = trial.run(&round, 0, &mut Budget::unlimited()).1;
        rounds.push(round);
    }
    rounds
}

fn words_of<'a>(flaws: &[&'a Flaw]) -> Vec<Word<'a>> {
    let mut words: Vec<Word<'a>> = Vec::new();
    for &flaw in flaws {
        // Past the limit no reading is tried, so there is no need to look further.
        let mut known = words.iter_mut().take(MOST_WORDS);
        match known.find(|word| word.0[0].kind == flaw.kind) {
            Some(word) => word.0.push(flaw),
            None => words.push(Word(vec![flaw])),
        }
    }
    words
}

/// The context for trying readings of one round, after the rounds before it have been settled.
#[derive(Clone, Copy)]
struct Trial<'a, 'l> {
    record: &'a Record,
    rules: &'a GameRules,
    index: usize,
    ledger: &'l Ledger<'a>,
}

impl<'a> Trial<'a, '_> {
    /// Replays one reading. Returns its result, and a copy of the ledger with the round entered.
    fn run(self, round: &Round, meanings: u32, budget: &mut Budget) -> (WordReading, Ledger<'a>) {
        let mut ledger = self.ledger.for_a_trial();
        let replayer = Replayer {
            rules: self.rules,
            seats: round.seating().seats(),
            standing: ledger.standing(),
            steps: Steps::None,
        };
        let mut replayed =
            replayer.replay_to_the_end(self.record, round, AtAnError::GoOn, &mut [], budget);
        let mut findings = std::mem::take(&mut replayed.findings);
        let mut result = ledger.enter(self.index, round, replayed, &mut findings, 0);
        findings.retain(Finding::is_error);
        let worst = findings.iter().map(|it| it.code().verdict()).min();
        if result.is_guessed {
            result.points.clear();
        }
        let reading = WordReading {
            meanings,
            round: round.clone(),
            errors: (
                std::cmp::Reverse(worst.unwrap_or(Verdict::Legal)),
                findings.len(),
            ),
            points: result.points,
            totals: result.totals,
        };
        (reading, ledger)
    }

    /// The readings with the fewest errors, and whether every reading was tried.
    fn best_readings(self, words: &[Word<'_>]) -> (Vec<WordReading>, bool) {
        let mut budget = Budget::of(EFFORT);
        let mut best: Vec<WordReading> = Vec::new();
        for meanings in 0..1 << words.len().min(MOST_WORDS) {
            if budget.is_spent() {
                return (best, false);
            }
            let mut round = self.record.rounds[self.index].clone();
            let others = words.iter().take(MOST_WORDS).enumerate();
            for (_, word) in others.filter(|(at, _)| meanings >> at & 1 == 1) {
                word.0.iter().for_each(|it| round.read_the_other_way(it));
            }
            let (reading, _) = self.run(&round, meanings, &mut budget);
            best.retain(|it| it.errors <= reading.errors);
            if best.iter().all(|it| it.errors == reading.errors) {
                best.push(reading);
            }
        }
        (best, words.len() <= MOST_WORDS)
    }

    /// Returns the round in its best reading, with any words and scores that stay undecided.
    fn decide(self, words: &[Word<'_>]) -> Round {
        let (best, are_all) = self.best_readings(words);
        let mut round = best[0].round.clone();
        let mut undecided = Undecided::default();
        for (at, word) in words.iter().enumerate() {
            if !are_all || is_open(word, 1 << at, &best) {
                undecided.words.extend(word.0.iter().copied().cloned());
            }
        }
        if undecided.words.is_empty() {
            return round;
        }
        for word in &undecided.words {
            round.drop_claim_at(word.span);
        }
        for seat in 0..round.seating().seats() {
            let mut points: Vec<Option<i64>> = best.iter().map(|it| it.points_of(seat)).collect();
            points.sort_unstable();
            points.dedup();
            if points.len() > 1 || !are_all {
                let points: Option<Vec<i64>> = points.into_iter().collect();
                let points = if are_all { points } else { None };
                undecided.scores.push(OpenScore { seat, points });
            }
        }
        round.undecided = Some(Box::new(undecided));
        round
    }
}

impl WordReading {
    fn points_of(&self, seat: Seat) -> Option<i64> {
        *self.points.get(seat)?
    }

    /// Whether the score is known of each player whose line has this word.
    fn scores(&self, word: &Word<'_>) -> bool {
        let events = word.0.iter().filter_map(|it| self.round.event_at(it.span));
        let mut players = events.filter_map(|event| event.says.player());
        !self.points.is_empty() && players.all(|seat| self.points_of(seat).is_some())
    }
}

/// Whether the meaning of a word could change a result. `bit` is the word's bit in `meanings`.
fn is_open(word: &Word<'_>, bit: u32, best: &[WordReading]) -> bool {
    let with = |meaning: u32| best.iter().filter(move |it| it.meanings & bit == meaning);
    // Compare each reading with the nearest one, by Hamming distance, in which this word is
    // flipped.
    best.iter().any(|one| {
        let distance = |it: &&WordReading| (it.meanings ^ one.meanings).count_ones();
        let other = with(!one.meanings & bit).min_by_key(distance);
        other.is_some_and(|other| {
            (&one.points, &one.totals) != (&other.points, &other.totals) || !one.scores(word)
        })
    })
}
