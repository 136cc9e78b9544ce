// Finishes a mend. It may take several steps, and the record changes once it fits again or the player says so.

import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";
import { read } from "../../../page/script/words.js";
import { goInstead } from "../frame.js";
import { say } from "../phrases.js";
import { ask, readRecords } from "../referee.js";
import { action, answer, confirmLoss, tell } from "../widgets.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(text: string) => Note[]} */
const errorsIn = (text) =>
  readRecords(text)
    .marks.map((mark) => mark.note)
    .filter((note) => note.severity === "error");

/** @type {(text: string) => number} */
const movesIn = (text) => readRecords(text).games[0]?.moves ?? 0;

/**
 * The errors of `text` that the record does not have.
 * @type {(game: OpenGame, text: string) => Note[]}
 */
export function newErrors(game, text) {
  const known = errorsIn(game.kept.text).map((note) => read(note.message));
  return errorsIn(text).filter((note) => {
    // An old error excuses only one new error with the same words.
    const at = known.indexOf(read(note.message));
    if (at >= 0) known.splice(at, 1);
    return at < 0;
  });
}

/** @type {(game: OpenGame, text: string) => void} */
function accept(game, text) {
  game.rewrite(text);
  goInstead(game.address);
}

/**
 * Takes one step. If the record does not fit yet, the next is taken from the round that shows it.
 * @type {(game: OpenGame, text: string) => void}
 */
export function mendTo(game, text) {
  const fresh = newErrors(game, text);
  if (!readRecords(text).games[0]?.text) return tell("cannot_mend", fresh[0] && read(fresh[0].message));
  if (fresh.length === 0) return accept(game, text);
  game.beginMend({ of: "steps", text, rest: "" }, null);
  const round = ask("rounds", {}).parts.findIndex((part) => part.notes.some((note) => read(note.message) === read(fresh[0].message)));
  goInstead(`${game.address}/rounds${round < 0 ? "" : `/${round + 1}`}`);
}

/**
 * Joins the part that has been entered again to the rest of the record.
 * @type {(game: OpenGame) => void}
 */
export function finishMend(game) {
  const { mend } = game.kept;
  if (!mend) return;
  const old = game.mendedText;
  const text = ask("joined", { old, entered: mend.text, rest: mend.rest });
  const lost = movesIn(old) - movesIn(text);
  if (lost <= 0) return mendTo(game, text);
  confirmLoss("drop_moves", say(lost === 1 ? "one_move_fewer" : "many_moves_fewer", lost), "replace", () => mendTo(game, text));
}

/** @type {(game: OpenGame) => void} */
function dropMend(game) {
  game.cancelMend();
  if (!game.isBetweenSteps) goInstead(game.address);
}

/** @type {(game: OpenGame) => void} */
export function leaveMend(game) {
  if (game.canUndo || game.isBetweenSteps) confirmLoss("drop_mend", say("drop_mend_hint"), "delete", () => dropMend(game));
  else dropMend(game);
}

/**
 * The player is done, though the record does not fit.
 * @type {(game: OpenGame) => void}
 */
function judgeSteps(game) {
  const text = game.mendedText;
  openDialog(
    say("mend_breaks"),
    newErrors(game, text).map((note) => drawNote(note, game.players)),
    [answer("go_on_mending", () => {}, "main"), answer("keep", () => accept(game, text)), answer("leave_as_it_was", () => dropMend(game))],
  );
}

/** @type {(game: OpenGame) => HTMLElement | false} */
export function mendBanner(game) {
  const { mend, draft } = game.kept;
  if (!mend) return false;
  const isInAForm = (draft?.kind ?? "move") !== "move";
  // A round or a turn may be left unfinished. The other parts are done as soon as they are entered.
  const mayStopShort = (mend.of === "round" || mend.of === "move") && !isInAForm && (game.canUndo || !game.isMendWhole);
  return html(
    "div",
    "banner advice",
    html("p", "", say(`mending_${mend.of}`)),
    (mayStopShort || game.isBetweenSteps) && action("done", () => (game.isBetweenSteps ? judgeSteps(game) : finishMend(game))),
    action("leave_as_it_was", () => leaveMend(game)),
  );
}
