// The file of "Save all". It is Kartu, which the command line reads too. Above each record, a comment holds the rest of
// what is stored with it, as JSON. A game that is no readable record is all in that comment.

import { readRecords } from "./referee.js";
import { parsed } from "./storage.js";

const FIRST_LINE = "# wasit-app: ";
const NEXT_LINE = "# wasit-app+ ";
/** Kartu limits the length of a line, so a long label takes several. */
const LABEL_PIECE = /.{1,1000}/g;
const LABEL = /^(# wasit-app: .*(?:\r?\n# wasit-app\+ .*)*)/m;

/**
 * @typedef {object} Label
 * @property {string} id
 * @property {Pick<KeptGame, "changed" | "draft" | "mend" | "needs_end">} [beside] What goes with the record below the label.
 * @property {string} [json] The whole game as it was stored, if no record follows.
 */

/**
 * It has only visible ASCII, which no editor trims or converts.
 * @type {(label: Label) => string}
 */
function comment(label) {
  const json = JSON.stringify(label).replace(/[^!-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `${FIRST_LINE}${json.match(LABEL_PIECE)?.join(`\n${NEXT_LINE}`)}\n`;
}

/** @type {(text: string) => boolean} */
function isOneRecord(text) {
  const { games } = readRecords(text);
  return games.length === 1 && games[0].text !== null && !LABEL.test(text);
}

/** @type {(stored: StoredGame) => string} */
function section({ id, json, game }) {
  if (!game || !isOneRecord(game.text)) return comment({ id, json });
  const { changed, draft, mend, needs_end } = game;
  return comment({ id, beside: { changed, draft, mend, needs_end } }) + game.text;
}

/**
 * The games come latest first, and are written oldest first.
 * @type {(games: StoredGame[]) => string}
 */
export const backupOf = (games) => games.toReversed().map(section).join("\n");

/**
 * Cuts a text at its labels. Text from anywhere else is one section without a label.
 * @type {(text: string) => { label: Label | null, text: string }[]}
 */
export function sectionsOf(text) {
  const [unlabelled, ...pieces] = text.split(LABEL);
  const sections = [{ label: /** @type {Label | null} */ (null), text: unlabelled }];
  for (let at = 0; at < pieces.length; at += 2) {
    const json = pieces[at].split("\n").map((line) => line.slice(FIRST_LINE.length).trim()).join("");
    const label = parsed(json);
    sections.push({ label: /^\w+$/.test(label?.id ?? "") ? label : null, text: pieces[at + 1] });
  }
  return sections;
}
