// What the script keeps. docs/app.md describes the stored form.

interface KeptGame {
  version: 1;
  /** The record, in Kartu. */
  text: string;
  /** For the list of games, which then needs no replay. */
  about: About;
  draft: Draft | null;
  mend: Mend | null;
  /** Counts the saves, so that a tab can tell when another has saved. */
  revision: number;
  /** When the record last changed, in milliseconds since 1970. */
  changed: number;
}

/** Taps that are not yet part of the record. */
type Draft = OpeningDraft | MoveDraft | HandsDraft | PointsDraft | TextDraft;

interface OpeningDraft {
  kind: "opening";
  cards: Card[];
  leader: number;
}

interface MoveDraft {
  kind: "move";
  cards: Card[];
  targets: Card[];
}

interface HandsDraft {
  kind: "hands";
  joker: Card | null;
  hands: ShownHand[];
  /** Whose cards are being tapped; none for the card turned up. */
  seat: number | null;
  wants_face_down: boolean;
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
}

/** A part of the record that is being entered again. The record itself changes only once that is done. */
interface Mend {
  of: "round" | "move";
  /** The record up to that part, and what has been entered since. */
  text: string;
  rest: string;
}

interface AppScreen {
  title: string;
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
