// Opens pages that `wasit view` has written, and the app, in Chromium.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import axe from "axe-core";

import { serveApp } from "./host.js";
import { launchChromium, wasit } from "./machine.js";
import { openApp } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Device */

/** Chromium remarks on this, and it is the test's own doing. */
const AXE_MEASURES_HIDDEN_PACK = "Rendering was performed in a subtree hidden by content-visibility.";

const browser = await launchChromium();
export const scratch = mkdtempSync(join(tmpdir(), "wasit-browser-"));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * Fails if a page logs anything, or asks for an address that does not start with `own`.
 * @type {(device: Device, own: string, check: (page: Page) => Promise<void>) => Promise<void>}
 */
async function withWatchedPage(device, own, check) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...device });
  context.setDefaultTimeout(15_000);
  /** @type {string[]} */
  const faults = [];
  context.on("console", (message) => message.text().startsWith(AXE_MEASURES_HIDDEN_PACK) || faults.push(message.text()));
  context.on("weberror", (error) => faults.push(`${error.error().stack}`));
  context.on("request", (request) => request.url().startsWith(own) || faults.push(`request for ${request.url()}`));
  try {
    await check(await context.newPage());
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

/**
 * Runs `check` on the page of `wasit view ARGS`. A debug build reviews slowly, so it does only if ARGS ask.
 * @type {(args: string[], device: Device, check: (page: Page) => Promise<void>) => Promise<void>}
 */
export function withPage(args, device, check) {
  const file = join(mkdtempSync(join(scratch, "page-")), "game.html");
  wasit(["view", ...(args.includes("--review") ? ["--effort", "1"] : ["--review=never"]), ...args, "-o", file]);
  const address = pathToFileURL(file).href;
  return withWatchedPage({ offline: true, ...device }, address, async (page) => {
    await page.goto(address);
    await page.locator("#now .said:visible, #season .league").first().waitFor();
    await check(page);
  });
}

/**
 * Runs `check` on the app in `target/app`, on its first visit.
 * @type {(device: Device, check: (page: Page, host: import("./host.js").Host) => Promise<void>, kind?: import("./host.js").HostKind) => Promise<void>}
 */
export async function withApp(device, check, kind) {
  const host = await serveApp(kind);
  try {
    await withWatchedPage({ locale: "en-GB", ...device }, host.folder, async (page) => {
      await openApp(page, host.address);
      await check(page, host);
    });
  } finally {
    host.stop();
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

/** @type {(page: Page) => Promise<string>} */
export const totals = async (page) => (await texts(page, ".tile .total")).join(" ").replaceAll("−", "-");

/**
 * What is shown fits the width, and axe finds nothing wrong with it.
 * @type {(page: Page, what: string) => Promise<void>}
 */
export async function assertUsable(page, what) {
  const tooWide = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("#body, #dock, dialog .content")].filter((node) => node.scrollWidth > node.clientWidth).map((node) => node.id || node.tagName),
  );
  assert.deepEqual(tooWide, [], what);
  assert.equal(await page.evaluate(() => innerWidth), page.viewportSize()?.width, what);
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run({ preload: false })");
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], what);
}
