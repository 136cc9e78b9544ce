// Hands an entry to the referee. One that breaks a rule is explained, and can be taken back or kept.

import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";
import { amount, read } from "../../../page/script/words.js";
import { announce } from "../frame.js";
import { say } from "../phrases.js";
import { action, answer } from "../widgets.js";
import { finishMend } from "./mending.js";
import { changeNextGame } from "./new-game.js";
import { noticeSentences } from "./notice.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame) => void} */
function announceState(game) {
  const { view, players } = game;
  const totals = view.seated.map((player) => `${players[player]} ${amount(view.about.totals[player])}`).join(", ");
  const next = view.to_move === null ? totals : say("to_move", game.seatedNames[view.to_move]);
  announce([...noticeSentences(game), view.last_line, next, ...view.knockouts.map(read), view.outlook && read(view.outlook)].filter(Boolean).join(". "));
}

/** @type {(game: OpenGame, entry: Entry, anyway?: boolean) => void} */
export function enter(game, entry, anyway = false) {
  const refused = game.enter(entry, anyway);
  if (refused) return explain(game, entry, refused);
  if (game.isMendWhole) finishMend(game);
  announceState(game);
}

/** @type {(game: OpenGame, entry: Entry, refused: Refused) => void} */
function explain(game, entry, { notes, may_keep, blames_earlier, allowed_by, without_the_take }) {
  // A rule for the whole game is not changed from the middle of a mend.
  const rule = game.kept.mend ? null : allowed_by;
  /** @type {(rule: string) => void} */
  function allow(rule) {
    const kind = game.view.about.game;
    const [setting, value] = rule.split("=");
    changeNextGame((form) => kind && (form.rules[kind].settings[setting] = value));
    game.allow(rule);
    enter(game, entry);
  }
  const isMove = "move" in entry;
  const isEarlier = blames_earlier && without_the_take === null;
  const correct = () => isMove && game.setDraft(null);
  // A take from the row proves illegal only later in its turn, and then goes too.
  const takeBack = without_the_take === null ? correct : () => game.takeBackTo(without_the_take);
  openDialog(
    say(isEarlier ? "earlier_move_was_wrong" : may_keep ? "against_the_rules" : "cannot_write"),
    [...notes.map((note) => drawNote(note, game.players, true)), may_keep && html("p", "hint", say(isEarlier ? "earlier_hint" : "keep_hint"))],
    [
      answer(isMove && !isEarlier ? "take_back" : "correct", takeBack, isEarlier ? "" : "main"),
      without_the_take !== null && answer("correct", correct),
      may_keep && answer("keep", () => enter(game, entry, true), isEarlier ? "main" : ""),
      rule && answer("allow", () => allow(rule)),
    ],
  );
}

/** @type {(game: OpenGame) => (HTMLElement | false)[]} */
export function undoButtons(game) {
  /** @type {(change: () => void) => () => void} */
  const announced = (change) => () => {
    change();
    announceState(game);
  };
  return [action("undo", game.canUndo ? announced(() => game.undo()) : null, "narrow"), game.canRedo && action("redo", announced(() => game.redo()), "narrow")];
}
