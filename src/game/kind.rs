/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Casino.
    Casino,
    /// Remi "Joker Banting".
    Banting,
}

impl GameKind {
    pub(crate) const ALL: [GameKind; 2] = [GameKind::Casino, GameKind::Banting];

    /// As a `game` line and JSON write it.
    pub fn name(self) -> &'static str {
        match self {
            GameKind::Casino => "casino",
            GameKind::Banting => "banting",
        }
    }
}
