//! The games in a chat. Kartu's reader is handed a copy of the text in which every byte that is not
//! Kartu is a line break, so each place that it finds is a place in the original.

use std::ops::Range;

use super::stamps::{Stamped, without_edit_mark};
use crate::notation::{
    KartuRecords, Sieve, game_in_title, is_game_line, players_line, starts_a_game,
};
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

/// A line without its stamp.
struct ChatLine<'a> {
    text: &'a str,
    /// Where the whole line starts, and where `text` does.
    line_start: usize,
    start: usize,
    starts_a_message: bool,
    is_a_notice: bool,
}

impl<'a> ChatLine<'a> {
    fn new(line_start: usize, line: &'a str) -> ChatLine<'a> {
        let line = line.trim_end_matches(['\n', '\r']);
        let stamped = Stamped::read(line);
        let message = stamped.as_ref().map_or(line, |it| it.message);
        ChatLine {
            text: without_edit_mark(message),
            line_start,
            start: line_start + line.len() - message.len(),
            starts_a_message: stamped.is_some(),
            is_a_notice: stamped.is_some_and(|it| !it.has_sender),
        }
    }

    fn game(&self) -> Option<GameKind> {
        starts_a_game(self.text).filter(|_| !self.is_a_notice)
    }

    fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

fn lines_of(text: &str) -> impl Iterator<Item = ChatLine<'_>> {
    text.split_inclusive('\n').scan(0, |offset, line| {
        Some(ChatLine::new(
            std::mem::replace(offset, *offset + line.len()),
            line,
        ))
    })
}

pub(super) fn each_chat_record(
    text: &str,
    mut origin: Origin,
    assumed: Option<GameKind>,
    each: &mut dyn FnMut(Record),
) {
    let game_starts = lines_of(text).filter(|line| line.game().is_some());
    let mut start = 0;
    // What stands above the first game goes with it.
    for end in game_starts
        .map(|line| line.line_start)
        .skip(1)
        .chain([text.len()])
    {
        let part = &text[start..end];
        let Sifted { kartu, mut chatter } = Sifted::new(part, assumed);
        let mut offset = 0;
        for mut record in KartuRecords::new(&kartu, origin.clone(), assumed) {
            let own = &part[offset..offset + record.source.text.len()];
            record.source = Source::new(origin.clone(), own, Layout::Chat);
            let later =
                chatter.split_off(chatter.partition_point(|it| it.start < offset + own.len()));
            record.flaws.extend(
                chatter_advice(&record.source, &chatter, offset).filter(|_| record.game.is_some()),
            );
            origin.advance(own.as_bytes());
            (offset, chatter) = (offset + own.len(), later);
            each(record);
        }
        start = end;
    }
}

/// The source starts at `offset`.
fn chatter_advice(source: &Source, chatter: &[Range<usize>], offset: usize) -> Option<Flaw> {
    let span = |bytes: &Range<usize>| Span::new(bytes.start - offset, bytes.end - offset);
    let lines = chatter
        .iter()
        .take(CHATTER_NAMED)
        .map(|it| source.line(span(it)));
    let kind = FlawKind::Chatter(chatter.len(), lines.collect());
    Some(Flaw::new(kind, span(chatter.first()?)))
}

struct Sifted {
    /// As long as the chat, with only its Kartu left in.
    kartu: String,
    /// The first line of each message that is passed over.
    chatter: Vec<Range<usize>>,
}

impl Sifted {
    /// `text` has one `game` line at most.
    fn new(text: &str, assumed: Option<GameKind>) -> Sifted {
        let is_worth_a_look =
            |line: &ChatLine<'_>| line.starts_a_message || !line.text.trim().is_empty();
        let lines: Vec<ChatLine<'_>> = lines_of(text).filter(is_worth_a_look).collect();
        let game_line = lines.iter().position(|line| line.game().is_some());
        let (above, game) = lines.split_at(game_line.unwrap_or(0));
        let mut sifted = Sifted {
            kartu: String::with_capacity(text.len()),
            chatter: Vec::new(),
        };
        sifted.sift(above, assumed);
        sifted.sift(game, assumed);
        sifted.blank_up_to(text.len());
        sifted
    }

    fn blank_up_to(&mut self, end: usize) {
        let missing = end - self.kartu.len();
        self.kartu.extend(std::iter::repeat_n('\n', missing));
    }

    /// The lines of one game.
    fn sift(&mut self, lines: &[ChatLine<'_>], assumed: Option<GameKind>) {
        let named = lines.first().and_then(ChatLine::game);
        let players = players_lines(lines);
        let first_players = players.first().map(|&at| &lines[at]);
        let titled = || {
            let above = lines[..*players.first()?].iter().rev();
            above.take(3).find_map(|line| game_in_title(line.text))
        };
        // Without a game the reader says so, whatever is kept.
        let game = named
            .or_else(titled)
            .or(assumed)
            .unwrap_or(GameKind::Banting);
        let mut sieve = Sieve::new(game, first_players.map(|line| line.text));
        let is_picked = |line: &ChatLine<'_>| {
            line.game().is_some() || players.iter().any(|&at| lines[at].start == line.start)
        };
        for message in lines.chunk_by(|_, next| !next.starts_a_message) {
            let said: Vec<&ChatLine<'_>> = message
                .iter()
                .filter(|line| !line.text.trim().is_empty())
                .collect();
            let is_kartu: Vec<bool> = said
                .iter()
                .map(|line| {
                    !line.is_a_notice && (is_picked(line) || sieve.starts_as_kartu(line.text))
                })
                .collect();
            let has_a_title = named.is_none()
                && said
                    .iter()
                    .any(|line| first_players.is_some_and(|it| it.start == line.start));
            // "Ronde berikutnya" above a score is meant as Kartu too.
            let may_lead = |line: &&ChatLine<'_>| {
                !line.is_a_notice && (has_a_title || sieve.has_a_keyword(line.text))
            };
            let first = is_kartu.iter().position(|&is_kartu| is_kartu);
            let first = first.map_or(said.len(), |at| {
                said[..at].iter().position(may_lead).unwrap_or(at)
            });
            self.chatter
                .extend(said[..first].first().map(|line| line.bytes()));
            for line in &said[first..] {
                // "Game over" would start a record.
                if line.game().is_some() || has_a_title || !is_game_line(line.text.as_bytes()) {
                    self.blank_up_to(line.start);
                    self.kartu.push_str(line.text);
                }
            }
        }
    }
}

/// The places of the lines that name a game's players. With commas a line is meant so. If none has
/// any, it is the last above the first round, since "pemain kurang satu" reads as names too.
fn players_lines(lines: &[ChatLine<'_>]) -> Vec<usize> {
    let may_name = |&at: &usize| {
        let line = &lines[at];
        !line.is_a_notice && !line.text.contains('?') && players_line(line.text).is_some()
    };
    let candidates: Vec<usize> = (0..lines.len()).filter(may_name).collect();
    let with_commas = candidates
        .iter()
        .copied()
        .filter(|&at| lines[at].text.contains(','));
    // A few are enough for the reader to object to.
    let with_commas: Vec<usize> = with_commas.take(4).collect();
    if !with_commas.is_empty() {
        return with_commas;
    }
    let mut sieve = Sieve::new(GameKind::Banting, None);
    let first_round = lines
        .iter()
        .position(|line| sieve.starts_as_kartu(line.text) && sieve.is_in_a_round());
    let last_above = candidates
        .iter()
        .rfind(|&&at| first_round.is_none_or(|round| at < round));
    Vec::from_iter(last_above.or(candidates.first()).copied())
}
