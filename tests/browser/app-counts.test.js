// "Count the piles".

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertUsable, texts, totals, withApp } from "./harness.js";
import { PHONE, wasit } from "./machine.js";
import { hurried, keyed, newGame, openRound, paste, press, reopen, savedRecord, tap } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

/** Ani has 30 cards, 8 spades, 3 aces, 10♦ and a sweep, and Budi has the rest. */
const USUAL = ["count_piles", "cards 0 5", "cards 0 -1", "spades 0 1", "spades 0 1", "aces 0 1", "sweeps 0 1", "10D 0", "2S 1", "last_take 1", "save_round"];

/** @type {(page: Page, record: string) => Promise<void>} */
async function open(page, record) {
  await paste(page, record);
  await tap(page, "keep_game");
}

// Ani: cards 1, spades 1, aces 3, 10♦ 2, sweep 1. Budi: ace 1, 2♠ 1, last take 1.
test("a usual round of two takes 11 taps, however hurried, and the last player's numbers are filled in", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, ...USUAL.slice(0, 3));
    await hurried(page, () => tap(page, ...USUAL.slice(3, -1)));
    await reopen(page);
    assert.deepEqual(await texts(page, ".filled-in"), ["22 Budi", "5 Budi", "1 Budi"]);
    assert.deepEqual(await texts(page, "#dock .amount"), ["+8 Ani", "+3 Budi"]);
    assert.ok(await page.locator("#body").evaluate((body) => body.scrollHeight <= body.clientHeight), "it is one screen");
    await tap(page, "save_round");
    assert.equal(USUAL.length, 11);
    assert.equal(await totals(page), "8 3");
    const counts = "Ani: counts 30 cards, 8 spades, 3 aces, 10D, 1 sweep\nBudi: counts 22 cards, 5 spades, 1 ace, 2S, last take\n";
    assert.ok((await savedRecord(page)).endsWith(`\nround\n${counts}`));
  }));

test("a card without a holder and a number that was never set are asked about", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, "count_piles", "spades 0 1", "10D 0", "last_take 0", "save_round");
    assert.deepEqual(await texts(page, "dialog[open] p"), ["Tap who has it: 2S."]);
    await press(page, "Close");
    await tap(page, "2S 1", "save_round");
    assert.deepEqual(await texts(page, "dialog[open] p"), ["Ani: Cards 26", "Ani: Aces 2"]);
    await press(page, "Yes, save");
    // The cards are tied. Ani: spades 1, aces 2, 10♦ 2, last take 1. Budi: aces 2, 2♠ 1.
    assert.equal(await totals(page), "6 3");
  }));

test("a counted round is mended from its own numbers", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, ...USUAL, ...USUAL);
    await openRound(page, 1);
    await tap(page, "mend_round", "10D 1", "save_round");
    assert.equal(await totals(page), "14 8");
  }));

test("the count ends a round whose plays were missed, and must hold what was seen", () =>
  withApp(PHONE, async (page) => {
    await open(page, "game casino\nplayers Ani, Budi\nround\ntable AH 2C 3C 4D\nAni: 10D takes AH+2C+3C+4D\n");
    await keyed(page, "more").locator("summary").click();
    await tap(page, ...USUAL.slice(0, 6), "10D 1", "2S 1", "last_take 1", "save_round");
    assert.match((await texts(page, "dialog[open]"))[0], /Against the rules.*10♦/);
    await press(page, "Correct it");
    // Her sweep was seen, and needs no tap.
    await tap(page, "10D 0", "save_round");
    assert.equal(await totals(page), "8 3");
    assert.match(await savedRecord(page), /\n\.\.\.\nAni: counts 30 cards, 8 spades, 3 aces, 10D, 1 sweep\n/);
  }));

for (const [rules, players, taps] of /** @type {const} */ ([
  ["teams=pairs", "Ani, Budi, Citra, Dewi", ["cards 0 1", "spades 0 1", "aces 0 1", "10D 0", "2S 1", "last_take 1"]],
  ["each_spade=yes last_points=0 sweep_points=0", "Ani, Budi", ["cards 0 1", "spades 0 1", "aces 0 1", "10D 0", "2S 1", "JS 0"]],
  ["target=21", "Ani, Budi, Citra, Dewi", [..."012"].flatMap((side) => [`cards ${side} 1`, `spades ${side} -1`, `aces ${side} -1`]).concat("10D 2", "2S 3", "last_take 1")],
])) {
  test(`with ${players} under ${rules}, the screen asks for all that scores`, () =>
    withApp(PHONE, async (page) => {
      await open(page, `game casino\nplayers ${players}\nrules ${rules}\nround\ntable AH 2C 3C 4D\n`);
      await keyed(page, "more").locator("summary").click();
      await tap(page, "count_piles", ...taps);
      await assertUsable(page, "the count");
      await tap(page, "save_round");
      const report = JSON.parse(wasit(["score", "--format", "jsonl"], await savedRecord(page)));
      assert.ok(Object.values(report.totals).every(Number.isInteger));
      assert.equal(await totals(page), Object.values(report.totals).join(" "));
    }));
}
