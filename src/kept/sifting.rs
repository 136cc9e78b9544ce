//! Parting a chat's Kartu from its stamps and its chatter.

use std::ops::Range;

use super::evenings::names_players;
use super::stamps::{Stamped, without_edit_mark};
use crate::notation::{
    Sieve, game_in_title, is_game_line, is_of_a_round, players_line, starts_a_game,
};
use crate::record::GameKind;

/// A game that is named within so many lines above the players is taken to be theirs.
const LINES_OF_A_TITLE: usize = 3;

/// A line without its stamp.
pub(super) struct ChatLine<'a> {
    pub text: &'a str,
    /// Where the whole line starts, and where `text` does.
    pub line_start: usize,
    start: usize,
    pub starts_a_message: bool,
    is_a_notice: bool,
}

impl<'a> ChatLine<'a> {
    pub fn new(line_start: usize, line: &'a str) -> ChatLine<'a> {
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

    pub fn game(&self) -> Option<GameKind> {
        starts_a_game(self.text).filter(|_| !self.is_a_notice)
    }

    fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub(super) fn lines_of(text: &str) -> impl Iterator<Item = ChatLine<'_>> {
    text.split_inclusive('\n').scan(0, |offset, line| {
        Some(ChatLine::new(
            std::mem::replace(offset, *offset + line.len()),
            line,
        ))
    })
}

pub(super) struct Sifted {
    /// As long as the chat, with only its Kartu left in.
    pub kartu: String,
    /// The first line of each message that is passed over.
    pub chatter: Vec<Range<usize>>,
    /// For an evening with no `game` line: the assumed one, or else one that its chatter names.
    pub game: Option<GameKind>,
}

impl Sifted {
    /// `text` has one `game` line at most.
    pub fn new(text: &str, assumed: Option<GameKind>) -> Sifted {
        let is_worth_a_look =
            |line: &ChatLine<'_>| line.starts_a_message || !line.text.trim().is_empty();
        let lines: Vec<ChatLine<'_>> = lines_of(text).filter(is_worth_a_look).collect();
        let game_line = lines.iter().position(|line| line.game().is_some());
        let (above, game) = lines.split_at(game_line.unwrap_or(0));
        let mut sifted = Sifted {
            kartu: String::with_capacity(text.len()),
            chatter: Vec::new(),
            game: assumed,
        };
        sifted.sift(above);
        sifted.sift(game);
        sifted.blank_up_to(text.len());
        sifted
    }

    fn blank_up_to(&mut self, end: usize) {
        let missing = end - self.kartu.len();
        self.kartu.extend(std::iter::repeat_n('\n', missing));
    }

    /// The lines of one game.
    fn sift(&mut self, lines: &[ChatLine<'_>]) {
        let (named, players) = (lines.first().and_then(ChatLine::game), players_lines(lines));
        let mut above = lines[..players.first().copied().unwrap_or(0)]
            .iter()
            .rev()
            .take(LINES_OF_A_TITLE);
        let titled = above
            .find_map(|line| game_in_title(line.text))
            .filter(|_| named.is_none());
        self.game = self.game.or(titled);
        // Without a game the reader says so, whatever is kept.
        let game = named.or(titled).or(self.game).unwrap_or(GameKind::Banting);
        let mut sieve = Sieve::new(game, players.first().map(|&at| lines[at].text));
        let is_players =
            |line: &ChatLine<'_>| players.iter().any(|&at| lines[at].start == line.start);
        for message in lines.chunk_by(|_, next| !next.starts_a_message) {
            let said: Vec<&ChatLine<'_>> = message
                .iter()
                .filter(|line| !line.text.trim().is_empty())
                .collect();
            // The sieve follows the rounds, so it is shown every line.
            let is_kartu = |line: &&ChatLine<'_>| {
                !line.is_a_notice
                    && (line.game().is_some()
                        || is_players(line)
                        || sieve.starts_as_kartu(line.text))
            };
            let is_kartu: Vec<bool> = said.iter().map(is_kartu).collect();
            let has_a_title = named.is_none() && said.iter().any(|line| is_players(line));
            // "Ronde berikutnya" above a score is meant as Kartu too.
            let may_lead = |line: &&ChatLine<'_>| {
                !line.is_a_notice && (has_a_title || sieve.has_a_keyword(line.text))
            };
            let first = match is_kartu.iter().position(|&is_kartu| is_kartu) {
                Some(at) => said[..at].iter().position(may_lead).unwrap_or(at),
                None => said.len(),
            };
            self.chatter
                .extend(said[..first].first().map(|line| line.bytes()));
            said[first..]
                .iter()
                .for_each(|line| self.keep(line, has_a_title));
        }
    }

    fn keep(&mut self, line: &ChatLine<'_>, may_be_a_title: bool) {
        // "Game over" would start a record.
        if is_game_line(line.text.as_bytes()) && line.game().is_none() && !may_be_a_title {
            return self.chatter.push(line.bytes());
        }
        self.blank_up_to(line.start);
        self.kartu.push_str(line.text);
    }
}

/// The places of the lines that name a game's players. If none has commas, it is the last above
/// the first round.
fn players_lines(lines: &[ChatLine<'_>]) -> Vec<usize> {
    let places = || (0..lines.len()).filter(|&at| !lines[at].is_a_notice);
    // A second is enough for the reader to object to.
    let with_commas: Vec<usize> = places()
        .filter(|&at| names_players(lines[at].text))
        .take(2)
        .collect();
    if !with_commas.is_empty() {
        return with_commas;
    }
    let may_name =
        |&at: &usize| !lines[at].text.contains('?') && players_line(lines[at].text).is_some();
    let Some(first) = places().find(may_name) else {
        return Vec::new();
    };
    let above_a_round = (first..lines.len()).take_while(|&at| !is_of_a_round(lines[at].text));
    Vec::from_iter(above_a_round.filter(may_name).last())
}
