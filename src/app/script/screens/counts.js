// A Casino round's end, by the count of each pile. The last side has what the others leave of the pack.

import { withCards } from "../../../page/script/cards.js";
import { openDialog } from "../../../page/script/dialog.js";
import { html } from "../../../page/script/dom.js";
import { signed } from "../../../page/script/words.js";
import { announce } from "../frame.js";
import { say } from "../phrases.js";
import { ask } from "../referee.js";
import { action, answer, confirmLoss, control, row, seatName, tell, toggle } from "../widgets.js";
import { enter } from "./entering.js";

/** @typedef {import("../game.js").OpenGame} OpenGame */

const IN_THE_PACK = { cards: 52, spades: 13, aces: 4 };
const SHARED = /** @type {const} */ (["cards", "spades", "aces"]);
/** A sweep wins at least two cards. */
const MOST_SWEEPS = 26;
const LAST_TAKE = "last_take";

/** @type {(view: View) => number[]} The first seat of each side. */
const sidesOf = (view) => [...new Set(view.sides)];

/** @type {(toCount: ToCount) => string[]} What only one side can have. */
const prizesOf = (toCount) => [...toCount.special_cards, ...(toCount.last_take ? [LAST_TAKE] : [])];

/** @type {(view: View) => CountsDraft} */
export function countsDraft(view) {
  const seen = view.to_count?.sweeps ?? [];
  return { kind: "counts", cards: [], spades: [], aces: [], sweeps: sidesOf(view).map((seat) => seen[seat] ?? 0), holders: {} };
}

/**
 * None if the screen cannot show all that these counts say.
 * @type {(view: View, piles: CountedPile[]) => CountsDraft | null}
 */
export function draftOfPiles(view, piles) {
  const own = sidesOf(view).flatMap((seat) => piles.filter((pile) => view.sides[pile.seat] === seat));
  if (own.length !== sidesOf(view).length || own.some((pile) => pile.special_cards.some((card) => card.startsWith("A")))) return null;
  const holders = own.flatMap((pile, side) => [...pile.special_cards, ...(pile.last_take ? [LAST_TAKE] : [])].map((prize) => [prize, side]));
  const [cards, spades, aces] = SHARED.map((part) => own.slice(0, -1).map((pile) => pile[part]));
  return { kind: "counts", cards, spades, aces, sweeps: own.map((pile) => pile.sweeps), holders: Object.fromEntries(holders) };
}

/**
 * By side. A number that nobody has set starts as an even share of what is left.
 * @type {(draft: CountsDraft, part: typeof SHARED[number]) => number[]}
 */
function sharedOut(draft, part) {
  const set = draft.sweeps.map((_, side) => draft[part][side] ?? null);
  const left = IN_THE_PACK[part] - set.reduce((/** @type {number} */ sum, it) => sum + (it ?? 0), 0);
  const unset = set.filter((it) => it === null).length;
  const share = Math.floor(left / unset);
  return set.map((it, side) => it ?? (side === set.length - 1 ? left - share * (unset - 1) : share));
}

/** @type {(view: View, draft: CountsDraft) => CountedPile[]} */
function pilesOf(view, draft) {
  const [cards, spades, aces] = SHARED.map((part) => sharedOut(draft, part));
  return sidesOf(view).map((seat, side) => ({
    seat,
    cards: cards[side],
    spades: spades[side],
    aces: aces[side],
    sweeps: draft.sweeps[side],
    special_cards: Object.keys(draft.holders).filter((prize) => prize !== LAST_TAKE && draft.holders[prize] === side),
    last_take: draft.holders[LAST_TAKE] === side,
  }));
}

/** @type {(game: OpenGame, seat: number) => HTMLElement} */
const sideName = (game, seat) => html("span", "side", ...game.view.sides.flatMap((side, at) => (side === seat ? [seatName(game, at)] : [])));

/** @type {(label: string | HTMLElement[], name: string, cells: HTMLElement[]) => HTMLElement} */
const drawPart = (label, name, cells) =>
  html("div", { class: "count", role: "group", "aria-label": name }, html("b", "", ...(typeof label === "string" ? [label] : label)), html("div", "cells", ...cells));

/** @type {(game: OpenGame, draft: CountsDraft, piles: CountedPile[], part: typeof SHARED[number] | "sweeps") => HTMLElement} */
function drawNumbers(game, draft, piles, part) {
  const cells = piles.map((pile, side) => {
    const [number, name] = [pile[part], game.seatedNames[pile.seat]];
    const isFilledIn = part !== "sweeps" && side === piles.length - 1;
    const isSet = isFilledIn ? draft[part].length > 0 : typeof draft[part][side] === "number";
    const shown = html("span", isSet ? "amount" : "amount unset", html("b", "", `${number}`), " ", sideName(game, pile.seat));
    if (isFilledIn) return html("div", "stepper filled-in", shown);
    const ofOthers = draft[part].reduce((/** @type {number} */ sum, it, at) => sum + (at === side ? 0 : (it ?? 0)), 0);
    const most = part === "sweeps" ? MOST_SWEEPS : IN_THE_PACK[part] - ofOthers;
    /** @type {(by: number) => HTMLElement} */
    function step(by) {
      const next = Math.min(Math.max(number + by, 0), most);
      const act = () => {
        draft[part][side] = next;
        game.setDraft(draft);
        announce(`${name}: ${say(part)} ${next}`);
      };
      const button = control(`${part} ${side} ${by}`, "tool step", next === number ? null : act, Math.abs(by) === 1 ? signed(by)[0] : signed(by));
      button.ariaLabel = `${name}: ${say(part)} ${signed(by)}`;
      return button;
    }
    const steps = part === "cards" ? [1, 5] : [1];
    return html("div", `stepper of-${part}`, ...steps.map((by) => step(-by)).reverse(), shown, ...steps.map(step));
  });
  return drawPart(say(part), say(part), cells);
}

/** @type {(prize: string) => string} */
const nameOf = (prize) => (prize === LAST_TAKE ? say(LAST_TAKE) : prize);

/** @type {(game: OpenGame, draft: CountsDraft, prize: string) => HTMLElement} */
function drawHolders(game, draft, prize) {
  /** @type {(seat: number, side: number) => HTMLElement} */
  const choice = (seat, side) =>
    toggle(`${prize} ${side}`, "choice", draft.holders[prize] === side, () => game.setDraft({ ...draft, holders: { ...draft.holders, [prize]: side } }), sideName(game, seat));
  return drawPart([html("span", "", ...withCards(nameOf(prize)))], nameOf(prize), sidesOf(game.view).map(choice));
}

/** @type {(game: OpenGame, draft: CountsDraft, piles: CountedPile[]) => void} */
function save(game, draft, piles) {
  const write = () => enter(game, { counts: piles });
  // A number that is still the even share may be right, or may have been forgotten.
  const unset = SHARED.flatMap((part) =>
    piles.slice(0, -1).flatMap((pile, side) => (typeof draft[part][side] === "number" ? [] : [html("p", "", `${game.seatedNames[pile.seat]}: ${say(part)} ${pile[part]}`)])),
  );
  if (unset.length === 0) return write();
  openDialog(say("are_numbers_right"), unset, [answer("correct", () => {}), answer("numbers_are_right", write, "main")]);
}

/** @type {(game: OpenGame, draft: CountsDraft) => Omit<AppScreen, "title" | "back">} */
export function countsScreen(game, draft) {
  const { view } = game;
  const toCount = view.to_count ?? { special_cards: [], last_take: false, sweeps: null };
  const piles = pilesOf(view, draft);
  const missing = prizesOf(toCount).find((prize) => draft.holders[prize] === undefined);
  const points = missing ? [] : ask("preview", { entry: { counts: piles } }).points;
  const worth = piles.map(({ seat }) => html("span", "amount", html("b", "", missing ? "–" : signed(points[seat] ?? null)), " ", sideName(game, seat)));
  const drop = () => game.setDraft(null);
  const isUntouched = JSON.stringify(draft) === JSON.stringify(countsDraft(view));
  return {
    body: [
      ...SHARED.map((part) => drawNumbers(game, draft, piles, part)),
      toCount.sweeps && drawNumbers(game, draft, piles, "sweeps"),
      ...prizesOf(toCount).map((prize) => drawHolders(game, draft, prize)),
    ],
    dock: [
      drawPart(say("column_points"), say("column_points"), worth),
      row(
        action("cancel", isUntouched ? drop : () => confirmLoss("drop_count", null, "delete", drop)),
        action("save_round", () => (missing ? tell("cannot_write", say("needs_holder", nameOf(missing))) : save(game, draft, piles)), "main"),
      ),
    ],
  };
}
