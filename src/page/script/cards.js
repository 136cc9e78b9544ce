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
export function spokenCard(card) {
  if (card === "?") return word("hidden_card");
  const rank = spokenRank(card.slice(0, -1));
  return card.endsWith("?") ? rank : word(`suit_${card.slice(-1)}`, rank);
}

/** @type {(card: Card) => string} */
export const ink = (card) => (/[HD]$/.test(card) ? "red" : "black");

/** @typedef {{ isChanged?: boolean, isJoker?: boolean, isGuessed?: boolean, standsFor?: string | null, worth?: string }} Look */

/** @type {(card: Card, look?: Look) => HTMLElement} */
export function drawCard(card, { isChanged, isJoker, isGuessed, standsFor, worth } = {}) {
  const classes = ["card", card === "?" ? "back" : ink(card), isChanged && "changed", isGuessed && "guessed", (isJoker || standsFor) && "joker"];
  const label = [
    spokenCard(card),
    standsFor ? word("stands_for", spokenRank(standsFor)) : isJoker && word("joker"),
    worth && word("worth", worth),
    isChanged && word("changed"),
    isGuessed && word("guessed"),
  ];
  const node = html("span", {
    class: classes.filter(Boolean).join(" "),
    role: "img",
    "aria-label": label.filter(Boolean).join(", "),
    "data-card": card,
  });
  if (card !== "?") node.append(html("b", "", card.slice(0, -1)), html("i", "", SIGNS[card.slice(-1)]));
  if (standsFor || isJoker) node.append(html("small", "", standsFor ? `=${standsFor}` : "★"));
  if (worth) node.append(html("small", "worth", worth.replace("-", "−")));
  return node;
}

/** @type {(card: Card) => string} */
export const cardFace = (card) => card.slice(0, -1) + SIGNS[card.slice(-1)];

/** @type {(card: Card) => HTMLElement} */
const inlineCard = (card) => html("span", { class: `pip ${ink(card)}`, role: "img", "aria-label": spokenCard(card) }, cardFace(card));

/** As English writes a card, or as Indonesian does. */
const CARD_IN_TEXT = /\b((?:10|[2-9AJQK])(?:[SHDC]\b|[♠♥♦♣]))/;

/** @type {(written: string) => Card} */
const cardNamed = (written) => written.replace(/[♠♥♦♣]/, (sign) => "SHDC"["♠♥♦♣".indexOf(sign)]);

/**
 * What is part of one of these `names` stays as it is: KD may be a player.
 * @type {(text: string, names?: string[]) => (HTMLElement | string)[]}
 */
export function withCards(text, names = []) {
  /** @type {(piece: string) => boolean} */
  const isName = (piece) => names.some((name) => name.split(CARD_IN_TEXT).includes(piece));
  return text.split(CARD_IN_TEXT).map((piece, at) => (at % 2 && !isName(piece) ? inlineCard(cardNamed(piece)) : piece));
}
