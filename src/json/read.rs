//! Reads one JSON object into a record, with the same flaws that its Kartu form would have.

use serde_json::value::RawValue;

use super::VERSION;
use super::compact::{CompactRounds, ROUNDS};
use super::decoder::Decoder;
use super::wire::{
    Entries, Text, Versioned, Whole, WireEvent, WireRecord, WireRound, cause_of, has_amounts,
};
use crate::game::{GameKind, RuleItem};
use crate::notation::{Roster, check_names, game_named, read_date, read_rule, tidy, tidy_operand};
use crate::record::{
    Entry, Expected, Flaw, FlawKind, Header, Keyword, Language, Layout, Limit, Opener, Origin,
    Record, RoundKind, Source, Span, Statement, Written,
};
use crate::sorting::OrderBy;

/// Reads the object that `text` starts with. Returns the record and the number of bytes consumed.
pub(crate) fn read_record(text: &str, origin: &Origin) -> (Record, usize) {
    read_compact(text, origin).unwrap_or_else(|| read_any(text, origin))
}

/// The fast path. Returns `None` unless the rounds come last, after a short header, and are written
/// exactly as `convert` writes them.
fn read_compact(text: &str, origin: &Origin) -> Option<(Record, usize)> {
    let start = &text.as_bytes()[..text.len().min(Limit::LINE_BYTES)];
    let rounds = memchr::memmem::find(start, ROUNDS.as_bytes())? + ROUNDS.len();
    // Close the header with `]}` and parse it as a record with no rounds. Offsets are unchanged.
    let header = format!("{}]}}", &text[..rounds]);
    let wire = serde_json::from_str::<WireRecord<'_>>(&header)
        .ok()
        .filter(|wire| wire.version.0 == i64::from(VERSION))?;
    let mut decoder = Decoder::new(&header);
    decoder.record(wire).ok()?;
    let mut compact = CompactRounds {
        decoder: &mut decoder,
        length: text.len(),
    };
    let (rest, ()) = compact.read(&text.as_bytes()[rounds..]).ok()?;
    Some(decoder.finish(&text[..text.len() - rest.len()], origin))
}

fn read_any(text: &str, origin: &Origin) -> (Record, usize) {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<WireRecord<'_>>();
    let read = values.next().unwrap_or_else(|| serde_json::from_str(text));
    let mut decoder = Decoder::new(text);
    match read {
        Ok(wire) if wire.version.0 == i64::from(VERSION) => {
            if let Err(flaw) = decoder.record(wire) {
                decoder.builder.flaw(flaw);
            }
            decoder.finish(&text[..values.byte_offset()], origin)
        }
        read => {
            // Check the version first, since a later version's new fields would look like errors.
            let version = serde_json::from_str::<Versioned<'_>>(text)
                .ok()
                .map(|it| it.version.get());
            let flaw = match (
                version.filter(|&version| version.parse() != Ok(f64::from(VERSION))),
                read.err(),
            ) {
                (None, Some(error)) => parser_flaw(text, &error),
                (version, _) => Flaw::new(
                    FlawKind::Version,
                    version
                        .and_then(|it| decoder.span_of(it))
                        .unwrap_or_default(),
                ),
            };
            (
                Record::of_flaw(Source::new(origin.clone(), text, Layout::Json), flaw),
                text.len(),
            )
        }
    }
}

fn parser_flaw(text: &str, error: &serde_json::Error) -> Flaw {
    let line_start: usize = text
        .split_inclusive('\n')
        .take(error.line().saturating_sub(1))
        .map(str::len)
        .sum();
    let end = text.ceil_char_boundary(line_start + error.column());
    Flaw::new(
        FlawKind::Json(cause_of(error)),
        Span::new(text.floor_char_boundary(end.saturating_sub(1)), end),
    )
}

type HeaderLine = (Header, Span);

impl Decoder<'_> {
    fn record(&mut self, wire: WireRecord<'_>) -> Result<(), Flaw> {
        self.last = self.span(&wire.game);
        let game = game_named(&wire.game.value).filter(|game| game.name() == wire.game.value);
        self.game = game.ok_or_else(|| {
            self.with_hint(
                FlawKind::Expected(Expected::GameName),
                &wire.game,
                GameKind::ALL.map(GameKind::name).into_iter(),
            )
        })?;
        self.builder.game = game;
        let header = self.header(&wire)?;
        let mut notes = Vec::new();
        for mut note in wire.notes.unwrap_or_default() {
            let after = note.after.take().map(|after| {
                Keyword::from_english(after.value.as_bytes())
                    .filter(|it| it.is_header())
                    .ok_or_else(|| Flaw::new(FlawKind::UnknownKeyword, self.span(&after)))
            });
            // Only a comment or a one-word `expect` can be parsed above the `game` line.
            let needs_game = note.reason.is_some()
                || note.players.is_some()
                || note.replaced.is_some()
                || note
                    .code
                    .as_ref()
                    .is_some_and(|code| tidy(&code.value).contains(' '));
            notes.push((
                after.transpose()?.or(needs_game.then_some(Keyword::Game)),
                self.note(note)?,
            ));
        }
        let notes_after = |keyword| {
            notes
                .iter()
                .filter(move |note| note.0 == keyword)
                .map(|note| note.1.clone())
        };
        notes_after(None).for_each(|note| self.builder.push(note));
        for (keyword, lines) in header {
            let lines = lines
                .into_iter()
                .map(|(header, span)| Written::new(header.into(), span));
            lines
                .chain(notes_after(Some(keyword)))
                .for_each(|entry| self.builder.push(entry));
        }
        for round in wire.rounds {
            if !self.builder.has_stopped() {
                self.round(round)?;
            }
        }
        Ok(())
    }

    fn note(&mut self, mut note: WireEvent<'_>) -> Result<Written<Entry>, Flaw> {
        match self.event(&mut note)? {
            entry @ Written {
                says: Entry::Statement(Statement::Remark(_) | Statement::Seating(_)),
                ..
            } => Ok(entry),
            entry => Err(Flaw::new(FlawKind::MissingLine(Keyword::Round), entry.span)),
        }
    }

    /// The header's lines, grouped by keyword in the order that `fmt` writes them.
    fn header(&mut self, wire: &WireRecord<'_>) -> Result<Vec<(Keyword, Vec<HeaderLine>)>, Flaw> {
        let names = wire
            .players
            .iter()
            .map(|name| Ok((tidy(self.one_line(name)?), self.span(name))));
        let names = names.collect::<Result<Vec<_>, Flaw>>()?;
        check_names(&names)?;
        let players = names
            .iter()
            .map(|name| name.1)
            .reduce(Span::to)
            .unwrap_or(self.last);
        self.roster = Roster::new(names.into_iter().map(|name| name.0).collect());

        fn each<T>(
            fields: impl IntoIterator<Item = T>,
            read: impl FnMut(T) -> Result<HeaderLine, Flaw>,
        ) -> Result<Vec<HeaderLine>, Flaw> {
            fields.into_iter().map(read).collect()
        }
        let start = wire.start.iter().filter(|start| has_amounts(start));
        let mut header = vec![
            (Keyword::Game, vec![(Header::Game, self.last)]),
            (Keyword::Players, vec![(Header::Players, players)]),
            (
                Keyword::Title,
                each(&wire.title, |it| {
                    Ok((Header::Title(self.filled(it, tidy)?), self.span(it)))
                })?,
            ),
            (
                Keyword::Place,
                each(&wire.place, |it| {
                    Ok((Header::Place(self.filled(it, tidy)?), self.span(it)))
                })?,
            ),
            (Keyword::Date, each(&wire.date, |date| self.date(date))?),
            (
                Keyword::Tag,
                each(wire.tags.iter().flatten(), |tag| {
                    self.tag(&tag.key, &tag.value)
                })?,
            ),
            (
                Keyword::Rules,
                each(&wire.rules, |rules| self.rules(rules))?,
            ),
            (
                Keyword::Start,
                each(start, |it| {
                    self.amounts(it)
                        .map(|(amounts, span)| (Header::Start(amounts), span))
                })?,
            ),
        ];
        header
            .iter_mut()
            .for_each(|(_, lines)| lines.retain(|(line, _)| *line != Header::Rules(Vec::new())));
        Ok(header)
    }

    fn filled(&self, text: &Text<'_>, tidy: fn(&str) -> String) -> Result<String, Flaw> {
        let tidied = Some(tidy(self.one_line(text)?)).filter(|tidied| !tidied.is_empty());
        tidied.ok_or_else(|| Flaw::expected(Expected::Text, self.span(text)))
    }

    fn date(&mut self, text: &Text<'_>) -> Result<HeaderLine, Flaw> {
        let typed = self.filled(text, tidy_operand)?;
        let span = self.span(text);
        let date = read_date(&typed, Language::English).unwrap_or_else(|kind| {
            self.builder.flaw(Flaw::new(kind, span));
            typed
        });
        Ok((Header::Date(date), span))
    }

    fn tag(&self, key: &Text<'_>, value: &Text<'_>) -> Result<HeaderLine, Flaw> {
        let span = self.span(key);
        let key = tidy(self.one_line(key)?);
        let value = tidy(self.one_line(value)?);
        if key.is_empty() || key.contains(' ') {
            return Err(Flaw::expected(Expected::Word, span));
        }
        Ok((Header::Tag { key, value }, span))
    }

    fn rules(&self, rules: &Entries<'_, &RawValue>) -> Result<HeaderLine, Flaw> {
        let mut items = Vec::new();
        for (name, value) in &rules.0 {
            let is_null = value.get() == "null";
            let text: String = serde_json::from_str(value.get())
                .or_else(|_| {
                    serde_json::from_str(value.get()).map(|Whole(number)| number.to_string())
                })
                .unwrap_or_else(|_| if is_null { "none" } else { value.get() }.to_owned());
            let item = if name.value == "preset" {
                read_rule(self.game, &text, None)
            } else {
                read_rule(self.game, &name.value, Some(&text))
            };
            // `null` means `none` for a setting that has that value. For any other it means "not
            // set".
            if is_null && (name.value == "preset" || matches!(item, Err(FlawKind::BadValue(_)))) {
                continue;
            }
            items.push(item.map_err(|kind| match kind {
                FlawKind::UnknownSetting if name.value != "preset" => {
                    self.with_hint(kind, name, self.game.settings().iter().map(|it| it.name()))
                }
                kind => Flaw::new(kind, self.span_of(value.get()).unwrap_or(self.last)),
            })?);
        }
        items.order_by(|item| matches!(item, RuleItem::Setting(..)));
        let span = rules
            .0
            .iter()
            .map(|(name, _)| self.span(name))
            .reduce(Span::to)
            .unwrap_or(self.last);
        Ok((Header::Rules(items), span))
    }

    fn round(&mut self, mut round: WireRound<'_>) -> Result<(), Flaw> {
        self.last = self.span(&round.kind);
        let kinds =
            [RoundKind::Round, RoundKind::Position].map(|kind| Opener { kind, number: None });
        let names = kinds.map(|opener| opener.keyword().english());
        let Some(at) = names.iter().position(|&name| name == round.kind.value) else {
            return Err(self.with_hint(FlawKind::UnknownKeyword, &round.kind, names.into_iter()));
        };
        let number = round
            .number
            .map(|number| self.number(number, self.last))
            .transpose()?;
        self.builder.push(Written::new(
            Entry::Opener(Opener {
                number,
                ..kinds[at]
            }),
            self.last,
        ));
        for wire in &mut round.events {
            if self.builder.has_stopped() {
                break;
            }
            let entry = self.event(wire).unwrap_or_else(|flaw| {
                self.builder.flaw(flaw);
                Written::new(Entry::Statement(Statement::Unreadable), self.last)
            });
            self.builder.push(entry);
        }
        Ok(())
    }
}
