// The whole pack, as buttons.

import { cardFace, ink, spokenCard } from "../../page/script/cards.js";
import { html } from "../../page/script/dom.js";
import { language, word } from "../../page/script/words.js";
import { say } from "./phrases.js";
import { control } from "./widgets.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = ["S", "H", "C", "D"];

/**
 * @typedef {object} PackLook
 * @property {Card[]} chosen
 * @property {(card: Card) => boolean} isUsed Such a card is greyed.
 * @property {boolean} [allowsUsed] It can be tapped all the same, and the referee then says where it was seen.
 * @property {Card[]} [jokers]
 * @property {boolean} [isPutAway] It is out of sight, but stays laid out for the next tap.
 */

/** @type {(card: Card) => void} */
let onKey = () => {};

/**
 * The pack is most of a screen, and a tap changes few of its keys. So it is made once, and each key keeps the state in
 * which it was last drawn.
 */
const keys = RANKS.map((rank) =>
  SUITS.map((suit) => {
    const card = rank + suit;
    const face = html("span", { role: "img" }, cardFace(card));
    return { card, state: "", face, node: control(card, "", () => onKey(card), face) };
  }),
);
const halves = [keys.slice(0, 7), keys.slice(7)].map((ranks) => html("div", "ranks", ...ranks.flat().map((key) => key.node)));
const pack = html("div", { class: "pack", role: "group", "data-key": "pack" }, ...halves);

/** @type {(look: PackLook, onTap: (card: Card) => void) => HTMLElement} */
export function drawPack({ chosen, isUsed, allowsUsed, jokers = [], isPutAway = false }, onTap) {
  /** @type {(card: Card) => boolean} */
  const isOff = (card) => !allowsUsed && !chosen.includes(card) && isUsed(card);
  onKey = (card) => {
    if (!isOff(card)) onTap(card);
  };
  pack.setAttribute("aria-label", say("pack"));
  pack.classList.toggle("put-away", isPutAway);
  if (isPutAway) return pack;
  for (const key of keys.flat()) {
    const { card, face, node } = key;
    const [isChosen, isJoker] = [chosen.includes(card), jokers.includes(card)];
    const isGrey = !isChosen && isUsed(card);
    const state = `${isChosen} ${isJoker} ${isGrey} ${isOff(card)} ${language()}`;
    if (state === key.state) continue;
    key.state = state;
    node.className = ["key", ink(card), isGrey && "used", isJoker && "joker"].filter(Boolean).join(" ");
    node.setAttribute("aria-pressed", `${isChosen}`);
    node.setAttribute("aria-disabled", `${isOff(card)}`);
    face.setAttribute("aria-label", [spokenCard(card), isJoker && word("joker"), isGrey && say("used")].filter(Boolean).join(", "));
  }
  return pack;
}

/**
 * `cards` without the `tapped` ones if it has them, and with them otherwise.
 * @type {(cards: Card[], ...tapped: Card[]) => Card[]}
 */
export const toggled = (cards, ...tapped) => (cards.includes(tapped[0]) ? cards.filter((card) => !tapped.includes(card)) : [...cards, ...tapped]);

/** @type {(cards: Card[]) => Card[]} */
export function byRank(cards) {
  /** @type {(card: Card) => number} */
  const place = (card) => RANKS.indexOf(card.slice(0, -1)) * SUITS.length + SUITS.indexOf(card.slice(-1));
  return cards.toSorted((a, b) => place(a) - place(b));
}
