//! What the referee makes of a round, and of a whole record.

use super::replay::outcome::{Ending, Meaning};
use super::{Choice, Code, Finding, Step, Supposed, Verdict};
use crate::banting::{Arrangement, Knockout};
use crate::casino::Unawarded;
use crate::game::{ForEach, GameRules, Numbers, Player};
use crate::rules::Item;

/// People go by their [numbers in the round](crate::game::Seating). Only the totals and
/// `contends` have those who are away.
#[derive(Clone, Debug, Default)]
pub(crate) struct RoundResult {
    pub ending: Ending,
    /// The round has ended, so it has points and totals, though they may be unknown.
    pub is_finished: bool,
    pub points: Numbers,
    pub totals_before: Numbers,
    pub totals: Numbers,
    /// Whose total counts by now: they have played, and have not been replaced.
    pub contends: ForEach<bool>,
    pub knockouts: Vec<Knockout>,
    pub items: Vec<Item>,
    pub arrangements: Vec<Option<Arrangement>>,
    /// Casino's points that nobody got.
    pub unawarded: Vec<Unawarded>,
    pub steps: Vec<Step>,
    pub choices: Vec<Choice>,
    pub meanings: Vec<Meaning>,
    /// The replay went on from a repair, or did not reach the round's end.
    pub is_guessed: bool,
    pub supposed: Option<Box<Supposed>>,
    /// The round names a card twice. No house rule but `jokers` is then suggested for it.
    pub has_duplicate: bool,
}

impl RoundResult {
    /// Whether its points come from a `score` line or a count, because a mistake kept the replay
    /// from them.
    pub fn is_scored_as_claimed(&self) -> bool {
        self.is_guessed && !self.items.is_empty()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// In the order of the text.
    pub findings: Vec<Finding>,
    pub rules: Option<GameRules>,
    /// One for each round that was replayed.
    pub rounds: Vec<RoundResult>,
    /// By player.
    pub totals: Numbers,
    /// For each player, whether their total counts: they have played, and have not been replaced.
    pub contends: ForEach<bool>,
    pub winner: Option<Player>,
    /// The winner's partner, in a game of pairs.
    pub partner: Option<Player>,
    /// The game is over, or may stop here since it has no target.
    pub is_finished: bool,
    /// The rules or the players have ended the game, so no round may follow.
    pub is_over: bool,
}

impl Judgement {
    /// Whether two forms of one record get the same diagnostics and scores, wherever their lines
    /// stand.
    pub fn says_the_same_as(&self, other: &Judgement) -> bool {
        let gist = |judgement: &Judgement| {
            // A warning about the code page is about the file, and not about what it says.
            let findings = judgement
                .findings
                .iter()
                .filter(|finding| finding.code() != Code::Encoding);
            let findings: Vec<_> = findings
                .map(|finding| (finding.code(), finding.severity, finding.round))
                .collect();
            let scores: Vec<_> = judgement
                .rounds
                .iter()
                .map(|it| (it.points.clone(), it.totals.clone()))
                .collect();
            (judgement.verdict, findings, scores)
        };
        gist(self) == gist(other)
    }
}
