// Undo and redo over a text. A step is kept as a splice, which is small enough to be stored with the game.

/** @type {UndoHistory} */
const NO_HISTORY = { earlier: [], later: [] };

/**
 * How many items two lists share at their start, and how many of the others at their end.
 * @type {(one: ArrayLike<string>, other: ArrayLike<string>) => { head: number, tail: number }}
 */
function sharedEnds(one, other) {
  const shorter = Math.min(one.length, other.length);
  let head = 0;
  while (head < shorter && one[head] === other[head]) head++;
  let tail = 0;
  while (head + tail < shorter && one[one.length - 1 - tail] === other[other.length - 1 - tail]) tail++;
  return { head, tail };
}

/** @type {(from: string, to: string) => Splice} */
function spliceBetween(from, to) {
  const { head, tail } = sharedEnds(from, to);
  return [head, from.length - tail, to.slice(head, to.length - tail)];
}

/** @type {(text: string, splice: Splice) => string} */
const spliced = (text, [start, end, inserted]) => text.slice(0, start) + inserted + text.slice(end);

/** @type {(now: Undoable, text: string) => Undoable} */
export function changedTo({ text: old, history = NO_HISTORY }, text) {
  if (text === old) return { text, history };
  return { text, history: { earlier: [...history.earlier, spliceBetween(text, old)], later: [] } };
}

/**
 * The text before the last change. Returns null if the history has none.
 * @type {(now: Undoable) => string | null}
 */
export function textBefore({ text, history = NO_HISTORY }) {
  const step = history.earlier.at(-1);
  return step ? spliced(text, step) : null;
}

/** @type {(now: Undoable, text: string) => Undoable} */
export const undoneTo = ({ text: old, history = NO_HISTORY }, text) => ({
  text,
  history: { earlier: history.earlier.slice(0, -1), later: [...history.later, spliceBetween(text, old)] },
});

/**
 * Returns null if nothing has been undone.
 * @type {(now: Undoable) => Undoable | null}
 */
export function redone({ text: old, history = NO_HISTORY }) {
  const step = history.later.at(-1);
  if (!step) return null;
  const text = spliced(old, step);
  return { text, history: { earlier: [...history.earlier, spliceBetween(text, old)], later: history.later.slice(0, -1) } };
}

/**
 * The lines that a change has removed, and those that it has added.
 * @type {(before: string, after: string) => { removed: string[], added: string[] }}
 */
export function changedLines(before, after) {
  const old = before.split("\n").filter(Boolean);
  const fresh = after.split("\n").filter(Boolean);
  const { head, tail } = sharedEnds(old, fresh);
  const removed = old.slice(head, old.length - tail);
  const added = fresh.slice(head, fresh.length - tail);
  return { removed: removed.filter((line) => !added.includes(line)), added: added.filter((line) => !removed.includes(line)) };
}
