// What each move of a finished game cost, and what was luck.

import { withCards } from "../../../page/script/cards.js";
import { html, playerName } from "../../../page/script/dom.js";
import { drawBetter, drawSums, gradeBadge } from "../../../page/script/review.js";
import { read, word } from "../../../page/script/words.js";
import { say } from "../phrases.js";
import { reviewOf } from "../reviewing.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame, move: GradedMove) => HTMLElement} */
const drawGraded = (game, move) =>
  html(
    "li",
    "panel graded",
    html("p", "place", `${say("round", move.part + 1)} · ${word("line", move.line)}`),
    html("p", "", playerName(game, move.player), " ", ...withCards(read(move.played))),
    html("p", "", gradeBadge(move), " ", word("gives_away", read(move.loss))),
    drawBetter(move),
  );

/** @type {(game: OpenGame) => AppScreen["body"]} */
function content(game) {
  const progress = reviewOf(game.kept.text);
  if (progress === "failed") return [html("p", "lead", say("review_failed"))];
  const { done, tasks, review } = progress;
  if (!review) return [html("label", "field", html("span", "", say("reviewing")), html("progress", { value: done, max: tasks }))];
  return [html("div", "panel", ...drawSums(game, review)), html("ol", "stack", ...review.moves.map((move) => drawGraded(game, move)))];
}

/** @type {(game: OpenGame) => AppScreen} */
export const reviewScreen = (game) => ({ title: word("review"), back: game.address, body: content(game) });
