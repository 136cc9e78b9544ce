// Finds one game among the page's many.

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

/** @type {(listing: Listing) => boolean} */
function fits({ title, players, winners, date, place, file, verdict }) {
  const said = comparable([read(title), ...players, date, place, file, word(verdict)].join("\n"));
  const hasWinner = sought.winner === "" || winners.some((name) => comparable(name) === sought.winner);
  return hasWinner && comparable(sought.text).split(/\s+/).every((term) => said.includes(term));
}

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
    const found = data.games.flatMap(({ listing }, index) => (fits(listing) ? [index] : []));
    count.textContent = word("found", found.length, data.games.length) + (found.length > MOST_FOUND ? `; ${word("first_listed", MOST_FOUND)}` : "");
    list.replaceChildren(...found.slice(0, MOST_FOUND).map((index) => drawFound(index, index === shown, choose)));
  }
  for (const input of [box, winners]) input.addEventListener("input", search);
  search();
  const dialog = openDialog(word("find_game"), [list]);
  dialog.classList.add("tall");
  dialog.firstElementChild?.after(html("div", "search", box, winners), count);
  box.focus();
}
