//! One JSON object to a record, with the same flaws as its text would have.

use serde_json::value::RawValue;

use super::VERSION;
use super::compact::{CompactRounds, ROUNDS};
use super::wire::{Entries, Text, Versioned, Whole, WireEvent, WireRecord, WireRound, cause_of, has_amounts};
use crate::notation::{Roster, check_names, game_named, nearest, read_date, read_rule, tidy, tidy_operand};
use crate::record::{
    Builder, Detail, Event, Expected, Fix, Flaw, FlawKind, Game, Keyword, Limit, Origin, Record, RuleItem, Source, Span,
};
use crate::rules::MAX_NUMBER;

/// Reads the object that `text` starts with, and says how many bytes it took.
pub(crate) fn read_record(text: &str, origin: &Origin) -> (Record, usize) {
    read_compact(text, origin).unwrap_or_else(|| read_any(text, origin))
}

/// None unless the rounds come last, after a short header, and are as `convert` writes them.
fn read_compact(text: &str, origin: &Origin) -> Option<(Record, usize)> {
    let rounds =
        memchr::memmem::find(&text.as_bytes()[..text.len().min(Limit::LINE_BYTES)], ROUNDS.as_bytes())? + ROUNDS.len();
    // The header is read as a record with no rounds, in which every place is as in the whole.
    let header = format!("{}]}}", &text[..rounds]);
    let wire =
        serde_json::from_str::<WireRecord<'_>>(&header).ok().filter(|wire| wire.version.0 == i64::from(VERSION))?;
    let mut reading = Reading::new(&header);
    reading.record(wire).ok()?;
    let (rest, ()) =
        CompactRounds { reading: &mut reading, length: text.len() }.read(&text.as_bytes()[rounds..]).ok()?;
    Some(reading.finish(&text[..text.len() - rest.len()], origin))
}

fn read_any(text: &str, origin: &Origin) -> (Record, usize) {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<WireRecord<'_>>();
    let read = values.next().unwrap_or_else(|| serde_json::from_str(text));
    let mut reading = Reading::new(text);
    match read {
        Ok(wire) if wire.version.0 == i64::from(VERSION) => {
            if let Err(flaw) = reading.record(wire) {
                reading.builder.flaw(flaw);
            }
            reading.finish(&text[..values.byte_offset()], origin)
        }
        read => {
            // A later version may have fields that this one would call unknown.
            let version = serde_json::from_str::<Versioned<'_>>(text).ok().map(|it| it.version.get());
            let flaw = match (version.filter(|&version| version.parse() != Ok(f64::from(VERSION))), read.err()) {
                (None, Some(error)) => parser_flaw(text, &error),
                (version, _) => {
                    Flaw::new(FlawKind::Version, version.and_then(|it| reading.span_of(it)).unwrap_or_default())
                }
            };
            (Record::of_flaw(Source::new(origin.clone(), text, true), flaw), text.len())
        }
    }
}

fn parser_flaw(text: &str, error: &serde_json::Error) -> Flaw {
    let line_start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let end = text.ceil_char_boundary(line_start + error.column());
    Flaw::new(FlawKind::Json(cause_of(error)), Span::new(text.floor_char_boundary(end.saturating_sub(1)), end))
}

pub(super) struct Reading<'a> {
    text: &'a str,
    pub game: Game,
    pub roster: Roster,
    /// The latest keyword, which stands in for the place of what is missing.
    pub last: Span,
    pub builder: Builder,
}

impl Reading<'_> {
    fn new(text: &str) -> Reading<'_> {
        Reading {
            text,
            game: Game::Casino,
            roster: Roster::default(),
            last: Span::default(),
            builder: Builder::default(),
        }
    }

    fn finish(mut self, text: &str, origin: &Origin) -> (Record, usize) {
        self.builder.players = self.roster.names;
        (self.builder.finish(Source::new(origin.clone(), text, true)), text.len())
    }

    fn span_of(&self, part: &str) -> Option<Span> {
        let start = part.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        (start + part.len() <= self.text.len()).then(|| Span::new(start, start + part.len()))
    }

    /// The string with its quotes.
    pub fn span(&self, text: &Text<'_>) -> Span {
        self.span_of(text.written).unwrap_or(self.last)
    }

    /// Text that has to fit on one line of Kartu.
    pub fn one_line<'t>(&self, text: &'t Text<'_>) -> Result<&'t str, Flaw> {
        if text.value.contains(['\n', '\r']) {
            return Err(Flaw::new(FlawKind::LineBreak, self.span(text)));
        }
        if text.value.contains('\0') {
            return Err(Flaw::new(FlawKind::BadBytes, self.span(text)));
        }
        if text.value.len() > Limit::LINE_BYTES {
            return Err(Flaw::new(FlawKind::Limit(Limit::Line), self.span(text)));
        }
        Ok(&text.value)
    }

    pub fn number(&self, Whole(number): Whole, span: Span) -> Result<i32, Flaw> {
        let number = i32::try_from(number).ok().filter(|_| (-MAX_NUMBER..=MAX_NUMBER).contains(&number));
        number.ok_or_else(|| Flaw::new(FlawKind::Limit(Limit::Number), span))
    }

    pub fn with_hint<'c>(&self, kind: FlawKind, text: &Text<'_>, candidates: impl Iterator<Item = &'c str>) -> Flaw {
        let span = self.span(text);
        let fix =
            nearest(&text.value, candidates).map(|word| Fix { span, replacement: word.to_owned(), is_certain: false });
        Flaw { fix, ..Flaw::new(kind, span) }
    }

    fn record(&mut self, mut wire: WireRecord<'_>) -> Result<(), Flaw> {
        self.last = self.span(&wire.game);
        let game = game_named(&wire.game.value).filter(|game| game.name() == wire.game.value);
        self.game = game.ok_or_else(|| {
            self.with_hint(FlawKind::Expected(Expected::GameName), &wire.game, Game::ALL.map(Game::name).into_iter())
        })?;
        self.builder.game = game;
        let header = self.header(&mut wire)?;
        let mut notes = Vec::new();
        for mut note in wire.notes.unwrap_or_default() {
            let after = note.after.take().map(|after| {
                Keyword::from_english(after.value.as_bytes())
                    .filter(|it| it.is_header())
                    .ok_or_else(|| Flaw::new(FlawKind::UnknownKeyword, self.span(&after)))
            });
            // Above the `game` line no player is known yet, and only an `expect` of one word can stand there.
            let needs_game =
                note.reason.is_some() || note.code.as_ref().is_some_and(|code| tidy(&code.value).contains(' '));
            notes.push((after.transpose()?.or(needs_game.then_some(Keyword::Game)), self.note(note)?));
        }
        let notes_after = |keyword| notes.iter().filter(move |note| note.0 == keyword).map(|note| note.1.clone());
        notes_after(None).for_each(|note| self.builder.push(note));
        for (keyword, events) in header {
            events.into_iter().chain(notes_after(Some(keyword))).for_each(|event| self.builder.push(event));
        }
        wire.rounds
            .into_iter()
            .try_for_each(|round| if self.builder.has_stopped() { Ok(()) } else { self.round(round) })
    }

    fn note(&mut self, mut note: WireEvent<'_>) -> Result<Event, Flaw> {
        let event = self.event(&mut note)?;
        if event.keyword.is_remark() {
            Ok(event)
        } else {
            Err(Flaw::new(FlawKind::MissingLine(Keyword::Round), event.span))
        }
    }

    /// The header's lines, by keyword in the order of the clean form.
    fn header(&mut self, wire: &mut WireRecord<'_>) -> Result<Vec<(Keyword, Vec<Event>)>, Flaw> {
        let names = wire.players.iter().map(|name| Ok((tidy(self.one_line(name)?), self.span(name))));
        let names = names.collect::<Result<Vec<_>, Flaw>>()?;
        check_names(&names)?;
        let players = names.iter().map(|name| name.1).reduce(Span::to).unwrap_or(self.last);
        self.roster = Roster::new(names.into_iter().map(|name| name.0).collect());

        let mut header = vec![
            (Keyword::Game, vec![Event::new(Keyword::Game, self.last)]),
            (Keyword::Players, vec![Event::new(Keyword::Players, players)]),
        ];
        for (keyword, text) in
            [(Keyword::Title, &wire.title), (Keyword::Place, &wire.place), (Keyword::Date, &wire.date)]
        {
            header.push((keyword, text.iter().map(|text| self.text_line(keyword, text)).collect::<Result<_, _>>()?));
        }
        let tags = wire.tags.iter().flatten().map(|tag| {
            let (key, value) = (tidy(self.one_line(&tag.key)?), tidy(self.one_line(&tag.value)?));
            if key.is_empty() || key.contains(' ') {
                return Err(Flaw::expected(Expected::Word, self.span(&tag.key)));
            }
            Ok(Event::with_detail(Keyword::Tag, self.span(&tag.key), Detail::Tag { key, value }))
        });
        header.push((Keyword::Tag, tags.collect::<Result<_, _>>()?));
        let rules = wire.rules.iter().map(|rules| self.rules(rules)).collect::<Result<Vec<_>, _>>()?;
        header.push((Keyword::Rules, rules.into_iter().filter(|line| !line.rule_items().is_empty()).collect()));
        let start = wire.start.take().filter(has_amounts);
        let start = start
            .iter()
            .map(|start| self.amounts(start).map(|(detail, span)| Event::with_detail(Keyword::Start, span, detail)));
        header.push((Keyword::Start, start.collect::<Result<_, _>>()?));
        Ok(header)
    }

    fn text_line(&mut self, keyword: Keyword, text: &Text<'_>) -> Result<Event, Flaw> {
        let span = self.span(text);
        let mut text = if keyword == Keyword::Date { tidy_operand } else { tidy }(self.one_line(text)?);
        if text.is_empty() {
            return Err(Flaw::expected(Expected::Text, span));
        }
        if keyword == Keyword::Date {
            match read_date(&text) {
                Ok(date) => text = date,
                Err(kind) => self.builder.flaw(Flaw::new(kind, span)),
            }
        }
        Ok(Event::with_detail(keyword, span, Detail::Text(text)))
    }

    fn rules(&self, rules: &Entries<'_, &RawValue>) -> Result<Event, Flaw> {
        let mut items = Vec::new();
        for (name, value) in &rules.0 {
            let is_null = value.get() == "null";
            let text: String = serde_json::from_str(value.get())
                .or_else(|_| serde_json::from_str(value.get()).map(|Whole(number)| number.to_string()))
                .unwrap_or_else(|_| if is_null { "none" } else { value.get() }.to_owned());
            let item = if name.value == "preset" {
                read_rule(self.game, &text, None)
            } else {
                read_rule(self.game, &name.value, Some(&text))
            };
            // `null` is the value `none` for a setting that has it, and leaves any other unsaid.
            if is_null && (name.value == "preset" || matches!(item, Err(FlawKind::BadValue(_)))) {
                continue;
            }
            items.push(item.map_err(|kind| match kind {
                FlawKind::UnknownSetting if name.value != "preset" => {
                    self.with_hint(kind, name, self.game.settings().iter().map(|it| it.name))
                }
                kind => Flaw::new(kind, self.span_of(value.get()).unwrap_or(self.last)),
            })?);
        }
        items.sort_by_key(|item| matches!(item, RuleItem::Setting(..)));
        let span = rules.0.iter().map(|(name, _)| self.span(name)).reduce(Span::to).unwrap_or(self.last);
        Ok(Event::with_detail(Keyword::Rules, span, Detail::Rules(items)))
    }

    fn round(&mut self, mut round: WireRound<'_>) -> Result<(), Flaw> {
        self.last = self.span(&round.kind);
        let kinds = [Keyword::Round, Keyword::Position];
        let keyword = kinds.into_iter().find(|kind| kind.english() == round.kind.value);
        let keyword = keyword.ok_or_else(|| {
            self.with_hint(FlawKind::UnknownKeyword, &round.kind, kinds.map(Keyword::english).into_iter())
        })?;
        let number = round.number.map(|number| self.number(number, self.last)).transpose()?;
        self.builder.push(Event { number, ..Event::new(keyword, self.last) });
        let mut events = round.events.iter_mut();
        while let Some(wire) = events.next().filter(|_| !self.builder.has_stopped()) {
            let event = self.event(wire).unwrap_or_else(|flaw| {
                self.builder.flaw(flaw);
                Event::new(Keyword::Unreadable, self.last)
            });
            self.builder.push(event);
        }
        Ok(())
    }
}
