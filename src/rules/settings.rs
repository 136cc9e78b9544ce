use std::fmt;

/// No number in a record is further from zero.
pub(crate) const MAX_NUMBER: i64 = 1_000_000;

/// The value of a setting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Word(&'static str),
    Number(i64),
    /// Three or four numbers, written with `/` between them.
    Scale([i64; 4], usize),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Value::Word(word) => f.write_str(word),
            Value::Number(number) => write!(f, "{number}"),
            Value::Scale(numbers, length) => {
                let parts: Vec<String> = numbers[..length].iter().map(i64::to_string).collect();
                f.write_str(&parts.join("/"))
            }
        }
    }
}

/// The values that a setting takes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Words(&'static [&'static str]),
    /// A number no lower than this.
    Number(i64),
    /// A number from 1, or this word for no number.
    NumberOr(&'static str),
    /// This many numbers from 0.
    Scale(usize),
}

/// The words of each list mean the same.
const SWITCHES: [[&str; 4]; 2] = [["yes", "on", "ya", "true"], ["no", "off", "tidak", "false"]];

impl Kind {
    pub fn parse(self, text: &str) -> Option<Value> {
        let number = |text: &str, least| text.parse().ok().filter(|n| (least..=MAX_NUMBER).contains(n));
        match self {
            Kind::Words(words) => {
                let is_text = |word: &&str| word.eq_ignore_ascii_case(text);
                let synonyms = SWITCHES.iter().find(|synonyms| synonyms.iter().any(is_text));
                let means_it = |word: &&&str| is_text(word) || synonyms.is_some_and(|synonyms| synonyms.contains(word));
                words.iter().find(means_it).map(|word| Value::Word(word))
            }
            Kind::NumberOr(word) if word.eq_ignore_ascii_case(text) => Some(Value::Word(word)),
            Kind::NumberOr(_) => number(text, 1).map(Value::Number),
            Kind::Number(least) => number(text, least).map(Value::Number),
            Kind::Scale(length) => {
                let mut numbers = [0; 4];
                let mut parts = text.split('/');
                for slot in &mut numbers[..length] {
                    *slot = number(parts.next()?, 0)?;
                }
                parts.next().is_none().then_some(Value::Scale(numbers, length))
            }
        }
    }
}

/// One named setting of a game whose rules are `R`.
pub(crate) struct Setting<R> {
    pub name: &'static str,
    pub clause: &'static str,
    pub kind: Kind,
    pub get: fn(&R) -> Value,
    /// Takes a value that `kind` parsed.
    pub set: fn(&mut R, Value),
}

/// A game's rules as named settings and presets.
pub(crate) trait Rulebook: Copy + Default + 'static {
    const SETTINGS: &'static [Setting<Self>];
    /// Every preset but `standard`, which is the defaults.
    const PRESETS: &'static [(&'static str, &'static [(&'static str, &'static str)])];

    /// Changes one setting. A name of the other game changes nothing.
    fn set(&mut self, name: &str, value: Value) {
        if let Some(setting) = Self::SETTINGS.iter().find(|setting| setting.name == name) {
            (setting.set)(self, value);
        }
    }
}

/// Declares a [`Setting`]: its clause, its name, the field that holds it, and its values.
macro_rules! setting {
    ($clause:literal, $name:literal, $field:ident: $($word:literal => $value:expr),+) => {
        setting!(@ $clause, $name, Kind::Words(&[$($word),+]),
            |rules| Value::Word([$(($word, $value)),+].iter().find(|it| it.1 == rules.$field).map_or("", |it| it.0)),
            |rules, value| match value { $(Value::Word($word) => rules.$field = $value,)+ _ => {} })
    };
    ($clause:literal, $name:literal, $field:ident: from $least:expr) => {
        setting!(@ $clause, $name, Kind::Number($least),
            |rules| Value::Number(rules.$field),
            |rules, value| if let Value::Number(number) = value { rules.$field = number })
    };
    ($clause:literal, $name:literal, $field:ident: number or $word:literal) => {
        setting!(@ $clause, $name, Kind::NumberOr($word),
            |rules| rules.$field.map_or(Value::Word($word), Value::Number),
            |rules, value| rules.$field = match value { Value::Number(number) => Some(number), _ => None })
    };
    ($clause:literal, $name:literal, $field:ident: scale of $length:literal) => {
        setting!(@ $clause, $name, Kind::Scale($length),
            |rules| Value::Scale(std::array::from_fn(|at| *rules.$field.get(at).unwrap_or(&0)), $length),
            |rules, value| if let Value::Scale(numbers, _) = value {
                rules.$field.copy_from_slice(&numbers[..$length])
            })
    };
    (@ $clause:literal, $name:literal, $kind:expr, $get:expr, $set:expr) => {
        Setting { name: $name, clause: $clause, kind: $kind, get: $get, set: $set }
    };
}
pub(crate) use setting;
