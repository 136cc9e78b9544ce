//! The table of a Casino round after a play that nobody saw (`Budi: ?`).
//!
//! The referee shows no table there until only one play fits. The scribe still has to tap the next
//! ones, so this goes on as if the unseen play had left the table alone, and lets later plays name
//! a card that it may have added. It only draws and offers: the referee judges every line.

use crate::cards::{CardSet, Hand};
use crate::casino::{OwnedState, Play, PlayKind};
use crate::game::State;
use crate::play::Live;
use crate::record::{Keyword, Round, Statement, WrittenPlay};
use crate::rules::AnyPosition;

pub(super) struct Sketch {
    pub state: OwnedState,
    /// How many cards of unseen plays may lie on the table, with no line that names them yet.
    pub unnamed: usize,
}

impl Sketch {
    /// Returns `None` unless a Casino round with an unseen play has plays left.
    pub fn of(game: &Live) -> Option<Sketch> {
        use Keyword::{Counts, End, Gap, Score, Total};
        let report = game.report();
        let round = report.record.rounds.last()?;
        let first = round
            .events
            .iter()
            .position(|it| matches!(it.says, Statement::Unnoted(_)))?;
        if [Counts, End, Gap, Score, Total]
            .into_iter()
            .any(|it| round.has(it))
        {
            return None;
        }
        let mut steps = report.judgement.rounds.last()?.steps.iter();
        let before = steps.rfind(|it| it.span.start < round.events[first].span.start)?;
        let State::Casino(before) = before.scene.state() else {
            return None;
        };
        let rules = before.rules;
        let mut position = *before.position;
        for hand in &mut position.hands {
            position.unseen |= hand.known;
            *hand = Hand::face_down(hand.len());
        }
        let mut unnamed = 0;
        for event in &round.events[first..] {
            match event.says {
                Statement::Unnoted(seat) => {
                    position.pass_unseen_play(rules, seat);
                    unnamed += 1;
                }
                Statement::Play(seat, written) => {
                    let play = as_play(round, written)?;
                    let new = play.targets - position.table();
                    unnamed -= new.len().min(unnamed);
                    position.unseen -= new;
                    position.loose |= new;
                    // A card that has been seen before is a kept error, and is played all the same.
                    position.unseen |= play.card;
                    position.reveal(seat, play.card.into()).ok()?;
                    position.play(rules, seat, position.under(rules).judge(seat, play));
                }
                _ => {}
            }
        }
        (!position.is_over()).then(|| Sketch {
            state: position.under(rules).into(),
            unnamed,
        })
    }
}

/// Returns `None` if its card is written without a suit.
fn as_play(round: &Round, written: WrittenPlay) -> Option<Play> {
    let (kind, aim) = match written {
        WrittenPlay::Takes(aim) => (PlayKind::Take, Some(aim)),
        WrittenPlay::Pairs(aim) => (PlayKind::Pair, Some(aim)),
        WrittenPlay::Builds(aim) => (PlayKind::Build, Some(aim)),
        WrittenPlay::Trails(_) => (PlayKind::Trail, None),
        WrittenPlay::Clears(_) => (PlayKind::Clear, None),
    };
    let targets = aim
        .iter()
        .flat_map(|it| &round.mentions[it.targets().places()]);
    Some(Play {
        kind,
        card: round.face(written.card()).card()?,
        targets: targets.filter_map(|it| it.face.card()).collect::<CardSet>(),
        value: aim.and_then(|it| it.value?.try_into().ok()),
    })
}
