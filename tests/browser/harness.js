// Writes pages with the built `wasit`, and opens them in Chromium.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1200, height: 800 } };

const here = dirname(fileURLToPath(import.meta.url));
const wasit = process.env.WASIT ?? join(here, "../../target/debug/wasit");
const executablePath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
assert.ok(executablePath, "chromium is not on PATH");

const browser = await chromium.launch({ executablePath });
const scratch = mkdtempSync(join(tmpdir(), "wasit-view-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Runs `check` on the page of `wasit view ARGS`, and fails if the page logs anything or asks for anything.
 * @type {(args: string[], device: Device, check: (page: Page) => Promise<void>) => Promise<void>}
 */
export async function withPage(args, device, check) {
  const file = join(mkdtempSync(join(scratch, "page-")), "game.html");
  const run = spawnSync(wasit, ["view", ...args, "-o", file], { cwd: join(here, "records"), encoding: "utf8" });
  assert.ok(run.status === 0 || run.status === 1, run.error ?? run.stderr);
  const address = pathToFileURL(file).href;
  const context = await browser.newContext({ offline: true, reducedMotion: "reduce", ...device });
  const page = await context.newPage();
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(`${error.stack}`));
  page.on("request", (request) => request.url() === address || faults.push(`request for ${request.url()}`));
  try {
    await page.goto(address);
    assert.deepEqual(faults, []);
    await check(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** @type {(page: Page, within: string) => Promise<string>} */
export const cards = (page, within) =>
  page.locator(`#felt ${within}[data-card]`).evaluateAll((nodes) => nodes.map((node) => node.dataset.card).join(" "));

/**
 * The text of each match, without variation selectors or runs of spaces.
 * @type {(page: Page, selector: string) => Promise<string[]>}
 */
export const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replaceAll("\ufe0e", "").replace(/\s+/g, " ").trim());
