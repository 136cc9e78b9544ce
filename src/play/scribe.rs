use crate::cards::Card;
use crate::notation::Printer;
use crate::record::{self, Amount, Detail, Event, Keyword, Language, Span};
use crate::referee::Move;
use crate::rules::Seat;

/// Writes a game down in the clean form as it is played.
#[derive(Clone, Debug)]
pub(super) struct Scribe {
    pub game: record::Game,
    pub players: Vec<String>,
    /// Whole lines.
    pub text: String,
}

impl Scribe {
    fn write(&mut self, event: &Event, cards: &[record::Mention]) {
        let printer = Printer { game: self.game, players: &self.players, keywords: Some(Language::English) };
        if event.is_joined {
            self.text.pop();
            self.text.push_str(", ");
            printer.clause(event, cards, &mut self.text);
        } else {
            self.text.push_str(&printer.line(event, cards));
        }
        self.text.push('\n');
    }

    pub fn line(&mut self, keyword: Keyword, seat: Option<Seat>, detail: Option<Detail>) {
        if keyword == Keyword::Round {
            self.text.push('\n');
        }
        self.write(
            &Event {
                player: seat.map(|seat| seat as u8),
                detail: detail.map(Box::new),
                ..Event::new(keyword, Span::default())
            },
            &[],
        );
    }

    pub fn cards(&mut self, keyword: Keyword, seat: Seat, cards: impl IntoIterator<Item = Card>) {
        self.made(&Move::new(seat, keyword, cards));
    }

    pub fn made(&mut self, made: &Move) {
        let is_joined = matches!(made.keyword, Keyword::Melds | Keyword::Discards | Keyword::Closes | Keyword::Ceki);
        self.write(&Event { is_joined, ..made.event() }, &made.cards);
    }

    pub fn amounts(&mut self, keyword: Keyword, numbers: &[i64]) {
        let amounts = numbers.iter().enumerate().map(|(seat, &points)| Amount { seat, points, span: Span::default() });
        self.line(keyword, None, Some(Detail::Amounts(amounts.collect())));
    }
}
