// A game that has come as a link. Nothing is kept until the reader says so.

import { html } from "../../../page/script/dom.js";
import { redraw } from "../frame.js";
import { incomingFrom } from "../incoming.js";
import { recordIn } from "../link.js";
import { say } from "../phrases.js";
import { row } from "../widgets.js";
import { drawIncoming, keepButton, pasted } from "./import.js";
import { keepGames } from "./keeping.js";

/**
 * The last link that was opened, and what it holds once that is known.
 * @type {{ payload: string, holds: Awaited<ReturnType<typeof recordIn>> | null } | null}
 */
let opened = null;

/** @type {(payload: string) => AppScreen} */
export function linkScreen(payload) {
  if (opened?.payload !== payload) {
    const link = (opened = { payload, holds: /** @type {Awaited<ReturnType<typeof recordIn>> | null} */ (null) });
    void recordIn(payload).then((holds) => {
      link.holds = holds;
      redraw();
    });
  }
  const screen = { title: say("linked_game"), back: "#/" };
  const { holds } = opened;
  if (!holds || "fault" in holds) return { ...screen, body: [holds && html("p", { class: "lead", role: "alert" }, say(holds.fault))] };
  const incoming = incomingFrom(pasted(holds.text));
  return { ...screen, body: drawIncoming(incoming), dock: [row(keepButton(incoming, () => keepGames(incoming.games)))] };
}
