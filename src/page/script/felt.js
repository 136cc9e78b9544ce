// Draws a scene, and marks each card that lay elsewhere in the scene before it.

import { drawCard } from "./cards.js";
import { colourOf, fill, html, playerName } from "./dom.js";
import { amount, read, signed, word } from "./words.js";

/** @typedef {(card: Card, look?: import("./cards.js").Look) => HTMLElement} Draw */

/** @type {(scene: Scene) => Map<Card, string>} */
function placesOf(scene) {
  /** @type {Map<Card, string>} */
  const places = new Map();
  /** @type {(cards: Card[] | undefined, place: string) => void} */
  const put = (cards, place) => cards?.forEach((card) => !card.endsWith("?") && places.set(card, place));
  put(scene.table, "table");
  put(scene.row, "row");
  scene.piles?.forEach((pile) => put(pile.cards, `pile ${pile.cards}`));
  scene.seats.forEach((seat, at) => {
    put(seat.hand, `hand ${at}`);
    put(seat.won, `won ${at}`);
    put(seat.melds?.flat().map(([card]) => card), `meld ${at}`);
    if (seat.face_down) put([seat.face_down], "face down");
  });
  return places;
}

/** @type {(classes: string, label: string, ...children: (HTMLElement | false)[]) => HTMLElement} */
const zone = (classes, label, ...children) =>
  html("div", `zone ${classes}`, html("span", "label", label), html("div", "cards", ...children));

/** @type {(game: Named, pile: Pile, draw: Draw) => HTMLElement} */
export function drawPile(game, pile, draw) {
  const tag = html(
    "span",
    "tag",
    html("b", "", word(pile.paired ? "pair" : "build", pile.value)),
    " ",
    pile.owner === null ? word("no_owner") : playerName(game, pile.owner),
  );
  return html("div", { class: "pile", role: "group" }, tag, html("div", "fan", ...pile.cards.map((card) => draw(card))));
}

/** @type {(game: Named, scene: Scene, draw: Draw) => HTMLElement | false} */
function drawMiddle(game, { stock, joker, table, piles = [], row, worths }, draw) {
  const gap = () => html("span", { class: "card gap", role: "img", "aria-label": word("empty") });
  /** @type {(cards: HTMLElement[]) => HTMLElement[]} */
  const orGap = (cards) => (cards.length ? cards : [gap()]);
  const zones = [
    stock !== undefined && zone("stock", word("stock"), html("span", `card ${stock ? "back" : "gap"}`, html("em", "", `${stock}`))),
    joker && zone("turned-up", word("joker"), drawCard(joker)),
    table && zone("table", word("table"), ...orGap([...table.map((card) => draw(card, { worth: worths?.[card] })), ...piles.map((pile) => drawPile(game, pile, draw))])),
    row && zone("row", word("row"), ...orGap(row.map((card) => draw(card)))),
  ];
  return zones.some(Boolean) && html("div", "middle", ...zones);
}

/** @type {(game: Named, scene: Scene, before: Scene, at: number, draw: Draw, hasMoved: (card: Card) => boolean) => HTMLElement} */
function drawSeat(game, scene, before, at, draw, hasMoved) {
  const { player, hand = [], is_loose, melds = [], won, face_down, worths, badges = [], total, points } = scene.seats[at];
  const isToMove = scene.to_move === at;
  const head = html(
    "div",
    "head",
    playerName(game, player),
    isToMove && html("span", "badge turn", word("to_move")),
    html("span", "score", points !== undefined && html("b", "points", signed(points)), ` ${word("total")} `, html("b", "total", amount(total))),
  );
  /** @type {(meld: Melded[]) => HTMLElement} */
  const drawMeld = (meld) => html("div", { class: "fan meld", role: "group", "aria-label": word("meld") }, ...meld.map(([card, standsFor]) => draw(card, { standsFor })));
  /** @type {(card: Card) => HTMLElement} */
  const drawScored = (card) => draw(card, { worth: worths?.[card] });
  const taken = won?.filter(hasMoved) ?? [];
  // Backs cannot be told apart, so the new ones are those by which the hand has grown.
  const held = hand.map((card, place) => (card === "?" ? drawCard(card, { isChanged: place >= (before.seats[at].hand?.length ?? 0) }) : drawScored(card)));
  const zones = html(
    "div",
    "zones",
    melds.length > 0 && zone("melds", word("melds"), ...melds.map(drawMeld)),
    hand.length > 0 && zone(is_loose ? "hand loose" : "hand", word(is_loose ? "loose" : "hand"), ...held),
    face_down && zone("face-down", word("face_down"), drawScored(face_down)),
    // Beside the name, a badge would leave it no room.
    badges.length > 0 && html("div", "badges", ...badges.map((badge) => html("span", "badge", read(badge)))),
    !!won?.length && zone("won", word("won", won.length), html("div", "fan", ...(taken.length ? taken.map((card) => draw(card)) : [html("span", "card back")]))),
  );
  return html("div", { class: `seat ${colourOf(player)}${isToMove ? " to-move" : ""}`, role: "group", "aria-label": game.players[player] }, head, zones);
}

/** @type {(scene: Scene, before: Scene) => [draw: Draw, hasMoved: (card: Card) => boolean]} */
function drawing(scene, before) {
  const [now, then] = [scene, before].map(placesOf);
  /** @type {(card: Card) => boolean} */
  const hasMoved = (card) => now.get(card) !== then.get(card);
  /** @type {Draw} */
  function draw(card, look) {
    const isJoker = card.endsWith("?") && card !== "?" ? scene.joker?.slice(0, -1) === card.slice(0, -1) : scene.jokers?.includes(card);
    return drawCard(card, { isChanged: hasMoved(card), isJoker, ...look });
  }
  return [draw, hasMoved];
}

/** @type {(game: Named, scene: Scene, before: Scene, how?: ReturnType<typeof drawing>) => HTMLElement} */
export function drawSeats(game, scene, before, [draw, hasMoved] = drawing(scene, before)) {
  return html("div", "seats", ...scene.seats.map((_, at) => drawSeat(game, scene, before, at, draw, hasMoved)));
}

/** @type {(game: Game, step: Step, before: Scene | null) => void} */
export function drawFelt(game, { scene, is_repaired }, before) {
  if (!scene) return fill("felt", html("p", "unplayed", word("not_replayed")));
  const [draw, hasMoved] = drawing(scene, before ?? scene);
  fill("felt", is_repaired && html("p", "repaired", word("repaired")), drawMiddle(game, scene, draw), drawSeats(game, scene, before ?? scene, [draw, hasMoved]));
}
