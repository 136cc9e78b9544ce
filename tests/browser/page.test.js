import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { assertUsable, cards, scratch, texts, withPage } from "./harness.js";
import { DESKTOP, PHONE, wasit } from "./machine.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page) => Promise<string>} */
const said = async (page) => (await texts(page, "#now .said"))[0];

/** @type {(page: Page, number: number) => Promise<void>} */
const shows = (page, number) => page.locator("#game-number", { hasText: new RegExp(`^${number} `) }).waitFor();

/** @type {(page: Page, number: number) => Promise<void>} */
async function choose(page, number) {
  await page.locator("#games").click();
  await page.locator("#found button").nth(number - 1).click();
  await shows(page, number);
}

/** @type {(name: string, text: string) => string} */
function saved(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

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
    assert.equal((await texts(page, ".note mark"))[0], "Q♦");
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
    assert.equal(await cards(page, ".seat-2 "), "4D 5D 6D ? ? ? ?");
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
    assert.deepEqual(await texts(page, "#now .knocked-out"), ["knock-out: Budi is overtaken by Ani, and drops from 11 to 0"]);
    assert.deepEqual(await texts(page, "#felt .seat-3 .label"), ["Melds", "Loose"]);
    assert.deepEqual(await texts(page, "#felt .seat-2 .worth"), ["−3", "−1", "−1", "−2"]);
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
    await choose(page, 2);
    await page.getByRole("button", { name: "malformed" }).click();
    assert.equal((await texts(page, ".note .code"))[0], "record::missing_line");
    await choose(page, 3);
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

test("colours follow the system until the button is pressed, and that choice outlasts a reload", () =>
  withPage(["casino.kartu"], { ...DESKTOP, colorScheme: "dark" }, async (page) => {
    const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(await paper(), "rgb(19, 23, 21)");
    await page.getByRole("button", { name: "Dark colours" }).click();
    assert.equal(await paper(), "rgb(245, 242, 234)");
    await page.reload();
    await page.locator("#now .said").waitFor();
    assert.equal(await paper(), "rgb(245, 242, 234)");
  }));

const ALL = ["casino", "illegal", "hidden", "showdown", "hostile", "malformed", "long-names", "errors"].map((name) => `${name}.kartu`);

for (const [name, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    test(`${name}, ${colorScheme}: every game fits the width and passes axe`, () =>
      withPage(ALL, { ...device, colorScheme }, async (page) => {
        for (const [index, record] of ALL.entries()) {
          await choose(page, index + 1);
          await page.getByRole("slider").press("End");
          await assertUsable(page, record);
        }
        await page.locator("#games").click();
        await assertUsable(page, "the search");
      }));
  }
}

test("every step of every fifth rule fixture can be drawn on a phone", () =>
  withPage(["../../../fixtures/rules"], PHONE, async (page) => {
    const games = Number((await texts(page, "#game-number"))[0].split(" ").at(-1));
    assert.ok(games > 50, `only ${games} games`);
    for (let game = 1; game <= games; game += 5) {
      await page.evaluate((game) => void (location.hash = `game=${game}`), game);
      await shows(page, game);
      const width = await page.evaluate(() => {
        const next = /** @type {HTMLElement} */ (document.querySelector("#next"));
        while (next.ariaDisabled === "false") next.click();
        return document.documentElement.scrollWidth;
      });
      assert.equal(width, 360, `game ${game}`);
    }
  }));

test("one of 200 records is found by its date, place, winner or file", () => {
  const record = (/** @type {number} */ at) =>
    `game casino\nplayers Ani, Budi\ndate 2026-${at === 150 ? "07-04" : "01-01"}\nplace ${at % 50 ? "Home" : "Café Tua"}\nround\nscore ${at % 100 ? "Ani 21, Budi 0" : "Ani 0, Budi 21"}\n`;
  const file = saved("season.kartu", Array.from({ length: 199 }, (_, at) => record(at + 1)).join(""));
  return withPage([file, "hidden.kartu"], PHONE, async (page) => {
    /** @type {(text: string) => Promise<number[]>} */
    async function found(text) {
      await page.getByRole("searchbox").fill(text);
      return (await texts(page, "#found b")).map((title) => parseInt(title));
    }
    await page.getByRole("button", { name: "Find a game" }).click();
    assert.deepEqual([await found("2026-07"), await found("hidden.kartu"), await found("cafe TUA")], [[150], [200], [50, 100, 150]]);
    await page.getByRole("combobox").selectOption({ label: "Won by Budi" });
    assert.deepEqual(await texts(page, "#found .facts"), ["unverified 2026-01-01 Café Tua Winner: Budi season.kartu:595"]);
    await page.locator("#found button").click();
    await shows(page, 100);
  });
});

test("reload, Back, Forward and a link keep the game, the step and the language", () =>
  withPage(["casino.kartu", "hidden.kartu"], DESKTOP, async (page) => {
    /** @type {(heading: string, line: string) => Promise<void>} */
    const isAt = (heading, line) => page.locator(`body:has(h1:has-text("${heading}")) #now .said`, { hasText: line }).waitFor();
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowRight");
    await choose(page, 2);
    await page.keyboard.press("ArrowRight");
    await page.getByRole("button", { name: "Indonesia" }).click();
    await page.waitForURL(/#game=2&step=2&lang=id$/);
    await page.reload();
    await isAt("Joker Banting", "Ani cangkul J");
    await page.goBack();
    await isAt("Last deal", "Budi 9♦");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
    await page.goForward();
    await isAt("Joker Banting", "Ani cangkul J");
    await shows(page, 2);
    await page.goto(page.url().replace(/#.*/, "#game=99&step=-4&lang=xx"));
    await isAt("Joker Banting", "The cards before play");
  }));

test("four seats with long names fit the first screen of a phone", () =>
  withPage(["long-names.kartu"], PHONE, async (page) => {
    for (const key of ["Home", "End"]) {
      await page.keyboard.press(key);
      assert.equal(await page.evaluate(() => scrollY), 0);
      const [felt, controls] = await Promise.all(["#felt", "#controls"].map((id) => page.locator(id).boundingBox()));
      assert.ok(felt && controls && felt.y + felt.height <= controls.y, JSON.stringify([felt, controls]));
    }
    assert.ok(await page.locator("#totals").evaluate((totals) => totals.scrollWidth <= totals.clientWidth));
  }));

for (const game of ["banting", "casino"]) {
  test(`every step of a made-up round of ${game} with four long names is in sight on a phone`, () => {
    const names = { Ani: "Muhammad Rizky Pratama", Budi: "Siti Nurhaliza Putri", Citra: "Bambang Soesatyo", Dewi: "Christiana Wulandari" };
    const round = wasit(["simulate", game, "--players", "4", "--seed", "3"]).split(/^round$/m).slice(0, 2).join("round");
    const record = Object.entries(names).reduce((text, [short, long]) => text.replaceAll(short, long), round);
    return withPage([saved(`long-${game}.kartu`, record), "--lang", "id"], PHONE, async (page) => {
      const hidden = await page.evaluate(() => {
        const next = /** @type {HTMLElement} */ (document.querySelector("#next"));
        const hidden = [];
        while (next.ariaDisabled === "false") {
          next.click();
          const [now, felt, controls] = ["#now", "#felt", "#controls"].map((id) => document.querySelector(id)?.getBoundingClientRect() ?? new DOMRect());
          if (now.top < -1 || felt.bottom > controls.top) hidden.push(`${document.querySelector("#now .place")?.textContent}: ${felt.bottom - controls.top}`);
        }
        return hidden;
      });
      assert.deepEqual(hidden, []);
    });
  });
}

test("errors are counted and stepped through, and a repaired table says so", () =>
  withPage(["errors.kartu"], DESKTOP, async (page) => {
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await texts(page, "#error-count, .repaired"), ["2 errors"]);
    await page.getByRole("button", { name: "Next error" }).click();
    assert.deepEqual(await texts(page, "#error-count, .repaired"), ["Error 1 of 2", "This table is the referee's repair, not the record as written."]);
    assert.match((await texts(page, ".note .message"))[0], /9♣/);
    await page.getByRole("button", { name: "Next error" }).click();
    assert.equal(await said(page), "Budi 8♠ takes 3♥+4♣");
    await page.locator("#now").getByRole("button", { name: "C5" }).click();
    assert.ok(wasit(["explain", "C5"]).replace(/\s+/g, " ").includes((await texts(page, "dialog p"))[0].slice(0, 40)));
  }));

test("a JSON record on one line has score links and quotes in Kartu", () => {
  const files = ["casino", "illegal"].map((name) => saved(`${name}.jsonl`, wasit(["convert", "--to", "jsonl", `${name}.kartu`])));
  return withPage(files, DESKTOP, async (page) => {
    await page.locator("#sheet").getByRole("button", { name: "entry 9" }).click();
    assert.equal(await said(page), "Ani Q♦ takes 10♥ 2♣");
    await choose(page, 2);
    await page.keyboard.press("End");
    assert.deepEqual(await texts(page, ".quote > span > code"), ["Ani: Q♦ takes 9♠ 3♥", "Ani: 2♣ builds 10♥ = 12"]);
  });
});

test("a seat with a sweep keeps its name on a phone", () => {
  const record = "game casino\nplayers Muhammad Rizky, Budi, Citra, Dewi\nround\ntable 3H 4C AS 2D\nMuhammad Rizky: 10H takes 3H+4C+AS+2D\n";
  return withPage([saved("sweep.kartu", record), "--lang", "id"], PHONE, async (page) => {
    await page.keyboard.press("ArrowRight");
    await page.locator("#felt .seat-0 .badge").first().waitFor();
    const name = await page.locator("#felt .seat-0 .name").first().boundingBox();
    assert.ok(name && name.width >= 60, JSON.stringify(name));
  });
});

test("the score sheet shows no raw backticks", () =>
  withPage([saved("stops.kartu", "game casino\nplayers Ani, Budi\nround\ntable 3H 4C 9D KS\nAni: 8S takes 3H+4C\n...\nscore 7 4\n"), "errors.kartu", "illegal.kartu"], DESKTOP, async (page) => {
    for (const game of [1, 2, 3]) {
      await choose(page, game);
      assert.doesNotMatch(`${await page.locator("#sheet").textContent()}`, /`/);
    }
  }));
