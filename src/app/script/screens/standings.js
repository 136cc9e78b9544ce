// The standings over the games that the phone keeps.

import { html } from "../../../page/script/dom.js";
import { amount, read } from "../../../page/script/words.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { send } from "../sending.js";
import { listedGames } from "../stored-games.js";
import { control, row } from "../widgets.js";

/** @type {(league: League) => HTMLElement} */
function drawLeague({ game, games, rows, summary }) {
  const columns = /** @type {const} */ (["column_player", "column_games", "column_wins", "column_points", "column_rating"]);
  const head = html("tr", "", ...columns.map((column) => html("th", { scope: "col" }, say(column))));
  const lines = rows.map((it) =>
    html(
      "tr",
      "",
      html("th", { scope: "row" }, html("bdi", "", it.player)),
      ...[it.games, it.wins, it.points].map((number) => html("td", "", amount(number))),
      html("td", "", html("b", "", amount(it.rating)), it.rating_error !== null && html("span", "gain", ` ±${it.rating_error}`)),
    ),
  );
  return html(
    "section",
    "panel stack league",
    html("h2", "", `${say(game)} · ${say(games === 1 ? "one_game" : "many_games", games)}`),
    html("table", "", html("thead", "", head), html("tbody", "", ...lines)),
    row(control(`send ${game}`, "action", () => send(read(summary)), say("send_summary"))),
  );
}

/** @type {() => AppScreen} */
export function standingsScreen() {
  const leagues = ask("standings", { texts: listedGames().flatMap(({ game }) => (game && game.about.rounds > 0 ? [game.text] : [])) });
  return {
    title: say("standings"),
    back: "#/",
    body: [...leagues.map(drawLeague), html("p", "hint", say(leagues.length > 0 ? "rating_hint" : "no_standings"))],
  };
}
