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

/** Names that start with this many of the same letters could read the same when they are cut short. */
const ALIKE = 3;

/** The style sheet has this many. */
export const COLOURS = 8;

/** @type {(player: number) => string} */
export const colourOf = (player) => `seat-${player % COLOURS}`;

/**
 * Where there is no room for the name, its middle is left out. `Muhammad Rizki` and `Muhammad Rizal` then still differ.
 * @type {(game: Named, player: number) => HTMLElement}
 */
export function playerName({ players }, player) {
  const name = [...players[player]];
  /** @type {(other: string) => number} */
  const sharedStart = (other) => name.findIndex((letter, at) => letter !== [...other][at]);
  const shared = Math.max(0, ...players.filter((_, at) => at !== player).map((other) => (sharedStart(other) < 0 ? name.length - 1 : sharedStart(other))));
  if (shared < ALIKE) return html("bdi", `name ${colourOf(player)}`, players[player]);
  // The part that tells it apart starts with its word, if that is near.
  const wordStart = name.lastIndexOf(" ", shared) + 1;
  const cut = shared - wordStart < ALIKE + 2 && wordStart > 0 ? wordStart : shared;
  return html("bdi", `name alike ${colourOf(player)}`, html("span", "", name.slice(0, cut).join("")), html("span", "", name.slice(cut).join("")));
}
