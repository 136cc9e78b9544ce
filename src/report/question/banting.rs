//! The points of a Banting hand, the draws that would close it, and what it may take.

use super::{Answer, Question, advice_in, one_line};
use crate::cards::{Card, CardSet, Rank};
use crate::game::{GameRules, State};
use crate::record::{Event, Face, Keyword, Mention};
use crate::referee::{Code, Finding, HandOutlook, Surroundings};
use crate::report::hand::BantingAnswer;
use crate::report::text::parted;
use crate::report::wording::terms;
use crate::report::{Report, say};
use crate::rules::{Item, Reason};
use crate::strategy::Sight;

/// The context of a Banting hand, with cards written as in a record.
pub(crate) struct BantingTable<'a> {
    /// The card turned up, or its rank.
    pub joker: Option<&'a str>,
    /// The discards, oldest first.
    pub row: &'a str,
    /// The player's own melds.
    pub laid: &'a [String],
    /// Cards that other players are known to have.
    pub seen: &'a str,
    /// The rules require a ceki call, and the player's last turn ended without a valid one.
    pub missed_call: bool,
}

impl Question<'_> {
    pub fn of_banting(&self, table: &BantingTable<'_>) -> Result<Answer, String> {
        let l = self.language;
        let mut own_lines = format!("{}: shows {}", self.player, self.cards);
        for meld in table.laid {
            own_lines += &format!("\n{}: laid {}", self.player, one_line(meld));
        }
        let row = self.mentions_in(&format!("row {}", one_line(table.row)))?;
        let seen = self.mentions_in(&format!("row {}", one_line(table.seen)))?;
        let held = self.mentions_in(&own_lines)?;
        self.refuse_hidden(&held)?;
        let joker_line = match table.joker {
            Some(card) => Some(format!("joker {}", one_line(card))),
            None if self.has_no_jokers() => Some(String::new()),
            None => absent_rank(held.iter().chain(&row)).map(|rank| format!("joker {rank}")),
        };
        let joker_line = joker_line.ok_or_else(|| {
            say!(
                l,
                "name the card turned up: give --joker",
                "sebutkan kartu yang dibanting: pakai --joker"
            )
        })?;
        let record = self.position("banting", &format!("{own_lines}\n{joker_line}"))?;
        // An invalid laid meld rejects the question, but a wrongly labelled hand is still scored.
        let in_hand = record.rounds[0].events[0].whole();
        let is_a_false_meld = |it: &Finding| {
            matches!(it.code(), Code::NotAMeld | Code::JokerPatches) && in_hand.contains(it.span)
        };
        let report = self.judged(record, is_a_false_meld)?;
        let round = &report.record.rounds[0];
        let Some(GameRules::Banting(rules)) = &report.judgement.rules else {
            unreachable!("the position is one of Banting");
        };
        let is_out_of_play =
            |event: &&Event| rules.cards_turned_up() > 0 || event.says.keyword() != Keyword::Joker;
        let mut placed = round.named_by(round.events.iter().filter(is_out_of_play));
        let surroundings = Surroundings {
            joker: round.joker().unwrap_or(Face::Hidden),
            row: self.suited("--row", &row, &mut placed)?,
            seen: CardSet::from_iter(self.suited("--seen", &seen, &mut placed)?),
            missed_call: table.missed_call,
        };
        let has_closed = round.has(Keyword::Closes);
        let knows_the_jokers = table.joker.is_some() || self.has_no_jokers();
        let may_advise =
            knows_the_jokers && !has_closed && held.iter().all(|it| it.face.card().is_some());
        let answer = BantingAnswer {
            advice: may_advise
                .then(|| advice_in(sight_of(&report, &surroundings, placed)))
                .flatten(),
            report: &report,
            jokers: match table.joker.and(surroundings.joker.rank()) {
                Some(rank) => Some(CardSet::of_rank(rank)),
                None => self.has_no_jokers().then_some(CardSet::EMPTY),
            },
            prospects: if has_closed {
                None
            } else {
                HandOutlook::of(rules, round, &surroundings)
            },
            near_miss: self.near_miss(&report, &joker_line),
            has_closed,
            missed_call: table.missed_call,
        };
        Ok((answer.lines(l), crate::json::to_string(&answer.json())))
    }

    /// A report on laying three cards that are left over, and would be a run at another table.
    fn near_miss(&self, report: &Report, joker_line: &str) -> Option<Report> {
        let result = report.judgement.rounds.first()?;
        let State::Banting(state) = result.steps.last()?.scene.state() else {
            return None;
        };
        let is_left_over = |it: &&Item| matches!(it.reason, Reason::Loose | Reason::BurntJoker);
        let left_over = result.items.iter().filter(is_left_over);
        let suited = left_over.map(|it| it.cards - it.unsuited).collect();
        let cards = parted(state.melder.near_miss(suited)?.by_rank(), " ");
        let lines = format!("{joker_line}\n{}: laid {cards}", self.player);
        Some(self.report_on(self.position("banting", &lines).ok()?))
    }

    fn mentions_in(&self, lines: &str) -> Result<Vec<Mention>, String> {
        let mut record = self.position("banting", lines)?;
        Ok(record.rounds.swap_remove(0).mentions)
    }

    /// Converts mentions to cards, and adds them to `placed`. Fails if one lacks its suit or is
    /// already there.
    fn suited(
        &self,
        flag: &str,
        written: &[Mention],
        placed: &mut CardSet,
    ) -> Result<Vec<Card>, String> {
        let l = self.language;
        let card_of = |mention: &Mention| match mention.face {
            Face::Card(card) if !placed.contains(card) => {
                *placed |= card;
                Ok(card)
            }
            Face::Card(card) => Err(say!(
                l,
                "{flag}: {} occurs twice",
                "{flag}: {} muncul dua kali",
                terms::card(l, card)
            )),
            face => Err(say!(
                l,
                "{flag}: `{face}` needs its suit",
                "{flag}: `{face}` perlu jenisnya"
            )),
        };
        written.iter().map(card_of).collect()
    }
}

/// `placed` has every card that the question names.
fn sight_of(report: &Report, surroundings: &Surroundings, placed: CardSet) -> Option<Sight> {
    let State::Banting(state) = report.judgement.rounds.first()?.steps.last()?.scene.state() else {
        return None;
    };
    let melder = state.melder;
    let mut unseen = CardSet::PACK - placed;
    if melder.rules.cards_turned_up() > 0 && surroundings.joker.card().is_none() {
        unseen -= (unseen & melder.jokers).first()?;
    }
    let own = Some(state.holding(0)).filter(|it| it.is_known())?;
    Sight::of_a_banting_hand(melder, &own, &surroundings.row, surroundings.seen, unseen)
}

/// A rank that none of these cards has, to serve as the joker's when the question names none.
fn absent_rank<'a>(cards: impl Iterator<Item = &'a Mention> + Clone) -> Option<Rank> {
    let may_be = |face: Face, rank| face == Face::Joker || face.rank() == Some(rank);
    (1..)
        .map_while(Rank::new)
        .find(|&rank| !cards.clone().any(|it| may_be(it.face, rank)))
}
