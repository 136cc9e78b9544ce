// Draws what stands above the table: the game's title, verdict and winners.

import { button, fill, html, playerName } from "./dom.js";
import { read, word } from "./words.js";

/** @type {(game: Game, visitFinding: (() => void) | null) => void} */
export function drawHeading(game, visitFinding) {
  const [classes, text] = [`verdict ${game.verdict}`, word(game.verdict)];
  const verdict = visitFinding ? button(classes, visitFinding, text, html("span", { "aria-hidden": "true" }, " ›")) : html("span", classes, text);
  if (visitFinding) verdict.title = word("first_finding");
  const winners = game.winners.flatMap((seat, at) => [at > 0 && " & ", playerName(game, seat)]);
  const winner = winners.length > 0 && html("span", "winner", `${word("winner")} `, ...winners);
  document.title = read(game.title);
  fill(
    "heading",
    html("h1", { dir: "auto" }, read(game.title)),
    html("p", "facts outcome", verdict, winner),
    game.facts.length > 0 && html("p", "facts", ...game.facts.map((fact) => html("bdi", "", read(fact)))),
    game.comments.length > 0 && html("p", { class: "comment", dir: "auto" }, game.comments.map((comment) => comment.trim()).join("\n")),
  );
}
