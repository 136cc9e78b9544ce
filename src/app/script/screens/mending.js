// Puts a mended record in the place of the old one, and says what that has broken.

import { openDialog } from "../../../page/script/dialog.js";
import { drawNote } from "../../../page/script/notes.js";
import { read } from "../../../page/script/words.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { answer, tell } from "../widgets.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame, text: string) => Note[]} */
const errorsIn = (game, text) =>
  ask("read", { text, game: game.view.about.game ?? "banting", has_totals: false })
    .marks.map((mark) => mark.note)
    .filter((note) => note.severity === "error");

/** @type {(game: OpenGame, text: string) => void} */
export function mendTo(game, text) {
  const old = game.kept.text;
  const fault = game.rewrite(text);
  if (fault) return tell("cannot_mend", fault.message);
  if (game.view.errors === 0) return;
  const known = errorsIn(game, old).map((note) => read(note.message));
  const fresh = errorsIn(game, game.kept.text).filter((note) => !known.includes(read(note.message)));
  if (fresh.length === 0) return;
  openDialog(
    say("mend_breaks"),
    fresh.map((note) => drawNote(note, game.players)),
    [answer("leave_as_it_was", () => game.undo(), "main"), answer("keep", () => {})],
  );
}

/** @type {(game: OpenGame) => void} */
export function finishMend(game) {
  const { mend } = game.kept;
  if (mend) mendTo(game, mend.text + mend.rest);
}
