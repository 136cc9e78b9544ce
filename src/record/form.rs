//! The operands of each keyword, and how to make a statement from them. The Kartu and JSON readers
//! both build statements from this table.

use super::{
    Aim, Amounts, BantingFact, CardList, CasinoFact, Claim, Fact, Keyword, OneCard, RoundKind,
    SeatChange, Statement, WrittenClause, WrittenPlay,
};
use crate::game::GameKind;
use crate::rules::Seat;

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Header(HeaderForm),
    Opener(RoundKind),
    /// It starts a line of a round.
    Line(LineForm),
    /// It follows a player's name.
    Verb(VerbForm),
    /// The keyword is internal, and never appears in a record.
    Unwritten,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HeaderForm {
    Game,
    Players,
    Title,
    Place,
    Date,
    Tag,
    Rules,
    Start,
}

#[derive(Clone, Copy)]
pub(crate) enum LineForm {
    Bare(fn() -> Statement),
    Card(fn(OneCard) -> Statement),
    /// Any number of cards.
    Cards(fn(CardList) -> Statement),
    Count(fn(i32) -> Statement),
    Name(fn(Seat) -> Statement),
    Names(fn(Box<[Seat]>) -> Statement),
    Amounts(fn(Box<Amounts>) -> Statement),
    Expect,
    Comment,
}

#[derive(Clone, Copy)]
pub(crate) enum VerbForm {
    /// A Casino card, played on at least one table card.
    Aimed(fn(Seat, Aim) -> Statement),
    /// A Casino card, played by itself.
    Played(fn(Seat, OneCard) -> Statement),
    Card(fn(Seat, OneCard) -> Statement),
    /// A card, which is hidden if it is left out.
    CardOrHidden(fn(Seat, OneCard) -> Statement),
    /// A card, and perhaps `top` or `bottom`.
    Close,
    /// Any number of cards.
    Cards(fn(Seat, CardList) -> Statement),
    /// At least one card.
    SomeCards(fn(Seat, CardList) -> Statement),
    /// At least one card, then `= N`.
    Pile(fn(Seat, CardList, i32) -> Statement),
    Count(fn(Seat, i32) -> Statement),
    /// The parts of a Casino count, and any cards among them.
    Counts,
    /// Another player.
    Name(fn(Seat, Seat) -> Statement),
    Bare(fn(Seat) -> Statement),
}

impl Keyword {
    /// The only game that has this keyword (`None` if both do), and the keyword's form in `game`.
    #[inline]
    #[rustfmt::skip]
    fn row(self, game: GameKind) -> (Option<GameKind>, Form) {
        use {BantingFact as B, CasinoFact as C, LineForm as L, Statement as S, VerbForm as V};
        use {WrittenClause as Clause, WrittenPlay as Play};

        let both = None;
        let casino = Some(GameKind::Casino);
        let banting = Some(GameKind::Banting);
        let header = Form::Header;
        let line = Form::Line;
        let verb = Form::Verb;
        match self {
            Keyword::Game => (both, header(HeaderForm::Game)),
            Keyword::Players => (both, header(HeaderForm::Players)),
            Keyword::Title => (both, header(HeaderForm::Title)),
            Keyword::Place => (both, header(HeaderForm::Place)),
            Keyword::Date => (both, header(HeaderForm::Date)),
            Keyword::Tag => (both, header(HeaderForm::Tag)),
            Keyword::Rules => (both, header(HeaderForm::Rules)),
            Keyword::Start => (both, header(HeaderForm::Start)),
            Keyword::Round => (both, Form::Opener(RoundKind::Round)),
            Keyword::Position => (both, Form::Opener(RoundKind::Position)),

            Keyword::Seated => (both, line(L::Names(|it| S::Seating(SeatChange::Seated(it))))),
            Keyword::Replaces =>
                (both, verb(V::Name(|by, from| S::Seating(SeatChange::Replaces { by, from })))),
            Keyword::End => (both, line(L::Bare(|| S::Claim(Claim::End)))),
            Keyword::Dealer => (both, line(L::Name(|seat| S::Fact(Fact::Dealer(seat))))),
            Keyword::Stock => (both, line(L::Count(|count| S::Fact(Fact::Stock(count))))),
            Keyword::Gap => (both, line(L::Bare(|| S::Fact(Fact::Gap)))),
            Keyword::Holds => (both, verb(V::Cards(|seat, it| S::Fact(Fact::Holds(seat, it))))),
            Keyword::Unnoted => (both, verb(V::Bare(S::Unnoted))),
            Keyword::Score => (both, line(L::Amounts(|it| S::Claim(Claim::Score(it))))),
            Keyword::Total => (both, line(L::Amounts(|it| S::Claim(Claim::Total(it))))),
            Keyword::Winner => (both, line(L::Name(|seat| S::Claim(Claim::Winner(seat))))),
            Keyword::Expect => (both, line(L::Expect)),
            Keyword::Comment => (both, line(L::Comment)),
            Keyword::Stray | Keyword::Unreadable => (both, Form::Unwritten),
            Keyword::Takes => (both, verb(match game {
                GameKind::Casino => V::Aimed(|seat, aim| S::Play(seat, Play::Takes(aim))),
                GameKind::Banting => V::Card(|seat, card| S::Clause(seat, Clause::Takes(card))),
            })),
            Keyword::Draws => (both, verb(V::CardOrHidden(match game {
                GameKind::Casino => |seat, card| S::CasinoFact(C::Draws(seat, card)),
                GameKind::Banting => |seat, card| S::Clause(seat, Clause::Draws(card)),
            }))),

            Keyword::Pairs => (casino, verb(V::Aimed(|seat, aim| S::Play(seat, Play::Pairs(aim))))),
            Keyword::Builds => (casino, verb(V::Aimed(|seat, it| S::Play(seat, Play::Builds(it))))),
            Keyword::Trails =>
                (casino, verb(V::Played(|seat, card| S::Play(seat, Play::Trails(card))))),
            Keyword::Clears =>
                (casino, verb(V::Played(|seat, card| S::Play(seat, Play::Clears(card))))),
            Keyword::Table => (casino, line(L::Cards(|cards| S::CasinoFact(C::Table(cards))))),
            Keyword::Deal => (casino, line(L::Bare(|| S::CasinoFact(C::Deal)))),
            Keyword::LastDeal => (casino, line(L::Bare(|| S::CasinoFact(C::LastDeal)))),
            Keyword::Owns =>
                (casino, verb(V::Pile(|seat, it, value| S::CasinoFact(C::Owns(seat, it, value))))),
            Keyword::Won => (casino, verb(V::Cards(|seat, it| S::CasinoFact(C::Won(seat, it))))),
            Keyword::Swept =>
                (casino, verb(V::Count(|seat, count| S::CasinoFact(C::Swept(seat, count))))),
            Keyword::Counts => (casino, verb(V::Counts)),

            Keyword::Melds =>
                (banting, verb(V::SomeCards(|seat, cards| S::Clause(seat, Clause::Melds(cards))))),
            Keyword::Discards =>
                (banting, verb(V::Card(|seat, card| S::Clause(seat, Clause::Discards(card))))),
            Keyword::Closes => (banting, verb(V::Close)),
            Keyword::Ceki => (banting, verb(V::Bare(|seat| S::Clause(seat, Clause::Ceki)))),
            Keyword::Joker => (banting, line(L::Card(|card| S::BantingFact(B::Joker(card))))),
            Keyword::Row => (banting, line(L::Cards(|cards| S::BantingFact(B::Row(cards))))),
            Keyword::Laid =>
                (banting, verb(V::SomeCards(|seat, cards| S::BantingFact(B::Laid(seat, cards))))),
            Keyword::Called => (banting, verb(V::Bare(|seat| S::BantingFact(B::Called(seat))))),
            Keyword::Shows =>
                (banting, verb(V::Cards(|seat, cards| S::BantingFact(B::Shows(seat, cards))))),
            Keyword::ThrewJoker =>
                (banting, verb(V::Bare(|seat| S::BantingFact(B::ThrewJoker(seat))))),
            Keyword::FedCeki => (banting, verb(V::Bare(|seat| S::BantingFact(B::FedCeki(seat))))),
        }
    }

    #[inline]
    pub fn form(self, game: GameKind) -> Form {
        self.row(game).1
    }

    #[inline]
    pub fn belongs_to(self, game: GameKind) -> bool {
        self.row(game).0.is_none_or(|only| only == game)
    }

    /// Whether it follows a player's name. That is the same in both games.
    #[inline]
    pub fn is_verb(self) -> bool {
        matches!(self.form(GameKind::Casino), Form::Verb(_))
    }

    pub fn is_header(self) -> bool {
        matches!(self.form(GameKind::Casino), Form::Header(_))
    }
}
