import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { DESKTOP, PHONE, cards, texts, withPage } from "./harness.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page) => Promise<string>} */
const said = async (page) => (await texts(page, "#now .said"))[0];

test("buttons step through a game and mark what moved", () =>
  withPage(["casino.kartu"], DESKTOP, async (page) => {
    assert.equal(await page.title(), "Last deal");
    assert.equal(await cards(page, ".table "), "3H 4C 9S 10H");
    assert.equal(await cards(page, ".seat-0 .hand "), "2C 7S QD");
    assert.equal(await cards(page, ".changed"), "");
    await page.getByRole("button", { name: "Next move" }).click();
    assert.equal(await said(page), "Ani 7♠ takes 3♥+4♣");
    assert.equal(await cards(page, ".table "), "9S 10H");
    assert.equal(await cards(page, ".seat-0 .won .changed"), "3H 4C 7S");
    assert.deepEqual(await texts(page, ".to-move .name"), ["Budi"]);
    await page.getByRole("button", { name: "Previous move" }).click();
    assert.equal(await cards(page, ".table "), "3H 4C 9S 10H");
  }));

test("a click on a move shows its pile with value and owner", () =>
  withPage(["casino.kartu"], DESKTOP, async (page) => {
    await page.locator("#moves .step", { hasText: "builds" }).click();
    assert.equal(await cards(page, ".pile .changed"), "2C 10H");
    assert.deepEqual(await texts(page, ".pile .tag"), ["Build 12 Ani"]);
    assert.deepEqual(await texts(page, "#moves [aria-current] .number"), ["12"]);
    await page.keyboard.press("ArrowLeft");
    assert.equal(await said(page), "Budi 9♦ takes 9♠ # an easy one");
    assert.deepEqual(await texts(page, "#moves :focus .number"), ["11"]);
  }));

test("keys and the slider step, and stop at either end", () =>
  withPage(["casino.kartu"], DESKTOP, async (page) => {
    for (const key of ["ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
    assert.deepEqual(await texts(page, "#now .place"), ["Round 1 · line 10"]);
    for (const key of ["End", "ArrowRight"]) await page.keyboard.press(key);
    assert.equal(await said(page), "End of the round");
    assert.equal(await cards(page, ".seat-0 .won .changed"), "6D 8C");
    await page.keyboard.press("Home");
    assert.equal(await said(page), "The cards before play");
    await page.getByRole("slider").fill("4");
    assert.equal(await said(page), "Budi 8♣ trails");
  }));

test("an illegal game shows its error at its move", () =>
  withPage(["illegal.kartu"], DESKTOP, async (page) => {
    assert.equal(await page.locator(".note").count(), 0);
    await page.getByRole("button", { name: "illegal", exact: true }).click();
    assert.equal(await said(page), "Ani Q♦ takes 9♠+3♥");
    assert.deepEqual(await texts(page, ".note .code"), ["casino::taker_spent"]);
    assert.deepEqual(await texts(page, ".note .quote .number"), ["11", "9"]);
    assert.equal((await texts(page, ".note mark"))[0], "QD");
    assert.deepEqual(await texts(page, "#moves .step:has(.flag.error) .number"), ["11"]);
    await page.keyboard.press("Home");
    await page.locator("#finding-list button").first().click();
    assert.equal(await said(page), "Ani Q♦ takes 9♠+3♥");
  }));

test("hidden cards are backs, and a joker says what it stands for", () =>
  withPage(["hidden.kartu"], PHONE, async (page) => {
    assert.equal(await cards(page, ".turned-up "), "7H");
    assert.equal(await cards(page, ".seat-1 .back"), "? ? ? ? ? ? ?");
    for (let turn = 0; turn < 4; turn++) await page.getByRole("button", { name: "Next move" }).tap();
    assert.equal(await cards(page, ".row "), "5C 9H 2H 8S");
    assert.equal(await cards(page, ".changed"), "8S");
    assert.equal(await cards(page, ".seat-2 "), "? ? ? ? 4D 5D 6D");
    assert.equal(await page.locator("#felt [data-card='7D']").getAttribute("aria-label"), "7 of diamonds, joker for 4");
    assert.deepEqual(await texts(page, ".stock em"), ["19"]);
  }));

test("a showdown ends with hands as arranged, points and knock-outs", () =>
  withPage(["showdown.kartu"], DESKTOP, async (page) => {
    await page.locator("#moves .step", { hasText: "End of the round" }).click();
    assert.equal(await page.locator("#felt .seat-0 .meld").count(), 2);
    assert.equal(await cards(page, ".seat-0 .face-down "), "2D");
    assert.equal(await page.locator(".stock, .row").count(), 0);
    assert.deepEqual(await texts(page, "#felt .seat-1 .badge"), ["knocked out"]);
    assert.deepEqual(await texts(page, "#totals tbody tr:first-child td"), ["+50 60", "−9 11 0", "−4 −4", "+2 92"]);
    assert.equal(await page.locator(".plot .seat-1 .knockout").count(), 1);
    assert.deepEqual(await texts(page, "details[open] h3"), ["Ani +50", "Budi −9", "Citra −4", "Dewi +2"]);
    await page.keyboard.press("Shift+ArrowRight");
    assert.match((await texts(page, "#now .place"))[0], /^Round 2/);
  }));

test("on a phone, a tap on a move brings the table back into sight", () =>
  withPage(["hidden.kartu"], PHONE, async (page) => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await page.locator("#moves .step").last().tap();
    assert.equal(await said(page), "Ani takes 9♥, melds 9♣ 9♦ 9♥, discards K♥");
    const felt = await page.locator("#felt").boundingBox();
    const controls = await page.locator("#controls").boundingBox();
    assert.ok(felt && controls && felt.y > 0 && felt.y + felt.height < controls.y, JSON.stringify(felt));
  }));

test("the score sheet leads to the line that earned a point", () =>
  withPage(["casino.kartu"], DESKTOP, async (page) => {
    await page.locator("#sheet").getByRole("button", { name: "line 14" }).click();
    assert.equal(await said(page), "Ani Q♦ takes 10♥ 2♣");
  }));

test("names, titles and comments stay text", () =>
  withPage(["hostile.kartu"], DESKTOP, async (page) => {
    const title = "</title></script><script>window.broken = true</script> {{script}} <!--";
    await page.keyboard.press("End");
    assert.equal(await page.title(), title);
    assert.deepEqual(await texts(page, "h1"), [title]);
    assert.deepEqual(await texts(page, ".seat .name"), ["<img src=x onerror=window.broken=true>", "</script>\"'&amp; {0}"]);
    assert.deepEqual(await texts(page, ".comment"), ["</script><script>window.broken = true</script>", "# <b>bold</b>"]);
    assert.match((await texts(page, ".note .message"))[0], /<\/script>"'&amp; \{0\}/);
    assert.deepEqual(await page.evaluate(() => ["broken" in window, document.images.length, document.scripts.length]), [false, 0, 2]);
  }));

test("several records share a page, a malformed one among them", () =>
  withPage(["casino.kartu", "malformed.kartu", "hidden.kartu"], DESKTOP, async (page) => {
    await page.getByRole("combobox").selectOption({ index: 1 });
    await page.getByRole("button", { name: "malformed" }).click();
    assert.equal((await texts(page, ".note .code"))[0], "record::missing_line");
    await page.getByRole("combobox").selectOption({ index: 2 });
    assert.deepEqual(await texts(page, ".seat .name"), ["Ani", "Budi", "Citra", "Dewi"]);
  }));

test("the language changes and the place stays", () =>
  withPage(["illegal.kartu", "--lang", "id"], DESKTOP, async (page) => {
    await page.keyboard.press("End");
    assert.equal(await said(page), "Ani Q♦ ambil 9♠+3♥");
    const indonesian = await texts(page, ".note .message");
    await page.getByRole("button", { name: "English" }).click();
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
    assert.equal(await said(page), "Ani Q♦ takes 9♠+3♥");
    assert.notDeepEqual(await texts(page, ".note .message"), indonesian);
  }));

test("colours follow the system until the button is pressed", () =>
  withPage(["casino.kartu"], { ...DESKTOP, colorScheme: "dark" }, async (page) => {
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(19, 23, 21)");
    await page.getByRole("button", { name: "Dark colours" }).click();
    assert.equal(await paper(), "rgb(245, 242, 234)");
  }));

const ALL = ["casino", "illegal", "hidden", "showdown", "hostile", "malformed"].map((name) => `${name}.kartu`);

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test(`${name}, ${colorScheme}: every game fits the width and passes axe`, () =>
      withPage(ALL, { ...device, colorScheme }, async (page) => {
        await page.evaluate(axe.source);
        for (const [index, record] of ALL.entries()) {
          await page.getByRole("combobox").selectOption({ index });
          await page.getByRole("slider").press("End");
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), device.viewport.width, record);
          /** @type {import("axe-core").AxeResults} */
          const { violations } = await page.evaluate("axe.run()");
          assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], record);
        }
      }));
  }
}

test("every step of every fifth rule fixture can be drawn on a phone", () =>
  withPage(["../../../fixtures/rules"], PHONE, async (page) => {
    const { games, tooWide } = await page.evaluate(() => {
      const list = /** @type {HTMLSelectElement} */ (document.querySelector("#games"));
      const next = /** @type {HTMLElement} */ (document.querySelector("#next"));
      const tooWide = new Set();
      for (let game = 0; game < list.length; game += 5) {
        list.selectedIndex = game;
        list.dispatchEvent(new Event("change"));
        while (next.ariaDisabled === "false") next.click();
        if (document.documentElement.scrollWidth > 360) tooWide.add(list.selectedOptions[0].text);
      }
      return { games: list.length, tooWide: [...tooWide] };
    });
    assert.ok(games > 50, `only ${games} games`);
    assert.deepEqual(tooWide, []);
  }));
