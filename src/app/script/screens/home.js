// The first screen: the games that the phone keeps.

import { html, playerName } from "../../../page/script/dom.js";
import { amount } from "../../../page/script/words.js";
import { backupOf } from "../backup.js";
import { say } from "../phrases.js";
import { needsBackup, noteBackup } from "../safety.js";
import { download, downloadGame } from "../sending.js";
import { gamesInBin, listedGames, textOfGame } from "../stored-games.js";
import { action, link, row } from "../widgets.js";

/** @type {(about: About, player: number) => string} */
export const totalOf = (about, player) => (about.without_total?.includes(player) ? "–" : amount(about.totals[player] ?? null));

/**
 * A game that cannot be opened has no `about`.
 * @type {(about: About | null | undefined) => HTMLElement[]}
 */
export function drawAbout(about) {
  if (!about) return [html("span", "", say("unopened"))];
  const facts = [about.date, say(about.rounds === 1 ? "one_round" : "many_rounds", about.rounds)].filter(Boolean).join(" · ");
  const totals = about.players.map((_, player) => html("span", "", playerName(about, player), ` ${totalOf(about, player)} `));
  const title = html("b", { dir: "auto" }, about.title ?? say(about.game ?? "no_game"));
  return [html("span", "heading", title, " ", html("span", "place", facts)), html("span", "tallies", ...totals)];
}

/** @type {() => AppScreen} */
export function homeScreen() {
  const games = listedGames();
  const entries = games.map(({ id, game }) => html("li", "", html("a", { class: "panel listed", href: `#/game/${id}` }, ...drawAbout(game?.about))));
  function downloadAll() {
    download("wasit.kartu", backupOf(listedGames()));
    noteBackup();
  }
  const reminder = games.some(({ game }) => needsBackup(game)) && html("p", "notice reminder", say("may_be_cleared"));
  const list = games.length ? [reminder, html("ul", "stack", ...entries)] : [html("p", "lead", say("welcome")), html("p", "hint", say("private"))];
  return {
    title: "wasit",
    back: null,
    body: list,
    dock: [
      row(games.length > 0 && link("standings", "#/standings"), games.length > 0 && action("save_all", downloadAll), gamesInBin().length > 0 && link("bin", "#/bin")),
      row(link("import", "#/import"), link("ask_hand", "#/hand")),
      row(link("new_game", "#/new", "main")),
    ],
  };
}

/**
 * For a game that is not there, or cannot be read. What is stored is left as it is.
 * @type {(id: string, reason: Error | null) => AppScreen}
 */
export function unopenedScreen(id, reason) {
  const isStored = textOfGame(id) !== "";
  return {
    title: "wasit",
    back: "#/",
    body: [html("p", "lead", say(isStored ? "unopened" : "no_such_game")), reason && html("p", "hint", reason.message)],
    dock: [isStored && row(action("save_file", () => downloadGame(id), "main"))],
  };
}
