// Games from elsewhere: pasted text or a file.

import { html } from "../../../page/script/dom.js";
import { word } from "../../../page/script/words.js";
import { textOf } from "../files.js";
import { go, redraw } from "../frame.js";
import { incomingFrom } from "../incoming.js";
import { linkIn } from "../link.js";
import { say } from "../phrases.js";
import { recall, remember } from "../storage.js";
import { action, field, folded, gameChoice, labelled, row, tell, toggle } from "../widgets.js";
import { drawAbout } from "./home.js";
import { keepGames } from "./keeping.js";
import { drawMarked } from "./marked.js";
import { lastNewGame } from "./new-game.js";

/** @typedef {import("../incoming.js").Pasted} Pasted */
/** @typedef {import("../incoming.js").Incoming} Incoming */

/** In characters. A longer text would choke the box, and take the room in storage that its games need. */
const LONGEST_IN_THE_BOX = 1_000_000;
const MOST_LISTED = 50;
/** In milliseconds. The text is checked once the typing stops for this long. */
const TYPING_PAUSE = 400;

/**
 * A new import. No choice of an earlier one carries over to it.
 * @type {(text: string) => Pasted}
 */
export const pasted = (text) => ({ text, game: lastNewGame().game, scores: null });

let form = recall("import", pasted(""));
/**
 * What `form` brings, once it has been read.
 * @type {Incoming | null}
 */
let read = null;

/** @type {(next: Pasted) => void} */
function setForm(next) {
  form = next;
  read = null;
  remember("import", next.text.length > LONGEST_IN_THE_BOX ? pasted("") : next);
}

const clearForm = () => setForm(pasted(""));

const incomingNow = () => (read ??= incomingFrom(form));

/** @type {(marked: Incoming["marked"]) => boolean} */
const hasErrors = (marked) => marked.some(({ reading }) => reading.marks.some((mark) => mark.note.severity === "error"));

/** Shows what the text holds. If that is only a link to a game, it opens. */
function showReading() {
  const address = linkIn(form.text);
  if (!address || location.hash !== "#/import" || incomingNow().games.some((game) => game.json !== null)) return redraw();
  clearForm();
  go(address);
}

/**
 * `boxed` is the text in the screen's box, if it has one.
 * @type {(incoming: Incoming, boxed?: string) => (HTMLElement | false)[]}
 */
export function drawIncoming({ games, marked }, boxed) {
  const listed = games.slice(0, MOST_LISTED).map(({ about }) => html("li", "panel listed", ...drawAbout(about), about && html("span", `verdict ${about.verdict}`, word(about.verdict))));
  const more = games.length - listed.length;
  const list = [html("ul", "stack", ...listed), more > 0 && html("p", "hint", say("more_games", more))];
  /** @type {(text: string) => number | null} */
  const linesAbove = (text) => (boxed === undefined ? null : boxed.slice(0, boxed.indexOf(text)).split("\n").length - 1);
  const findings = marked.map(({ text, reading }) => drawMarked(text, reading, linesAbove(text)));
  if (!hasErrors(marked)) return [...list, ...findings];
  return [...findings, games.some((game) => game.json === null) && html("p", "hint", say("mend_marks")), ...list];
}

/** @type {(incoming: Incoming, act: () => void) => HTMLElement} */
export function keepButton({ games }, act) {
  const readable = games.filter((game) => game.json !== null).length;
  return action(readable > 1 ? "keep_games" : "keep_game", readable > 0 ? act : null, "main");
}

/** @type {(file: Blob) => Promise<void>} */
export async function openFile(file) {
  const text = await textOf(file);
  if (text instanceof Error) return tell("cannot_read", text.message);
  setForm(pasted(text));
  showReading();
}

/** @type {() => HTMLElement} */
function filePicker() {
  const input = html("input", { type: "file", "data-key": "file" });
  input.oninput = (event) => {
    const file = /** @type {HTMLInputElement} */ (event.target).files?.[0];
    if (file) void openFile(file);
  };
  return labelled(say("or_a_file"), input);
}

/** The text may have been typed in since it was drawn. */
function keepPasted() {
  const { games } = incomingNow();
  // Text with a game that cannot be kept stays, to be mended.
  keepGames(games, games.every((game) => game.json !== null) ? clearForm : undefined);
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextCheck;

/** @type {(text: string) => void} */
function retype(text) {
  setForm(form.text.trim() === "" ? pasted(text) : { ...form, text });
  clearTimeout(nextCheck);
  nextCheck = setTimeout(showReading, TYPING_PAUSE);
}

/** @type {() => HTMLElement} */
function textBox() {
  if (form.text.length > LONGEST_IN_THE_BOX) return html("div", "stack", html("p", "hint", say("too_long_to_show")), row(action("clear", clearForm)));
  const box = /** @type {HTMLTextAreaElement} */ (field("textarea", "text", form.text, retype, { rows: "5", autocapitalize: "off" }));
  // Text that is pasted over the whole of the old one is another import.
  box.addEventListener("beforeinput", () => box.selectionStart === 0 && box.selectionEnd === box.value.length && clearForm());
  return labelled(say("paste_here"), box);
}

/** @type {() => HTMLElement} */
function rowChoices() {
  /** @type {(key: "has_points" | "has_totals", scores: Scores) => HTMLElement} */
  const choice = (key, scores) => toggle(key, "choice", form.scores === scores, () => setForm({ ...form, scores: form.scores === scores ? null : scores }), say(key));
  return html("div", "choices", choice("has_points", "rounds"), choice("has_totals", "running"));
}

/** @type {(incoming: Incoming) => boolean} */
const isInDoubt = ({ marked }) => marked.some(({ reading }) => reading.are_rows_in_doubt);

/** @type {(incoming: Incoming) => HTMLElement} */
function tableChoices(incoming) {
  if (isInDoubt(incoming)) return html("div", "panel stack", html("b", "", say("rows_in_doubt")), rowChoices());
  return folded("table", say(form.scores === "running" ? "for_a_table_of_totals" : "for_a_table", say(form.game)), () => [
    gameChoice(form.game, (game) => setForm({ ...form, game })),
    rowChoices(),
  ]);
}

/** @type {() => AppScreen} */
export function importScreen() {
  const incoming = incomingNow();
  const hasText = form.text.trim() !== "";
  const choices = [filePicker(), hasText && tableChoices(incoming)];
  const reading = [hasText && incoming.games.length === 0 && html("p", "hint", say("no_game_found")), ...drawIncoming(incoming, form.text.length > LONGEST_IN_THE_BOX ? undefined : form.text)];
  return {
    title: say("import"),
    back: "#/",
    body: [textBox(), ...(hasErrors(incoming.marked) && !isInDoubt(incoming) ? [...reading, ...choices] : [...choices, ...reading])],
    dock: [row(keepButton(incoming, keepPasted))],
  };
}
