//! Checks a record's `expect` lines against the referee's findings, for `wasit test`.

use crate::game::Player;
use std::collections::HashMap;

use super::{Code, Judgement, Severity};
use crate::notation::{Roster, is_remark_line};
use crate::record::{EntryRef, Expectation, Record, Remark, Span, Written};
use crate::rules::{Reason, Seat};
use crate::sorting::OrderBy;

/// Why a test fails.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Unmet {
    /// An error or warning that no line expects, by its index among the findings.
    Unexpected(usize),
    /// The expected code was not raised. `raised` has the codes that were.
    NotRaised {
        line: Span,
        expected: Code,
        raised: Vec<Code>,
    },
    NotOk {
        line: Span,
        raised: Vec<Code>,
    },
    /// A player's points for one reason differ. `actual` is `None` if their score is not known.
    Points {
        line: Span,
        player: Player,
        reason: Reason,
        expected: i64,
        actual: Option<i64>,
    },
    /// The line names no code or reason that exists.
    Unknown {
        line: Span,
        word: String,
    },
}

pub(crate) fn unmet_expectations(record: &Record, judgement: &Judgement) -> Vec<Unmet> {
    let roster = Roster::new(record.players.clone());
    let header = record
        .header
        .iter()
        .map(|line| (None, line.saying(EntryRef::Header(&line.says))));
    let rounds = record
        .rounds
        .iter()
        .enumerate()
        .flat_map(|(index, round)| round.entries().map(move |entry| (Some(index), entry)));
    let mut events: Vec<(Option<usize>, Written<EntryRef<'_>>)> = header.chain(rounds).collect();
    if !record.source.is_json() {
        events.order_by(|(_, event)| event.span.start);
    }
    let mut is_expected = vec![false; judgement.findings.len()];
    let mut unmet = Vec::new();
    let mut subject = Span::default();
    // Caches the last `expect` line and the line that it refers to, so that a long run of `expect`
    // lines is scanned only once.
    let mut previous: Option<(Span, Span)> = None;
    let mut sums: HashMap<(usize, Seat, Reason), i64> = HashMap::new();
    for (round, result) in judgement.rounds.iter().enumerate() {
        result.items.iter().for_each(|item| {
            *sums.entry((round, item.seat, item.reason)).or_default() += item.points
        });
    }
    for (round, event) in events {
        let expectation = match event.says.remark() {
            Some(Remark::Expect(expectation)) => expectation,
            Some(Remark::Comment { .. }) => continue,
            None => {
                subject = if event.is_joined {
                    subject.to(event.span)
                } else {
                    event.whole()
                };
                continue;
            }
        };
        let line = event.span;
        let target = if record.source.is_json() {
            subject
        } else {
            line_before(record, &roster, line, previous)
        };
        previous = Some((line, target));
        let first = judgement
            .findings
            .partition_point(|finding| finding.span.start < target.start);
        let on_line = || {
            judgement
                .findings
                .iter()
                .enumerate()
                .skip(first)
                .take_while(|(_, finding)| finding.span.start < target.end)
        };
        let raised = || {
            on_line()
                .filter(|(_, finding)| finding.severity != Severity::Advice)
                .map(|(_, finding)| finding.code())
                .collect::<Vec<_>>()
        };
        unmet.extend(match expectation {
            Expectation::Code(word) if word.eq_ignore_ascii_case("ok") => Some(raised())
                .filter(|raised| !raised.is_empty())
                .map(|raised| Unmet::NotOk { line, raised }),
            Expectation::Code(word) => {
                match Code::all().find(|code| code.name().eq_ignore_ascii_case(word)) {
                    None => Some(Unmet::Unknown {
                        line,
                        word: word.clone(),
                    }),
                    Some(expected) => {
                        let met: Vec<usize> = on_line()
                            .filter(|(_, finding)| finding.code() == expected)
                            .map(|(at, _)| at)
                            .collect();
                        met.iter().for_each(|&at| is_expected[at] = true);
                        met.is_empty().then(|| Unmet::NotRaised {
                            line,
                            expected,
                            raised: raised(),
                        })
                    }
                }
            }
            Expectation::Points {
                seat,
                reason,
                points,
            } => match Reason::all().find(|known| known.name() == reason) {
                None => Some(Unmet::Unknown {
                    line,
                    word: reason.clone(),
                }),
                Some(reason) => {
                    let is_scored = |&round: &usize| {
                        judgement
                            .rounds
                            .get(round)
                            .is_some_and(|it| it.points.get(*seat).is_some_and(Option::is_some))
                    };
                    let actual = round
                        .filter(is_scored)
                        .map(|round| *sums.get(&(round, *seat, reason)).unwrap_or(&0));
                    (actual != Some(*points)).then_some(Unmet::Points {
                        line,
                        player: round
                            .map_or(*seat, |it| record.lineup(it).seating.player_at(*seat)),
                        reason,
                        expected: *points,
                        actual,
                    })
                }
            },
        });
    }
    let unexpected = judgement
        .findings
        .iter()
        .enumerate()
        .filter(|&(at, finding)| finding.severity != Severity::Advice && !is_expected[at]);
    unmet.extend(unexpected.map(|(at, _)| Unmet::Unexpected(at)));
    unmet
}

/// The nearest line above that is not blank, a comment or another `expect`. It may be one that
/// could not be read.
fn line_before(
    record: &Record,
    roster: &Roster,
    expect: Span,
    previous: Option<(Span, Span)>,
) -> Span {
    let source = &record.source;
    let mut line = source.line_around(expect);
    while line.start > 0 {
        line = source.line_around(Span {
            start: line.start - 1,
            ..line
        });
        if let Some((_, target)) = previous.filter(|&(expect, _)| line.contains(expect)) {
            return target;
        }
        if !is_remark_line(source.slice(line), roster) {
            break;
        }
    }
    line
}
