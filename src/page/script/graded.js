// The graded moves of the game that is shown: where they are among its steps, and their list.

import { withCards } from "./cards.js";
import { button, byId, fill, html, playerName } from "./dom.js";
import { drawBetter, drawSums, gradeBadge } from "./review.js";
import { read, word } from "./words.js";

/** @typedef {GradedMove & { step: number, share: number }} PlacedMove `share` is how far through its round it is, from 0 to 1. */

/** @type {(game: Game, firsts: number[]) => PlacedMove[]} */
export const placeGraded = (game, firsts) =>
  (game.review?.moves ?? []).map((move) => {
    const { steps } = game.parts[move.part];
    const within = Math.max(0, steps.findLastIndex((step) => step.lines[0]?.number <= move.line));
    return { ...move, step: firsts[move.part] + within, share: within / steps.length };
  });

/** @type {(game: Game, graded: PlacedMove[], visit: (step: number) => void) => void} */
export function listGraded(game, graded, visit) {
  byId("review").hidden = !game.review;
  if (!game.review) return;
  /** @type {(move: PlacedMove) => HTMLElement} */
  function drawListed(move) {
    const said = html("span", "", playerName(game, move.player), " ", ...withCards(read(move.played)));
    return html("li", "", button("graded-move", () => visit(move.step), html("span", "place", `R${move.part + 1}`), " ", said, " ", gradeBadge(move)));
  }
  fill("graded", ...drawSums(game, game.review), graded.length > 0 && html("ol", "", ...graded.map(drawListed)));
}

/**
 * Adds the grades of this step's moves to what is said of it.
 * @type {(graded: PlacedMove[], step: number, go: (step: number) => void) => void}
 */
export function drawGradesAt(graded, step, go) {
  /** @type {(label: string, sign: string, other: PlacedMove | undefined) => HTMLElement | false} */
  const stepper = (label, sign, other) => other !== undefined && Object.assign(button("", () => go(other.step), sign), { ariaLabel: word(label), title: word(label) });
  for (const move of graded.filter((it) => it.step === step)) {
    const steppers = [stepper("previous_graded", "‹", graded.findLast((it) => it.step < step)), stepper("next_graded", "›", graded.find((it) => it.step > step))];
    const heading = html("div", "graded-head", html("p", "", gradeBadge(move), " ", word("gives_away", read(move.loss))), ...steppers);
    byId("now").append(html("div", "graded", heading, drawBetter(move)));
  }
}
