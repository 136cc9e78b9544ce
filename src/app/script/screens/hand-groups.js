// The laid melds or Casino piles of a question about a hand. The pack's taps go to the one that is chosen.

import { withCards } from "../../../page/script/cards.js";
import { html } from "../../../page/script/dom.js";
import { word } from "../../../page/script/words.js";
import { toggled } from "../pack.js";
import { say } from "../phrases.js";
import { action, menu, row, toggle } from "../widgets.js";

/** No card takes a pile of more: the ten of diamonds may count 16. */
const HIGHEST_PILE = 16;

/** @type {() => AskedGroup} */
const emptyGroup = () => ({ cards: [], value: null, is_own: false, paired: null });

/** @type {(form: HandForm, card: Card) => void} */
export function tapGroupCard({ question, chosen_group }, card) {
  const group = (question.groups[chosen_group] ??= emptyGroup());
  group.cards = toggled(group.cards, card);
  // The kind of pile that the game has seen may no longer hold, so the referee works it out.
  group.paired = null;
}

/** @type {(game: GameName, group: AskedGroup) => string} */
export function groupInWords(game, { cards, value, is_own }) {
  if (game === "banting") return `${word("meld")}: ${cards.join(" ")}`;
  return `${say(is_own ? "own_pile" : "others_pile")}: ${cards.join(" ")} = ${value ?? "?"}`;
}

/** @type {(group: AskedGroup, at: number, save: () => void) => HTMLElement[]} */
function pileControls(group, at, save) {
  const values = Array.from({ length: HIGHEST_PILE }, (_, below) => `${below + 1}`);
  const valueMenu = menu(`value ${at}`, [["", "= ?"], ...values.map((it) => /** @type {[string, string]} */ ([it, `= ${it}`]))], `${group.value ?? ""}`, (value) => {
    Object.assign(group, { value: value ? Number(value) : null, paired: null });
    save();
  });
  valueMenu.ariaLabel = say("pile_value");
  function switchOwner() {
    group.is_own = !group.is_own;
    save();
  }
  return [valueMenu, toggle(`own ${at}`, "choice", group.is_own, switchOwner, say("own_pile"))];
}

/**
 * Changes `form` as it is used, and then calls `save`.
 * @type {(form: HandForm, save: () => void) => HTMLElement[]}
 */
export function drawGroups(form, save) {
  const { game, groups } = form.question;
  const isCasino = game === "casino";
  /** @type {(at: number) => () => void} */
  const choose = (at) => () => {
    form.chosen_group = at;
    groups[at] ??= emptyGroup();
    save();
  };
  if (groups.length === 0) return [html("p", "held", say(isCasino ? "tap_pile" : "tap_meld"))];
  const lines = groups.map((group, at) => {
    const cards = toggle(`group ${at}`, "choice cards-of-group", at === form.chosen_group, choose(at), ...withCards(group.cards.join(" ") || "…"));
    return html("div", "choices", cards, ...(isCasino ? pileControls(group, at, save) : []));
  });
  const mayAdd = groups.every((group) => group.cards.length > 0);
  return [...lines, row(action(isCasino ? "another_pile" : "another_meld", mayAdd ? choose(groups.length) : null))];
}
