// Web hosts differ in what they make of a folder's address.

import assert from "node:assert/strict";
import { test } from "node:test";

import { totals, withApp } from "./harness.js";
import { PHONE } from "./machine.js";
import { newGame, openApp, typePoints } from "./taps.js";

for (const kind of /** @type {const} */ (["redirects the folder to index.html", "redirects index.html to the folder", "has no directory index"])) {
  test(`on a host that ${kind}, the app opens a second time, offline and from the home screen`, () =>
    withApp(
      PHONE,
      async (page, host) => {
        await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
        const manifest = await (await fetch(`${host.folder}manifest.json`)).json();
        const homeScreen = new URL(manifest.start_url, host.folder).href;
        assert.equal((await fetch(homeScreen)).status, 200);
        await newGame(page, "casino", ["Ani", "Budi"]);
        await typePoints(page, [7, 4]);
        const game = new URL(page.url()).hash;
        /** @type {(address: string) => Promise<void>} */
        async function visit(address) {
          await page.goto("about:blank");
          await openApp(page, address + game);
          assert.equal(await totals(page), "7 4");
        }
        await visit(host.address);
        host.stop();
        await page.context().setOffline(true);
        await visit(host.folder);
        await visit(homeScreen);
      },
      kind,
    ));
}
