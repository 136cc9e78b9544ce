// The standings over the games that the phone keeps.

import { html } from "../../../page/script/dom.js";
import { drawLeagueTable, leagueHeading } from "../../../page/script/league.js";
import { read } from "../../../page/script/words.js";
import { redraw } from "../frame.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { send } from "../sending.js";
import { recall, remember } from "../storage.js";
import { listedGames } from "../stored-games.js";
import { control, row } from "../widgets.js";

/** @type {(by: SortBy) => void} */
function sortBy(by) {
  remember("sort", by);
  redraw();
}

/** @type {(league: League, sort: SortBy) => HTMLElement} */
const drawLeague = ({ game, games, rows, summary }, sort) =>
  html(
    "section",
    "panel stack league",
    leagueHeading(say(game), games),
    drawLeagueTable(rows, sort, sortBy),
    row(control(`send ${game}`, "action", () => send(read(summary)), say("send_summary"))),
  );

/** @type {() => AppScreen} */
export function standingsScreen() {
  const games = listedGames().flatMap(({ game }) => (game && game.about.rounds > 0 ? [{ text: game.text, needs_end: game.needs_end === true }] : []));
  const sort = recall("sort", /** @type {SortBy} */ ("rating"));
  const leagues = ask("standings", { games, sort });
  return {
    title: say("standings"),
    back: "#/",
    body: [...leagues.map((league) => drawLeague(league, sort)), html("p", "hint", say(leagues.length > 0 ? "rating_hint" : "no_standings"))],
  };
}
