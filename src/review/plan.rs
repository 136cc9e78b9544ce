//! Cuts a review into tasks, which can be done in any order and on any thread.

use super::result::{Decision, PlayerReview, Review, ReviewOptions};
use crate::cards::CardSet;
use crate::game::{ForEach, Memory, Move, Player};
use crate::record::{Span, Statement};
use crate::referee::{Choice, WrittenMove, current_state, round_at};
use crate::report::Report;
use crate::strategy::{Chance, Judge, Margins, Precision, Sight, in_hundredths};

pub(crate) struct Plan {
    judge: Judge,
    tasks: Vec<Task>,
    /// The review before any task is done.
    blank: Review,
}

enum Task {
    Move {
        line: u64,
        round: usize,
        player: Player,
        span: Span,
        sight: Sight,
        played: Move,
    },
    /// With the players by seat.
    Luck(Chance, ForEach<Player>),
}

pub(crate) enum Outcome {
    Forced,
    Decision(Box<Decision>),
    Luck(ForEach<Player>, Margins),
}

impl Report {
    /// Judges each move by what its player could know, and counts each player's luck. It takes from a
    /// fraction of a second to a few seconds, and gives the same result on every machine.
    ///
    /// ```
    /// use wasit::{Grade, Language, ReviewOptions};
    ///
    /// let text = "game casino\nplayers Ani, Budi\nposition\ntable 10D 4C\n\
    ///     Ani: holds 10H 4S\nBudi: holds 10S 9C\nAni: 4S takes 4C\n";
    /// let review = wasit::check(text)[0].review(&ReviewOptions::default());
    /// let decision = &review.decisions[0];
    /// assert!(decision.is_exact && decision.grade == Grade::Blunder);
    /// assert_eq!(decision.reason(Language::English).unwrap(), "passes up 10D");
    /// ```
    pub fn review(&self, options: &ReviewOptions) -> Review {
        let plan = Plan::new(self, options);
        plan.finish((0..plan.len()).map(|task| plan.run(task)))
    }
}

impl Plan {
    /// The report must have been made with `Steps::All`.
    pub fn new(report: &Report, options: &ReviewOptions) -> Plan {
        let is_wanted =
            |player: &Player| options.players.is_empty() || options.players.contains(player);
        let unreviewed = |player| PlayerReview {
            player,
            loss: None,
            luck: None,
            hidden_moves: 0,
        };
        let mut plan = Plan {
            judge: Judge {
                effort: options.effort.max(1),
                seed: options.seed,
            },
            tasks: Vec::new(),
            blank: Review {
                players: (0..report.players().len())
                    .filter(is_wanted)
                    .map(unreviewed)
                    .collect(),
                decisions: Vec::new(),
                rounds_with_luck: 0,
                rounds_broken_off: Vec::new(),
            },
        };
        for index in 0..report.judgement.rounds.len() {
            let choices = sound_choices(report, index);
            let events = &report.record.rounds[index].events;
            let last_move = events.iter().rfind(|it| it.says.is_move());
            if last_move.is_some_and(|it| it.span.start >= first_break(report, index)) {
                plan.blank.rounds_broken_off.push(index + 1);
            }
            plan.add_moves(report, index, choices);
            plan.add_luck(report, index, choices);
        }
        plan
    }

    fn add_moves(&mut self, report: &Report, index: usize, choices: &[Choice]) {
        let seating = report.record.rounds[index].seating();
        let mut memory = choices
            .first()
            .map(|it| Memory::at(it.before.state()))
            .unwrap_or_default();
        for choice in choices {
            let player = seating.player_at(choice.seat);
            if let Some(sums) = self.blank.players.iter_mut().find(|it| it.player == player) {
                match Sight::new(choice.before.state(), choice.seat, &memory) {
                    None => sums.hidden_moves += 1,
                    Some(sight) => {
                        sums.loss = Some(0.0);
                        self.tasks.push(Task::Move {
                            line: report.record.source.line(choice.span),
                            round: index + 1,
                            player,
                            span: choice.span,
                            sight,
                            played: choice.made,
                        });
                    }
                }
            }
            memory.note(choice.seat, choice.made);
        }
    }

    fn add_luck(&mut self, report: &Report, index: usize, choices: &[Choice]) {
        let round = &report.record.rounds[index];
        let seats = 0..round.seating().seats();
        let shows_all = |it: &Choice| {
            seats
                .clone()
                .all(|seat| it.before.state().hand(seat).hidden == 0)
        };
        if round.is_position() || choices.is_empty() || !choices.iter().all(shows_all) {
            return;
        }
        self.blank.rounds_with_luck += 1;
        let mut stock = CardSet::PACK;
        for choice in choices {
            let state = choice.before.state();
            let dealt = seats
                .clone()
                .map(|seat| state.hand(seat).known)
                .chain(state.open_cards().into_iter().map(CardSet::of));
            let cards = stock & dealt.collect::<CardSet>();
            stock = state.unseen();

            if !cards.is_empty() {
                let chance = Chance {
                    scene: choice.before.clone(),
                    seat: choice.seat,
                    cards,
                };
                self.tasks
                    .push(Task::Luck(chance, round.seating().seated().into()));
            }
        }
    }

    pub fn len(&self) -> usize {
        self.tasks.len()
    }

    /// What the judge is given for each move.
    #[cfg(test)]
    pub fn sights(&self) -> impl Iterator<Item = &Sight> {
        self.tasks.iter().filter_map(|task| match task {
            Task::Move { sight, .. } => Some(sight),
            Task::Luck(..) => None,
        })
    }

    pub fn run(&self, task: usize) -> Outcome {
        match &self.tasks[task] {
            Task::Luck(chance, seated) => Outcome::Luck(seated.clone(), chance.luck(&self.judge)),
            &Task::Move {
                line,
                round,
                player,
                span,
                ref sight,
                played,
            } => {
                let Some(weighing) = self.judge.weigh(sight, played) else {
                    return Outcome::Forced;
                };
                let best = weighing.best;
                let write = |made| WrittenMove::of(sight.state(), sight.seat, made, None);
                Outcome::Decision(Box::new(Decision {
                    line,
                    round,
                    player,
                    played,
                    best,
                    loss: weighing.loss,
                    grade: weighing.grade,
                    is_exact: weighing.precision == Precision::Exact,
                    is_cut_short: weighing.precision == Precision::CutShort,
                    span,
                    written: write(played),
                    written_best: write(best),
                    drawback: (best != played)
                        .then(|| sight.drawback(played, best))
                        .flatten(),
                }))
            }
        }
    }

    /// `outcomes` are in the order of the tasks.
    pub fn finish(&self, outcomes: impl IntoIterator<Item = Outcome>) -> Review {
        let mut review = self.blank.clone();
        for outcome in outcomes {
            for sums in &mut review.players {
                match &outcome {
                    Outcome::Decision(it) if it.player == sums.player => {
                        *sums.loss.get_or_insert(0.0) += it.loss
                    }
                    Outcome::Luck(seated, luck) => {
                        if let Some(seat) = seated.iter().position(|&it| it == sums.player) {
                            *sums.luck.get_or_insert(0.0) += luck[seat];
                        }
                    }
                    _ => {}
                }
            }
            if let Outcome::Decision(decision) = outcome {
                review.decisions.push(*decision);
            }
        }
        for sums in &mut review.players {
            sums.loss = sums.loss.map(in_hundredths);
            sums.luck = sums.luck.map(in_hundredths);
        }
        review
    }
}

/// The offset of a round's first mistake or unnoted move. From there on the table is the referee's guess.
fn first_break(report: &Report, index: usize) -> u32 {
    let events = report.record.rounds[index].events.iter();
    let unknown =
        events.filter(|it| matches!(it.says, Statement::Unnoted(_) | Statement::Unreadable));
    let errors = report
        .judgement
        .findings
        .iter()
        .filter(|it| it.round == Some(index) && it.is_error());
    let repairs = errors
        .clone()
        .filter_map(|it| it.guess.as_ref())
        .map(|it| it.span());
    let lines = errors.map(|it| {
        if it.statement.start < it.statement.end {
            it.statement
        } else {
            it.span
        }
    });
    let breaks = unknown.map(|it| it.span).chain(lines).chain(repairs);
    breaks.map(|it| it.start).min().unwrap_or(u32::MAX)
}

fn sound_choices(report: &Report, index: usize) -> &[Choice] {
    let choices = &report.judgement.rounds[index].choices;
    let end = first_break(report, index);
    let is_written = |it: &&Choice| it.span.start < it.span.end && it.span.start < end;
    &choices[..choices.iter().take_while(is_written).count()]
}

/// What the player to move knows after a line, or at the end of the record. Returns `None` if no round
/// is in play there, or their hand is not shown.
pub(crate) fn sight_after(report: &Report, line: Option<u64>) -> Option<Sight> {
    let state = current_state(&report.record, &report.judgement, line)?;
    let all = &report.judgement.rounds[round_at(&report.record, line)?].choices;
    let is_made = |it: &&Choice| line.is_none_or(|line| report.record.source.line(it.span) <= line);
    let first = all.first().map_or(state, |it| it.before.state());
    let mut memory = Memory::at(first);
    for choice in all.iter().filter(is_made) {
        memory.note(choice.seat, choice.made);
    }
    Sight::new(state, state.turn()?.seat, &memory)
}
