//! What the written turns of a round with a `...` prove about its showdown. Little is certain,
//! since the missing turns may have passed any card that is not laid through the row.

use super::{Replay, is_turn};
use crate::banting::settings::FromTheTop;
use crate::banting::{Clause, Close, Fault, Position, Rules, Side};
use crate::cards::CardSet;
use crate::record::{BantingFact, Event, Fact, Keyword, Statement, WrittenClause};
use crate::referee::Problem;
use crate::rules::{Phase, Seat};

/// The facts known from a round's written turns. A showdown by itself has no such turns.
pub(super) struct WrittenTurns {
    /// The round as the moves above the `...` leave it.
    above: Position,
    hand_size: usize,
    /// What each player has done, including in the turns below the `...`.
    pub players: Vec<Deeds>,
    pub close: Option<Close>,
    /// A player who closes below the `...`, but whose side or face-down card is not known.
    pub vague_closer: Option<Seat>,
}

pub(super) struct Deeds {
    laid: Vec<CardSet>,
    pub jokers_thrown: usize,
    pub has_taken: bool,
}

impl WrittenTurns {
    pub fn new(above: Position, rules: &Rules) -> WrittenTurns {
        let players = above
            .players
            .iter()
            .enumerate()
            .map(|(seat, player)| Deeds {
                laid: above.melds(seat).to_vec(),
                jokers_thrown: player.jokers_thrown,
                has_taken: player.has_taken,
            });
        WrittenTurns {
            players: players.collect(),
            close: above.close,
            vague_closer: None,
            hand_size: rules.hand_size(),
            above,
        }
    }

    pub fn fed_ceki(&self) -> Option<Seat> {
        self.above.fed_ceki
    }

    pub fn laid_by(&self, seat: Seat) -> CardSet {
        self.players[seat].laid.iter().copied().collect()
    }

    fn laid(&self) -> CardSet {
        (0..self.players.len()).map(|it| self.laid_by(it)).collect()
    }

    /// The cards that were in the row or in another hand.
    pub fn seen_elsewhere(&self, seat: Seat) -> CardSet {
        let own_close = self.above.close.filter(|close| close.seat == seat);
        let face_down: CardSet = own_close
            .and_then(|close| close.face_down)
            .into_iter()
            .collect();
        CardSet::PACK - self.above.unseen - self.above.holding(seat).cards() - face_down
    }

    /// The cards that the player cannot have later.
    pub fn out_of_reach(&self, seat: Seat) -> CardSet {
        if self.above.is_over() {
            self.seen_elsewhere(seat)
        } else {
            self.laid() - self.laid_by(seat)
        }
    }

    /// Every turn picks up at least as many cards as it gives away, so a player's cards never get
    /// fewer.
    pub fn fewest_cards(&self, seat: Seat) -> usize {
        let holding = self.above.holding(seat);
        let still_to_discard = self.above.is_in_turn() && self.above.to_move == Some(seat);
        let count = holding.cards().len() + holding.hand.hidden;
        self.hand_size.max(count - usize::from(still_to_discard))
    }
}

impl Replay<'_> {
    /// Checks the turns below a `...`. They cannot be replayed, but they still must not draw a card
    /// that has been seen, or move a laid one.
    pub(super) fn read_turns_after_gap(&mut self, from: usize, told: &mut WrittenTurns) {
        let events = &self.pass.round.events;
        let mut seen = CardSet::PACK - told.above.unseen;
        for (at, event) in events.iter().enumerate().skip(from) {
            let elsewhere = match event.says {
                Statement::Clause(..) if !is_turn(events, at) => continue,
                Statement::Clause(_, WrittenClause::Draws(_)) => seen,
                Statement::Clause(seat, WrittenClause::Melds(_)) => told.out_of_reach(seat),
                Statement::Clause(..)
                | Statement::Fact(Fact::Holds(..))
                | Statement::BantingFact(BantingFact::Row(_)) => told.laid(),
                _ => continue,
            };
            self.pass.at = at;
            let named = self.pass.named_in(event.says.cards());
            self.pass.check_reach(named, elsewhere);
            seen |= named;
            if let Statement::Clause(seat, clause) = event.says
                && !named.meets(elsewhere)
            {
                self.note_deed(seat, clause, named, told);
            }
        }
    }

    /// Notes a clause below the `...` that bears on the score.
    fn note_deed(
        &self,
        seat: Seat,
        clause: WrittenClause,
        named: CardSet,
        told: &mut WrittenTurns,
    ) {
        let melder = self.melder;
        let deeds = &mut told.players[seat];
        match clause {
            WrittenClause::Melds(_) if melder.read(named).is_some() => {
                deeds.laid.retain(|&meld| !named.covers(meld));
                deeds.laid.push(named);
            }
            WrittenClause::Takes(_) => deeds.has_taken = true,
            WrittenClause::Discards(_) if named.meets(melder.jokers) => deeds.jokers_thrown += 1,
            WrittenClause::Closes(_, side) if told.close.is_none() => {
                let start = self.start_of_turn(seat);
                let taken = start.filter(|it| it.says.keyword() == Keyword::Takes);
                let shown_side = start.map(|_| {
                    if taken.is_some() {
                        Side::Bottom
                    } else {
                        Side::Top
                    }
                });
                // A take that nobody wrote down would change what a close after a draw is worth.
                let may_have_taken =
                    melder.rules.from_the_top == FromTheTop::WithNoTake && !deeds.has_taken;
                told.close = side
                    .or(shown_side.filter(|&it| it == Side::Bottom || !may_have_taken))
                    .zip(named.single())
                    .map(|(side, face_down)| Close {
                        seat,
                        side,
                        face_down: Some(face_down),
                        taken: self.pass.round.named_by(taken).single(),
                    });
                told.vague_closer = told.close.is_none().then_some(seat);
            }
            _ => {}
        }
    }

    /// The draw or take that opens the turn of the present clause, if it is written.
    fn start_of_turn(&self, seat: Seat) -> Option<&Event> {
        let is_in_the_way =
            |event: &&Event| !event.says.is_remark() && event.says.keyword() != Keyword::Melds;
        let start = self.pass.round.events[..self.pass.at]
            .iter()
            .rfind(is_in_the_way);
        start.filter(|it| {
            matches!(it.says, Statement::Clause(player, clause) if player == seat && clause.phase() == Phase::Start)
        })
    }

    /// Carries the melds that the player laid in written turns into the showdown. The showdown may
    /// omit such a meld or name all of it, but naming only a part is an error.
    pub(super) fn keep_laid_melds(&mut self, seat: Seat, told: &WrittenTurns) {
        for &meld in &told.players[seat].laid {
            let mut holding = self.position.holding(seat);
            if holding.laid.iter().any(|laid| laid.covers(meld)) {
                continue;
            }
            let unnamed = meld - holding.hand.known;
            let is_whole = self.position.unseen.covers(unnamed)
                && (unnamed == meld || holding.hand.reveal(unnamed));
            if is_whole {
                self.position.unseen -= meld;
                self.position.set_holding(seat, &holding);
                self.position.apply(self.melder, seat, Clause::Meld(meld));
            } else if self.pass.so_far.errors().next().is_none() {
                self.go_to_line_with(seat, meld);
                let broken = Problem::Banting(Fault::MeldBroken(meld));
                let finding = self.pass.finding(broken, self.pass.span_of(meld));
                let finding = self.with_move(finding, seat, Clause::Meld(meld));
                self.pass.so_far.findings.push(finding);
                self.pass.guess();
            }
        }
    }

    /// Moves the cursor to the player's last line that names one of these cards.
    fn go_to_line_with(&mut self, seat: Seat, cards: CardSet) {
        let names_one = self.pass.round.events.iter().rposition(|event| {
            event.says.player() == Some(seat) && self.pass.round.named_by([event]).meets(cards)
        });
        self.pass.at = names_one.unwrap_or(self.pass.at);
    }
}
