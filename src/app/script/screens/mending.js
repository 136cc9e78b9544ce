// Puts a mended record in the place of the old one, and says what that has broken or would lose.

import { openDialog } from "../../../page/script/dialog.js";
import { drawNote } from "../../../page/script/notes.js";
import { read } from "../../../page/script/words.js";
import { say } from "../phrases.js";
import { readRecords } from "../referee.js";
import { answer, confirmLoss, tell } from "../widgets.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(text: string) => Note[]} */
const errorsIn = (text) =>
  readRecords(text)
    .marks.map((mark) => mark.note)
    .filter((note) => note.severity === "error");

/** @type {(text: string) => number} */
const movesIn = (text) => readRecords(text).games[0]?.moves ?? 0;

/** @type {(game: OpenGame, text: string) => void} */
export function mendTo(game, text) {
  const old = game.kept.text;
  const fault = game.rewrite(text);
  if (fault) return tell("cannot_mend", fault.message);
  if (game.view.errors === 0) return;
  const known = errorsIn(old).map((note) => read(note.message));
  /** @type {Note[]} */
  const fresh = [];
  for (const note of errorsIn(game.kept.text)) {
    // An old error excuses only one new error with the same words.
    const at = known.indexOf(read(note.message));
    if (at < 0) fresh.push(note);
    else known.splice(at, 1);
  }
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
  if (!mend) return;
  const text = mend.text + mend.rest;
  const lost = movesIn(game.kept.text) - movesIn(text);
  if (lost <= 0) return mendTo(game, text);
  confirmLoss("drop_moves", say(lost === 1 ? "one_move_fewer" : "many_moves_fewer", lost), "replace", () => mendTo(game, text));
}

/** @type {(game: OpenGame) => void} */
export function leaveMend(game) {
  if (game.canUndo) confirmLoss("drop_mend", say("drop_mend_hint"), "delete", () => game.cancelMend());
  else game.cancelMend();
}
