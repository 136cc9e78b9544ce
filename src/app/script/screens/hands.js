// A Banting round's end, by tapping each hand from the pack.

import { withCards } from "../../../page/script/cards.js";
import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { signed, word } from "../../../page/script/words.js";
import { tapIsAnAnswer } from "../double-tap.js";
import { announce } from "../frame.js";
import { byRank, drawPack, toggled } from "../pack.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { action, answer, group, row, seatName, tell, toggle } from "../widgets.js";
import { enter, undoButtons } from "./entering.js";
import { pointsDraft } from "./points.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

/** The button that counts a player's discarded jokers starts again after this. */
const MOST_JOKERS_THROWN = 4;

/** @type {(cards: Card[]) => ShownHand} */
const handOf = (cards) => ({ cards, close: null, face_down: null, fed_ceki: false, jokers_thrown: 0 });

/** @type {(view: View, shown?: { joker: Card | null, hands: ShownHand[] }) => HandsDraft} */
export const showdownDraft = (view, shown) => ({
  kind: "hands",
  joker: shown?.joker ?? null,
  hands: shown?.hands ?? view.seated.map(() => handOf([])),
  seat: view.opening_cards > 0 && !shown?.joker ? null : 0,
  wants_face_down: false,
});

/**
 * The seats whose cards the turns have not all shown.
 * @type {(view: View) => number[]}
 */
const seatsToShow = (view) => (view.scene?.seats ?? []).flatMap((seat, at) => (seat.hand?.includes("?") ? [at] : []));

/**
 * Starts each hand from the cards that the turns have shown.
 * @type {(view: View) => HandsDraft}
 */
export function lastHandsDraft(view) {
  const wanted = seatsToShow(view);
  /** @type {(seat: Seat) => Card[]} */
  const seen = ({ hand = [], melds = [] }) => [...melds.flat().map(([card]) => card), ...hand.filter((card) => card !== "?")];
  const hands = (view.scene?.seats ?? []).map((seat, at) => handOf(wanted.includes(at) ? seen(seat) : []));
  return { kind: "hands", joker: null, hands, seat: wanted[0] ?? 0, wants_face_down: false };
}

/** @type {(draft: HandsDraft, card: Card) => void} */
function tapCard(draft, card) {
  if (draft.seat === null || draft.wants_face_down) tapIsAnAnswer();
  if (draft.seat === null) return void Object.assign(draft, { joker: card, seat: 0 });
  const hand = draft.hands[draft.seat];
  if (draft.wants_face_down) {
    Object.assign(hand, { face_down: card, cards: hand.cards.filter((it) => it !== card) });
    draft.wants_face_down = false;
  } else if (hand.face_down === card) {
    [hand.face_down, draft.wants_face_down] = [null, true];
  } else {
    hand.cards = toggled(hand.cards, card);
  }
}

/**
 * Makes this hand the only one that closes. Without a side, none does.
 * @type {(draft: HandsDraft, hand: ShownHand, side: ShownHand["close"]) => void}
 */
function setClose(draft, hand, side) {
  const faceDown = side && hand.face_down;
  for (const other of draft.hands) Object.assign(other, { close: null, face_down: null });
  Object.assign(hand, { close: side, face_down: faceDown });
  draft.wants_face_down = side !== null && faceDown === null;
}

/**
 * All the cards of this seat meld, so its "Closed" button has most likely been forgotten.
 * @type {(game: OpenGame, draft: HandsDraft, seat: number, saveAsItIs: () => void) => void}
 */
function askAboutClose(game, draft, seat, saveAsItIs) {
  /** @type {(side: "top" | "bottom") => HTMLElement} */
  const closes = (side) =>
    answer(side, () => {
      setClose(draft, draft.hands[seat], side);
      game.setDraft({ ...draft, seat });
    });
  const name = game.seatedNames[seat];
  openDialog(say("did_close", name), [html("p", "", say("all_melded", name))], [closes("top"), closes("bottom"), answer("nobody_closed", saveAsItIs)]);
}

/**
 * What else can be said of a hand. `change` makes a change to the draft and saves it.
 * @type {(draft: HandsDraft, hand: ShownHand, hasJokers: boolean, change: (make: () => void) => () => void) => HTMLElement}
 */
function drawFacts(draft, hand, hasJokers, change) {
  /** @type {(side: "top" | "bottom") => HTMLElement} */
  const closes = (side) => toggle(side, "choice", hand.close === side, change(() => setClose(draft, hand, hand.close === side ? null : side)), say(side));
  const thrown = hand.jokers_thrown;
  const throwOneMore = () => (hand.jokers_thrown = (thrown + 1) % (MOST_JOKERS_THROWN + 1));
  return group(
    say("facts"),
    closes("top"),
    closes("bottom"),
    toggle("fed", "choice", hand.fed_ceki, change(() => (hand.fed_ceki = !hand.fed_ceki)), say("fed_ceki")),
    hasJokers && toggle("thrown", "choice", thrown > 0, change(throwOneMore), say("threw_joker"), thrown > 1 && ` ×${thrown}`),
  );
}

/** @type {(draft: HandsDraft, name: string | null) => HTMLElement} */
function drawHand({ seat, hands, wants_face_down }, name) {
  if (seat === null || name === null) return html("p", "held", say("tap_joker"));
  const { cards, face_down } = hands[seat];
  if (wants_face_down) return html("p", "held asking", say("tap_face_down"));
  if (cards.length === 0 && !face_down) return html("p", "held", say("tap_hand", name));
  const count = html("span", "place", ` (${cards.length}) `);
  return html("p", "held", ...withCards(byRank(cards).join(" ")), count, ...(face_down ? [`${word("face_down")}: `, ...withCards(face_down)] : []));
}

/** @type {(game: OpenGame, draft: HandsDraft) => Omit<AppScreen, "title" | "back">} */
export function handsScreen(game, draft) {
  const { view, seatedNames: names } = game;
  const { joker, hands, seat } = draft;
  const followsTurns = view.stage === "last_hands";
  const hasJokers = view.opening_cards > 0;
  /** @type {Entry} */
  const entry = followsTurns ? { hands } : { showdown: { joker, hands } };
  const { points, jokers, out, likely_closer } = ask("preview", { entry });
  /** @type {(make: () => void) => () => void} */
  const change = (make) => () => {
    make();
    game.setDraft(draft);
  };
  /** @type {(next: number | null) => () => void} */
  const turnTo = (next) =>
    change(() => {
      Object.assign(draft, { seat: next, wants_face_down: false });
      announce(next === null ? say("tap_joker") : say("tap_hand", names[next]));
    });

  const seats = followsTurns ? seatsToShow(view) : names.map((_, at) => at);
  const tabs = seats.map((at) => {
    const worth = hands[at].cards.length > 0 ? signed(points[at] ?? null) : "–";
    return toggle(`seat ${at}`, "choice tab", at === seat, turnTo(at), seatName(game, at), " ", html("small", "", worth));
  });
  const jokerTab = toggle("joker", "choice tab", seat === null, turnTo(null), word("joker"), " ", html("small", "", ...withCards(joker ?? "–")));

  /** @type {(hand: ShownHand) => Card[]} */
  const cardsOf = (hand) => (hand.face_down ? [...hand.cards, hand.face_down] : hand.cards);
  const taken = [...hands.flatMap(cardsOf), ...out];
  const possible = seat === null ? undefined : view.could_have?.[seat];
  const chosen = seat === null ? [joker ?? ""] : cardsOf(hands[seat]);
  const pack = drawPack({ chosen, jokers, isUsed: (card) => taken.includes(card) || possible?.includes(card) === false }, (card) => change(() => tapCard(draft, card))());

  function save() {
    const missing = seats.find((at) => hands[at].cards.length === 0);
    // A close from the bottom cannot be written without its card.
    const closer = hands.findIndex((hand) => hand.close === "bottom" && hand.face_down === null);
    if (missing === undefined && closer < 0) {
      const write = () => enter(game, entry);
      return likely_closer === null ? write() : askAboutClose(game, draft, likely_closer, write);
    }
    game.setDraft({ ...draft, seat: missing ?? closer, wants_face_down: missing === undefined });
    tell("cannot_write", missing === undefined ? say("tap_face_down") : say("needs_cards", names[missing]));
  }
  function cancel() {
    const drop = () => game.setDraft(null);
    if (hands.every((hand) => hand.cards.length === 0)) drop();
    else openDialog(say("drop_taps"), [], [answer("go_on", () => {}), answer("delete", drop, "danger")]);
  }
  const next = seat === null ? seats[0] : seats[seats.indexOf(seat) + 1];
  // After turns, a hand starts with the cards that they have shown, so only a mend starts with whole hands.
  const isWhole = next === undefined || ((!followsTurns || game.kept.mend?.of === "hands") && seats.every((at) => hands[at].cards.length > 0));
  const byPoints = action("type_points", () => game.setDraft({ ...pointsDraft(points), instead_of: draft }));
  return {
    body: [
      group(say("whose_hand"), hasJokers && !followsTurns && jokerTab, ...tabs),
      drawHand(draft, seat === null ? null : names[seat]),
      !followsTurns && seat !== null && drawFacts(draft, hands[seat], hasJokers, change),
      followsTurns && row(byPoints),
    ],
    dock: [
      pack,
      row(...(game.kept.draft === null ? undoButtons(game) : [action("cancel", cancel)]), isWhole ? action("save_round", save, "main") : action("next", turnTo(next), "main")),
    ],
  };
}
