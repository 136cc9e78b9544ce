//! The output of `wasit replay`: every move, with the table, hands and points after it.

use super::sheet::with_names;
use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::Report;
use super::text::{count, padded, parted, safe, say};
use super::wording::terms;
use crate::cards::{Card, CardSet};
use crate::casino::Pile;
use crate::game::{Middle, SeatView, State};
use crate::record::{Language, Span, Statement};
use crate::referee::RoundResult;

/// One written line of a round.
pub(crate) struct ReplayLine<'a> {
    pub round: usize,
    pub line: u64,
    pub span: Span,
    /// The line in the clean form that `fmt` writes.
    pub text: String,
    /// The state after the line. `None` for a claim, or a line that was not replayed.
    pub scene: Option<State<'a>>,
    pub has_move: bool,
}

pub(crate) fn scene_after(result: &RoundResult, span: Span) -> Option<State<'_>> {
    let after = result
        .steps
        .partition_point(|step| step.span.start <= span.start);
    result.steps[..after]
        .last()
        .filter(|step| step.span == span)
        .map(|step| step.scene.state())
}

/// Every line of every round but comments and `expect`. The judgement must have kept its steps.
pub(crate) fn lines(report: &Report, language: Language) -> Vec<ReplayLine<'_>> {
    let record = report.resolved();

    let mut lines: Vec<ReplayLine<'_>> = Vec::new();
    for (index, (round, result)) in record
        .rounds
        .iter()
        .zip(&report.judgement.rounds)
        .enumerate()
    {
        let printer = report.quoting_printer(Some(index), language);
        for event in round
            .entries()
            .filter(|entry| entry.says.remark().is_none())
        {
            let scene = scene_after(result, event.span);
            match lines.last_mut() {
                Some(line) if event.is_joined => {
                    line.text.push_str(", ");
                    printer.clause(&event, &mut line.text);
                    line.span = line.span.to(event.span);
                    line.scene = scene.or(line.scene);
                }
                _ => {
                    let text = Some(printer.line(&event)).filter(|text| !text.is_empty());
                    let text = text.unwrap_or_else(|| record.source.slice(event.span).to_owned());
                    let span = event.whole();
                    let has_move = event.says.statement().is_some_and(Statement::is_move);
                    lines.push(ReplayLine {
                        round: index,
                        line: record.source.line(span),
                        span,
                        text,
                        scene,
                        has_move,
                    });
                }
            }
        }
    }
    lines
}

/// The table and the hands, as lines of text.
pub(crate) fn describe(state: State<'_>, players: &[String], l: Language) -> Vec<String> {
    let view = state.view();
    let (heading, table) = match view.middle {
        Middle::Casino { loose, piles } => (
            say!(l, "table", "meja"),
            casino_table(loose, piles, players, l),
        ),
        Middle::Banting { row, .. } => (say!(l, "row", "buangan"), banting_row(row, view.stock, l)),
    };
    let hands = view.seats.iter().enumerate().map(|(seat, cards)| {
        let points = state.points_so_far(seat);
        match view.middle {
            Middle::Casino { .. } => casino_hand(cards, points.unwrap_or(0), l),
            Middle::Banting { .. } => banting_hand(cards, points, l),
        }
    });
    let names: Vec<_> = std::iter::once(heading.as_str())
        .chain(players.iter().map(String::as_str))
        .map(safe)
        .collect();
    let width = names.iter().map(|name| name.width()).max().unwrap_or(0);
    names
        .iter()
        .zip(std::iter::once(table).chain(hands))
        .map(|(name, cards)| format!("{}  {}", padded(name, width), safe(&cards)))
        .collect()
}

fn casino_table(loose: CardSet, piles: &[Pile], players: &[String], l: Language) -> String {
    let shows_loose = !loose.is_empty() || piles.is_empty();
    let piles = piles.iter().map(|&pile| {
        let owner = pile
            .owner()
            .map_or(String::new(), |seat| format!(", {}", players[seat]));
        format!(
            "[{}: {}{owner}]",
            terms::cards(l, pile.cards),
            terms::pile(l, pile)
        )
    });
    parted(
        shows_loose
            .then(|| terms::cards(l, loose))
            .into_iter()
            .chain(piles),
        " ",
    )
}

fn casino_hand(seat: &SeatView, points: i64, l: Language) -> String {
    let hand = padded(&terms::hand(l, seat.hand), 13);
    let won = count(l, seat.counted.len(), "card", "kartu");
    let points = count(l, points as usize, "point", "poin");
    format!("{hand}  ({won}, {points})")
}

fn banting_row(row: &[Card], stock: usize, l: Language) -> String {
    let row = if row.is_empty() {
        terms::cards(l, CardSet::EMPTY)
    } else {
        terms::in_order(l, row.iter().copied())
    };
    say!(l, "{row}  (stock {stock})", "{row}  (tumpukan {stock})")
}

fn banting_hand(seat: &SeatView, points: Option<i64>, l: Language) -> String {
    let mut parts = vec![terms::hand(l, seat.hand)];
    parts.extend(seat.melds.iter().map(|laid| match laid.meld {
        Some(meld) => format!("[{}]", terms::meld(l, &meld, CardSet::EMPTY)),
        None => format!("[{}]", terms::cards(l, laid.cards)),
    }));
    parts.extend(seat.call_stands.then(|| "ceki".to_owned()));
    parts.extend(
        points.map(|points| say!(l, "(points now: {points})", "(poin saat ini: {points})")),
    );
    parted(parts, "  ")
}

/// Writes the replay as text. The state is shown after each move, but only once for a run of set-up
/// lines.
pub(crate) fn write_replay(report: &Report, l: Language, out: &mut String) {
    report
        .heading_lines(l)
        .iter()
        .for_each(|line| out.extend([&*safe(line), "\n"]));
    let lines = lines(report, l);
    let width = lines.last().map_or(0, |last| last.line.to_string().len());
    for lines in lines.chunk_by(|one, other| one.round == other.round) {
        let round = lines[0].round;
        let seated = report.record.rounds[round].seated();
        let result = &report.judgement.rounds[round];
        let _ = writeln!(out, "\n{}", report.round_heading(round, l));
        for (at, line) in lines.iter().enumerate().skip(1) {
            let _ = writeln!(out, "{:>width$}  {}", line.line, safe(&line.text));
            let is_last_of_its_kind = lines
                .get(at + 1)
                .is_none_or(|next| next.has_move || next.scene.is_none());
            if let Some(scene) = line.scene
                && (line.has_move || is_last_of_its_kind)
            {
                out.extend(
                    describe(scene, seated, l)
                        .iter()
                        .map(|row| format!("{:width$}      {row}\n", "")),
                );
            }
        }
        if result.is_finished {
            let points = say!(
                l,
                "points: {}",
                "poin: {}",
                with_names(seated, &result.points)
            );
            out.extend(
                std::iter::once(points)
                    .chain(report.supposition(round, l))
                    .chain(report.standings(round, l))
                    .map(|note| format!("{}\n", safe(&note))),
            );
        }
    }
}
