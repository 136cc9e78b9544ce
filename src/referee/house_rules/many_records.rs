//! Finds the one `rules` line that fits most of a group's records.
//!
//! The search is a hill climb: it starts from the presets that fit best, and changes settings for
//! as long as that helps. A change is first tried on a few of the records that are still wrong, and
//! is kept only if it also helps over them all.

use super::changes::{Change, highest_total, single_changes};
use super::misfit::Misfit;
use super::one_record::{HouseRule, house_rule_budget, search_house_rule};
use super::table_rules::TableRules;
use crate::game::{GameKind, RuleItem, STANDARD};
use crate::record::{Keyword, Record, Statement};
use crate::referee::judge::survey;
use crate::rules::{Bearing, Budget};

/// The size, in events, of the sample of records on which presets are compared.
const SAMPLE: usize = 20_000;
/// The size, in events, of the smaller sample on which every change is first tried.
const PROBE: usize = 3_000;
/// How many of the best presets the search starts from, besides `standard`.
const STARTS: usize = 2;
/// How many wrong records are searched for a pair of changes, once no single change helps.
const SEARCHED_FOR_PAIRS: usize = 3;
/// Once a line with at most this many settings clears every error, no further preset is tried.
const SHORT_LINE: usize = 5;
/// A setting that clears no whole record is kept only if it removes at least this many errors.
const ERRORS_WORTH_A_SETTING: usize = 3;
/// The preset `literal` only forbids plays, so whatever fits it also fits `standard`. It is
/// preferred from this many plays on, which would not all obey it by chance.
const PLAYS_THAT_SHOW_LITERAL: usize = 500;
const LITERAL: &str = "literal";

/// Finds the best `rules` line for these records, ignoring their own `rules` lines. A preset in
/// `given` is where the search starts, and a setting in `given` is never changed.
pub(crate) fn find_table_rules(
    game: GameKind,
    records: &[Record],
    given: &[RuleItem],
) -> TableRules {
    let records: Vec<&Record> = records.iter().collect();
    let mut preset = None;
    let mut pinned = Vec::new();
    for &item in given {
        match item {
            RuleItem::Preset(name) => preset = Some(name),
            RuleItem::Setting(setting, value) => pinned.push((setting, value)),
        }
    }
    let won = records
        .iter()
        .filter(|it| it.rounds.iter().any(|round| round.has(Keyword::Winner)));
    let mut search = RulesSearch {
        own_target: won.filter_map(|it| highest_total(it)).min(),
        budget: Budget::of(20_000_000 + 100 * events_in(&records) as u64),
        pinned,
    };
    let presets = match preset {
        Some(name) => vec![name],
        None => presets_by_preference(game, &records),
    };
    let lines = presets
        .into_iter()
        .map(|name| TableRules::of_preset(game, name).with(&search.pinned));
    let lines: Vec<TableRules> = lines.collect();
    let sample = spread(&records, SAMPLE);
    let best = search.best_from(&lines, &sample);
    if sample.len() == records.len() {
        return best;
    }
    // Records outside the sample may favour another preset, so compare again on all of them.
    let best = search.settle(best, &records);
    let fitting = lines
        .into_iter()
        .filter(|line| search.clears(line, &sample));
    let mut lines: Vec<TableRules> = fitting.collect();
    lines.push(best);
    search.best_of(lines, &records)
}

/// The game's presets in tie-break order: of those that fit equally well, the first is chosen.
fn presets_by_preference(game: GameKind, records: &[&Record]) -> Vec<&'static str> {
    let events = records
        .iter()
        .flat_map(|it| &it.rounds)
        .flat_map(|it| &it.events);
    let plays = events.filter(|it| matches!(it.says, Statement::Play(..)));
    let mut presets: Vec<&str> = game.presets().collect();
    if plays.count() >= PLAYS_THAT_SHOW_LITERAL {
        presets.sort_by_key(|&name| name != LITERAL);
    }
    presets
}

fn events_in(records: &[&Record]) -> usize {
    records.iter().map(|record| record.event_count()).sum()
}

/// An evenly spaced sample of the records, with about `events` events in all.
fn spread<'a>(records: &[&'a Record], events: usize) -> Vec<&'a Record> {
    let step = events_in(records).div_ceil(events).max(1);
    records.iter().copied().step_by(step).collect()
}

struct RulesSearch {
    pinned: Vec<Change>,
    /// The lowest total with which anyone has won.
    own_target: Option<i64>,
    budget: Budget,
}

impl RulesSearch {
    fn misfit(&mut self, line: &TableRules, records: &[&Record]) -> Misfit {
        Misfit::of(records, &line.rules(), &mut self.budget)
    }

    fn is_pinned(&self, change: &Change) -> bool {
        self.pinned.iter().any(|it| it.0 == change.0)
    }

    /// The line that clears most records, and of those the shortest and then the first.
    fn best_of(&mut self, lines: Vec<TableRules>, records: &[&Record]) -> TableRules {
        let weigh = |line: &TableRules| {
            let misfit = self.misfit(line, records);
            (
                misfit.wrong_records,
                misfit.errors / ERRORS_WORTH_A_SETTING,
                line.settings.len(),
            )
        };
        lines
            .into_iter()
            .min_by_key(weigh)
            .expect("a game has a preset")
    }

    /// The best line that the most promising of these presets lead to.
    fn best_from(&mut self, presets: &[TableRules], records: &[&Record]) -> TableRules {
        if let Some(line) = presets.iter().find(|line| self.clears(line, records)) {
            return line.clone();
        }
        let presets: Vec<TableRules> = presets
            .iter()
            .map(|it| self.with_the_deal(it, records))
            .collect();
        let mut ranked: Vec<_> = presets
            .iter()
            .map(|it| (self.misfit(it, records), it))
            .collect();
        ranked.sort_by_key(|it| it.0);
        let best: Vec<&TableRules> = ranked.iter().take(STARTS).map(|it| it.1).collect();
        let starts = presets
            .iter()
            .filter(|it| it.preset == STANDARD || best.contains(it));
        let mut starts: Vec<&TableRules> = starts.collect();
        starts.sort_by_key(|line| Some(line) != best.first());
        let mut lines = Vec::new();
        for start in starts {
            let line = self.settle(start.clone(), records);
            // Stop early: another preset would probably reach the same rules with more settings.
            let is_short_and_clears =
                line.settings.len() <= SHORT_LINE && self.clears(&line, records);
            lines.push(line);
            if is_short_and_clears {
                break;
            }
        }
        let best = self.best_of(lines, records);
        let rebased = presets.iter().map(|it| it.with(&best.rules().values()));
        let nearest = rebased.min_by_key(|it| it.settings.len());
        let nearest = nearest.map(|line| self.pruned(line, records));
        self.best_of([best].into_iter().chain(nearest).collect(), records)
    }

    fn clears(&mut self, line: &TableRules, records: &[&Record]) -> bool {
        records
            .iter()
            .all(|&record| self.misfit(line, &[record]).errors == 0)
    }

    /// Fits the settings of the deal first. With the wrong deal every round fails early, and all
    /// presets would look equally bad.
    fn with_the_deal(&mut self, line: &TableRules, records: &[&Record]) -> TableRules {
        let mut line = line.clone();
        let probe = spread(records, PROBE);
        let mut misfit = self.misfit(&line, &probe);
        for change in single_changes(&line.rules(), None) {
            if change.0.about().bearing != Bearing::Deal || self.is_pinned(&change) {
                continue;
            }
            let changed = line.with(&[change]);
            if let Some(less) = Misfit::below(misfit, &probe, &changed.rules(), &mut self.budget) {
                line = changed;
                misfit = less;
            }
        }
        line
    }

    /// Makes every change that helps, and then drops those that are not needed.
    fn settle(&mut self, mut line: TableRules, records: &[&Record]) -> TableRules {
        let mut misfit = self.misfit(&line, records);
        while misfit.errors > 0 && !self.budget.is_spent() {
            let mut wrong = records.to_vec();
            wrong.retain(|&record| self.misfit(&line, &[record]).errors > 0);
            let before = misfit;
            for propose in [RulesSearch::promising_singles, RulesSearch::promising_pairs] {
                for changes in propose(self, &line, &wrong) {
                    let changed = line.with(&changes);
                    if let Some(less) =
                        Misfit::below(misfit, records, &changed.rules(), &mut self.budget)
                    {
                        line = changed;
                        misfit = less;
                    }
                }
                if misfit < before {
                    break;
                }
            }
            if misfit == before {
                break;
            }
        }
        self.pruned(line, records)
    }

    /// The single changes that lower the misfit of a sample of the wrong records, best first.
    fn promising_singles(&mut self, line: &TableRules, wrong: &[&Record]) -> Vec<Vec<Change>> {
        let probe = spread(wrong, PROBE);
        let rules = line.rules();
        let before = self.misfit(line, &probe);
        let mut changes = single_changes(&rules, self.own_target);
        changes.retain(|change| !self.is_pinned(change));
        let after = |change| {
            let changed = rules.clone().with(change);
            Some((
                Misfit::below(before, &probe, &changed, &mut self.budget)?,
                change,
            ))
        };
        let mut helpful: Vec<(Misfit, Change)> = changes.into_iter().filter_map(after).collect();
        helpful.sort_by_key(|it| it.0);
        helpful.into_iter().map(|it| vec![it.1]).collect()
    }

    /// For each of a few wrong records, the one or two changes that would clear it.
    fn promising_pairs(&mut self, line: &TableRules, wrong: &[&Record]) -> Vec<Vec<Change>> {
        let mut found: Vec<Vec<Change>> = Vec::new();
        for record in wrong
            .iter()
            .step_by(wrong.len().div_ceil(SEARCHED_FOR_PAIRS).max(1))
        {
            let mut budget = house_rule_budget(record);
            let judgement = survey(record, &line.rules(), &mut budget);
            if let Some(HouseRule(items)) = search_house_rule(record, &judgement, &mut budget) {
                found.push(
                    items
                        .into_iter()
                        .flat_map(|it| line.game.expand(it))
                        .collect(),
                );
            }
            self.budget.spend(budget.spent);
        }
        found.retain(|changes| !changes.iter().any(|change| self.is_pinned(change)));
        found
    }

    fn pruned(&mut self, mut line: TableRules, records: &[&Record]) -> TableRules {
        let mut misfit = self.misfit(&line, records);
        for change in line.settings.clone() {
            if self.is_pinned(&change) {
                continue;
            }
            let shorter = line.without(change.0);
            let without = self.misfit(&shorter, records);
            if without.wrong_records <= misfit.wrong_records
                && without.errors < misfit.errors + ERRORS_WORTH_A_SETTING
            {
                line = shorter;
                misfit = without;
            }
        }
        line
    }
}
