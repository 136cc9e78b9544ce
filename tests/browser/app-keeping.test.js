// Nothing is lost, and games come in and go out.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { texts, withApp } from "./harness.js";
import { APP } from "./host.js";
import { PHONE, wasit } from "./machine.js";
import { downloaded, fragmentFor, keyed, newGame, openApp, openFile, paste, press, reopen, savedRecord, storeFixture, tap, typePoints } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

const FOUR = ["Ani", "Budi", "Citra", "Dewi"];
const CLIPBOARD = { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] };

/** @type {(page: Page, wanted: string) => Promise<unknown>} */
const totalsBecome = (page, wanted) =>
  page.waitForFunction((wanted) => [...document.querySelectorAll(".tile .total")].map((it) => it.textContent).join(" ") === wanted, wanted);

/** @type {(page: Page, key: string) => Promise<string>} */
async function sent(page, key) {
  await tap(page, key);
  await press(page, "Close");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the app is at most 1 MB gzipped", () => {
  const files = readdirSync(APP, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
  assert.ok(bytes <= 1_000_000, `${bytes} bytes`);
});

test("the browser finds nothing against adding it to the home screen", () =>
  withApp(PHONE, async (page) => {
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.map((it) => it.errorId).filter((id) => id !== "in-incognito"), []);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  }));

test("half a hand outlasts a reload, a killed tab and an update", () =>
  withApp(PHONE, async (first, host) => {
    await first.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await newGame(first, "banting", FOUR);
    await typePoints(first, [1, 2, 3, 4]);
    await tap(first, "tap_hands", "6D", "8S");
    await first.reload();
    await tap(first, "9S");
    const page = await first.context().newPage();
    await first.close();
    await openApp(page, host.address);
    await page.locator(".listed").click();
    await tap(page, "10S");

    host.edits.set("worker.js", (text) => text.replace('VERSION = "', 'VERSION = "later-'));
    host.edits.set("app/script/phrases.js", (text) => text.replace('["Next"', '["Onward"'));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await keyed(page, "update").waitFor();
    assert.deepEqual(await texts(page, "[data-key=next]"), ["Next"]);
    await tap(page, "update");
    await page.getByRole("button", { name: "Onward" }).waitFor();
    assert.deepEqual(await texts(page, ".held"), ["8♠ 9♠ 10♠ (3)"]);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
    await tap(page, "cancel");
    await press(page, "Delete");
    await totalsBecome(page, "1 2 3 4");
  }));

test("two tabs show each other's rounds", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    const other = await page.context().newPage();
    await openApp(other, page.url());
    await typePoints(page, [7, 4]);
    await totalsBecome(other, "7 4");
    await typePoints(other, [2, 9]);
    await totalsBecome(page, "9 13");
  }));

/**
 * Another tab at the same address, which hears nothing of the first, as a phone's tab in the background does not.
 * @type {(page: Page) => Promise<Page>}
 */
async function sleepingTab(page) {
  const asleep = await page.context().newPage();
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await openApp(asleep, page.url());
  return asleep;
}

/** @type {(page: Page, part: string) => Promise<unknown>} */
const storageComesToHold = (page, part) => page.waitForFunction((part) => Object.values(localStorage).some((json) => json.includes(part)), part);

/** @type {(page: Page) => Promise<string[]>} */
async function talliesListed(page) {
  await tap(page, "back");
  await keyed(page, "standings").waitFor();
  return (await texts(page, ".tallies")).sort();
}

test("a tab that has missed another's round keeps its own as a second game, and says so", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    const asleep = await sleepingTab(page);
    await tap(asleep, "type_points");
    await keyed(asleep, "points 0").fill("2");
    await keyed(asleep, "points 1").fill("9");
    await page.waitForFunction(() => [...document.querySelectorAll("input")].at(1)?.value === "9");
    await keyed(page, "points 0").fill("7");
    await keyed(page, "points 1").fill("4");
    await tap(page, "save_round");
    await storageComesToHold(asleep, "Ani 7, Budi 4");
    await tap(asleep, "save_round");
    assert.match((await texts(asleep, ".notice"))[0], /^Another tab has changed this game/);
    assert.deepEqual(await talliesListed(asleep), ["Ani 2 Budi 9", "Ani 7 Budi 4"]);
  }));

test("a write that had to wait for room does not replace the rounds that another tab has saved since", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await typePoints(page, [5, 4]);
    const asleep = await sleepingTab(page);
    await asleep.evaluate(BAD_STORAGE.full);
    await typePoints(asleep, [2, 9]);
    await page.evaluate(() => Object.keys(localStorage).forEach((key) => key.startsWith("filler") && localStorage.removeItem(key)));
    for (const points of [[7, 4], [5, 6]]) await typePoints(page, points);
    await storageComesToHold(asleep, "Ani 5, Budi 6");
    await tap(asleep, "type_points", "cancel");
    assert.equal(await asleep.getByRole("alert").count(), 0);
    await reopen(asleep);
    await totalsBecome(asleep, "7 13");
    assert.deepEqual(await talliesListed(asleep), ["Ani 17 Budi 14", "Ani 7 Budi 13"]);
  }));

test("a sleeping tab replaces neither another's half-tapped hand nor what a later app has stored", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    const asleep = await sleepingTab(page);
    await tap(page, "tap_hands", "6D", "8S");
    await storageComesToHold(asleep, "8S");
    await tap(asleep, "type_points");
    await reopen(page);
    assert.deepEqual(await texts(page, ".held"), ["8♠ (1)"]);

    const key = new URL(asleep.url()).hash.replace("#", "wasit");
    await asleep.evaluate((key) => localStorage.setItem(key, '{"version":2}'), key);
    await tap(asleep, "cancel");
    assert.equal(await asleep.evaluate((key) => localStorage[key], key), '{"version":2}');
  }));

/** @type {Record<string, () => void>} */
const BAD_STORAGE = {
  full: () => {
    for (let size = 1 << 22, at = 0; size > 0; at++) {
      try {
        localStorage.setItem(`filler ${at}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  refused: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  },
};
for (const [how, spoil] of Object.entries(BAD_STORAGE)) {
  test(`with storage ${how}, the game goes on, and the app says so and offers the file`, () =>
    withApp(PHONE, async (page) => {
      await page.addInitScript(spoil);
      await page.reload();
      await newGame(page, "casino", ["Ani", "Budi"]);
      await typePoints(page, [7, 4]);
      assert.match((await texts(page, "[role=alert] p"))[0], /storage is full or refused/);
      assert.match(await downloaded(page, "save_file"), /\nscore Ani 7, Budi 4\n$/);
    }));
}

test("games that version 1 of the app has stored open whole, with their taps", () =>
  withApp(PHONE, async (page, host) => {
    const stored = await storeFixture(page, "version-1.storage");
    /** @type {(id: string) => Promise<void>} */
    const visit = (id) => page.goto("about:blank").then(() => openApp(page, `${host.address}#/game/${id}`));
    await visit("hands");
    assert.deepEqual(await texts(page, ".held"), ["8♠ 9♠ 10♠ (3)"]);
    await visit("move");
    await press(page, "Takes");
    assert.equal(await savedRecord(page), `${stored["wasit/game/move"].text}Budi: 9H takes 9D\n`);
    await visit("mend");
    await tap(page, "save_round");
    await totalsBecome(page, "10 12");
    await tap(page, "back", "new_game");
    assert.equal(await keyed(page, "player 1").inputValue(), "Budi");
  }));

test("a history and a bin, as the app has stored them, still work", () =>
  withApp(PHONE, async (page, host) => {
    await storeFixture(page, "version-1-history.storage");
    await page.goto(`${host.address}#/game/undone`);
    await tap(page, "redo");
    await totalsBecome(page, "9 13");
    await tap(page, "undo", "undo");
    await totalsBecome(page, "0 0");
    await tap(page, "back", "bin");
    await press(page, "Bring it back");
    await totalsBecome(page, "5 6");
  }));

test("a game that is damaged, or is from a later app, is left as it is and offered as a file", () =>
  withApp(PHONE, async (page) => {
    const games = { "wasit/game/cut": '{"version":1,"te', "wasit/game/later": '{"version":2,"text":"game casino"}' };
    await page.evaluate((games) => Object.assign(localStorage, games) && null, games);
    for (const [id, file] of [["cut", games["wasit/game/cut"]], ["later", "game casino"]]) {
      await page.evaluate((id) => void (location.hash = `#/game/${id}`), id);
      await page.reload();
      assert.equal(await downloaded(page, "save_file"), file);
    }
    assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), games);
  }));

test("a chat and a score table come in, and count in the standings", () =>
  withApp(PHONE, async (page) => {
    await paste(page, ["Remi malam Jumat", "pemain Ani, Budi, Citra, Dewi", "siapa bawa kopi?", "R1: 5 75 -3 -8"].map((line) => `[20/11/26 20.15.01] Ani: ${line}`).join("\n"));
    await tap(page, "keep_game");
    await totalsBecome(page, "5 75 −3 −8");
    await tap(page, "back");
    await paste(page, "Ronde\tAni\tBudi\tCitra\tDewi\r\n1\t50\t1\t2\t3\r\n");
    await tap(page, "keep_game", "back", "standings");
    await page.locator(".league").waitFor();
    const rows = await page.locator(".league tbody tr").evaluateAll((rows) => rows.map((row) => [...row.children].slice(0, 4).map((cell) => cell.textContent).join(" ")));
    assert.deepEqual(rows.sort(), ["Ani 2 1 55", "Budi 2 1 76", "Citra 2 0 −1", "Dewi 2 0 −5"]);
  }));

test("a file's mistakes are shown on its text, however it was saved", () =>
  withApp(PHONE, async (page) => {
    const text = "\ufeffgame casino\r\nplayers Zoë 🎲, Budi\r\nround\r\ntable 3♥ 4♣ 9♦ K♠\r\nZoë 🎲: 7♠ taeks 3♥+4♣\r\n";
    await tap(page, "import");
    for (const bytes of [Buffer.from(text, "utf8"), Buffer.from(text, "utf16le")]) {
      await openFile(page, bytes);
      await page.locator(".marked").waitFor();
      assert.deepEqual(await texts(page, ".marked mark"), ["taeks"]);
      await keyed(page, "text").fill("");
      await page.locator(".marked").waitFor({ state: "detached" });
    }
    await openFile(page, Buffer.from(text, "latin1"));
    assert.match(await page.locator("dialog[open] p").innerText(), /not text in UTF-8/);
    await press(page, "Close");
    await keyed(page, "file").evaluate((input) => {
      const picked = new DataTransfer();
      picked.items.add(new File([new Uint8Array(50_000_001)], "film.mp4"));
      Object.assign(input, { files: picked.files }).dispatchEvent(new Event("input"));
    });
    assert.match(await page.locator("dialog[open] p").innerText(), /larger than 50 MB/);
  }));

test("the summary is that of the command line, and a link carries the game to another phone", async () => {
  const link = { fragment: "", record: "" };
  await withApp(CLIPBOARD, async (page) => {
    await newGame(page, "banting", FOUR);
    await typePoints(page, [5, 75, -3, -8]);
    link.record = await savedRecord(page);
    await tap(page, "share");
    assert.equal((await sent(page, "send_summary")).trim(), wasit(["score", "--format", "summary"], link.record).trim());
    link.fragment = new URL(await sent(page, "send_link")).hash;
  });
  await withApp(PHONE, async (page, host) => {
    for (let times = 0; times < 2; times++) {
      await page.goto(host.address + link.fragment);
      await tap(page, "keep_game");
      assert.equal(await savedRecord(page), link.record);
    }
    await tap(page, "back");
    await keyed(page, "standings").waitFor();
    assert.equal(await page.locator(".listed").count(), 1);
  });
});

test("a link that is too long, unfolds too far or is cut short is refused", () =>
  withApp(PHONE, async (page, host) => {
    const whole = fragmentFor("game casino\nplayers Ani, Budi\n");
    const links = { [`#/link/${"A".repeat(40_000)}`]: /too much/, [fragmentFor("#".repeat(20_000_000))]: /too much/, [whole.slice(0, -3)]: /damaged/, "#/link/%3Cb%3E": /damaged/ };
    for (const [fragment, cause] of Object.entries(links)) {
      await page.goto("about:blank");
      await page.goto(host.address + fragment);
      assert.match(await page.getByRole("alert").innerText(), cause);
    }
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  }));

test("a hostile name or title stays text on every screen", () =>
  withApp(PHONE, async (page, host) => {
    const names = ["<img src=x onerror=window.broken=true>", "</script>\"'&amp; {0} $&"];
    const assertInert = async () => assert.deepEqual(await page.evaluate(() => ["broken" in window, document.images.length, document.scripts.length]), [false, 0, 1]);
    await newGame(page, "casino", names);
    await typePoints(page, [7, 4]);
    assert.deepEqual(await texts(page, ".tile .name"), names);
    await tap(page, "play_by_play", "3H", "4C", "9D", "KS", "start", "9S", "offer 0");
    assert.ok((await texts(page, "dialog .message"))[0].includes(names[1]));
    await press(page, "Keep it");
    const record = await savedRecord(page);
    assert.deepEqual(Object.keys(JSON.parse(wasit(["score", "--format", "jsonl"], record)).totals), names);
    const game = new URL(page.url()).hash;
    for (const address of [`${game}/rounds`, `${game}/rounds/2`, `${game}/share`, "#/standings", "#/", fragmentFor(record.replace("\n", `\ntitle ${names[0]}\n`))]) {
      await page.goto(host.address + address);
      await page.locator("#body", { hasText: names[address.endsWith("share") ? 0 : 1].slice(0, 4) }).waitFor();
      await assertInert();
    }
  }));
