// Deleted games. They stay until the player empties the bin.

import { html } from "../../../page/script/dom.js";
import { goInstead } from "../frame.js";
import { say } from "../phrases.js";
import { eraseGame, gamesInBin, setInBin } from "../stored-games.js";
import { action, confirmLoss, control, row } from "../widgets.js";
import { drawAbout } from "./home.js";

/** @type {(stored: StoredGame) => HTMLElement} */
function drawDeleted(stored) {
  function bringBack() {
    setInBin(stored, false);
    goInstead(`#/game/${stored.id}`);
  }
  return html("li", "panel listed", ...drawAbout(stored.game?.about), row(control(`bring back ${stored.id}`, "action", bringBack, say("bring_back"))));
}

/** @type {() => AppScreen} */
export function binScreen() {
  const games = gamesInBin();
  const confirmEmpty = () => confirmLoss("empty_bin", say("gone_for_good"), "delete", () => games.forEach(eraseGame));
  return {
    title: say("bin"),
    back: "#/",
    body: [html("p", "hint", say(games.length > 0 ? "bin_hint" : "bin_is_empty")), html("ul", "stack", ...games.map(drawDeleted))],
    dock: [row(action("empty_bin", games.length > 0 ? confirmEmpty : null))],
  };
}
