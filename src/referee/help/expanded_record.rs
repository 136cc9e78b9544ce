//! Expands a record's shorthand into the cards that the replay has found it to mean.

use std::borrow::Cow;

use crate::banting::Melder;
use crate::cards::{Card, CardSet, Rank};
use crate::game::{GameRules, LaidMeld};
use crate::record::{
    Aim, CardList, Event, Face, Fact, Link, Mention, OneCard, Record, Round, Statement,
    WrittenClause, WrittenPlay,
};
use crate::referee::judge::judge_under;
use crate::referee::replay::outcome::Meaning;
use crate::referee::{Finding, Judgement, Steps};
use crate::rules::Budget;
use crate::sorting::OrderBy;

/// Returns the record with its shorthand expanded. Whatever the replay has not settled stays as
/// typed, so that expanding a record changes none of its diagnostics.
pub(crate) fn resolved<'a>(record: &'a Record, judgement: &Judgement) -> Cow<'a, Record> {
    let doubts = first_doubts(judgement);
    // Only a guess makes later shorthand uncertain. A faulty move that could be carried out leaves
    // the cards where the record says.
    let after_guesses = |round: usize| {
        if judgement.rounds[round].is_guessed {
            doubts[round]
        } else {
            None
        }
    };
    let settled = written_up_to(record, judgement, after_guesses);
    let is_untouched = matches!(settled, Cow::Borrowed(_)) || doubts.iter().all(Option::is_none);
    if is_untouched
        || judge_under(
            &settled,
            judgement.rules.clone(),
            Steps::None,
            &mut Budget::unlimited(),
        )
        .says_the_same_as(judgement)
    {
        return settled;
    }
    written_up_to(record, judgement, |round| doubts[round].map(|_| 0))
}

/// For each round with an error, the offset of the first line that is wrong or is guessed to be.
fn first_doubts(judgement: &Judgement) -> Vec<Option<u32>> {
    let mut doubts: Vec<Option<u32>> = vec![None; judgement.rounds.len()];
    let start = |finding: &Finding| {
        finding
            .fix
            .iter()
            .map(|fix| fix.span.start)
            .fold(finding.statement.start.min(finding.span.start), u32::min)
    };
    for finding in judgement
        .findings
        .iter()
        .filter(|finding| finding.is_error() || finding.rests_on.is_some())
    {
        if let Some(doubt) = finding.round.map(|round| &mut doubts[round]) {
            *doubt = Some(doubt.unwrap_or(u32::MAX).min(start(finding)));
        }
    }
    doubts
}

/// Writes out each round's events as far as the offset that `limit` gives for it, if it gives one.
fn written_up_to<'a>(
    record: &'a Record,
    judgement: &Judgement,
    limit: impl Fn(usize) -> Option<u32>,
) -> Cow<'a, Record> {
    let mut out = Cow::Borrowed(record);
    for (index, (round, result)) in record.rounds.iter().zip(&judgement.rounds).enumerate() {
        if !result.meanings.is_empty() || round.mentions.iter().any(|mention| mention.borrows_suit)
        {
            let limit = limit(index).unwrap_or(u32::MAX);
            let round = written_out(round, &result.meanings, limit, judgement.rules.as_ref());
            out.to_mut().rounds[index] = round;
        }
        if round.undecided.is_some() {
            out.to_mut().rounds[index].hide_guesses(&record.source, &record.players);
        }
    }
    out
}

/// Expands the events of one round that end by the offset `limit`. `meanings` must be in event
/// order.
fn written_out(
    round: &Round,
    mut meanings: &[Meaning],
    limit: u32,
    rules: Option<&GameRules>,
) -> Round {
    let mut out = Round {
        opener: round.opener.clone(),
        lineup: round.lineup.clone(),
        events: Vec::new(),
        mentions: Vec::new(),
        is_guessed: round.is_guessed,
        undecided: round.undecided.clone(),
    };
    // Before the first move and after `...`, cards come from the pack. There a suit borrowed from a
    // neighbouring card is certain, and can be written out.
    let mut is_from_the_pack = true;
    for (index, event) in round.events.iter().enumerate() {
        is_from_the_pack = matches!(event.says, Statement::Fact(Fact::Gap))
            || (is_from_the_pack && !event.says.is_part_of_play());
        let places = event.says.cards().places();
        let is_own = |meaning: &&Meaning| match **meaning {
            Meaning::Mention(mention, _) => places.contains(&mention),
            Meaning::Value(at, _)
            | Meaning::TakesAll(at, _)
            | Meaning::Melds(at, _)
            | Meaning::AfterDraw(at) => at == index,
        };
        let own;
        (own, meanings) = meanings.split_at(meanings.iter().take_while(is_own).count());
        let own = if event.span.end <= limit { own } else { &[] };
        let mut cards = Vec::new();
        for at in places {
            match own
                .iter()
                .find(|meaning| matches!(meaning, Meaning::Mention(mention, _) if *mention == at))
            {
                Some(Meaning::Mention(_, meant)) => {
                    cards.extend(as_they_came(&out, *meant, round.mentions[at]))
                }
                _ if is_from_the_pack => cards.push(Mention {
                    borrows_suit: false,
                    ..round.mentions[at]
                }),
                _ => cards.push(round.mentions[at]),
            }
        }
        let mut event = event.clone();
        let mut clauses = vec![cards];
        let hidden = Mention::new(Face::Hidden, event.span);
        for meaning in own {
            match (meaning, &mut event.says) {
                (Meaning::Value(_, value), Statement::Play(_, WrittenPlay::Builds(aim))) => {
                    aim.value = Some(i32::from(*value))
                }
                (Meaning::TakesAll(_, taken), Statement::Play(_, play)) => {
                    *play = WrittenPlay::Takes(Aim::new(play.card(), taken.len(), None));
                    clauses[0].extend(as_they_came(&out, *taken, hidden));
                }
                (Meaning::AfterDraw(_), &mut Statement::Clause(seat, _)) => {
                    push(
                        &mut out,
                        &event.saying(Statement::Clause(
                            seat,
                            WrittenClause::Draws(OneCard::at(0)),
                        )),
                        &[hidden],
                    );
                    event.is_joined = true;
                }
                (Meaning::Melds(_, melds), _) => {
                    clauses = as_melds(round, rules, &clauses[0], melds)
                }
                _ => {}
            }
        }
        for cards in clauses {
            push(&mut out, &event, &cards);
            event.is_joined = true;
        }
    }
    out
}

/// Appends a copy of `event` that names `cards` instead of its own.
fn push(round: &mut Round, event: &Event, cards: &[Mention]) {
    let first = round.mentions.len();
    round.mentions.extend_from_slice(cards);
    round.events.push(
        event.saying(
            event
                .says
                .clone()
                .with_cards(CardList::new(first..round.mentions.len())),
        ),
    );
}

/// Mentions of `cards` in the place of `written`, in the order in which they reached the table.
fn as_they_came(so_far: &Round, cards: CardSet, written: Mention) -> Vec<Mention> {
    let arrival = |&card: &Card| {
        let is_hand = |event: &&Event| matches!(event.says, Statement::Fact(Fact::Holds(..)));
        let on_table = so_far
            .events
            .iter()
            .filter(|event| !is_hand(event))
            .flat_map(|event| so_far.cards(event));
        on_table
            .into_iter()
            .position(|mention| mention.face == Face::Card(card))
    };
    let mut cards: Vec<Card> = cards.iter().collect();
    if cards.len() > 1 {
        cards.sort_by_cached_key(arrival);
    }
    let mention = |(at, card)| Mention {
        link: if at == 0 { written.link } else { Link::Space },
        ..Mention::new(Face::Card(card), written.span)
    };
    cards.into_iter().enumerate().map(mention).collect()
}

/// Splits a `melds` clause into the mentions of each meld. A meld keeps its written order if all of
/// its cards were written, and otherwise gets the order in which it is laid.
fn as_melds(
    round: &Round,
    rules: Option<&GameRules>,
    written: &[Mention],
    melds: &[CardSet],
) -> Vec<Vec<Mention>> {
    // A round without a `joker` line has melds only if it has no jokers, so any rank will do.
    let joker = round.joker().and_then(Face::rank).unwrap_or(Rank::ACE);
    let Some(GameRules::Banting(rules)) = rules else {
        return vec![written.to_vec()];
    };
    let is_in = |meld: CardSet, mention: &Mention| {
        mention.face.card().is_some_and(|card| meld.contains(card))
    };
    let mut melds = melds.to_vec();
    melds.order_by(|&meld| written.iter().position(|mention| is_in(meld, mention)));
    let mentions = |meld: CardSet| {
        let own: Vec<Mention> = written
            .iter()
            .copied()
            .filter(|mention| is_in(meld, mention))
            .collect();
        if own.len() == meld.len() {
            return own;
        }
        let cards = LaidMeld::new(&Melder::new(**rules, joker), meld).in_order();
        cards
            .into_iter()
            .map(|card| Mention::new(Face::Card(card), written[0].span))
            .collect()
    };
    melds.into_iter().map(mentions).collect()
}
