// The ways out for a game.

import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { language } from "../../../page/script/words.js";
import { linkTo, LONGEST_MESSAGE } from "../link.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { downloadGame, send, sendGame } from "../sending.js";
import { action, answer, row } from "../widgets.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame) => Promise<void>} */
async function sendLink(game) {
  const address = await linkTo(game.kept.text);
  if (address && address.length <= LONGEST_MESSAGE) return send(address);
  openDialog(
    say("long_link"),
    [html("p", "", say(address ? "link_may_be_cut" : "no_link"))],
    [answer("cancel", () => {}), address && answer("send_link_anyway", () => send(address)), answer("send_file", () => sendGame(game.id), "main")],
  );
}

/** @type {(game: OpenGame) => AppScreen} */
export function shareScreen(game) {
  const summary = ask("summary", { language: language() });
  return {
    title: say("share"),
    back: game.address,
    body: [html("pre", "panel", summary), html("p", "hint", say("link_hint"))],
    dock: [
      row(action("save_file", () => downloadGame(game.id)), action("send_file", () => sendGame(game.id)), action("send_link", () => sendLink(game))),
      row(action("send_summary", () => send(summary), "main")),
    ],
  };
}
