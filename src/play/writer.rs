//! Writing a game down in the clean form as it is played.

use crate::banting::settings::Jokers;
use crate::cards::Card;
use crate::game::{DealtRound, GameKind, GameRules, Move, RuleItem, State};
use crate::notation::Printer;
use crate::record::{
    Amount, Amounts, BantingFact, CardList, CasinoFact, Claim, EntryRef, Face, Fact, Header,
    Language, Mention, OneCard, Opener, Span, Statement, Written,
};
use crate::referee::WrittenMove;
use crate::rules::{MAX_NUMBER, Phase, Seat};

#[derive(Clone, Debug)]
pub(super) struct RecordWriter {
    game: GameKind,
    players: Vec<String>,
    /// Whole lines.
    pub text: String,
}

impl RecordWriter {
    /// Starts the record with its header.
    pub fn new(game: GameKind, players: Vec<String>, rules: Vec<RuleItem>) -> RecordWriter {
        let mut writer = RecordWriter {
            game,
            players,
            text: String::new(),
        };
        writer.header(Header::Game);
        writer.header(Header::Players);
        if !rules.is_empty() {
            writer.header(Header::Rules(rules));
        }
        writer
    }

    pub fn header(&mut self, header: Header) {
        self.line(EntryRef::Header(&header));
    }

    /// Opens a round with the cards that were dealt.
    pub fn deal(&mut self, rules: &GameRules, round: &DealtRound) {
        self.text.push('\n');
        self.line(EntryRef::Opener(Opener::ROUND));
        let joker_line = |_| Statement::BantingFact(BantingFact::Joker(OneCard::at(0)));
        match (rules, round.joker_card(rules)) {
            (GameRules::Casino(_), _) => {
                let table = round.ask(rules, |state| state.open_cards());
                self.cards(table, |cards| {
                    Statement::CasinoFact(CasinoFact::Table(cards))
                });
            }
            (GameRules::Banting(rules), Some(card)) if rules.jokers == Jokers::Rank => {
                self.faces([Face::Rank(card.rank())], joker_line);
            }
            (_, Some(card)) => self.cards([card], joker_line),
            (_, None) => {}
        }
        self.hands(round);
    }

    /// Writes a move, and then the cards that it has brought or that its round's end shows.
    pub fn made(&mut self, rules: &GameRules, before: &DealtRound, made: Move, after: &DealtRound) {
        let Some(seat) = before.to_move() else {
            return;
        };
        before.ask(rules, |state| {
            let clauses = WrittenMove::of(state, seat, made, before.top_card());
            // The rest of a Banting turn goes on the line that its start has opened.
            if matches!(state, State::Banting(state) if state.phase == Some(Phase::UnderWay)) {
                let clauses = WrittenMove::print(&clauses, self.printer());
                self.text.pop();
                self.text.extend([", ", &clauses, "\n"]);
            } else {
                let line = WrittenMove::line(&clauses, self.printer());
                self.text.extend([&line, "\n"]);
            }
        });
        match rules {
            GameRules::Casino(_) if after.stock_size() == before.stock_size() => {}
            GameRules::Casino(rules) if rules.draws => {
                self.cards(before.top_card(), |_| {
                    Statement::CasinoFact(CasinoFact::Draws(seat, OneCard::at(0)))
                });
            }
            GameRules::Casino(_) => self.hands(after),
            GameRules::Banting(_) if after.to_move().is_none() => self.hands(after),
            GameRules::Banting(_) => {}
        }
    }

    /// Writes the `score` and `total` lines. A line is omitted if a number is too large for the
    /// notation, since the referee can compute it.
    pub fn scores(&mut self, points: &[i64], totals: &[i64]) {
        if let Some(points) = amounts(points) {
            self.claim(Claim::Score(points));
        }
        if let Some(totals) = amounts(totals) {
            self.claim(Claim::Total(totals));
        }
    }

    pub fn winner(&mut self, winner: Seat) {
        self.claim(Claim::Winner(winner));
    }

    fn hands(&mut self, round: &DealtRound) {
        for seat in 0..self.players.len() {
            let hand = round.hand(seat);
            if !hand.is_empty() {
                self.cards(hand.by_rank(), |cards| {
                    Statement::Fact(Fact::Holds(seat, cards))
                });
            }
        }
    }

    fn printer(&self) -> Printer<'_> {
        Printer::new(self.game, &self.players, Some(Language::English))
    }

    fn line(&mut self, entry: EntryRef<'_>) {
        let line = self.printer().line(&Written::new(entry, Span::default()));
        self.text.extend([&line, "\n"]);
    }

    /// Writes the statement that `make` builds from these cards.
    fn cards(
        &mut self,
        cards: impl IntoIterator<Item = Card>,
        make: impl FnOnce(CardList) -> Statement,
    ) {
        self.faces(cards.into_iter().map(Face::Card), make);
    }

    fn faces(
        &mut self,
        faces: impl IntoIterator<Item = Face>,
        make: impl FnOnce(CardList) -> Statement,
    ) {
        let mention = |face| Mention::new(face, Span::default());
        let mentions: Vec<Mention> = faces.into_iter().map(mention).collect();
        let statement = make(CardList::new(0..mentions.len()));
        self.line(EntryRef::Statement(&statement, &mentions));
    }

    fn claim(&mut self, claim: Claim) {
        self.line(EntryRef::Statement(&Statement::Claim(claim), &[]));
    }
}

/// A number for each seat, as a claim lists them. Returns `None` if one is too large to write.
fn amounts(numbers: &[i64]) -> Option<Box<Amounts>> {
    let amount = |(seat, &points): (Seat, &i64)| {
        let span = Span::default();
        (points.abs() <= MAX_NUMBER).then_some(Amount { seat, points, span })
    };
    let amounts: Option<Amounts> = numbers.iter().enumerate().map(amount).collect();
    amounts.map(Box::new)
}
