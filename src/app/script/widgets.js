// Controls. Each has a key, by which it is known when the screen is drawn again.

import { dialogButton, openDialog } from "../../page/script/dialog.js";
import { button, html, playerName } from "../../page/script/dom.js";
import { redraw } from "./frame.js";
import { say } from "./phrases.js";

/** @typedef {import("../../page/script/dom.js").Child} Child */

/**
 * A button that does nothing if it has no `act`. One that was `disabled` would drop the focus.
 * @type {(key: string, classes: string, act: (() => unknown) | null, ...children: Child[]) => HTMLElement}
 */
export function control(key, classes, act, ...children) {
  const onTap = () => {
    if (!act) return;
    act();
    redraw();
  };
  const node = button(classes, onTap, ...children);
  node.dataset.key = key;
  if (!act) node.setAttribute("aria-disabled", "true");
  return node;
}

/** @type {(key: string, classes: string, isOn: boolean, act: (() => unknown) | null, ...children: Child[]) => HTMLElement} */
export function toggle(key, classes, isOn, act, ...children) {
  const node = control(key, classes, act, ...children);
  node.setAttribute("aria-pressed", `${isOn}`);
  return node;
}

/**
 * A button with a phrase on it.
 * @type {(phrase: import("./phrases.js").Phrase, act: (() => unknown) | null, classes?: string) => HTMLElement}
 */
export const action = (phrase, act, classes = "") => control(phrase, `action ${classes}`, act, say(phrase));

/** @type {(phrase: import("./phrases.js").Phrase, address: string, classes?: string) => HTMLElement} */
export const link = (phrase, address, classes = "") => html("a", { class: `action ${classes}`, href: address, "data-key": phrase }, say(phrase));

/** @type {(game: import("./game.js").OpenGame, seat: number) => HTMLElement} */
export const seatName = (game, seat) => playerName(game, game.view.seated[seat]);

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => html("div", "actions", ...children);

/** @type {(label: string, ...children: Child[]) => HTMLElement} */
export const group = (label, ...children) => html("div", { class: "choices", role: "group", "aria-label": label }, ...children);

/** @type {(chosen: GameName, choose: (game: GameName) => void) => HTMLElement} */
export const gameChoice = (chosen, choose) =>
  group(say("which_game"), .../** @type {const} */ (["banting", "casino"]).map((game) => toggle(game, "choice", game === chosen, () => choose(game), say(game))));

/** @type {(event: Event) => string} */
const valueOf = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * Typing draws nothing anew, which would disturb the keyboard.
 * @type {(tag: "input" | "textarea", key: string, value: string, onType: (value: string) => void, more?: Record<string, string>) => HTMLElement}
 */
export function field(tag, key, value, onType, more = {}) {
  const attributes = { "data-key": key, autocomplete: "off", spellcheck: "false", ...more };
  const node = /** @type {HTMLInputElement} */ (html(tag, attributes));
  node.value = value;
  node.oninput = (event) => onType(valueOf(event));
  return node;
}

/** @type {(key: string, options: [value: string, label: string][], chosen: string, choose: (value: string) => void) => HTMLElement} */
export function menu(key, options, chosen, choose) {
  const node = /** @type {HTMLSelectElement} */ (html("select", { "data-key": key }));
  node.append(...options.map(([value, label]) => new Option(label, value, false, value === chosen)));
  node.oninput = (event) => {
    choose(valueOf(event));
    redraw();
  };
  return node;
}

/** @type {(label: Child, input: HTMLElement) => HTMLElement} */
export const labelled = (label, input) => html("label", "field", html("span", "", label), input);

/**
 * Its content is drawn only while it is unfolded.
 * @type {(key: string, summary: string, content: () => Child[]) => HTMLElement}
 */
export function folded(key, summary, content) {
  const isUnfolded = document.querySelector(`details[data-key="${key}"][open]`) !== null;
  const node = html("details", { class: "fold", "data-key": key }, html("summary", "", summary), isUnfolded && html("div", "stack", ...content()));
  node.ontoggle = redraw;
  return node;
}

/**
 * A button that closes its dialog, and then acts.
 * @type {(phrase: import("./phrases.js").Phrase, act: () => unknown, classes?: string) => HTMLElement}
 */
export function answer(phrase, act, classes = "") {
  const onTap = () => {
    act();
    redraw();
  };
  return dialogButton(`action ${classes}`, onTap, say(phrase));
}

/** @type {(title: import("./phrases.js").Phrase, text?: string) => void} */
export const tell = (title, text) => void openDialog(say(title), [text && html("p", "", text)]);

/**
 * Asks before `act` drops something.
 * @type {(title: import("./phrases.js").Phrase, text: string | null, verb: import("./phrases.js").Phrase, act: () => unknown) => void}
 */
export const confirmLoss = (title, text, verb, act) =>
  void openDialog(say(title), [text && html("p", "", text)], [answer("cancel", () => {}), answer(verb, act, "danger")]);
