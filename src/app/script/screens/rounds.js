// The rounds so far, each with its score sheet, its errors and the ways to mend it.

import { withCards } from "../../../page/script/cards.js";
import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { drawNote, flag } from "../../../page/script/notes.js";
import { drawAccounts, drawTotals } from "../../../page/script/sheet.js";
import { read, word } from "../../../page/script/words.js";
import { go, goInstead } from "../frame.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { action, answer, confirmLoss, control, row } from "../widgets.js";
import { draftOfPiles } from "./counts.js";
import { showdownDraft } from "./hands.js";
import { mendTo } from "./mending.js";
import { pointsDraft } from "./points.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** @type {(game: OpenGame) => AppScreen} */
export function roundsScreen(game) {
  const rounds = ask("rounds", {});
  const links = rounds.parts.map((part, at) => html("a", { class: "action", href: `${game.address}/rounds/${at + 1}` }, read(part.title), flag(part.notes)));
  const editText = () => {
    game.setDraft({ kind: "text", text: game.kept.text });
    go(game.address);
  };
  return {
    title: say("rounds"),
    back: game.address,
    body: [
      rounds.sheet.length > 0 && html("div", { class: "panel scrolls", tabindex: 0, role: "group", "aria-label": word("points_and_totals") }, drawTotals(rounds)),
      game.view.stage === "game_over" && rounds.result && html("p", "hint", read(rounds.result)),
      html("p", "hint", say(links.length > 0 ? "rounds_hint" : "no_rounds")),
      html("div", "round-links", ...links),
    ],
    dock: [row(action("edit_text", editText))],
  };
}

/** @type {(game: OpenGame, mend: Mend, draft: Draft | null) => void} */
function enterAgain(game, mend, draft) {
  game.beginMend(mend, draft);
  goInstead(game.address);
}

/** @type {(game: OpenGame, text: string) => void} */
function shortenTo(game, text) {
  goInstead(game.address);
  mendTo(game, text);
}

/** @type {(game: OpenGame, line: number, text: string) => HTMLElement} */
function drawMove(game, line, text) {
  const said = () => withCards(text, game.players);
  function offerMends() {
    const around = game.around(line, line + 1);
    openDialog(
      say("mend_move"),
      [html("p", "", ...said())],
      [
        answer("replace_move", () => enterAgain(game, { of: "move", ...around }, null), "main"),
        answer("insert_move", () => enterAgain(game, { of: "move", ...game.around(line, line) }, null)),
        answer("delete_move", () => shortenTo(game, around.text + around.rest)),
        answer("cancel", () => {}),
      ],
    );
  }
  return html("li", "", control(`line ${line}`, "move", offerMends, html("span", "number", `${line}`), " ", html("span", "", ...said())));
}

/** @type {(game: OpenGame, entry: Entry | null) => Draft | null} */
function draftOf(game, entry) {
  if (entry && "showdown" in entry) return showdownDraft(game.view, entry.showdown);
  if (entry && "counts" in entry) return draftOfPiles(game.view, entry.counts);
  return entry && "points" in entry ? pointsDraft(entry.points) : null;
}

/** @type {(game: OpenGame, number: number) => AppScreen} */
export function roundScreen(game, number) {
  const rounds = ask("rounds", {});
  const part = rounds.parts[number - 1];
  if (!part) return roundsScreen(game);
  const round = number - 1;
  const scored = rounds.sheet.find((it) => it.part === round);
  const lines = game.view.text.split("\n");
  const draft = draftOf(game, part.entry);
  const mend = () => enterAgain(game, { of: "round", ...ask("around_round", { round }) }, draft);
  const confirmDelete = () => confirmLoss("delete_round", say("can_be_undone"), "delete", () => shortenTo(game, ask("without_round", { round })));
  return {
    title: read(part.title),
    back: `${game.address}/rounds`,
    body: [
      ...part.notes.map((note) => drawNote(note, game.players)),
      scored && html("div", "panel", html("h2", "", word("sheet")), ...drawAccounts(rounds, scored, null)),
      part.moves.length > 0 && !draft && html("p", "hint", say("moves_hint")),
      part.moves.length > 0 && !draft && html("ol", "panel", ...part.moves.map((line) => drawMove(game, line, lines[line - 1]))),
    ],
    dock: [row(action("delete_round", confirmDelete), action(draft ? "mend_round" : "enter_again", mend, "main"))],
  };
}
