// What the Rust side writes into the page.

type Language = "en" | "id";
/** One text for both languages, or one for each. */
type Worded = string | Record<Language, string>;
/** `"10D"`, `"7?"` for a rank alone, or `"?"` for a hidden card. */
type Card = string;
/** A card of a meld; a joker comes with the rank that it stands for. */
type Melded = [card: Card, standsFor: string | null];

interface PageData {
  words: Record<string, Worded>;
  /** `packed` is a `Game`. */
  games: { listing: Listing; packed: string }[];
  leagues: PageLeague[];
}

type SortBy = "wins" | "points" | "rating";

interface StandingsRow {
  player: string;
  games: number;
  wins: number;
  points: number;
  rating: number | null;
  rating_error: number | null;
}

/** The games of one kind. */
interface PageLeague {
  title: string;
  games: number;
  rows: StandingsRow[];
  /** The indexes of the rows, in each order. */
  orders: Record<SortBy, number[]>;
  /** As `YYYYMMDD`. Empty unless every game has one. */
  dates: number[];
  /** For each row, the sums after each game that its player took part in. Games count from 1. */
  courses: { game: number; wins: number; points: number }[][];
}

interface Listing {
  title: Worded;
  game: string | null;
  players: string[];
  winners: string[];
  date: string | null;
  place: string | null;
  file: string;
  verdict: string;
}

interface Named {
  players: string[];
}

interface Scored extends Named {
  sheet: SheetRound[];
}

interface Game extends Scored {
  title: Worded;
  facts: Worded[];
  comments: string[];
  verdict: string;
  winners: number[];
  /** What its places are numbered by. */
  unit: "line" | "entry";
  result: Worded | null;
  target: number | null;
  parts: Part[];
  review: Review | null;
}

interface Review {
  /** Empty if nobody could be reviewed. */
  players: { player: number; loss: Worded; luck: Worded }[];
  moves: GradedMove[];
  remarks: Worded[];
}

interface GradedMove {
  /** The index of its round. */
  part: number;
  line: number;
  player: number;
  grade: "inaccuracy" | "mistake" | "blunder";
  grade_name: Worded;
  loss: Worded;
  played: Worded;
  best: Worded;
  reason: Worded;
}

/** A round, or the whole of a record that has none to replay. */
interface Part {
  title: Worded;
  steps: Step[];
}

interface Step {
  kind: "no_rounds" | "deal" | "line" | "stated" | "end";
  lines: Line[];
  /** None where the referee did not replay the lines. */
  scene: Scene | null;
  is_repaired: boolean;
  knockouts: Worded[];
  notes: Note[];
}

interface Line {
  number: number;
  player: number | null;
  text: Worded;
  names_cards: boolean;
  comments?: string[];
}

interface Scene {
  table?: Card[];
  piles?: Pile[];
  row?: Card[];
  joker?: Card;
  jokers?: Card[];
  stock?: number;
  to_move?: number;
  /** What the loose cards on Casino's table count for. */
  worths?: Record<Card, string>;
  seats: Seat[];
}

interface Pile {
  cards: Card[];
  value: number;
  paired: boolean;
  owner: number | null;
}

interface Seat {
  /** Who sits here, as an index into the game's players. A pile's owner is one too. */
  player: number;
  hand?: Card[];
  is_loose?: boolean;
  melds?: Melded[][];
  won?: Card[];
  face_down?: Card;
  /** What the score sheet gives for each loose card, or for the face-down one. */
  worths?: Record<Card, string>;
  badges?: Worded[];
  total: number | null;
  /** Only at the end of a round. */
  points?: number | null;
}

interface Note {
  code: string;
  severity: "error" | "warning" | "advice";
  message: Worded;
  help: Worded[];
  quotes: Quote[];
}

interface Quote {
  line: number | null;
  before: string;
  marked: Worded;
  after: string;
  label: Worded;
}

interface SheetRound {
  /** Its index in the game's parts. */
  part: number;
  /** One for each of the game's players, and null for those who sat out. */
  players: (SheetPlayer | null)[];
  remarks: Worded[];
}

interface SheetPlayer {
  before: number | null;
  points: number | null;
  total: number | null;
  /** The total that a knock-out took away. */
  lost: number | null;
  rows: SheetRow[];
}

interface SheetRow {
  reason: Worded;
  cards: Worded;
  /** None for cards that score nothing. */
  award: { points: number; line: number; rule: string | null } | null;
}
