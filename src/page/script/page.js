// Keeps which game and step are shown, and answers buttons and keys.

import { drawChart } from "./chart.js";
import { data } from "./data.js";
import { byId } from "./dom.js";
import { drawFelt } from "./felt.js";
import { drawHeading, listGames } from "./heading.js";
import { drawNow, listParts, markStep } from "./moves.js";
import { listNotes } from "./notes.js";
import { drawSheet, drawTotals } from "./sheet.js";
import { language, read, word } from "./words.js";

const root = document.documentElement;
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const gameList = /** @type {HTMLSelectElement} */ (byId("games"));

/** `steps` are those of all the game's parts in one list, and `firsts` says where each part starts in it. */
const shown = { game: data.games[0], steps: /** @type {Step[]} */ ([]), firsts: [0], part: 0, step: 0 };

/** @type {(wanted: number) => void} */
function goTo(wanted) {
  const { game, steps, firsts } = shown;
  const step = Math.max(0, Math.min(wanted, steps.length - 1));
  const part = firsts.findLastIndex((first) => first <= step);
  Object.assign(shown, { step, part });
  drawNow(game, game.parts[part], steps[step]);
  drawFelt(game, steps[step].scene, step > firsts[part] ? steps[step - 1].scene : null);
  markStep(game, part, firsts[part], step, visit);
  slider.value = `${step}`;
  slider.ariaValueText = `${read(game.parts[part].title)}, ${word("step_of", step + 1, steps.length)}`;
  // A button that became `disabled` would drop the focus.
  for (const id of ["previous", "previous-round"]) byId(id).ariaDisabled = `${step === 0}`;
  for (const id of ["next", "next-round"]) byId(id).ariaDisabled = `${step === steps.length - 1}`;
}

/**
 * Goes to a step from elsewhere on the page, and brings the table into sight.
 * @type {(step: number) => void}
 */
function visit(step) {
  goTo(step);
  if (byId("now").getBoundingClientRect().top < 0) byId("stage").scrollIntoView();
}

/** @type {(part: number, line: number) => void} */
function visitLine(part, line) {
  const within = shown.game.parts[part].steps.findIndex((step) => step.lines.some((it) => it.number >= line));
  visit(shown.firsts[part] + Math.max(0, within));
}

/** @type {(game: Game, step: number) => void} */
function showGame(game, step) {
  const steps = game.parts.flatMap((part) => part.steps);
  let count = 0;
  const firsts = game.parts.map((part) => (count += part.steps.length) - part.steps.length);
  Object.assign(shown, { game, steps, firsts });
  slider.max = `${steps.length - 1}`;
  const firstError = steps.findIndex((it) => it.notes.some((note) => note.severity === "error"));
  const firstFinding = firstError < 0 ? steps.findIndex((it) => it.notes.length > 0) : firstError;
  drawHeading(game, firstFinding < 0 ? null : () => visit(firstFinding));
  listParts(game, firsts, visit);
  listNotes(steps, visit);
  for (const id of ["standing", "scores"]) byId(id).hidden = game.sheet.length === 0;
  drawTotals(game);
  drawSheet(game, visitLine);
  drawChart(game);
  goTo(step);
}

/** @type {(chosen: string) => void} */
function setLanguage(chosen) {
  root.lang = chosen;
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = word(node.getAttribute("data-text") ?? "");
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = word(node.getAttribute("data-label") ?? "");
    if (node instanceof HTMLButtonElement) node.title = node.ariaLabel;
  }
  Object.assign(byId("language"), { textContent: word("other_language"), lang: chosen === "en" ? "id" : "en" });
  listGames(shown.game);
  showGame(shown.game, shown.step);
}

/** @type {(isDark: boolean) => void} */
function setDark(isDark) {
  root.classList.toggle("dark", isDark);
  byId("theme").ariaPressed = `${isDark}`;
}

/**
 * By the id of its button.
 * @type {Record<string, () => void>}
 */
const ACTIONS = {
  previous: () => goTo(shown.step - 1),
  next: () => goTo(shown.step + 1),
  "previous-round": () => goTo(shown.firsts.findLast((first) => first < shown.step) ?? 0),
  "next-round": () => goTo(shown.firsts[shown.part + 1] ?? Infinity),
  language: () => setLanguage(language() === "en" ? "id" : "en"),
  theme: () => setDark(!root.classList.contains("dark")),
};

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowLeft: ACTIONS.previous,
  ArrowRight: ACTIONS.next,
  "Shift+ArrowLeft": ACTIONS["previous-round"],
  "Shift+ArrowRight": ACTIONS["next-round"],
  Home: () => goTo(0),
  End: () => goTo(Infinity),
};

for (const [id, act] of Object.entries(ACTIONS)) byId(id).addEventListener("click", act);
document.addEventListener("keydown", (event) => {
  const act = KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
  const hasOwnKeys = event.target === gameList || event.target === byId("totals");
  if (!act || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  act();
});
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
gameList.addEventListener("change", () => showGame(data.games[gameList.selectedIndex], 0));
addEventListener("resize", () => drawChart(shown.game));

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.addEventListener("change", () => setDark(prefersDark.matches));
setDark(prefersDark.matches);
byId("page").hidden = false;
setLanguage(language());
