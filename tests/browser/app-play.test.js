// Games entered by taps.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertUsable, texts, totals, withApp } from "./harness.js";
import { DESKTOP, PHONE, wasit } from "./machine.js";
import { tapShowdown, tour } from "./screens.js";
import { keyed, newGame, paste, press, roundsOf, savedRecord, tap, tapRound, typePoints } from "./taps.js";

const FOUR = ["Ani", "Budi", "Citra", "Dewi"];

/** @type {(record: string) => { points: unknown[], totals: string, winner: string | null }} */
function scores(record) {
  const { rounds, totals, winner } = JSON.parse(wasit(["score", "--format", "jsonl"], record));
  return { points: rounds.map((/** @type {{ points: unknown }} */ round) => round.points), totals: Object.values(totals).join(" "), winner };
}

/** @type {(record: string) => string[]} */
const errorsIn = (record) =>
  JSON.parse(wasit(["check", "--format", "jsonl"], record)).diagnostics.flatMap((/** @type {Note} */ it) => (it.severity === "error" ? [it.code] : []));

for (const [game, players, target] of /** @type {const} */ ([["casino", 2, 21], ["banting", 4, 60]])) {
  test(`a whole made-up game of ${game}, tapped with the network cut, scores the same on the command line`, () =>
    withApp(PHONE, async (page, host) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
      host.stop();
      await page.context().setOffline(true);
      await page.reload();
      const [names, played] = [FOUR.slice(0, players), wasit(["simulate", game, "--seed", "3", "--rules", `target=${target}`])];
      await tap(page, "new_game", game);
      await keyed(page, "house_rules").locator("summary").click();
      await keyed(page, "target").fill(`${target}`);
      await tap(page, "back");
      await newGame(page, game, names);
      assert.ok(roundsOf(played).length > 1);
      for (const round of roundsOf(played)) await tapRound(page, names, round);
      const expected = scores(played);
      assert.equal(await totals(page), expected.totals);
      assert.deepEqual(await texts(page, ".news.winner"), [`Winner: ${expected.winner}`]);
      const record = await savedRecord(page);
      assert.deepEqual(scores(record), expected);
      assert.deepEqual(errorsIn(record), []);
    }));
}

// Ani: 4 + 3 + 10 for the closing queen. Budi: 6 - 6. Citra: 3 - 5. Dewi: -9 - 25 for the ceki.
test("a round's end by its hands gives the points of the rules, a knock-out and who shuffles", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", FOUR);
    await typePoints(page, [5, 12, -8, 30]);
    await tapShowdown(page, async () => {
      assert.deepEqual(await texts(page, ".tab small"), ["6♦", "+17", "0", "–", "–"]);
      assert.deepEqual(await texts(page, ".key[aria-disabled=true]"), "4♠ 4♥ 4♣ 4♦ 6♦ 8♠ 9♠ 10♠ Q♦".split(" "));
    });
    assert.equal(await totals(page), "22 0 -10 -4");
    assert.deepEqual(await texts(page, ".news"), ["knock-out: Budi is overtaken by Ani, and drops from 12 to 0", "Shuffles: Citra"]);
    assert.match((await texts(page, "#announcer"))[0], /^Ani 22, Budi 0, .* overtaken by Ani/);
    assert.equal(scores(await savedRecord(page)).totals, "22 0 -10 -4");
  }));

test("an illegal move is explained with its rule, and is taken back, kept or allowed", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, "play_by_play", "3H", "4C", "9D", "KS", "start", "9S");
    await press(page, "Trails");
    assert.deepEqual(await texts(page, "dialog .code"), ["casino::must_play"]);
    await page.locator("dialog .help .link").click();
    assert.match((await texts(page, "dialog + dialog h2"))[0], /^Rule C\d+$/);
    await press(page, "Close");
    await press(page, "Take it back");
    assert.deepEqual(await texts(page, ".mover .name, .key[aria-pressed=true]"), ["Ani"]);

    await tap(page, "9S", "offer 0");
    await press(page, "Keep it");
    assert.deepEqual(await texts(page, ".mover .name, .kept-errors"), ["Budi", "1 error is kept in the record"]);
    assert.deepEqual(errorsIn(await savedRecord(page)), ["casino::must_play"]);

    await tap(page, "undo", "9S", "offer 0");
    await press(page, "We allow this");
    const record = await savedRecord(page);
    assert.match(record, /^rules trail=free$[^]*^Ani: 9S trails$/m);
    assert.deepEqual(errorsIn(record), []);
  }));

test("after a move that cannot be, the totals go on by the typed points", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, "play_by_play", "3H", "4C", "9D", "KS", "start", "KS", "target 9D");
    await press(page, "Takes");
    await press(page, "Keep it");
    await keyed(page, "more").locator("summary").click();
    await typePoints(page, [7, 4]);
    await typePoints(page, [2, 9]);
    assert.equal(await totals(page), "9 13");
    assert.match((await texts(page, ".hint"))[0], /Points as claimed: R1$/);
  }));

test("a new game remembers the players, takes rules in plain words, and says what is wrong with it", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "banting", ["Ani", "ani", "Citra", "Dewi"]);
    assert.match((await texts(page, "dialog p"))[0], /a name of their own/);
    await press(page, "Close");
    await keyed(page, "player 1").fill("Budi");
    await keyed(page, "preset").selectOption({ label: "Cekih: 5, 10 and 15, up to 1000" });
    await keyed(page, "house_rules").locator("summary").click();
    await keyed(page, "target").fill("many");
    await tap(page, "start");
    assert.deepEqual(await texts(page, "dialog[open] p"), ["House rules: “Points to win” cannot be many."]);
    await press(page, "Close");
    await keyed(page, "target").fill("2.000");
    await page.getByRole("combobox", { name: "Who drops to 0 when overtaken" }).selectOption({ label: "Nobody" });
    await tap(page, "start");
    assert.match(await savedRecord(page), /^game banting\nplayers Ani, Budi, Citra, Dewi\ndate \d{4}-\d\d-\d\d\nrules cekih target=2000 knockout=off\n$/);
    await page.reload();
    await tap(page, "back", "new_game");
    assert.equal(await keyed(page, "player 3").inputValue(), "Dewi");
  }));

test("points that are missing or are no number are refused, and a minus needs no minus key", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    for (const typed of ["", "1.5", "7x"]) {
      if (!typed) await tap(page, "type_points");
      await keyed(page, "points 0").fill("4");
      await keyed(page, "points 1").fill(typed);
      await tap(page, "save_round");
      assert.match((await texts(page, "dialog[open] p"))[0], /^Budi needs a whole number/);
      await press(page, "Close");
    }
    await keyed(page, "points 1").fill(" 7 ");
    await tap(page, "sign 1");
    assert.equal(await keyed(page, "points 1").inputValue(), "- 7 ");
    await tap(page, "sign 1", "save_round");
    assert.equal(await totals(page), "4 7");
  }));

test("partners have one box for their points, and a tie that only the cards could break is asked about", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game casino\nplayers Ani, Budi, Citra, Dewi\nrules royal teams=pairs\nstart 16 17 16 17\n");
    await tap(page, "keep_game");
    await typePoints(page, [6, 5]);
    assert.equal(await totals(page), "22 22 22 22");
    await tap(page, "winner 1");
    assert.deepEqual(await texts(page, ".news"), ["Winner: Budi and Dewi"]);
  }));

test("a card that fits two laid melds is offered for each", () =>
  withApp(PHONE, async (page) => {
    await paste(page, "game banting\nplayers Ani, Budi\nrules seats=any\nround\njoker 7H\nAni: draws, melds 2C 3C 4C, melds KS KH KD\n");
    await tap(page, "keep_game", "7S");
    assert.deepEqual(await texts(page, ".offer:has-text('Adds')"), ["Adds to 2♣ 3♣ 4♣", "Adds to K♦ K♥ K♠"]);
    await page.locator(".offer", { hasText: "K♦" }).click();
    assert.match(await savedRecord(page), /, melds (?=.*7S)(?=.*KH)\w+ \w+ \w+ \w+\n$/);
  }));

test("a play that shows an earlier one to be illegal says so", () =>
  withApp(PHONE, async (page) => {
    await newGame(page, "casino", ["Ani", "Budi"]);
    await tap(page, "play_by_play", "KH", "KD", "QC", "JS", "start", "3H", "offer 0", "6H", "offer 0", "QH", "target QC", "offer 0");
    assert.deepEqual(await texts(page, "dialog h2, dialog .main"), ["This shows that an earlier move was illegal", "Keep it"]);
  }));

test("a key keeps the focus, and says its card and its state", () =>
  withApp({ ...PHONE, locale: "id-ID" }, async (page) => {
    await newGame(page, "banting", FOUR);
    await tap(page, "tap_hands", "6D");
    await page.getByRole("button", { name: "6 hati, Joker", pressed: false }).press("Enter");
    assert.equal(await page.locator(":focus[aria-pressed=true]").getAttribute("data-key"), "6H");
    await tap(page, "language");
    assert.equal(await keyed(page, "6D").getByRole("img").getAttribute("aria-label"), "6 of diamonds, Joker, used");
  }));

const LONG_NAMES = ["Raden Ayu Kusumawardhani", "Muhammad Abdurrahmansyah", "Ni Luh Putu Sekarwangi", "Wwwwwwwwwwwwwwwwwwwwwwwwww"];

/** @type {[string, import("./harness.js").Device, string[]][]} */
const LOOKS = [
  ["a light phone in Indonesian, with long names", { ...PHONE, locale: "id-ID" }, LONG_NAMES],
  ["a dark desktop in English", { ...DESKTOP, colorScheme: "dark" }, FOUR],
];
for (const [name, device, players] of LOOKS) {
  test(`${name}: every screen fits the width and passes axe`, () => withApp(device, (page) => tour(page, players, (screen) => assertUsable(page, screen))));
}
