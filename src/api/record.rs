//! The public `Record`: a parsed record, ready to be checked.

use super::{Round, SetupError};
use crate::game::GameKind;
use crate::record::{self, Keyword, Language};
use crate::referee::{Options, Steps};
use crate::report::Report;
use crate::report::text::parted;

/// One record as it was read, not yet judged.
#[derive(Clone, Debug)]
pub struct Record(pub(crate) record::Record);

impl Record {
    /// `None` for text in which no game could be read.
    pub fn game(&self) -> Option<GameKind> {
        self.0.game
    }

    /// Everyone in the game. Everything else names them by their place in this list, from 0, which is
    /// also their seat unless a `seated` or `replaces` line changes that.
    pub fn players(&self) -> &[String] {
        &self.0.players
    }

    /// The line of the file on which it starts, from 1.
    pub fn line(&self) -> u64 {
        self.0.source.line(self.0.start())
    }

    /// The text of its `title` line.
    pub fn title(&self) -> Option<&str> {
        self.0.title()
    }

    /// The text of its `place` line.
    pub fn place(&self) -> Option<&str> {
        self.0.text_of(Keyword::Place)
    }

    /// Its date as `YYYY-MM-DD`, or as it was typed if that is ambiguous or unreadable.
    pub fn date(&self) -> Option<&str> {
        self.0.text_of(Keyword::Date)
    }

    /// The key and the value of each `tag` line.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.tags()
    }

    /// Its presets and settings in the order in which they apply, such as `danish target=16`.
    pub fn rules(&self) -> String {
        parted(self.0.rule_items(), " ")
    }

    /// Each player's total before the first round; `None` if a line that might give it cannot be
    /// read.
    pub fn starting_totals(&self) -> Vec<Option<i64>> {
        self.0
            .starting_totals(self.0.rules(std::iter::empty()).as_ref())
            .collect()
    }

    /// Its rounds and positions, as they are written.
    ///
    /// ```
    /// use wasit::{Action, Face};
    ///
    /// let record = &wasit::read("a.kartu", "game casino\nplayers Ani, Budi\nposition\nBudi: 7 hati buang\n")[0];
    /// let event = &record.rounds()[0].events[0];
    /// assert_eq!((event.player, &event.action), (Some(1), &Action::Trails(Face::Card("7H".parse()?))));
    /// # Ok::<(), wasit::ParseCardError>(())
    /// ```
    pub fn rounds(&self) -> Vec<Round> {
        self.0
            .rounds
            .iter()
            .map(|round| Round::new(round, &self.0))
            .collect()
    }

    /// Replays it under its own rules.
    pub fn check(&self) -> Report {
        Report::new(
            self.0.clone(),
            Options {
                rules: &[],
                steps: Steps::All,
            },
        )
    }

    /// Replays it with extra rules that override its own, written as on a `rules` line.
    ///
    /// ```
    /// use wasit::Verdict;
    ///
    /// let text = "game casino\nplayers Ani, Budi\nposition\ntable 7D\nAni: holds 7S\nAni: 7S trails\n";
    /// let record = &wasit::read("trail.kartu", text)[0];
    /// assert_eq!(record.check().verdict(), Verdict::Illegal);
    /// assert_eq!(record.check_with("trail=free")?.verdict(), Verdict::Legal);
    /// # Ok::<(), wasit::SetupError>(())
    /// ```
    pub fn check_with(&self, rules: &str) -> Result<Report, SetupError> {
        let rules = SetupError::read_rules(rules, &GameKind::ALL, Language::English)?;
        Ok(Report::new(
            self.0.clone(),
            Options {
                rules: &rules,
                steps: Steps::All,
            },
        ))
    }
}
