//! Judging one clause and carrying it out, with any finding that it earns.

use super::Replay;
use crate::banting::{Check, Clause, Fault};
use crate::cards::CardSet;
use crate::game::Move;
use crate::record::{Fact, Statement};
use crate::referee::Steps;
use crate::referee::replay::outcome::{OrStop, RepairHints};
use crate::referee::{Open, Problem};
use crate::rules::{AnyPosition, Phase, Seat};

impl Replay<'_> {
    /// Checks that the player has these cards. Laid cards pass here, because the rules engine
    /// decides whether they may be used.
    #[inline(always)]
    pub(super) fn use_cards(&mut self, seat: Seat, cards: CardSet) -> OrStop {
        if self.position.hand(seat).known.covers(cards) {
            return Ok(());
        }
        let from_the_hand = cards - self.position.laid_cards(seat);
        self.pass.use_cards(&mut self.position, seat, from_the_hand)
    }

    #[inline(always)]
    pub(super) fn carry_out(&mut self, seat: Seat, clause: Clause) -> OrStop {
        let verdict = self.state().judge(seat, clause);
        if verdict != Ok(None) {
            self.note(seat, verdict, clause)?;
        }
        self.apply(seat, clause);
        Ok(())
    }

    /// Carries out a clause that has been judged.
    #[inline(always)]
    pub(super) fn apply(&mut self, seat: Seat, clause: Clause) {
        if matches!(clause, Clause::Take(_) | Clause::Meld(_)) && self.is_last_move() {
            self.check_dead_end(seat, clause);
        }
        if self.pass.steps == Steps::All
            && let Some(made) = Move::of_clause(clause, CardSet::EMPTY)
        {
            // The line has already named the drawn card, but the player chose to draw without seeing it.
            let mut before = self.position;
            if let Clause::Draw(Some(card)) = clause {
                before.unseen |= card;
            }
            self.pass.choose(seat, made, before.under(self.melder));
        }
        self.position.apply(self.melder, seat, clause);
    }

    /// Whether the record, or its part above a `...`, has no move after this one.
    pub(super) fn is_last_move(&self) -> bool {
        let mut above_a_gap = self
            .pass
            .ahead()
            .take_while(|it| it.says != Statement::Fact(Fact::Gap));
        !above_a_gap.any(|event| event.says.is_move() || event.says == Statement::Unreadable)
    }

    /// If the record stops in mid-turn, the turn must still have a legal ending.
    #[cold]
    pub(super) fn check_dead_end(&mut self, seat: Seat, clause: Clause) {
        let turn_start = self.pass.round.events[..=self.pass.at].iter().rfind(|event| {
            matches!(event.says, Statement::Clause(_, written) if written.phase() == Phase::Start)
        });
        let start = turn_start.map_or(0, |event| event.span.start);
        if self
            .pass
            .so_far
            .errors()
            .all(|error| error.span.start < start)
            && !self.position.holding(seat).is_spoiled
            && let Some(fault) = self
                .melder
                .effort
                .not_counting(|| self.state().dead_end_after(seat, clause))
        {
            let finding = self.pass.finding(Problem::DeadEnd(fault), self.pass.span());
            self.pass
                .so_far
                .findings
                .push(self.with_move(finding, seat, clause));
        }
    }

    /// Records a doubt or a fault, and stops the replay if the clause cannot be carried out as
    /// written.
    #[cold]
    pub(super) fn note(&mut self, seat: Seat, verdict: Check, clause: Clause) -> OrStop {
        let fault = match verdict {
            Ok(doubt) => {
                doubt
                    .into_iter()
                    .for_each(|doubt| self.pass.doubt(seat, Open::Banting(doubt)));
                return Ok(());
            }
            Err(fault) => fault,
        };
        let span = if let Fault::NotInRow(card) = fault {
            self.pass.span_of(card.into())
        } else {
            self.pass.span()
        };
        let finding = self.with_move(
            self.pass.finding(Problem::Banting(fault), span),
            seat,
            clause,
        );
        let holding = self.position.holding(seat);
        let (wrong, instead) = match (fault, clause) {
            (Fault::NotInRow(card), _) => {
                (card.into(), self.position.row.iter().copied().collect())
            }
            (Fault::MeldBroken(_), Clause::Discard(card) | Clause::Close(card))
            | (Fault::CannotClose | Fault::CloseNeedsRun, Clause::Close(card)) => {
                (card.into(), holding.hand.known - card)
            }
            (Fault::MeldBroken(_) | Fault::EmptyHand, Clause::Meld(cards)) => {
                (cards, holding.cards() - cards)
            }
            _ => {
                if matches!(fault, Fault::NotAMeld(_) | Fault::JokerPatches(_)) {
                    self.position.players[seat].is_spoiled = true;
                    self.pass.guess();
                }
                self.pass.so_far.findings.push(finding);
                return Ok(());
            }
        };
        Err(self.pass.stop(
            finding,
            RepairHints {
                wrong,
                instead,
                to_move: None,
            },
        ))
    }
}
