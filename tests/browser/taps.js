// Uses the app as a player would.

import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";

/** @typedef {import("playwright-core").Page} Page */

/**
 * The app ignores the second tap of a double tap, and a test is quicker than any thumb. So the page's clock moves only at
 * a click: by a second, or by `window.pause`. This runs in the page.
 */
function moveClockByClicks() {
  let now = 0;
  performance.now = () => now;
  addEventListener("click", () => (now += Reflect.get(window, "pause") ?? 1000), { capture: true });
}

/** @type {(page: Page) => Promise<void>} */
const started = (page) => page.locator("#app:not([aria-busy])").waitFor();

/** @type {(page: Page, address: string) => Promise<void>} */
export async function openApp(page, address) {
  await page.addInitScript(moveClockByClicks);
  await page.goto(address);
  await started(page);
}

/** @type {(page: Page) => Promise<void>} */
export async function reopen(page) {
  await page.reload();
  await started(page);
}

/**
 * The taps of `act` come 150 ms apart.
 * @type {(page: Page, act: () => Promise<unknown>) => Promise<void>}
 */
export async function hurried(page, act) {
  await page.evaluate("window.pause = 150");
  await act();
  await page.evaluate("delete window.pause");
}

/**
 * Taps twice near the control's left end, which is where Undo comes to be.
 * @type {(page: Page, key: string) => Promise<void>}
 */
export async function doubleTap(page, key) {
  const { x = 0, y = 0, height = 0 } = (await keyed(page, key).boundingBox()) ?? {};
  await page.touchscreen.tap(x + 20, y + height / 2);
  await hurried(page, () => page.touchscreen.tap(x + 24, y + height / 2 + 3));
}

/** @type {(page: Page, key: string) => import("playwright-core").Locator} */
export const keyed = (page, key) => page.locator(`[data-key="${key}"]`);

/**
 * Taps the controls with these keys. A card's key is its name.
 * @type {(page: Page, ...keys: string[]) => Promise<void>}
 */
export async function tap(page, ...keys) {
  for (const key of keys) await keyed(page, key).click();
}

/** @type {(page: Page, name: string) => Promise<void>} */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @type {(page: Page, game: string, players: string[]) => Promise<void>} */
export async function newGame(page, game, players) {
  await tap(page, "new_game", game);
  for (const [seat, name] of players.entries()) await keyed(page, `player ${seat}`).fill(name);
  await tap(page, "start");
}

/** @type {(page: Page, points: number[]) => Promise<void>} */
export async function typePoints(page, points) {
  await tap(page, "type_points");
  for (const [seat, amount] of points.entries()) await keyed(page, `points ${seat}`).fill(`${amount}`);
  await tap(page, "save_round");
}

/** @type {(page: Page, text: string) => Promise<void>} */
export async function paste(page, text) {
  await tap(page, "import");
  await keyed(page, "text").fill(text);
  await page.locator(".listed .verdict").first().waitFor();
}

/** @type {(page: Page, content: string | Buffer) => Promise<void>} */
export const openFile = (page, content) => keyed(page, "file").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(content) });

/** @type {(text: string) => string} */
export const fragmentFor = (text) => `#/link/${deflateSync(text).toString("base64url")}`;

/** @type {(page: Page, number: number) => Promise<void>} */
export async function openRound(page, number) {
  await tap(page, "rounds");
  await page.getByRole("link", { name: new RegExp(`^(Round|Ronde) ${number}$`) }).click();
}

/** @type {(page: Page, key: string) => Promise<string>} */
export async function downloaded(page, key) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, key)]);
  return readFile(await download.path(), "utf8");
}

/**
 * The file that the app gives for the open game.
 * @type {(page: Page) => Promise<string>}
 */
export async function savedRecord(page) {
  await keyed(page, "more").or(keyed(page, "share")).first().waitFor();
  if (await keyed(page, "more").isVisible()) await keyed(page, "more").evaluate((more) => more.setAttribute("open", ""));
  await tap(page, "share");
  const text = await downloaded(page, "save_file");
  await tap(page, "back");
  await keyed(page, "save_file").waitFor({ state: "detached" });
  return text;
}

/** @type {(text: string) => string[]} */
export const cardsIn = (text) => text.match(/\b(?:10|[2-9AJQK])[SHDC]\b/g) ?? [];

/** @type {(word: string) => string} */
const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/**
 * One line of a Casino record: its cards, and then one tap.
 * @type {(page: Page, play: string) => Promise<void>}
 */
export async function tapPlay(page, play) {
  const [, played, verb, targets, value] = play.match(/^(\w+) (\w+)(.*?)(?: = (\d+))?$/) ?? [];
  await tap(page, played);
  // A pile is one button, under the key of its first card.
  const onTable = await page.locator(".target").evaluateAll((nodes) => nodes.map((node) => node.dataset.key));
  const inSight = await page.locator(".target [data-card]").evaluateAll((nodes) => nodes.map((node) => node.dataset.card));
  for (const card of cardsIn(targets)) {
    if (onTable.includes(`target ${card}`)) await tap(page, `target ${card}`);
    else if (!inSight.includes(card)) await tap(page, "unnamed", card);
  }
  await page.locator(".offer.main", { hasText: new RegExp(`^${capitalised(verb)}${value ? ` ${value}$` : ""}`) }).first().click();
}

/** @type {(page: Page, turn: string) => Promise<void>} */
async function tapTurn(page, turn) {
  for (const clause of turn.replace(", ceki", " ceki").split(", ")) {
    const [verb] = clause.split(" ");
    if (verb === "takes") await tap(page, `target ${cardsIn(clause)[0]}`);
    else if (verb !== "draws") await tap(page, ...cardsIn(clause));
    await press(page, capitalised(verb) + (clause.endsWith("ceki") ? ", ceki" : ""));
  }
}

/** @type {(page: Page, players: string[], lines: string[][]) => Promise<void>} */
async function tapLastHands(page, players, lines) {
  if (!(await page.locator(".tab").first().isVisible())) return;
  for (const [name, holds] of lines) {
    const tab = keyed(page, `seat ${players.indexOf(name)}`);
    if (!(await tab.isVisible())) continue;
    await tab.click();
    for (const card of cardsIn(holds)) if ((await keyed(page, card).getAttribute("aria-pressed")) === "false") await tap(page, card);
  }
  await tap(page, "save_round");
}

/**
 * Enters a round of `wasit simulate` as an onlooker sees it: no hand before the end, and no card that is drawn.
 * @type {(page: Page, players: string[], round: string) => Promise<void>}
 */
export async function tapRound(page, players, round) {
  const isCasino = /^table /m.test(round);
  const said = [...round.matchAll(/^(\w+): (.*)$/gm)].map((line) => line.slice(1));
  const moves = said.filter(([, text]) => !text.startsWith("holds"));
  await tap(page, isCasino ? "play_by_play" : "turn_by_turn", `leader ${players.indexOf(moves[0][0])}`);
  await tap(page, ...cardsIn(round.match(/^(?:table|joker) .*/m)?.[0] ?? ""), "start");
  for (const [, move] of moves) await (isCasino ? tapPlay(page, move) : tapTurn(page, move));
  if (!isCasino) await tapLastHands(page, players, said.slice(said.lastIndexOf(moves[moves.length - 1]) + 1));
}

/** @type {(record: string) => string[]} */
export const roundsOf = (record) => record.split(/^round$/m).slice(1);

/** @type {(page: Page, name: string) => Promise<Record<string, KeptGame>>} */
export async function storeFixture(page, name) {
  const stored = JSON.parse(await readFile(new URL(`../../fixtures/stored/${name}`, import.meta.url), "utf8"));
  await page.evaluate((stored) => Object.entries(stored).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value))), stored);
  return stored;
}
