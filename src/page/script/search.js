// Finds one game among the page's many.

import { closeOnBack } from "./address.js";
import { data } from "./data.js";
import { dialogButton, openDialog } from "./dialog.js";
import { html } from "./dom.js";
import { read, word } from "./words.js";

/** More would make each keystroke slow. */
const MOST_FOUND = 300;

/** What was last looked for, so that the next game that fits is one tap away. */
const sought = { text: "", winner: "" };

/** @type {(text: string) => string} */
const comparable = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** @type {Record<string, string | undefined>} */
const OTHER_NAMES = { Casino: "kasino", "Joker Banting": "remi" };

/**
 * The months' names in both languages.
 * @type {(month: number) => string[]}
 */
const monthNames = (month) => ["en", "id"].map((locale) => new Date(2000, month - 1).toLocaleString(locale, { month: "long" }));
const MONTHS = Array.from({ length: 12 }, (_, at) => monthNames(at + 1).join(" "));

/**
 * Whether a term is this day as people type it: `18/5/2026`, `18.05.26`, `18-5`, `5/2026` or `5/18/2026`.
 * @type {(term: string, year: number, month: number, day: number) => boolean}
 */
function isTheDay(term, year, month, day) {
  const typed = term.split(/[/.-]/).filter(Boolean).map(Number).join();
  const ways = [[day, month], [day, month, year], [day, month, year % 100], [month, year], [year, month, day], ...(day > 12 ? [[month, day, year]] : [])];
  return ways.some((way) => way.join() === typed);
}

/** @type {(index: number) => boolean} */
function fits(index) {
  const { title, game, players, winners, date, place, file, verdict } = data.games[index].listing;
  const [year, month, day] = /^\d{4}-\d\d-\d\d$/.test(date ?? "") ? (date ?? "").split("-").map(Number) : [];
  const said = comparable([read(title), game, OTHER_NAMES[game ?? ""], ...players, date, MONTHS[month - 1], place, file, word(verdict)].join("\n"));
  const hasWinner = sought.winner === "" || winners.some((name) => comparable(name) === sought.winner);
  /** @type {(term: string) => boolean} */
  const has = (term) => said.includes(term) || (year > 0 && isTheDay(term, year, month, day));
  return hasWinner && (index === soughtIndex() || comparable(sought.text).split(/\s+/).every(has));
}

/** The game whose number has been typed, as in `12`, `#12` or `game 12`. */
const soughtIndex = () => Number(/^(?:game|permainan|no)?[\s.#]*(\d+)\.?$/i.exec(sought.text.trim())?.[1]) - 1;

/** @type {(index: number, isShown: boolean, choose: (index: number) => void) => HTMLElement} */
function drawFound(index, isShown, choose) {
  const { title, winners, date, place, file, verdict } = data.games[index].listing;
  const facts = [date, place, winners.length > 0 && `${word("winner")} ${winners.join(" & ")}`, file];
  const details = html("span", "facts", html("span", `verdict ${verdict}`, word(verdict)), ...facts.flatMap((fact) => (fact ? [" ", html("bdi", "", fact)] : [])));
  const entry = dialogButton("", () => choose(index), html("b", "", `${index + 1}. `, html("bdi", "", read(title))), " ", details);
  entry.ariaCurrent = isShown ? "true" : null;
  return html("li", "", entry);
}

/** @type {() => HTMLSelectElement} */
function winnerList() {
  const names = new Map(data.games.flatMap(({ listing }) => listing.winners.map((name) => [comparable(name), name])));
  const list = /** @type {HTMLSelectElement} */ (html("select", { "aria-label": word("won_by") }, new Option(word("any_winner"), "")));
  for (const [key, name] of [...names].sort()) list.append(new Option(`${word("won_by")} ${name}`, key, false, key === sought.winner));
  return list;
}

/** @type {(shown: number, choose: (index: number) => void) => void} */
export function openSearch(shown, choose) {
  const box = /** @type {HTMLInputElement} */ (html("input", { type: "search", placeholder: word("search"), "aria-label": word("search"), value: sought.text }));
  const [winners, count, list] = [winnerList(), html("p", { class: "place", role: "status" }), html("ul", { id: "found" })];
  function search() {
    Object.assign(sought, { text: box.value, winner: winners.value });
    const found = [...data.games.keys()].filter(fits);
    // The game with that number comes before those that have it in a date or a name.
    found.sort((a, b) => Number(b === soughtIndex()) - Number(a === soughtIndex()));
    count.textContent = word("found", found.length, data.games.length) + (found.length > MOST_FOUND ? `; ${word("first_listed", MOST_FOUND)}` : "");
    list.replaceChildren(...found.slice(0, MOST_FOUND).map((index) => drawFound(index, index === shown, choose)));
  }
  for (const input of [box, winners]) input.addEventListener("input", search);
  search();
  const dialog = openDialog(word("find_game"), [list]);
  closeOnBack(dialog);
  dialog.classList.add("tall");
  dialog.firstElementChild?.after(html("div", "search", box, winners), count);
  box.focus();
}
