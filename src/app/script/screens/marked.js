// Text with the referee's findings on the lines that they are about.

import { html } from "../../../page/script/dom.js";
import { drawNote } from "../../../page/script/notes.js";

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

/** @type {(text: string, reading: Reading) => HTMLElement | false} */
export function drawMarked(text, { marks, games }) {
  const lines = text.split(/\r\n?|\n/);
  const names = games.flatMap((game) => game.about.players);
  const near = marks.flatMap(({ line }) => Array.from({ length: 2 * CONTEXT + 1 }, (_, at) => line - CONTEXT + at));
  const shown = [...new Set(near)].filter((line) => marks.some((mark) => mark.line === line) || lines[line - 1]?.trim()).sort((a, b) => a - b);
  const drawn = shown.map((line) => {
    const own = marks.filter((mark) => mark.line === line);
    // Its own line stands just above it.
    const notes = own.map(({ note }) => drawNote({ ...note, quotes: note.quotes.slice(1) }, names));
    return html("li", "", html("p", "quote", html("span", "number", `${line}`), " ", html("code", "", ...underlined(lines[line - 1] ?? "", own[0]))), ...notes);
  });
  return marks.length > 0 && html("ol", "panel marked", ...drawn);
}
