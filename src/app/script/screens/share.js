// The ways out for a game.

import { html } from "../../../page/script/dom.js";
import { language } from "../../../page/script/words.js";
import { goInstead } from "../frame.js";
import { linkTo } from "../link.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { downloadGame, send } from "../sending.js";
import { action, confirmLoss, row, tell } from "../widgets.js";

/** @type {(game: import("../game.js").OpenGame) => AppScreen} */
export function shareScreen(game) {
  const summary = ask("summary", { language: language() });
  async function sendLink() {
    const address = await linkTo(game.kept.text);
    if (address) await send(address);
    else tell("no_link");
  }
  function remove() {
    game.moveToBin();
    goInstead("#/");
  }
  const confirmDelete = () => confirmLoss("delete_game", say("goes_to_bin"), "delete", remove);
  return {
    title: say("share"),
    back: game.address,
    body: [html("pre", "panel", summary), html("p", "hint", say("link_hint")), row(action("delete_game", confirmDelete))],
    dock: [row(action("save_file", () => downloadGame(game.id)), action("send_link", sendLink)), row(action("send_summary", () => send(summary), "main"))],
  };
}
