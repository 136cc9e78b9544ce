//! A record to the clean form of Kartu.

use std::fmt::Write;

use super::vocabulary::{BOTTOM, TOP};
use crate::banting::Side;
use crate::record::{Detail, Event, Expectation, Face, Game, Keyword, Language, Link, Mention, Operands, Record};

/// Writes the statements of one record.
#[derive(Clone, Copy)]
pub(crate) struct Printer<'a> {
    pub game: Game,
    pub players: &'a [String],
    /// The language of every keyword; with none, each stays in the one that it was typed in.
    pub keywords: Option<Language>,
}

/// The whole record, with a line break at its end.
pub(crate) fn print_record(record: &Record, keywords: Option<Language>, out: &mut String) {
    let printer = Printer { game: record.game.unwrap_or(Game::Casino), players: &record.players, keywords };
    let events: Vec<(&Event, &[Mention])> = record.events().collect();
    let leads = leads_to_a_round(&events);
    let mut line_shows = false;
    for (at, &(event, cards)) in events.iter().enumerate() {
        // Without `shows` on its line, `buang joker` would be read back as a discard.
        line_shows = event.keyword == Keyword::Shows || (line_shows && event.is_joined);
        let needs_english = event.keyword == Keyword::ThrewJoker && !line_shows;
        let printer = if needs_english { Printer { keywords: Some(Language::English), ..printer } } else { printer };
        let previous = at.checked_sub(1).map(|previous| events[previous].0);
        let can_be_joined = previous.is_some_and(|it| {
            !matches!(it.keyword, Keyword::Comment | Keyword::Stray | Keyword::Title | Keyword::Place | Keyword::Tag)
        });
        if event.is_joined && can_be_joined {
            out.push_str(if event.keyword == Keyword::Comment { "  " } else { ", " });
            printer.clause(event, cards, out);
            continue;
        }
        if let Some(previous) = previous {
            let starts_block = leads[at] && !(previous.keyword == Keyword::Comment && leads[at - 1]);
            out.push_str(if starts_block || (event.keyword == Keyword::Game && stands_apart(previous)) {
                "\n\n"
            } else {
                "\n"
            });
        }
        printer.statement(event, cards, out);
    }
    out.push('\n');
}

fn stands_apart(event: &Event) -> bool {
    matches!(event.detail.as_deref(), Some(Detail::Comment { stands_apart: true, .. }))
        || event.keyword == Keyword::Stray
}

/// For each event, whether it opens a round or is one of the comments right above that.
fn leads_to_a_round(events: &[(&Event, &[Mention])]) -> Vec<bool> {
    let mut leads = vec![false; events.len() + 1];
    for (at, (event, _)) in events.iter().enumerate().rev() {
        leads[at] = match event.keyword {
            Keyword::Round | Keyword::Position => true,
            Keyword::Comment => leads[at + 1] && !event.is_joined && !stands_apart(event),
            _ => false,
        };
    }
    leads
}

impl Printer<'_> {
    /// An event as a line of its own.
    pub fn line(&self, event: &Event, cards: &[Mention]) -> String {
        let mut out = String::new();
        self.statement(event, cards, &mut out);
        out
    }

    fn statement(&self, event: &Event, cards: &[Mention], out: &mut String) {
        if event.keyword.is_verb() {
            out.push_str(&self.players[event.seat()]);
            out.push_str(": ");
        }
        self.clause(event, cards, out);
    }

    /// An event without its player's name.
    pub fn clause(&self, event: &Event, mut cards: &[Mention], out: &mut String) {
        let language = self.keywords.unwrap_or(event.language);
        if let (Game::Casino, true, Some((played, targets))) = (self.game, event.keyword.is_move(), cards.split_first())
        {
            write_cards(std::slice::from_ref(played), false, out);
            out.push(' ');
            cards = targets;
        }
        match event.keyword {
            Keyword::Comment => out.push('#'),
            Keyword::Stray => {}
            keyword => out.push_str(keyword.spelling(language)),
        }
        if !cards.is_empty() {
            out.push(' ');
            write_cards(cards, event.keyword.operands(self.game) == Operands::Play, out);
        }
        let _ = match (event.keyword, event.keyword.operands(self.game), event.number) {
            (Keyword::Game, ..) => write!(out, " {}", self.game.name()),
            // Without the comma, a name's own full stop would be read as the line's.
            (Keyword::Players, ..) if self.players.last().is_some_and(|name| name.ends_with('.')) => {
                write!(out, " {},", self.players.join(", "))
            }
            (Keyword::Players, ..) => write!(out, " {}", self.players.join(", ")),
            (_, Operands::Name, _) => write!(out, " {}", self.players[event.seat()]),
            (_, Operands::Play | Operands::Pile, Some(value)) => write!(out, " = {value}"),
            (_, _, Some(number)) => write!(out, " {number}"),
            _ => Ok(()),
        };
        if let Some(side) = event.side {
            out.push(' ');
            out.push_str(if side == Side::Top { TOP } else { BOTTOM }[usize::from(language == Language::Indonesian)]);
        }
        if let Some(detail) = &event.detail {
            let _ = self.detail(event.keyword, detail, out);
        }
    }

    fn detail(&self, keyword: Keyword, detail: &Detail, out: &mut String) -> std::fmt::Result {
        // The reader drops one colon after a keyword.
        let colon = |text: &str| if text.starts_with([':', '：']) { ":" } else { "" };
        match detail {
            Detail::Comment { text, .. } => out.write_str(text),
            Detail::Text(text) if keyword == Keyword::Stray => out.write_str(text),
            Detail::Expect(Expectation::Code(text)) if text.is_empty() => Ok(()),
            Detail::Text(text) | Detail::Expect(Expectation::Code(text)) => write!(out, "{} {text}", colon(text)),
            Detail::Tag { key, value } if value.is_empty() => write!(out, "{} {key}", colon(key)),
            Detail::Tag { key, value } => write!(out, "{} {key} {value}", colon(key)),
            Detail::Rules(items) => items.iter().try_for_each(|item| write!(out, " {item}")),
            Detail::Amounts(amounts) => amounts.iter().enumerate().try_for_each(|(at, amount)| {
                write!(out, "{} {} {}", if at == 0 { "" } else { "," }, self.players[amount.seat], amount.points)
            }),
            Detail::Expect(Expectation::Points { seat, reason, points }) => {
                write!(out, " {} {reason} {points}", self.players[*seat])
            }
        }
    }
}

fn write_cards(cards: &[Mention], keeps_links: bool, out: &mut String) {
    for (at, mention) in cards.iter().enumerate() {
        out.push_str(match mention.link {
            _ if at == 0 => "",
            Link::Plus if keeps_links => "+",
            Link::Comma if keeps_links => ", ",
            _ => " ",
        });
        match mention.as_typed() {
            Face::Card(card) => out.push_str(card.name()),
            face => out.push_str(&face.to_string()),
        }
        // Without the mark, a bare rank would be read back with the suit of a later card.
        if matches!(mention.face, Face::Rank(_)) && cards[at..].iter().any(|later| later.face.card().is_some()) {
            out.push('?');
        }
    }
}
