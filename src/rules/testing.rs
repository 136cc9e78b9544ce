//! What the tests of both games share: random cards and rules, and short ways to write them.

#[path = "../../tests/common/dice.rs"]
mod dice;

pub(crate) use dice::Dice;

use super::{Kind, Rulebook, Value};
use crate::cards::{Card, CardSet};

impl Dice {
    /// A separately seeded random number generator for each of `count` test cases.
    pub fn cases(count: usize) -> impl Iterator<Item = Dice> {
        (1..=count * dice::soak()).map(|case| Dice::new(case as u128))
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// Takes `count` cards out of `pack`, or all that it has.
    pub fn draw(&mut self, pack: &mut CardSet, count: usize) -> CardSet {
        (0..count.min(pack.len()))
            .map(|_| self.draw_one(pack))
            .collect()
    }

    pub fn draw_one(&mut self, pack: &mut CardSet) -> Card {
        let card = pack
            .iter()
            .nth(self.below(pack.len()))
            .expect("a card to draw");
        *pack -= card;
        card
    }

    /// Every setting at random, with numbers small enough to tie.
    pub fn rules<R: Rulebook>(&mut self) -> R {
        let mut rules = R::default();
        for setting in R::SETTINGS {
            let value = match setting.about.kind {
                // The first word is the default, which most tables play.
                Kind::Words(words) if self.one_in(3) => Value::Word(words[0]),
                Kind::Words(words) => Value::Word(self.pick(words)),
                Kind::Number { words, .. } if !words.is_empty() && self.one_in(2) => {
                    Value::Word(self.pick(words))
                }
                Kind::Number { least, most, .. } => {
                    Value::Number(most.min(least.max(-2) + self.below(5) as i64))
                }
                Kind::Scale(length) => {
                    Value::Scale([(); 4].map(|()| self.pick(&[0, 1, 2, 3, 10])), length)
                }
            };
            (setting.set)(&mut rules, value);
        }
        rules
    }
}

/// The defaults, changed by settings such as `"groups=one piles=many"`.
pub(crate) fn rules<R: Rulebook>(settings: &str) -> R {
    let mut rules = R::default();
    for (name, text) in settings
        .split_whitespace()
        .filter_map(|setting| setting.split_once('='))
    {
        let setting = R::SETTINGS
            .iter()
            .find(|setting| setting.about.name == name)
            .expect("a setting");
        (setting.set)(
            &mut rules,
            setting
                .about
                .kind
                .parse(text)
                .expect("a value of that setting"),
        );
    }
    rules
}

pub(crate) fn cards(text: &str) -> CardSet {
    text.parse().expect("cards")
}

pub(crate) fn card(text: &str) -> Card {
    text.parse().expect("a card")
}

/// Every choice of `count` cards from `pack`.
pub(crate) fn choices(pack: CardSet, count: usize) -> Vec<CardSet> {
    match pack.first() {
        _ if count == 0 => vec![CardSet::EMPTY],
        None => Vec::new(),
        Some(first) => {
            let with_first = choices(pack - first, count - 1)
                .into_iter()
                .map(|rest| rest | first);
            with_first.chain(choices(pack - first, count)).collect()
        }
    }
}

/// The name of an enum's variant, without its fields.
pub(crate) fn variant(value: impl std::fmt::Debug) -> String {
    format!("{value:?}")
        .chars()
        .take_while(char::is_ascii_alphabetic)
        .collect()
}
