// Games from elsewhere: pasted text, a file or a link.

import { html } from "../../../page/script/dom.js";
import { word } from "../../../page/script/words.js";
import { goInstead, redraw } from "../frame.js";
import { recordIn } from "../link.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { addGame, allGames, recall, remember } from "../storage.js";
import { action, field, folded, gameChoice, labelled, row, tell, toggle } from "../widgets.js";
import { drawAbout } from "./home.js";
import { drawMarked } from "./marked.js";
import { lastNewGame } from "./new-game.js";

/** @typedef {{ text: string, game: GameName, has_totals: boolean }} Pasted */

/** In bytes of a file, or characters of pasted text. */
const LARGEST_TEXT = 1_000_000;
const MOST_LISTED = 50;
/** In milliseconds. The text is checked once the typing stops for this long. */
const TYPING_PAUSE = 400;

/** @type {(text: string) => Pasted} */
const pasted = (text) => ({ text, game: lastNewGame().game, has_totals: false });

/**
 * A game that is here already is not kept twice. Gives the address to go on to.
 * @type {(games: Reading["games"]) => string}
 */
function keep(games) {
  const here = new Map(allGames().map(({ id, game }) => [game?.text, id]));
  const ids = games.flatMap(({ text, about }) => {
    if (text === null) return [];
    here.set(text, here.get(text) ?? addGame(text, about));
    return here.get(text);
  });
  return ids.length === 1 ? `#/game/${ids[0]}` : "#/";
}

/** @type {(text: string, reading: Reading) => (HTMLElement | false)[]} */
function drawReading(text, reading) {
  const games = reading.games.slice(0, MOST_LISTED).map(({ about }) => html("li", "panel listed", ...drawAbout(about), html("span", `verdict ${about.verdict}`, word(about.verdict))));
  const more = reading.games.length - games.length;
  return [
    html("ul", "stack", ...games),
    more > 0 && html("p", "hint", say("more_games", more)),
    reading.games.some((game) => game.text === null) && html("p", "hint", say("mend_marks")),
    drawMarked(text, reading),
  ];
}

/** @type {(reading: Reading, act: () => void) => HTMLElement} */
function keepButton({ games }, act) {
  const readable = games.filter((game) => game.text !== null).length;
  return action(readable > 1 ? "keep_games" : "keep_game", readable > 0 ? act : null, "main");
}

/** @type {() => HTMLElement} */
function filePicker() {
  const input = html("input", { type: "file", "data-key": "file" });
  input.oninput = (event) => {
    const file = /** @type {HTMLInputElement} */ (event.target).files?.[0];
    if (!file) return;
    if (file.size > LARGEST_TEXT) return tell("cannot_read", say("too_large"));
    const reader = new FileReader();
    reader.addEventListener("error", () => tell("cannot_read", reader.error?.message));
    reader.addEventListener("load", () => {
      const text = `${reader.result}`;
      if (text.includes("\ufffd") || text.includes("\0")) return tell("cannot_read", say("not_utf8"));
      remember("import", { ...lastPasted(), text });
      redraw();
    });
    reader.readAsText(file);
  };
  return labelled(say("or_a_file"), input);
}

const lastPasted = () => recall("import", pasted(""));

/** @type {(form: Pasted) => Reading} */
const readingOf = (form) => (form.text.trim() ? ask("read", form) : { games: [], marks: [] });

/** It reads the text again, which may have been typed in since it was drawn. */
function keepPasted() {
  const form = lastPasted();
  const { games } = readingOf(form);
  // Text with a game that cannot be kept stays, to be mended.
  if (games.every((game) => game.text !== null)) remember("import", { ...form, text: "" });
  if (games.some((game) => game.text !== null)) goInstead(keep(games));
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextCheck;

/** @type {(text: string) => void} */
function retype(text) {
  if (text.length > LARGEST_TEXT) tell("cannot_read", say("too_large"));
  else remember("import", { ...lastPasted(), text });
  clearTimeout(nextCheck);
  nextCheck = setTimeout(redraw, TYPING_PAUSE);
}

/** @type {() => AppScreen} */
export function importScreen() {
  const form = lastPasted();
  const reading = readingOf(form);
  const tableChoices = [
    gameChoice(form.game, (game) => remember("import", { ...lastPasted(), game })),
    html("div", "choices", toggle("has_totals", "choice", form.has_totals, () => remember("import", { ...lastPasted(), has_totals: !form.has_totals }), say("has_totals"))),
  ];
  return {
    title: say("import"),
    back: "#/",
    body: [
      labelled(say("paste_here"), field("textarea", "text", form.text, retype, { rows: "5", autocapitalize: "off" })),
      filePicker(),
      folded("table", say("for_a_table", say(form.game)), () => tableChoices),
      form.text.trim() !== "" && reading.games.length === 0 && html("p", "hint", say("no_game_found")),
      ...drawReading(form.text, reading),
    ],
    dock: [row(keepButton(reading, keepPasted))],
  };
}

/**
 * The last link that was opened, and what it holds once that is known.
 * @type {{ payload: string, holds: Awaited<ReturnType<typeof recordIn>> | null } | null}
 */
let opened = null;

/**
 * Nothing is kept until the reader says so.
 * @type {(payload: string) => AppScreen}
 */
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
  const reading = ask("read", pasted(holds.text));
  return { ...screen, body: drawReading(holds.text, reading), dock: [row(keepButton(reading, () => goInstead(keep(reading.games))))] };
}
