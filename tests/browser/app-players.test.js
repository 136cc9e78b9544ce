// Who plays, by which rules, and until when.

import assert from "node:assert/strict";
import { test } from "node:test";

import { texts, totals, withApp } from "./harness.js";
import { PHONE, wasit } from "./machine.js";
import { keyed, newGame, paste, press, reopen, savedRecord, storeFixture, tap, typePoints } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

const FOUR = ["Ani", "Budi", "Citra", "Dewi"];

/** @type {(page: Page, player: number, box: "name" | "comes", name: string, key: string) => Promise<void>} */
async function change(page, player, box, name, key) {
  await tap(page, `tile ${player}`);
  await keyed(page, box).fill(name);
  await tap(page, key);
  await keyed(page, "tile 0").waitFor();
}

/**
 * Each player's games and wins, read from a game's screen or the first one.
 * @type {(page: Page) => Promise<string[]>}
 */
async function gamesAndWins(page) {
  await page.evaluate(() => void (location.hash = "#/standings"));
  await page.locator(".league").waitFor();
  const rows = await page.locator(".league tbody tr").evaluateAll((rows) => rows.map((row) => [...row.children].slice(0, 3).map((cell) => cell.textContent).join(" ")));
  await page.goBack();
  return rows.sort();
}

test("a corrected name changes in every round, and in the next game", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Bdui"]);
    await typePoints(page, [7, 4]);
    await change(page, 1, "name", "Budi", "rename");
    assert.match(await savedRecord(page), /^players Ani, Budi\n[^]*score Ani 7, Budi 4\n$/m);
    await tap(page, "tile 1");
    await keyed(page, "name").fill("ani");
    await tap(page, "rename");
    assert.match(await page.locator("dialog[open] p").innerText(), /a name of their own/);
    await press(page, "Close");
    await tap(page, "back", "back", "new_game");
    assert.equal(await keyed(page, "player 1").inputValue(), "Budi");
  }));

test("one player takes over a total, another starts at 0, and one who left comes back to hers", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await typePoints(page, [16, 14, 12, 10]);
    await change(page, 2, "comes", "Eko", "takes_total");
    await change(page, 3, "comes", "Fitri", "keeps_own_total");
    await typePoints(page, [4, 3, 2, 1]);
    assert.deepEqual(await texts(page, ".tile .name"), ["Ani", "Budi", "Eko", "Fitri", "Citra", "Dewi"]);
    assert.equal(await totals(page), "20 17 14 1 – 10");
    await tap(page, "tile 3", "instead of 5");
    await typePoints(page, [1, 1, 1, 1]);
    const scores = JSON.parse(wasit(["score", "--format", "jsonl"], await savedRecord(page)));
    assert.deepEqual(scores.totals, { Ani: 21, Budi: 18, Citra: 0, Dewi: 11, Eko: 15, Fitri: 1 });
    assert.deepEqual(scores.rounds[1].points, { Ani: 4, Budi: 3, Eko: 2, Fitri: 1 });
  }));

test("a table goes on with one fewer, and then with one more", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await typePoints(page, [16, 14, 12, 10]);
    await tap(page, "tile 1", "sits_out");
    await typePoints(page, [3, 2, 1]);
    await tap(page, "add_player");
    await keyed(page, "comes").fill("Eko");
    await tap(page, "sits_down_too");
    await typePoints(page, [1, 1, 1, 1]);
    assert.equal(await totals(page), "20 15 12 1 14");
    assert.equal(await page.locator(".kept-errors").count(), 0);
  }));

test("only a game that has ended gives a win, and Undo opens it again", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await typePoints(page, [1, 9, 3, 4]);
    assert.deepEqual(await gamesAndWins(page), ["Ani 1 0", "Budi 1 0", "Citra 1 0", "Dewi 1 0"]);
    await tap(page, "end_game");
    await press(page, "End it");
    assert.deepEqual(await texts(page, ".winner"), ["Winner: Budi"]);
    assert.match(await savedRecord(page), /\nend\n$/);
    assert.deepEqual(await gamesAndWins(page), ["Ani 1 0", "Budi 1 1", "Citra 1 0", "Dewi 1 0"]);
    await tap(page, "undo");
    assert.deepEqual(await gamesAndWins(page), ["Ani 1 0", "Budi 1 0", "Citra 1 0", "Dewi 1 0"]);
  }));

test("a game that was stored before games had an end keeps its win", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await typePoints(page, [1, 9, 3, 4]);
    await page.evaluate(() => {
      const key = location.hash.replace("#", "wasit");
      localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), needs_end: undefined });
    });
    await reopen(page);
    assert.deepEqual(await gamesAndWins(page), ["Ani 1 0", "Budi 1 1", "Citra 1 0", "Dewi 1 0"]);
  }));

test("seats, an end and a mend of several steps, as the app has stored them, still work", () =>
  withApp(PHONE, async (page, host) => {
    await storeFixture(page, "version-1-seats.storage");
    await page.goto(`${host.address}#/game/seats`);
    await keyed(page, "tile 0").waitFor();
    assert.equal(await totals(page), "20 17 14 1 – 10");
    await page.goto(`${host.address}#/game/ended`);
    await page.locator(".winner", { hasText: "Ani" }).waitFor();
    await page.goto(`${host.address}#/game/steps`);
    await tap(page, "done");
    await press(page, "Keep it");
    assert.match(await savedRecord(page), /KS\nAni: 7S takes 3H\+4C\nAni: KD takes KS\n$/);
  }));

test("a game shows its partners and its rules", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game casino\nplayers Ani, Budi, Citra, Dewi\nrules teams=pairs target=31\nround\nscore Ani 7, Budi 4\n");
    await tap(page, "keep_game");
    await keyed(page, "tile 0").waitFor();
    assert.deepEqual((await texts(page, ".tile")).map((tile) => /^\w+ with \w+/.exec(tile)?.[0]), ["Ani with Citra", "Budi with Dewi", "Citra with Ani", "Dewi with Budi"]);
    assert.match((await texts(page, ".rules-in-force"))[0], /^Rules: .*31/);
  }));

test("what a table allows holds in its next game, under any preset", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, "play_by_play", "3H", "4C", "9D", "KS", "start", "9S");
    await press(page, "Trails");
    await press(page, "We allow this");
    const [, allowed] = /^rules (.*)$/m.exec(await savedRecord(page)) ?? [];
    assert.match(allowed, /^trail=/);
    await tap(page, "back", "new_game");
    const [preset] = await keyed(page, "preset").selectOption({ index: 1 });
    await tap(page, "start");
    assert.match(await savedRecord(page), new RegExp(`^rules ${preset} ${allowed}$`, "m"));
  }));
