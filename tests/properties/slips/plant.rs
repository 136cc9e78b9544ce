//! The slips that people make in a move, planted in the text of a legal round.

use std::ops::RangeInclusive;

use wasit::{Card, CardSet};

use crate::common::Dice;
use crate::properties::is_move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slip {
    WrongCard,
    CardTooMany,
    CardTooFew,
    WrongVerb,
    SwappedLines,
}

/// A slip, as the lines that stand in the place of as many right ones.
#[derive(Clone)]
pub struct Planted {
    pub at: usize,
    pub lines: Vec<String>,
}

impl Planted {
    pub fn shares_a_card_with(&self, other: &Planted, round: &[String]) -> bool {
        let others = other.cards(round);
        self.lines.len() == 1 && self.cards(round).iter().any(|it| others.contains(it))
    }

    /// The cards that it adds to its line, or takes away.
    fn cards(&self, round: &[String]) -> CardSet {
        let [right, wrong] = [&round[self.at], &self.lines[0]].map(|line| cards_in(line));
        let times = |cards: &[Card], card: Card| cards.iter().filter(|&&it| it == card).count();
        let differs = |&card: &Card| times(&right, card) != times(&wrong, card);
        CardSet::PACK.iter().filter(differs).collect()
    }

    pub fn lines_in_the_file(&self) -> RangeInclusive<u64> {
        self.at as u64 + 1..=(self.at + self.lines.len()) as u64
    }
}

fn cards_in(text: &str) -> Vec<Card> {
    let before_the_value = text.split(" = ").next().unwrap();
    let words = before_the_value.split([' ', ',', '+']);
    words.filter_map(|word| word.parse().ok()).collect()
}

pub fn pick<T: Clone>(items: &[T], dice: &mut Dice) -> Option<T> {
    (!items.is_empty()).then(|| dice.pick(items))
}

/// None if the line has nothing of the kind to get wrong.
pub fn plant(slip: Slip, lines: &[String], at: usize, dice: &mut Dice) -> Option<Planted> {
    let (above, line) = (&lines[..at], &lines[at]);
    let lines = match slip {
        Slip::WrongCard => vec![with_a_wrong_card(line, dice)?],
        Slip::SwappedLines => {
            let next = lines.get(at + 1).filter(|it| is_move(it))?;
            vec![next.clone(), line.clone()]
        }
        _ if lines[0] == "game casino" => vec![casino(slip, line, &table_after(above), dice)?],
        _ => vec![banting(slip, line, dice)?],
    };
    Some(Planted { at, lines })
}

/// One card becomes another of its rank or its suit.
fn with_a_wrong_card(line: &str, dice: &mut Dice) -> Option<String> {
    let card = pick(&cards_in(line), dice)?;
    let is_alike = |it: &Card| (it.rank() == card.rank()) != (it.suit() == card.suit());
    let alike: Vec<Card> = CardSet::PACK.iter().filter(is_alike).collect();
    Some(line.replacen(&card.to_string(), &dice.pick(&alike).to_string(), 1))
}

/// The cards that have come to Casino's table, and that no take has named since.
fn table_after(lines: &[String]) -> Vec<Card> {
    let mut table = Vec::new();
    for line in lines {
        let cards = cards_in(line);
        if line.contains(" takes ") {
            table.retain(|card| !cards.contains(card));
        } else if line.contains(" clears") {
            table.clear();
        } else if line.starts_with("table") {
            table = cards;
        } else if is_move(line) {
            table.push(cards[0]);
        }
    }
    table
}

fn casino(slip: Slip, line: &str, table: &[Card], dice: &mut Dice) -> Option<String> {
    let words: Vec<&str> = line.split(' ').collect();
    let (start, verb) = (words[..2].join(" "), words[2]);
    let mut targets = cards_in(line).split_off(1);
    let mut others = table.to_vec();
    others.retain(|card| !targets.contains(card));
    let mut value = line.find(" = ").map_or("", |at| &line[at..]);
    let verb = match (slip, verb) {
        (Slip::CardTooMany, "takes" | "builds" | "pairs") => {
            targets.push(pick(&others, dice)?);
            verb
        }
        (Slip::CardTooFew, _) if targets.len() > 1 => {
            targets.remove(dice.below(targets.len()));
            verb
        }
        (Slip::WrongVerb, "trails") => {
            targets.push(pick(&others, dice)?);
            "takes"
        }
        (Slip::WrongVerb, "takes") => "builds",
        (Slip::WrongVerb, "builds" | "pairs") => {
            value = "";
            "takes"
        }
        _ => return None,
    };
    let targets: Vec<String> = targets.iter().map(Card::to_string).collect();
    Some(format!("{start} {verb} {}{value}", targets.join(" ")))
}

fn banting(slip: Slip, line: &str, dice: &mut Dice) -> Option<String> {
    if slip == Slip::WrongVerb {
        let verbs = [
            ("draws ", "takes "),
            ("takes ", "draws "),
            ("discards ", "closes "),
            ("closes ", "discards "),
        ];
        let (right, wrong) = dice.pick(&verbs);
        // A call after a close is a mistake of grammar.
        let can_be_wrong = line.contains(right) && !(wrong == "closes " && line.ends_with("ceki"));
        return can_be_wrong.then(|| line.replacen(right, wrong, 1));
    }
    let melds: Vec<&str> = line.split(", ").filter(|it| it.contains("melds")).collect();
    let meld = pick(&melds, dice)?;
    let cards = cards_in(meld);
    let wrong = if slip == Slip::CardTooFew {
        meld.replacen(&format!(" {}", dice.pick(&cards)), "", 1)
    } else {
        let others = CardSet::PACK.iter().filter(|card| !cards.contains(card));
        format!("{meld} {}", dice.pick(&others.collect::<Vec<_>>()))
    };
    Some(line.replacen(meld, &wrong, 1))
}
