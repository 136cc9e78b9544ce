// The phone's share menu and its promise to keep storage. Both are stand-ins here.

import assert from "node:assert/strict";
import { test } from "node:test";

import { texts, withApp } from "./harness.js";
import { PHONE, wasit } from "./machine.js";
import { downloaded, keyed, newGame, paste, press, reopen, savedRecord, tap, typePoints } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * Like Chrome's on Android, this menu takes a file only if its name ends as a known kind does. It runs in the page.
 * @param {string | null} failure The name of the error with which it fails.
 */
function standInShareMenu(failure) {
  navigator.canShare = (data) => (data?.files ?? []).every((file) => file.name.endsWith(".txt"));
  navigator.share = async ({ text, files = [] } = {}) => {
    const [file] = files;
    if (failure) throw new DOMException("", failure);
    Reflect.set(window, "shared", { name: file?.name, text: text ?? (await file.text()) });
  };
}

/** @type {(page: Page) => Promise<{ name?: string, text: string }>} */
async function shared(page) {
  const given = await (await page.waitForFunction(() => Reflect.get(window, "shared"))).jsonValue();
  await page.evaluate(() => Reflect.deleteProperty(window, "shared"));
  return given;
}

test("Send the file hands it to the share menu, and saves it if the menu fails", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await typePoints(page, [7, 4]);
    const record = await savedRecord(page);
    await page.evaluate(standInShareMenu, null);
    await tap(page, "share", "send_file");
    const { name, text } = await shared(page);
    assert.match(`${name}`, /^casino-[\d-]+\.kartu\.txt$/);
    assert.equal(text, record);
    await page.evaluate(standInShareMenu, "NotAllowedError");
    assert.equal(await downloaded(page, "send_file"), record);
  }));

test("a link that Telegram would cut is offered as a file", () =>
  withApp(PHONE, async (page) => {
    await paste(page, wasit(["simulate", "banting", "--seed", "1", "--rules", "target=1000"]).split(/^round$/m).slice(0, 30).join("round"));
    await tap(page, "keep_game");
    await page.evaluate(standInShareMenu, null);
    await tap(page, "share", "send_link");
    await press(page, "Send the link anyway");
    assert.ok((await shared(page)).text.length > 4096);
    await tap(page, "send_link");
    await page.locator("dialog .main", { hasText: "Send the file" }).click();
    assert.match(`${(await shared(page)).name}`, /\.kartu\.txt$/);
  }));

for (const isPromised of [false, true]) {
  test(`where the browser ${isPromised ? "promises" : "refuses"} to keep storage, there is ${isPromised ? "no" : "a"} reminder of a backup`, () =>
    withApp(PHONE, async (page) => {
      await page.addInitScript((answer) => (navigator.storage.persist = navigator.storage.persisted = async () => answer), isPromised);
      await reopen(page);
      await newGame(page, "casino", ["Ani", "Budi"]);
      await typePoints(page, [7, 4]);
      await tap(page, "back");
      await keyed(page, "save_all").waitFor();
      assert.equal((await texts(page, ".reminder")).length, isPromised ? 0 : 1);
      await downloaded(page, "save_all");
      assert.deepEqual(await texts(page, ".reminder"), []);
    }));
}
