//! The games in a chat. Kartu's reader is handed a copy of the text in which every byte that is not
//! Kartu is a line break, so each place that it finds is a place in the original.

use std::ops::Range;

use super::evenings::later_evenings;
use super::sifting::{ChatLine, Sifted, lines_of};
use super::stamps::Stamped;
use crate::notation::{KartuRecords, is_game_line, may_be_a_correction};
use crate::record::{Flaw, FlawKind, GameKind, Layout, Limit, Origin, Record, Source, Span};

/// A pasted chat may have a few lines typed above it.
const LINES_TO_TELL_BY: usize = 40;
/// So many messages of chatter are named by their line.
const CHATTER_NAMED: usize = 8;

/// Whether a file that starts so is a chat.
pub(crate) fn is_chat(start: &[u8]) -> bool {
    let (lines, mut games) = (start.split(|&byte| byte == b'\n'), 0);
    let mut of_one_game = lines.take(LINES_TO_TELL_BY).take_while(|line| {
        games += usize::from(is_game_line(line));
        games < 2 && line.len() <= Limit::RECORD_BYTES
    });
    of_one_game.any(|line| {
        let line = &line[..line.len().min(Limit::LINE_BYTES)];
        Stamped::read(&String::from_utf8_lossy(line)).is_some_and(|it| it.has_sender)
    })
}

/// Whether a line of a chat starts a game.
pub(crate) fn is_game_message(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    ChatLine::new(0, &line).game().is_some()
}

pub(super) fn each_chat_record(
    text: &str,
    mut origin: Origin,
    mut assumed: Option<GameKind>,
    each: &mut dyn FnMut(Record),
) {
    let games = lines_of(text).filter(|line| line.game().is_some());
    // What stands above the first game goes with it.
    let ends = games
        .map(|line| line.line_start)
        .skip(1)
        .chain([text.len()]);
    for part in parts(text, ends).into_iter().flat_map(evenings_of) {
        let mut sifted = Sifted::new(part, assumed);
        let mut offset = 0;
        for mut record in
            KartuRecords::new(&sifted.kartu, origin.clone(), sifted.game).of_an_evening()
        {
            let own = &part[offset..offset + record.source.text.len()];
            record.source = Source::new(origin.clone(), own, Layout::Chat);
            let count = sifted
                .chatter
                .partition_point(|it| it.start < offset + own.len());
            let span = |bytes: Range<usize>| Span::new(bytes.start - offset, bytes.end - offset);
            let chatter: Vec<Span> = sifted.chatter.drain(..count).map(span).collect();
            if record.game.is_some() {
                record.flaws.extend(remarks_on(&record, &chatter));
            }
            origin.advance(own.as_bytes());
            (offset, assumed) = (offset + own.len(), record.game.or(assumed));
            each(record);
        }
    }
}

fn parts(text: &str, ends: impl Iterator<Item = usize>) -> Vec<&str> {
    let mut start = 0;
    ends.map(|end| &text[std::mem::replace(&mut start, end)..end])
        .collect()
}

/// Past the limit the text has been cut short, and the reader has to meet that limit.
fn evenings_of(text: &str) -> Vec<&str> {
    let lines = lines_of(text).take_while(|_| text.len() <= Limit::RECORD_BYTES);
    let starts = later_evenings(lines.map(|it| (it.line_start, it.text, it.starts_a_message)));
    parts(text, starts.into_iter().chain([text.len()]))
}

/// One advice for all the chatter, and a warning for any that may take a round back.
fn remarks_on(record: &Record, chatter: &[Span]) -> Vec<Flaw> {
    let source = &record.source;
    let lines = chatter
        .iter()
        .take(CHATTER_NAMED)
        .map(|&it| source.line(it));
    let kind = FlawKind::Chatter(chatter.len(), lines.collect());
    let advice = chatter.first().map(|&first| Flaw::new(kind, first));
    let play_starts = record
        .rounds
        .first()
        .map_or(u32::MAX, |it| it.opener.span.start);
    let corrections = chatter
        .iter()
        .filter(|&&it| it.start > play_starts && may_be_a_correction(source.slice(it)));
    let warnings = corrections
        .take(CHATTER_NAMED)
        .map(|&it| Flaw::new(FlawKind::Correction, it));
    advice.into_iter().chain(warnings).collect()
}
