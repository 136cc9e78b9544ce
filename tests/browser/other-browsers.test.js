// The app in Firefox and in WebKit, the engine of Safari. Debian's builds of them speak only WebDriver, so these tests
// do not use the harness of the others.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Builder, By, until } from "selenium-webdriver";

import { serveApp } from "./host.js";
import { onPath } from "./machine.js";
import { SHOWDOWN } from "./screens.js";

/** @typedef {import("selenium-webdriver").WebDriver} Browser */

/** In milliseconds. */
const PATIENCE = 30_000;
/** In milliseconds. The app takes two taps on one spot for a double tap if they are closer than this. */
const BETWEEN_TAPS = 450;

const BROWSERS = {
  Firefox: () => ({
    command: ["geckodriver"],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { binary: onPath("firefox-esr"), args: ["-headless"] } },
  }),
  WebKit: () => ({ command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"], capabilities: { browserName: "MiniBrowser" } }),
};

/** @type {() => Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @type {(how: { command: string[], capabilities: object }, check: (browser: Browser) => Promise<void>) => Promise<void>} */
async function withBrowser({ command: [program, ...args], capabilities }, check) {
  const port = await freePort();
  // It has a process group of its own, so that its X server and its browser stop with it.
  const driver = spawn(onPath(program), [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  try {
    const address = `http://127.0.0.1:${port}`;
    const isUp = () => fetch(`${address}/status`).then(Boolean, () => false);
    for (let waited = 0; waited < PATIENCE && !(await isUp()); waited += 100) await sleep(100);
    const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await check(browser).finally(() => browser.quit());
  } finally {
    process.kill(-Number(driver.pid));
  }
}

/** @type {(browser: Browser, selector: string) => import("selenium-webdriver").WebElementPromise} */
const find = (browser, selector) => browser.wait(until.elementLocated(By.css(selector)), PATIENCE);

/** @type {(browser: Browser, ...keys: string[]) => Promise<void>} */
async function tap(browser, ...keys) {
  for (const key of keys) {
    await find(browser, `[data-key="${key}"]`).click();
    await browser.sleep(/^(10|.)[SHDC]$/.test(key) ? 0 : BETWEEN_TAPS);
  }
}

/** @type {(browser: Browser, game: string, players: string[]) => Promise<void>} */
async function newGame(browser, game, players) {
  await tap(browser, "new_game", game);
  for (const [seat, name] of players.entries()) if (name) await find(browser, `[data-key="player ${seat}"]`).sendKeys(name);
  await tap(browser, "start");
}

/** @type {(browser: Browser, selector: string) => Promise<string>} */
async function shown(browser, selector) {
  await find(browser, `#app:not([aria-busy]) ${selector}`);
  const parts = await Promise.all((await browser.findElements(By.css(selector))).map((node) => node.getText()));
  return parts.join(" ").replaceAll("−", "-");
}

/**
 * The driver's own reload is a forced one in Firefox, which leaves the app's worker out.
 * @type {(browser: Browser) => Promise<void>}
 */
async function reload(browser) {
  const before = await find(browser, "#app");
  await browser.executeScript("location.reload()");
  await browser.wait(until.stalenessOf(before), PATIENCE);
}

for (const [name, how] of Object.entries(BROWSERS)) {
  test(`in ${name}, a game of each kind is scored, outlasts a reload and opens offline`, async (context) => {
    const host = await serveApp();
    context.after(host.stop);
    await withBrowser(how(), async (browser) => {
      await browser.get(host.address);
      await newGame(browser, "casino", ["Ani", "Budi"]);
      await tap(browser, "play_by_play", "3H", "4C", "10D", "KS", "start", "7S", "target 3H", "target 4C", "offer 0");
      await reload(browser);
      assert.match(await shown(browser, ".last-line"), /Ani: 7.*takes 3/);
      await find(browser, "[data-key=more] summary").click();
      await tap(browser, "type_points");
      for (const [seat, points] of ["7", "4"].entries()) await find(browser, `[data-key="points ${seat}"]`).sendKeys(points);
      await tap(browser, "save_round");
      assert.equal(await shown(browser, ".tile .total"), "7 4");
      await tap(browser, "end_game");
      await find(browser, "dialog .main").click();
      await browser.sleep(BETWEEN_TAPS);
      await tap(browser, "review");
      assert.match(await shown(browser, ".remark"), /Ani is not reviewed/);
      await tap(browser, "back");

      await tap(browser, "back");
      // The names of the last game are offered again, so only two are typed.
      await newGame(browser, "banting", ["", "", "Citra", "Dewi"]);
      const [joker, ani, budi, citra, dewi] = SHOWDOWN;
      await tap(browser, "tap_hands", ...joker, ...ani, "bottom", "QD", "next", ...budi, "next", ...citra, "next", ...dewi, "fed", "save_round");
      // Ani: 4 + 3 + 10 for the closing queen. Budi: 6 - 6. Citra: 3 - 5. Dewi: -9 - 25 for the ceki.
      assert.equal(await shown(browser, ".tile .total"), "17 0 -2 -34");

      await browser.wait(() => browser.executeScript("return navigator.serviceWorker.controller !== null"), PATIENCE);
      const game = await browser.getCurrentUrl();
      await browser.get("about:blank");
      host.stop();
      // The browser has never seen this address, so only the app's own worker can answer for it.
      await browser.get(game.replace("#", "?offline#"));
      assert.equal(await shown(browser, ".tile .total"), "17 0 -2 -34");
    });
  });
}
