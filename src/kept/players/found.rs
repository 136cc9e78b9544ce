//! The players of an evening, and how they are known.

use super::names::Name;

#[derive(Clone, Default)]
pub(in crate::kept) struct Players {
    pub names: Vec<Name>,
    /// The index of the line that lists the players after a label such as `pemain`.
    pub listed_on: Option<usize>,
    /// Several senders write their own points or cards.
    pub report_themselves: bool,
    /// The evidence is weak: each name was seen only once, as the items of a shopping list would
    /// be.
    pub are_doubtful: bool,
    /// The last names joined during the evening, so somebody has sat out.
    pub has_newcomers: bool,
}
