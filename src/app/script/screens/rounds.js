// The rounds so far, as a table whose rows lead to each.

import { html } from "../../../page/script/dom.js";
import { flag } from "../../../page/script/notes.js";
import { drawTotals } from "../../../page/script/sheet.js";
import { read, word } from "../../../page/script/words.js";
import { go } from "../frame.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { action, row } from "../widgets.js";
import { mendBanner } from "./mending.js";

/** @type {(game: import("../game.js").OpenGame) => AppScreen} */
export function roundsScreen(game) {
  const rounds = ask("rounds", {});
  /** @type {(part: number, classes: string, label: string) => HTMLElement} */
  const linkTo = (part, classes, label) =>
    html("a", { class: `round-link ${classes}`, href: `${game.address}/rounds/${part + 1}`, "aria-label": read(rounds.parts[part].title) }, label, flag(rounds.parts[part].notes));
  const table = drawTotals(rounds, (part) => linkTo(part, "", `${part + 1}`));
  const inPlay = [...rounds.parts.keys()].filter((part) => rounds.sheet.every((it) => it.part !== part));
  const editText = () => {
    game.setDraft({ kind: "text", text: game.kept.text, instead_of: game.kept.draft });
    go(game.address);
  };
  return {
    title: say("rounds"),
    back: game.isBetweenSteps ? "#/" : game.address,
    body: [
      mendBanner(game),
      html("p", "hint", say(rounds.parts.length > 0 ? "rounds_hint" : "no_rounds")),
      rounds.sheet.length > 0 && html("div", { class: "panel scrolls round-rows", tabindex: 0, role: "group", "aria-label": word("points_and_totals") }, table),
      game.view.stage === "game_over" && rounds.result && html("p", "hint", read(rounds.result)),
    ],
    dock: [row(!game.isBetweenSteps && action("edit_text", editText), ...inPlay.map((part) => linkTo(part, "action main", read(rounds.parts[part].title))))],
  };
}
