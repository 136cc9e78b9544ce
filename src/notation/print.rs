//! A record to the clean form of Kartu.

use std::fmt::{self, Write};

use super::words::count_words::spelt_count;
use super::words::vocabulary::{BOTTOM, TOP};
use crate::banting::Side;
use crate::game::GameKind;
use crate::record::{
    Amounts, EntryRef, Expectation, Face, Header, Keyword, Language, Link, Mention, Record, Remark,
    Round, Statement, Written, labelled_groups,
};

/// Writes the entries of one record.
#[derive(Clone, Copy)]
pub(crate) struct Printer<'a> {
    pub game: GameKind,
    /// The names that the entries' numbers stand for.
    pub players: &'a [String],
    /// The language of every keyword; with none, each stays in the one that it was typed in.
    pub keywords: Option<Language>,
    pub has_suit_symbols: bool,
}

/// The whole record, with a line break at its end.
pub(crate) fn print_record(record: &Record, keywords: Option<Language>, out: &mut String) {
    let printer = Printer::of(record, keywords);
    let (entries, names): (Vec<_>, Vec<_>) = record.named_entries().unzip();
    let leads = leads_to_a_round(&entries);
    let mut line_shows = false;
    for (at, entry) in entries.iter().enumerate() {
        let keyword = entry.says.keyword();
        // Without `shows` on its line, `buang joker` would be read back as a discard.
        line_shows = keyword == Keyword::Shows || (line_shows && entry.is_joined);
        let needs_english = keyword == Keyword::ThrewJoker && !line_shows;
        let printer = Printer {
            players: names[at],
            keywords: if needs_english {
                Some(Language::English)
            } else {
                keywords
            },
            ..printer
        };
        if let Some(previous) = at.checked_sub(1).map(|previous| entries[previous].says) {
            let before = previous.keyword();
            let ends_its_line = matches!(
                before,
                Keyword::Comment | Keyword::Stray | Keyword::Title | Keyword::Place | Keyword::Tag
            );
            if entry.is_joined && !ends_its_line {
                out.push_str(if keyword == Keyword::Comment {
                    "  "
                } else {
                    ", "
                });
                printer.clause(entry, out);
                continue;
            }
            let starts_block = leads[at] && !(before == Keyword::Comment && leads[at - 1]);
            out.push_str(
                if starts_block || (keyword == Keyword::Game && stands_apart(previous)) {
                    "\n\n"
                } else {
                    "\n"
                },
            );
        }
        printer.with_name(entry, out);
    }
    out.push('\n');
}

fn stands_apart(entry: EntryRef<'_>) -> bool {
    matches!(
        entry.remark(),
        Some(Remark::Comment {
            stands_apart: true,
            ..
        })
    ) || entry.keyword() == Keyword::Stray
}

/// For each entry, whether it opens a round or is one of the comments right above that.
fn leads_to_a_round(entries: &[Written<EntryRef<'_>>]) -> Vec<bool> {
    let mut leads = vec![false; entries.len() + 1];
    for (at, entry) in entries.iter().enumerate().rev() {
        leads[at] = match entry.says.keyword() {
            Keyword::Round | Keyword::Position => true,
            Keyword::Comment => leads[at + 1] && !entry.is_joined && !stands_apart(entry.says),
            _ => false,
        };
    }
    leads
}

/// The reader drops one colon after a keyword, so text that starts with one gets another.
fn colon_for(text: &str) -> &'static str {
    if text.starts_with([':', '：']) {
        ":"
    } else {
        ""
    }
}

impl<'a> Printer<'a> {
    /// A printer that writes suits as letters.
    pub fn new(game: GameKind, players: &'a [String], keywords: Option<Language>) -> Printer<'a> {
        Printer {
            game,
            players,
            keywords,
            has_suit_symbols: false,
        }
    }

    pub fn of(record: &'a Record, keywords: Option<Language>) -> Printer<'a> {
        Printer::new(
            record.game.unwrap_or(GameKind::Casino),
            &record.players,
            keywords,
        )
    }

    /// The same printer for the entries of a round, which numbers the players in its own way.
    pub fn in_round(self, round: &'a Round) -> Printer<'a> {
        Printer {
            players: &round.lineup.names,
            ..self
        }
    }

    /// An entry as a line of its own.
    pub fn line(&self, entry: &Written<EntryRef<'_>>) -> String {
        let mut out = String::new();
        self.with_name(entry, &mut out);
        out
    }

    fn with_name(&self, entry: &Written<EntryRef<'_>>, out: &mut String) {
        if let Some(parts) = entry.says.parts()
            && let (Some(seat), true) = (parts.player, parts.keyword.is_verb())
        {
            out.extend([&self.players[seat], ": "]);
        }
        self.clause(entry, out);
    }

    /// An entry without its player's name.
    pub fn clause(&self, entry: &Written<EntryRef<'_>>, out: &mut String) {
        let language = self.keywords.unwrap_or(entry.language);
        // Writing to a string cannot fail.
        let _ = match entry.says {
            EntryRef::Header(header) => self.header(header, language, out),
            EntryRef::Opener(opener) => {
                out.push_str(opener.keyword().spelling(language));
                opener
                    .number
                    .map_or(Ok(()), |number| write!(out, " {number}"))
            }
            EntryRef::Statement(Statement::Remark(remark), _) => self.remark(remark, language, out),
            EntryRef::Statement(statement, mentions) => {
                self.statement(statement, mentions, language, out)
            }
        };
    }

    fn statement(
        &self,
        statement: &Statement,
        mentions: &[Mention],
        language: Language,
        out: &mut String,
    ) -> fmt::Result {
        let parts = statement.parts();
        let is_play = matches!(statement, Statement::Play(..));
        let mut cards = &mentions[statement.cards().places()];
        if is_play {
            self.cards(cards.split_off(..1).unwrap_or_default(), false, out);
            out.push(' ');
        }
        out.push_str(parts.keyword.spelling(language));
        let is_unsaid =
            parts.side == Some(Side::Top) && cards.iter().all(|it| it.face == Face::Hidden);
        if parts.keyword == Keyword::Shows {
            self.hand(cards, language, out);
        } else if let Some(count) = statement.count() {
            let mut named = String::new();
            self.cards(cards, false, &mut named);
            let parts = spelt_count(count, named, language);
            if !parts.is_empty() {
                write!(out, " {parts}")?;
            }
        } else if !cards.is_empty() && !is_unsaid {
            out.push(' ');
            self.cards(cards, is_play, out);
        }
        if let (Some(seat), false) = (parts.player, parts.keyword.is_verb()) {
            write!(out, " {}", self.players[seat])?;
        }
        self.names(parts.others.iter().copied(), parts.keyword, out);
        if let Some(value) = parts.value {
            write!(out, " = {value}")?;
        }
        if let Some(count) = parts.count {
            write!(out, " {count}")?;
        }
        if let Some(side) = parts.side {
            let words = if side == Side::Top { TOP } else { BOTTOM };
            write!(
                out,
                " {}",
                words[usize::from(language == Language::Indonesian)]
            )?;
        }
        parts
            .amounts
            .map_or(Ok(()), |amounts| self.amounts(amounts, out))
    }

    fn header(&self, header: &Header, language: Language, out: &mut String) -> fmt::Result {
        let keyword = header.keyword().spelling(language);
        match header {
            Header::Game => write!(out, "{keyword} {}", self.game.name()),
            Header::Players => {
                out.push_str(keyword);
                self.names(0..self.players.len(), Keyword::Players, out);
                Ok(())
            }
            Header::Seating(change) => {
                out.push_str(keyword);
                self.names(change.parts().others.iter().copied(), header.keyword(), out);
                Ok(())
            }
            Header::Title(text) | Header::Place(text) | Header::Date(text) => {
                write!(out, "{keyword}{} {text}", colon_for(text))
            }
            Header::Tag { key, value } if value.is_empty() => {
                write!(out, "{keyword}{} {key}", colon_for(key))
            }
            Header::Tag { key, value } => write!(out, "{keyword}{} {key} {value}", colon_for(key)),
            Header::Rules(items) => {
                out.push_str(keyword);
                items.iter().try_for_each(|item| write!(out, " {item}"))
            }
            Header::Start(amounts) => {
                out.push_str(keyword);
                self.amounts(amounts, out)
            }
            Header::Stray(text) => out.write_str(text),
            Header::Remark(remark) => self.remark(remark, language, out),
            Header::Unreadable => Ok(()),
        }
    }

    /// The names that follow a keyword.
    fn names(&self, seats: impl Iterator<Item = usize>, keyword: Keyword, out: &mut String) {
        let mut last = "";
        for seat in seats {
            out.push_str(if last.is_empty() { " " } else { ", " });
            last = &self.players[seat];
            out.push_str(last);
        }
        // Without the comma, a name's own full stop could be read as the line's.
        if keyword == Keyword::Players && last.ends_with('.') {
            out.push(',');
        }
    }

    fn remark(&self, remark: &Remark, language: Language, out: &mut String) -> fmt::Result {
        let expect = Keyword::Expect.spelling(language);
        match remark {
            Remark::Comment { text, .. } => write!(out, "#{text}"),
            Remark::Expect(Expectation::Code(code)) if code.is_empty() => out.write_str(expect),
            Remark::Expect(Expectation::Code(code)) => {
                write!(out, "{expect}{} {code}", colon_for(code))
            }
            Remark::Expect(Expectation::Points {
                seat,
                reason,
                points,
            }) => {
                write!(out, "{expect} {} {reason} {points}", self.players[*seat])
            }
        }
    }

    fn amounts(&self, amounts: &Amounts, out: &mut String) -> fmt::Result {
        amounts.iter().enumerate().try_for_each(|(at, amount)| {
            write!(
                out,
                "{} {} {}",
                if at == 0 { "" } else { "," },
                self.players[amount.seat],
                amount.points
            )
        })
    }

    /// The cards of `shows`, with their labels.
    fn hand(&self, cards: &[Mention], language: Language, out: &mut String) {
        let groups = labelled_groups(cards);
        for (at, mention) in cards.iter().enumerate() {
            let label = groups.iter().find(|(_, places)| places.start == at);
            if at > 0 && (label.is_some() || groups.iter().any(|(_, places)| places.end == at)) {
                out.push(',');
            }
            out.extend(
                label
                    .into_iter()
                    .flat_map(|(label, _)| [" ", label.spelling(language)]),
            );
            out.push(' ');
            self.card(mention, &cards[at..], out);
        }
    }

    fn cards(&self, cards: &[Mention], keeps_links: bool, out: &mut String) {
        for (at, mention) in cards.iter().enumerate() {
            out.push_str(match mention.link {
                _ if at == 0 => "",
                Link::Plus if keeps_links => "+",
                Link::Comma if keeps_links => ", ",
                _ => " ",
            });
            self.card(mention, &cards[at..], out);
        }
    }

    fn card(&self, mention: &Mention, later: &[Mention], out: &mut String) {
        match mention.as_typed() {
            Face::Card(card) if self.has_suit_symbols => out.push_str(&card.with_symbol()),
            Face::Card(card) => out.push_str(card.name()),
            face => out.push_str(&face.to_string()),
        }
        // Without the mark, a bare rank would be read back with the suit of a later card.
        if matches!(mention.face, Face::Rank(_))
            && later.iter().any(|later| later.face.card().is_some())
        {
            out.push('?');
        }
    }
}
