// How long a tap takes in the 30th round, on a processor slowed four times. docs/app.md has the method.

import { serveApp } from "./host.js";
import { PHONE, launchChromium, wasit } from "./machine.js";
import { tapShowdown } from "./screens.js";
import { openApp, paste, roundsOf, tap, tapRound } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

const ROUND = 30;
const SLOWDOWN = 4;
const PLAYERS = ["Ani", "Budi", "Citra", "Dewi"];

/**
 * Times each tap, from the click until the screen has been laid out again.
 * @type {(page: Page) => Promise<void>}
 */
const startTiming = (page) =>
  page.evaluate(() => {
    const times = /** @type {number[]} */ ([]);
    let start = 0;
    Object.assign(window, { times });
    addEventListener("click", () => (start = performance.now()), { capture: true });
    addEventListener("click", () => {
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    });
  });

/**
 * The record before that round, and the round.
 * @type {(game: string, rules: string) => [string, string]}
 */
function madeUpGame(game, rules) {
  const record = wasit(["simulate", game, "--rules", rules, "--players", "4"]);
  const rounds = roundsOf(record);
  if (rounds.length < ROUND) throw new Error(`the made-up ${game} game has only ${rounds.length} rounds`);
  // The app writes down no hand before a round's end, and no card that is drawn.
  const asSeen = rounds.map((round) => round.replace(game === "casino" ? /^\w+: holds.*\n/gm : /(?<=^joker.*\n)(\w+: holds.*\n)+/m, "").replace(/draws \w+/g, "draws"));
  return [[record.split(/^round$/m)[0], ...asSeen.slice(0, ROUND - 1)].join("round").replace(/^(score|total) .*\n/gm, ""), rounds[ROUND - 1]];
}

/** @type {(before: string, play: (page: Page) => Promise<void>) => Promise<number[]>} */
async function timesOf(before, play) {
  const page = await browser.newPage({ ...PHONE, locale: "en-GB" });
  await openApp(page, host.address);
  await paste(page, before);
  await tap(page, "keep_game");
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await startTiming(page);
  await play(page);
  /** @type {number[]} */
  const times = await page.evaluate("times");
  await page.close();
  return times.sort((a, b) => a - b);
}

const [browser, host] = await Promise.all([launchChromium(), serveApp()]);
const [casino, banting] = [madeUpGame("casino", "target=200"), madeUpGame("banting", "target=2000")];
/** @type {[string, string, (page: Page) => Promise<void>][]} */
const CASES = [
  ["Casino, play by play", casino[0], (page) => tapRound(page, PLAYERS, casino[1])],
  ["Banting, turn by turn", banting[0], (page) => tapRound(page, PLAYERS, banting[1])],
  ["Banting, the last hands", banting[0], (page) => tapShowdown(page)],
];
console.log("| Round 30 | Taps | Median, ms | 95 in 100, ms | Slowest, ms |\n|---|--:|--:|--:|--:|");
for (const [name, before, play] of CASES) {
  const times = await timesOf(before, play);
  const shares = [0.5, 0.95, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(0));
  console.log(`| ${[name, times.length, ...shares].join(" | ")} |`);
}
await browser.close();
host.stop();
