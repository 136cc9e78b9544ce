// The whole record as text, for what taps cannot say.

import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { action, field, labelled, row, tell } from "../widgets.js";
import { cancelButton } from "./entering.js";
import { drawMarked } from "./marked.js";

/** @type {(game: import("../game.js").OpenGame, draft: TextDraft) => Omit<AppScreen, "title" | "back">} */
export function textScreen(game, draft) {
  const read = () => ask("read", { text: draft.text, game: game.view.about.game ?? "banting", has_totals: false });
  function save() {
    const { games } = read();
    if (games.length !== 1) return tell("cannot_mend", say("one_game_only"));
    if (games[0].text === null || game.rewrite(games[0].text)) tell("cannot_mend", say("mend_marks"));
  }
  const box = field("textarea", "text", draft.text, (text) => game.setDraft(Object.assign(draft, { text })), { rows: "12", autocapitalize: "off" });
  return {
    body: [labelled(say("the_record"), box), drawMarked(draft.text, read())],
    // Any tap draws the screen again, which checks the text.
    dock: [row(cancelButton(game), action("check", () => {}), action("save", save, "main"))],
  };
}
