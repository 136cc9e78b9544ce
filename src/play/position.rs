//! One round as a small value, for programs that search or play very many.

use std::fmt;
use std::ops::Deref;

use crate::SetupError;
use crate::cards::CardSet;
use crate::casino::Standing;
use crate::game::{self, DealtRound, Dice, GameKind, GameRules, Move, MoveFault, RuleItem};
use crate::record::Language;
use crate::referee::{Code, Problem};
use crate::report::say;

/// A game with its settings, and how many play.
#[derive(Clone, Debug)]
pub struct Rules {
    pub(super) settings: GameRules,
    pub(super) players: usize,
}

impl Rules {
    /// `rules` is what a `rules` line would say, and may be empty.
    pub fn new(game: GameKind, players: usize, rules: &str) -> Result<Rules, SetupError> {
        Rules::of_items(game, players, &read_items(game, rules)?, Language::English)
    }

    pub(super) fn of_items(
        game: GameKind,
        players: usize,
        items: &[RuleItem],
        l: Language,
    ) -> Result<Rules, SetupError> {
        let settings = GameRules::new(game, items.iter().copied());
        let (fewest, most) = settings.seats().into_inner();
        if settings.seats().contains(&players) {
            return Ok(Rules { settings, players });
        }
        let unless = match game {
            GameKind::Casino => "teams=no",
            GameKind::Banting => "seats=any",
        };
        Err(SetupError(if fewest == most {
            say!(
                l,
                "this game is for {most} players, not {players}, unless the rules say `{unless}`",
                "permainan ini untuk {most} pemain, bukan {players}, kecuali dengan aturan `{unless}`"
            )
        } else {
            say!(
                l,
                "this game is for {fewest} to {most} players, not {players}",
                "permainan ini untuk {fewest} sampai {most} pemain, bukan {players}"
            )
        }))
    }
}

pub(super) fn read_items(game: GameKind, rules: &str) -> Result<Vec<RuleItem>, SetupError> {
    let items = SetupError::read_rules(rules, &[game], Language::English)?;
    Ok(items.into_iter().map(|(_, item)| item).collect())
}

/// A round in progress with every card known, the order of the stock included. It writes no record.
///
/// It is `Copy` and `Hash`, and does not hold its [`Rules`]. Pass each method the rules that it was
/// dealt under: those of the other game cause a panic.
///
/// ```
/// use wasit::GameKind;
/// use wasit::play::{Position, Rules};
///
/// let rules = Rules::new(GameKind::Casino, 2, "")?;
/// let start = Position::deal(&rules, 7);
/// let mut position = start;
/// let mut moves = Vec::new();
/// while position.to_move().is_some() {
///     position.legal_moves(&rules, 100, &mut moves);
///     position.play_unchecked(&rules, moves[0]);
/// }
/// assert!(position.points(&rules).is_some() && start.points(&rules).is_none());
/// # Ok::<(), wasit::SetupError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(super) DealtRound);

impl Position {
    /// The first round of the [`Game`](super::Game) with this seed.
    pub fn deal(rules: &Rules, seed: u64) -> Position {
        let dice = &mut Dice::new(seed, 0);
        Position(DealtRound::deal(
            &rules.settings,
            rules.players,
            0,
            Standing::START,
            dice,
        ))
    }

    /// The seat whose move it is; `None` once the round is over.
    #[inline]
    pub fn to_move(&self) -> Option<usize> {
        self.0.to_move()
    }

    /// The cards in a player's hand.
    pub fn hand(&self, seat: usize) -> CardSet {
        self.0.hand(seat)
    }

    /// Replaces `moves` with up to `limit` legal moves, those that name the fewest cards first.
    /// Reuse the vector, and a usual position needs no allocation.
    pub fn legal_moves(&self, rules: &Rules, limit: usize, moves: &mut Vec<Move>) {
        moves.clear();
        self.0
            .ask(&rules.settings, |state| state.list_moves(limit, moves));
    }

    /// Makes a move for whoever is to move. New cards are dealt, and the turn passes on, by
    /// themselves.
    pub fn play(&mut self, rules: &Rules, made: Move) -> Result<(), IllegalMove> {
        self.0.check(&rules.settings, made)?;
        self.play_unchecked(rules, made);
        Ok(())
    }

    /// Like [`Position::play`], but without checking the move, which must come from
    /// [`Position::legal_moves`]. Any other move may corrupt the position, or cause a panic.
    pub fn play_unchecked(&mut self, rules: &Rules, made: Move) {
        self.0.play_unchecked(&rules.settings, made);
    }

    /// Each seat's points; `None` until the round is over.
    pub fn points(&self, rules: &Rules) -> Option<Points> {
        self.0.points(&rules.settings).map(Points)
    }
}

/// A round's points by seat. It dereferences to a slice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Points(game::Points);

impl Deref for Points {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        &self.0
    }
}

/// The move was refused, and nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalMove(pub(super) Code);

impl From<MoveFault> for IllegalMove {
    fn from(fault: MoveFault) -> IllegalMove {
        IllegalMove(match fault {
            MoveFault::RoundOver => Code::RoundOver,
            MoveFault::OtherGame => Code::MisplacedLine,
            MoveFault::Malformed => Code::Expected,
            MoveFault::NotInHand => Code::NotInHand,
            MoveFault::Casino(fault) => Problem::Casino(fault).code(),
            MoveFault::Banting(fault) => Problem::Banting(fault).code(),
        })
    }
}

impl IllegalMove {
    /// The code that `wasit check` would give the move, such as `casino::must_play`.
    pub fn code(&self) -> &'static str {
        self.0.name()
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the move is not legal: {}", self.code())
    }
}

impl std::error::Error for IllegalMove {}
