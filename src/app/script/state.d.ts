// What the script keeps. docs/app.md describes the stored form.

/** A text with the ways back and forth from it. */
interface Undoable {
  text: string;
  /** It is missing until the first change. */
  history?: UndoHistory;
}

/** The last of `earlier` undoes the last change, and the last of `later` redoes what was last undone. */
interface UndoHistory {
  earlier: Splice[];
  later: Splice[];
}

/** Puts `inserted` in the place of a part of a text. The places count UTF-16 units. */
type Splice = [start: number, end: number, inserted: string];

/** Its `text` is the record, in Kartu. */
interface KeptGame extends Undoable {
  version: 1;
  /** For the list of games, which then needs no replay. */
  about: About;
  draft: Draft | null;
  mend: Mend | null;
  /** When the record last changed, in milliseconds since 1970. */
  changed: number;
  is_in_bin?: true;
  /** It has no winner until it has ended. A game stored without this has one after any round, if it has no target. */
  needs_end?: boolean;
}

/** One version of a game, as it was read from storage. */
interface StoredGame {
  id: string;
  json: string;
  /** None if it is damaged, or was saved by a later app. */
  game: KeptGame | null;
}

/** Taps that are not yet part of the record. */
type Draft = OpeningDraft | MoveDraft | HandsDraft | CountsDraft | PointsDraft | TextDraft;

interface OpeningDraft {
  kind: "opening";
  cards: Card[];
  leader: number;
}

interface MoveDraft {
  kind: "move";
  cards: Card[];
  targets: Card[];
  /** The next tap on the pack names a card of the table, which a missed play has left there. */
  is_naming?: boolean;
}

interface HandsDraft {
  kind: "hands";
  joker: Card | null;
  hands: ShownHand[];
  /** Whose cards are being tapped; none for the card turned up. */
  seat: number | null;
  wants_face_down: boolean;
}

/** Its lists go by side. The numbers that nobody has set are missing, as are the last side's. */
interface CountsDraft {
  kind: "counts";
  cards: Amount[];
  spades: Amount[];
  aces: Amount[];
  sweeps: number[];
  /** The side that has each special card, and `last_take`. */
  holders: Record<string, number>;
}

interface PointsDraft {
  kind: "points";
  typed: string[];
  /** The hands that were being tapped, to which Cancel returns. */
  instead_of?: HandsDraft;
}

interface TextDraft {
  kind: "text";
  text: string;
  /** The taps to which Save and Cancel return. */
  instead_of?: Draft | null;
}

/** A change to the record that is under way. The record itself changes only once that is done. */
interface Mend extends Undoable {
  /** The part that is being entered again. In `steps` none is: the steps so far have left errors, and `text` is all of the record. */
  of: "round" | "opening" | "move" | "hands" | "steps";
  /** The record up to that part, and what has been entered since. */
  text: string;
  rest: string;
  /** The record as the earlier steps have left it, if there were any. */
  whole?: string;
  interrupted?: Interrupted | null;
}

/** Taps that wait while something else is changed, and the stage of the game that they are for. */
interface Interrupted {
  draft: Draft;
  stage: string;
}

interface AppScreen {
  title: string;
  /** A second, smaller line of the title. */
  subtitle?: string;
  /** The address of the game's rounds, on a screen that has no room for a link to them. */
  rounds?: string | false;
  /** The address of the screen above this one. */
  back: string | null;
  body: import("../../page/script/dom.js").Child[];
  /** It stays under the thumb while the body scrolls. */
  dock?: import("../../page/script/dom.js").Child[];
}

interface RulesForm {
  preset: string;
  settings: Record<string, string>;
}

/** A question about a hand, while it is being tapped. */
interface HandForm {
  question: HandQuestion;
  /** Where the pack's taps go. */
  zone: "hand" | "open" | "groups" | "joker";
  chosen_group: number;
}
