// Games from elsewhere: pasted text or a file.

import { html } from "../../../page/script/dom.js";
import { word } from "../../../page/script/words.js";
import { textOf } from "../files.js";
import { redraw } from "../frame.js";
import { incomingFrom } from "../incoming.js";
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

/** @type {(incoming: Incoming) => (HTMLElement | false)[]} */
export function drawIncoming({ games, marked }) {
  const listed = games.slice(0, MOST_LISTED).map(({ about }) => html("li", "panel listed", ...drawAbout(about), about && html("span", `verdict ${about.verdict}`, word(about.verdict))));
  const more = games.length - listed.length;
  return [
    html("ul", "stack", ...listed),
    more > 0 && html("p", "hint", say("more_games", more)),
    games.some((game) => game.json === null) && html("p", "hint", say("mend_marks")),
    ...marked.map(({ text, reading }) => drawMarked(text, reading)),
  ];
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
  redraw();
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
  nextCheck = setTimeout(redraw, TYPING_PAUSE);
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

/** @type {(incoming: Incoming) => HTMLElement} */
function tableChoices({ marked }) {
  if (marked.some(({ reading }) => reading.are_rows_in_doubt)) return html("div", "panel stack", html("b", "", say("rows_in_doubt")), rowChoices());
  return folded("table", say(form.scores === "running" ? "for_a_table_of_totals" : "for_a_table", say(form.game)), () => [
    gameChoice(form.game, (game) => setForm({ ...form, game })),
    rowChoices(),
  ]);
}

/** @type {() => AppScreen} */
export function importScreen() {
  const incoming = incomingNow();
  const hasText = form.text.trim() !== "";
  return {
    title: say("import"),
    back: "#/",
    body: [textBox(), filePicker(), hasText && tableChoices(incoming), hasText && incoming.games.length === 0 && html("p", "hint", say("no_game_found")), ...drawIncoming(incoming)],
    dock: [row(keepButton(incoming, keepPasted))],
  };
}
