// Whether the browser may clear the stored games, and whether a file has them.

import { redraw } from "./frame.js";
import { recall, remember } from "./storage.js";

/** Until the browser has answered, nothing is said. */
let isPersistent = true;

/** @type {(answer: Promise<boolean> | undefined) => Promise<void>} */
async function note(answer) {
  const was = isPersistent;
  isPersistent = (await answer?.catch(() => false)) ?? false;
  if (was !== isPersistent) redraw();
}

export const checkPersistence = () => note(navigator.storage?.persisted?.());

/** Asks the browser not to clear the games when it is short of space. */
export const askToPersist = () => void note(navigator.storage?.persist?.());

export const noteBackup = () => remember("backed-up", Date.now());

/** @type {(game: KeptGame | null) => boolean} */
export const needsBackup = (game) => !isPersistent && game !== null && game.changed > recall("backed-up", 0);
