// Plays that the scribe missed or got wrong.

import assert from "node:assert/strict";
import { test } from "node:test";

import { texts, totals, withApp } from "./harness.js";
import { PHONE, wasit } from "./machine.js";
import { keyed, newGame, openRound, paste, press, roundsOf, savedRecord, tap, tapPlay, tapRound } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

const FOUR = ["Ani", "Budi", "Citra", "Dewi"];
const OPENING = "game casino\nplayers Ani, Budi\nround\ntable 3H 4C 9D KS\n";

/** @type {(page: Page, plays: string) => Promise<void>} */
async function mendFirstRound(page, plays) {
  await paste(page, OPENING + plays);
  await tap(page, "keep_game");
  await openRound(page, 1);
}

/** @type {(page: Page, text: string, how: string) => Promise<void>} */
async function mendMove(page, text, how) {
  await page.locator(".move", { hasText: text }).first().click();
  await press(page, how);
}

test("after a missed play the tapping goes on, and the title counts the plays", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, "play_by_play", "10D", "JS", "QC", "KS", "start");
    assert.deepEqual(await texts(page, "#title small"), ["Deal 1/6 · play 1/8"]);
    for (const play of ["KD takes KS", "2S builds JS = 13", "3H trails", "KC takes 2S+JS, 3H+10D"]) await tapPlay(page, play);
    // Ani trails the 6 of spades, and nobody sees it.
    await tap(page, "missed_play");
    assert.deepEqual(await texts(page, "#title small, .mover .name"), ["Deal 1/6 · play 6/8", "Budi"]);
    for (const play of ["10C trails", "2D trails", "AC takes 2D+QC", "AD builds 6S = 7"]) await tapPlay(page, play);
    assert.deepEqual(await texts(page, "#title small, dialog[open], .kept-errors"), ["Deal 2/6 · play 2/8"]);
    const record = await savedRecord(page);
    assert.match(record, /\nAni: \?\n[^]*\nAni: AD builds 6S = 7\n$/);
    assert.equal(JSON.parse(wasit(["check", "--format", "jsonl"], record)).verdict, "unverified");
  }));

test("a made-up round of which every ninth play was missed has no illegal play", () =>
  withApp(PHONE, async (page) => {
    const [round] = roundsOf(wasit(["simulate", "casino", "--seed", "24"]));
    const plays = [...round.matchAll(/^(\w+): (?!holds)(.*)$/gm)];
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, "play_by_play", `leader ${FOUR.indexOf(plays[0][1])}`, ...(round.match(/^table (.*)/m)?.[1].split(" ") ?? []), "start");
    for (const [at, [, , play]] of plays.entries()) await (at % 9 === 4 ? tap(page, "missed_play") : tapPlay(page, play));
    await keyed(page, "count_piles").waitFor();
    assert.deepEqual(await texts(page, "dialog[open], .kept-errors"), []);
  }));

test("a mend of two steps is judged when it is done", () =>
  withApp(PHONE, async (page) => {
    await mendFirstRound(page, "Ani: 7S takes 3H+4C\nBudi: 9H takes 9D\nAni: KD takes KS\nBudi: 2C trails\n");
    await mendMove(page, "9♥", "Delete it");
    await page.locator(".next-step").waitFor();
    assert.deepEqual(await texts(page, "dialog[open], .note.error, .action.main[data-key=leave_as_it_was]"), []);
    await page.reload();
    await page.locator(".next-step .move").first().click();
    await press(page, "Delete it");
    assert.match(await savedRecord(page), /\nAni: 7S takes 3H\+4C\nBudi: 2C trails\n$/);
    await tap(page, "undo");
    assert.match(await savedRecord(page), /9H takes 9D\nAni: KD takes KS\n/);
  }));

test("a corrected card follows through the later plays", () =>
  withApp(PHONE, async (page) => {
    await mendFirstRound(page, "Ani: 6C trails\nBudi: 6H takes 6C\n");
    await mendMove(page, "Ani", "Enter it again");
    await tapPlay(page, "6D trails");
    assert.match(await savedRecord(page), /\nAni: 6D trails\nBudi: 6H takes 6D\n$/);
  }));

test("a card that the referee has guessed looks like a guess", () =>
  withApp(PHONE, async (page) => {
    await paste(page, `${OPENING}Ani: KS trails\nBudi: 2C trails\n`);
    await tap(page, "keep_game");
    await keyed(page, "missed_play").waitFor();
    assert.match((await texts(page, ".uncertain"))[0], /referee's guess/);
    const labels = await page.locator(".felt .guessed").evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    assert.ok(labels.length === 1 && /guess/.test(labels[0] ?? ""), `${labels}`);
  }));

test("the opening cards and the leader are mended, and the plays follow", () =>
  withApp(PHONE, async (page) => {
    await mendFirstRound(page, "Ani: 7S takes 3H+4C\nBudi: 9H takes 9D\n");
    await tap(page, "mend_opening", "9D", "9C", "leader 1", "save");
    assert.match(await savedRecord(page), /\ntable 3H 4C KS 9C\nBudi: 7S takes 3H\+4C\nAni: 9H takes 9C\n$/);
  }));

test("the last hands of a round that was tapped turn by turn are mended", () =>
  withApp(PHONE, async (page) => {
    const [round] = roundsOf(wasit(["simulate", "banting", "--seed", "3"]));
    await newGame(page, "banting", FOUR);
    await tapRound(page, FOUR, round);
    const [right, record] = [await totals(page), await savedRecord(page)];
    await openRound(page, 1);
    await tap(page, "mend_hands");
    assert.match((await texts(page, ".held"))[0], /\(\d+\)/);
    await tap(page, "save_round");
    await keyed(page, "tile 0").waitFor();
    assert.deepEqual([await totals(page), await savedRecord(page)], [right, record]);
  }));

test("the rounds can be opened and mended while hands are half tapped", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game banting\nplayers Ani, Budi, Citra, Dewi\nround\nscore 1 2 3 4\n");
    await tap(page, "keep_game", "tap_hands", "6D", "8S", "9S");
    await openRound(page, 1);
    await tap(page, "mend_round", "sign 0", "save_round");
    await keyed(page, "next").waitFor();
    assert.deepEqual(await texts(page, ".held"), ["8♠ 9♠ (2)"]);
    await tap(page, "cancel");
    await press(page, "Delete");
    assert.equal(await totals(page), "-1 2 3 4");
  }));

test("Take it back takes back the take that the discard shows to be illegal", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await tap(page, "turn_by_turn", "7H", "start", "offer 0", "9H", "offer 0", "target 9H", "offer 0", "KD");
    await press(page, "Discards");
    await press(page, "Take it back");
    assert.match(await savedRecord(page), /discards 9H\n$/);
  }));
