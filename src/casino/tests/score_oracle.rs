//! C12 to C15 as they are written, one point at a time, against the engine over random rounds.

use crate::cards::{Card, CardSet};
use crate::casino::settings::{FinalSweep, Finish};
use crate::casino::{Landing, OwnedState, Position, Rules, TABLE_SIZE};
use crate::rules::testing::{Dice, card, rules};

/// A round as a scorer follows it, side by side.
struct Scorer {
    rules: Rules,
    before: Vec<i64>,
    /// How many rounds in a row each majority has been tied.
    tied: [i64; 2],
    cards: Vec<CardSet>,
    sweeps: Vec<i64>,
    last: Option<usize>,
}

impl Scorer {
    fn worth(&self, card: Card) -> i64 {
        let name = card.name();
        let spade = i64::from(name.ends_with('S')) + i64::from(name == "JS");
        2 * i64::from(name == "10D")
            + i64::from(name == "2S" || name.starts_with('A'))
            + if self.rules.each_spade { spade } else { 0 }
    }

    fn card_points(&self) -> Vec<i64> {
        let sum = |cards: &CardSet| cards.iter().map(|card| self.worth(card)).sum();
        self.cards.iter().map(sum).collect()
    }

    fn sole_leader(&self, points: &[i64]) -> Option<usize> {
        let total = |side: usize| self.before[side] + points[side];
        let sides = 0..points.len();
        sides.clone().find(|&side| {
            total(side) >= self.rules.target
                && sides
                    .clone()
                    .all(|it| it == side || total(it) < total(side))
        })
    }

    fn spades(&self, side: usize) -> i64 {
        self.cards[side]
            .iter()
            .filter(|it| it.name().ends_with('S'))
            .count() as i64
    }

    /// Each side's points at each step of the count. The cards in `counted` score no more.
    fn count(&self, counted: CardSet) -> Vec<Vec<i64>> {
        let rules = &self.rules;
        let sides = 0..self.cards.len();
        let step = |points: &dyn Fn(usize) -> i64| sides.clone().map(points).collect::<Vec<_>>();
        let has_most = |side: usize, count: &dyn Fn(usize) -> i64| {
            i64::from(
                sides
                    .clone()
                    .all(|it| it == side || count(it) < count(side)),
            )
        };
        let [cards, spades] = self
            .tied
            .map(|tied| if rules.ties_carry { 1 + tied } else { 1 });
        let has =
            |side: usize, name: &str| i64::from((self.cards[side] - counted).contains(card(name)));
        let each_spade = |side: usize| {
            let new = (self.cards[side] - counted)
                .iter()
                .filter(|it| it.name().ends_with('S'));
            i64::from(rules.each_spade) * (new.count() as i64 + has(side, "JS"))
        };
        let mut steps = vec![
            step(&|side| {
                cards * rules.cards_points * has_most(side, &|it| self.cards[it].len() as i64)
            }),
            step(&|side| {
                spades * rules.spades_points * has_most(side, &|it| self.spades(it))
                    + each_spade(side)
            }),
            step(&|side| 2 * has(side, "10D")),
        ];
        steps.extend(["2S", "AS", "AC", "AH", "AD"].map(|name| step(&|side| has(side, name))));
        let lost = if rules.sweeps_cancel {
            self.sweeps.iter().min().unwrap_or(&0)
        } else {
            &0
        };
        let is_late = rules
            .sweeps_until
            .is_some_and(|limit| self.before.iter().any(|&it| it >= limit));
        steps.push(step(&|side| {
            i64::from(!is_late) * rules.sweep_points * (self.sweeps[side] - lost)
        }));
        steps.push(step(&|side| {
            i64::from(self.last == Some(side)) * rules.last_points
        }));
        steps
    }

    /// The points and the winner of a round that is played out, with these cards left.
    fn finish(mut self, left: CardSet) -> (Vec<i64>, Option<usize>) {
        let mut points = vec![0; self.cards.len()];
        let mut counted = CardSet::EMPTY;
        if self.rules.finish == Finish::AtOnce {
            points = self.card_points();
            counted = CardSet::PACK - left;
        }
        self.last
            .into_iter()
            .for_each(|side| self.cards[side] |= left);
        let mut first = None;
        for step in self.count(counted) {
            points
                .iter_mut()
                .zip(&step)
                .for_each(|(sum, more)| *sum += more);
            first = first.or(self.sole_leader(&points));
        }
        let rank = |side: usize| (self.before[side] + points[side], self.spades(side));
        let sides = 0..points.len();
        let by_spades = sides.clone().find(|&side| {
            rank(side).0 >= self.rules.target
                && sides.clone().all(|it| it == side || rank(it) < rank(side))
        });
        let winner = match self.rules.finish {
            Finish::Highest => self.sole_leader(&points),
            Finish::Spades => by_spades,
            Finish::CountOut | Finish::AtOnce => first,
        };
        (points, winner)
    }
}

/// Plays a round at random, and keeps the position before each play in `earlier`. Returns the
/// scorer's points and winner.
fn play_out(
    round: &mut OwnedState,
    mut scorer: Scorer,
    earlier: &mut Vec<Position>,
    dice: &mut Dice,
) -> (Vec<i64>, Option<usize>) {
    let mut stock = CardSet::PACK;
    let mut winner = None;
    round.loose = dice.draw(&mut stock, TABLE_SIZE);
    round.deal();
    for turn in 0..48 {
        for hand in &mut round.hands {
            hand.reveal(dice.draw(&mut stock, hand.hidden));
        }
        earlier.push(round.position);
        let seat = turn % round.seats;
        let side = turn % scorer.cards.len();
        let plays = round.state().legal_plays(seat, 30);
        let largest = plays[plays.len() - 1];
        let ruling = round.state().judge(
            seat,
            if dice.one_in(4) {
                dice.pick(&plays)
            } else {
                largest
            },
        );
        let taken = ruling.effect.targets | ruling.effect.card;
        let table = round.table();
        round.position.play(&round.rules, seat, ruling);
        if ruling.effect.landing != Landing::Taken {
            continue;
        }
        let may_sweep = match scorer.rules.final_sweep {
            FinalSweep::Yes => true,
            FinalSweep::No => turn < 47,
            FinalSweep::NotLastDeal => !stock.is_empty(),
        };
        scorer.sweeps[side] += i64::from(may_sweep && taken.covers(table));
        scorer.cards[side] |= taken;
        scorer.last = Some(side);
        if scorer.rules.finish == Finish::AtOnce {
            winner = scorer.sole_leader(&scorer.card_points());
        }
        if winner.is_some() && turn < 47 {
            return (scorer.card_points(), winner);
        }
    }
    let (points, counted_out) = scorer.finish(round.table());
    (points, winner.or(counted_out))
}

#[test]
fn c14_and_c15_a_round_scores_and_ends_the_game_as_the_rules_say() {
    let mut early = 0;
    let mut close = 0;
    for mut dice in Dice::cases(150) {
        let rules = Rules {
            target: 6 + dice.below(6) as i64,
            ..dice.rules()
        };
        let mut round = OwnedState::new(rules, dice.pick(&Vec::from_iter(rules.seat_range())));
        let sides = if rules.in_pairs { 2 } else { round.seats };
        let before: Vec<i64> = (0..sides).map(|_| dice.below(6) as i64).collect();
        let by_seat =
            |numbers: &[i64]| Vec::from_iter(numbers.iter().copied().cycle().take(round.seats));
        let totals_before = by_seat(&before);
        let tied = [dice.below(3), dice.below(3)];
        round.standing.set_totals(Some(&totals_before));
        for rounds_ago in [2, 1] {
            round
                .standing
                .add_round(Some(tied.map(|it| it >= rounds_ago)));
        }
        let scorer = Scorer {
            rules,
            before,
            tied: tied.map(|it| it as i64),
            cards: vec![CardSet::EMPTY; sides],
            sweeps: vec![0; sides],
            last: None,
        };
        let mut earlier = Vec::new();
        let (points, winner) = play_out(&mut round, scorer, &mut earlier, &mut dice);

        assert!(round.is_over());
        let points: Vec<i64> = points.into_iter().cycle().take(round.seats).collect();
        let safe = (0..round.seats).map(|seat| round.state().safe_points(seat));
        assert_eq!(Vec::from_iter(safe), points, "{round:?}");
        for (turn, position) in earlier.iter().enumerate().step_by(4) {
            let state = position.under(&rules);
            for (seat, points) in points.iter().enumerate() {
                let plays_left = (turn..48).filter(|it| it % sides == seat % sides).count();
                let in_reach = state.points_in_reach(seat, plays_left);
                assert!(
                    state.safe_points(seat) <= *points && in_reach.contains(points),
                    "seat {seat} ends with {points} after {position:?} under {rules:?}"
                );
            }
        }
        let totals: Vec<i64> = totals_before
            .iter()
            .zip(points)
            .map(|(a, b)| a + b)
            .collect();
        let decided = match rules.contenders(&totals)[..] {
            [] => None,
            [only] => Some(only),
            ref several => {
                close += 1;
                round.state().decide_between(several)
            }
        };
        assert_eq!(decided, winner, "{round:?}");
        assert!(round.state().can_decide());
        assert!(winner.is_some() || !rules.ends_at(&totals), "{round:?}");
        early += usize::from(round.has_ended_early());
    }
    assert!(
        early > 3 && close > 3,
        "{early} ended early, {close} were close"
    );
}

#[test]
fn c15_the_totals_end_a_game_only_if_someone_must_have_won() {
    let ends_at = |settings: &str, totals: [i64; 2]| rules::<Rules>(settings).ends_at(&totals);
    assert!(ends_at("target=21", [21, 20]));
    assert!(!ends_at("target=21", [20, 19]));
    assert!(!ends_at("target=21 sweep_points=0", [21, 21]));
    for finish in ["count_out", "at_once"] {
        let without_sweeps = format!("target=21 sweep_points=0 finish={finish}");
        assert!(ends_at(&without_sweeps, [21, 21]));
        assert!(!ends_at(&without_sweeps, [20, 20]));
        // Both sides may have reached 21 together, when the sweeps were counted.
        assert!(!ends_at(&format!("target=21 finish={finish}"), [21, 21]));
    }
}
