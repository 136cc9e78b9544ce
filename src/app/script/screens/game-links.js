// The ways from a game to its other screens.

import { html } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";
import { say } from "../phrases.js";
import { link, row } from "../widgets.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame) => HTMLElement | false} */
export function gameLinks(game) {
  return !game.kept.mend && row(link("rounds", `${game.address}/rounds`), link("share", `${game.address}/share`), link("ask_hand", `${game.address}/hand`));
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
