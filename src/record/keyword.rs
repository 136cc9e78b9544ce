use super::Game;

/// What a line or clause does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Takes,
    Pairs,
    Builds,
    Trails,
    Clears,
    Owns,
    Won,
    Swept,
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

/// What goes with a keyword.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operands {
    Nothing,
    /// Free text, or something with a syntax of its own.
    Special,
    Number,
    Name,
    Amounts,
    Card,
    /// Any number of cards.
    Cards,
    /// At least one card.
    SomeCards,
    /// At least one card, then `= N`.
    Pile,
    /// The played card, at least one table card, and perhaps `= N`.
    Play,
}

impl Keyword {
    /// Whether it follows a player's name.
    pub fn is_verb(self) -> bool {
        (Keyword::Holds as u8..=Keyword::FedCeki as u8).contains(&(self as u8))
    }

    pub fn is_header(self) -> bool {
        self as u8 <= Keyword::Start as u8
    }

    /// A Casino play, or a clause of a Banting turn.
    pub fn is_move(self) -> bool {
        use Keyword::*;
        matches!(self, Takes | Pairs | Builds | Trails | Clears | Draws | Melds | Discards | Closes | Ceki)
    }

    pub fn is_claim(self) -> bool {
        matches!(self, Keyword::Score | Keyword::Total | Keyword::Winner)
    }

    /// Whether the replay passes over it.
    pub fn is_remark(self) -> bool {
        matches!(self, Keyword::Comment | Keyword::Stray | Keyword::Expect)
    }

    pub fn belongs_to(self, game: Game) -> bool {
        use Keyword::*;
        match self {
            Table | Deal | LastDeal | Pairs | Builds | Trails | Clears | Owns | Won | Swept => {
                game == self::Game::Casino
            }
            Joker | Row | Draws | Melds | Discards | Closes | Ceki | Laid | Called | Shows | ThrewJoker | FedCeki => {
                game == self::Game::Banting
            }
            _ => true,
        }
    }

    pub fn allows_hidden(self) -> bool {
        matches!(self, Keyword::Holds | Keyword::Draws | Keyword::Shows)
    }

    pub fn operands(self, game: Game) -> Operands {
        use Keyword::*;
        match self {
            Takes if game == self::Game::Banting => Operands::Card,
            Takes | Pairs | Builds => Operands::Play,
            Trails | Clears | Joker | Draws | Discards | Closes => Operands::Card,
            Table | Row | Holds | Shows | Won => Operands::Cards,
            Melds | Laid => Operands::SomeCards,
            Owns => Operands::Pile,
            Stock | Swept => Operands::Number,
            Dealer | Winner => Operands::Name,
            Start | Score | Total => Operands::Amounts,
            Deal | LastDeal | Gap | Ceki | Called | ThrewJoker | FedCeki | Unreadable => Operands::Nothing,
            Game | Players | Title | Place | Date | Tag | Rules | Round | Position | Expect | Comment | Stray => {
                Operands::Special
            }
        }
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
