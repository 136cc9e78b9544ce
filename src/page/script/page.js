// Keeps which game and step are shown, and answers buttons and keys.

import { addPlace, keepPlace, onNewAddress, placeInAddress } from "./address.js";
import { drawChart } from "./chart.js";
import { data, gameAt } from "./data.js";
import { byId, fill } from "./dom.js";
import { drawFelt } from "./felt.js";
import { countErrors, errorSteps, listNotes } from "./findings.js";
import { drawGradesAt, listGraded, placeGraded } from "./graded.js";
import { drawHeading } from "./heading.js";
import { drawNow, listParts, markStep } from "./moves.js";
import { openSearch } from "./search.js";
import { drawSeason } from "./season.js";
import { drawSheet, drawTotals } from "./sheet.js";
import { followTheme, switchTheme } from "./theme.js";
import { language, read, word } from "./words.js";

const root = document.documentElement;
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const firstLanguage = language();

/** @type {() => number} */
const indexInAddress = () => Math.min(placeInAddress().game ?? 0, data.games.length - 1);

const shown = {
  index: indexInAddress(),
  game: await gameAt(indexInAddress()),
  /** Those of all the game's parts, in one list. */
  steps: /** @type {Step[]} */ ([]),
  /** Where each part starts among the steps. */
  firsts: [0],
  errors: /** @type {number[]} */ ([]),
  graded: /** @type {import("./graded.js").PlacedMove[]} */ ([]),
  part: 0,
  step: 0,
  /** The standings lie above the game, until the reader goes on to it. */
  hasSeason: false,
};

/** The game that is being unpacked. One that is asked for meanwhile takes its place. */
let wantedIndex = shown.index;

const placeShown = () => ({ game: shown.hasSeason ? null : shown.index, step: shown.step, lang: language() });

/** @type {(isWanted: boolean) => void} */
function showSeason(isWanted) {
  shown.hasSeason = isWanted && data.leagues.length > 0;
  byId("season").hidden = !shown.hasSeason;
  if (shown.hasSeason) drawSeason(() => switchSeason(false));
}

/**
 * Opens or closes the standings, as a step that Back undoes.
 * @type {(isWanted: boolean) => void}
 */
function switchSeason(isWanted) {
  if (isWanted === shown.hasSeason) return;
  showSeason(isWanted);
  addPlace(placeShown());
  scrollTo(0, 0);
}

/** @type {(wanted: number) => void} */
function goTo(wanted) {
  const { game, steps, firsts } = shown;
  const step = Math.max(0, Math.min(wanted, steps.length - 1));
  const part = firsts.findLastIndex((first) => first <= step);
  Object.assign(shown, { step, part });
  drawNow(game, game.parts[part], steps[step]);
  drawGradesAt(shown.graded, step, stepTo);
  countErrors(shown.errors, step);
  keepPlace(placeShown());
  drawFelt(game, steps[step], step > firsts[part] ? steps[step - 1].scene : null);
  markStep(game, part, firsts[part], step, visit);
  slider.value = `${step}`;
  slider.ariaValueText = `${read(game.parts[part].title)}, ${word("step_of", step + 1, steps.length)}`;
  // A button that became `disabled` would drop the focus.
  for (const id of ["previous", "previous-round"]) byId(id).ariaDisabled = `${step === 0}`;
  for (const id of ["next", "next-round"]) byId(id).ariaDisabled = `${step === steps.length - 1}`;
}

/**
 * Steps by a button or a key. If the buttons would cover the last seat, the heading makes way.
 * @type {(step: number) => void}
 */
function stepTo(step) {
  switchSeason(false);
  goTo(step);
  const [stage, felt, controls] = ["stage", "felt", "controls"].map((id) => byId(id).getBoundingClientRect());
  if (controls.top > felt.top) scrollBy(0, Math.max(0, Math.min(felt.bottom - controls.top + 1, stage.top)));
}

/**
 * Goes to a step from elsewhere on the page, and brings the table into sight.
 * @type {(step: number) => void}
 */
function visit(step) {
  switchSeason(false);
  goTo(step);
  if (byId("now").getBoundingClientRect().top < 0) byId("stage").scrollIntoView();
}

/** @type {(part: number, line: number) => void} */
function visitLine(part, line) {
  const within = shown.game.parts[part].steps.findIndex((step) => step.lines.some((it) => it.number >= line));
  visit(shown.firsts[part] + Math.max(0, within));
}

/** @type {(step: number) => void} */
function drawGame(step) {
  const { game, index } = shown;
  const steps = game.parts.flatMap((part) => part.steps);
  let count = 0;
  const firsts = game.parts.map((part) => (count += part.steps.length) - part.steps.length);
  Object.assign(shown, { steps, firsts, errors: errorSteps(steps), graded: placeGraded(game, firsts) });
  slider.max = `${steps.length - 1}`;
  const firstFinding = shown.errors[0] ?? steps.findIndex((it) => it.notes.length > 0);
  byId("standings").hidden = data.leagues.length === 0;
  byId("games").hidden = data.games.length < 2;
  fill("game-number", word("game_of", index + 1, data.games.length));
  drawHeading(game, firstFinding < 0 ? null : () => visit(firstFinding));
  listParts(game, firsts, visit);
  listNotes(game, steps, visit);
  listGraded(game, shown.graded, visit);
  for (const id of ["standing", "scores"]) byId(id).hidden = game.sheet.length === 0;
  fill("totals", drawTotals(game));
  fill("result", game.result && read(game.result));
  fill("sheet", ...drawSheet(game, visitLine));
  drawChart(game, shown.graded, visit);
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
}

/** @type {(index: number, step: number) => Promise<void>} */
async function showGame(index, step) {
  wantedIndex = index;
  const game = index === shown.index ? shown.game : await gameAt(index);
  if (index !== wantedIndex) return;
  Object.assign(shown, { index, game });
  drawGame(step);
}

/** @type {(index: number) => void} */
function chooseGame(index) {
  showSeason(false);
  addPlace({ game: index, step: 0, lang: language() });
  void showGame(index, 0);
}

function followAddress() {
  const { game, step, lang } = placeInAddress();
  setLanguage(lang ?? firstLanguage);
  showSeason(game === null);
  return showGame(indexInAddress(), step);
}

function switchLanguage() {
  setLanguage(language() === "en" ? "id" : "en");
  showSeason(shown.hasSeason);
  drawGame(shown.step);
}

/**
 * By the id of its button.
 * @type {Record<string, () => void>}
 */
const ACTIONS = {
  previous: () => stepTo(shown.step - 1),
  next: () => stepTo(shown.step + 1),
  "previous-round": () => stepTo(shown.firsts.findLast((first) => first < shown.step) ?? 0),
  "next-round": () => stepTo(shown.firsts[shown.part + 1] ?? Infinity),
  "previous-error": () => stepTo(shown.errors.findLast((at) => at < shown.step) ?? shown.step),
  "next-error": () => stepTo(shown.errors.find((at) => at > shown.step) ?? shown.step),
  games: () => openSearch(shown.index, chooseGame),
  language: switchLanguage,
  theme: switchTheme,
  standings: () => switchSeason(!shown.hasSeason),
};

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  ArrowLeft: ACTIONS.previous,
  ArrowRight: ACTIONS.next,
  "Shift+ArrowLeft": ACTIONS["previous-round"],
  "Shift+ArrowRight": ACTIONS["next-round"],
  Home: () => stepTo(0),
  End: () => stepTo(Infinity),
};

for (const [id, act] of Object.entries(ACTIONS)) byId(id).addEventListener("click", act);
document.addEventListener("keydown", (event) => {
  const act = KEYS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
  const hasOwnKeys = document.querySelector("dialog[open]") || event.target === byId("totals");
  if (!act || hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  act();
});
slider.addEventListener("input", () => stepTo(slider.valueAsNumber));
onNewAddress(followAddress);
addEventListener("resize", () => drawChart(shown.game, shown.graded, visit));

followTheme();
byId("page").hidden = false;
await followAddress();
