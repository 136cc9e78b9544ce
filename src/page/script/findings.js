// The whole game's diagnostics: their list, and the way from one error to the next.

import { button, byId, fill, html } from "./dom.js";
import { namesFor, severityTag, withCode } from "./notes.js";
import { word } from "./words.js";

/** @type {(game: Game, steps: Step[], visit: (step: number) => void) => void} */
export function listNotes(game, steps, visit) {
  const entries = steps.flatMap((step, at) =>
    step.notes.map((note) => {
      const { line } = note.quotes[0];
      const place = line !== null && html("span", "place", word(game.unit, line));
      const message = html("span", "", ...withCode(note.message, namesFor(note, game.players)));
      return html("li", "", button("", () => visit(at), severityTag(note), " ", place, " ", message));
    }),
  );
  byId("findings").hidden = entries.length === 0;
  fill("finding-list", ...entries);
}

/**
 * The step of each error. A step with two is there twice.
 * @type {(steps: Step[]) => number[]}
 */
export const errorSteps = (steps) => steps.flatMap((step, at) => step.notes.filter((note) => note.severity === "error").map(() => at));

/** @type {(errors: number[], step: number) => void} */
export function countErrors(errors, step) {
  const [first, last] = [errors.indexOf(step) + 1, errors.lastIndexOf(step) + 1];
  const all = word(errors.length === 1 ? "one_error" : "many_errors", errors.length);
  byId("errors").hidden = errors.length === 0;
  fill("error-count", first === 0 ? all : word("error_of", first === last ? first : `${first}–${last}`, errors.length));
  byId("previous-error").ariaDisabled = `${!errors.some((at) => at < step)}`;
  byId("next-error").ariaDisabled = `${!errors.some((at) => at > step)}`;
}
