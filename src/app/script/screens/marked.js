// Text with the referee's findings on the lines that they are about.

import { button, html } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";
import { say } from "../phrases.js";

/** Lines shown on each side of a marked one. A chat can have thousands. */
const CONTEXT = 2;
/** Characters shown on each side of a mark. */
const REACH = 120;

/** @type {(text: string, mark: Mark | undefined) => (HTMLElement | string)[]} */
function underlined(text, mark) {
  const characters = [...text];
  const start = (mark?.column ?? 1) - 1;
  const end = mark ? Math.min(start + REACH, (mark.end_column ?? Infinity) - 1) : 0;
  const [from, to] = [Math.max(0, start - REACH), end + REACH];
  /** @type {(from: number, to: number) => string} */
  const part = (from, to) => characters.slice(from, to).join("");
  const marked = end > start ? html("mark", mark?.note.severity ?? "", part(start, end)) : "";
  return [from > 0 ? "…" : "", part(from, start), marked, part(end, to), to < characters.length ? "…" : ""];
}

/**
 * Selects a line of the screen's text box, and brings it into sight.
 * @type {(line: number) => void}
 */
function goToLine(line) {
  const box = document.querySelector("textarea");
  if (!box) return;
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, it) => sum + it.length + 1, 0);
  // Lines wrap, so the height of those above has to be measured.
  const above = Object.assign(/** @type {HTMLTextAreaElement} */ (box.cloneNode()), { value: box.value.slice(0, start), rows: 1 });
  box.after(above);
  const top = above.scrollHeight;
  above.remove();
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = top - box.clientHeight / 2;
  box.scrollIntoView({ block: "nearest" });
}

/** @type {(lines: string[], marks: Mark[], names: string[], linesAbove: number | null) => HTMLElement[]} */
function drawLines(lines, marks, names, linesAbove) {
  // The first mark comes at the very top, so no lines are shown above it.
  const near = marks.flatMap(({ line }) => Array.from({ length: 2 * CONTEXT + 1 }, (_, at) => line - CONTEXT + at)).filter((line) => line >= marks[0].line);
  const shown = [...new Set(near)].filter((line) => marks.some((mark) => mark.line === line) || lines[line - 1]?.trim()).sort((a, b) => a - b);
  return shown.map((line) => {
    const own = marks.filter((mark) => mark.line === line);
    // Its own line stands just above it.
    const notes = own.map(({ note }) => drawNote({ ...note, quotes: note.quotes.slice(1) }, names));
    const quote = [html("span", "number", `${line}`), " ", html("code", "", ...underlined(lines[line - 1] ?? "", own[0]))];
    const hasLink = own.length > 0 && linesAbove !== null;
    return html("li", "", hasLink ? button("quote to-line", () => goToLine(linesAbove + line), ...quote, html("span", "link", say("go_to_line"))) : html("p", "quote", ...quote), ...notes);
  });
}

/**
 * The errors come first. `linesAbove` is where the text starts in the screen's text box, if it is in one.
 * @type {(text: string, reading: Reading, linesAbove: number | null) => HTMLElement | false}
 */
export function drawMarked(text, { marks, games }, linesAbove) {
  const lines = text.split(/\r\n?|\n/);
  const names = games.flatMap((game) => game.about.players);
  const byWeight = [true, false].map((isError) => marks.filter((mark) => (mark.note.severity === "error") === isError));
  return marks.length > 0 && html("ol", "panel marked", ...byWeight.flatMap((some) => drawLines(lines, some, names, linesAbove)));
}
