// Draws a diagnostic, and the rule that it cites.

import { withCards } from "./cards.js";
import { openDialog } from "./dialog.js";
import { button, html } from "./dom.js";
import { phrases, read, word } from "./words.js";

/**
 * A rule's number, which opens its text.
 * @type {(clause: string) => HTMLElement}
 */
export const ruleButton = (clause) =>
  button("link", () => openDialog(word("rule", clause), [html("p", "", ...withCode(phrases[`rule_${clause}`], []))]), clause);

/** @type {(text: string, names: string[] | null) => (HTMLElement | string)[]} */
const cardsOrTyped = (text, names) => (names ? withCards(text, names) : [text]);

/**
 * With its cards drawn, and what stands between backticks as code.
 * @type {(text: Worded, names: string[] | null) => (HTMLElement | string)[]} Without `names`, cards stay as they are typed.
 */
export function withCode(text, names) {
  return read(text).split(/`([^`]+)`/).flatMap((piece, at) => (at % 2 ? [html("code", "", ...cardsOrTyped(piece, names))] : cardsOrTyped(piece, names)));
}

/** @type {(help: Worded, names: string[] | null) => HTMLElement} */
function drawHelp(help, names) {
  const cited = read(help).match(/^(.* \((?:rule|aturan) )([BC]\d+)\)$/);
  return html("p", "help", ...(cited ? [...withCode(cited[1], names), ruleButton(cited[2]), ")"] : withCode(help, names)));
}

/** @type {(note: Note) => HTMLElement} */
export const severityTag = (note) => html("span", `severity ${note.severity}`, word(note.severity));

/**
 * A note on spelling has to show the text as it was typed.
 * @type {(note: Note, players: string[]) => string[] | null}
 */
export const namesFor = (note, players) => (note.code.startsWith("syntax::") ? null : players);

/** @type {(quote: Quote, names: string[] | null) => HTMLElement} */
function drawQuote({ line, before, marked, after, label }, names) {
  const text = html("code", "", ...cardsOrTyped(before, names), marked && html("mark", "", ...cardsOrTyped(read(marked), names)), ...cardsOrTyped(after, names));
  return html("p", "quote", html("span", "number", `${line ?? ""}`), " ", html("span", "", text, " ", html("em", "", ...withCode(label, names))));
}

/**
 * Only an error starts unfolded: the others would push the table out of sight for little.
 * @type {(note: Note, players: string[], isUnfolded?: boolean) => HTMLElement}
 */
export function drawNote(note, players, isUnfolded = note.severity === "error") {
  const names = namesFor(note, players);
  return html(
    "details",
    { class: `note ${note.severity}`, open: isUnfolded ? "open" : "" },
    html("summary", "", severityTag(note), " ", html("span", "message", ...withCode(note.message, names))),
    ...note.quotes.map((quote) => drawQuote(quote, names)),
    ...note.help.map((help) => drawHelp(help, names)),
    html("p", "", html("code", "code", note.code)),
  );
}

/**
 * The mark of the gravest of these notes, if there are any.
 * @type {(notes: Note[]) => HTMLElement | undefined}
 */
export function flag(notes) {
  const signs = Object.entries({ error: "×", warning: "!", advice: "i" });
  const gravest = signs.find(([severity]) => notes.some((note) => note.severity === severity));
  return gravest && html("span", { class: `flag ${gravest[0]}`, role: "img", "aria-label": word(gravest[0]) }, gravest[1]);
}
