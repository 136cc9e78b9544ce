// The whole record as text, for what taps cannot say.

import { say } from "../phrases.js";
import { readRecords } from "../referee.js";
import { action, confirmLoss, field, labelled, row, tell } from "../widgets.js";
import { drawMarked } from "./marked.js";
import { mendTo } from "./mending.js";

/** @type {(game: import("../game.js").OpenGame, draft: TextDraft) => Omit<AppScreen, "title" | "back">} */
export function textScreen(game, draft) {
  const read = () => readRecords(draft.text, game.view.about.game);
  function save() {
    const { games } = read();
    if (games.length !== 1) return tell("cannot_mend", say("one_game_only"));
    if (games[0].text === null) return tell("cannot_mend", say("mend_marks"));
    mendTo(game, games[0].text);
  }
  function cancel() {
    const drop = () => game.setDraft(draft.instead_of ?? null);
    if (draft.text === game.kept.text) drop();
    else confirmLoss("drop_edits", null, "delete", drop);
  }
  const box = field("textarea", "text", draft.text, (text) => game.setDraft(Object.assign(draft, { text })), { rows: "12", autocapitalize: "off" });
  return {
    body: [labelled(say("the_record"), box), drawMarked(draft.text, read(), 0)],
    // Any tap draws the screen again, which checks the text.
    dock: [row(action("cancel", cancel), action("check", () => {}), action("save", save, "main"))],
  };
}
