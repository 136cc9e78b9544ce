// Says what Undo or Redo has just done, or that the game has become a second one.

import { withCards } from "../../../page/script/cards.js";
import { html } from "../../../page/script/dom.js";
import { say } from "../phrases.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

const MOST_LINES = 3;

/** @type {(phrase: "taken_out" | "put_back", lines: string[]) => string[]} */
function sentence(phrase, lines) {
  if (lines.length === 0) return [];
  const more = lines.length - MOST_LINES;
  const shown = more > 0 ? [...lines.slice(0, MOST_LINES), say("more_lines", more)] : lines;
  return [say(phrase, shown.join(" · "))];
}

/**
 * The clauses of a Banting turn share a line. If `longer` is the one line of `shorter` with more clauses, this returns
 * those with the player's name.
 * @type {(longer: string[], shorter: string[]) => string[] | null}
 */
function furtherClauses(longer, shorter) {
  if (longer.length !== 1 || shorter.length !== 1 || !longer[0].startsWith(`${shorter[0]}, `)) return null;
  return [`${shorter[0].split(":")[0]}:${longer[0].slice(shorter[0].length + 1)}`];
}

/** @type {(game: OpenGame) => string[]} */
export function noticeSentences({ notice }) {
  if (notice === null) return [];
  if (notice === "forked") return [say("forked")];
  const { removed, added } = notice;
  const clausesRemoved = furtherClauses(removed, added);
  if (clausesRemoved) return sentence("taken_out", clausesRemoved);
  const clausesAdded = furtherClauses(added, removed);
  if (clausesAdded) return sentence("put_back", clausesAdded);
  return [...sentence("taken_out", removed), ...sentence("put_back", added)];
}

/** @type {(game: OpenGame) => HTMLElement | false} */
export function drawNotice(game) {
  const sentences = noticeSentences(game).map((text) => html("p", "", ...withCards(text, game.players)));
  return sentences.length > 0 && html("div", "notice", ...sentences);
}
