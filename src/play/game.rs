use super::position::read_items;
use super::writer::RecordWriter;
use super::{IllegalMove, PlayerView, Position, Rules};
use crate::SetupError;
use crate::cards::{Card, CardSet, Rank};
use crate::game::{
    DealtRound, Dice, GameKind, Move, MoveFault, RuleItem, Scoreboard, Seating, State,
};
use crate::notation::{check_names, tidy};
use crate::record::{Language, Limit, Span};

/// A game in progress, with every card known. Players are named by seat, from 0.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    dice: Dice,
    pub(super) writer: RecordWriter,
    pub(super) scoreboard: Scoreboard,
    round: Option<DealtRound>,
    rounds_dealt: usize,
    points: Option<Vec<i64>>,
    /// The scoreboard's totals, which are all known here.
    totals: Vec<i64>,
}

impl Game {
    /// Restores an earlier state but keeps the random number generator, so the next shuffle
    /// differs.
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
        let items = read_items(game, rules)?;
        Game::new(game, players, items, Dice::new(seed, 0), Language::English)
    }

    pub(super) fn new(
        game: GameKind,
        players: &[&str],
        items: Vec<RuleItem>,
        dice: Dice,
        l: Language,
    ) -> Result<Game, SetupError> {
        let rules = Rules::of_items(game, players.len(), &items, l)?;
        let names: Vec<(String, Span)> = players
            .iter()
            .enumerate()
            .map(|(seat, name)| (tidy(name), Span::new(seat, seat)))
            .collect();
        check_names(&names).map_err(|flaw| {
            SetupError::of_flaw(&flaw, players[flaw.span.start as usize], Some(game), l)
        })?;
        let zeros = players.iter().map(|_| Some(0)).collect();
        Ok(Game {
            writer: RecordWriter::new(
                game,
                names.into_iter().map(|(name, _)| name).collect(),
                items,
            ),
            scoreboard: Scoreboard::new(
                rules.settings.clone(),
                zeros,
                &Seating::everyone(players.len()),
            ),
            rules,
            dice,
            round: None,
            rounds_dealt: 0,
            points: None,
            totals: vec![0; players.len()],
        })
    }

    /// Shuffles and deals the next round. The lead moves on one seat each time.
    ///
    /// Returns `false`, and deals nothing, while a round is in play, once the game is won, or at a
    /// record's limit of 1,000 rounds. Joker Banting has no end unless its rules set a `target` or
    /// a `floor`.
    pub fn deal(&mut self) -> bool {
        let has_ended = self.scoreboard.end().is_some() || self.rounds_dealt == Limit::ROUNDS;
        if has_ended || self.to_move().is_some() {
            return false;
        }
        let rules = &self.rules.settings;
        let seats = self.totals.len();
        let standing = self.scoreboard.standing();
        let round = DealtRound::deal(
            rules,
            seats,
            self.rounds_dealt % seats,
            standing,
            &mut self.dice,
        );
        self.writer.deal(rules, &round);
        self.round = Some(round);
        self.rounds_dealt += 1;
        self.points = None;
        true
    }

    /// Whose move it is; `None` between rounds.
    pub fn to_move(&self) -> Option<usize> {
        self.round.as_ref()?.to_move()
    }

    /// The game's rules, for its [`Game::position`].
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// A copy of the round in play, or of the one that has just ended, to search from.
    pub fn position(&self) -> Option<Position> {
        self.round.map(Position)
    }

    /// What the player to move sees, for an [`Agent`](super::Agent); `None` between rounds.
    pub fn view(&self) -> Option<PlayerView<'_>> {
        PlayerView::new(&self.rules.settings, &self.totals, self.round.as_ref()?)
    }

    fn ask<T: Default>(&self, question: impl FnOnce(State<'_>) -> T) -> T {
        let answer = self
            .round
            .as_ref()
            .map(|it| it.ask(&self.rules.settings, question));
        answer.unwrap_or_default()
    }

    /// The cards in a player's hand.
    pub fn hand(&self, seat: usize) -> CardSet {
        self.round
            .as_ref()
            .map_or(CardSet::EMPTY, |it| it.hand(seat))
    }

    /// The cards that lie open: Casino's table, piles included, or Banting's row, oldest first.
    pub fn table(&self) -> Vec<Card> {
        self.ask(|state| state.open_cards())
    }

    /// Casino's piles, each with its value.
    pub fn piles(&self) -> Vec<(CardSet, u8)> {
        let piles = self.round.iter().flat_map(DealtRound::piles);
        piles.map(|pile| (pile.cards, pile.value)).collect()
    }

    /// The rank of this Banting round's jokers.
    pub fn joker(&self) -> Option<Rank> {
        self.round.as_ref()?.joker(&self.rules.settings)
    }

    /// The melds that a Banting player has laid.
    pub fn melds(&self, seat: usize) -> &[CardSet] {
        self.round.as_ref().map_or(&[], |it| it.melds(seat))
    }

    /// Up to `limit` legal moves, those that name the fewest cards first. Whoever is to move has at
    /// least one.
    ///
    /// A Banting move is one clause, listed only if its turn can still end legally.
    pub fn legal_moves(&self, limit: usize) -> Vec<Move> {
        self.ask(|state| state.legal_moves(limit))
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
        let rules = &self.rules.settings;
        let round = self.round.as_mut().ok_or(MoveFault::RoundOver)?;
        round.check(rules, made)?;
        let before = *round;
        round.play_unchecked(rules, made);
        self.writer.made(rules, &before, made, round);
        if let Some(points) = round.points(rules) {
            let round = *round;
            self.end_round(&round, &points);
        }
        Ok(())
    }

    fn end_round(&mut self, round: &DealtRound, points: &[i64]) {
        let scoreboard = &mut self.scoreboard;
        scoreboard.add_points(&points.iter().copied().map(Some).collect());
        round.ask(&self.rules.settings, |state| match state {
            State::Casino(state) => {
                scoreboard.end_round(Some(state.ties()), |sides| state.decide_between(sides));
            }
            State::Banting(_) => scoreboard.end_round(None, |_| None),
        });
        self.points = Some(points.to_vec());
        self.totals = scoreboard.totals.iter().flatten().copied().collect();
        self.writer.scores(points, &self.totals);
        if let Some(winner) = scoreboard.end().and_then(|end| end.winner) {
            self.writer.winner(winner);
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

    /// Who wins if the game stops here, between rounds. In a game of pairs, it is the partner with
    /// the lower seat.
    pub fn winner(&self) -> Option<usize> {
        self.points.as_ref().and(self.scoreboard.winner())
    }

    /// The game so far, in the clean form of Kartu.
    pub fn record(&self) -> &str {
        &self.writer.text
    }
}
