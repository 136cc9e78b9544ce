// A slip of the thumb loses nothing.

import assert from "node:assert/strict";
import { test } from "node:test";

import { texts, totals, withApp } from "./harness.js";
import { PHONE, wasit } from "./machine.js";
import { tapAtRandom, undoAll } from "./monkey.js";
import { doubleTap, hurried, keyed, newGame, openRound, paste, press, reopen, savedRecord, tap, typePoints } from "./taps.js";

const FOUR = ["Ani", "Budi", "Citra", "Dewi"];
const THREE_PLAYS = "game casino\nplayers Ani, Budi\n\nround\ntable 3H 4C 9D KS\nAni: 7S takes 3H+4C\nBudi: 9H takes 9D\nAni: KD takes KS\n";

test("a double tap on Keep, Cancel, Takes or Discards does not land on Undo", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game casino\nplayers Ani, Budi\nround\nscore 7 4\n");
    await doubleTap(page, "keep_game");
    assert.equal(await totals(page), "7 4");
    await tap(page, "type_points");
    await doubleTap(page, "cancel");
    assert.equal(await totals(page), "7 4");
    await tap(page, "play_by_play", "3H", "4C", "9D", "KS", "start", "9S", "target 9D");
    await doubleTap(page, "offer 0");
    assert.match(await savedRecord(page), /9S takes 9D\n$/);
    await tap(page, "back");
    await newGame(page, "banting", FOUR);
    await tap(page, "turn_by_turn", "7H", "start", "offer 0", "2S");
    await doubleTap(page, "offer 0");
    assert.match(await savedRecord(page), /discards 2S\n$/);
  }));

test("a double tap on the card turned up, or on the face-down card, names it once", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game banting\nplayers Ani, Budi, Citra, Dewi\nrules jokers=rank\n");
    await tap(page, "keep_game", "tap_hands");
    await doubleTap(page, "6D");
    await tap(page, "2S", "bottom");
    await doubleTap(page, "QD");
    assert.deepEqual(await texts(page, ".held"), ["2♠ (1) Face down: Q♦"]);
  }));

test("a hurried thumb's taps on the cards, and then on a button, all count", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await tap(page, "tap_hands");
    await hurried(page, () => tap(page, "6D", "2S", "9S", "3S", "4S", "4S", "KD", "next", "5H"));
    assert.deepEqual(await texts(page, ".held"), ["5♥ (1)"]);
    await tap(page, "seat 0");
    assert.deepEqual(await texts(page, ".held"), ["2♠ 3♠ 9♠ K♦ (4)"]);
  }));

test("after a reload, Undo brings a deleted round back and says so, and Redo outlasts another", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    for (const points of [[7, 4], [2, 9]]) await typePoints(page, points);
    await openRound(page, 1);
    await tap(page, "delete_round");
    await press(page, "Delete");
    await reopen(page);
    await tap(page, "undo");
    assert.equal(await totals(page), "9 13");
    assert.deepEqual(await texts(page, ".notice"), ["Put back: score Ani 7, Budi 4 · round"]);
    await tap(page, "undo");
    assert.deepEqual(await texts(page, ".notice"), ["Taken out: round · score Ani 2, Budi 9"]);
    assert.match((await texts(page, "#announcer"))[0], /^Taken out: round/);
    await reopen(page);
    await tap(page, "redo", "redo");
    assert.equal(await totals(page), "2 9");
  }));

test("Undo names the one clause of a turn that it takes out", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await tap(page, "turn_by_turn", "7H", "start", "offer 0", "2S", "offer 0", "undo");
    assert.deepEqual(await texts(page, ".notice"), ["Taken out: Ani: discards 2♠"]);
  }));

test("a round that is entered again asks before it drops the old plays, or the new ones", () =>
  withApp(PHONE, async (page) => {
    await paste(page, THREE_PLAYS);
    await tap(page, "keep_game");
    await openRound(page, 1);
    await tap(page, "enter_again", "play_by_play", "3H", "4C", "9D", "KS", "start", "done");
    assert.deepEqual(await texts(page, "dialog p"), ["The round would have 3 moves fewer than it has now."]);
    await press(page, "Cancel");
    await reopen(page);
    await tap(page, "undo");
    await typePoints(page, [7, 4]);
    assert.deepEqual(await texts(page, "dialog h2"), ["Replace the moves that were written?"]);
    await press(page, "Cancel");
    await tap(page, "leave_as_it_was");
    assert.deepEqual(await texts(page, "dialog[open] h2"), ["Drop what has been entered again?"]);
    await press(page, "Delete");
    assert.equal(await savedRecord(page), THREE_PLAYS);
  }));

test("a text that is edited into a new error says so, and Cancel asks before it drops an edit", () =>
  withApp(PHONE, async (page) => {
    await paste(page, THREE_PLAYS);
    await tap(page, "keep_game");
    await tap(page, "rounds", "edit_text");
    await keyed(page, "text").fill(THREE_PLAYS.replace("9H", "8H"));
    await tap(page, "cancel");
    await page.locator("dialog").getByRole("button", { name: "Cancel" }).click();
    await tap(page, "save", "done");
    assert.deepEqual(await texts(page, "dialog[open] :is(h2, .code)"), ["With this change the record has new errors", "casino::sum_mismatch"]);
    await page.locator("dialog").getByRole("button", { name: "Leave as it was" }).click();
    assert.equal(await savedRecord(page), THREE_PLAYS);
  }));

test("a deleted game waits in the bin, out of the standings, until the bin is emptied", () =>
  withApp(PHONE, async (page) => {
    async function deleteGame() {
      await tap(page, "delete_game");
      await press(page, "Delete");
    }
    await newGame(page, "casino", ["Ani", "Budi"]);
    await typePoints(page, [7, 4]);
    await deleteGame();
    await reopen(page);
    assert.equal(await page.locator(".listed, [data-key=standings]").count(), 0);
    await tap(page, "bin");
    await press(page, "Bring it back");
    assert.equal(await totals(page), "7 4");
    await deleteGame();
    await tap(page, "bin", "empty_bin");
    await press(page, "Delete");
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["wasit/new"]);
  }));

for (const [at, game] of ["casino", "banting"].entries()) {
  test(`seeded taps at random in ${game}, with double taps and reloads, lose nothing that Undo cannot bring back`, () =>
    withApp(PHONE, async (page, host) => {
      await newGame(page, game, FOUR);
      await (game === "casino" ? tap(page, "play_by_play", "3H", "4C", "9D", "KS", "start") : tap(page, "turn_by_turn", "7H", "start"));
      const address = new URL(page.url()).hash;
      const key = address.replace("#", "wasit");
      /** @type {() => Promise<KeptGame>} */
      const stored = async () => JSON.parse(await page.evaluate((key) => localStorage[key], key));
      async function reloadGame() {
        await page.goto(host.address + address);
        await reopen(page);
      }
      // Every record that there has been, but for those that an Undo took back and said so.
      const records = [(await stored()).text];
      const firstSeed = 1000 * (at + 2 * Number(process.env.WASIT_SEED ?? 1));
      const bursts = 8 * Number(process.env.WASIT_SOAK ?? 1);
      // Most taps at random write nothing, so it goes on until there is enough to lose.
      for (let burst = 0; burst < bursts || (records.length <= 5 && burst < 4 * bursts); burst++) {
        for (const { text, is_undo } of await page.evaluate(tapAtRandom, { seed: Math.imul(firstSeed + burst, 0x9e3779b1), taps: 90, key })) {
          if (is_undo) records.pop();
          if (records.at(-1) !== text) records.push(text);
        }
        const before = await stored();
        await reloadGame();
        assert.deepEqual(await stored(), before);
        const { verdict } = JSON.parse(wasit(["check", "--format", "jsonl"], before.text));
        assert.deepEqual([verdict, verdict === "malformed"], [before.about.verdict, false], before.text);
      }
      // Whatever form the taps have ended in is closed, so that Undo is on the screen.
      const closed = JSON.stringify({ ...(await stored()), draft: null, mend: null });
      await page.evaluate(([key, json]) => localStorage.setItem(key, json), [key, closed]);
      await reloadGame();
      if ((await stored()).is_in_bin) await press(page, "Bring it back");
      const reached = await page.evaluate(undoAll, key);
      assert.ok(records.length > 5, `only ${records.length} records`);
      assert.deepEqual(records.filter((text) => !reached.includes(text)), []);
    }));
}
