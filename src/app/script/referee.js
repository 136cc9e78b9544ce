// Asks the referee, which is the Rust library as WebAssembly.

import load, { AppReferee } from "./bindings.js";

export { chatInZip } from "./bindings.js";

/** @type {AppReferee} */
let appReferee;

/** The referee's reason for giving no answer. */
export class NoAnswer extends Error {}

export async function loadReferee() {
  await load();
  appReferee = new AppReferee();
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} details
 * @returns {Requests[Name][1]}
 */
export function ask(name, details) {
  // Half of an emoji, which a keyboard can leave behind, is not Unicode.
  const whole = (/** @type {string} */ _, /** @type {unknown} */ it) => (typeof it === "string" ? it.toWellFormed() : it);
  try {
    return JSON.parse(appReferee.ask(JSON.stringify({ [name]: details }, whole)));
  } catch (thrown) {
    throw typeof thrown === "string" ? new NoAnswer(thrown) : thrown;
  }
}

/**
 * What `question` gives, or the referee's reason for giving nothing.
 * @template Answer
 * @param {() => Answer} question
 * @returns {Answer | NoAnswer}
 */
export function attempt(question) {
  try {
    return question();
  } catch (thrown) {
    if (thrown instanceof NoAnswer) return thrown;
    throw thrown;
  }
}

/**
 * Reads text with no choices made about it. `game` is for text that names none.
 * @type {(text: string, game?: GameName | null) => Reading}
 */
export const readRecords = (text, game) => ask("read", { text, game: game ?? "banting", scores: null });
