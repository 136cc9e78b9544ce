// Draws a review's sums, and one graded move.

import { withCards } from "./cards.js";
import { html, playerName } from "./dom.js";
import { read, word } from "./words.js";

/** As chess writes them. */
export const GRADE_SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** @type {(game: Named, review: Review) => (HTMLElement | false)[]} */
export function drawSums(game, { players, moves, remarks }) {
  const head = html("tr", "", ...["player", "loss", "luck"].map((it) => html("th", { scope: "col" }, word(`column_${it}`))));
  const rows = players.map(({ player, loss, luck }) => html("tr", "", html("th", { scope: "row" }, playerName(game, player)), html("td", "", read(loss)), html("td", "", read(luck))));
  const isReviewed = players.length > 0;
  return [
    isReviewed && html("table", "standings sums", html("thead", "", head), html("tbody", "", ...rows)),
    isReviewed && html("p", "place", word("review_hint")),
    ...remarks.map((remark) => html("p", "remark", read(remark).replace(/^./, (letter) => letter.toUpperCase()), ".")),
    isReviewed && moves.length === 0 && html("p", "remark", word("none_flagged")),
  ];
}

/** @type {(move: GradedMove) => HTMLElement} */
export const gradeBadge = (move) => html("span", `grade ${move.grade}`, `${GRADE_SIGNS[move.grade]} ${read(move.grade_name)}`);

/**
 * The reason would give the better move away, so both wait until the reader asks.
 * @type {(move: GradedMove) => HTMLElement}
 */
export const drawBetter = (move) =>
  html(
    "details",
    "better",
    html("summary", "", word("show_better")),
    html("p", "", html("b", "", word("better_move")), " ", ...withCards(read(move.best))),
    html("p", "", ...withCards(word("why_worse", read(move.reason)))),
  );
