// How long a tap takes in the 30th round, on a processor slowed four times. docs/app.md has the method.

import { serveApp } from "./host.js";
import { PHONE, launchChromium, wasit } from "./machine.js";
import { tapShowdown } from "./screens.js";
import { keyed, openApp, paste, roundsOf, tap, tapRound } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {(page: Page, round: number) => Promise<void>} Play */

const ROUND = 30;
const SLOWDOWN = 4;
const RUNS = 3;
const PLAYERS = ["Ani", "Budi", "Citra", "Dewi"];

/**
 * The record before the round before that one, and those two rounds.
 * @type {(game: string, rules: string) => [string, string[]]}
 */
function madeUpGame(game, rules) {
  const record = wasit(["simulate", game, "--rules", rules, "--players", "4"]);
  const rounds = roundsOf(record);
  if (rounds.length < ROUND) throw new Error(`the made-up ${game} game has only ${rounds.length} rounds`);
  // The app writes down no hand before a round's end, and no card that is drawn.
  const unseenHands = game === "casino" ? /^\w+: holds.*\n/gm : /(?<=^joker.*\n)(\w+: holds.*\n)+/m;
  const asSeen = rounds.slice(0, ROUND - 2).map((round) => round.replace(unseenHands, "").replace(/draws \w+/g, "draws"));
  return [[record.split(/^round$/m)[0], ...asSeen].join("round").replace(/^(score|total) .*\n/gm, ""), rounds.slice(ROUND - 2, ROUND)];
}

/** @type {(before: string) => Promise<Page>} */
async function freshAppWith(before) {
  const page = await browser.newPage({ ...PHONE, locale: "en-GB" });
  await openApp(page, host.address);
  await paste(page, before);
  await tap(page, "keep_game");
  await page.reload();
  await keyed(page, "undo").waitFor();
  return page;
}

/**
 * For each of the two rounds, the keys of the controls that `play` taps.
 * @type {(before: string, play: Play) => Promise<string[][]>}
 */
async function keysTapped(before, play) {
  const page = await freshAppWith(before);
  await page.evaluate(`keys = []; addEventListener("click", (event) => keys.push(event.target.closest("[data-key]").dataset.key), true)`);
  const rounds = [];
  for (const round of [0, 1]) {
    await play(page, round);
    await tap(page, "undo", "redo");
    rounds.push(await page.evaluate("keys.splice(0)"));
  }
  await page.close();
  return rounds;
}

/**
 * The page taps by itself, so that the driver's own work is not timed.
 * @type {(before: string, keys: string[]) => Promise<number[]>}
 */
async function timesOf(before, keys) {
  const page = await freshAppWith(before);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = await page.evaluate(async (keys) => {
    const times = [];
    // `openApp` has replaced the page's own clock.
    const now = () => Performance.prototype.now.call(performance);
    for (const key of keys) {
      await new Promise((rested) => setTimeout(rested, 50));
      const control = /** @type {HTMLElement} */ (document.querySelector(`[data-key="${key}"]`));
      control.focus();
      const start = now();
      control.click();
      document.body.getBoundingClientRect();
      times.push(now() - start);
    }
    return times;
  }, keys);
  await page.close();
  return times;
}

const [browser, host] = await Promise.all([launchChromium(), serveApp()]);
const [casino, banting] = [madeUpGame("casino", "target=200"), madeUpGame("banting", "target=2000")];
/** @type {[string, string, Play][]} */
const CASES = [
  ["Casino, play by play", casino[0], (page, round) => tapRound(page, PLAYERS, casino[1][round])],
  ["Banting, turn by turn", banting[0], (page, round) => tapRound(page, PLAYERS, banting[1][round])],
  ["Banting, the last hands", banting[0], (page) => tapShowdown(page)],
];
console.log("| Round 30 | Taps | Median, ms | Slowest, ms | Slowest after a reload, ms |\n|---|--:|--:|--:|--:|");
for (const [name, before, play] of CASES) {
  const [first, second] = await keysTapped(before, play);
  const runs = /** @type {number[][]} */ ([]);
  while (runs.length < RUNS) runs.push(await timesOf(before, [...first, ...second]));
  const best = runs[0].map((_, at) => Math.min(...runs.map((run) => run[at])));
  const times = best.slice(first.length).sort((a, b) => a - b);
  const figures = [times.length, times[times.length >> 1], Math.max(...times), Math.max(...best.slice(0, first.length))];
  console.log(`| ${name} | ${figures.map((figure) => figure.toFixed(0)).join(" | ")} |`);
}
await browser.close();
host.stop();
