// Draws cards, whole or inside a line of text.

import { html } from "./dom.js";
import { word } from "./words.js";

/**
 * The selector after each sign keeps phones from drawing it as an emoji.
 * @type {Record<string, string>}
 */
const SIGNS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e", "?": "" };

/** @type {(rank: string) => string} */
const spokenRank = (rank) => (/\d/.test(rank) ? rank : word(`rank_${rank}`));

/** @type {(card: Card) => string} */
function spokenCard(card) {
  if (card === "?") return word("hidden_card");
  const rank = spokenRank(card.slice(0, -1));
  return card.endsWith("?") ? rank : word(`suit_${card.slice(-1)}`, rank);
}

/** @type {(card: Card) => string} */
const ink = (card) => (/[HD]$/.test(card) ? "red" : "black");

/** @typedef {{ isChanged?: boolean, isJoker?: boolean, standsFor?: string | null }} Look */

/** @type {(card: Card, look?: Look) => HTMLElement} */
export function drawCard(card, { isChanged, isJoker, standsFor } = {}) {
  const classes = ["card", card === "?" ? "back" : ink(card), isChanged && "changed", (isJoker || standsFor) && "joker"];
  const label = [
    spokenCard(card),
    standsFor ? word("stands_for", spokenRank(standsFor)) : isJoker && word("joker"),
    isChanged && word("changed"),
  ];
  const node = html("span", {
    class: classes.filter(Boolean).join(" "),
    role: "img",
    "aria-label": label.filter(Boolean).join(", "),
    "data-card": card,
  });
  if (card !== "?") node.append(html("b", "", card.slice(0, -1)), html("i", "", SIGNS[card.slice(-1)]));
  if (standsFor || isJoker) node.append(html("small", "", standsFor ? `=${standsFor}` : "★"));
  return node;
}

/** @type {(card: Card) => HTMLElement} */
const inlineCard = (card) =>
  html("span", { class: `pip ${ink(card)}`, role: "img", "aria-label": spokenCard(card) }, card.slice(0, -1), SIGNS[card.slice(-1)]);

/** @type {(text: string) => (HTMLElement | string)[]} */
export const withCards = (text) =>
  text.split(/\b((?:10|[2-9AJQK])[SHDC])\b/).map((piece, at) => (at % 2 ? inlineCard(piece) : piece));
