// "Ask about a hand".

import assert from "node:assert/strict";
import { test } from "node:test";

import { texts, withApp } from "./harness.js";
import { PHONE, wasit } from "./machine.js";
import { keyed, paste, press, tap } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Asks, and gives the answer with its suits as letters, and then the rules that it names.
 * @type {(page: Page) => Promise<string[]>}
 */
async function asked(page) {
  await tap(page, "ask");
  const said = [(await texts(page, "dialog[open] :is(pre, .plays p)")).join(" "), ...(await texts(page, "dialog[open] .place"))];
  await press(page, "Close");
  return said.map((text) => text.replace(/[♠♥♦♣]/g, (sign) => "SHDC"["♠♥♦♣".indexOf(sign)]));
}

/** @type {(page: Page, record: string) => Promise<void>} */
async function askFrom(page, record) {
  await paste(page, record);
  await tap(page, "keep_game");
  await keyed(page, "more").locator("summary").click();
  await tap(page, "ask_hand");
}

/** @type {(...args: string[]) => string} */
const onTheCommandLine = (...args) => wasit(["hand", ...args]).replace(/\s+/g, " ").trim();

test("a question about a hand gets the answer of `wasit hand`, with melds and piles too", () =>
  withApp(PHONE, async (page) => {
    await tap(page, "ask_hand", "9S", "9C", "KD", "KS", "groups", "4H", "5H", "6H", "joker", "7D", "open", "9H");
    assert.equal((await asked(page))[0], onTheCommandLine("9S 9C KD KS", "--laid", "4H 5H 6H", "--joker", "7D", "--row", "9H"));
    await tap(page, "casino", "7S", "9H", "open", "KD", "groups", "3H", "4C", "own 0");
    await keyed(page, "value 0").selectOption("7");
    assert.equal((await asked(page))[0], onTheCommandLine("7S 9H", "--table", "KD", "--own-pile", "3H 4C = 7"));
  }));

test("from a game of Banting, a laid run allows a take for a set, and another player's card closes nothing", () =>
  withApp(PHONE, async (page) => {
    const turns = "Ani: draws, melds 2C 3C 4C, discards KH\nBudi: draws, melds 5C 6C 7C, discards 9C\n";
    await askFrom(page, `game banting\nplayers Ani, Budi\nrules seats=any jokers=rank\nround\njoker J\n${turns}`);
    await tap(page, "9S", "9D", "9H", "2D");
    const [answer] = await asked(page);
    assert.match(answer, /9C may be taken/);
    // 5C would lengthen her run, and 9C her set, but Budi has laid the one and discarded the other.
    assert.match(answer, /closes with: any joker /);
  }));

test("from a game of Banting, a player who had to call ceki and did not is told so", () =>
  withApp(PHONE, async (page) => {
    const turns = "Ani: draws, melds 2C 3C 4C, discards KH\nBudi: draws, discards 9C\n";
    await askFrom(page, `game banting\nplayers Ani, Budi\nrules seats=any ceki=required\nround\njoker JH\n${turns}`);
    await tap(page, "9S", "9D", "9H", "2D");
    assert.match((await asked(page))[0], /no ceki was called, so it may not close/);
  }));

test("from a game of Casino, a pile keeps its owner and its kind", () =>
  withApp(PHONE, async (page) => {
    await askFrom(page, "game casino\nplayers Ani, Budi\nround\ntable 3H 8C QD KS\nAni: 4C builds 3H = 7\nBudi: 8H pairs 8C\n");
    // The owner of a pile may not trail, and Budi's paired eights cannot be raised to 9.
    await tap(page, "7S", "AS", "9D");
    const [answer] = await asked(page);
    assert.match(answer, /7S takes 3H\+4C/);
    assert.doesNotMatch(answer, /trails|8C.8H = 9/);
    await tap(page, "seat 1", "8S", "7D");
    assert.match((await asked(page))[0], /7D takes 3H\+4C/);
  }));

test("from the first screen, a question has the rules that are chosen there, and not a game's", () =>
  withApp(PHONE, async (page) => {
    await askFrom(page, "game casino\nplayers Ani, Budi\nrules trail=free\nround\ntable 3H 8C QD KS\n");
    await tap(page, "8S");
    assert.deepEqual(await asked(page), ["8S takes 8C 8S trails", "Rules: trail=free"]);
    await tap(page, "back");
    await keyed(page, "more").waitFor();
    await tap(page, "back");
    await keyed(page, "save_all").waitFor();
    await tap(page, "ask_hand", "casino", "8S", "open", "8C");
    assert.deepEqual(await asked(page), ["8S takes 8C (a sweep)", "Rules: standard"]);
    await keyed(page, "house_rules").locator("summary").click();
    await keyed(page, "trail").selectOption("free");
    assert.deepEqual(await asked(page), ["8S takes 8C (a sweep) 8S trails", "Rules: trail=free"]);
  }));

test("Casino's plays are grouped by card, with the best first, and a take that closes says so", () =>
  withApp(PHONE, async (page) => {
    await tap(page, "ask_hand", "casino", "10H", "9C", "open", "AH", "2C", "3D", "4H", "6C", "7D", "8H", "10D", "ask");
    const groups = await page.locator("dialog .plays").evaluateAll((groups) => groups.map((group) => [...group.querySelectorAll(":scope > p")].map((play) => `${play.textContent}`)));
    assert.deepEqual(groups.map((plays) => plays.length), [2, 2]);
    // It has the big casino and an ace, which no play of the 9 can match.
    assert.match(groups[0][0], /^10♥.* takes (?=.*10♦)(?=.*A♥)/);
    assert.ok(groups[1].every((play) => play.startsWith("9♣")));
    await press(page, "Close");
    await tap(page, "clear", "banting", "4H", "5H", "6H", "9S", "9C", "KD", "KS", "joker", "KH", "open", "9H", "2C");
    assert.match((await asked(page))[0], /9H.*closes/);
  }));

test("no answer names a flag of the command line", () =>
  withApp(PHONE, async (page) => {
    await tap(page, "ask_hand", "4H", "5H", "6H", "9S", "9C", "KD", "KS", "ask");
    assert.doesNotMatch(await page.locator("dialog[open]").innerText(), /--\w|wasit \w+/);
    await press(page, "Close");
    await tap(page, "back");
    await paste(page, "Remi\nAni Budi Citra Dewi\n10 20 5 0\n15 25 10 5\n30 40 12 9\nAni: nutup K\n");
    assert.doesNotMatch(`${await page.locator("#body").textContent()}`, /--\w|wasit \w+/);
  }));
