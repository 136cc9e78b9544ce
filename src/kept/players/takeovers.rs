//! Finds where the text says that one player takes over from another: `Citra diganti Eko`.

use std::sync::LazyLock;

use crate::game::Takeover;
use crate::kept::page::Line;
use crate::kept::tokens::{Kind, Token, span_of};
use crate::notation::keywords;
use crate::record::{Keyword, Span};
use crate::rules::Seat;

static ACTIVE: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let spellings = keywords().filter(|it| it.1 == Keyword::Replaces);
    spellings.map(|it| it.0).collect()
});
/// The words after which the newcomer is named, and not the player who leaves.
const PASSIVE: [&str; 4] = ["diganti", "digantikan", "digantiin", "replaced"];
const BY: [&str; 5] = ["oleh", "sama", "dengan", "by", "is"];

fn is_passive(token: &Token) -> bool {
    PASSIVE.contains(&&*token.text)
}

fn is_active(token: &Token) -> bool {
    ACTIVE.contains(&&*token.text)
}

pub(super) fn is_about_the_seats(tokens: &[Token]) -> bool {
    let is_word = |it: &&Token| matches!(it.kind, Kind::Unknown | Kind::Word(_));
    let mut words = tokens.iter().filter(is_word);
    words.any(|it| is_passive(it) || is_active(it) || matches!(&*it.text, "duduk" | "seated"))
}

/// The takeover that these tokens start with, and how many of them it takes. A `sender` may leave out
/// their own name, as in `ganti Budi`.
fn takeover_at(tokens: &[Token], sender: Option<Seat>) -> Option<(Takeover, usize)> {
    let named = tokens.first()?.seat();
    let first = named.or(sender)?;
    let words = tokens.iter().enumerate().skip(usize::from(named.is_some()));
    let mut rest = words.filter(|(_, it)| !it.is_mark(b":") && !BY.contains(&&*it.text));
    let ((_, verb), (last, name)) = (rest.next()?, rest.next()?);
    let second = name.seat().filter(|&it| it != first)?;
    // Before a number, the second name belongs to that number.
    if tokens.get(last + 1).is_some_and(|it| it.number().is_some()) {
        return None;
    }
    match () {
        _ if is_passive(verb) => Some((
            Takeover {
                by: second,
                from: first,
            },
            last + 1,
        )),
        _ if is_active(verb) => Some((
            Takeover {
                by: first,
                from: second,
            },
            last + 1,
        )),
        _ => None,
    }
}

/// Returns each takeover with its place, and turns its tokens into punctuation, so that its names are not
/// given the numbers of their line. In notes, a line that is just `Eko: replaces Citra` is left to Kartu.
pub(in crate::kept) fn take_out_takeovers(
    lines: &mut [Line],
    senders: &[Option<Seat>],
) -> Vec<(Takeover, Span)> {
    let mut takeovers = Vec::new();
    for (line, &sender) in lines.iter_mut().zip(senders) {
        let is_of_notes = line.cells.len() < 2 && line.message.is_none();
        let tokens = &mut line.tokens;
        for at in 0..tokens.len() {
            if let Some((takeover, length)) = takeover_at(&tokens[at..], sender.filter(|_| at == 0))
                && (length < tokens.len() || !is_of_notes || tokens.iter().any(is_passive))
            {
                let said = &mut tokens[at..at + length];
                takeovers.push((takeover, span_of(said)));
                said.iter_mut().for_each(|it| it.kind = Kind::Mark(b'!'));
            }
        }
    }
    takeovers
}
