// What comes in is what was meant: backups, choices about a text, and later states of a game.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { texts, totals, withApp } from "./harness.js";
import { PHONE, wasit } from "./machine.js";
import { downloaded, fragmentFor, keyed, newGame, openFile, paste, press, reopen, savedRecord, tap, typePoints } from "./taps.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, wanted: string[]) => Promise<unknown>} */
const talliesBecome = (page, wanted) =>
  page.waitForFunction((wanted) => [...document.querySelectorAll(".tallies")].map((it) => it.textContent?.trim()).join() === wanted, wanted.join());

/** @type {(...scores: string[]) => string} */
const casinoGame = (...scores) => `game casino\nplayers Ani, Budi\ndate 2026-05-09\n${scores.map((score) => `\nround\nscore ${score}\n`).join("")}`;

test("running totals are chosen for one text, and change no clean record", () =>
  withApp(PHONE, async (page) => {
    const table = "Casino\nRonde;Ani;Budi\n1;8;3\n2;16;6\n";
    const [asPoints, asTotals] = [["Ani 24 Budi 9"], ["Ani 16 Budi 6"]];
    const isAsked = () => page.getByText("What are the numbers in these rows?").waitFor();
    async function chooseTotals() {
      if (!(await keyed(page, "has_totals").isVisible())) await keyed(page, "table").locator("summary").click();
      await tap(page, "has_totals");
      assert.match((await texts(page, "summary"))[0], /in running totals/);
    }
    await paste(page, table);
    await chooseTotals();
    await talliesBecome(page, asTotals);
    await keyed(page, "text").fill(table.replace("Casino", "Casino night"));
    await isAsked();
    assert.ok(await keyed(page, "keep_game").isDisabled());
    await chooseTotals();
    await openFile(page, table);
    await isAsked();
    await chooseTotals();
    await tap(page, "keep_game", "back");
    await paste(page, table);
    await isAsked();
    await tap(page, "has_points");
    await talliesBecome(page, asPoints);

    await openFile(page, casinoGame("Ani 8, Budi 3", "Ani 16, Budi 7"));
    await talliesBecome(page, ["Ani 24 Budi 10"]);
    await chooseTotals();
    await talliesBecome(page, ["Ani 24 Budi 10"]);
  }));

const CHAT_TOTALS = ["Sari 0 Tono 0 Umi 99 Wawan −26"];

test("WhatsApp's zip opens as its chat, and any other zip says what to do", () =>
  withApp(PHONE, async (page) => {
    const zip = await readFile(new URL("records/chat.zip", import.meta.url));
    await tap(page, "import");
    await openFile(page, zip);
    await talliesBecome(page, CHAT_TOTALS);
    await openFile(page, zip.subarray(0, 100));
    await page.getByText("It holds no chat from WhatsApp").waitFor();
  }));

test("a zip or a text from the share menu opens for import, once", () =>
  withApp(PHONE, async (page) => {
    const zip = await readFile(new URL("records/chat.zip", import.meta.url));
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const { action, method, enctype, params } = await page.evaluate(async () => (await (await fetch("manifest.json")).json()).share_target);
    const target = { action: new URL(action, page.url()).href, method, enctype };
    /** @type {(text: string, bytes?: number[]) => Promise<void>} */
    async function share(text, bytes) {
      // The phone posts a form from outside the app.
      await page.goto("about:blank");
      await page.evaluate(
        ({ text, bytes, target, params }) => {
          const files = new DataTransfer();
          if (bytes) files.items.add(new File([new Uint8Array(bytes)], "chat.zip"));
          const form = Object.assign(document.createElement("form"), target);
          form.append(Object.assign(document.createElement("textarea"), { name: params.text, value: text }));
          form.append(Object.assign(document.createElement("input"), { type: "file", name: params.files[0].name, files: files.files }));
          document.body.appendChild(form).submit();
        },
        { text, bytes, target, params },
      );
      await page.waitForURL(/#\/import$/);
    }
    await share("Chat history is attached", [...zip]);
    await talliesBecome(page, CHAT_TOTALS);
    await share("Kasino\nronde 1: Ani 7, Budi 4");
    await talliesBecome(page, ["Ani 7 Budi 4"]);
    await tap(page, "keep_game");
    assert.equal(await page.evaluate(() => caches.match("shared")), undefined);
  }));

/**
 * Every game as it is stored, but for its history, and the addresses in the order of the list.
 * @type {(page: Page) => Promise<unknown>}
 */
async function everythingKept(page) {
  await keyed(page, "save_all").waitFor();
  return page.evaluate(() => ({
    order: [...document.querySelectorAll("a.listed")].map((link) => link.getAttribute("href")),
    games: Object.fromEntries(
      Object.entries(localStorage).flatMap(([key, json]) => (key.includes("/game/") ? [[key, json.endsWith("}") ? { ...JSON.parse(json), history: null } : json]] : [])),
    ),
  }));
}

test("Save all is restored whole and in order: over 1 MB, with half a hand, twins and games that cannot be opened", async () => {
  const comments = `# ${"a long story ".repeat(200)}the end\n`.repeat(20);
  const long = Array.from({ length: 22 }, (_, at) => `${casinoGame(`Ani ${at % 12}, Budi ${11 - (at % 12)}`).replace("Ani, Budi", `Ani, Budi\ntitle Game ${at} \ufffd`)}${comments}`);
  const phone = { file: "", kept: /** @type {unknown} */ (null) };
  await withApp(PHONE, async (page) => {
    await tap(page, "import");
    await openFile(page, long.join("\n"));
    await tap(page, "keep_games");
    assert.deepEqual((await texts(page, ".listed b")).map((title) => title.split(" ")[1]), long.map((_, at) => `${long.length - 1 - at}`));
    for (let twin = 0; twin < 2; twin++) {
      await newGame(page, "banting", ["Ani", "Budi", "Citra", "Dewi"]);
      await typePoints(page, [1, 2, 3, 4]);
      await tap(page, "tap_hands", "6D", "8S", "back");
    }
    const unopened = {
      "wasit/game/cut": '{"version":1,"te \n',
      "wasit/game/later": JSON.stringify({ version: 2, moves: "é ".repeat(4000) }),
      "wasit/game/odd": JSON.stringify({ version: 1, text: "game bridge\n", about: { players: [], totals: [], rounds: 0 }, changed: 5 }),
    };
    await page.evaluate((games) => Object.assign(localStorage, games) && null, unopened);
    await reopen(page);
    phone.kept = await everythingKept(page);
    phone.file = await downloaded(page, "save_all");
  });
  assert.ok(phone.file.length > 1_000_000);
  const verdicts = wasit(["check", "--format", "jsonl"], phone.file).trim().split("\n").map((line) => JSON.parse(line).verdict);
  assert.deepEqual(verdicts, Array(24).fill("unverified"));
  await withApp(PHONE, async (page) => {
    // A second time, every game is here already.
    for (let times = 0; times < 2; times++) {
      await tap(page, "import");
      await openFile(page, phone.file);
      await tap(page, "keep_games");
      assert.deepEqual(await everythingKept(page), phone.kept);
    }
  });
});

test("a later state of a game, by link, paste or file, offers to replace the earlier", () =>
  withApp(PHONE, async (page, host) => {
    const scores = ["Ani 7, Budi 4", "Ani 2, Budi 9", "Ani 5, Budi 4", "Ani 6, Budi 3"];
    /** @type {(rounds: number) => string} */
    const after = (rounds) => casinoGame(...scores.slice(0, rounds));
    await paste(page, after(1));
    await tap(page, "keep_game");
    await page.goto(host.address + fragmentFor(after(2)));
    await tap(page, "keep_game");
    assert.deepEqual(await texts(page, "dialog .tallies"), ["Ani 7 Budi 4", "Ani 9 Budi 13"]);
    await press(page, "Replace");
    await tap(page, "undo");
    assert.equal(await totals(page), "7 4");
    await tap(page, "redo", "back");
    await paste(page, after(3));
    await tap(page, "keep_game");
    await press(page, "Replace");
    await tap(page, "back", "import");
    await openFile(page, `${after(4)}\n${after(1).replace("05-09", "05-16")}`);
    await tap(page, "keep_games");
    await press(page, "Replace");
    assert.deepEqual((await texts(page, "a .tallies")).sort(), ["Ani 20 Budi 20", "Ani 7 Budi 4"]);

    await page.goto(host.address + fragmentFor(after(2)));
    await tap(page, "keep_game");
    await press(page, "Keep the later");
    assert.equal(await savedRecord(page), after(4));
    await page.goto(host.address + fragmentFor(after(2)));
    await tap(page, "keep_game");
    await press(page, "Keep both");
    await tap(page, "back");
    await keyed(page, "save_all").waitFor();
    assert.equal(await page.locator(".listed").count(), 3);
  }));

test("an import's first error comes first, and a tap goes to its line", () =>
  withApp(PHONE, async (page) => {
    const rounds = Array.from({ length: 30 }, () => "round\nscore 1 1 1 1\n").join("");
    await paste(page, `game banting\nplayers Ani, Budi, Citra, Dewi\nround\njoker 6D\nAni: shows 8S 9S 10S 4C 4D 4H 4S\n${rounds}round\njoker 7X\n`);
    const first = page.locator(".marked li").first();
    assert.match(await first.innerText(), /joker 7X/);
    const [error, dock] = await Promise.all([first.locator(".message").first().boundingBox(), page.locator("#dock").boundingBox()]);
    assert.ok(error && dock && error.y + error.height <= dock.y, JSON.stringify(error));
    await first.locator(".to-line").click();
    const selected = await keyed(page, "text").evaluate((/** @type {HTMLTextAreaElement} */ box) => [box.value.slice(box.selectionStart, box.selectionEnd), box.scrollTop > 0]);
    assert.deepEqual(selected, ["joker 7X", true]);
  }));

test("a link that is pasted in the box opens its game", () =>
  withApp(PHONE, async (page) => {
    await tap(page, "import");
    await keyed(page, "text").fill(`[20.15] Ani: ini https://example.org/wasit/${fragmentFor("game casino\nplayers Ani, Budi\nround\nscore 7 4\n")} ya`);
    await page.waitForURL(/#\/link\//);
    await tap(page, "keep_game");
    await keyed(page, "tile 0").waitFor();
    assert.deepEqual(await texts(page, ".tile .total"), ["7", "4"]);
  }));
