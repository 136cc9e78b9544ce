//! An evening in a few narrow lines, for a group chat.

use foldhash::HashMap;
use textwrap::WordSeparator;
use textwrap::core::{Word, break_words};
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

use super::Report;
use super::sheet::number;
use super::text::{listed, padded, parted, safe, say};
use super::wording::terms;
use crate::notation::is_form_of_address;
use crate::record::{Keyword, Language};
use crate::referee::Verdict;
use crate::rules::{MAX_SEATS, Seat};

/// The number of columns that a phone shows without wrapping.
pub(crate) const WIDTH: usize = 32;

/// Stands for the points of a player who sat out, and for a total that was handed over.
const AWAY: &str = "-";

pub(crate) fn summary(report: &Report, l: Language) -> String {
    let record = &report.record;
    let title = record.title().or(record.game.map(terms::game_title));
    let heading = title.into_iter().chain(record.text_of(Keyword::Date));
    let mut lines: Vec<String> = heading.map(str::to_owned).collect();
    lines.extend(table(report));
    lines.extend(knockouts(report, l));
    lines.extend(standing(report, l));
    lines.extend(report.rounds_as_claimed(l));
    if report.verdict() < Verdict::Unverified {
        let verdict = terms::verdict(l, report.verdict());
        lines.push(say!(
            l,
            "Check the record: it is {verdict}",
            "Periksa catatannya: {verdict}"
        ));
    }
    fit_for_a_phone(&lines)
}

/// Joins lines, and wraps those that are too wide.
pub(crate) fn fit_for_a_phone(lines: &[String]) -> String {
    lines.iter().map(|line| wrapped(&safe(line))).collect()
}

/// The line in rows of `WIDTH`, with the later ones indented. It breaks at spaces, since
/// `textwrap::fill` would bring Unicode's tables of line breaks into the app.
fn wrapped(line: &str) -> String {
    const INDENT: &str = "  ";
    if line.width() <= WIDTH {
        return format!("{line}\n");
    }
    let rest = WIDTH - INDENT.len();
    let words = break_words(WordSeparator::AsciiSpace.find_words(line), rest);
    let rows = wrap_first_fit(&words, &[WIDTH as f64, rest as f64]);
    let text_of = |row: &[Word<'_>]| {
        let text: String = row.iter().flat_map(|it| [it.word, it.whitespace]).collect();
        text.trim_end().to_owned()
    };
    parted(rows.into_iter().map(text_of), &format!("\n{INDENT}")) + "\n"
}

/// The names, a line for each round, and the totals. More than five players take several tables.
fn table(report: &Report) -> Vec<String> {
    let players = report.players().len().max(1);
    let columns = if players > MAX_SEATS {
        players.div_ceil(players.div_ceil(4))
    } else {
        players
    };
    let label_width = "Total".len();
    // One space separates the columns.
    let room = (WIDTH - label_width) / columns - 1;
    let mut rows = vec![(String::new(), short_names(report.players(), room))];
    for (round, result) in report.finished_rounds() {
        let seating = report.record.rounds[round].seating();
        let cell = |player| {
            seating
                .seat_of(player)
                .map_or(AWAY.to_owned(), |it| number(result.points[it]))
        };
        rows.push((format!("R{}", round + 1), (0..players).map(cell).collect()));
    }
    let totals = report.totals().iter().zip(&report.judgement.contends);
    let totals = totals.map(|(&total, &contends)| {
        if contends {
            number(total)
        } else {
            AWAY.to_owned()
        }
    });
    rows.push(("Total".to_owned(), totals.collect()));

    let cells = rows.iter().flat_map(|(_, cells)| cells);
    let width = cells.map(|cell| cell.width()).max().unwrap_or(0);
    let aligned =
        |cell: &String| " ".repeat(1 + width.min(room).saturating_sub(cell.width())) + cell;
    let from_column = |first: usize| {
        rows.iter().map(move |(label, cells)| {
            let own = cells.iter().skip(first).take(columns);
            padded(label, label_width) + &own.map(aligned).collect::<String>()
        })
    };
    (0..players)
        .step_by(columns)
        .flat_map(from_column)
        .collect()
}

/// Fits each name into `room` columns. A name that is too long loses its form of address (`Pak`,
/// `Bu`) and is cut. If two are then equal, they are cut from the full name instead, or failing
/// that end in their number in the list.
pub(crate) fn short_names(names: &[String], room: usize) -> Vec<String> {
    let cut = |text: &str, room: usize| {
        let ends = text.char_indices().map(|(at, it)| at + it.len_utf8());
        let end = ends.take_while(|&end| text[..end].width() <= room).last();
        text[..end.unwrap_or(0)].to_owned()
    };
    let shorten = |name: &String| {
        let name = safe(name);
        let own_words = name.split(' ').filter(|word| !is_form_of_address(word));
        match own_words.collect::<Vec<_>>().join(" ") {
            _ if name.width() <= room => name.to_string(),
            own if own.is_empty() => cut(&name, room),
            own => cut(&own, room).trim_end().to_owned(),
        }
    };
    let short: Vec<String> = names.iter().map(shorten).collect();
    let joined: Vec<String> = names
        .iter()
        .map(|it| cut(&safe(it).replace(' ', ""), room))
        .collect();
    let short_uses = uses(&short);
    let joined_uses = uses(&joined);
    let told_apart = |(seat, name): (usize, &String)| {
        let number = (seat + 1).to_string();
        match (short_uses[name], joined_uses[&joined[seat]]) {
            (1, _) => name.clone(),
            (_, 1) => joined[seat].clone(),
            _ => cut(name, room.saturating_sub(number.len())) + &number,
        }
    };
    short.iter().enumerate().map(told_apart).collect()
}

/// How often each comes up.
fn uses(names: &[String]) -> HashMap<&String, usize> {
    let mut uses = HashMap::default();
    for name in names {
        *uses.entry(name).or_default() += 1;
    }
    uses
}

fn knockouts(report: &Report, l: Language) -> Vec<String> {
    let mut lines = Vec::new();
    for (round, result) in report.finished_rounds() {
        for knockout in &result.knockouts {
            let name = report.record.rounds[round].name(knockout.seat);
            let round = round + 1;
            let lost = knockout.lost;
            lines.push(say!(
                l,
                "Knock-out R{round}: {name} {lost}→0",
                "Gugur R{round}: {name} {lost}→0"
            ));
        }
    }
    lines
}

/// The seats of the next round with the lowest total, who shuffle. Empty if no round has ended or
/// a total is unknown.
pub(crate) fn shufflers(report: &Report) -> Vec<Seat> {
    if report.finished_rounds().next().is_none() {
        return Vec::new();
    }
    let seated = report.record.next_lineup.seating.seated().iter();
    let totals: Vec<Option<i64>> = seated.map(|&it| report.totals()[it]).collect();
    let lowest = totals.iter().min().filter(|it| it.is_some());
    (0..totals.len())
        .filter(|&seat| Some(&totals[seat]) == lowest)
        .collect()
}

/// "Shuffles: Ani", if that is known.
pub(crate) fn who_shuffles(report: &Report, l: Language) -> Option<String> {
    let names = &report.record.next_lineup.names;
    let lowest = listed(l, shufflers(report).into_iter().map(|seat| &names[seat]));
    (!lowest.is_empty()).then(|| say!(l, "Shuffles: {lowest}", "Yang ngocok: {lowest}"))
}

/// Who leads, and who shuffles. Both need every total.
fn standing(report: &Report, l: Language) -> Vec<String> {
    let totals = report.totals();
    if totals.contains(&None) || report.finished_rounds().next().is_none() {
        return Vec::new();
    }
    let contenders = || (0..totals.len()).filter(|&it| report.judgement.contends[it]);
    let highest = contenders().map(|it| totals[it]).max();
    let name = |player| report.record.player_name(player);
    let leader = listed(
        l,
        contenders()
            .filter(|&it| Some(totals[it]) == highest)
            .map(name),
    );
    // Under some `finish` settings, the winner is not the sole leader.
    let mut winners: Vec<_> = report.winners().collect();
    winners.sort_unstable();
    let winners = listed(l, winners.into_iter().map(name));
    let is_declared = report.record.has_an_end_line();
    let first = if !winners.is_empty() && (winners != leader || is_declared) {
        say!(l, "Wins: {winners}", "Menang: {winners}")
    } else {
        say!(l, "Leads: {leader}", "Unggul: {leader}")
    };
    let shuffles = if is_declared {
        None
    } else {
        who_shuffles(report, l)
    };
    [first].into_iter().chain(shuffles).collect()
}
