/// The answer to a question that hidden cards may leave open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Answer {
    #[default]
    No,
    CannotTell,
    Yes,
}

impl Answer {
    /// `Yes` if the known cards settle it, else `CannotTell` if hidden cards might.
    pub fn from_cards(known: bool, possible: impl FnOnce() -> bool) -> Answer {
        if known {
            Answer::Yes
        } else if possible() {
            Answer::CannotTell
        } else {
            Answer::No
        }
    }
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Answer {
        if yes { Answer::Yes } else { Answer::No }
    }
}
