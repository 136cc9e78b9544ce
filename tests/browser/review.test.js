// The review, on the page and in the app.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertUsable, scratch, texts, withApp, withPage } from "./harness.js";
import { PHONE, wasit } from "./machine.js";
import { keyed, newGame, paste, press, tap, typePoints } from "./taps.js";

/** One made-up round that ends the game, played badly enough to have graded moves. */
const GAME = wasit(["simulate", "casino", "--bots", "random", "--rules", "target=1"]);

/** @type {(...flags: string[]) => { players: { loss: number }[], decisions: { line: number, grade: string }[] }} */
const flagged = (...flags) => JSON.parse(wasit(["review", "--format", "jsonl", "--min", "inaccuracy", ...flags], GAME));

test("the page marks graded moves on its chart, steps to them, and hides the better move until asked", () => {
  const file = join(scratch, "reviewed.kartu");
  writeFileSync(file, GAME);
  const { decisions } = flagged("--effort", "1");
  return withPage([file, "--review"], PHONE, async (page) => {
    assert.ok(decisions.length > 1);
    assert.equal(await page.locator("#chart .grade-mark").count(), decisions.length);
    await page.locator("#graded .graded-move").first().click();
    assert.deepEqual(await texts(page, "#now .place"), [`Round 1 · line ${decisions[0].line}`]);
    assert.doesNotMatch(await page.locator("body").innerText(), /Better:/);
    await page.getByText("Show the better move").click();
    assert.match(await page.locator("#now").innerText(), /Better: .+\n+The move that was made .+/);
    await assertUsable(page, "a graded move");

    await page.getByRole("button", { name: "Next graded move" }).click();
    assert.deepEqual(await texts(page, "#now .place"), [`Round 1 · line ${decisions[1].line}`]);
    assert.doesNotMatch(await page.locator("#now").innerText(), /Better:/);
    await page.keyboard.press("Home");
    await page.locator("#chart .grade-mark").last().tap();
    assert.equal(await page.locator("#now .grade").count(), 1);
  });
});

test("the app reviews a finished game on another thread, offline too, as the command line does", () =>
  withApp(PHONE, async (page, host) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await paste(page, GAME);
    await tap(page, "keep_game");
    host.stop();
    await Promise.all([page.waitForEvent("worker"), page.locator("progress").waitFor(), tap(page, "review")]);
    await page.locator(".sums").waitFor();
    const { players, decisions } = flagged();
    assert.deepEqual(await texts(page, ".sums td:nth-child(2)"), players.map((it) => it.loss.toFixed(2)));
    assert.deepEqual((await texts(page, ".grade")).map((it) => it.split(" ")[1]), decisions.map((it) => it.grade));
    await page.getByText("Show the better move").first().click();
    await assertUsable(page, "the review");
  }));

test("a game in play has no review, and one of points alone says why it has none", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await typePoints(page, [7, 4]);
    assert.equal(await keyed(page, "review").count(), 0);
    await tap(page, "end_game");
    await press(page, "End it");
    await tap(page, "review");
    await page.getByText("The record has no moves to review.").waitFor();
  }));
