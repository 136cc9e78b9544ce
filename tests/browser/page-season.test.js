// A page of several games: its standings, and the search among them.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertUsable, scratch, texts, withPage } from "./harness.js";
import { PHONE } from "./machine.js";

/** @typedef {import("playwright-core").Page} Page */

/** Made up. Ani wins twice by a little, and Budi once by much. */
const SEASON = join(scratch, "may.kartu");
const evening = (/** @type {string} */ header, /** @type {string} */ score) => `game banting\n${header}\nplayers Ani, Budi, Citra, Dewi\nround\nscore ${score}\nend\n`;
writeFileSync(SEASON, evening("date 2026-05-04", "9 1 2 3") + evening("date 2026-05-11\ntitle Malam Jumat", "8 2 3 4") + evening("date 2026-05-18", "1 75 4 5"));

/** @type {(page: Page) => Promise<string[]>} */
const order = (page) => texts(page, "#season tbody th");

test("several games open with their standings, which are sorted by a tap and saved as a picture", () =>
  withPage([SEASON], PHONE, async (page) => {
    assert.deepEqual(await order(page), ["Ani", "Budi", "Dewi", "Citra"]);
    assert.equal(await page.locator("#season .series").count(), 4);
    await assertUsable(page, "the standings");
    const card = await page.locator("#season .league").boundingBox();
    assert.ok(card && card.y + card.height <= 640, JSON.stringify(card));
    await page.getByRole("button", { name: "Points" }).click();
    assert.deepEqual(await order(page), ["Budi", "Ani", "Dewi", "Citra"]);

    const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".league-card > .action").click()]);
    const png = readFileSync(await download.path());
    assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", card.width * 3]);
    // A picture of one colour would be a tenth of this.
    assert.ok(png.length > 50_000, `${png.length} bytes`);

    await page.locator(".season-head button").click();
    await page.locator("#now .said").waitFor();
    await page.goBack();
    await page.locator("#season .league").waitFor();
  }));

test("a game is found by its kind, its number and its date as people write it, and Back closes the search", () =>
  withPage([SEASON, "casino.kartu"], PHONE, async (page) => {
    /** @type {(text: string) => Promise<number[]>} */
    async function found(text) {
      await page.getByRole("searchbox").fill(text);
      return (await texts(page, "#found b")).map((title) => parseInt(title));
    }
    await page.locator("#games").click();
    assert.deepEqual([await found("banting"), await found("casino"), await found("18/5/2026"), await found("11 mei")], [[1, 2, 3], [4], [3], [2]]);
    assert.equal((await found("3"))[0], 3);
    await page.goBack();
    await page.locator("dialog[open]").waitFor({ state: "detached" });
    await page.locator("#season .league").first().waitFor();
  }));
