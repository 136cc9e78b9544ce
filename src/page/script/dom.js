// Makes elements. Strings only ever become text nodes, so nothing in a record can be markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} node
 * @param {string | Attributes} attributes A string is the class.
 * @param {Child[]} children
 * @returns {E}
 */
function dress(node, attributes, children) {
  const pairs = Object.entries(typeof attributes === "string" ? { class: attributes } : attributes);
  for (const [name, value] of pairs) if (value !== "") node.setAttribute(name, String(value));
  for (const child of children) if (child) node.append(child);
  return node;
}

/** @type {(tag: string, attributes: string | Attributes, ...children: Child[]) => HTMLElement} */
export const html = (tag, attributes, ...children) => dress(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes: string | Attributes, ...children: Child[]) => SVGElement} */
export const svg = (tag, attributes, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string, ...children: Child[]) => void} */
export function fill(id, ...children) {
  byId(id).replaceChildren();
  dress(byId(id), {}, children);
}

/** @type {(classes: string, act: () => void, ...children: Child[]) => HTMLElement} */
export function button(classes, act, ...children) {
  const node = html("button", { type: "button", class: classes }, ...children);
  node.onclick = act;
  return node;
}

/** @type {(game: Named, seat: number) => HTMLElement} */
export const playerName = (game, seat) => html("bdi", `name seat-${seat}`, game.players[seat]);
