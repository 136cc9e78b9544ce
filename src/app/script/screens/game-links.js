// The ways from a game to its other screens.

import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";
import { read } from "../../../page/script/words.js";
import { goInstead } from "../frame.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { action, answer, confirmLoss, link, row } from "../widgets.js";
import { enter } from "./entering.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame) => void} */
function confirmEnd(game) {
  const hint = say(game.view.stage === "new_round" ? "end_hint" : "end_in_mid_round");
  openDialog(say("end_game"), [html("p", "", hint)], [answer("cancel", () => {}), answer("end_it", () => enter(game, { end: {} }), "main")]);
}

/** @type {(game: OpenGame) => void} */
function confirmDelete(game) {
  confirmLoss("delete_game", say("goes_to_bin"), "delete", () => {
    game.moveToBin();
    goInstead("#/");
  });
}

/**
 * The game's rules, and all that can be done with the game as a whole. A screen that has the way to its rounds in its
 * title leaves that out here.
 * @type {(game: OpenGame, hasRounds: boolean) => (HTMLElement | false)[]}
 */
export function gameLinks(game, hasRounds) {
  if (game.kept.mend) return [];
  const { about, stage, seated, seats } = game.view;
  const mayEnd = about.rounds > 0 && stage !== "game_over";
  const hasRoom = stage === "new_round" && seated.length < seats[1];
  return [
    row(hasRounds && link("rounds", `${game.address}/rounds`), link("share", `${game.address}/share`), link("ask_hand", `${game.address}/hand`)),
    row(hasRoom && link("add_player", `${game.address}/player/new`), mayEnd && action("end_game", () => confirmEnd(game)), action("delete_game", () => confirmDelete(game))),
    html("p", "hint rules-in-force", html("b", "", `${say("rules")}: `), ask("rules_in_words", {}).map(read).join(" · ")),
  ];
}

/**
 * The last entry's warnings, and the count of errors that were kept.
 * @type {(game: OpenGame) => (HTMLElement | false)[]}
 */
export function drawRemarks(game) {
  const { errors } = game.view;
  const count = say(errors === 1 ? "one_error" : "many_errors", errors);
  return [
    ...game.warnings.map((note) => drawNote(note, game.players)),
    errors > 0 && !game.kept.mend && html("a", { class: "kept-errors", href: `${game.address}/rounds` }, count),
  ];
}
