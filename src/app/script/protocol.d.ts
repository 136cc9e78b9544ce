// What the script asks the Rust side, and what it gets back. Cards, scenes and notes are the replay page's.

type GameName = "casino" | "banting";
type Amount = number | null;

/** Each request's arguments and answer. */
interface Requests {
  phrases: [{}, Record<string, Worded>];
  rulebook: [{ game: GameName; rules: string }, Rulebook];
  start: [{ game: GameName; players: string[]; rules: string; date: string; language: Language }, string];
  hand: [{ question: HandQuestion; language: Language }, HandAnswer];
  read: [{ text: string; game: GameName; scores: Scores | null }, Reading];
  standings: [{ games: { text: string; needs_end: boolean }[]; sort: SortBy }, League[]];
  joined: [{ old: string; entered: string; rest: string }, string];
  same_games: [{ incoming: string[]; kept: string[] }, SameGame[]];
  open: [{ text: string }, View];
  offers: [{ cards: Card[]; targets: Card[] }, Offer[]];
  preview: [{ entry: Entry }, Preview];
  enter: [{ entry: Entry; anyway: boolean; language: Language }, { written: Written } | { refused: Refused }];
  with_rule: [{ rule: string; language: Language }, string];
  without_last_line: [{}, string | null];
  with_players: [{ change: PlayerChange; language: Language }, string];
  rules_in_words: [{}, Worded[]];
  around: [{ round: number; part: "round" | "opening" | "hands" }, { text: string; rest: string }];
  without_round: [{ round: number }, string];
  rounds: [{}, Rounds];
  review: [{}, ReviewProgress];
  question_for: [{ seat: number }, HandQuestion];
  summary: [{ language: Language }, string];
}

type PlayerChange = { rename: { player: number; name: string } } | { reseat: { leaves: number | null; comes: string | null; takes_total: boolean } };

interface ReviewProgress {
  done: number;
  tasks: number;
  /** It comes with the last task. */
  review: Review | null;
}

interface HandAnswer {
  /** Casino's plays, the best first. `count` includes those that are not listed. */
  by_card: { card: Card; plays: string[]; count: number }[];
  lines: string[];
  advice: string | null;
}

interface Choice {
  name: string;
  label: Worded;
}

interface Setting extends Choice {
  explanation: Worded;
  value: string;
  /** The values that are words. */
  choices: Choice[];
  takes_numbers: boolean;
}

interface Rulebook {
  presets: Choice[];
  settings: Setting[];
  seats: [fewest: number, most: number];
  has_jokers: boolean;
}

interface HandQuestion {
  game: GameName;
  rules: string;
  hand: Card[];
  /** Casino's loose cards, or the row from its oldest card. */
  open: Card[];
  /** The card turned up, or its rank. */
  joker: string | null;
  /** The melds that the player has laid, or Casino's piles. */
  groups: AskedGroup[];
  /** Banting: the cards that other players are known to have. */
  seen: Card[];
  /** Banting: the player's last turn ended with no standing ceki. */
  missed_call: boolean;
}

/** A meld has only its cards. */
interface AskedGroup {
  cards: Card[];
  value: number | null;
  is_own: boolean;
  /** None leaves the kind of pile to the referee. */
  paired: boolean | null;
}

/** Two places in the lists that were asked about. */
interface SameGame {
  incoming: number;
  kept: number;
  /** The incoming record stops before the kept one does. */
  is_earlier: boolean;
}

type Entry =
  | { round: { cards: Card[]; leader: number } }
  | { move: Tapped }
  | { showdown: { joker: Card | null; hands: ShownHand[] } }
  | { hands: ShownHand[] }
  | { points: number[] }
  | { counts: CountedPile[] }
  | { winner: number }
  | { missed: {} }
  | { end: {} };

interface Tapped {
  action: "takes" | "pairs" | "builds" | "trails" | "clears" | "draws" | "melds" | "discards" | "discards_and_calls" | "closes";
  played: Card | null;
  cards: Card[];
  value: number | null;
}

interface ShownHand {
  cards: Card[];
  close: "top" | "bottom" | null;
  face_down: Card | null;
  fed_ceki: boolean;
  jokers_thrown: number;
}

/** Partners pool their piles under the first of their seats. */
interface CountedPile {
  seat: number;
  cards: number;
  spades: number;
  aces: number;
  sweeps: number;
  special_cards: Card[];
  last_take: boolean;
}

interface ToCount {
  special_cards: Card[];
  last_take: boolean;
  /** By seat, those that the plays have shown. None where a sweep scores nothing. */
  sweeps: number[] | null;
}

interface Offer {
  entry: { move: Tapped };
  is_legal: boolean;
}

interface Preview {
  points: Amount[];
  jokers: Card[];
  /** Cards that no hand can hold. */
  out: Card[];
  /** A player whose cards all meld, in a showdown that nobody closes. */
  likely_closer: number | null;
}

interface Written {
  view: View;
  warnings: Note[];
}

interface Refused {
  notes: Note[];
  may_keep: boolean;
  blames_earlier: boolean;
  allowed_by: string | null;
  /** The record without the turn under way, if the fault lies with its take. */
  without_the_take: string | null;
}

interface About {
  game: GameName | null;
  title: string | null;
  date: string | null;
  players: string[];
  totals: Amount[];
  /** Those who have been replaced, or have not played yet. */
  without_total?: number[];
  rounds: number;
  verdict: string;
}

interface View {
  text: string;
  about: About;
  stage: "new_round" | "play" | "draw_or_take" | "rest_of_turn" | "last_hands" | "lost_track" | "game_over";
  round: number;
  /** The player in each seat. */
  seated: number[];
  seats: [fewest: number, most: number];
  errors: number;
  as_claimed: Worded | null;
  sides: number[];
  doubts: Note[];
  needs_winner: boolean;
  gains: [player: number, points: Amount][];
  knockouts: Worded[];
  outlook: Worded | null;
  opening_cards: number;
  likely_leader: number;
  to_count: ToCount | null;
  scene: Scene | null;
  table_is: "after_a_missed_play" | "repaired" | null;
  guessed: Card[];
  has_unnamed_card: boolean;
  progress: Worded | null;
  to_move: number | null;
  could_have: Card[][] | null;
  last_line: string | null;
}

interface Rounds extends Scored {
  parts: RoundPart[];
  result: Worded | null;
}

interface RoundPart {
  title: Worded;
  entry: Entry | null;
  opening: Entry | null;
  last_hands: Entry | null;
  /** Their lines, from 1. */
  moves: number[];
  notes: Note[];
}

type Scores = "rounds" | "running";

interface Reading {
  are_rows_in_doubt: boolean;
  games: { about: About; text: string | null; moves: number }[];
  marks: Mark[];
}

interface Mark {
  line: number;
  column: number;
  end_column: number | null;
  note: Note;
}

interface League {
  game: GameName;
  games: number;
  rows: StandingsRow[];
  summary: Worded;
}
