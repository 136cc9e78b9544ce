// Ignores the second tap of a double tap, which would land on whatever the first has put under the thumb.

/** In milliseconds. Phones take two taps within 300 to 350 for a double tap. */
const DOUBLE_TAP_TIME = 400;
/** In CSS pixels: how far the second tap may stray from the first. */
const DOUBLE_TAP_REACH = 40;

/** Such a control is only switched or stepped, and the screen stays the same one. */
const SWITCHES = "[aria-pressed], .step, summary";

/** @type {{ control: Element, top: number, x: number, y: number, time: number, is_answer: boolean } | null} */
let lastTap = null;

/** @type {(tap: MouseEvent) => boolean} */
function isSecondTap({ clientX, clientY, target }) {
  if (!lastTap) return false;
  const { control, top, x, y, time, is_answer } = lastTap;
  if (performance.now() - time > DOUBLE_TAP_TIME) return false;
  if (Math.hypot(clientX - x, clientY - y) > DOUBLE_TAP_REACH) return false;
  if (is_answer && target instanceof Node && control.contains(target)) return true;
  // Cards are tapped in a hurry, and each of those taps counts unless the pack has moved.
  return !control.matches(SWITCHES) || control.getBoundingClientRect().top !== top;
}

/** @type {(tap: MouseEvent) => void} */
function beforeTap(tap) {
  // A click from the keyboard or a script has no count, and was not aimed at a place.
  if (tap.detail === 0) return;
  if (isSecondTap(tap)) {
    tap.preventDefault();
    tap.stopImmediatePropagation();
    return;
  }
  const control = tap.target instanceof Element ? tap.target.closest("button, a, summary") : null;
  lastTap = control && { control, top: control.getBoundingClientRect().top, x: tap.clientX, y: tap.clientY, time: performance.now(), is_answer: false };
}

/** The time runs from when the tap has been handled, since a slow phone shows the new screen late. */
function afterTap() {
  if (lastTap) lastTap.time = performance.now();
}

/** The card that is being tapped answers a question, so a second tap on it would mean something else. */
export function tapIsAnAnswer() {
  if (lastTap) lastTap.is_answer = true;
}

export function ignoreDoubleTaps() {
  addEventListener("click", beforeTap, { capture: true });
  addEventListener("click", afterTap);
}
