//! The public types for a record's rounds and events.

use std::ops::Range;

use crate::banting::Side;
use crate::casino::Count;
use crate::record::{
    self, Aim, Amounts, BantingFact, CardList, CasinoFact, Claim, Expectation, Face, Fact,
    Location, Remark, SeatChange, Statement, WrittenClause, WrittenPlay,
};

/// A `round` or a `position`, as it is written.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// It starts from a state that its first events set up, and not from the deal.
    pub is_position: bool,
    /// The number on its opening line.
    pub number: Option<i32>,
    /// Its opening line.
    pub span: Range<Location>,
    /// Who plays it, in their order of play.
    pub seated: Vec<usize>,
    /// The lines after the opening line. A Banting turn has an event for each clause.
    pub events: Vec<Event>,
}

/// One line of a round, or one clause of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Who acts, or is named as the dealer or the winner, by their place among the record's players.
    pub player: Option<usize>,
    /// What it says.
    pub action: Action,
    /// Its place in the file.
    pub span: Range<Location>,
}

/// A Casino card that is played on cards of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayOn {
    /// The card from the hand.
    pub card: Face,
    /// The cards and piles of the table.
    pub targets: Vec<Face>,
    /// What follows `=`.
    pub value: Option<i32>,
}

/// What an [`Event`] says. Each is named after its keyword.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Casino: a take.
    Takes(PlayOn),
    /// Casino: a pair.
    Pairs(PlayOn),
    /// Casino: a build.
    Builds(PlayOn),
    /// Casino: the card is laid on the table.
    Trails(Face),
    /// Casino: the card takes the whole table.
    Clears(Face),
    /// Banting: a draw from the stock.
    Draws(Face),
    /// Banting: `takes`, of this card and all that lie after it.
    TakesFromRow(Face),
    /// Banting: a meld is laid or extended.
    Melds(Vec<Face>),
    /// Banting: the turn ends.
    Discards(Face),
    /// Banting: the round ends, with this card face down, and from this side if that is written.
    Closes(Face, Option<Side>),
    /// Banting: the call.
    Ceki,
    /// The player deals.
    Dealer,
    /// The player's whole hand.
    Holds(Vec<Face>),
    /// How many cards are left to deal or draw.
    Stock(i32),
    /// `...`: moves that nobody wrote down.
    Gap,
    /// Casino: the cards on the table.
    Table(Vec<Face>),
    /// Casino: a deal starts.
    Deal,
    /// Casino: the last deal starts.
    LastDeal,
    /// Casino: a pile in a position, and its value.
    Owns(Vec<Face>, i32),
    /// Casino: cards taken before a position.
    Won(Vec<Face>),
    /// Casino: sweeps made before a position.
    Swept(i32),
    /// Banting: the card turned up.
    Joker(Face),
    /// Banting: the discards, oldest first.
    Row(Vec<Face>),
    /// Banting: a meld laid before a position or a showdown.
    Laid(Vec<Face>),
    /// Banting: a call made before a position.
    Called,
    /// Banting: a hand at the round's end.
    Shows(Vec<Face>),
    /// Banting: a joker discarded before a showdown.
    ThrewJoker,
    /// Banting: the player's discard let another close.
    FedCeki,
    /// The points that the table claims, each with its player.
    Score(Vec<(usize, i64)>),
    /// The totals that the table claims, each with its player.
    Total(Vec<(usize, i64)>),
    /// The table says that the player has won.
    Winner,
    /// What follows `#`.
    Comment(String),
    /// What follows `expect`.
    Expect(String),
    /// A line that could not be read. The report says why.
    Unreadable,
    /// `?`: a play or a whole turn that nobody noted.
    Unnoted,
    /// Casino: the count of the player's pile, and the cards that it names.
    Counts(Count, Vec<Face>),
    /// These players play from here on, in this order.
    Seated(Vec<usize>),
    /// The player takes over the seat and the total of this one.
    Replaces(usize),
    /// The players declare the game over.
    End,
}

impl Round {
    pub(super) fn new(round: &record::Round, record: &record::Record) -> Round {
        let event = |event: &record::Event| {
            let mut says = event.says.clone();
            says.renumber(|seat| round.seating().player_at(seat));
            Event {
                player: says.player(),
                action: action(&says, round, &record.players),
                span: record.source.extent(event.whole()),
            }
        };
        Round {
            is_position: round.is_position(),
            number: round.opener.says.number,
            span: record.source.extent(round.opener.span),
            seated: round.seating().seated().to_vec(),
            events: round.events.iter().map(event).collect(),
        }
    }
}

fn action(statement: &Statement, round: &record::Round, players: &[String]) -> Action {
    let faces = |cards: CardList| {
        round.mentions[cards.places()]
            .iter()
            .map(|mention| mention.face)
            .collect()
    };
    let on = |aim: Aim| PlayOn {
        card: round.face(aim.card()),
        targets: faces(aim.targets()),
        value: aim.value,
    };
    let numbers = |amounts: &Amounts| {
        amounts
            .iter()
            .map(|amount| (amount.seat, amount.points))
            .collect()
    };
    match *statement {
        Statement::Play(_, play) => match play {
            WrittenPlay::Takes(aim) => Action::Takes(on(aim)),
            WrittenPlay::Pairs(aim) => Action::Pairs(on(aim)),
            WrittenPlay::Builds(aim) => Action::Builds(on(aim)),
            WrittenPlay::Trails(card) => Action::Trails(round.face(card)),
            WrittenPlay::Clears(card) => Action::Clears(round.face(card)),
        },
        Statement::Clause(_, clause) => match clause {
            WrittenClause::Draws(card) => Action::Draws(round.face(card)),
            WrittenClause::Takes(card) => Action::TakesFromRow(round.face(card)),
            WrittenClause::Melds(cards) => Action::Melds(faces(cards)),
            WrittenClause::Discards(card) => Action::Discards(round.face(card)),
            WrittenClause::Closes(card, side) => Action::Closes(round.face(card), side),
            WrittenClause::Ceki => Action::Ceki,
        },
        Statement::Unnoted(_) => Action::Unnoted,
        Statement::Fact(fact) => match fact {
            Fact::Dealer(_) => Action::Dealer,
            Fact::Holds(_, cards) => Action::Holds(faces(cards)),
            Fact::Stock(count) => Action::Stock(count),
            Fact::Gap => Action::Gap,
        },
        Statement::CasinoFact(fact) => match fact {
            CasinoFact::Table(cards) => Action::Table(faces(cards)),
            CasinoFact::Deal => Action::Deal,
            CasinoFact::LastDeal => Action::LastDeal,
            CasinoFact::Owns(_, cards, value) => Action::Owns(faces(cards), value),
            CasinoFact::Won(_, cards) => Action::Won(faces(cards)),
            CasinoFact::Draws(_, card) => Action::Draws(round.face(card)),
            CasinoFact::Counts(_, cards, count) => Action::Counts(count, faces(cards)),
            CasinoFact::Swept(_, count) => Action::Swept(count),
        },
        Statement::BantingFact(fact) => match fact {
            BantingFact::Joker(card) => Action::Joker(round.face(card)),
            BantingFact::Row(cards) => Action::Row(faces(cards)),
            BantingFact::Laid(_, cards) => Action::Laid(faces(cards)),
            BantingFact::Called(_) => Action::Called,
            BantingFact::Shows(_, cards) => Action::Shows(faces(cards)),
            BantingFact::ThrewJoker(_) => Action::ThrewJoker,
            BantingFact::FedCeki(_) => Action::FedCeki,
        },
        Statement::Claim(ref claim) => match claim {
            Claim::Score(amounts) => Action::Score(numbers(amounts)),
            Claim::Total(amounts) => Action::Total(numbers(amounts)),
            Claim::Winner(_) => Action::Winner,
            Claim::End => Action::End,
        },
        Statement::Seating(SeatChange::Seated(ref players)) => Action::Seated(players.to_vec()),
        Statement::Seating(SeatChange::Replaces { from, .. }) => Action::Replaces(from),
        Statement::Remark(ref remark) => match &**remark {
            Remark::Comment { text, .. } => Action::Comment(text.trim_start().to_owned()),
            Remark::Expect(Expectation::Code(code)) => Action::Expect(code.clone()),
            Remark::Expect(Expectation::Points {
                seat,
                reason,
                points,
            }) => Action::Expect(format!("{} {reason} {points}", players[*seat])),
        },
        Statement::Unreadable => Action::Unreadable,
    }
}
