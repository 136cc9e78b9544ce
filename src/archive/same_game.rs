//! Decides whether two records are of the same game, for the standings, `convert -o` and the app.
//!
//! They are if they have the same players and the same cards, as far as the shorter one goes. If no
//! round has cards in both records, their points must agree, and their dates are compared too.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::fingerprint::{Fingerprint, RoundPrint, hash};

/// How many scores must agree to identify a game without a date. Fewer agree by chance too often.
const TELLING_POINTS: usize = 10;
/// The most games that the index keeps under one key, to bound the work. Only copies of one deal,
/// or very short games, share a key.
const MOST_UNDER_A_KEY: usize = 16;

impl RoundPrint {
    /// Whether this round is unfinished, and its steps are a proper prefix of the other's.
    fn is_the_start_of(&self, other: &RoundPrint) -> bool {
        let mut steps = self.steps.iter().zip(&other.steps);
        !self.is_complete
            && self.step_count < other.step_count
            && steps.all(|(own, theirs)| own == theirs)
    }

    fn agrees_with(&self, other: &RoundPrint) -> bool {
        let lacks_suits = self.suited_cards != other.suited_cards;
        let lacks_cards = !self.has_cards || !other.has_cards;
        self.whole == other.whole
            || (lacks_suits && self.ranks == other.ranks)
            || (lacks_cards && self.points.is_some() && self.points == other.points)
            || self.is_the_start_of(other)
            || other.is_the_start_of(self)
    }
}

impl Fingerprint {
    /// Whether both are records of one game, whichever of them goes further.
    pub fn is_same_game(&self, other: &Fingerprint) -> bool {
        if self.table != other.table {
            return false;
        }
        let rounds = || self.rounds.iter().zip(&other.rounds);
        let with_cards = || rounds().filter(|(own, theirs)| own.has_cards && theirs.has_cards);
        if with_cards().next().is_some() {
            return with_cards().all(|(own, theirs)| own.agrees_with(theirs));
        }
        if !rounds().all(|(own, theirs)| own.agrees_with(theirs)) {
            return false;
        }
        let scored = rounds().filter(|(own, theirs)| own.points.and(theirs.points).is_some());
        let are_telling = scored.count() * usize::from(self.seats) >= TELLING_POINTS;
        let are_alike = rounds().all(|(own, theirs)| !own.has_cards && !theirs.has_cards);
        match (self.date, other.date) {
            (Some(own), Some(theirs)) => own == theirs,
            (None, None) => are_alike || are_telling,
            _ => are_telling,
        }
    }

    /// Whether this is the same game as `other`, at the same or a later point, so that it can
    /// replace `other` without losing anything.
    pub fn holds_all_of(&self, other: &Fingerprint) -> bool {
        let holds = |(own, theirs): (&RoundPrint, &RoundPrint)| {
            own.agrees_with(theirs)
                && own.statements >= theirs.statements
                && (own.has_cards || !theirs.has_cards)
                && !own.is_the_start_of(theirs)
        };
        self.is_same_game(other)
            && self.rounds.len() >= other.rounds.len()
            && self.rounds.iter().zip(&other.rounds).all(holds)
    }

    /// A sort key for copies of one game: the greater one goes further or says more.
    pub fn length(&self) -> impl Ord + use<> {
        let rounds = || self.rounds.iter();
        (
            self.rounds.len(),
            rounds().filter(|it| it.points.is_some()).count(),
            rounds().map(|it| it.statements).sum::<u32>(),
        )
    }

    /// The keys under which this game is indexed: hashes of the whole, and of each prefix of its
    /// opening steps and of its points. An earlier save of the game can thus find it.
    fn keys(&self) -> Vec<u64> {
        let mut keys = vec![self.whole_key()];
        keys.extend((1..=self.opening().len()).map(|steps| self.opening_key(steps)));
        for points in self.points_so_far() {
            keys.push(hash((points, self.date)));
            keys.push(points);
        }
        keys
    }

    /// The keys to look up for this game. A copy that goes at least as far has one of them among
    /// its `keys`.
    fn keys_to_seek(&self) -> SmallVec<[u64; 4]> {
        let mut keys = SmallVec::from_slice(&[self.whole_key()]);
        keys.push(self.opening_key(self.opening().len()));
        let points = self.points_so_far().last().unwrap_or(self.table);
        match self.date {
            Some(_) => keys.extend([self.date, None].map(|date| hash((points, date)))),
            None => keys.push(points),
        }
        keys
    }

    fn whole_key(&self) -> u64 {
        let rounds = self.rounds.iter().map(|round| round.whole);
        rounds.fold(hash((self.table, self.date)), |key, it| hash((key, it)))
    }

    /// The first steps of the first round that has its cards, which tell one deal from another.
    fn opening(&self) -> &[u16] {
        let round = self.rounds.iter().find(|round| round.has_cards);
        round.map_or(&[], |it| &it.steps[..it.steps.len().min(3)])
    }

    fn opening_key(&self, steps: usize) -> u64 {
        hash((self.table, &self.opening()[..steps]))
    }

    /// One hash for the start of the game, and one for the points up to each round that has them.
    fn points_so_far(&self) -> impl Iterator<Item = u64> {
        let points = self.rounds.iter().map_while(|round| round.points);
        let later = points.scan(self.table, |key, points| {
            *key = hash((*key, points));
            Some(*key)
        });
        std::iter::once(self.table).chain(later)
    }
}

/// A hash index that finds later saves of a game without comparing every pair of records.
pub(crate) struct GameIndex<'a> {
    /// Holds only the keys that will be looked up, to save memory.
    by_key: HashMap<u64, SmallVec<[&'a Fingerprint; 1]>>,
}

impl<'a> GameIndex<'a> {
    /// An empty index, in which these games can be looked up.
    pub fn to_seek<'s>(games: impl Iterator<Item = &'s Fingerprint>) -> GameIndex<'a> {
        let keys = games.flat_map(Fingerprint::keys_to_seek);
        GameIndex {
            by_key: keys.map(|key| (key, SmallVec::new())).collect(),
        }
    }

    pub fn add(&mut self, game: &'a Fingerprint) {
        for key in game.keys() {
            if let Some(games) = self.by_key.get_mut(&key)
                && games.len() < MOST_UNDER_A_KEY
            {
                games.push(game);
            }
        }
    }

    /// The records that may be of this game, and go at least as far.
    pub fn candidates(&self, game: &Fingerprint) -> impl Iterator<Item = &'a Fingerprint> {
        let keys = game.keys_to_seek().into_iter();
        keys.filter_map(|key| self.by_key.get(&key))
            .flatten()
            .copied()
    }
}
