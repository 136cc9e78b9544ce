// Draws diagnostics: in full at their move, and in a list of the whole game's.

import { button, byId, fill, html } from "./dom.js";
import { read, word } from "./words.js";

/** @type {(text: Worded) => (HTMLElement | string)[]} */
const withCode = (text) => read(text).split(/`([^`]+)`/).map((piece, at) => (at % 2 ? html("code", "", piece) : piece));

/** @type {(note: Note) => HTMLElement} */
const severityTag = (note) => html("span", `severity ${note.severity}`, word(note.severity));

/** @type {(quote: Quote) => HTMLElement} */
function drawQuote({ line, before, marked, after, label }) {
  const text = html("code", "", before, marked && html("mark", "", marked), after);
  return html("p", "quote", html("span", "number", `${line}`), " ", html("span", "", text, " ", html("em", "", ...withCode(label))));
}

/**
 * Only an error starts unfolded: the others would push the table out of sight for little.
 * @type {(note: Note) => HTMLElement}
 */
export const drawNote = (note) =>
  html(
    "details",
    { class: `note ${note.severity}`, open: note.severity === "error" ? "open" : "" },
    html("summary", "", severityTag(note), " ", html("span", "message", ...withCode(note.message))),
    ...note.quotes.map(drawQuote),
    ...note.help.map((help) => html("p", "help", ...withCode(help))),
    html("p", "", html("code", "code", note.code)),
  );

/**
 * The mark of the gravest of these notes, if there are any.
 * @type {(notes: Note[]) => HTMLElement | undefined}
 */
export function flag(notes) {
  const signs = Object.entries({ error: "×", warning: "!", advice: "i" });
  const gravest = signs.find(([severity]) => notes.some((note) => note.severity === severity));
  return gravest && html("span", { class: `flag ${gravest[0]}`, role: "img", "aria-label": word(gravest[0]) }, gravest[1]);
}

/** @type {(steps: Step[], visit: (step: number) => void) => void} */
export function listNotes(steps, visit) {
  const entries = steps.flatMap((step, at) =>
    step.notes.map((note) => {
      const place = html("span", "place", word("line", note.quotes[0].line));
      return html("li", "", button("", () => visit(at), severityTag(note), " ", place, " ", html("span", "", ...withCode(note.message))));
    }),
  );
  byId("findings").hidden = entries.length === 0;
  fill("finding-list", ...entries);
}
