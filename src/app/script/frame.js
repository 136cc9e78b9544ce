// Puts a screen on the page. Every tap draws the whole screen anew, so what is shown is always what is kept.

import { byId, fill } from "../../page/script/dom.js";
import { patchChildren } from "./patch.js";

/** @type {() => void} */
let draw = () => {};

/** @type {(drawPage: () => void) => void} */
export function drawWith(drawPage) {
  draw = drawPage;
}

/**
 * Shows these children in one part of the page. One that is left out keeps its place, so that those after it stay as
 * they are.
 * @type {(id: string, ...children: import("../../page/script/dom.js").Child[]) => void}
 */
export const show = (id, ...children) => patchChildren(byId(id), children.map((child) => (child instanceof Node ? child : new Text(child || ""))));

export function redraw() {
  const focused = document.activeElement;
  draw();
  if (focused?.isConnected === false) byId("title").focus({ preventScroll: true });
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Draws another screen, from its top. */
export function drawAfresh() {
  closeDialogs();
  fill("body");
  draw();
  byId("title").focus();
}

/** @type {(address: string) => void} */
export function go(address) {
  history.pushState(null, "", address);
  drawAfresh();
}

/**
 * Goes on so that Back does not return here.
 * @type {(address: string) => void}
 */
export function goInstead(address) {
  history.replaceState(null, "", address);
  drawAfresh();
}

/**
 * Says something to a screen reader.
 * @type {(text: string) => void}
 */
export const announce = (text) => fill("announcer", text);
