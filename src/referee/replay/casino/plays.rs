//! Replays one Casino play: resolves its cards and its value, judges it and carries it out.

use crate::game::Move;
use std::sync::Arc;

use super::hands::dealt_later;
use super::{DealStage, Replay};
use crate::cards::CardSet;
use crate::casino::{Fault, Landing, Play, PlayKind, Ruling, Values};
use crate::record::{Keyword, WrittenPlay};
use crate::referee::replay::outcome::{Meaning, OrStop, RepairHints, ValuePick};
use crate::referee::replay::pass::Pass;
use crate::referee::replay::shorthand::Pool;
use crate::referee::{FaultyMove, Open, Problem, Steps, Whereabouts};
use crate::rules::{AnyPosition, Phase, Seat, TurnFault};

impl Replay<'_> {
    /// Checks that it is the player's turn, and fills in the hands at a deal's first play.
    #[inline(always)]
    pub(super) fn start_play(&mut self, seat: Seat) -> OrStop {
        if self.stage == DealStage::Playing && self.position.to_move == Some(seat) {
            return Ok(());
        }
        self.end_set_up()?;
        if self.stage == DealStage::NoTable {
            return Err(self.pass.lacks(Keyword::Table));
        }
        self.position
            .check_turn(seat, Phase::Start)
            .map_err(|fault| match fault {
                TurnFault::OutOfTurn(turn) => self.pass.not_to_move(seat, Some(turn)),
                TurnFault::RoundOver | TurnFault::WrongPhase => self.pass.not_to_move(seat, None),
            })?;
        match self.stage {
            DealStage::Playing => {}
            _ if self.rules.draws && self.position.stock > 0 => self.fill_hands_beside_draws(),
            _ => self.fill_hands(seat),
        }
        Ok(())
    }

    pub(super) fn play(&mut self, seat: Seat, written: WrittenPlay) -> OrStop {
        self.start_play(seat)?;
        let play = self.read_play(seat, written)?;
        let ruling = self.rule(seat, play);
        match ruling.verdict {
            Ok(doubt) => {
                doubt
                    .into_iter()
                    .for_each(|doubt| self.pass.doubt(seat, Open::Casino(doubt)));
                self.note_shorthand(play, ruling);
            }
            Err(fault) => self.report(fault, seat, written, play)?,
        }
        if self.pass.steps == Steps::All {
            let value = match ruling.effect.landing {
                Landing::Bound { value, .. } => Some(value),
                Landing::Taken | Landing::Trailed => None,
            };
            let made = match play.kind {
                PlayKind::Clear if !self.state().may_clear(play.card) => {
                    Move::Take(play.card, ruling.effect.targets)
                }
                _ => Move::of_play(Play { value, ..play }),
            };
            self.pass
                .choose(seat, made, self.position.under(self.rules));
        }
        let stock = self.position.stock;
        self.position.play(self.rules, seat, ruling);
        self.stage = DealStage::Playing;
        self.awaits_hand[seat] = false;
        self.has_drawn = None;
        if self.position.stock < stock && self.rules.draws {
            self.note_draw(seat);
        } else if self.position.stock < stock {
            self.end_deal();
            self.start_deal();
        }
        Ok(())
    }

    #[inline]
    fn read_play(&mut self, seat: Seat, written: WrittenPlay) -> OrStop<Play> {
        // Shorthand cannot stand for a hidden card that a later line deals or plays.
        let state = self.position.under(self.rules);
        let playable =
            |pass: &Pass<'_>| state.hand(seat).known | (state.could_hold(seat) - dealt_later(pass));
        let card = self
            .pass
            .named_card(written.card(), Whereabouts::Hand, playable)?;
        self.pass.use_cards(&mut self.position, seat, card.into())?;
        let (kind, aim) = match written {
            WrittenPlay::Takes(aim) => (PlayKind::Take, aim),
            WrittenPlay::Pairs(aim) => (PlayKind::Pair, aim),
            WrittenPlay::Builds(aim) => (PlayKind::Build, aim),
            WrittenPlay::Trails(_) => return Ok(Play::alone(PlayKind::Trail, card)),
            WrittenPlay::Clears(_) => return Ok(Play::alone(PlayKind::Clear, card)),
        };
        let value = aim
            .value
            .map(|value| u8::try_from(value).unwrap_or(u8::MAX));
        let play = Play {
            kind,
            card,
            targets: CardSet::EMPTY,
            value,
        };
        if let Some(targets) = self.pass.plain_cards(aim.targets()) {
            return Ok(Play { targets, ..play });
        }
        let state = self.position.under(self.rules);
        let is_legal = |targets| state.judge(seat, Play { targets, ..play }).verdict.is_ok();
        let pool = Pool {
            cards: state.loose,
            piles: &state.piles,
            whereabouts: Whereabouts::Table,
            is_legal: Some(&is_legal),
            may_stay_open: false,
        };
        Ok(Play {
            targets: self.pass.resolve(aim.targets(), &pool)?.known,
            ..play
        })
    }

    /// Judges a play. If its pile could have several values (an ace on a 2 builds 3 or 16), this
    /// takes the one in `picks`, or else the lowest, and records the choice so that `Replayer` can
    /// try the others.
    #[inline]
    fn rule(&mut self, seat: Seat, play: Play) -> Ruling {
        let state = self.position.under(self.rules);
        let mut ruling = state.judge(seat, play);
        let Landing::Bound {
            value: ruled,
            paired,
        } = ruling.effect.landing
        else {
            return ruling;
        };
        let values = match ruling.verdict {
            Ok(_) if play.value.is_none() => state.legal_values(seat, play),
            // The mistake is in either the stated value or the cards; later plays tell which.
            Err(Fault::BuildMismatch | Fault::PairMismatch | Fault::NoTaker(_)) => state
                .fitting_values(Play {
                    value: None,
                    ..play
                })
                .or(Values::of(ruled)),
            _ => return ruling,
        };
        let options = values.iter().count();
        if options < 2 {
            return ruling;
        }
        let event = self.pass.at;
        let open_values = &mut self.pass.so_far.open_values;
        let pick = self
            .picks
            .iter()
            .find(|it| it.event == event)
            .map_or(0, |it| it.pick);
        open_values.picks.push(ValuePick {
            event,
            deal: open_values.deal_ends.len(),
            pick,
            options,
        });
        let value = values.iter().nth(pick).unwrap_or(ruled);
        if ruling.verdict.is_ok() {
            return state.judge(
                seat,
                Play {
                    value: Some(value),
                    ..play
                },
            );
        }
        ruling.effect.landing = Landing::Bound { value, paired };
        ruling
    }

    /// Reports a faulty play. The replay stops only if the play cannot be carried out at all.
    #[cold]
    fn report(&mut self, fault: Fault, seat: Seat, written: WrittenPlay, play: Play) -> OrStop {
        let span = match fault {
            Fault::NotOnTable(cards) | Fault::FaceInSum(cards) => self.pass.span_of(cards),
            Fault::PileSplit(pile)
            | Fault::PileInSum(pile)
            | Fault::PairedRaised(pile)
            | Fault::TableRaises(pile) => self.pass.span_of(pile.cards),
            Fault::TakerSpent(_) | Fault::NotFiveOfSpades => {
                self.pass.round.mentions[written.card().place()].span
            }
            _ => self.pass.span(),
        };
        let faulty_move = FaultyMove::Casino(Arc::new(self.state().into()), seat, play);
        let finding = self
            .pass
            .finding(Problem::Casino(fault), span)
            .at_move(faulty_move);
        match fault {
            Fault::NotOnTable(wrong) => {
                return Err(self.pass.stop(
                    finding,
                    RepairHints {
                        wrong,
                        instead: self.position.table() - play.targets,
                        to_move: None,
                    },
                ));
            }
            // The replay moves the whole pile, which is not what the line says, so it is now a
            // guess.
            Fault::PileSplit(_) => self.pass.guess(),
            _ => {}
        }
        self.pass.so_far.findings.push(finding);
        Ok(())
    }

    #[inline]
    fn note_shorthand(&mut self, play: Play, ruling: Ruling) {
        let meaning = match (play.kind, ruling.effect.landing) {
            (PlayKind::Build, Landing::Bound { value, .. }) if play.value.is_none() => {
                Meaning::Value(self.pass.at, value)
            }
            (PlayKind::Clear, _) if !self.state().may_clear(play.card) => {
                Meaning::TakesAll(self.pass.at, ruling.effect.targets)
            }
            _ => return,
        };
        self.pass.so_far.meanings.push(meaning);
    }
}
