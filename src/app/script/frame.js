// Puts a screen on the page. Every tap draws the whole screen anew, so what is shown is always what is kept.

import { byId, fill } from "../../page/script/dom.js";

/** @type {() => void} */
let draw = () => {};

/** @type {(drawPage: () => void) => void} */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** Draws the screen again, with the focus, the scrolling and the unfolded parts as they were. */
export function redraw() {
  /** @type {(node: Element | null) => string | null | undefined} */
  const keyOf = (node) => node?.getAttribute("data-key");
  const focused = keyOf(document.activeElement);
  const unfolded = [...document.querySelectorAll("details[data-key][open]")].map(keyOf);
  draw();
  const keyed = [...document.querySelectorAll("[data-key]")];
  for (const node of keyed) if (unfolded.includes(keyOf(node))) node.setAttribute("open", "");
  if (!focused || document.querySelector("dialog[open]")) return;
  const same = keyed.find((node) => keyOf(node) === focused);
  (same instanceof HTMLElement ? same : byId("title")).focus({ preventScroll: true });
}

/** Draws another screen, from its top. */
export function drawAfresh() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  draw();
  byId("body").scrollTop = 0;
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
