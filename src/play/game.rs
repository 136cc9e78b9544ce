use super::banting::BantingRound;
use super::casino::CasinoRound;
use super::dice::Chance;
use super::scribe::{Scribe, amounts};
use super::{IllegalMove, Move};
use crate::SetupError;
use crate::banting::settings::Jokers;
use crate::cards::{Card, CardSet, Rank};
use crate::notation::{check_names, tidy};
use crate::record::{Claim, Face, GameKind, GameRules, Header, Language, Limit, RuleItem, Span};
use crate::referee::{Code, GameEnd, Numbers};
use crate::report::say;
use crate::rules::{Item, MAX_NUMBER, Position};
use crate::{banting, casino};

#[derive(Clone, Debug)]
pub(super) enum Dealt {
    Casino(Box<CasinoRound>),
    Banting(Box<BantingRound>),
}

/// A game in progress, with every card known. Players are named by seat, from 0.
#[derive(Clone, Debug)]
pub struct Game {
    rules: GameRules,
    dice: Chance,
    pub(super) scribe: Scribe,
    pub(super) round: Option<Dealt>,
    rounds_dealt: usize,
    points: Option<Vec<i64>>,
    totals: Vec<i64>,
    standing: casino::Standing,
    pub(super) end: Option<GameEnd>,
}

impl Game {
    /// Undoes all that has happened since, except that the next shuffle is a new one.
    #[cfg(feature = "cli")]
    pub(super) fn go_back_to(&mut self, earlier: Game) {
        *self = Game {
            dice: self.dice.clone(),
            ..earlier
        };
    }

    /// A game of Casino. `rules` is what a `rules` line would say, and may be empty.
    /// The seed fixes every shuffle, on every platform.
    pub fn casino(players: &[&str], rules: &str, seed: u64) -> Result<Game, SetupError> {
        Game::from_text(GameKind::Casino, players, rules, seed)
    }

    /// A game of Joker Banting, set up as [`Game::casino`] is.
    pub fn banting(players: &[&str], rules: &str, seed: u64) -> Result<Game, SetupError> {
        Game::from_text(GameKind::Banting, players, rules, seed)
    }

    fn from_text(
        game: GameKind,
        players: &[&str],
        rules: &str,
        seed: u64,
    ) -> Result<Game, SetupError> {
        let items = SetupError::read_rules(rules, &[game], Language::English)?;
        Game::new(
            game,
            players,
            items.into_iter().map(|(_, item)| item).collect(),
            Chance::new(seed, 0),
            Language::English,
        )
    }

    pub(super) fn new(
        game: GameKind,
        players: &[&str],
        items: Vec<RuleItem>,
        dice: Chance,
        l: Language,
    ) -> Result<Game, SetupError> {
        let rules = GameRules::new(game, items.iter().copied());
        let (count, fewest, most) = (players.len(), *rules.seats().start(), *rules.seats().end());
        if !rules.seats().contains(&count) {
            let unless = match game {
                GameKind::Casino => "teams=no",
                GameKind::Banting => "seats=any",
            };
            return Err(SetupError(match fewest == most {
                true => say!(
                    l,
                    "this game is for {most} players, not {count}, unless the rules say `{unless}`",
                    "permainan ini untuk {most} pemain, bukan {count}, kecuali dengan aturan `{unless}`"
                ),
                false => say!(
                    l,
                    "this game is for {fewest} to {most} players, not {count}",
                    "permainan ini untuk {fewest} sampai {most} pemain, bukan {count}"
                ),
            }));
        }
        let names: Vec<(String, Span)> = players
            .iter()
            .enumerate()
            .map(|(seat, name)| (tidy(name), Span::new(seat, seat)))
            .collect();
        check_names(&names).map_err(|flaw| {
            SetupError::of_flaw(&flaw, players[flaw.span.start as usize], Some(game), l)
        })?;
        let mut scribe = Scribe {
            game,
            players: names.into_iter().map(|(name, _)| name).collect(),
            text: String::new(),
        };
        scribe.header(Header::Game);
        scribe.header(Header::Players);
        if !items.is_empty() {
            scribe.header(Header::Rules(items));
        }
        Ok(Game {
            rules,
            dice,
            scribe,
            round: None,
            rounds_dealt: 0,
            points: None,
            totals: vec![0; count],
            standing: casino::Standing::START,
            end: None,
        })
    }

    /// Shuffles and deals the next round; the lead moves on one seat each time.
    ///
    /// False, and nothing dealt, while a round is in play, once the game is won, or at a record's
    /// limit of 1,000 rounds. Joker Banting has no end unless its rules set a `target` or a `floor`.
    pub fn deal(&mut self) -> bool {
        if self.to_move().is_some() || self.end.is_some() || self.rounds_dealt == Limit::ROUNDS {
            return false;
        }
        let (mut pack, seats) = (self.dice.shuffled_pack(), self.totals.len());
        let to_move = Some(self.rounds_dealt % seats);
        self.scribe.round();
        self.round = Some(match &self.rules {
            GameRules::Casino(rules) => {
                let state = casino::State {
                    to_move,
                    standing: self.standing,
                    ..casino::State::new(rules.clone(), seats)
                };
                Dealt::Casino(Box::new(CasinoRound::new(state, pack, &mut self.scribe)))
            }
            GameRules::Banting(rules) => {
                let joker = match rules.jokers {
                    Jokers::Turned => Some(Face::Card(pack.remove(0))),
                    Jokers::Rank => Some(Face::Rank(pack[self.dice.below(pack.len())].rank())),
                    Jokers::None => None,
                };
                let rank = joker.and_then(Face::rank).unwrap_or(Rank::ACE);
                let state = banting::State {
                    to_move,
                    ..banting::State::new(rules.clone(), seats, rank)
                };
                Dealt::Banting(Box::new(BantingRound::new(
                    state,
                    joker,
                    pack,
                    &mut self.scribe,
                )))
            }
        });
        (self.rounds_dealt, self.points) = (self.rounds_dealt + 1, None);
        true
    }

    /// Whose move it is; `None` between rounds.
    pub fn to_move(&self) -> Option<usize> {
        match self.round.as_ref()? {
            Dealt::Casino(round) => round.state.to_move(),
            Dealt::Banting(round) => round.state.to_move(),
        }
    }

    /// The cards in a player's hand.
    pub fn hand(&self, seat: usize) -> CardSet {
        let hand = match &self.round {
            Some(Dealt::Casino(round)) => round.state.hands.get(seat).copied(),
            Some(Dealt::Banting(round)) => round
                .state
                .players
                .get(seat)
                .map(|player| player.holding.hand),
            None => None,
        };
        hand.unwrap_or_default().known
    }

    /// The cards that lie open: Casino's table, piles included, or Banting's row, oldest first.
    pub fn table(&self) -> Vec<Card> {
        match &self.round {
            Some(Dealt::Casino(round)) => round.state.table().by_rank().collect(),
            Some(Dealt::Banting(round)) => round.state.row.to_vec(),
            None => Vec::new(),
        }
    }

    /// Casino's piles, each with its value.
    pub fn piles(&self) -> Vec<(CardSet, u8)> {
        match &self.round {
            Some(Dealt::Casino(round)) => round
                .state
                .piles
                .iter()
                .map(|pile| (pile.cards, pile.value))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// The rank of this Banting round's jokers.
    pub fn joker(&self) -> Option<Rank> {
        match &self.round {
            Some(Dealt::Banting(round)) => round.state.melder.jokers.first().map(Card::rank),
            _ => None,
        }
    }

    /// The melds that a Banting player has laid.
    pub fn melds(&self, seat: usize) -> &[CardSet] {
        match &self.round {
            Some(Dealt::Banting(round)) => round
                .state
                .players
                .get(seat)
                .map_or(&[], |player| &player.holding.laid),
            _ => &[],
        }
    }

    /// Up to `limit` legal moves, those that name the fewest cards first. Whoever is to move has at
    /// least one.
    ///
    /// A Banting move is one clause, listed only if its turn can still end legally.
    pub fn legal_moves(&self, limit: usize) -> Vec<Move> {
        match &self.round {
            Some(Dealt::Casino(round)) => Move::all_in_casino(&round.state, limit),
            Some(Dealt::Banting(round)) => Move::all_in_banting(&round.state, limit),
            None => Vec::new(),
        }
    }

    /// Makes a move for whoever is to move, and scores the round if that ends it.
    ///
    /// ```
    /// use wasit::play::{Game, Move};
    ///
    /// let mut game = Game::banting(&["Ani", "Budi", "Citra", "Dewi"], "", 1)?;
    /// game.deal();
    /// game.apply(Move::Draw)?;
    /// assert_eq!(game.hand(0).len(), 8);
    /// assert_eq!(game.apply(Move::Draw).unwrap_err().code(), "syntax::expected");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn apply(&mut self, made: Move) -> Result<(), IllegalMove> {
        let (Some(seat), Some(round)) = (self.to_move(), &mut self.round) else {
            return Err(IllegalMove(Code::RoundOver));
        };
        let points = match round {
            Dealt::Casino(round) => round
                .apply(seat, made, &mut self.scribe)
                .map(|()| points_if_over(&round.state)),
            Dealt::Banting(round) => round
                .apply(seat, made, &mut self.scribe)
                .map(|()| points_if_over(&round.state)),
        };
        if let Some(items) = points.map_err(IllegalMove)? {
            self.end_round(&items);
        }
        Ok(())
    }

    fn end_round(&mut self, items: &[Item]) {
        let mut points = vec![0; self.totals.len()];
        items
            .iter()
            .for_each(|item| points[item.seat] += item.points);
        let known = |numbers: &[i64]| numbers.iter().copied().map(Some).collect::<Numbers>();
        let mut totals = known(&self.totals);
        self.rules.add_round(&mut totals, &known(&points));
        self.totals = totals.into_iter().flatten().collect();
        let can_be_written =
            |numbers: &[i64]| numbers.iter().all(|number| number.abs() <= MAX_NUMBER);
        if can_be_written(&points) {
            self.scribe.claim(Claim::Score(amounts(&points)));
        }
        if can_be_written(&self.totals) {
            self.scribe.claim(Claim::Total(amounts(&self.totals)));
        }
        self.points = Some(points);
        let casino = match &self.round {
            Some(Dealt::Casino(round)) => Some(&round.state),
            _ => None,
        };
        self.standing.add_round(casino.map(casino::State::ties));
        self.standing
            .set_totals(self.totals.iter().copied().map(Some));
        self.end = self
            .rules
            .game_end(&self.totals, |sides| casino?.decide_between(sides));
        if let Some(winner) = self.end.and_then(|end| end.winner) {
            self.scribe.claim(Claim::Winner(winner));
        }
    }

    /// Each player's points for the round that has just ended; `None` while one is in play.
    pub fn score(&self) -> Option<&[i64]> {
        self.points.as_deref()
    }

    /// Each player's total, after knock-outs.
    pub fn totals(&self) -> &[i64] {
        &self.totals
    }

    /// Who wins if the game stops here, between rounds. Of partners, it is the first.
    pub fn winner(&self) -> Option<usize> {
        match self.end {
            Some(end) => end.winner,
            None => self
                .points
                .as_ref()
                .and(self.rules.winner_on_stopping(&self.totals)),
        }
    }

    /// The game so far, in the clean form of Kartu.
    pub fn record(&self) -> &str {
        &self.scribe.text
    }
}

fn points_if_over(state: &impl Position) -> Option<Vec<Item>> {
    state.phase().is_none().then(|| {
        let mut items = Vec::new();
        for seat in 0..state.seats() {
            state.add_points(seat, &mut items);
        }
        items
    })
}
