// Draws the record's lines: the move list, and the step that the table shows.

import { withCards } from "./cards.js";
import { button, byId, fill, html, playerName } from "./dom.js";
import { drawNote, flag } from "./notes.js";
import { read, word } from "./words.js";

/** @type {(game: Game, line: Line) => HTMLElement} */
function drawLine(game, { player, text, names_cards, comments = [] }) {
  return html(
    "span",
    "line",
    ...(player === null ? [] : [playerName(game, player), " "]),
    ...(names_cards ? withCards(read(text)) : [read(text)]),
    " ",
    ...comments.map((comment) => html("bdi", "comment", `#${comment} `)),
  );
}

/** @type {(game: Game, part: Part, step: Step) => void} */
export function drawNow(game, part, step) {
  const line = step.lines.length > 0 && word(game.unit, step.lines[0].number);
  const said = step.kind === "line" ? step.lines.map((it) => drawLine(game, it)) : [word(step.kind)];
  fill(
    "now",
    html("p", "place", [read(part.title), line].filter(Boolean).join(" · ")),
    html("p", "said", ...said),
    ...step.knockouts.map((knockout) => html("p", "knocked-out", read(knockout))),
    ...step.notes.map((note) => drawNote(note, game.players)),
  );
}

/**
 * Lists the parts. Only the open one lists its steps, so a long game costs no more than a short one.
 * @type {(game: Game, firsts: number[], go: (step: number) => void) => void}
 */
export function listParts(game, firsts, go) {
  const parts = game.parts.map((part, at) => {
    const opener = button("opener", () => go(firsts[at]), read(part.title), flag(part.steps.flatMap((step) => step.notes)));
    opener.setAttribute("aria-expanded", "false");
    return html("div", "part", opener);
  });
  fill("moves", ...parts);
}

/** @type {(game: Game, step: Step, act: () => void) => HTMLElement} */
function drawEntry(game, step, act) {
  const title = ["end", "no_rounds"].includes(step.kind) && html("span", "line title", word(step.kind));
  const lines = html("span", "lines", title, ...step.lines.map((line) => drawLine(game, line)));
  return html("li", "", button("step", act, html("span", "number", `${step.lines[0]?.number ?? ""}`), " ", lines, flag(step.notes)));
}

/** @type {(game: Game, part: number, first: number, step: number, go: (step: number) => void) => void} */
export function markStep(game, part, first, step, go) {
  const list = byId("moves");
  const holder = list.children[part];
  const hadFocus = document.activeElement?.matches("#moves .step");
  if (!holder.querySelector("ol")) {
    list.querySelector("ol")?.remove();
    list.querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
    holder.querySelector(".opener")?.setAttribute("aria-expanded", "true");
    holder.append(html("ol", "", ...game.parts[part].steps.map((it, at) => drawEntry(game, it, () => go(first + at)))));
  }
  const entries = [...holder.querySelectorAll("button")].slice(1);
  const current = entries[step - first];
  for (const entry of entries) {
    entry.ariaCurrent = entry === current ? "step" : null;
    entry.tabIndex = entry === current ? 0 : -1;
  }
  if (hadFocus) current.focus({ preventScroll: true });
  // `scrollIntoView` would move the page as well, away from the table.
  const [box, frame] = [current, list].map((node) => node.getBoundingClientRect());
  if (box.top < frame.top || box.bottom > frame.bottom) list.scrollTop += box.top - frame.top - frame.height / 3;
}
