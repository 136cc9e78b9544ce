// Things fit a small phone, and are where a thumb looks for them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertUsable, texts, totals, withApp } from "./harness.js";
import { PHONE } from "./machine.js";
import { keyed, newGame, openFile, openRound, paste, tap } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * The texts of the matches that are cut, spill out of their parent, or lie under something else.
 * @type {(page: Page, selector: string) => Promise<string[]>}
 */
async function notInSight(page, selector) {
  await page.locator(selector).first().waitFor();
  return page.locator(selector).evaluateAll((nodes) =>
    nodes.flatMap((node) => {
      const words = document.createRange();
      words.selectNodeContents(node);
      const [text, box, parent] = [words, node, node.parentElement ?? node].map((it) => it.getBoundingClientRect());
      const fits = text.right <= Math.min(box.right, parent.right) + 1 && text.left >= Math.max(box.left, parent.left) - 1;
      const isOnTop = [box.top + 3, box.bottom - 3].every((y) => node.contains(document.elementFromPoint(box.left + box.width / 2, y)));
      return fits && isOnTop ? [] : [`${node.textContent}`];
    }),
  );
}

test("minus, then the box, then 4 is -4", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", ["Ani", "Budi", "Citra", "Dewi"]);
    await tap(page, "type_points", "sign 0");
    await keyed(page, "points 0").tap({ position: { x: 4, y: 10 } });
    await page.keyboard.type("42");
    assert.equal(await keyed(page, "points 0").inputValue(), "-42");
    for (const seat of [1, 2, 3]) await keyed(page, `points ${seat}`).fill("1");
    await tap(page, "save_round");
    assert.equal(await totals(page), "-42 1 1 1");
  }));

test("any cell of a round's row opens it, and Standings, Save all and Delete need no scrolling", () =>
  withApp(PHONE, async (page) => {
    await tap(page, "import");
    await openFile(page, Array.from({ length: 20 }, (_, at) => `game casino\nplayers Ani, Budi\ndate 2026-05-${at + 10}\nround\nscore 7 4\nround\nscore 2 9\n`).join(""));
    await tap(page, "keep_games");
    assert.deepEqual(await notInSight(page, "[data-key=standings], [data-key=save_all]"), []);
    await page.locator(".listed").first().click();
    assert.deepEqual(await notInSight(page, "[data-key=delete_game], [data-key=end_game]"), []);
    await tap(page, "rounds");
    const { x = 0, y = 0, width = 0 } = (await page.locator(".round-rows tbody tr").nth(1).boundingBox()) ?? {};
    await page.touchscreen.tap(x + width - 20, y + 15);
    await page.waitForURL(/rounds\/2$/);
  }));

for (const locale of ["en-GB", "id-ID"]) {
  test(`in ${locale}, long totals, alike names, the title and a mend's buttons fit`, () =>
    withApp({ ...PHONE, locale }, async (page) => {
      const names = ["Muhammad Rizky Pratama", "Muhammad Rizky Ramadhan", "Muhammad Ridwan", "Dewi"];
      await paste(page, `game banting\nplayers ${names.join(", ")}\nstart ${names[0]} -1038, Dewi -1038\n`);
      await tap(page, "keep_game");
      assert.deepEqual(await notInSight(page, ".tile .total, #title, #title small"), []);
      assert.equal(await totals(page), "-1038 0 0 -1038");
      await tap(page, "tap_hands");
      assert.deepEqual(await texts(page, ".tab .alike span:last-child"), ["Pratama", "Ramadhan", "Ridwan"]);
      const widths = await page.locator(".tab .alike span:last-child").evaluateAll((parts) => parts.map((part) => part.clientWidth));
      assert.ok(Math.min(...widths) >= 30, `${widths}`);
      const heights = await page.locator(".key").evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().height));
      assert.ok(heights.length === 52 && Math.min(...heights) >= 44, `${heights}`);

      await tap(page, "back");
      await paste(page, "game casino\nplayers Ani, Budi\nround\ntable 3H 4C 9D KS\nAni: 7S takes 3H+4C\n");
      await tap(page, "keep_game");
      assert.deepEqual(await notInSight(page, "#title, #title small, #dock .action"), []);
      await openRound(page, 1);
      await page.locator(".move").click();
      assert.deepEqual(await notInSight(page, "dialog .action"), []);
    }));

  test(`in ${locale}, a table of fourteen cards shows its piles`, () =>
    withApp({ ...PHONE, locale }, async (page) => {
      const trails = "KH QC JS QD JC KC 9H".split(" ").map((card, at) => `${at % 2 ? "Budi" : "Ani"}: ${card} trails\n`);
      await paste(page, `game casino\nplayers Ani, Budi\nrules trail=free\nround\ntable 3H 4C 9D KS\n${trails.join("")}Budi: 8S trails\nAni: 2C builds 3H = 5\nBudi: 2H builds 4C = 6\n`);
      await tap(page, "keep_game");
      await keyed(page, "missed_play").waitFor();
      assert.equal(await page.locator(".target .card").count(), 14);
      assert.deepEqual(await notInSight(page, ".target"), []);
      await assertUsable(page, "a full table");
    }));
}
