// One round, with its score sheet, its errors and the ways to mend it.

import { withCards } from "../../../page/script/cards.js";
import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { drawNote, flag } from "../../../page/script/notes.js";
import { drawAccounts } from "../../../page/script/sheet.js";
import { read, word } from "../../../page/script/words.js";
import { goInstead } from "../frame.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { action, answer, confirmLoss, control, row } from "../widgets.js";
import { draftOfPiles } from "./counts.js";
import { showdownDraft } from "./hands.js";
import { mendBanner, mendTo } from "./mending.js";
import { pointsDraft } from "./points.js";
import { roundsScreen } from "./rounds.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/**
 * The taps that would give this entry. It needs the view of the game just before the entry.
 * @type {(view: View, entry: Entry | null) => Draft | null}
 */
function draftOf(view, entry) {
  if (!entry) return null;
  if ("round" in entry) return { kind: "opening", ...entry.round };
  if ("showdown" in entry) return showdownDraft(view, entry.showdown);
  if ("counts" in entry) return draftOfPiles(view, entry.counts);
  if ("hands" in entry && view.stage === "last_hands") {
    return { kind: "hands", joker: null, hands: entry.hands, seat: entry.hands.findIndex((hand) => hand.cards.length > 0), wants_face_down: false };
  }
  return "points" in entry ? pointsDraft(entry.points) : null;
}

/** @type {(game: OpenGame, mend: Mend, entry?: Entry | null) => void} */
function enterAgain(game, mend, entry = null) {
  game.beginMend(mend, null);
  game.setDraft(draftOf(game.view, entry));
  goInstead(game.address);
}

/** @type {(game: OpenGame, line: number, text: string, notes: Note[], key?: string) => HTMLElement} */
function drawMove(game, line, text, notes, key = "line") {
  const said = () => withCards(text, game.players);
  function offerMends() {
    const around = game.around(line, line + 1);
    openDialog(
      say("mend_move"),
      [html("p", "", ...said())],
      [
        answer("replace_move", () => enterAgain(game, { of: "move", ...around }), "main"),
        answer("insert_move", () => enterAgain(game, { of: "move", ...game.around(line, line) })),
        answer("delete_move", () => mendTo(game, around.text + around.rest)),
        answer("cancel", () => {}),
      ],
    );
  }
  return html("li", "", control(`${key} ${line}`, "move", offerMends, html("span", "number", `${line}`), " ", html("span", "", ...said()), flag(notes)));
}

/** @type {(game: OpenGame, number: number) => AppScreen} */
export function roundScreen(game, number) {
  const rounds = ask("rounds", {});
  const round = number - 1;
  const part = rounds.parts[round];
  if (!part) return roundsScreen(game);
  const scored = rounds.sheet.find((it) => it.part === round);
  const lines = game.view.text.split("\n");
  // Between the steps of a mend, an error is only what is left to do.
  const notes = part.notes.map((note) => (game.isBetweenSteps ? { ...note, severity: /** @type {const} */ ("advice") } : note));
  /** @type {(line: number) => Note[]} */
  const notesOn = (line) => notes.filter((note) => note.quotes[0].line === line);
  const faulty = game.isBetweenSteps ? part.moves.filter((line) => notesOn(line).length > 0) : [];
  const hasMoves = part.moves.length > 0 && !part.entry;
  /** @type {(of: "round" | "opening" | "hands", entry: Entry | null) => () => void} */
  const mend = (of, entry) => () => enterAgain(game, { of, ...ask("around", { round, part: of }) }, entry);
  const confirmDelete = () => confirmLoss("delete_round", say("can_be_undone"), "delete", () => mendTo(game, ask("without_round", { round })));
  return {
    title: read(part.title),
    back: `${game.address}/rounds`,
    body: [
      mendBanner(game),
      ...notes.map((note) => drawNote(note, game.players)),
      faulty.length > 0 && html("ol", "panel next-step", ...faulty.map((line) => drawMove(game, line, lines[line - 1], notesOn(line), "faulty"))),
      scored && html("div", "panel", html("h2", "", word("sheet")), ...drawAccounts(rounds, scored, null)),
      hasMoves && html("p", "hint", say("moves_hint")),
      hasMoves && html("ol", "panel", ...part.moves.map((line) => drawMove(game, line, lines[line - 1], notesOn(line)))),
    ],
    dock: [
      row(part.opening && action("mend_opening", mend("opening", part.opening)), part.last_hands && action("mend_hands", mend("hands", part.last_hands))),
      row(action("delete_round", confirmDelete), action(part.entry ? "mend_round" : "enter_again", mend("round", part.entry), "main")),
    ],
  };
}
