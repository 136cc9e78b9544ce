//! Finds the boundaries between records in a stream of Kartu.

use crate::notation::{record_start, starts_a_record};
use crate::record::Limit;

/// The start of each `game` line that ends in `bytes[from..]`.
fn game_lines(bytes: &[u8], from: usize) -> impl DoubleEndedIterator<Item = usize> {
    memchr::memchr_iter(b'\n', &bytes[from..]).filter_map(move |end| {
        let before = &bytes[(from + end).saturating_sub(Limit::LINE_BYTES + 2)..from + end];
        let line = memchr::memrchr(b'\n', before).map_or(before, |at| &before[at + 1..]);
        starts_a_record(line.strip_suffix(b"\r").unwrap_or(line)).then(|| from + end - line.len())
    })
}

/// The offset of every record except the first.
pub(super) fn record_starts(bytes: &[u8]) -> impl Iterator<Item = usize> {
    let mut lines = game_lines(bytes, 0);
    let first = lines.next().unwrap_or(0);
    lines
        .filter(move |&line| !may_follow_heading(bytes, first, line))
        .map(|line| record_start(bytes, line))
}

/// Whether the `game` line at `line` is at or right under the one at `first`, which may then be
/// only a heading such as "Game night".
fn may_follow_heading(bytes: &[u8], first: usize, line: usize) -> bool {
    line - first < Limit::LINE_BYTES && !bytes[first..line].trim_ascii_end().contains(&b'\n')
}

/// The progress of the search through the buffer, so that no byte is searched twice.
#[derive(Default)]
pub(super) struct KartuCut {
    searched: usize,
    first_game: Option<usize>,
}

impl KartuCut {
    /// The start of the buffer's last record, if another comes before it. The caller cuts there.
    pub fn last_start(&mut self, bytes: &[u8]) -> Option<usize> {
        let from = std::mem::replace(&mut self.searched, bytes.len());
        self.first_game = self.first_game.or_else(|| game_lines(bytes, from).next());
        let first = self.first_game?;
        let last = game_lines(bytes, from)
            .next_back()
            .filter(|&last| !may_follow_heading(bytes, first, last))?;
        let start = record_start(bytes, last);
        *self = KartuCut {
            searched: bytes.len() - start,
            first_game: Some(last - start),
        };
        Some(start)
    }
}

/// While skipping an oversized record: how many bytes to drop, and whether the next record starts
/// there.
pub(super) fn skip_to_record(bytes: &[u8]) -> (usize, bool) {
    match game_lines(bytes, 0).next() {
        Some(line) => (line, true),
        // Enough is kept to tell that an unfinished line is too long to be a `game` line.
        None => (
            memchr::memrchr(b'\n', bytes)
                .map_or(0, |at| at + 1)
                .max(bytes.len().saturating_sub(Limit::LINE_BYTES + 2)),
            false,
        ),
    }
}
