// Brings what is shown in line with a fresh drawing. Elements that stay keep their focus, their scrolling and their
// layout, so a tap costs little, and a screen reader keeps its place.

/** @type {(shown: Node, fresh: Node) => boolean} */
const isSameThing = (shown, fresh) =>
  shown.nodeName === fresh.nodeName &&
  (!(shown instanceof Element && fresh instanceof Element) || shown.getAttribute("data-key") === fresh.getAttribute("data-key"));

/** @type {(shown: HTMLElement, fresh: HTMLElement) => void} */
function patchAttributes(shown, fresh) {
  // The player folds and unfolds a part that has a key.
  const isTheDrawings = (/** @type {string} */ name) => name !== "open" || !shown.hasAttribute("data-key");
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name) && isTheDrawings(name)) shown.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

/** @type {(shown: Node, fresh: Node) => void} */
function patch(shown, fresh) {
  if (!(shown instanceof HTMLElement && fresh instanceof HTMLElement)) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
    return;
  }
  patchAttributes(shown, fresh);
  if (fresh instanceof HTMLButtonElement) shown.onclick = fresh.onclick;
  const value = fresh.matches("input, textarea, select") ? /** @type {HTMLInputElement} */ (fresh).value : null;
  patchChildren(shown, [...fresh.childNodes]);
  if (value === null) return;
  const field = /** @type {HTMLInputElement} */ (shown);
  field.oninput = fresh.oninput;
  if (field.value !== value) field.value = value;
}

/** @type {(parent: Element, children: Node[]) => void} */
export function patchChildren(parent, children) {
  let shown = parent.firstChild;
  for (const fresh of children) {
    if (shown && isSameThing(shown, fresh)) {
      if (shown !== fresh) patch(shown, fresh);
      shown = shown.nextSibling;
    } else if (shown) {
      shown.replaceWith(fresh);
      // The pack is made only once, so `fresh` may itself have been the next of those shown.
      shown = fresh.nextSibling;
    } else {
      parent.append(fresh);
    }
  }
  while (shown) {
    const next = shown.nextSibling;
    shown.remove();
    shown = next;
  }
}
