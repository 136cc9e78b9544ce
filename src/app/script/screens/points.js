// A round by its points alone.

import { html } from "../../../page/script/dom.js";
import { redraw } from "../frame.js";
import { say } from "../phrases.js";
import { action, field, labelled, row, seatName, tell, toggle } from "../widgets.js";
import { enter } from "./entering.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

const MINUS = /^\s*[-−–]/;
/** A tap on a box that holds only a minus may put the caret before it. */
const LATE_MINUS = /^(\d+)[-−–]$/;

/** @type {(points: Amount[]) => PointsDraft} By seat, as far as they are known. */
export const pointsDraft = (points) => ({ kind: "points", typed: points.map((it) => `${it ?? ""}`) });

/** @type {(typed: string) => number | null} */
function wholeNumber(typed) {
  const plain = typed.replace(MINUS, "-").replace(/^([-+]?)\s+/, "$1").trim();
  return /^[-+]?\d{1,6}$/.test(plain) ? Number(plain) : null;
}

/** @type {(game: OpenGame, draft: PointsDraft) => void} */
function save(game, draft) {
  const typed = game.view.sides.map((side) => draft.typed[side] ?? "");
  const points = typed.map(wholeNumber).filter((it) => it !== null);
  if (points.length < typed.length) return tell("cannot_write", say("needs_points", game.seatedNames[typed.map(wholeNumber).indexOf(null)]));
  enter(game, { points });
}

/** @type {(game: OpenGame, draft: PointsDraft) => Omit<AppScreen, "title" | "back">} */
export function pointsScreen(game, draft) {
  const { sides } = game.view;
  const lines = [...new Set(sides)].map((seat) => {
    draft.typed[seat] ??= "";
    const names = sides.flatMap((side, at) => (side === seat ? [at > seat && " & ", seatName(game, at)] : []));
    /** @type {(typed: string) => void} */
    function retype(typed) {
      draft.typed[seat] = typed.replace(LATE_MINUS, "-$1");
      game.setDraft(draft);
      // The minus button has to follow what is typed.
      redraw();
    }
    // A phone's number keys may have no minus.
    const flipSign = () => retype(MINUS.test(draft.typed[seat]) ? draft.typed[seat].replace(MINUS, "") : `-${draft.typed[seat].replace("+", "")}`);
    const sign = toggle(`sign ${seat}`, "tool", MINUS.test(draft.typed[seat]), flipSign, "−");
    sign.ariaLabel = say("minus", game.seatedNames[seat]);
    return html("div", "points-line", labelled(html("span", "", ...names), field("input", `points ${seat}`, draft.typed[seat], retype, { inputmode: "numeric" })), sign);
  });
  return {
    body: [html("p", "hint", say("points_hint")), ...lines],
    dock: [row(action("cancel", () => game.setDraft(draft.instead_of ?? null)), action("save_round", () => save(game, draft), "main"))],
  };
}
