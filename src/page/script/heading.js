// Draws what stands above the table: the game's title, verdict and winner, and the choice of games.

import { data } from "./data.js";
import { button, byId, fill, html, playerName } from "./dom.js";
import { read, word } from "./words.js";

/** @type {(game: Game, visitFinding: (() => void) | null) => void} */
export function drawHeading(game, visitFinding) {
  const [classes, text] = [`verdict ${game.verdict}`, word(game.verdict)];
  const verdict = visitFinding ? button(classes, visitFinding, text, html("span", { "aria-hidden": "true" }, " ›")) : html("span", classes, text);
  if (visitFinding) verdict.title = word("first_finding");
  const winner = game.winner !== null && html("span", "winner", `${word("winner")} `, playerName(game, game.winner));
  document.title = read(game.title);
  fill(
    "heading",
    html("h1", { dir: "auto" }, read(game.title)),
    html("p", "facts", verdict, winner, ...game.facts.map((fact) => html("bdi", "", read(fact)))),
    game.comments.length > 0 && html("p", { class: "comment", dir: "auto" }, game.comments.map((comment) => comment.trim()).join("\n")),
  );
}

/** @type {(chosen: Game) => void} */
export function listGames(chosen) {
  const list = byId("games");
  list.hidden = data.games.length < 2;
  list.replaceChildren();
  data.games.forEach((game, at) => {
    list.append(new Option(`${at + 1}. ${read(game.title)} (${word(game.verdict)})`, `${at}`, false, game === chosen));
  });
}
