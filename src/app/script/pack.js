// The whole pack, as buttons.

import { cardFace, ink, spokenCard } from "../../page/script/cards.js";
import { html } from "../../page/script/dom.js";
import { word } from "../../page/script/words.js";
import { say } from "./phrases.js";
import { toggle } from "./widgets.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = ["S", "H", "C", "D"];

/**
 * @typedef {object} PackLook
 * @property {Card[]} chosen
 * @property {(card: Card) => boolean} isUsed Such a card is greyed.
 * @property {boolean} [allowsUsed] It can be tapped all the same, and the referee then says where it was seen.
 * @property {Card[]} [jokers]
 */

/** @type {(look: PackLook, onTap: (card: Card) => void) => HTMLElement} */
export function drawPack({ chosen, isUsed, allowsUsed, jokers = [] }, onTap) {
  /** @type {(card: Card) => HTMLElement} */
  function drawKey(card) {
    const [isChosen, isJoker] = [chosen.includes(card), jokers.includes(card)];
    const isGrey = !isChosen && isUsed(card);
    const classes = ["key", ink(card), isGrey && "used", isJoker && "joker"].filter(Boolean).join(" ");
    const key = toggle(card, classes, isChosen, isGrey && !allowsUsed ? null : () => onTap(card), cardFace(card));
    key.setAttribute("aria-label", [spokenCard(card), isJoker && word("joker"), isGrey && say("used")].filter(Boolean).join(", "));
    return key;
  }
  const suits = SUITS.map((suit) => html("div", "suit", ...RANKS.map((rank) => drawKey(rank + suit))));
  return html("div", { class: "pack", role: "group", "aria-label": say("pack") }, ...suits);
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
