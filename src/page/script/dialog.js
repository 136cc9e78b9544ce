// A sheet over the page, until it is answered or closed.

import { button, html } from "./dom.js";
import { word } from "./words.js";

/** @typedef {import("./dom.js").Child} DialogChild */

/**
 * It closes its dialog, and then acts.
 * @type {(classes: string, act: () => void, ...children: DialogChild[]) => HTMLElement}
 */
export function dialogButton(classes, act, ...children) {
  const onTap = () => {
    node.closest("dialog")?.close();
    act();
  };
  const node = button(classes, onTap, ...children);
  return node;
}

/** @type {(title: string, body: DialogChild[], answers?: DialogChild[]) => HTMLDialogElement} */
export function openDialog(title, body, answers = [dialogButton("action", () => {}, word("close"))]) {
  const content = body.some(Boolean) && html("div", { class: "content", tabindex: 0, role: "group", "aria-label": title }, ...body);
  const dialog = /** @type {HTMLDialogElement} */ (html("dialog", { "aria-label": title }, html("h2", "", title), content, html("div", "actions", ...answers)));
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
