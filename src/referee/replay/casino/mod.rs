//! A round of Casino, line by line.

mod counts;
mod draws;
mod gap;
mod hands;
mod plays;
mod position;
mod replay_state;

pub(in crate::referee) use counts::judge_counts;

use super::outcome::{Ending, OrStop, RoundEnd, RoundOutcome, Scores, Shown, ValuePick};
use super::pass::Pass;
use crate::cards::CardSet;
use crate::casino::settings::Finish;
use crate::casino::{HAND_SIZE, Position, Rules, Standing, TABLE_SIZE};
use crate::record::{CardList, CasinoFact, Fact, Keyword, Statement};
use crate::referee::{Mark, Possible, Problem, Steps, Whereabouts};
use crate::rules::{AnyPosition, MAX_SEATS, Seat};
use replay_state::{DealStage, Replay};

pub(crate) fn replay(
    pass: Pass<'_>,
    rules: &Rules,
    standing: Standing,
    picks: &[ValuePick],
) -> RoundOutcome {
    let mut position = Position::new(pass.seats, standing);
    position.to_move = pass.leader();
    let stage = if pass.round.is_position() {
        position.stock = 0;
        DealStage::SetUp { has_table: false }
    } else {
        position.deal();
        DealStage::NoTable
    };
    let mut replay = Replay {
        pass,
        picks,
        rules,
        position,
        stage,
        awaits_hand: [true; MAX_SEATS],
        has_drawn: None,
        may_be_counted: false,
    };
    let result = replay.run();
    if replay.may_be_counted && replay.pass.round.has(Keyword::Counts) {
        replay.pass.so_far.before_the_count = Some(Box::new(replay.position));
    }
    replay.pass.finish(result, replay.position.under(rules))
}

impl Replay<'_> {
    fn run(&mut self) -> OrStop {
        let round = self.pass.round;
        self.pass
            .step(round.opener.span, self.position.under(self.rules));
        let mut scored = CardSet::EMPTY;
        for (at, event) in round.events.iter().enumerate() {
            self.pass.at = at;
            match event.says {
                _ if let Some(winner) = self.position.won_at_once
                    && self.goes_on_playing(&event.says) =>
                {
                    self.pass.report(Problem::PlayAfterWin(winner), event.span);
                    self.may_be_counted = true;
                    if self.pass.ahead().any(|it| it.says.is_move()) || event.says.is_move() {
                        self.pass.guess();
                        self.pass.so_far.ending = Ending::Abandoned;
                        return Ok(());
                    }
                    break;
                }
                Statement::Play(seat, play) => self.play(seat, play)?,
                Statement::Unnoted(seat) => {
                    self.start_play(seat)?;
                    return Err(self.pass.give_up(CardSet::EMPTY, Some(seat)));
                }
                Statement::Fact(Fact::Holds(seat, cards)) => self.holds(seat, cards)?,
                Statement::Fact(Fact::Stock(count)) => self.stock(count)?,
                Statement::Fact(Fact::Gap) => {
                    self.pass.so_far.ending = Ending::Gap;
                    self.may_be_counted = true;
                    self.end_set_up()?;
                    self.check_lines_after_gap();
                    self.bound_claims();
                    return Ok(());
                }
                Statement::CasinoFact(CasinoFact::Counts(..)) => {
                    self.may_be_counted = true;
                    continue;
                }
                Statement::CasinoFact(fact) => self.fact(fact)?,
                Statement::Fact(Fact::Dealer(_))
                | Statement::Claim(_)
                | Statement::Seating(_)
                | Statement::Remark(_) => {
                    continue;
                }
                Statement::Unreadable => {
                    return Err(self.pass.give_up(CardSet::EMPTY, self.position.to_move));
                }
                Statement::Clause(..) | Statement::BantingFact(_) => {
                    return Err(self.pass.refuse(Problem::Misplaced(event.says.keyword())));
                }
            }
            // Most takes earn no item, and a copy of the state for each would slow `find` down.
            if self.pass.steps == Steps::Scoring {
                let before = std::mem::replace(&mut scored, self.state().scoring_cards());
                if scored == before {
                    continue;
                }
            }
            self.pass.step(event.span, self.position.under(self.rules));
        }
        self.end_set_up()?;
        if self.position.is_over() {
            self.pass.so_far.ending = Ending::Played;
            self.score();
        } else {
            self.bound_claims();
        }
        Ok(())
    }

    /// Whether a line is a move, or shows a new deal.
    fn goes_on_playing(&self, statement: &Statement) -> bool {
        match *statement {
            Statement::CasinoFact(CasinoFact::Deal | CasinoFact::LastDeal) => true,
            Statement::Fact(Fact::Holds(seat, cards)) => {
                self.position.hands[seat].is_empty() && !cards.is_empty()
            }
            _ => statement.is_move(),
        }
    }

    #[inline(never)]
    fn score(&mut self) {
        let state = self.position.under(self.rules);
        let mut scores = Scores {
            items: state.score(),
            shown: [Shown::Exactly; MAX_SEATS],
            ..Scores::default()
        };
        if state.rules.ties_carry || state.rules.finish != Finish::Highest {
            scores.end = Some(RoundEnd::Played(Box::new(state.into())));
        }
        if self.pass.steps != Steps::None {
            scores.unawarded = state.unawarded();
        }
        if !state.standing.are_stakes_known(state.rules) {
            for seat in 0..state.seats {
                let points = state.points_scored(seat);
                if points.start() != points.end() {
                    scores.items.retain(|item| item.seat != seat);
                    scores.shown[seat] = Shown::Nothing;
                    scores.possible[seat] = Possible::Within(points);
                }
            }
        }
        self.pass.establish(scores);
    }

    #[inline(never)]
    fn fact(&mut self, fact: CasinoFact) -> OrStop {
        match fact {
            CasinoFact::Table(cards) => self.table(cards),
            CasinoFact::Deal => self.deal_mark(false),
            CasinoFact::LastDeal => self.deal_mark(true),
            CasinoFact::Owns(seat, cards, value) => self.owns(seat, cards, value),
            CasinoFact::Won(seat, cards) => self.won(seat, cards),
            CasinoFact::Draws(seat, card) => self.draws(seat, card),
            CasinoFact::Swept(seat, count) => self.swept(seat, count),
            // The counts are judged together, once the round has been replayed.
            CasinoFact::Counts(..) => Ok(()),
        }
    }

    #[inline(never)]
    fn holds(&mut self, seat: Seat, cards: CardList) -> OrStop {
        // An empty `holds` just after a deal ends describes the old hand, and not the newly dealt
        // one.
        if self.stage == DealStage::Dealt && cards.is_empty() && self.position.to_move.is_some() {
            return Ok(());
        }
        let is_dealt = std::mem::take(&mut self.awaits_hand[seat]);
        if is_dealt && matches!(self.stage, DealStage::SetUp { .. }) {
            self.position.hands[seat] = self.pass.new_cards(cards, &mut self.position.unseen)?;
            return Ok(());
        }
        let stated = self
            .pass
            .cards(cards, self.position.could_hold(seat), Whereabouts::Hand)?;
        self.pass
            .check_hand(&mut self.position, seat, stated, is_dealt)
    }

    fn table(&mut self, cards: CardList) -> OrStop {
        let next = match self.stage {
            DealStage::SetUp { has_table: false } => DealStage::SetUp { has_table: true },
            DealStage::NoTable => DealStage::Dealt,
            DealStage::SetUp { has_table: true }
            | DealStage::Resumed
            | DealStage::Dealt
            | DealStage::Playing => {
                return self.check_table(cards);
            }
        };
        self.position.loose = self.pass.new_cards(cards, &mut self.position.unseen)?.known;
        self.stage = next;
        match self.position.loose.len() {
            dealt if next == DealStage::Dealt && dealt != TABLE_SIZE => {
                Err(self.pass.refuse(Problem::DealSize {
                    dealt,
                    needed: TABLE_SIZE,
                }))
            }
            _ => Ok(()),
        }
    }

    fn check_table(&mut self, cards: CardList) -> OrStop {
        let table = self.position.table();
        let stated = self.pass.cards(cards, table, Whereabouts::Table)?.known;
        let is_cleared_away = stated.is_empty()
            && self.position.is_played_out()
            && self.position.last_taker.is_some();
        if stated != table && !is_cleared_away {
            self.pass.table_mismatch(stated, table.by_rank().collect());
        }
        Ok(())
    }

    fn deal_mark(&mut self, says_last: bool) -> OrStop {
        self.end_set_up()?;
        let deals_left = match self.rules.draws {
            true => 0,
            false => self.position.stock / (HAND_SIZE * self.position.seats),
        };
        let mark = match self.stage {
            DealStage::NoTable | DealStage::Dealt if says_last && deals_left > 0 => {
                Mark::NotLast(deals_left)
            }
            DealStage::NoTable | DealStage::Dealt => return Ok(()),
            _ if self.position.is_played_out() => Mark::StockOut,
            _ => Mark::InsideDeal,
        };
        self.pass.report(Problem::DealMark(mark), self.pass.span());
        Ok(())
    }
}
