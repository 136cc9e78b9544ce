// The ways from a game to its other screens.

import { html } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";
import { go } from "../frame.js";
import { say } from "../phrases.js";
import { action, link, row } from "../widgets.js";
import { askAbout } from "./hand.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame) => HTMLElement | false} */
export function gameLinks(game) {
  function askHand() {
    askAbout(game.view);
    go(`#/hand/${game.id}`);
  }
  return !game.kept.mend && row(link("rounds", `${game.address}/rounds`), link("share", `${game.address}/share`), action("ask_hand", askHand));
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
