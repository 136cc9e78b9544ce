use std::fmt;
use std::ops::RangeInclusive;

/// The largest absolute value of any number in a record.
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
    /// A number in this range, or one of the words.
    Number {
        least: i64,
        most: i64,
        words: &'static [&'static str],
    },
    /// A list of this many non-negative numbers, such as `1/2/3`.
    Scale(usize),
}

/// The accepted synonyms of "yes", and those of "no".
const SWITCHES: [[&str; 4]; 2] = [["yes", "on", "ya", "true"], ["no", "off", "tidak", "false"]];

impl Kind {
    pub fn words(self) -> &'static [&'static str] {
        match self {
            Kind::Words(words) | Kind::Number { words, .. } => words,
            Kind::Scale(_) => &[],
        }
    }

    pub fn parse(self, text: &str) -> Option<Value> {
        let number = |text: &str, range: RangeInclusive<i64>| {
            text.parse().ok().filter(|number| range.contains(number))
        };
        let is_text = |word: &&str| word.eq_ignore_ascii_case(text);
        match self {
            Kind::Words(words) => {
                let synonyms = SWITCHES
                    .iter()
                    .find(|synonyms| synonyms.iter().any(is_text));
                let means_it = |word: &&&str| {
                    is_text(word) || synonyms.is_some_and(|synonyms| synonyms.contains(word))
                };
                words.iter().find(means_it).map(|word| Value::Word(word))
            }
            Kind::Number { least, most, words } => match words.iter().copied().find(is_text) {
                Some(word) => Some(Value::Word(word)),
                None => number(text, least..=most).map(Value::Number),
            },
            Kind::Scale(length) => {
                let mut numbers = [0; 4];
                let mut parts = text.split('/');
                for slot in &mut numbers[..length] {
                    *slot = number(parts.next()?, 0..=MAX_NUMBER)?;
                }
                parts
                    .next()
                    .is_none()
                    .then_some(Value::Scale(numbers, length))
            }
        }
    }
}

/// Which part of the game a setting affects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bearing {
    /// Whether one move is legal, as that move and its position show.
    Move,
    /// When the game ends.
    End,
    /// The points and totals, and never whether a move is legal.
    Points,
    /// Who plays, and how the cards reach them.
    Deal,
    /// Anything else, such as what ends a round.
    Round,
}

/// A setting's metadata, which does not depend on the game's `Rules` type.
#[derive(Debug)]
pub(crate) struct About {
    pub name: &'static str,
    pub clause: &'static str,
    pub kind: Kind,
    pub bearing: Bearing,
    /// For a setting that is a number, the values that tables are known to play.
    pub usual: &'static [&'static str],
}

impl About {
    /// The values worth trying in a search for a table's rules, the mildest first.
    pub fn values_to_try(&self) -> impl Iterator<Item = Value> + '_ {
        let all = self.kind.words().iter().chain(self.usual);
        all.filter_map(|word| self.kind.parse(word))
    }
}

/// One named setting of a game whose rules are `R`.
pub(crate) struct Setting<R> {
    pub about: About,
    pub get: fn(&R) -> Value,
    /// Stores a value, which must come from [`Kind::parse`] for this setting's kind.
    pub set: fn(&mut R, Value),
}

/// A name for several settings.
pub(crate) struct Preset {
    pub name: &'static str,
    /// The preset's settings, in the syntax of `rules` lines. A later line overrides an earlier
    /// one.
    pub lines: &'static [&'static str],
}

/// A game's rules as named settings and presets.
pub(crate) trait Rulebook: Copy + Default + 'static {
    const SETTINGS: &'static [&'static Setting<Self>];
    /// Every preset but `standard`, which is the defaults.
    const PRESETS: &'static [Preset];
}

/// Declares a game's table of settings: a constant for each, and `ALL` for the list.
macro_rules! settings {
    ($rules:ty; $($constant:ident = ($($row:tt)+);)+) => {
        $(pub(crate) const $constant: &$crate::rules::Setting<$rules> = &$crate::rules::setting!($($row)+);)+
        const ALL: &[&$crate::rules::Setting<$rules>] = &[$($constant),+];
    };
}
pub(crate) use settings;

/// Declares one row of a `settings!` table: the clause, name and bearing of the setting, the field
/// that holds it, and its values.
macro_rules! setting {
    ($clause:literal, $name:literal, $bearing:ident, $field:ident: $($word:literal => $value:expr),+) => {
        $crate::rules::setting!(@ $clause, $name, $bearing, Kind::Words(&[$($word),+]), [],
            |rules| Value::Word([$(($word, $value)),+].iter().find(|it| it.1 == rules.$field).map_or("", |it| it.0)),
            |rules, value| match value { $(Value::Word($word) => rules.$field = $value,)+ _ => {} })
    };
    ($clause:literal, $name:literal, $bearing:ident, $field:ident: from $least:expr, usually $usual:expr) => {
        $crate::rules::setting!($clause, $name, $bearing, $field:
            from $least, to $crate::rules::MAX_NUMBER, usually $usual)
    };
    ($clause:literal, $name:literal, $bearing:ident, $field:ident: from $least:expr, to $most:expr, usually $usual:expr) => {
        $crate::rules::setting!(@ $clause, $name, $bearing,
            Kind::Number { least: $least, most: $most, words: &[] }, $usual,
            |rules| Value::Number(rules.$field),
            |rules, value| if let Value::Number(number) = value { rules.$field = number })
    };
    ($clause:literal, $name:literal, $bearing:ident, $field:ident:
        either [$($word:literal => $value:expr),+] or from $least:expr => $of_number:path, usually $usual:expr) => {
        $crate::rules::setting!(@ $clause, $name, $bearing,
            Kind::Number { least: $least, most: $crate::rules::MAX_NUMBER, words: &[$($word),+] }, $usual,
            |rules| match rules.$field {
                $of_number(number) => Value::Number(number),
                held => Value::Word([$(($word, $value)),+].iter().find(|it| it.1 == held).map_or("", |it| it.0)),
            },
            |rules, value| match value {
                Value::Number(number) => rules.$field = $of_number(number),
                $(Value::Word($word) => rules.$field = $value,)+
                _ => {}
            })
    };
    ($clause:literal, $name:literal, $bearing:ident, $field:ident: scale of $length:literal, usually $usual:expr) => {
        $crate::rules::setting!(@ $clause, $name, $bearing, Kind::Scale($length), $usual,
            |rules| Value::Scale(std::array::from_fn(|at| *rules.$field.get(at).unwrap_or(&0)), $length),
            |rules, value| if let Value::Scale(numbers, _) = value {
                rules.$field.copy_from_slice(&numbers[..$length])
            })
    };
    (@ $clause:literal, $name:literal, $bearing:ident, $kind:expr, $usual:expr, $get:expr, $set:expr) => {
        $crate::rules::Setting {
            about: $crate::rules::About {
                name: $name,
                clause: $clause,
                kind: $kind,
                bearing: $crate::rules::Bearing::$bearing,
                usual: &$usual,
            },
            get: $get,
            set: $set,
        }
    };
}
pub(crate) use setting;

/// The targets that tables play to, in either game.
pub(crate) const USUAL_TARGETS: [&str; 13] = [
    "11", "15", "16", "21", "25", "31", "50", "61", "100", "200", "250", "500", "1000",
];
