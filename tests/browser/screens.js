// A tour of every screen of the app. Run as a program, it saves a picture of each in a folder.

import { join } from "node:path";

import { serveApp } from "./host.js";
import { DESKTOP, PHONE, launchChromium } from "./machine.js";
import { keyed, newGame, openApp, paste, tap } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

/** A made-up round's end: the card turned up, then each hand. Ani closes with Q♦. */
export const SHOWDOWN = ["6D", "8S 9S 10S 4C 4D 4H 4S", "KS KH 6C 2C 3D 9H AS", "5S 5H 5C 2D 3H 7C JD", "2S 7D 8H 9C 10D JH QC"].map((cards) => cards.split(" "));

/** @type {(page: Page, look?: (name: string) => Promise<unknown>) => Promise<void>} */
export async function tapShowdown(page, look) {
  const [joker, ani, ...others] = SHOWDOWN;
  await tap(page, "tap_hands", ...joker, ...ani, "bottom", "QD", "next", ...others[0]);
  await look?.("hands");
  await tap(page, "next", ...others[1], "next", ...others[2], "fed", "save_round");
}

/** @type {(page: Page, at: number) => Promise<void>} */
const answerDialog = (page, at) => page.locator("dialog .actions button").nth(at).click();

/** @type {(page: Page, players: string[], look: (name: string) => Promise<unknown>) => Promise<void>} */
export async function tour(page, players, look) {
  await look("welcome");
  await tap(page, "new_game");
  await look("new-game");
  await keyed(page, "house_rules").locator("summary").click();
  await keyed(page, "penalty").scrollIntoViewIfNeeded();
  await look("house-rules");
  await tap(page, "back");

  await newGame(page, "banting", players);
  await tap(page, "type_points");
  for (const [seat, points] of ["5", "12", "-8", "30"].entries()) await keyed(page, `points ${seat}`).fill(points);
  await look("points");
  await tap(page, "save_round");
  await tapShowdown(page, look);
  await look("totals");
  await tap(page, "rounds");
  await page.locator(".round-rows").waitFor();
  await look("rounds");
  await page.locator(".round-link").last().click();
  await keyed(page, "mend_round").waitFor();
  await look("round");
  await tap(page, "mend_round");
  await look("mend");
  await tap(page, "leave_as_it_was", "share");
  await keyed(page, "send_link").waitFor();
  await look("share");
  await tap(page, "back", "tile 2");
  await keyed(page, "comes").fill("Eko");
  await look("player");
  await tap(page, "keeps_own_total");
  await keyed(page, "tile 4").waitFor();
  await look("one-away");
  await tap(page, "tile 2");
  await keyed(page, "sits_down_too").waitFor();
  await look("player-away");
  await tap(page, "back", "end_game");
  await look("end-game");
  await answerDialog(page, 1);
  await look("ended");
  await tap(page, "undo", "undo", "turn_by_turn", "7H");
  await look("opening");
  await tap(page, "start", "offer 0", "2S", "3S", "7D", "offer 0", "9H", "offer 0", "target 9H");
  await look("take");
  await tap(page, "target 9H", "offer 0", "KD");
  await look("discard");
  await tap(page, "KD", "undo");
  await look("undone");
  await tap(page, "back");

  await newGame(page, "casino", players.slice(0, 2).concat("", ""));
  await tap(page, "count_piles", "cards 0 5", "spades 0 1", "10D 0", "2S 1", "last_take 1");
  await look("counts");
  await tap(page, "save_round");
  await look("unchanged-count");
  await answerDialog(page, 1);
  await tap(page, "play_by_play", "3H", "4C", "10D", "KS", "start", "2C", "target 3H", "offer 0", "8H", "target 4C");
  await look("casino");
  await tap(page, "offer 2");
  await look("refusal");
  await answerDialog(page, 0);
  await tap(page, "missed_play");
  await look("missed");
  await tap(page, "undo");
  await keyed(page, "more").locator("summary").click();
  await tap(page, "ask_hand", "5S", "9H");
  await look("game-question");
  await tap(page, "ask");
  await look("plays");
  await answerDialog(page, 0);
  await tap(page, "groups");
  await look("piles");
  await tap(page, "back");
  await tap(page, "rounds", "edit_text");
  await look("text");
  await tap(page, "cancel", "back");
  await keyed(page, "standings").waitFor();
  await look("games");
  await tap(page, "standings");
  await page.locator(".league").first().waitFor();
  await look("standings");

  await tap(page, "back");
  await paste(page, "Remi\nPemain: Ani, Budi, Citra, Dewi\nRonde 1\nskor 5 75 -3 -8\nRonde 2\njoker 6\nAni: 8 9 10 sekpo, 4444, nutup Q bawah\n");
  await page.locator(".marked").scrollIntoViewIfNeeded();
  await look("import");
  await tap(page, "back", "ask_hand", "banting", "4H", "5H", "6H", "9S", "9C", "KD", "KS", "joker", "7D", "open", "9H", "hand");
  await look("question");
  await tap(page, "ask");
  await look("answer");
  await answerDialog(page, 0);

  await tap(page, "back");
  const record = `game banting\nplayers ${players.join(", ")}\ndate 2026-05-09\nround\nscore 5 12 -8 30\n`;
  await paste(page, record);
  await tap(page, "keep_game", "back");
  await paste(page, `${record}round\nscore 1 2 3 4\n`);
  await tap(page, "keep_game");
  await look("later-state");
  await answerDialog(page, 2);
  const [joker, ...hands] = SHOWDOWN;
  await tap(page, "tap_hands", ...joker, ...hands.flatMap((hand) => [...hand, "next"]).slice(0, -1), "save_round");
  await look("did-close");
  await answerDialog(page, 2);
  await tap(page, "delete_game");
  await answerDialog(page, 1);
  await tap(page, "bin");
  await keyed(page, "empty_bin").waitFor();
  await look("bin");
}

if (import.meta.filename === process.argv[1]) {
  const [folder, locale = "id-ID"] = process.argv.slice(2);
  const [browser, host] = await Promise.all([launchChromium(), serveApp()]);
  for (const [name, device] of Object.entries({ phone: { ...PHONE, deviceScaleFactor: 1.5 }, desktop: { ...DESKTOP, colorScheme: /** @type {const} */ ("dark") } })) {
    const page = await browser.newPage({ ...device, locale });
    await openApp(page, host.address);
    await tour(page, ["Ani", "Budi", "Citra", "Dewi"], (screen) => page.screenshot({ path: join(folder, `${name}-${screen}.png`) }));
  }
  await browser.close();
  host.stop();
}
