//! Every move with the table, hands and points that follow it.

use std::fmt::Write;

use unicode_width::UnicodeWidthStr;

use super::Report;
use super::text::{count, padded, parted, safe, say};
use super::wording::terms;
use crate::cards::CardSet;
use crate::record::{Language, Span, Statement};
use crate::referee::{RoundResult, Scene};
use crate::{banting, casino};

/// One written line of a round.
pub(crate) struct ReplayLine<'a> {
    pub round: usize,
    pub line: u64,
    pub span: Span,
    /// In the clean form.
    pub text: String,
    /// None for a claim, or a line that was not replayed.
    pub scene: Option<&'a Scene>,
    pub has_move: bool,
}

pub(crate) fn scene_after(result: &RoundResult, span: Span) -> Option<&Scene> {
    let after = result
        .steps
        .partition_point(|step| step.span.start <= span.start);
    result.steps[..after]
        .last()
        .filter(|step| step.span == span)
        .map(|step| &step.scene)
}

/// Every line of every round but comments and `expect`. The judgement must have kept its steps.
pub(crate) fn lines(report: &Report, language: Language) -> Vec<ReplayLine<'_>> {
    let (record, printer) = (report.resolved(), report.quoting_printer(language));
    let mut lines: Vec<ReplayLine<'_>> = Vec::new();
    for (index, (round, result)) in record
        .rounds
        .iter()
        .zip(&report.judgement.rounds)
        .enumerate()
    {
        for event in round
            .entries()
            .filter(|entry| entry.says.remark().is_none())
        {
            let scene = scene_after(result, event.span);
            match lines.last_mut() {
                Some(line) if event.is_joined => {
                    line.text.push_str(", ");
                    printer.clause(&event, &mut line.text);
                    (line.span, line.scene) = (line.span.to(event.span), scene.or(line.scene));
                }
                _ => {
                    let text = Some(printer.line(&event)).filter(|text| !text.is_empty());
                    let text = text.unwrap_or_else(|| record.source.slice(event.span).to_owned());
                    let (span, has_move) = (
                        event.whole(),
                        event.says.statement().is_some_and(Statement::is_move),
                    );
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
pub(crate) fn describe(scene: &Scene, players: &[String], l: Language) -> Vec<String> {
    let (heading, table, hands) = match scene {
        Scene::Casino(state) => (
            say!(l, "table", "meja"),
            casino_table(state, players, l),
            casino_hands(state, l),
        ),
        Scene::Banting(state) => {
            let row = if state.row.is_empty() {
                terms::cards(l, crate::CardSet::EMPTY)
            } else {
                terms::in_order(l, state.row.iter().copied())
            };
            (
                say!(l, "row", "buangan"),
                say!(l, "{row}  (stock {})", "{row}  (tumpukan {})", state.stock),
                banting_hands(state, l),
            )
        }
    };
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

fn casino_table(state: &casino::State, players: &[String], l: Language) -> String {
    let piles = state.piles.iter().map(|&pile| {
        let owner = pile
            .owner
            .map_or(String::new(), |seat| format!(", {}", players[seat]));
        format!(
            "[{}: {}{owner}]",
            terms::cards(l, pile.cards),
            terms::pile(l, pile)
        )
    });
    let loose =
        (!state.loose.is_empty() || state.piles.is_empty()).then(|| terms::cards(l, state.loose));
    parted(loose.into_iter().chain(piles), " ")
}

fn casino_hands(state: &casino::State, l: Language) -> Vec<String> {
    let hand = |(seat, points): (usize, i64)| {
        let won = if state.is_over() {
            state.final_cards(seat)
        } else {
            state.won[seat].cards
        };
        let (won, points) = (
            count(l, won.len(), "card", "kartu"),
            count(l, points as usize, "point", "poin"),
        );
        format!(
            "{}  ({won}, {points})",
            padded(&terms::hand(l, state.hands[seat]), 13)
        )
    };
    state
        .safe_points()
        .into_iter()
        .enumerate()
        .map(hand)
        .collect()
}

fn banting_hands(state: &banting::State, l: Language) -> Vec<String> {
    let hand = |seat| {
        let holding = state.holding(seat);
        let laid = holding.laid.iter().map(|&cards| {
            format!(
                "[{}]",
                state.melder.read(cards).map_or_else(
                    || terms::cards(l, cards),
                    |meld| terms::meld(l, &meld, CardSet::EMPTY)
                )
            )
        });
        let call = state.players[seat].call_stands.then(|| "ceki".to_owned());
        let points = state
            .points(seat)
            .map(|points| say!(l, "(points now: {points})", "(poin saat ini: {points})"));
        parted(
            std::iter::once(terms::hand(l, holding.hand))
                .chain(laid)
                .chain(call)
                .chain(points),
            "  ",
        )
    };
    (0..state.players.len()).map(hand).collect()
}

/// The replay for a person. The lines that set a round up share one picture.
pub(crate) fn write_replay(report: &Report, l: Language, out: &mut String) {
    report
        .heading_lines(l)
        .iter()
        .for_each(|line| out.extend([&*safe(line), "\n"]));
    let lines = lines(report, l);
    let width = lines.last().map_or(0, |last| last.line.to_string().len());
    for lines in lines.chunk_by(|one, other| one.round == other.round) {
        let result = &report.judgement.rounds[lines[0].round];
        let _ = writeln!(out, "\n{}", report.round_heading(lines[0].round, l));
        for (at, line) in lines.iter().enumerate().skip(1) {
            let _ = writeln!(out, "{:>width$}  {}", line.line, safe(&line.text));
            let is_last_of_its_kind = lines
                .get(at + 1)
                .is_none_or(|next| next.has_move || next.scene.is_none());
            if let Some(scene) = line.scene
                && (line.has_move || is_last_of_its_kind)
            {
                out.extend(
                    describe(scene, report.players(), l)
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
                report.by_player(&result.points)
            );
            out.extend(
                std::iter::once(points)
                    .chain(report.supposition(result, l))
                    .chain(report.standings(result, l))
                    .map(|note| format!("{}\n", safe(&note))),
            );
        }
    }
}
