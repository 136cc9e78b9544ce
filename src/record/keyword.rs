/// The word that says what a line or clause does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Keyword {
    Game,
    Players,
    Title,
    Place,
    Date,
    Tag,
    Rules,
    Start,
    Round,
    Position,
    Seated,
    Replaces,
    End,
    Dealer,
    Table,
    Deal,
    LastDeal,
    Joker,
    Row,
    Stock,
    Score,
    Total,
    Winner,
    Expect,
    Gap,
    Holds,
    Unnoted,
    Takes,
    Pairs,
    Builds,
    Trails,
    Clears,
    Owns,
    Won,
    Swept,
    Counts,
    Draws,
    Melds,
    Discards,
    Closes,
    Ceki,
    Laid,
    Called,
    Shows,
    ThrewJoker,
    FedCeki,
    Comment,
    /// Text above the first `game` line.
    Stray,
    /// A line that could not be read or repaired; the reader has reported it.
    Unreadable,
}

impl Keyword {
    /// Whether `?` may stand for one of its cards.
    pub fn allows_hidden(self) -> bool {
        matches!(self, Keyword::Holds | Keyword::Draws | Keyword::Shows)
    }

    /// Whether a clause like this may go on the line of the same player's `previous` one.
    pub fn continues(self, previous: Keyword) -> bool {
        use Keyword::*;
        match self {
            Melds | Discards => matches!(previous, Draws | Takes | Melds),
            Closes => matches!(previous, Draws | Takes | Melds | Shows),
            Ceki => previous == Discards,
            ThrewJoker | FedCeki => matches!(previous, Shows | Closes | ThrewJoker | FedCeki),
            _ => false,
        }
    }
}
