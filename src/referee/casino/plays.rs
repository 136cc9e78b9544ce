//! One play: its cards resolved, its value settled, its ruling carried out.

use super::Replay;
use super::hands::dealt_later;
use crate::cards::CardSet;
use crate::casino::{Fault, Outcome, Play, PlayKind, Ruling, Values};
use crate::record::{Face, Keyword, Span};
use crate::referee::pass::{Blocked, Choice, Reading};
use crate::referee::shorthand::Pool;
use crate::referee::{Moment, Open, Problem, Whereabouts};
use crate::rules::Seat;

impl Replay<'_, '_> {
    pub(super) fn play(&mut self) -> Result<(), Blocked> {
        let seat = self.pass.event().seat();
        self.end_set_up()?;
        if !self.has_table {
            return Err(self.pass.lacks(Keyword::Table));
        }
        if self.state.is_over() {
            return Err(self.pass.refuse(Problem::RoundOver));
        }
        self.pass.check_turn(self.state.holder_from(self.to_move.unwrap_or(seat)), false)?;
        self.fill_hands();
        let play = self.read_play(seat)?;
        let ruling = self.rule(seat, play);
        match ruling.verdict {
            Ok(None) => {}
            Ok(Some(doubt)) => self.pass.doubt(Open::Casino(doubt)),
            Err(fault) => self.report(fault, play)?,
        }
        if ruling.verdict.is_ok() {
            self.note_shorthand(play, ruling);
        }
        self.state.apply(seat, ruling.effect);
        if ruling.verdict.is_err() {
            self.state.release_unanswered(seat);
        }
        (self.is_fresh[seat], self.is_between_deals) = (false, false);
        if self.state.stock > 0 && self.state.hands_are_empty() {
            let _ = self.pass.outcome.deal_ends.try_push(self.pass.event().span);
            self.deal();
        }
        self.to_move = self.state.holder_from(seat + 1);
        Ok(())
    }

    fn read_play(&mut self, seat: Seat) -> Result<Play, Blocked> {
        let (event, mentions) = (self.pass.event(), self.pass.mentions());
        let card = match mentions[0].face {
            Face::Card(card) => card,
            _ => self.pass.card(&Pool::of(self.playable(seat), Whereabouts::Hand))?.ok_or(Blocked)?,
        };
        self.pass.use_cards(card.into(), &mut self.state.hands[seat], &mut self.state.unseen)?;
        let kind = match event.keyword {
            Keyword::Takes => PlayKind::Take,
            Keyword::Pairs => PlayKind::Pair,
            Keyword::Builds => PlayKind::Build,
            Keyword::Clears => PlayKind::Clear,
            _ => PlayKind::Trail,
        };
        let play =
            Play { value: event.number.map(|value| u8::try_from(value).unwrap_or(u8::MAX)), ..Play::alone(kind, card) };
        let state = &self.state;
        let is_legal = |targets| state.judge(seat, Play { targets, ..play }).verdict.is_ok();
        let pool =
            Pool { cards: state.loose, piles: &state.piles, whereabouts: Whereabouts::Table, is_legal: &is_legal };
        Ok(Play { targets: self.pass.resolve(1..mentions.len(), &pool)?.known, ..play })
    }

    /// The known hand, and if any of it is hidden, the cards that no line deals or plays.
    fn playable(&self, seat: Seat) -> CardSet {
        let hand = self.state.hands[seat];
        hand.known | if hand.hidden > 0 { self.state.unseen - dealt_later(self.pass) } else { CardSet::EMPTY }
    }

    /// Where a pile could have several values, the round is replayed with each until one fits.
    fn rule(&mut self, seat: Seat, play: Play) -> Ruling {
        let state = &self.state;
        let mut ruling = state.judge(seat, play);
        let Outcome::Bound { value: ruled, paired } = ruling.effect.outcome else {
            return ruling;
        };
        let unstated = Play { value: None, ..play };
        let values = match ruling.verdict {
            Ok(_) if play.value.is_none() => state.legal_values(seat, play),
            // Either the stated value or the cards are the slip; later plays tell which.
            Err(Fault::BuildMismatch | Fault::PairMismatch | Fault::NoTaker(_)) => {
                state.fitting_values(unstated).or(Values::of(ruled))
            }
            _ => return ruling,
        };
        let options = values.iter().count();
        if options < 2 {
            return ruling;
        }
        let event = self.pass.at;
        let pick = self.pass.picks.iter().find(|choice| choice.event == event).map_or(0, |choice| choice.pick);
        self.pass.outcome.choices.push(Choice { event, deal: self.pass.outcome.deal_ends.len(), pick, options });
        let value = values.iter().nth(pick).unwrap_or(ruled);
        if ruling.verdict.is_ok() {
            return state.judge(seat, Play { value: Some(value), ..play });
        }
        ruling.effect.outcome = Outcome::Bound { value, paired };
        ruling
    }

    fn report(&mut self, fault: Fault, play: Play) -> Result<(), Blocked> {
        let (whole, card) = (self.pass.event().span, self.pass.mentions()[0].span);
        let span: Span = match fault {
            Fault::NotOnTable(cards) => self.pass.span_of(cards),
            Fault::PileSplit(pile) | Fault::PileInSum(pile) | Fault::PairedRaised(pile) => {
                self.pass.span_of(pile.cards)
            }
            Fault::TakerSpent(_) | Fault::NotFiveOfSpades => card,
            _ => whole,
        };
        let blocked = match fault {
            Fault::NotOnTable(cards) => {
                Err(self.pass.block(Problem::Casino(fault), span, cards, self.state.table() - play.targets))
            }
            _ => {
                self.pass.report(Problem::Casino(fault), span);
                Ok(())
            }
        };
        // The whole pile is moved, which is not what the line says.
        self.pass.outcome.is_guessed |= matches!(fault, Fault::PileSplit(_));
        if let Some(finding) = self.pass.outcome.findings.last_mut() {
            finding.moment = Some(Box::new(Moment::Casino(Box::new(self.state.clone()), play)));
        }
        blocked
    }

    fn note_shorthand(&mut self, play: Play, ruling: Ruling) {
        let at = self.pass.at;
        match (play.kind, ruling.effect.outcome) {
            (PlayKind::Build, Outcome::Bound { value, .. }) if play.value.is_none() => {
                self.pass.outcome.readings.push(Reading::Value(at, value))
            }
            (PlayKind::Clear, _) if !self.state.clears(play.card) => {
                self.pass.outcome.readings.push(Reading::TakesAll(at, ruling.effect.targets))
            }
            _ => {}
        }
    }
}
