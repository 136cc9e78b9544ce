use crate::cards::Card;
use crate::notation::Printer;
use crate::record::{
    Amount, Amounts, CardList, Claim, EntryRef, Face, GameKind, Header, Language, Mention, Opener,
    Span, Statement, Written,
};
use crate::referee::WrittenMove;
use crate::rules::Phase;

/// Writes a game down in the clean form as it is played.
#[derive(Clone, Debug)]
pub(super) struct Scribe {
    pub game: GameKind,
    pub players: Vec<String>,
    /// Whole lines.
    pub text: String,
}

impl Scribe {
    fn printer(&self) -> Printer<'_> {
        Printer::new(self.game, &self.players, Some(Language::English))
    }

    fn line(&mut self, entry: EntryRef<'_>) {
        let line = self.printer().line(&Written::new(entry, Span::default()));
        self.text.extend([&line, "\n"]);
    }

    pub fn header(&mut self, header: Header) {
        self.line(EntryRef::Header(&header));
    }

    pub fn round(&mut self) {
        self.text.push('\n');
        self.line(EntryRef::Opener(Opener::ROUND));
    }

    /// `make` gives the statement about these cards.
    pub fn cards(
        &mut self,
        cards: impl IntoIterator<Item = Card>,
        make: impl FnOnce(CardList) -> Statement,
    ) {
        self.faces(cards.into_iter().map(Face::Card), make);
    }

    pub fn faces(
        &mut self,
        faces: impl IntoIterator<Item = Face>,
        make: impl FnOnce(CardList) -> Statement,
    ) {
        let mentions: Vec<Mention> = faces
            .into_iter()
            .map(|face| Mention::new(face, Span::default()))
            .collect();
        self.line(EntryRef::Statement(
            &make(CardList::new(0..mentions.len())),
            &mentions,
        ));
    }

    /// A move that starts a turn starts a line, and the rest of the turn goes on it.
    pub fn made(&mut self, made: &WrittenMove, phase: Phase) {
        if phase == Phase::Start {
            return self.line(made.entry().says);
        }
        let mut clause = String::new();
        self.printer().clause(&made.entry(), &mut clause);
        self.text.pop();
        self.text.extend([", ", &clause, "\n"]);
    }

    pub fn claim(&mut self, claim: Claim) {
        self.line(EntryRef::Statement(&Statement::Claim(claim), &[]));
    }
}

/// A number for each seat, as a claim lists them.
pub(super) fn amounts(numbers: &[i64]) -> Box<Amounts> {
    Box::new(
        numbers
            .iter()
            .enumerate()
            .map(|(seat, &points)| Amount {
                seat,
                points,
                span: Span::default(),
            })
            .collect(),
    )
}
