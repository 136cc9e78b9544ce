//! Points and totals that the record may leave open.

use std::ops::RangeInclusive;

/// The numbers that a claim could rightly give, where the record does not settle on one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Possible {
    #[default]
    Any,
    Within(RangeInclusive<i64>),
    /// Lowest first.
    OneOf(Vec<i64>),
}

impl Possible {
    pub fn allows(&self, number: i64) -> bool {
        match self {
            Possible::Any => true,
            Possible::Within(range) => range.contains(&number),
            Possible::OneOf(numbers) => numbers.contains(&number),
        }
    }

    /// The least and the most.
    pub fn bounds(&self) -> Option<(i64, i64)> {
        match self {
            Possible::Any => None,
            Possible::Within(range) => Some((*range.start(), *range.end())),
            Possible::OneOf(numbers) => Some((*numbers.first()?, *numbers.last()?)),
        }
    }
}
