// Undo, and changes to what has been entered.

import assert from "node:assert/strict";
import { test } from "node:test";

import { texts, totals, withApp } from "./harness.js";
import { PHONE } from "./machine.js";
import { SHOWDOWN, tapShowdown } from "./screens.js";
import { keyed, newGame, openRound, paste, press, savedRecord, tap, typePoints } from "./taps.js";

const FOUR = ["Ani", "Budi", "Citra", "Dewi"];

test("undo goes back round by round, also after a reload, and redo returns", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await typePoints(page, [1, 2, 3, 4]);
    await typePoints(page, [10, 12, 14, 16]);
    await page.reload();
    await tap(page, "undo");
    assert.equal(await totals(page), "1 2 3 4");
    await tap(page, "undo");
    assert.equal(await keyed(page, "undo").getAttribute("aria-disabled"), "true");
    await tap(page, "redo", "redo");
    assert.equal(await totals(page), "11 14 17 20");
  }));

test("an earlier round is mended by taps, and the later totals follow", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await tapShowdown(page);
    await typePoints(page, [1, 1, 1, 1]);
    await openRound(page, 1);
    // Dewi fed no ceki after all, which gives her 25 back.
    await tap(page, "mend_round", "seat 3", "fed");
    await page.reload();
    await tap(page, "save_round");
    assert.equal(await totals(page), "18 1 -1 -8");

    await openRound(page, 2);
    await tap(page, "mend_round", "sign 0", "leave_as_it_was");
    assert.equal(await totals(page), "18 1 -1 -8");
    await openRound(page, 1);
    await tap(page, "delete_round");
    await press(page, "Delete");
    assert.equal(await totals(page), "1 1 1 1");
    await tap(page, "undo");
    assert.equal(await totals(page), "18 1 -1 -8");
  }));

test("a move in the middle of a round is entered again, and the record can be edited as text", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game casino\nplayers Ani, Budi\nround\ntable 3H 4C 9D KS\nAni: 7S takes 3H+4C\nBudi: 9H takes 9D\nAni: KD takes KS\n");
    await tap(page, "keep_game");
    await openRound(page, 1);
    await page.locator(".move", { hasText: "Budi" }).click();
    await press(page, "Enter it again");
    await tap(page, "9C", "target 9D", "offer 0");
    assert.match(await savedRecord(page), /3H\+4C\nBudi: 9C takes 9D\nAni: KD takes KS\n$/);

    await tap(page, "rounds", "edit_text");
    const text = await keyed(page, "text").inputValue();
    await keyed(page, "text").fill(text.replace("KD", "KX"));
    await tap(page, "save");
    await press(page, "Close");
    assert.deepEqual(await texts(page, ".marked mark"), ["KX"]);
    await keyed(page, "text").fill(text.replace("KD", "K hati"));
    await tap(page, "save");
    assert.match(await savedRecord(page), /Ani: KH takes KS\n$/);
  }));

test("a typed round is mended with its comments, and one that is deleted leaves the next one's", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game banting\nplayers Ani, Budi, Citra, Dewi\nR1: 1 2 3 4 # a slow one\ntotal 1 2 3 4\n# Budi paid\nR2: 1 1 1 1\n");
    await tap(page, "keep_game");
    await openRound(page, 1);
    await tap(page, "mend_round", "sign 0", "save_round");
    assert.equal(await totals(page), "0 3 4 5");
    assert.deepEqual((await savedRecord(page)).match(/#.*/g), ["# a slow one", "# Budi paid"]);
    await openRound(page, 1);
    await tap(page, "delete_round");
    await press(page, "Delete");
    assert.match(await savedRecord(page), /# Budi paid\n+round\nscore Ani 1, Budi 1, Citra 1, Dewi 1\n$/);
  }));

test("a mend that puts later rounds after the game's end says so, and can be left", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    for (const points of [[8, 3], [8, 3], [2, 8]]) await typePoints(page, points);
    await openRound(page, 1);
    await tap(page, "mend_round");
    await keyed(page, "points 0").fill("13");
    await tap(page, "save_round");
    await tap(page, "done");
    assert.deepEqual(await texts(page, "dialog .code, .tile .gain"), ["record::game_over"]);
    await page.locator("dialog").getByRole("button", { name: "Leave as it was" }).click();
    await keyed(page, "tile 0").waitFor();
    assert.equal(await totals(page), "18 14");
  }));

test("a round that is entered again has its own undo", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game casino\nplayers Ani, Budi\nround\ntable 3H 4C 9D KS\nAni: 7S takes 3H+4C\n");
    await tap(page, "keep_game");
    await openRound(page, 1);
    await tap(page, "enter_again", "play_by_play", "3H", "4C", "9D", "KS", "start", "9S", "target 9D", "offer 0", "undo");
    await tap(page, "KD", "target KS", "offer 0", "2C", "2C", "done");
    assert.match(await savedRecord(page), /KS\nAni: KD takes KS\n$/);
  }));

test("tapped hands outlast a look at the points, and the browser's Back", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await tap(page, "rounds", "back", "turn_by_turn", "7H", "start", "offer 0", "4C");
    await press(page, "Closes");
    await tap(page, "2S", "3S", "type_points", "cancel");
    await page.goBack();
    await page.waitForURL(/rounds$/);
    await page.reload();
    await tap(page, "back");
    await keyed(page, "next").waitFor();
    assert.deepEqual(await texts(page, ".held"), ["2♠ 3♠ (2)"]);
  }));

test("a close from the bottom asks for its card", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await tap(page, "tap_hands", "6D", "2S", "bottom", "next", "3S", "next", "4S", "next", "5S", "save_round");
    await press(page, "Close");
    assert.deepEqual(await texts(page, ".tab[aria-pressed=true] .name, .held"), ["Ani", "Tap the face-down card."]);
  }));

// A close from the top with no joker is 100. Without a close, the run is 3 and the set is 4.
test("a hand that melds entirely asks whether it closed", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    const [joker, ...hands] = SHOWDOWN;
    async function tapHands() {
      await tap(page, "tap_hands", ...joker, ...hands[1], "next", ...hands[0], "next", ...hands[2], "next", ...hands[3], "save_round");
      assert.deepEqual(await texts(page, "dialog[open] h2"), ["Did Budi close?"]);
    }
    await tapHands();
    await press(page, "Nobody closed");
    assert.equal((await totals(page)).split(" ")[1], "7");
    await openRound(page, 1);
    await keyed(page, "mend_round").waitFor();
    assert.ok((await texts(page, ".code")).includes("banting::close_missing"));
    await tap(page, "mend_round", "leave_as_it_was", "undo");
    await tapHands();
    await page.locator("dialog").getByRole("button", { name: "Closed, top" }).click();
    await tap(page, "QD", "save_round");
    assert.equal((await totals(page)).split(" ")[1], "100");
  }));
