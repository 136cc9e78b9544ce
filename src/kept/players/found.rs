//! The players of an evening, and how they are known.

use super::names::Name;

#[derive(Clone, Default)]
pub(in crate::kept) struct Players {
    pub names: Vec<Name>,
    /// The line that lists them, if it says that it does.
    pub listed_on: Option<usize>,
    /// Several senders write their own points or cards.
    pub report_themselves: bool,
    /// Nothing but one mention each speaks for them, as for the things on a shopping list.
    pub are_doubtful: bool,
}
